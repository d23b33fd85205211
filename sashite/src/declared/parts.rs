//! What only some declared games have: groups of methods of `Position`, bitboards, and moves.

/// Expands to one group of methods, inside the `impl Position` of `__declared_positions!`.
#[doc(hidden)]
#[macro_export]
macro_rules! __declared_part {
    (hands) => {
        /// How many of `piece` are in the hand of `holder`.
        #[must_use]
        #[inline]
        pub const fn in_hand(&self, holder: $crate::Side, piece: Piece) -> usize {
            self.0.get().held(&__table::GAME, holder, piece.__id())
        }

        /// This position with `count` of `piece` in the hand of `holder`.
        ///
        /// # Panics
        ///
        /// If `count` is over 1,048,576.
        #[must_use]
        #[inline]
        #[track_caller]
        pub const fn with_in_hand(
            mut self,
            holder: $crate::Side,
            piece: Piece,
            count: usize,
        ) -> Self {
            self.0.get_mut().set_held(&__table::GAME, holder, piece.__id(), count);
            self
        }

        /// Each piece that `holder` holds, with its count, in the order of the kinds.
        pub fn hand(
            &self,
            holder: $crate::Side,
        ) -> impl Iterator<Item = (Piece, usize)> + Clone + '_ {
            let held = self.0.get().hand(&__table::GAME, holder);
            held.map(|(piece_id, count)| (Piece::__from_id(piece_id), count))
        }
    };
    (styles) => {
        /// The style that `side` plays.
        #[must_use]
        pub const fn style(&self, side: $crate::Side) -> $crate::Style {
            self.0.get().styles().of(side)
        }

        /// This position with another style for the side whose case `style` has.
        #[must_use]
        pub const fn with_style(mut self, style: $crate::Style) -> Self {
            self.0.get_mut().set_style(style);
            self
        }
    };
    (move_number) => {
        /// The number of the move, from 1.
        #[must_use]
        pub const fn move_number(&self) -> u32 {
            self.0.get().common().move_number
        }

        /// This position with another move number. As in text, 0 is read as 1.
        #[must_use]
        pub const fn with_move_number(mut self, number: u32) -> Self {
            let mut common = self.0.get().common();
            common.set_move_number(number);
            self.0.get_mut().set_extras(common);
            self
        }
    };
    (counter $index:literal $name:ident $doc:literal $with_name:ident $with_doc:literal) => {
        #[doc = $doc]
        #[must_use]
        #[inline]
        pub const fn $name(&self) -> u32 {
            self.0.get().fields().counter($index)
        }

        #[doc = $with_doc]
        #[must_use]
        #[inline]
        pub const fn $with_name(mut self, value: u32) -> Self {
            self.0.get_mut().set_counter($index, value);
            self
        }
    };
    (wall $wall_id:literal) => {
        /// Whether a square is a wall, which is neither player's. [`get`](Self::get) gives `None`
        /// there.
        #[must_use]
        #[inline]
        pub const fn is_wall(&self, square: Square) -> bool {
            ::core::matches!(self.0.get().piece(square.index()), Some(PieceId($wall_id)))
        }

        /// Whether a square has no piece and no wall.
        #[must_use]
        #[inline]
        pub const fn is_open(&self, square: Square) -> bool {
            self.0.get().piece(square.index()).is_none()
        }

        /// This position with a wall in place of whatever is on a square. [`with`](Self::with)
        /// takes it away again.
        #[must_use]
        #[inline]
        pub const fn with_wall(mut self, square: Square) -> Self {
            self.0.get_mut().set_piece(square.index(), Some(PieceId($wall_id)));
            self
        }
    };
    (start $state:literal) => {
        /// Where a game begins, which a text may call `startpos`.
        pub const START: Self = Self(GameState(*$state));
    };
    (moves) => {
        /// Reads a command such as `position startpos moves a1a2`, and gives its position and its
        /// moves, unplayed. A position alone is read too, and has no moves.
        ///
        /// # Errors
        ///
        /// If the position is not valid, or a word after `moves` is not a move. The error's span
        /// is in `text`.
        pub fn split_command(
            text: &str,
        ) -> Result<(Self, impl Iterator<Item = Move> + Clone + '_), $crate::ParseError> {
            let (position, moves) = $crate::__private::declared::split_command(text)?;
            Ok((position, moves.map(Move::__from_declared)))
        }
    };
    (fen) => {
        /// The number of half-moves since the last capture, or whatever the game counts there.
        #[must_use]
        pub const fn halfmove_clock(&self) -> u32 {
            self.0.get().common().halfmove_clock
        }

        /// This position with another halfmove clock.
        #[must_use]
        pub const fn with_halfmove_clock(mut self, clock: u32) -> Self {
            let mut common = self.0.get().common();
            common.halfmove_clock = clock;
            self.0.get_mut().set_extras(common);
            self
        }

        /// The letters of the castling field as they were given, or `""`.
        #[must_use]
        pub const fn castling(&self) -> &str {
            self.0.get().castling()
        }

        /// This position with other castling letters, if each is one of `KQkq` or a file, once.
        #[must_use]
        pub const fn with_castling(mut self, letters: &str) -> Option<Self> {
            if self.0.get_mut().set_castling(&__table::GAME, letters) { Some(self) } else { None }
        }

        /// The en passant square as it was given, or the first if the field has several.
        #[must_use]
        pub const fn en_passant(&self) -> Option<Square> {
            match self.0.get().common().en_passant {
                Some(coordinate) => Square::from_coordinate(coordinate),
                None => None,
            }
        }

        /// This position with another en passant square, or with `-` in that field.
        #[must_use]
        pub const fn with_en_passant(mut self, square: Option<Square>) -> Self {
            let coordinate =
                if let Some(square) = square { Some(square.coordinate()) } else { None };
            self.0.get_mut().set_en_passant_field(coordinate, None);
            self
        }

        /// The number that makruk writes in place of an en passant square.
        #[must_use]
        pub const fn counting_limit(&self) -> Option<u32> {
            self.0.get().fields().counting_limit()
        }

        /// This position with a number in place of an en passant square.
        #[must_use]
        pub const fn with_counting_limit(mut self, limit: u32) -> Self {
            self.0.get_mut().set_en_passant_field(None, Some(limit));
            self
        }

        /// The checks that each side has left to give, from a field such as `3+3`.
        #[must_use]
        pub const fn checks_left(&self) -> Option<[u8; 2]> {
            self.0.get().fields().checks(CheckCounts::Left)
        }

        /// This position with other checks left.
        #[must_use]
        pub const fn with_checks_left(mut self, checks: Option<[u8; 2]>) -> Self {
            self.0.get_mut().set_checks(CheckCounts::Left, checks);
            self
        }

        /// The checks that each side has given, from a field such as `+0+0`.
        #[must_use]
        pub const fn checks_given(&self) -> Option<[u8; 2]> {
            self.0.get().fields().checks(CheckCounts::Given)
        }

        /// This position with other checks given.
        #[must_use]
        pub const fn with_checks_given(mut self, checks: Option<[u8; 2]>) -> Self {
            self.0.get_mut().set_checks(CheckCounts::Given, checks);
            self
        }
    };
}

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

/// Implements the traits of a game's `Move`. `game!` writes the enum itself, with its conversions
/// to and from `DeclaredMove`, because its fields differ from game to game.
///
/// `$game_id` is the game's number, by which its literals find this type.
#[doc(hidden)]
#[macro_export]
macro_rules! __declared_moves {
    ($game_id:literal) => {
        const _: () = {
            use $crate::__private::declared::prelude::*;

            #[doc(hidden)]
            impl<const CODE: u64> Literal<Move>
                for $crate::__private::declared::MoveOf<$game_id, CODE>
            {
                const VALUE: Move = Move::__from_declared(DeclaredMove::from_code(CODE));
            }

            /// Writes the move as the game's engines do.
            impl fmt::Display for Move {
                fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
                    fmt::Display::fmt(&declared::move_text(&__table::GAME, self.__declared()), f)
                }
            }

            /// Reads one move, and checks its squares and its kind. It allocates nothing.
            impl FromStr for Move {
                type Err = $crate::ParseError;

                fn from_str(text: &str) -> Result<Self, $crate::ParseError> {
                    read::stored_move(&__table::GAME, text).map(Self::__from_declared)
                }
            }

            $crate::__private::declared::with_serde! {
                /// Stores its text. It fails for a move with a kind that no text could name there.
                impl Serialize for Move {
                    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
                        stored::serialize_move(&__table::GAME, self.__declared(), serializer)
                    }
                }

                impl<'de> Deserialize<'de> for Move {
                    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
                        stored::deserialize_text(deserializer, "Move")
                    }
                }
            }
        };
    };
}
