//! Where macros may stand, and what their arguments may be.

use sashite::{Actor, Coordinate, Fen, Piece, Placement, Position, Sfen, Side, Style, StyleName};
use sashite::{cell, epin, feen, fen, gan, sfen, sin, snn};
use test_support::values::hash;

#[test]
fn macro_values_equal_parsed_values() {
    macro_rules! check {
        ($macro:ident as $type:ty: $($text:literal),+) => {$({
            const CONSTANT: $type = $macro!($text);
            let parsed: $type = $text.parse().unwrap();
            assert_eq!((&CONSTANT, hash(CONSTANT)), (&parsed, hash(&parsed)));
        })+};
    }
    check!(snn as StyleName: "X", "shogi", "ABCDEFGHIJKLMNOPQ", "abcdefghijklmnopqrstuvwxyzabcdefghijklmnopqrstuvwxyzabcdefghijkl");
    check!(sin as Style: "A", "z");
    check!(epin as Piece: "-A", "+p", "z^'");
    check!(gan as Actor: "C:K^", "shogi:+p", "ABCDEFGHIJKLMNOPQRSTUVWXYZABCDEFGHIJKLMNOPQRSTUVWXYZ:-Z");
    check!(cell as Coordinate: "a", "e4", "b3D", "iv256IV");
    check!(feen as Placement: "K2P3k", "5/5//5/5", "99999/3///K/k//r", "K///", "/");
    check!(feen as Position: " / C/c", "300K pP2B/ c/S", "1 /1048576-z^' Z/a", "k/K PP/pp C/c");
    check!(fen as Fen: "r3k3/8/8/3pP3/8/8/P7/4K2R w Kq d6 70000 90000", "4k3/8/8/8/P7/8/8/4K3 b - a3");
    check!(sfen as Sfen: "8k/9/9/4+R4/9/9/9/9/K8 w 2Pb 300");
}

#[test]
fn macros_stand_in_constants_statics_tables_and_functions() {
    const START: Position = feen!(r"k1K P/ C/c");
    const PIECES: usize = START.piece_count();
    const BOARD: &Placement = START.placement();
    const DIRECT: usize = feen!(r#"k1K"#).square_count();
    static ONE: Position = feen!(
        "\x4b\u{31} / \
                                  C/c"
    );
    const TABLE: &[(Actor, Position)] =
        &[(gan!("GO:S"), feen!("S / G/g")), (gan!("go:s"), feen!("s / g/G"))];

    fn borrowed_forever<T>(_: T) -> &'static Position {
        &feen!("K1 / C/c")
    }

    assert_eq!((PIECES, BOARD.square_count(), DIRECT, TABLE[1].1.turn()), (3, 3, 3, Side::Second));
    assert_eq!(borrowed_forever(()), &ONE);
}

#[test]
fn arguments_may_be_forwarded() {
    macro_rules! forward {
        (literal $text:literal) => { gan!($text) };
        (expr $text:expr) => { forward!(tt $text) };
        (tt $text:tt) => { gan!($text,) };
    }
    let actors = [
        forward!(literal "GO:S"),
        forward!(expr "GO:S"),
        forward!(tt "GO:S"),
        forward!(expr concat!("GO", ":S")),
    ];
    assert_eq!(actors, [gan!("GO:S"); 4]);
    assert!(matches!(actors[0], forward!(expr "GO:S")));
}

#[test]
fn options_may_be_forwarded() {
    macro_rules! parts {
        ($text:expr, $height:literal by $width:expr, $letters:expr, $flag:ident) => {
            feen!($text, shape = [$height, $width,], pieces = $letters, $flag)
        };
    }
    macro_rules! whole {
        ($text:literal, $shape:expr, $option:expr, $meta:meta) => {
            feen!($text, shape = $shape, $option, $meta)
        };
    }
    assert_eq!(parts!("K2/3", 2 by 3, concat!("K", "Q"), strict), feen!("K2/3"));
    assert_eq!(whole!("K2/3", [2, 3_usize], pieces = "K", hand = ""), feen!("K2/3"));
}

#[test]
fn built_in_macros_give_what_the_compiler_gives() {
    macro_rules! check {
        ($($text:expr),+) => {$(
            assert_eq!(feen!($text, irregular).to_string(), $text);
        )+};
    }
    macro_rules! rank {
        ($piece:ident, $empty:expr) => {
            check!(concat!(stringify!($piece), $empty))
        };
    }
    check!(
        concat!(8, '/', "K", 0x10, true, 1_0u8, 1E1, 2e_3f32,),
        ::core::concat!(std::concat!["k", 1], stringify!(K)),
        stringify!(+P)
    );
    rank!(K, 7);
    assert_eq!(gan!(concat!(stringify!(SHOGI), ":", stringify!(+P))), gan!("SHOGI:+P"));
}
