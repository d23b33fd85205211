//! What the tests, benchmarks and fuzzers share.

#![expect(missing_docs, reason = "the games are declared as briefly as a user might")]

pub mod chess_and_shogi;
pub mod cozy;
pub mod in_feen;
pub mod in_fen;
pub mod in_plain;
#[cfg(feature = "proptest")]
pub mod properties;
pub mod reports;
pub mod slips;
pub mod snapshot;
pub mod values;
pub mod vectors;
pub mod with_keys;
