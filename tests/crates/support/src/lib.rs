//! What the tests, benchmarks and fuzzers share: declared games, and a model of typing slips.

#![expect(missing_docs, reason = "the games are declared as briefly as a user might")]

pub mod chess_and_shogi;
pub mod in_feen;
pub mod in_fen;
pub mod in_plain;
pub mod slips;
pub mod snapshot;
pub mod with_keys;
