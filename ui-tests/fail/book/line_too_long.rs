use sashite::include_feen;

fn main() {
    let _ = include_feen!(concat!(env!("UI_BOOKS"), "/oversized/long_line.feen"));
}
