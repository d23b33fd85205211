//! Serde for a declared game's `Position` and `Move`, which are stored as their text.

use core::fmt::{self, Display, Formatter};
use core::str::FromStr;

use sashite_syntax::declared;
use sashite_syntax::declared::DeclaredMove;
use sashite_syntax::game::Game;
pub use sashite_syntax::token::serde_text::parse as deserialize_text;
use sashite_syntax::token::serde_text::serde::ser::Error;
pub use sashite_syntax::token::serde_text::serde::{
    Deserialize, Deserializer, Serialize, Serializer,
};

use super::shared::{Declared, parse};
use crate::ParseError;

/// Loads a declared game's `Position` without checking each `min`, as `parse_partial` does.
///
/// A position that lacks pieces, such as a problem with one king, can be stored like any other, but
/// `Deserialize` refuses it. Name this function in serde's `deserialize_with` for a field that may
/// hold one: `#[serde(deserialize_with = "sashite::deserialize_partial")]`.
///
/// ```
/// sashite::game! {
///     #[game(shape = [2, 2], notation = fen)]
///     mod duel {
///         pub enum Kind {
///             #[piece("K", min = 1)]
///             King,
///         }
///     }
/// }
///
/// let problem = duel::position!("k1/2 w", partial);
/// let stored = serde_json::to_value(problem).unwrap();
///
/// assert!(serde_json::from_value::<duel::Position>(stored.clone()).is_err());
/// let loaded: duel::Position = sashite::deserialize_partial(stored).unwrap();
/// assert_eq!(loaded, problem);
/// ```
///
/// # Errors
///
/// If the value is not a string, is malformed, or breaks anything else in the declaration.
pub fn deserialize_partial<'de, D, P>(deserializer: D) -> Result<P, D::Error>
where
    D: Deserializer<'de>,
    P: Declared,
{
    deserialize_text(deserializer, "Position").map(|PartialPosition(position)| position)
}

/// Loads a position, with every check.
pub fn deserialize_position<'de, D, P>(deserializer: D) -> Result<P, D::Error>
where
    D: Deserializer<'de>,
    P: Declared,
{
    deserialize_text(deserializer, "Position").map(|WholePosition(position)| position)
}

/// Stores a position, unless its text would be loaded as another.
pub fn serialize_position<S, P>(position: &P, serializer: S) -> Result<S::Ok, S::Error>
where
    S: Serializer,
    P: Declared + Display,
{
    let Some(piece) = declared::unwritten(P::GAME, position.state()).next() else {
        return serializer.collect_str(position);
    };
    let game = P::GAME.name;
    Err(S::Error::custom(format_args!(
        "this {game} position cannot be stored: its text cannot show {piece}"
    )))
}

/// Stores a move, unless its text would not be loaded as that move.
pub fn serialize_move<S: Serializer>(
    game: &'static Game,
    stored: DeclaredMove,
    serializer: S,
) -> Result<S::Ok, S::Error> {
    let text = declared::move_text(game, stored);
    if declared::reads_back(game, stored) {
        return serializer.collect_str(&text);
    }
    let name = game.name;
    Err(S::Error::custom(format_args!(
        "this {name} move cannot be stored: \"{text}\" would not be read back as it"
    )))
}

/// A position that is read without each `min`.
struct PartialPosition<P>(P);

impl<P: Declared> FromStr for PartialPosition<P> {
    type Err = ParseError;

    fn from_str(text: &str) -> Result<Self, ParseError> {
        parse(text, /* partial */ true).map(Self)
    }
}

/// A position that is read with every check.
struct WholePosition<P>(P);

impl<P: Declared> FromStr for WholePosition<P> {
    type Err = LoadError;

    fn from_str(text: &str) -> Result<Self, LoadError> {
        parse(text, /* partial */ false).map(Self).map_err(|error| {
            let only_lacks_pieces = text.parse::<PartialPosition<P>>().is_ok();
            LoadError { error, only_lacks_pieces }
        })
    }
}

/// Why a stored position was refused.
struct LoadError {
    error: ParseError,
    only_lacks_pieces: bool,
}

impl Display for LoadError {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        write!(f, "{}", self.error)?;
        if self.only_lacks_pieces {
            f.write_str(
                "; `#[serde(deserialize_with = \"sashite::deserialize_partial\")]` loads a position \
                 that lacks pieces",
            )?;
        }
        Ok(())
    }
}
