//! A [`Game`] is a table: a board, kinds of piece with their limits, and a [`Notation`]. Chess and
//! shogi are two such tables, and `game!` emits others. All that needs no more than the table is here.

mod buffer;
mod declared_castling;
mod error;
mod fen;
mod fields;
mod kind;
mod limits;
mod notation;
mod options;
mod read_square;
mod resolve;
mod sets;
mod state;
mod table;

pub use self::buffer::{PositionBuf, SmallPositionBuf, buffer_room, with_room};
pub(crate) use self::error::{
    Among, BadParts, BadPosition, BrokenLimit, NotInGame, Scope, Whereabouts, write_quoted_list,
};
pub(crate) use self::fen::{
    Extent, FenSpans, after_startpos, closing_words, opening_words, scan_board, scan_counter,
    scan_fen, scan_turn, write_fen, write_field,
};
pub use self::fields::{CheckCounts, CommonFields, DeclaredFields, GameView};
pub use self::kind::{Holder, KindSpec, PieceId, SideLimits, Spelling, WrittenPiece};
pub(crate) use self::limits::{check_limits, pieces_on_board};
pub use self::notation::{Counter, Notation, PlainNotation, SquareName, SquareNaming};
pub use self::options::{GameOptions, RuleSet};
pub(crate) use self::read_square::{scan_square, scan_whole_square};
pub use self::resolve::rank_name;
pub(crate) use self::resolve::{check_ranks, check_styles, held_id, hold, resolve, resolve_board};
pub(crate) use self::sets::{bits, occupied, places_of};
pub use self::state::{GameState, state_len};
pub(crate) use self::table::Player;
pub use self::table::{Game, LookupTables, MoveForms};
