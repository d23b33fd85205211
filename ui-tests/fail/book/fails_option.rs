use sashite::include_feen;

fn main() {
    let _ = include_feen!(concat!(env!("UI_BOOKS"), "/typos.feen"), shape = [4, 3]);
}
