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
        mod stored {}
        obstacles!(Some None Option Ok Err Result Iterator DoubleEndedIterator Clone Copy);
        obstacles!(PartialEq Eq From TryFrom FnOnce Game State Setup Literal Serialize);
        obstacles!(Deserialize Serializer Deserializer MoveForms);
        obstacles!(IntoIterator Counter Promotion DeclaredMove BitOrder PieceId Drop);
        obstacles!(bool i8 u8 u16 u32 u64 u128 usize str);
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

::sashite::game! {
    /// A game with every key of a notation of its own.
    #[game(shape = [3, 3], notation = plain, turn = ["x", "o"], empty = ".", wall = "-")]
    #[game(counters(passes, move_number = 1), squares = gtp, rotated, moves, bitboards, serde)]
    #[game(start = "x../.-./..o")]
    pub mod own {
        /// Its kinds.
        pub enum Kind {
            /// A stone.
            #[piece(first = "x", second = "o", hand, on = "A3 A1-C2")]
            Stone,
            /// A crowned stone, which only one player has.
            #[piece(second = "K", from = Stone)]
            King,
        }

        shadow!();
    }
}

::sashite::game! {
    /// A game whose promotions are a sign.
    #[game(shape = [2, 2], notation = sfen, moves = steps)]
    pub mod signed {
        /// The library has a type of this name too.
        pub enum Dialect {
            /// A pawn.
            #[piece("P", hand)]
            Pawn,
            /// A promoted pawn.
            #[piece("+P", from = Pawn)]
            Tokin,
        }

        shadow!();
    }
}

::sashite::game! {
    /// A game of drops alone, with attributes that the added code must heed.
    #[game(shape = [2, 2], notation = plain, squares = from_top, moves = drops, serde)]
    pub mod placed {
        /// Its kinds.
        #[cfg_attr(true, derive(::core::fmt::Debug))]
        pub enum Kind {
            /// A disc.
            #[deprecated]
            #[piece("D")]
            Disc,
        }

        shadow!();
    }
}

// Without the keys that bring them, these names are the rule crate's own.
::sashite::game! {
    #[game(shape = [2, 2], notation = fen)]
    pub mod keyless {
        pub enum Move {
            #[piece("M")]
            Man,
        }

        #[allow(dead_code, reason = "they are here to be in the way")]
        impl Position {
            const START: () = ();
            const fn is_wall() {}
            const fn is_open() {}
            const fn with_wall() {}
            const fn bitboard() {}
            const fn side_bitboard() {}
            const fn from_bitboards() {}
            const fn split_command() {}
        }

        #[allow(dead_code, reason = "they are here to be in the way")]
        impl Square {
            const fn bit() {}
            const fn from_bit() {}
        }

        #[allow(unused_imports, reason = "they are here to be in the way")]
        use ::core::{assert as mv, assert as moves};
    }
}

// Nothing uses these, or can from outside.
::sashite::game! {
    #[game(shape = [2, 2], notation = plain, wall = "*", counters(passes), start = "g1/1f")]
    #[game(moves, bitboards)]
    mod unused_with_keys {
        enum Kind {
            #[piece(first = "g")]
            Goose,
            #[piece(second = "f")]
            Fox,
        }
    }
}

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
pub static BOOK: ::sashite::Book<tiny::Position> =
    tiny::include_book!("../../books/files/tiny.epd");

/// Some moves, and none.
pub const LINES: ([own::Move; 3], [own::Move; 0]) =
    (own::moves!("x@B1 c1-c2K pass"), own::moves!(""));
/// A bitboard.
pub const WALLS: ::core::primitive::u128 = own::position!("startpos").wall_bitboard();

/// A move as a pattern and as a value.
#[must_use]
pub const fn promoting(step: signed::Move) -> signed::Move {
    match step {
        signed::mv!("1b1a") => signed::mv!("1b1a+"),
        _ => signed::Move::Pass,
    }
}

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
    ::core::assert_eq!((WALLS, own::Position::START.move_number()), (1 << 4, 1));
    ::core::assert_eq!("C1C2K".parse::<own::Move>().unwrap(), LINES.0[1]);
    ::core::assert_eq!(promoting(signed::mv!("1b1a")), signed::mv!("1b1a+"));
}
