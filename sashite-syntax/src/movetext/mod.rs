//! The moves of chess and shogi as text: a list, or PGN's movetext with its comments and variations.
//!
//! `tokens` splits the text, and `play` plays the moves along each `line_of_play`. `game_end` says
//! where a game of a file ends, and `with_moves` reads a position together with its moves.

mod doubts;
mod error;
mod game_end;
mod line_of_play;
mod play;
#[cfg(feature = "book")]
mod skip;
mod tokens;
mod with_moves;
mod word_kind;

pub(crate) use self::error::{BadMoves, BadMovetext, Doubt};
pub use self::line_of_play::FirstNumber;
pub(crate) use self::play::play_if_legal;
pub use self::play::{Ending, Movetext, Observer, Played, ignore};
#[cfg(feature = "book")]
pub(crate) use self::skip::skip_comments;
#[cfg(feature = "book")]
pub use self::skip::{is_more_than_result, skip_game};
pub use self::tokens::{DOUBLE_FORFEIT, Outcome, chess_result, is_tag, is_tag_name};
pub(crate) use self::with_moves::{check_literal_or_board, scan_with_moves};
pub use self::word_kind::{WordKind, word_kinds};
