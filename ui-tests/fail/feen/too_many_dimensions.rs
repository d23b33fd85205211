/// Repeats a text 16 times for each `x`.
macro_rules! repeated {
    ($text:expr;) => { sashite::feen!($text) };
    ($text:expr; x $($rest:tt)*) => {
        repeated!(concat!($text, $text, $text, $text, $text, $text, $text, $text,
            $text, $text, $text, $text, $text, $text, $text, $text); $($rest)*)
    };
}

fn main() {
    let _ = repeated!("/"; x x);
}
