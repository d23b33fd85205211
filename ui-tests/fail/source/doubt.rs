#[sashite::check_fen]
const GAP: &str = "startpos moves 1. e4 e5 3. Bb5";

#[sashite::check_fen(moves)]
const NO_CAPTURE: (&str, &str) = ("startpos", "Nxf3");

fn main() {}
