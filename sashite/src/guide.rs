//! The manual.
//!
//! Start with the page for your use: [`engines`], [`fixtures`] or [`rule_crates`]. Each goes from
//! `cargo add` to a working result. The other pages are for looking things up.

// A page links to the others as files. Of two definitions of a link, the first counts.
macro_rules! pages {
    ($($name:ident: $file:literal,)+) => {$(
        /// [Chess and shogi]: crate::guide::chess_and_shogi
        /// [Constants]: crate::guide::constants
        /// [Declaring a game]: crate::guide::games
        /// [Engines]: crate::guide::engines
        /// [Files]: crate::guide::files
        /// [Notations]: crate::guide::notations
        /// [Performance]: crate::guide::performance
        /// [Pictures]: crate::guide::pictures
        /// [Qi]: crate::guide::qi
        /// [Rule crates]: crate::guide::rule_crates
        /// [Test fixtures]: crate::guide::fixtures
        /// [The types of position]: crate::guide::positions
        ///
        #[doc = include_str!(concat!("../guide/", $file))]
        pub mod $name {}
    )+};
}

pages! {
    chess_and_shogi: "chess-and-shogi.md",
    compatibility: "compatibility.md",
    constants: "constants.md",
    engines: "engines.md",
    files: "files.md",
    fixtures: "fixtures.md",
    games: "games.md",
    notations: "notations.md",
    performance: "performance.md",
    pictures: "pictures.md",
    positions: "positions.md",
    qi: "qi.md",
    rule_crates: "rule-crates.md",
}
