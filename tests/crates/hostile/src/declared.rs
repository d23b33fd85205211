//! A game in each notation, with names in the way both around its module and inside it.

#![allow(non_camel_case_types, reason = "primitive types are shadowed")]

/// Names that the items of a game use.
macro_rules! obstacles {
    ($($name:ident)*) => {
        $(#[allow(dead_code, reason = "it is here to be in the way")] struct $name;)*
    };
}

macro_rules! shadow {
    () => {
        mod core {}
        mod sashite {}
        mod fmt {}
        mod hash {}
        mod shared {}
        obstacles!(Some None Option Ok Err Result Iterator DoubleEndedIterator Clone Copy);
        obstacles!(PartialEq Eq From TryFrom FnOnce Game State Setup Literal Serialize);
        obstacles!(bool i8 u8 u16 u32 u64 usize str);
    };
}

shadow!();

::sashite::game! {
    /// A game in FEN, with pockets.
    #[game(shape = [3, 3], styles = "T", notation = fen)]
    pub mod tiny {
        /// Its kinds.
        pub enum Kind {
            /// The king.
            #[piece("K", min = 1, max = 1)]
            King,
            /// A pawn.
            #[piece("P", total = 2, hand, on = "a1-c2", per_file = 1)]
            Pawn,
            /// A promoted pawn.
            #[piece("Q~", from = Pawn)]
            Queen,
        }

        shadow!();
    }
}

::sashite::game! {
    #[game(shape = [2, 2], styles = "S", notation = sfen)]
    pub mod square_shogi {
        // The library has a type of this name, and the prelude has these variants.
        pub enum Cell {
            #[piece("S", alias = "T", hand)]
            Some,
            #[piece("N")]
            None,
        }

        shadow!();
    }
}

::sashite::game! {
    #[game(shape = [2, 2, 2], styles = "AB")]
    pub mod cube {
        pub enum Kind {
            #[piece("S", style = "A", hand = any)]
            #[piece("s", max = 1)]
            Stone,
        }

        shadow!();
    }
}

// Nothing uses this one, or can from outside.
::sashite::game! {
    #[game(widths = [1, 2, 1], styles = "U")]
    mod unused {
        enum Kind {
            #[piece("U")]
            Unused,
        }
    }
}

// The types are the rule crate's own, so it may give their methods any plain name.
impl tiny::Piece {
    /// A number for tables.
    #[must_use]
    pub const fn cell(self) -> ::core::primitive::usize {
        self.kind as ::core::primitive::usize
    }
}

/// A position.
pub const START: tiny::Position = tiny::position!("k2/3/1PK[] w");
/// A position in each other notation.
pub const OTHERS: (square_shogi::Position, cube::Position) =
    (square_shogi::position!("S1/1n b 2S 1"), cube::position!("S1/2//2/2 /S A/b", partial));
/// A checked text.
pub const TEXT: &::core::primitive::str = tiny::position_str!("k2/3/1PK[] w");
/// A book.
pub static BOOK: ::sashite::Book<tiny::Position> = tiny::include_book!("../../books/tiny.epd");

/// Macros in a function body, as values and as patterns.
#[must_use]
pub const fn pawn_square(piece: tiny::Piece) -> tiny::Square {
    match (piece, tiny::square!("b1")) {
        (tiny::piece!("P"), square @ tiny::square!("b1")) => square,
        _ => tiny::square!("b3"),
    }
}

#[::core::prelude::v1::test]
fn values_are_right() {
    let pawn = tiny::piece!("P");
    ::core::assert_eq!(START.get(pawn_square(pawn)).unwrap(), pawn);
    ::core::assert_eq!(pawn.cell(), 1);
    ::core::assert_eq!(TEXT.parse::<tiny::Position>().unwrap(), START);
    ::core::assert_eq!(BOOK.get(0).unwrap().value(), START);
    ::core::assert_eq!(
        OTHERS.0.get(square_shogi::square!("2a")).unwrap().kind,
        square_shogi::Cell::Some
    );
    ::core::assert_eq!(OTHERS.1.in_hand(::sashite::Side::Second, cube::piece!("S")), 1);
}
