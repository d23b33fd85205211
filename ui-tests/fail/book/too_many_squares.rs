use sashite::include_feen;

fn main() {
    let _ = include_feen!(concat!(env!("UI_BOOKS"), "/oversized/too_many_squares.feen"));
}
