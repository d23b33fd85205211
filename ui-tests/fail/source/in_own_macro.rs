macro_rules! reply_test {
    ($name:ident, $position:expr, $reply:literal) => {
        #[sashite::check_fen(moves)]
        const $name: (&str, &str) = ($position, $reply);
    };
}

reply_test!(BAD_POSITION, "4k3/8/8/8/8/8/8/4K3 x", "e1e2");
reply_test!(BAD_REPLY, "4k3/8/8/8/8/8/8/4K3 w", "e1e3");

fn main() {}
