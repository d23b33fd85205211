use sashite_syntax::game::{CHESS, castling_rook};

use crate::{Coordinate, Piece, Position, Side, Wing};

/// A chess or Chess960 position (FEN): a [`Position`], the en passant square and both counters.
///
/// ```
/// use sashite::{Fen, Side, Wing, cell, epin, fen};
///
/// const FEN: Fen = fen!("4k3/8/8/3pP3/8/8/P7/4K2R w K d6 0 9");
///
/// assert_eq!(FEN.position().to_string(), "4k3/8/8/3-pP3/8/8/+P7/4+K2+R / C/c");
/// assert_eq!(FEN.piece_at(cell!("h1")), Some(epin!("R")));
/// assert_eq!(FEN.castling_rook(Side::First, Wing::King), Some(cell!("h1")));
/// assert_eq!(Fen::try_from(FEN.position())?.with_fullmove_number(9), FEN);
/// # Ok::<(), sashite::ConvertError>(())
/// ```
///
/// | FEN | In the position |
/// |---|---|
/// | `w`, `b` | the styles `C/c`, `c/C` |
/// | a pawn on its side's second rank | `+P` |
/// | a castling right | `+R` on that rook, `+K` on its king |
/// | an en passant square, if an enemy pawn stands beside the pawn that passed it | `-P` on that pawn |
///
/// The last rule is X-FEN's and does not look for pins. Nothing checks that the position can be
/// reached. Castling is read as `KQkq` or file letters, and written as X-FEN. Missing fields after
/// the side to move stand for `- - 0 1`.
///
/// `TryFrom<&Position>` ignores the style letters, `^`, `+` on pawns and the state of kings, and
/// gives a right to a rook with `+` or `-` on its back rank. It passes over captured pieces, which
/// Sashité's chess keeps in the captor's hand in the opponent's case. It refuses whatever else FEN
/// lacks.
#[derive(Clone, PartialEq, Eq, Hash)]
pub struct Fen {
    #[doc(hidden)]
    pub __position: Position,
    #[doc(hidden)]
    pub __extras: Extras,
}

super::engine_notation!(Fen, CHESS, convert_to_chess, "fen");

impl Fen {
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
        self.__extras.en_passant
    }

    /// The number of half-moves since the last capture or pawn move.
    #[must_use]
    pub const fn halfmove_clock(&self) -> u32 {
        self.__extras.halfmove_clock
    }

    /// The number of the move, from 1.
    #[must_use]
    pub const fn fullmove_number(&self) -> u32 {
        self.__extras.move_number
    }

    /// This position with another halfmove clock.
    #[must_use]
    pub const fn with_halfmove_clock(mut self, clock: u32) -> Self {
        self.__extras.halfmove_clock = clock;
        self
    }

    /// This position with another move number. As in text, 0 is read as 1.
    #[must_use]
    pub const fn with_fullmove_number(mut self, number: u32) -> Self {
        self.__extras.set_move_number(number);
        self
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

struct Shredder<'a>(&'a Fen);

impl fmt::Display for Shredder<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.write(f, Castling::Shredder)
    }
}
