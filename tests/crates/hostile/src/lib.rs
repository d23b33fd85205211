//! Expansions survive a user's strict lints, and names that hide the standard ones.

#![no_std]
#![no_implicit_prelude]
#![forbid(unsafe_code)]
#![deny(warnings, unused_qualifications, unused_results, trivial_casts, let_underscore_drop)]
#![deny(clippy::pedantic, clippy::nursery)]

pub mod declared;

/// Names that an unhygienic expansion would trip over.
#[allow(dead_code, non_camel_case_types, unused_macros, reason = "they are here to be in the way")]
pub mod shadowed {
    use ::sashite::{
        Actor, Book, Coordinate, Fen, Piece, Placement, Position, Sfen, Style, StyleName, cell,
        epin, feen, feen_str, fen, fen_str, gan, include_feen, include_fen, include_sfen, sfen,
        sfen_str, sin, snn, usi,
    };

    mod core {}
    mod sashite {}
    struct Some;
    struct None;
    struct Option;
    struct Static;
    struct u8;
    struct u128;
    const LITERAL: Option = Option;
    macro_rules! include_bytes {
        () => {};
    }

    /// One of each token.
    pub const TOKENS: (StyleName, Style, Piece, Actor, Coordinate) =
        (snn!("CHESS"), sin!("C"), epin!("-K^'"), gan!("XIANGQI:G^"), cell!("c3C"));
    /// A placement.
    pub const PLACEMENT: Placement = feen!("3/3//3/3", shape = [2, 2, 3], strict);
    /// A position with hands.
    pub const POSITION: Position = feen!("k7K 2P/b S/s", pieces = "KPB");
    /// A position that has one odd rank.
    pub const ODD: Position = feen!("8/8/8/7 / C/c", irregular);
    /// Chess and shogi.
    pub const STARTS: (Fen, Sfen) = (fen!("startpos"), sfen!("startpos"));
    /// A square of shogi.
    pub const SQUARE: Coordinate = usi!("7g");
    /// Positions from moves.
    pub const PLAYED: (Fen, Sfen) = (fen!("1. e4 d5 2. exd5"), sfen!("startpos moves 7g7f"));
    /// One of each checked text.
    pub const TEXTS: [&str; 3] = [
        feen_str!("K2 P/p C/c"),
        fen_str!("4k3/8/8/8/8/8/8/4K3 w"),
        sfen_str!("8k/9/9/9/9/9/9/9/K8 b P"),
    ];
    /// One of each book.
    pub static BOOKS: (Book<Position>, Book<Fen>, Book<Sfen>) = (
        include_feen!("../../books/files/boards.feen"),
        include_fen!(concat!(env!("CARGO_MANIFEST_DIR"), "/../../books/files/clean.epd")),
        include_sfen!("../../books/files/shogi.epd"),
    );

    /// Macros in a function body, after statements and as patterns.
    #[must_use]
    pub fn pieces(actor: Actor) -> usize {
        let odd = ::core::matches!(actor, gan!("GO:S") | gan!("go:s"));
        let position = if odd { feen!("K / C/c") } else { feen!("Kk / C/c") };
        position.piece_count() + fen!("startpos").position().piece_count()
    }
}

#[::core::prelude::v1::test]
fn values_are_right() {
    ::core::assert_eq!(shadowed::pieces(shadowed::TOKENS.3), 34);
    ::core::assert_eq!(shadowed::POSITION.piece_count(), 5);
    ::core::assert_eq!(shadowed::PLAYED.0.position().piece_count(), 31);
    ::core::assert_eq!(shadowed::PLAYED.1.piece_at(shadowed::SQUARE), ::core::option::Option::None);
    ::core::assert_eq!(shadowed::TEXTS[0], "K2 P/p C/c");
}
