#[sashite::check_fen]
mod fixtures {
    #[cfg_attr(any(), sashite::check_fen(skip))]
    pub const OFF: &str = "3k3/8/8/8/8/8/8/4K3 w";

    // Only the inner attribute reports this.
    #[cfg_attr(all(), sashite::check_fen)]
    pub const ON: &str = "4k3/7/8/8/8/8/8/4K3 w";
}

struct Engine;

#[sashite::check_fen]
impl Engine {
    #[cfg_attr(all(), cfg_attr(any(), sashite::check_fen(skip)))]
    fn method() -> &'static str {
        "4k3/8/7/8/8/8/8/4K3 w"
    }
}

impl Engine {
    #[sashite::check_fen]
    fn statement() -> &'static str {
        #[cfg_attr(any(), sashite::check_fen(skip))]
        let text = "4k3/8/8/7/8/8/8/4K3 w";
        text
    }
}

fn main() {}
