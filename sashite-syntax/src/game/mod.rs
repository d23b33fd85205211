//! A [`Game`] is a table: a board, kinds of piece with their limits, and a [`Notation`]. Chess and
//! shogi are two such tables, and `game!` emits others. All that needs no more than the table is here.

mod buffer;
mod check;
mod error;
mod fen;
mod fields;
mod kind;
mod lookup_tables;
mod notation;
mod options;
mod read_square;
mod spelling;
mod square_name;
mod state;
mod table;

pub use self::buffer::{PositionBuf, SmallPositionBuf, buffer_room, with_room};
pub use self::check::rank_name;
pub(crate) use self::check::{
    bits, check_limits, check_ranks, check_styles, held_id, hold, occupied, pieces_on_board,
    places_of, resolve, resolve_board,
};
pub(crate) use self::error::{
    Among, BadParts, BadPosition, BrokenLimit, NotInGame, Scope, Whereabouts, write_quoted_list,
};
pub(crate) use self::fen::{
    Extent, FenSpans, after_startpos, closing_words, opening_words, scan_board, scan_counter,
    scan_fen, scan_turn, write_fen, write_field,
};
pub use self::fields::{CheckCounts, CommonFields, DeclaredFields, GameView};
pub use self::kind::{Holder, KindSpec, PieceId, SideLimits};
pub use self::lookup_tables::LookupTables;
pub use self::notation::{Counter, Notation, PlainNotation};
pub use self::options::{GameOptions, RuleSet};
pub(crate) use self::read_square::{scan_square, scan_whole_square};
pub use self::spelling::{Spelling, WrittenPiece};
pub use self::square_name::{SquareName, SquareNaming};
pub use self::state::{GameState, state_len};
pub(crate) use self::table::Player;
pub use self::table::{Game, MoveForms};
