#[sashite::check_fen]
mod tests {
    /// 4k3/8/8/8/8/8/8/4K3 w - - 0 1
    pub const PATH: &str = "tests/books/suite.epd";
    pub const CHECKED: &str = sashite::fen_str!("4k3/8/8/8/8/8/8/4K3 w - - 0 1");
}

fn main() {}
