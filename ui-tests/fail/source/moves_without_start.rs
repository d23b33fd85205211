#[sashite::check_fen(moves)]
const EXCHANGES: [(&str, &str); 2] =
    [("8/8/8/4p3/3P4/8/8/8 w - - 0 1", "d4e5"), ("4k3/8/8/4p3/3P4/8/8/4K3", "d4e5")];

fn main() {}
