use sashite::cell;

fn main() {
    let _ = cell!("7g");
}
