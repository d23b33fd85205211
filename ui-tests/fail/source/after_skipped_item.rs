#[sashite::check_fen]
mod fixtures {
    #[sashite::check_fen(skip)]
    pub struct Unit;
    pub const AFTER_A_SEMICOLON: &str = "8/8/8/8/8/8/8/7 w - - 0 1";

    #[sashite::check_fen(skip)]
    pub fn generic<T>(_: T) {}
    pub const AFTER_A_BODY: &str = "8/8/8/8/8/8/8/9 w - - 0 1";
}

fn main() {}
