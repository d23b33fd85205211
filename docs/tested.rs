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
    compatibility: "compatibility.md",
    engines: "engines.md",
    fixtures: "fixtures.md",
    from_fen: "from-fen.md",
    games: "games.md",
    notations: "notations.md",
    qi: "qi.md",
    rule_crates: "rule-crates.md",
}
