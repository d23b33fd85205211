//! [`Sfen`], a shogi position, and the methods that only shogi has.

use core::fmt;

#[cfg(feature = "alloc")]
use sashite_syntax::check;
use sashite_syntax::game::CommonFields;
use sashite_syntax::read;
use sashite_syntax::rules::SHOGI;

use super::shared::built_in_position;
use crate::{Coordinate, ParseError, Piece, Position};
#[cfg(feature = "alloc")]
use crate::{PositionError, Side};

/// A shogi position (SFEN), to read by shogi's own squares.
///
/// ```
/// use sashite::{Sfen, epin, sfen, usi};
///
/// const SFEN: Sfen = sfen!("4k4/9/4+P4/9/9/9/9/9/4K4 w pPGP 24");
/// const PAWNS: usize = SFEN.in_hand(epin!("P"));
///
/// assert_eq!(SFEN.piece_at(usi!("5c")), Some(epin!("+P")));
/// assert_eq!(PAWNS, 2);
/// assert_eq!(SFEN.to_string(), "4k4/9/4+P4/9/9/9/9/9/4K4 w G2Pp 24");
///
/// let next = SFEN.play("P*5b 5c5b")?;
/// assert_eq!(next.to_string(), "4k4/4+P4/9/9/9/9/9/9/4K4 w G3P 26");
/// # Ok::<(), sashite::ParseError>(())
/// ```
///
/// | To | Use |
/// |---|---|
/// | Make one | [`sfen!`](crate::sfen), `FromStr`, `parse_command`, or `from_parts` for an engine's board |
/// | Read it | [`piece_at`](Self::piece_at), [`pieces`](Self::pieces), [`in_hand`](Self::in_hand) |
/// | Name a square | [`usi!`](crate::usi), [`parse_square`](Self::parse_square), [`square_name`](Self::square_name) |
/// | Apply the rules | [`legal`](Self::legal), `play` |
/// | Show it | `{}` for SFEN, [`diagram`](Self::diagram) or `{:#?}` for a board, [`diff`](Self::diff) for what differs |
///
/// Parsing and building check only the form. A third rook, two pawns on a file or the wrong side in
/// check gets through. [`legal`](Self::legal) applies the rules, as the macros do.
/// [The guide](crate::guide::chess_and_shogi#sfen) describes the text.
///
/// # As a `Position`
///
/// [`position`](Self::position) is the key of a book. It holds all but the move number.
///
/// ```
/// let sfen = sashite::sfen!("4k4/9/4+P4/9/9/9/9/9/4K4 w G2Pp 24");
/// assert_eq!(sfen.position().to_string(), "4k4/9/4+P4/9/9/9/9/9/4K4 2PG/p s/S");
/// ```
///
/// `TryFrom<&Position>` ignores the style letters and `^`. It refuses any other mark that SFEN
/// lacks, and a piece in the other side's hand.
#[derive(Clone, PartialEq, Eq, Hash)]
pub struct Sfen {
    // The fields are public so that macros can write a struct literal. `Position` explains why.
    #[doc(hidden)]
    pub __position: Position,
    #[doc(hidden)]
    pub __common: [u8; CommonFields::LEN],
}

built_in_position!(Sfen, game: SHOGI, read: sashite_syntax::read::built_in, convert: sashite_syntax::rules::convert_to_shogi, keyword: "sfen");

impl Sfen {
    /// A position from an engine's own board: the pieces in any order, the side to move, and how
    /// many of each piece are in hand. A piece's case says whose hand it is in.
    ///
    /// ```
    /// use sashite::{Sfen, Side, epin, sfen, usi};
    ///
    /// let pieces = [(usi!("5a"), epin!("k")), (usi!("5c"), epin!("+P"))];
    /// let built = Sfen::from_parts(pieces, Side::First, [(epin!("G"), 1), (epin!("p"), 2)])?;
    /// assert_eq!(built, sfen!("4k4/9/4+P4/9/9/9/9/9/9 b G2p 1"));
    /// # Ok::<(), sashite::PositionError>(())
    /// ```
    ///
    /// # Errors
    ///
    /// If a square is off the board or given twice, or a piece is not one of shogi or cannot be held.
    #[cfg(feature = "alloc")]
    pub fn from_parts(
        pieces: impl IntoIterator<Item = (Coordinate, Piece)>,
        turn: Side,
        in_hand: impl IntoIterator<Item = (Piece, usize)>,
    ) -> Result<Self, PositionError> {
        Self::build(|buffer| {
            check::shogi_from_parts(buffer, pieces.into_iter(), turn, in_hand.into_iter())
        })
    }

    /// The piece on a square, with `+` if it is promoted. [`usi!`](crate::usi) names the squares.
    ///
    /// # Panics
    ///
    /// If `square` is not on the board.
    #[must_use]
    #[track_caller]
    pub const fn piece_at(&self, square: Coordinate) -> Option<Piece> {
        self.__position.placement().at(square)
    }

    /// Every piece on the board with its square, from `9a` to `1i`.
    pub fn pieces(&self) -> impl DoubleEndedIterator<Item = (Coordinate, Piece)> + Clone {
        self.__position.placement().pieces().map(|(index, piece)| (SHOGI.coordinate(index), piece))
    }

    /// How many of `piece` its side holds.
    #[must_use]
    pub const fn in_hand(&self, piece: Piece) -> usize {
        self.__position.hand(piece.side()).count(piece)
    }

    /// Reads a square's name in shogi, such as `7g`, as [`usi!`](crate::usi) does.
    ///
    /// # Errors
    ///
    /// If `text` is not one.
    pub const fn parse_square(text: &str) -> Result<Coordinate, ParseError> {
        match read::square(&SHOGI, text) {
            Ok(index) => Ok(SHOGI.coordinate(index)),
            Err(error) => Err(error),
        }
    }

    /// A square's name in shogi, such as `7g`, if it is on the board.
    #[must_use]
    pub fn square_name(square: Coordinate) -> Option<impl fmt::Display + use<>> {
        let is_on_board = SHOGI.index(square).is_some();
        if is_on_board { Some(SHOGI.square_name(square)) } else { None }
    }
}
