macro_rules! shogi {
    ($text:expr) => {
        sashite::feen!($text, shape = [9, 9])
    };
}

const SHORT: sashite::Placement = shogi!("9/9/9/9/8/9/9/9/9");

fn main() {}
