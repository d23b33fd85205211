//! The methods of a game that is declared with `bitboards`.

/// Adds the methods for bitboards to a game's `Square` and `Position`.
///
/// - `$bits` and `$indices` are the tables of a `BitOrder`.
/// - `$kind_count` is the number of variants of the enum of kinds.
/// - If the game has a wall, `$wall_id` is its `PieceId`, and `$walls` names a parameter for it.
#[doc(hidden)]
#[macro_export]
macro_rules! __declared_bitboards {
    ($bits:literal, $indices:literal, $kind_count:literal $(, $walls:ident = $wall_id:literal)?) => {
        #[allow(dead_code, reason = "a private game need not use all that it is given")]
        const _: () = {
            use $crate::__private::declared::prelude::*;

            const ORDER: &BitOrder = &BitOrder { bits: $bits, indices: $indices };

            impl Square {
                /// The number of its bit in a bitboard. Bit 0 is the bottom left square, and the
                /// bits run along each rank in turn.
                #[must_use]
                #[inline]
                pub const fn bit(self) -> u32 {
                    ORDER.bits[self.index()] as u32
                }

                /// The square that has this [`bit`](Self::bit), if the board has one.
                #[must_use]
                #[inline]
                pub const fn from_bit(bit: u32) -> Option<Self> {
                    let bit = bit as usize;
                    if bit >= ORDER.indices.len() {
                        return None;
                    }
                    Some(Self(ORDER.indices[bit] as u16))
                }
            }

            impl Position {
                /// The squares that hold `piece`, each as its [`Square::bit`].
                #[must_use]
                pub const fn bitboard(&self, piece: Piece) -> u128 {
                    ORDER.bitboard(self.0.get(), piece.__id())
                }

                /// The squares that hold any piece of `side`.
                #[must_use]
                pub const fn side_bitboard(&self, side: $crate::Side) -> u128 {
                    ORDER.side_bitboard(self.0.get(), side, $kind_count)
                }

                $(
                    /// The squares that are walls.
                    #[must_use]
                    pub const fn wall_bitboard(&self) -> u128 {
                        ORDER.bitboard(self.0.get(), PieceId($wall_id))
                    }
                )?

                /// The position with each piece on the squares of its bitboard, and `turn` to move.
                /// Its hands are empty, and its other fields are those of [`EMPTY`](Self::EMPTY).
                ///
                /// # Errors
                ///
                /// If a bit is off the board or is set twice, or the position breaks the
                /// declaration.
                pub fn from_bitboards(
                    pieces: impl IntoIterator<Item = (Piece, u128)>,
                    turn: $crate::Side,
                    $($walls: u128,)?
                ) -> Result<Self, $crate::PositionError> {
                    let sets = pieces.into_iter().map(|(piece, set)| (piece.__id(), set));
                    $(let sets = sets.chain([(PieceId($wall_id), $walls)]);)?
                    let mut position = Self::EMPTY.with_turn(turn);
                    check::declared_from_bitboards(&__table::GAME, ORDER, sets, &mut position.0)?;
                    Ok(position)
                }
            }
        };
    };
}
