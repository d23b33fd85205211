use sashite::sfen;

fn main() {
    let _ = sfen!("startpos", reachable);
}
