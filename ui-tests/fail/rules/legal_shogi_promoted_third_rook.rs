use sashite::sfen;

fn main() {
    let _ = sfen!("4k4/1r7/9/9/9/9/9/7R1/4K2+R1 b - 1");
}
