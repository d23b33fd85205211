#[sashite::check_feen(moves)]
const ROW: (&str, &str) = ("k2/3/2K / C/c", "c1c2");

fn main() {}
