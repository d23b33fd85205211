//! The squares of a declared game.

/// Declares a game's `Square`, which wraps the square's index in the order written.
///
/// - `$game_id` is the game's number, by which its literals find this type.
/// - `$square_count` and `$dimensions` are those of the board.
#[doc(hidden)]
#[macro_export]
macro_rules! __declared_squares {
    ($game_id:literal, $square_count:literal, $dimensions:literal) => {
        /// A square of the board.
        ///
        /// `square!`, `FromStr` and `Display` use its name. Squares are ordered as a position's
        /// text lists them.
        #[derive(
            ::core::clone::Clone,
            ::core::marker::Copy,
            ::core::hash::Hash,
            ::core::cmp::PartialEq,
            ::core::cmp::Eq,
            ::core::cmp::PartialOrd,
            ::core::cmp::Ord,
        )]
        pub struct Square(::core::primitive::u16);

        #[allow(dead_code, reason = "a private game need not use all that it is given")]
        const _: () = {
            use $crate::__private::declared::prelude::*;

            impl Square {
                /// Every square, in the order written: from the top left.
                pub const ALL: [Self; $square_count] = {
                    let mut all = [Self(0); $square_count];
                    let mut index = 0;
                    while index < $square_count {
                        all[index] = Self(index as u16);
                        index += 1;
                    }
                    all
                };

                /// Its place in [`ALL`](Self::ALL).
                #[must_use]
                #[inline]
                pub const fn index(self) -> usize {
                    self.0 as usize
                }

                /// Its file, from 0 at the first player's left.
                #[must_use]
                #[inline]
                pub const fn file(self) -> u8 {
                    self.coordinate().file()
                }

                /// Its rank, from 0 nearest to the first player.
                #[must_use]
                #[inline]
                pub const fn rank(self) -> u8 {
                    if let Some(rank) = self.coordinate().rank() { rank } else { 0 }
                }

                /// Its file, rank and layer.
                #[must_use]
                #[inline]
                pub const fn coordinate(self) -> $crate::Coordinate {
                    __table::GAME.coordinate(self.index())
                }

                /// The square at `coordinate`, if the board has one.
                #[must_use]
                #[inline]
                pub const fn from_coordinate(coordinate: $crate::Coordinate) -> Option<Self> {
                    match __table::GAME.index(coordinate) {
                        Some(index) => Some(Self(index as u16)),
                        None => None,
                    }
                }

                /// The square so many files, ranks and layers away, unless that is off the board.
                /// Positive steps go to the first player's right, and away from that player.
                #[must_use]
                #[inline]
                pub const fn offset(self, steps: [i8; $dimensions]) -> Option<Self> {
                    match self.coordinate().offset(&steps) {
                        Some(coordinate) => Self::from_coordinate(coordinate),
                        None => None,
                    }
                }

                /// Reads a square's name, which is what `Display` writes.
                ///
                /// # Errors
                ///
                /// If `text` names no square of the board.
                pub const fn parse(text: &str) -> Result<Self, $crate::ParseError> {
                    match read::square(&__table::GAME, text) {
                        Ok(index) => Ok(Self(index as u16)),
                        Err(error) => Err(error),
                    }
                }
            }

            #[doc(hidden)]
            impl<const INDEX: u16> Literal<Square>
                for $crate::__private::declared::SquareOf<$game_id, INDEX>
            {
                const VALUE: Square = Square(INDEX);
            }

            impl fmt::Display for Square {
                fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
                    fmt::Display::fmt(&__table::GAME.square_name(self.coordinate()), f)
                }
            }

            impl fmt::Debug for Square {
                fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
                    $crate::__private::debug(f, "Square", self)
                }
            }

            impl FromStr for Square {
                type Err = $crate::ParseError;

                fn from_str(text: &str) -> Result<Self, $crate::ParseError> {
                    Self::parse(text)
                }
            }
        };
    };
}
