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
        use sashite_syntax::layout::{OwnedPosition, PositionBuf};
        use sashite_syntax::layout::{ExtraFields, GameView, SmallPositionBuf, VariantFields};
        use sashite_syntax::notation::built_in;
        use sashite_syntax::report::Subject;
        use sashite_syntax::value::Source;

        /// A constant, since `new` would look the game up at run time.
        const EMPTY: SmallPositionBuf = SmallPositionBuf::new(&$game);

        impl $type {
            /// Whether `FromStr` accepts `text`. It allocates nothing.
            #[must_use]
            pub fn is_valid(text: &str) -> bool {
                built_in::read(text, Source::Bare, &mut { EMPTY }).is_ok()
            }

            /// Reads a position as an engine's log has it, with no moves.
            ///
            #[doc = concat!("Beyond `FromStr`, it takes a leading `position`, `", $keyword, "` or both,")]
            /// `startpos`, and a trailing `moves` with no moves after it.
            ///
            /// # Errors
            ///
            /// If the position is not valid, or moves follow it. For those, use
            /// [`split_command`](Self::split_command).
            #[cfg(feature = "alloc")]
            pub fn parse_command(text: &str) -> Result<Self, crate::ParseError> {
                Self::filled(|buffer| built_in::read(text, Source::Command, buffer).map(drop))
            }

            #[cfg(feature = "alloc")]
            #[inline]
            fn filled<E>(fill: impl FnOnce(&mut PositionBuf) -> Result<(), E>) -> Result<Self, E> {
                let buffer: &mut PositionBuf = &mut { EMPTY };
                fill(buffer)?;
                Ok(Self::of(buffer))
            }

            #[cfg(feature = "alloc")]
            #[inline]
            fn of(buffer: &PositionBuf) -> Self {
                Self { __position: Position::from_owned(OwnedPosition::copy_of(buffer.position())), __extras: buffer.extras }
            }

            /// Reads a command as a GUI sends it, and gives its position and its moves, unplayed.
            ///
            /// The moves are the text after the word `moves`, or `""`.
            ///
            /// # Errors
            ///
            /// If the position is not valid.
            #[cfg(feature = "alloc")]
            pub fn split_command(text: &str) -> Result<(Self, &str), crate::ParseError> {
                let mut buffer = EMPTY;
                let moves = built_in::read(text, Source::Literal, &mut buffer)?;
                Ok((Self::of(&buffer), moves.trim_end_matches([' ', '\t', '\r', '\n'])))
            }

            /// The position after `moves`, which are written as the macro takes them.
            ///
            /// # Errors
            ///
            /// If a move is misspelt, illegal or ambiguous, with a span in `moves`. If no game can
            /// reach this position, the span is empty.
            #[cfg(feature = "alloc")]
            pub fn play(&self, moves: &str) -> Result<Self, crate::ParseError> {
                Ok(Self::of(&sashite_syntax::notation::moves::after(self.view(), moves)?))
            }

            /// Checks what the macro's option `legal` checks. It allocates nothing.
            ///
            /// # Errors
            ///
            /// If one of those tests shows that no game can reach this position.
            pub fn legal(&self) -> Result<(), crate::PositionError> {
                sashite_syntax::play::legal(self.view(), false)
            }

            const fn view(&self) -> GameView<'_> {
                let (position, extras) = (self.__position.view(), self.__extras);
                GameView { game: &$game, position, extras, fields: VariantFields::DEFAULT }
            }

            const fn subject(&self) -> Subject<'_> {
                Subject::Game(self.view())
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
                Self::filled(|buffer| built_in::read(text, Source::Bare, buffer).map(drop))
            }
        }

        /// Gives the counters their defaults; the type's own page says which marks are ignored.
        #[cfg(feature = "alloc")]
        impl TryFrom<&Position> for $type {
            type Error = crate::ConvertError;

            fn try_from(position: &Position) -> Result<Self, Self::Error> {
                Self::filled(|buffer| sashite_syntax::game::$convert(position.view(), buffer))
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
                match f.alternate() {
                    true => fmt::Display::fmt(&self.__position, f),
                    false => fmt::Display::fmt(&self.view(), f),
                }
            }
        }

        impl From<$type> for Position {
            fn from(value: $type) -> Self {
                value.__position
            }
        }

        crate::bytes::board_traits!($type);
    };
}
use engine_notation;
