use sashite::cell;

fn main() {
    let _ = cell!("a257");
}
