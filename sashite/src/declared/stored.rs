//! Serde for a declared game's types, which are stored as their text.

use core::fmt::Display;
use core::marker::PhantomData;
use core::str::FromStr;

use sashite_syntax::declared::DeclaredMove;
use sashite_syntax::game::{Game, PieceId};
pub use sashite_syntax::token::serde_text::parse as deserialize_text;
use sashite_syntax::token::serde_text::serde::ser::Error;
pub use sashite_syntax::token::serde_text::serde::{
    Deserialize, Deserializer, Serialize, Serializer,
};
use sashite_syntax::{check, declared, read};

use super::shared::{Declared, parse};
use crate::ParseError;

/// Implements serde's traits for `Square`, `Piece` and the enum `$kind`, as the key `serde` asks.
///
/// - `$allow` lets this code name an enum that is deprecated.
/// - `$serializes` and `$deserializes` are the conditions under which the user has not derived
///   that trait for the enum.
#[doc(hidden)]
#[macro_export]
macro_rules! __declared_stored {
    ($(#[$allow:meta])? $kind:ident, $serializes:meta, $deserializes:meta) => {
        $(#[$allow])?
        const _: () = {
            use $crate::__private::declared::prelude::*;

            /// Stores its name.
            impl Serialize for Square {
                fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
                    serializer.collect_str(self)
                }
            }

            impl<'de> Deserialize<'de> for Square {
                fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
                    stored::deserialize_text(deserializer, "Square")
                }
            }

            /// Stores its text. It fails for a piece whose side does not have its kind.
            impl Serialize for Piece {
                fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
                    stored::serialize_piece(&__table::GAME, self.__id(), serializer)
                }
            }

            impl<'de> Deserialize<'de> for Piece {
                fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
                    stored::deserialize_text(deserializer, "Piece")
                }
            }

            /// Stores its [`spelling`](Self::spelling).
            #[cfg($serializes)]
            impl Serialize for self::$kind {
                fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
                    serializer.serialize_str(self.spelling())
                }
            }

            #[cfg($deserializes)]
            impl<'de> Deserialize<'de> for self::$kind {
                fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
                    let index = stored::deserialize_kind::<D, Position>(deserializer)?;
                    Ok(Self::ALL[index])
                }
            }
        };
    };
}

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
    deserialize_text(deserializer, "Position").map(|Loaded::<P, true>(position)| position)
}

/// Loads a position, with every check.
pub fn deserialize_position<'de, D, P>(deserializer: D) -> Result<P, D::Error>
where
    D: Deserializer<'de>,
    P: Declared,
{
    deserialize_text(deserializer, "Position").map(|Loaded::<P, false>(position)| position)
}

/// Stores a position, unless not even [`deserialize_partial`] would load it as it is.
pub fn serialize_position<S, P>(position: &P, serializer: S) -> Result<S::Ok, S::Error>
where
    S: Serializer,
    P: Declared + Display,
{
    match check::declared(P::GAME, position.state(), /* partial */ true) {
        Ok(()) => serializer.collect_str(position),
        Err(error) => {
            Err(S::Error::custom(format_args!("this position cannot be stored: {error}")))
        }
    }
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

/// Stores a piece, unless its side has no such piece, and so no text for it.
pub fn serialize_piece<S: Serializer>(
    game: &'static Game,
    piece: PieceId,
    serializer: S,
) -> Result<S::Ok, S::Error> {
    let kind = &game.kinds[piece.kind()];
    let side = piece.side();
    if kind.exists_for(side) {
        return serializer.collect_str(&kind.written(side));
    }
    let name = game.name;
    Err(S::Error::custom(format_args!(
        "this {name} piece cannot be stored: the {side} player has no {kind}"
    )))
}

/// Loads a kind of the game whose position is `P`, and gives its place in the enum.
pub fn deserialize_kind<'de, D, P>(deserializer: D) -> Result<usize, D::Error>
where
    D: Deserializer<'de>,
    P: Declared,
{
    deserialize_text(deserializer, "a kind of piece").map(|KindIndex::<P>(index, _)| index)
}

/// A kind, which is read from the text of either side's piece.
struct KindIndex<P>(usize, PhantomData<P>);

impl<P: Declared> FromStr for KindIndex<P> {
    type Err = ParseError;

    fn from_str(text: &str) -> Result<Self, ParseError> {
        read::piece(P::GAME, text).map(|piece| Self(piece.kind(), PhantomData))
    }
}

/// A position that is read with every check or, if `PARTIAL`, without each `min`.
struct Loaded<P, const PARTIAL: bool>(P);

impl<P: Declared, const PARTIAL: bool> FromStr for Loaded<P, PARTIAL> {
    type Err = LoadError;

    fn from_str(text: &str) -> Result<Self, LoadError> {
        parse(text, PARTIAL).map(Self).map_err(|error| {
            let only_lacks_pieces = !PARTIAL && parse::<P>(text, /* partial */ true).is_ok();
            LoadError { error, only_lacks_pieces }
        })
    }
}

/// Why a stored position was refused, and any advice.
#[derive(Debug, thiserror::Error)]
#[error("{error}{}", if *.only_lacks_pieces { LOAD_AS_PARTIAL } else { "" })]
struct LoadError {
    error: ParseError,
    only_lacks_pieces: bool,
}

const LOAD_AS_PARTIAL: &str = "; `#[serde(deserialize_with = \"sashite::deserialize_partial\")]` \
    loads a position that lacks pieces";
