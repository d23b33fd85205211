//! The notations of chess and shogi engines: a position, and the fields that FEEN lacks.

mod fen;
mod sfen;

pub use self::fen::Fen;
pub use self::sfen::Sfen;

/// What `Fen` and `Sfen` do alike, over their buffers in `sashite_syntax`.
macro_rules! engine_notation {
    ($type:ident, $buffer:ident, $keyword:literal) => {
        impl $type {
            /// Whether `FromStr` accepts `text`. It allocates nothing.
            #[must_use]
            pub fn is_valid(text: &str) -> bool {
                { $buffer::BLANK }.scan(text, Source::Bare).is_ok()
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
                Self::filled(|buffer| buffer.scan(text, Source::Command).map(drop))
            }

            #[cfg(feature = "alloc")]
            #[inline]
            fn filled<E>(fill: impl FnOnce(&mut $buffer) -> Result<(), E>) -> Result<Self, E> {
                let mut buffer = $buffer::BLANK;
                fill(&mut buffer)?;
                Ok(Self { __position: Position::copy_of(buffer.position()), __extras: buffer.extras })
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
                Self::filled(|buffer| buffer.scan(text, Source::Bare).map(drop))
            }
        }

        /// Gives the counters their defaults; the type's own page says which marks are ignored.
        #[cfg(feature = "alloc")]
        impl TryFrom<&Position> for $type {
            type Error = crate::ConvertError;

            fn try_from(position: &Position) -> Result<Self, Self::Error> {
                Self::filled(|buffer| buffer.convert(position.view()))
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
