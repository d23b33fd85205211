#[sashite::check_fen(partial, moves)]
const EXCHANGES: [(&str, &str); 2] =
    [("8/8/8/4p3/3P4/8/8/8 w - - 0 1", "d4c5"), ("8/8/8/4p3/3P4/8/8/8 w - - 0 1", "pawn takes")];

#[sashite::check_sfen(moves)]
const OPENING: [&str; 2] = ["startpos moves 7g7f", "2g2f"];

fn main() {}
