//! [`Position`], a whole position of any game, as FEEN describes it.

use core::fmt;

#[cfg(feature = "alloc")]
use sashite_syntax::board::{OwnedPosition, keep_hand};
use sashite_syntax::board::{PositionView, Styles};
use sashite_syntax::feen::write_feen;
use sashite_syntax::read;
use sashite_syntax::report::{Shown, grid};
#[cfg(feature = "alloc")]
use sashite_syntax::{feen::RawFeenOptions, text::TextKind};

use super::board_traits;
#[cfg(feature = "alloc")]
use super::bytes::LayoutBytes;
use super::hand::Hands;
use crate::{Actor, Hand, PartsError, Placement, Side, Style, StyleName};
#[cfg(feature = "alloc")]
use crate::{ParseError, Piece};

/// A position (FEEN): a [`Placement`], two [`Hand`]s, two [`Style`]s and the side to move.
///
/// [`feen!`](crate::feen) and `FromStr` give this same type, and two positions are equal if they
/// are written alike. `{:#}` draws one:
///
/// ```
/// use sashite::{Position, feen};
///
/// const MATE: Position = feen!("1k1/1+P1/K2 G/2p s/S");
/// assert_eq!(
///     format!("{MATE:#}"),
///     " .  k  .
///  . +P  .
///  K  .  .
/// first (S) holds: G
/// second (s) holds: 2p
/// turn: second"
/// );
/// assert_eq!("1k1/1+P1/K2 G/pp s/S".parse(), Ok(MATE));
/// ```
///
/// # In `const` code
///
/// A position may own memory, so it has a destructor, which `const` code cannot run (error E0493).
/// A macro's position owns none, but one that a `const fn` returns must be kept in a `static` or
/// behind `&`, as [the guide](crate::guide::constants#error-e0493) explains.
///
/// ```
/// use sashite::{Position, feen};
///
/// const fn kings() -> Position {
///     feen!("k1K / C/c")
/// }
///
/// const KINGS: &Position = &kings();
/// const PIECES: usize = KINGS.piece_count();
/// assert_eq!(PIECES, 2);
/// ```
#[derive(Clone, PartialEq, Eq, Hash)]
pub struct Position {
    // The fields are public, though hidden, so that a macro can expand to a struct literal. Only
    // in a literal can the compiler see that nothing needs dropping, which `const` code requires.
    #[doc(hidden)]
    pub __placement: Placement,
    #[doc(hidden)]
    pub __hands: Hands,
    // Both styles and the side to move, packed by `Styles::code` so that a macro writes one number.
    #[doc(hidden)]
    pub __styles: u16,
}

impl Position {
    /// A position with empty hands and the first player to move.
    ///
    /// # Errors
    ///
    /// If `first` is not in upper case, or `second` not in lower case.
    pub fn new(placement: Placement, first: Style, second: Style) -> Result<Self, PartsError> {
        Ok(Self {
            __placement: placement,
            __hands: Hands::NoHands,
            __styles: Styles::new(first, second)?.code(),
        })
    }

    /// Whether `text` is a position. It allocates nothing.
    #[must_use]
    pub fn is_valid(text: &str) -> bool {
        read::feen::<()>(text).is_ok()
    }

    /// Reads by the stricter rules of FEEN v1.0.0; see [`Checks::strict`](crate::Checks::strict).
    ///
    /// # Errors
    ///
    /// If `text` is not FEEN, or has an empty rank, an incoherent separator, a hand that is not in
    /// written form, or more pieces than squares.
    #[cfg(feature = "alloc")]
    pub fn parse_strict(text: &str) -> Result<Self, ParseError> {
        let options = RawFeenOptions::NONE.strict().validate()?;
        let parsed = read::checked_feen(text, TextKind::Bare, options)?;
        Ok(Self::from_owned(parsed.position))
    }

    #[inline]
    pub(crate) const fn view(&self) -> PositionView<'_> {
        let [first, second] = self.__hands.both();
        PositionView {
            board: self.__placement.view(),
            hands: [first.view(), second.view()],
            styles: self.styles(),
        }
    }

    #[inline]
    pub(crate) const fn styles(&self) -> Styles {
        Styles::from_code(self.__styles)
    }

    /// What `diagram`, `diff` and `Debug` draw.
    const fn shown(&self) -> Shown<'_> {
        Shown::Position(self.view())
    }

    /// The board.
    #[must_use]
    #[inline]
    pub const fn placement(&self) -> &Placement {
        &self.__placement
    }

    /// What `side` holds.
    #[must_use]
    #[inline]
    pub const fn hand(&self, side: Side) -> &Hand {
        &self.__hands.both()[side as usize]
    }

    /// The style that `side` plays.
    #[must_use]
    pub const fn style(&self, side: Side) -> Style {
        self.styles().of(side)
    }

    /// The side to move.
    #[must_use]
    #[inline]
    pub const fn turn(&self) -> Side {
        self.styles().turn()
    }

    /// The number of pieces on the board and in both hands.
    #[must_use]
    pub const fn piece_count(&self) -> usize {
        self.__placement.piece_count()
            + self.hand(Side::First).piece_count()
            + self.hand(Side::Second).piece_count()
    }

    /// This position with the other side to move.
    #[must_use]
    pub fn toggle(&self) -> Self {
        Self { __styles: self.styles().toggle().code(), ..self.clone() }
    }

    /// This position with another hand for `side`.
    #[must_use]
    pub fn with_hand(mut self, side: Side, hand: Hand) -> Self {
        self.__hands = self.__hands.with(side, hand);
        self
    }

    /// The piece at `index`, joined with its player's style name or, if it is derived, with the
    /// opponent's. The name takes the piece's case. `None` if the square is empty or past the end.
    ///
    /// ```
    /// use sashite::{feen, gan, snn};
    ///
    /// let position = feen!("+P1p' / S/c");
    /// let actor_at = |index| position.actor_at(index, snn!("SHOGI"), snn!("chess"));
    /// assert_eq!(actor_at(0), Some(gan!("SHOGI:+P")));
    /// assert_eq!(actor_at(1), None);
    /// assert_eq!(actor_at(2), Some(gan!("shogi:p")));
    /// ```
    #[must_use]
    pub const fn actor_at(
        &self,
        index: usize,
        first: StyleName,
        second: StyleName,
    ) -> Option<Actor> {
        let Some(Some(piece)) = self.__placement.get(index) else { return None };
        let style_owner = if piece.is_derived() { piece.side().flip() } else { piece.side() };
        let style_names = [first, second];
        let style = style_names[style_owner as usize].with_side(piece.side());
        match Actor::from_parts(style, piece.with_derived(false)) {
            Ok(actor) => Some(actor),
            Err(_) => None,
        }
    }
}

#[cfg(feature = "alloc")]
impl Position {
    /// This position with `^` on every piece that has `letter`, in either case.
    ///
    /// Sashité's own libraries find a king by that mark, which [`Fen::position`] and
    /// [`Sfen::position`] do not have. Their chess also has other styles than `C/c`, as
    /// [the guide](crate::guide::chess_and_shogi#as-a-position) shows.
    ///
    /// ```
    /// let position = sashite::fen!("4k3/8/8/8/8/8/4r3/R3K3 w").position().with_terminal('K');
    /// assert_eq!(position.to_string(), "4k^3/8/8/8/8/8/4r3/R3K^3 / C/c");
    /// ```
    ///
    /// [`Fen::position`]: crate::Fen::position
    /// [`Sfen::position`]: crate::Sfen::position
    #[must_use]
    pub fn with_terminal(&self, letter: char) -> Self {
        let PositionView { board, hands, styles } = self.view();
        let mark = |piece: Piece| {
            let terminal = piece.is_terminal() || piece.letter().eq_ignore_ascii_case(&letter);
            piece.with_terminal(terminal)
        };
        let hands = hands.map(|hand| {
            let marked = hand.iter().map(|(piece, count)| (mark(piece), count));
            keep_hand(hand.kind_count(), marked)
        });
        let board = board.keep_with(&|index| board.piece(index).map(mark));
        Self::from_owned(OwnedPosition { board, hands, styles })
    }

    /// Wraps the bytes that a reader produced, without copying them.
    #[inline]
    pub(crate) fn from_owned(owned: OwnedPosition<LayoutBytes>) -> Self {
        let OwnedPosition { board, hands: [first, second], styles } = owned;
        Self {
            __placement: Placement { __bytes: board },
            __hands: Hands::Held { both: [Hand { __bytes: first }, Hand { __bytes: second }] },
            __styles: styles.code(),
        }
    }
}

#[cfg(feature = "alloc")]
impl core::str::FromStr for Position {
    type Err = ParseError;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        read::feen(text).map(Self::from_owned)
    }
}

impl fmt::Display for Position {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        if f.alternate() { grid::position(f, self.view()) } else { write_feen(f, self.view()) }
    }
}

board_traits!(Position);
