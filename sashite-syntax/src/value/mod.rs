//! Plain values: tokens, shapes, limits, and the tables that describe games and notations.

mod actor;
mod alphabet;
pub mod code;
mod coordinate;
mod dialect;
mod feen_options;
mod game;
mod kind;
mod letters;
pub mod limits;
mod name;
mod parts;
mod piece;
mod player;
mod reader;
mod select;
#[cfg(feature = "serde")]
pub mod serde_text;
mod shape;
mod side;
mod square_name;
mod state;
mod style;
mod style_name;
mod styles;
mod text;
mod wing;

pub use self::actor::Actor;
pub(crate) use self::alphabet::{Alphabet, Symbol};
pub use self::coordinate::{Coordinate, off_board};
pub use self::dialect::Dialect;
pub(crate) use self::dialect::{Field, Pockets};
pub use self::feen_options::FeenOptions;
pub(crate) use self::feen_options::PackedShape;
pub use self::game::{BuiltIn, Game, LookupTables};
pub use self::kind::{Holder, KindSpec, PieceId, SideLimits, Spelling};
pub use self::letters::Letters;
pub use self::name::Name;
pub use self::parts::PartsError;
pub use self::piece::Piece;
pub(crate) use self::player::Player;
pub use self::reader::{GameOptions, Grammar, Reader, Source};
pub use self::select::Select;
pub use self::shape::{BadShape, Shape, coordinate_in, index_in};
pub(crate) use self::shape::{MAX_SIZES, Rank, coordinate};
pub use self::side::Side;
pub use self::square_name::SquareName;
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
