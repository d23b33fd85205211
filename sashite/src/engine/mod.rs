//! The notations of chess and shogi engines: a position, and the fields that FEEN lacks.

mod fen;
mod sfen;

pub use self::fen::Fen;
pub use self::sfen::Sfen;

/// What `Fen` and `Sfen` do alike, given the game and its conversion.
macro_rules! engine_notation {
    ($type:ident, $game:ident, $convert:ident, $keyword:literal) => {
        use core::fmt;

        #[cfg(feature = "alloc")]
        use sashite_syntax::layout::{Kept, Setup};
        use sashite_syntax::layout::{Extras, SmallSetup};
        use sashite_syntax::notation::fen::{self, Castling};
        use sashite_syntax::value::Source;

        impl $type {
            /// Whether `FromStr` accepts `text`. It allocates nothing.
            #[must_use]
            pub fn is_valid(text: &str) -> bool {
                fen::read(text, Source::Bare, &mut SmallSetup::new(&$game)).is_ok()
            }

            /// Reads a position as an engine's log has it, which is what the macro takes.
            ///
            #[doc = concat!("Beyond `FromStr`, it takes a leading `position`, `", $keyword, "` or both,")]
            /// `startpos`, and a trailing `moves` with no moves after it.
            ///
            /// # Errors
            ///
            /// If the position is not valid, or moves follow it: this crate does not play them.
            #[cfg(feature = "alloc")]
            pub fn parse_command(text: &str) -> Result<Self, crate::ParseError> {
                Self::filled(|setup| fen::read(text, Source::Command, setup).map(drop))
            }

            #[cfg(feature = "alloc")]
            #[inline]
            fn filled<E>(fill: impl FnOnce(&mut Setup) -> Result<(), E>) -> Result<Self, E> {
                let setup: &mut Setup = &mut SmallSetup::new(&$game);
                fill(setup)?;
                let __position = Position::from_kept(Kept::copy_of(setup.view()));
                Ok(Self { __position, __extras: setup.extras })
            }

            fn write(&self, f: &mut fmt::Formatter<'_>, castling: Castling) -> fmt::Result {
                if f.alternate() {
                    return fmt::Display::fmt(&self.__position, f);
                }
                fen::write(f, &$game, self.__position.view(), self.__extras, castling)
            }

            /// The same position in FEEN's terms.
            #[must_use]
            #[inline]
            pub const fn position(&self) -> &Position {
                &self.__position
            }

            /// The side to move.
            #[must_use]
            pub const fn turn(&self) -> Side {
                self.__position.turn()
            }
        }

        #[cfg(feature = "alloc")]
        impl core::str::FromStr for $type {
            type Err = crate::ParseError;

            fn from_str(text: &str) -> Result<Self, Self::Err> {
                Self::filled(|setup| fen::read(text, Source::Bare, setup).map(drop))
            }
        }

        /// Gives the counters their defaults; the type's own page says which marks are ignored.
        #[cfg(feature = "alloc")]
        impl TryFrom<&Position> for $type {
            type Error = crate::ConvertError;

            fn try_from(position: &Position) -> Result<Self, Self::Error> {
                Self::filled(|setup| sashite_syntax::game::$convert(position.view(), setup))
            }
        }

        /// The same as from a reference.
        #[cfg(feature = "alloc")]
        impl TryFrom<Position> for $type {
            type Error = crate::ConvertError;

            fn try_from(position: Position) -> Result<Self, Self::Error> {
                Self::try_from(&position)
            }
        }

        impl fmt::Display for $type {
            fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
                self.write(f, Castling::XFen)
            }
        }

        impl From<$type> for Position {
            fn from(value: $type) -> Self {
                value.__position
            }
        }

        crate::bytes::text_traits!($type);
    };
}
use engine_notation;
