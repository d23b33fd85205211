//! The positions of a declared game.

/// Declares a game's `Position`.
///
/// - `$game_id` is the game's number, by which its literals find this type.
/// - `$kind_count` is the number of variants of the enum of kinds.
/// - `$state_len` is the size in bytes of the `GameState` that a position wraps.
/// - `$buffer_len` is the number of bytes that a `PositionBuf` needs for this game.
/// - `$summary` describes the game in the type's documentation.
/// - Each `$part` holds the arguments of `__declared_part!` for a group of methods.
#[doc(hidden)]
#[macro_export]
macro_rules! __declared_positions {
    (
        $game_id:literal,
        $kind_count:literal,
        $state_len:literal,
        $buffer_len:literal,
        $summary:literal,
        $(($($part:tt)+))*
    ) => {
        /// A position of this game.
        #[doc = $summary]
        ///
        /// `position!` and `FromStr` check it against the declaration. The `with` methods do not;
        /// [`check`](Self::check) their result if it may be wrong. `==` compares any counters too.
        #[derive(::core::clone::Clone, ::core::marker::Copy)]
        pub struct Position(
            $crate::__private::declared::prelude::GameState<$crate::__private::Bytes<$state_len>>,
        );

        #[allow(dead_code, reason = "a private game need not use all that it is given")]
        const _: () = {
            use $crate::__private::declared::{self as shared, prelude::*};

            impl Position {
                /// No pieces, and the first player to move.
                pub const EMPTY: Self = Self(GameState::empty(&__table::GAME));

                /// The piece on a square.
                #[must_use]
                #[inline]
                pub const fn get(&self, square: Square) -> Option<Piece> {
                    match self.0.get().piece(square.index()) {
                        // A wall has the kind after the last.
                        Some(piece_id) if piece_id.kind() < $kind_count => {
                            Some(Piece::__from_id(piece_id))
                        }
                        _ => None,
                    }
                }

                /// This position with a piece put on a square, or with the square emptied.
                #[must_use]
                #[inline]
                pub const fn with(mut self, square: Square, piece: Option<Piece>) -> Self {
                    let piece_id = if let Some(piece) = piece { Some(piece.__id()) } else { None };
                    self.0.get_mut().set_piece(square.index(), piece_id);
                    self
                }

                /// Every piece on the board with its square, in the order written.
                pub fn pieces(&self) -> impl DoubleEndedIterator<Item = (Square, Piece)> + Clone + '_ {
                    Square::ALL.iter().filter_map(|&square| Some((square, self.get(square)?)))
                }

                /// The side to move.
                #[must_use]
                #[inline]
                pub const fn turn(&self) -> $crate::Side {
                    self.0.get().styles().turn()
                }

                /// This position with `side` to move.
                #[must_use]
                #[inline]
                pub const fn with_turn(mut self, side: $crate::Side) -> Self {
                    self.0.get_mut().set_turn(side);
                    self
                }

                /// Checks a changed position as `position!` would.
                ///
                /// # Errors
                ///
                /// If it breaks the declaration.
                pub fn check(&self) -> Result<(), $crate::PositionError> {
                    check::declared(&__table::GAME, &self.0, /* partial */ false)
                }

                /// Like [`check`](Self::check), but skips each `min`.
                ///
                /// # Errors
                ///
                /// If it breaks anything else in the declaration.
                pub fn check_partial(&self) -> Result<(), $crate::PositionError> {
                    check::declared(&__table::GAME, &self.0, /* partial */ true)
                }

                /// Like `FromStr`, but skips each `min`, as the option `partial` does.
                ///
                /// # Errors
                ///
                /// If `text` is malformed, or breaks anything else in the declaration.
                pub fn parse_partial(text: &str) -> Result<Self, $crate::ParseError> {
                    shared::parse(text, /* partial */ true)
                }

                /// The board with its files and ranks named, and under it the rest of the position.
                #[must_use]
                pub fn diagram(&self) -> impl fmt::Display + use<> {
                    shared::DiagramOf(*self)
                }

                /// A line for each thing that is different in `other`, such as `e1: K -> empty`.
                #[must_use]
                pub fn diff(&self, other: &Self) -> impl fmt::Display + use<> {
                    shared::DiffOf(*self, *other)
                }

                $($crate::__declared_part!($($part)+);)*

                // `position!` cannot name this type, so it calls this method on the empty position
                // that `Literal` gives it. `self` serves only to select the type.
                #[doc(hidden)]
                #[must_use]
                #[inline]
                pub const fn __with(&self, bytes: &[u8; $state_len]) -> Self {
                    Self(GameState(*bytes))
                }
            }

            #[doc(hidden)]
            impl Declared for Position {
                const GAME: &'static Game = &__table::GAME;
                const NO_PIECES: Self = Self::EMPTY;

                fn state(&self) -> &GameState {
                    &self.0
                }

                fn state_mut(&mut self) -> &mut GameState {
                    &mut self.0
                }

                fn with_empty_buffer<R>(work: impl FnOnce(&mut PositionBuf) -> R) -> R {
                    work(&mut PositionBuf::<[u8; $buffer_len]>::new(&__table::GAME))
                }
            }

            #[doc(hidden)]
            impl Literal<Position> for shared::PositionOf<$game_id> {
                const VALUE: Position = Position::EMPTY;
            }

            // Equality and hashing use `identity`, which leaves out the byte that records only how
            // the text was written.
            impl PartialEq for Position {
                #[inline]
                fn eq(&self, other: &Self) -> bool {
                    self.0.get().identity() == other.0.get().identity()
                }
            }

            impl Eq for Position {}

            impl hash::Hash for Position {
                fn hash<H: hash::Hasher>(&self, hasher: &mut H) {
                    hasher.write(self.0.get().identity());
                }
            }

            impl fmt::Display for Position {
                fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
                    shared::display(self, f)
                }
            }

            impl fmt::Debug for Position {
                fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
                    shared::debug(self, f)
                }
            }

            /// Reads the game's notation, with every check. It allocates nothing.
            impl FromStr for Position {
                type Err = $crate::ParseError;

                fn from_str(text: &str) -> Result<Self, $crate::ParseError> {
                    shared::parse(text, /* partial */ false)
                }
            }

            /// From a `sashite::Position`, with every check. Fields that FEEN lacks get their defaults.
            impl TryFrom<&$crate::Position> for Position {
                type Error = $crate::PositionError;

                fn try_from(position: &$crate::Position) -> Result<Self, $crate::PositionError> {
                    shared::convert_from(position)
                }
            }

            /// The same as from a reference.
            impl TryFrom<$crate::Position> for Position {
                type Error = $crate::PositionError;

                fn try_from(position: $crate::Position) -> Result<Self, $crate::PositionError> {
                    shared::convert_from(&position)
                }
            }

            $crate::__private::declared::with_alloc! {
                /// To a `sashite::Position`, which leaves out the fields that FEEN lacks.
                impl From<Position> for $crate::Position {
                    fn from(position: Position) -> Self {
                        shared::convert_into(&position)
                    }
                }
            }

            $crate::__private::declared::with_book! {
                impl $crate::BookValue for Position {}
            }

            $crate::__private::declared::with_serde! {
                /// Stores its text. It fails for a changed position that `check_partial` refuses.
                impl Serialize for Position {
                    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
                        stored::serialize_position(self, serializer)
                    }
                }

                /// Loads its text, with every check. `sashite::deserialize_partial` skips each `min`.
                impl<'de> Deserialize<'de> for Position {
                    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
                        stored::deserialize_position(deserializer)
                    }
                }
            }
        };
    };
}
