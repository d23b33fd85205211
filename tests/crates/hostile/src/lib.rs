//! Expansions survive a user's strict lints, and names that hide the standard ones.

#![no_std]
#![no_implicit_prelude]
#![forbid(unsafe_code)]
#![deny(warnings, unused_qualifications, unused_results, trivial_casts, let_underscore_drop)]
#![deny(clippy::pedantic, clippy::nursery)]

/// Names that an unhygienic expansion would trip over.
#[allow(dead_code, non_camel_case_types, unused_macros, reason = "they are here to be in the way")]
pub mod shadowed {
    use ::sashite::{
        Actor, Book, Coordinate, Fen, Piece, Placement, Position, Sfen, Style, StyleName, cell,
        epin, feen, fen, gan, include_feen, include_fen, include_sfen, sfen, sin, snn,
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
    /// A position that would warn.
    #[expect(deprecated, reason = "the warning's own code must pass the other lints")]
    pub const ODD: Position = feen!("8/8/8/7 / C/c");
    /// Chess and shogi.
    pub const STARTS: (Fen, Sfen) = (fen!("startpos"), sfen!("startpos"));
    /// One of each book.
    pub static BOOKS: (Book<Position>, Book<Fen>, Book<Sfen>) = (
        include_feen!("../../books/boards.feen"),
        include_fen!(concat!(env!("CARGO_MANIFEST_DIR"), "/../../books/clean.epd")),
        include_sfen!("../../books/shogi.epd"),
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
}
