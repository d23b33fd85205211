//! Makes `cargo test` run the code in the README and in `docs/`.

#![cfg(doctest)]

macro_rules! pages {
    ($($name:ident: $path:literal,)+) => {$(
        #[doc = include_str!($path)]
        mod $name {}
    )+};
}

pages! {
    readme: "../README.md",
    chess_and_shogi: "chess-and-shogi.md",
    compatibility: "compatibility.md",
    constants: "constants.md",
    engines: "engines.md",
    files: "files.md",
    fixtures: "fixtures.md",
    games: "games.md",
    notations: "notations.md",
    qi: "qi.md",
    rule_crates: "rule-crates.md",
}
