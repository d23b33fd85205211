//! [`Fen`], a chess position, and the methods that only chess has.

use core::fmt;

use sashite_syntax::check;
use sashite_syntax::game::{CommonFields, GameOptions, RuleSet};
use sashite_syntax::rules::{CHESS, castling_rook, polyglot_key};

use super::shared::built_in_position;
use crate::{Coordinate, Piece, Position, PositionError, Select, Side, Wing};

/// The number of files of a chess board, and also of its ranks.
const BOARD_SIZE: u8 = 8;

/// A chess or Chess960 position (FEN), to read as bitboards or as plain pieces.
///
/// ```
/// use sashite::{Fen, Select, Side, Wing, cell, epin, fen};
///
/// const FEN: Fen = fen!("4k3/8/8/3pP3/8/8/P7/4K2R w K d6 0 9");
/// const WHITE_PAWNS: u64 = FEN.bitboard(Select::exactly(epin!("P")));
/// const KINGS: u64 = FEN.bitboard(Select::exactly(epin!("K")).either_side());
///
/// assert_eq!(WHITE_PAWNS, 1 << 8 | 1 << 36);
/// assert_eq!(KINGS, 1 << 4 | 1 << 60);
/// assert_eq!(Fen::bit_of(cell!("e5")), Some(36));
/// assert_eq!(FEN.piece_at(cell!("h1")), Some(epin!("R")));
/// assert_eq!(FEN.pieces().next(), Some((cell!("e8"), epin!("k"))));
/// assert_eq!(FEN.castling_rook(Side::First, Wing::King), Some(cell!("h1")));
///
/// let next = FEN.play("exd6 Kd7")?;
/// assert_eq!(next.to_string(), "8/3k4/3P4/8/8/8/P7/4K2R w K - 1 10");
/// # Ok::<(), sashite::ParseError>(())
/// ```
///
/// | To | Use |
/// |---|---|
/// | Make one | [`fen!`](crate::fen), `FromStr`, `parse_command`, or `from_parts` and `from_bitboards` for an engine's board |
/// | Read the board | [`bitboard`](Self::bitboard), [`pieces`](Self::pieces), [`piece_at`](Self::piece_at) |
/// | Apply the rules | [`legal`](Self::legal), [`legal_chess960`](Self::legal_chess960), `play` |
/// | Show it | `{}` for FEN, [`diagram`](Self::diagram) or `{:#?}` for a board, [`diff`](Self::diff) for what differs |
///
/// Parsing and building check only the form. A second king, a pawn on rank 8 or the wrong side in
/// check gets through. [`legal`](Self::legal) applies the rules, as the macros do.
/// [The guide](crate::guide::chess_and_shogi#fen) describes the text.
///
/// # As a `Position`
///
/// [`position`](Self::position) is the key of a book. It has no counters, and holds the rest as
/// marks on the pieces, so its pawn on a2 is not `epin!("P")`.
///
/// ```
/// use sashite::{Fen, fen};
///
/// const FEN: Fen = fen!("4k3/8/8/3pP3/8/8/P7/4K2R w K d6 0 9");
///
/// assert_eq!(FEN.position().to_string(), "4k3/8/8/3-pP3/8/8/+P7/4+K2+R / C/c");
/// assert_eq!(Fen::try_from(FEN.position())?.with_fullmove_number(9), FEN);
/// # Ok::<(), sashite::ConvertError>(())
/// ```
///
/// [The guide](crate::guide::chess_and_shogi#as-a-position) lists the marks, and what
/// `TryFrom<&Position>` ignores and refuses. That takes the rights only from marks, so a start
/// position that has none gives no castling. The mark of en passant follows X-FEN, and does not look
/// for pins.
#[derive(Clone, PartialEq, Eq, Hash)]
pub struct Fen {
    // The fields are public so that macros can write a struct literal. `Position` explains why.
    #[doc(hidden)]
    pub __position: Position,
    // These are bytes, since decoding them in each literal would double its build time.
    #[doc(hidden)]
    pub __common: [u8; CommonFields::LEN],
}

built_in_position!(Fen, game: CHESS, read: sashite_syntax::read::chess, convert: sashite_syntax::rules::convert_to_chess, keyword: "fen");

impl Fen {
    /// A position from an engine's own board: plain pieces in any order, the side to move, the
    /// squares of the rooks that may castle, and the en passant square. The marks are derived.
    ///
    /// ```
    /// use sashite::{Fen, Side, cell, epin, fen};
    ///
    /// let pieces = [(cell!("e1"), epin!("K")), (cell!("h1"), epin!("R")), (cell!("e8"), epin!("k"))];
    /// let built = Fen::from_parts(pieces, Side::First, [cell!("h1")], None)?;
    /// assert_eq!(built, fen!("4k3/8/8/8/8/8/8/4K2R w K - 0 1"));
    /// # Ok::<(), sashite::PositionError>(())
    /// ```
    ///
    /// # Errors
    ///
    /// If a square is off the board or given twice, a piece is not a plain one of chess, or a right
    /// or the en passant square does not fit the board.
    #[cfg(feature = "alloc")]
    pub fn from_parts(
        pieces: impl IntoIterator<Item = (Coordinate, Piece)>,
        turn: Side,
        castling_rooks: impl IntoIterator<Item = Coordinate>,
        en_passant: Option<Coordinate>,
    ) -> Result<Self, PositionError> {
        Self::build(|buffer| {
            let pieces = pieces.into_iter();
            check::chess_from_parts(buffer, pieces, turn, castling_rooks.into_iter(), en_passant)
        })
    }

    /// Like [`from_parts`](Self::from_parts), for an engine that has bitboards, and faster: each
    /// plain piece comes with the bits of its squares, and the rooks that may castle are bits too.
    ///
    /// ```
    /// use sashite::{Fen, Side, epin, fen};
    ///
    /// let pieces = [(epin!("K"), 1 << 4), (epin!("R"), 0x81), (epin!("k"), 1 << 60)];
    /// let built = Fen::from_bitboards(pieces, Side::First, 1 << 7, None)?;
    /// assert_eq!(built, fen!("4k3/8/8/8/8/8/8/R3K2R w K - 0 1"));
    /// # Ok::<(), sashite::PositionError>(())
    /// ```
    ///
    /// # Errors
    ///
    /// Those of `from_parts`.
    #[cfg(feature = "alloc")]
    pub fn from_bitboards(
        pieces: impl IntoIterator<Item = (Piece, u64)>,
        turn: Side,
        castling_rooks: u64,
        en_passant: Option<Coordinate>,
    ) -> Result<Self, PositionError> {
        Self::build(|buffer| {
            let pieces = pieces.into_iter();
            check::chess_from_bitboards(buffer, pieces, turn, castling_rooks, en_passant)
        })
    }

    /// Like [`legal`](Self::legal), with the option `chess960`: a king may castle from any file.
    ///
    /// # Errors
    ///
    /// If no game of Chess960 can reach this position, by the same tests.
    pub fn legal_chess960(&self) -> Result<(), PositionError> {
        check::legal(self.view(), GameOptions { chess960: true, ..GameOptions::DEFAULT })
    }

    /// Like [`legal`](Self::legal), with the tests of the option `reachable`: the checks, the en
    /// passant square and the halfmove clock must fit one last move.
    ///
    /// ```
    /// let two_knights = sashite::fen!("4k3/8/8/8/8/3n1n2/8/4K3 w");
    /// assert!(two_knights.legal().is_ok());
    /// assert!(two_knights.reachable().is_err());
    /// ```
    ///
    /// # Errors
    ///
    /// If one of those tests shows that no game of chess can reach this position.
    pub fn reachable(&self) -> Result<(), PositionError> {
        check::legal(self.view(), GameOptions { rules: RuleSet::Reachable, ..GameOptions::DEFAULT })
    }

    /// The selected pieces as bits, from 0 for `a1` to 63 for `h8`. Every piece counts as plain.
    ///
    /// ```
    /// use sashite::{Select, epin, fen};
    ///
    /// const PAWNS: u64 = fen!("startpos").bitboard(Select::exactly(epin!("P")));
    /// assert_eq!(PAWNS, 0xff00);
    /// ```
    #[must_use]
    pub const fn bitboard(&self, select: Select) -> u64 {
        let with_marks = false;
        let bits = self.__position.placement().view().bitboard(select, with_marks, u64::BITS);
        bits.expect("a chess board has 64 squares") as u64
    }

    /// The number of a square's bit in a bitboard, if it is one of `a1` to `h8`.
    #[must_use]
    #[inline]
    pub const fn bit_of(square: Coordinate) -> Option<u32> {
        match *square.indices() {
            [file @ 0..BOARD_SIZE, rank @ 0..BOARD_SIZE] => {
                Some(rank as u32 * BOARD_SIZE as u32 + file as u32)
            }
            _ => None,
        }
    }

    /// The square of a bit in a bitboard, if it is below 64.
    #[must_use]
    #[inline]
    pub const fn square_of(bit: u32) -> Option<Coordinate> {
        if bit >= u64::BITS {
            return None;
        }
        let file = bit as u8 % BOARD_SIZE;
        let rank = bit as u8 / BOARD_SIZE;
        Coordinate::new(&[file, rank])
    }

    /// Every piece, plain, with its square, from `a8` to `h1`.
    pub fn pieces(&self) -> impl DoubleEndedIterator<Item = (Coordinate, Piece)> + Clone {
        self.__position
            .placement()
            .pieces()
            .map(|(index, piece)| (CHESS.coordinate(index), piece.unmarked()))
    }

    /// The piece on a square, without the marks that it has in the position.
    ///
    /// # Panics
    ///
    /// If `square` is not one of `a1` to `h8`.
    #[must_use]
    #[track_caller]
    pub const fn piece_at(&self, square: Coordinate) -> Option<Piece> {
        match self.__position.placement().at(square) {
            Some(piece) => Some(piece.unmarked()),
            None => None,
        }
    }

    /// The square of the rook that `side` may castle with on `wing`, if it has that right.
    #[must_use]
    pub const fn castling_rook(&self, side: Side, wing: Wing) -> Option<Coordinate> {
        castling_rook(self.__position.placement().view(), side, wing)
    }

    /// The en passant square as it was given, whether or not a pawn can take there.
    #[must_use]
    pub const fn en_passant(&self) -> Option<Coordinate> {
        self.common().en_passant
    }

    /// The number of half-moves since the last capture or pawn move.
    #[must_use]
    pub const fn halfmove_clock(&self) -> u32 {
        self.common().halfmove_clock
    }

    /// The same as [`move_number`](Self::move_number), under the name that FEN gives it.
    #[must_use]
    pub const fn fullmove_number(&self) -> u32 {
        self.move_number()
    }

    /// This position with another halfmove clock.
    #[must_use]
    pub const fn with_halfmove_clock(mut self, clock: u32) -> Self {
        self.__common = CommonFields { halfmove_clock: clock, ..self.common() }.to_bytes();
        self
    }

    /// The same as [`with_move_number`](Self::with_move_number), under the name that FEN gives it.
    #[must_use]
    pub const fn with_fullmove_number(self, number: u32) -> Self {
        self.with_move_number(number)
    }

    /// The key under which a Polyglot book files this position.
    ///
    /// The en passant square counts if a pawn stands ready to take there, even a pinned one.
    ///
    /// ```
    /// const START: u64 = sashite::fen!("startpos").polyglot_key();
    /// assert_eq!(START, 0x463b_9618_1691_fc9c);
    /// ```
    #[must_use]
    #[inline]
    pub const fn polyglot_key(&self) -> u64 {
        polyglot_key(self.__position.view())
    }

    /// The text with file letters for castling (Shredder-FEN), which some Chess960 libraries need.
    ///
    /// ```
    /// let start = sashite::fen!("startpos");
    /// assert!(start.shredder().to_string().ends_with(" w HAha - 0 1"));
    /// ```
    #[must_use]
    pub fn shredder(&self) -> impl fmt::Display {
        Shredder(self)
    }
}

/// Displays a position as Shredder-FEN. With `{:#}` it draws the same grid as `Fen` does.
struct Shredder<'a>(&'a Fen);

impl fmt::Display for Shredder<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        if f.alternate() {
            fmt::Display::fmt(self.0, f)
        } else {
            sashite_syntax::write::write_shredder(f, &self.0.view())
        }
    }
}
