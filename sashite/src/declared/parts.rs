//! The methods of a declared game's `Position` that only some games and notations have.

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
