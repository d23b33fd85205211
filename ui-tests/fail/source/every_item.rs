use sashite::check_fen;

#[check_fen]
mod module {
    #[sashite::check_fen(skip)]
    pub fn skipped() -> &'static str {
        "8/8/8/8/8/8/8 w"
    }

    pub const AFTER_FUNCTION: &str = "7/8/8/8/8/8/8/8 w";

    #[sashite::check_fen(skip)]
    pub const SKIPPED: &str = if true { "" } else { "8/8/8/8/8/8/8 w" };

    #[cfg_attr(any(), case("8/7/8/8/8/8/8/8 w"))]
    pub fn in_attribute() {}

    // The inner attribute reports this, and the outer one does not report it again.
    #[sashite::check_fen]
    pub const INNER: &str = "8/8/7/8/8/8/8/8 w";
}

struct Engine;

#[check_fen]
impl Engine {
    const BYTES: &[u8] = b"8/8/8/7/8/8/8/8 w";
}

impl Engine {
    #[check_fen]
    fn method(&self) -> &str {
        concat!("8/8/8/8/", "7/8/8/8 w")
    }
}

macro_rules! constant {
    ($name:ident = $text:expr) => {
        const $name: &str = $text;
    };
}

#[check_fen]
constant!(IN_CALL = "8/8/8/8/8/7/8/8 w");

fn main() {}
