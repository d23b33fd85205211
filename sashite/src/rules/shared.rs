//! The methods and traits that `Fen` and `Sfen` have in common.

/// Implements the shared methods and traits for a struct with the fields `__position` and
/// `__common`.
///
/// - `game` is the constant that describes the game.
/// - `read` is the function that fills a buffer from a text, and gives the moves after it.
/// - `convert` is the function that fills a buffer from a FEEN position.
/// - `keyword` is the word that introduces a position in an engine's command.
///
/// It names everything by its full path, so it needs no import in the calling module. Callers may
/// use the private methods `build`, `common` and `view` that it defines.
macro_rules! built_in_position {
    ($type:ident, game: $game:path, read: $read:path, convert: $convert:path, keyword: $keyword:literal $(,)?) => {
        impl $type {
            /// An empty buffer for this game. It is a constant because calling `new` would look the
            /// game up at run time.
            pub(crate) const EMPTY_BUFFER: sashite_syntax::game::SmallPositionBuf =
                sashite_syntax::game::SmallPositionBuf::new(&$game);

            /// Whether `FromStr` accepts `text`. It allocates nothing.
            #[must_use]
            pub fn is_valid(text: &str) -> bool {
                let mut buffer = Self::EMPTY_BUFFER;
                let text_kind = sashite_syntax::text::TextKind::Bare;
                $read(text, text_kind, &mut buffer).is_ok()
            }

            /// Reads a command as a GUI sends it, and gives the position after its moves.
            ///
            #[doc = concat!("Beyond `FromStr`, it takes a leading `position`, `", $keyword, "` or both,")]
            /// `startpos`, and the word `moves` with any moves after it.
            ///
            /// # Errors
            ///
            /// If the position is not valid or, where moves follow it, [`play`](Self::play) would
            /// fail. The span is in `text`.
            #[cfg(feature = "alloc")]
            pub fn parse_command(text: &str) -> Result<Self, crate::ParseError> {
                let mut buffer = Self::EMPTY_BUFFER;
                let moves = $read(text, sashite_syntax::text::TextKind::Literal, &mut buffer)?;
                if !moves.is_empty() {
                    let start = text.len() - moves.len();
                    sashite_syntax::read::moves_of_command(&mut buffer, text, start)?;
                }
                Ok(Self::from_buffer(&buffer))
            }

            /// Lets `fill` write into an empty buffer on the stack, and keeps a copy of the result.
            #[cfg(feature = "alloc")]
            #[inline]
            fn build<E>(
                fill: impl FnOnce(&mut sashite_syntax::game::PositionBuf) -> Result<(), E>,
            ) -> Result<Self, E> {
                let mut buffer = Self::EMPTY_BUFFER;
                fill(&mut buffer)?;
                Ok(Self::from_buffer(&buffer))
            }

            /// Copies the position in `buffer` to the heap.
            #[cfg(feature = "alloc")]
            #[inline]
            fn from_buffer(buffer: &sashite_syntax::game::PositionBuf) -> Self {
                let owned = sashite_syntax::board::OwnedPosition::copy_of(buffer.position());
                let position = crate::Position::from_owned(owned);
                Self { __position: position, __common: buffer.common.to_bytes() }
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
                let mut buffer = Self::EMPTY_BUFFER;
                let text_kind = sashite_syntax::text::TextKind::Literal;
                let moves = $read(text, text_kind, &mut buffer)?;
                let moves = moves.trim_end_matches([' ', '\t', '\r', '\n']);
                Ok((Self::from_buffer(&buffer), moves))
            }

            /// The position after `moves`, which are written as the macro takes them.
            ///
            /// # Errors
            ///
            /// If a move is misspelt, illegal or ambiguous, or there is a doubt about it, such as a
            /// skipped move number. The span is in `moves`. If no game can reach this position, the
            /// span is empty.
            #[cfg(feature = "alloc")]
            pub fn play(&self, moves: &str) -> Result<Self, crate::ParseError> {
                self.play_with(moves, sashite_syntax::game::GameOptions::DEFAULT)
            }

            /// Like [`play`](Self::play), with the macro's option `lenient`: doubts are passed over,
            /// and a player of chess may pass.
            ///
            /// # Errors
            ///
            /// The other errors of `play`.
            #[cfg(feature = "alloc")]
            pub fn play_lenient(&self, moves: &str) -> Result<Self, crate::ParseError> {
                use sashite_syntax::game::GameOptions;
                self.play_with(moves, GameOptions { lenient: true, ..GameOptions::DEFAULT })
            }

            #[cfg(feature = "alloc")]
            fn play_with(
                &self,
                moves: &str,
                options: sashite_syntax::game::GameOptions,
            ) -> Result<Self, crate::ParseError> {
                let mut buffer = Self::EMPTY_BUFFER;
                sashite_syntax::game::PositionBuf::fill(&mut buffer, self.view());
                sashite_syntax::read::moves_on(&mut buffer, moves, options)?;
                Ok(Self::from_buffer(&buffer))
            }

            /// Checks the rules that the macro checks, and that `FromStr` does not. It allocates
            /// nothing.
            ///
            /// # Errors
            ///
            /// If one of those tests shows that no game can reach this position.
            pub fn legal(&self) -> Result<(), crate::PositionError> {
                sashite_syntax::check::legal(self.view(), sashite_syntax::game::GameOptions::DEFAULT)
            }

            /// The borrowed form that the functions of `sashite_syntax` take.
            pub(crate) const fn view(&self) -> sashite_syntax::game::GameView<'_> {
                sashite_syntax::game::GameView {
                    game: &$game,
                    position: self.__position.view(),
                    common: self.common(),
                    fields: sashite_syntax::game::DeclaredFields::DEFAULT,
                }
            }

            #[inline]
            const fn common(&self) -> sashite_syntax::game::CommonFields {
                sashite_syntax::game::CommonFields::from_bytes(&self.__common)
            }

            /// What `diagram`, `diff` and `Debug` draw.
            const fn shown(&self) -> sashite_syntax::report::Shown<'_> {
                sashite_syntax::report::Shown::Game(self.view())
            }

            /// The same position in FEEN's terms.
            #[must_use]
            #[inline]
            pub const fn position(&self) -> &crate::Position {
                &self.__position
            }

            /// The side to move.
            #[must_use]
            pub const fn turn(&self) -> crate::Side {
                self.__position.turn()
            }

            /// The number of the move, from 1. Chess counts a move after each turn of Black's, and
            /// shogi after every turn.
            #[must_use]
            pub const fn move_number(&self) -> u32 {
                self.common().move_number
            }

            /// This position with another move number. As in text, 0 is read as 1.
            #[must_use]
            pub const fn with_move_number(mut self, number: u32) -> Self {
                let mut common = self.common();
                common.set_move_number(number);
                self.__common = common.to_bytes();
                self
            }
        }

        #[cfg(feature = "alloc")]
        impl core::str::FromStr for $type {
            type Err = crate::ParseError;

            fn from_str(text: &str) -> Result<Self, Self::Err> {
                let text_kind = sashite_syntax::text::TextKind::Bare;
                Self::build(|buffer| $read(text, text_kind, buffer).map(drop))
            }
        }

        /// Gives the counters their defaults; the type's own page says which marks are ignored.
        #[cfg(feature = "alloc")]
        impl TryFrom<&crate::Position> for $type {
            type Error = crate::ConvertError;

            fn try_from(position: &crate::Position) -> Result<Self, Self::Error> {
                Self::build(|buffer| $convert(position.view(), buffer))
            }
        }

        /// The same as from a reference.
        #[cfg(feature = "alloc")]
        impl TryFrom<crate::Position> for $type {
            type Error = crate::ConvertError;

            fn try_from(position: crate::Position) -> Result<Self, Self::Error> {
                Self::try_from(&position)
            }
        }

        impl core::fmt::Display for $type {
            fn fmt(&self, f: &mut core::fmt::Formatter<'_>) -> core::fmt::Result {
                if f.alternate() {
                    core::fmt::Display::fmt(&self.__position, f)
                } else {
                    core::fmt::Display::fmt(&self.view(), f)
                }
            }
        }

        impl From<$type> for crate::Position {
            fn from(value: $type) -> Self {
                value.__position
            }
        }

        crate::feen::board_traits!($type);
    };
}
pub(super) use built_in_position;
