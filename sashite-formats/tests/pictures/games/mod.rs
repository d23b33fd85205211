//! The declared games whose pictures are read.

pub(crate) mod chess_and_shogi;
pub(crate) mod in_feen;
pub(crate) mod in_fen;
pub(crate) mod in_plain;
pub(crate) mod with_keys;
