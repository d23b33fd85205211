//! The largest input that is read. Each limit is checked before memory is set aside.

/// Letters in a style name.
pub const NAME_LETTERS: usize = 64;
/// Squares of one placement.
pub const SQUARES: usize = 1_048_576;
/// Pieces in one hand.
pub const HAND_PIECES: usize = 1_048_576;
/// Ranks of one placement.
pub const RANKS: usize = 65_536;
/// Dimensions of one placement.
pub const DIMENSIONS: usize = 255;
/// Mebibytes in the text of one position.
pub const TEXT_MIB: usize = 32;
/// Mebibytes in a file of positions.
pub const FILE_MIB: usize = 64;
/// Squares of all the positions in a file.
pub const FILE_SQUARES: usize = 67_108_864;
/// Bytes in a mebibyte.
pub const MIB: u64 = 1_048_576;
/// Squares of a declared game.
pub const GAME_SQUARES: usize = 4096;
/// Kinds of piece in a declared game, so that a kind and a side fit in a byte.
pub const GAME_KINDS: usize = 127;
/// Counters of a game whose notation is `plain`.
pub const GAME_COUNTERS: usize = 4;
/// Letters in the castling field of a declared game.
pub const CASTLING_LETTERS: usize = 24;
/// Squares in the en passant field of a declared game.
pub const EN_PASSANT_SQUARES: usize = 3;
/// Variations inside one another.
pub const VARIATIONS: usize = 64;
