macro_rules! shogi {
    ($piece:literal) => {
        sashite::gan!(concat!("SHOGI:", $piece))
    };
}

const PAWN: sashite::Actor = shogi!("p");

fn main() {}
