/// Makes the text eight times as long for each `x`.
macro_rules! picture_of {
    ($($text:literal)+) => { sashite::feen!(concat!($($text),+), diagram) };
    (x $($more:ident)* $($text:literal)+) => {
        picture_of!($($more)* $($text $text $text $text $text $text $text $text)+)
    };
}

fn main() {
    let _ =
        picture_of!(x x x x x "................................................................");
}
