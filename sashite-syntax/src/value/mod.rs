//! Plain values: tokens, shapes, limits, and the tables that describe games and notations.

mod actor;
mod alphabet;
mod characters;
pub mod code;
mod coordinate;
mod declared_move;
mod dialect;
mod feen_options;
mod field;
mod game;
mod indexing;
mod kind;
mod letters;
pub mod limits;
mod lookup_tables;
mod move_kinds;
mod name;
mod parts;
mod piece;
mod piece_id;
mod plain;
mod player;
mod reader;
mod select;
#[cfg(feature = "serde")]
pub mod serde_text;
mod shape;
mod side;
mod spelling;
mod square_name;
mod state;
mod style;
mod style_name;
mod styles;
mod text;
mod wing;

pub use self::actor::Actor;
pub(crate) use self::alphabet::{Alphabet, Symbol};
pub use self::characters::WrittenPiece;
pub use self::coordinate::{Coordinate, off_board};
pub use self::declared_move::{DeclaredMove, Promotion};
pub(crate) use self::dialect::Pockets;
pub use self::dialect::{Dialect, GameNotation};
pub use self::feen_options::FeenOptions;
pub(crate) use self::feen_options::PackedShape;
pub use self::field::Field;
pub use self::game::{BuiltIn, Game};
pub(crate) use self::indexing::coordinate;
pub use self::indexing::{coordinate_in, index_in};
pub use self::kind::{Holder, KindSpec, SideLimits};
pub use self::letters::Letters;
pub use self::lookup_tables::LookupTables;
pub use self::name::Name;
pub use self::parts::PartsError;
pub use self::piece::Piece;
pub use self::piece_id::PieceId;
pub use self::plain::{Counter, CounterSlot, PlainDialect};
pub(crate) use self::player::Player;
pub use self::reader::{GameOptions, Grammar, Reader, RuleSet, Source};
pub use self::select::Select;
pub use self::shape::{BadShape, Shape};
pub(crate) use self::shape::{MAX_SIZES, Rank};
pub use self::side::Side;
pub use self::spelling::Spelling;
pub use self::square_name::{SquareName, SquareNaming};
pub use self::state::State;
pub use self::style::Style;
pub use self::style_name::StyleName;
pub use self::styles::Styles;
pub use self::text::debug;
pub(crate) use self::text::{StackText, prefix};
pub use self::wing::Wing;

/// `?` for `const fn`, where the operator is not available.
macro_rules! tri {
    ($result:expr) => {
        match $result {
            Ok(value) => value,
            Err(error) => return Err(error),
        }
    };
}
pub(crate) use tri;
