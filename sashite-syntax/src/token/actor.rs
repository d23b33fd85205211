//! GAN: a piece together with the name of its style.

use core::cmp::Ordering;
use core::fmt;

use super::error::BadToken;
use super::parts::PartsError;
use super::piece::{Piece, State};
use super::side::Side;
use super::style_name::{Name, StyleName};
use crate::text::limits::NAME_LETTERS;
use crate::text::{Cursor, Expected, Field, StackText, TextError, debug_as_text, tri};

/// The length of the longest actor: a name, a colon, and a piece with two marks.
const LONGEST_TEXT: usize = NAME_LETTERS + ":+K^".len();

/// A piece together with its style (GAN), such as `SHOGI:+P`. Both have the case of one side.
///
/// ```
/// use sashite::{Actor, Side, State, gan};
///
/// let king = Actor::new("Chess", 'K', Side::First, State::Normal)?;
/// assert_eq!(king, gan!("CHESS:K"));
/// assert_eq!(king.flip().enhance().to_string(), "chess:+k");
/// assert_eq!(king.name(), "Chess");
/// # Ok::<(), sashite::PartsError>(())
/// ```
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct Actor {
    // The derived `==` compares fields in order, so the cheaper one comes first.
    pub(crate) piece: Piece,
    pub(crate) style: StyleName,
}

impl Actor {
    /// An actor from its four attributes.
    ///
    /// # Errors
    ///
    /// If `name` is not 1 to 64 letters capitalised like `Chess`, or `letter` is not one of `A`
    /// to `Z`.
    pub const fn new(
        name: &str,
        letter: char,
        side: Side,
        state: State,
    ) -> Result<Self, PartsError> {
        let style = tri!(Name::style(name, side));
        let piece = tri!(Piece::new(letter, side, state));
        Ok(Self { piece, style })
    }

    /// Joins a style and a piece.
    ///
    /// # Errors
    ///
    /// If they belong to different sides, or the piece is derived, which the style already says.
    pub const fn from_parts(style: StyleName, piece: Piece) -> Result<Self, PartsError> {
        if piece.is_derived() {
            Err(PartsError::Derived { piece })
        } else if style.side() as u8 != piece.side() as u8 {
            Err(PartsError::PieceSide { piece, expected: style.side() })
        } else {
            Ok(Self { piece, style })
        }
    }

    /// The style's name, capitalised like `Chess` for either side.
    #[must_use]
    pub const fn name(&self) -> Name {
        Name::of(self.style)
    }

    /// The part before the colon.
    #[must_use]
    pub const fn style_name(&self) -> StyleName {
        self.style
    }

    /// The part after the colon.
    #[must_use]
    pub const fn piece(&self) -> Piece {
        self.piece
    }

    /// The piece's letter, in upper case for either side.
    #[must_use]
    pub const fn letter(&self) -> char {
        self.piece.letter()
    }

    /// Whose actor this is.
    #[must_use]
    pub const fn side(&self) -> Side {
        self.piece.side()
    }

    /// Whether the piece has `+`, `-` or neither.
    #[must_use]
    pub const fn state(&self) -> State {
        self.piece.state()
    }

    /// Whether the piece has `^`.
    #[must_use]
    pub const fn is_terminal(&self) -> bool {
        self.piece.is_terminal()
    }

    /// This actor in another style.
    ///
    /// # Errors
    ///
    /// If `name` is not 1 to 64 letters capitalised like `Chess`.
    pub const fn with_name(self, name: &str) -> Result<Self, PartsError> {
        Ok(Self { style: tri!(Name::style(name, self.side())), ..self })
    }

    /// This actor with another letter.
    ///
    /// # Errors
    ///
    /// If `letter` is not one of `A` to `Z`.
    pub const fn with_letter(self, letter: char) -> Result<Self, PartsError> {
        Ok(Self { piece: tri!(self.piece.with_letter(letter)), ..self })
    }

    /// This actor for `side`.
    #[must_use]
    pub const fn with_side(self, side: Side) -> Self {
        Self { piece: self.piece.with_side(side), style: self.style.with_side(side) }
    }

    /// This actor in another state.
    #[must_use]
    pub const fn with_state(self, state: State) -> Self {
        Self { piece: self.piece.with_state(state), ..self }
    }

    /// This actor with or without `^`.
    #[must_use]
    pub const fn with_terminal(self, terminal: bool) -> Self {
        Self { piece: self.piece.with_terminal(terminal), ..self }
    }

    /// This actor with `+`.
    #[must_use]
    pub const fn enhance(self) -> Self {
        self.with_state(State::Enhanced)
    }

    /// This actor with `-`.
    #[must_use]
    pub const fn diminish(self) -> Self {
        self.with_state(State::Diminished)
    }

    /// This actor without `+` or `-`.
    #[must_use]
    pub const fn normalize(self) -> Self {
        self.with_state(State::Normal)
    }

    /// This actor for the opponent.
    #[must_use]
    pub const fn flip(self) -> Self {
        self.with_side(self.side().flip())
    }

    pub(crate) const fn scan_whole(cursor: &mut Cursor<'_>) -> Result<Self, TextError<BadToken>> {
        if cursor.text.is_empty() {
            return Err(cursor.unexpected(Expected::Actor));
        }
        cursor.field = Field::Style;
        let style = tri!(StyleName::scan(cursor));
        if !cursor.eat(b':') {
            return Err(missing_colon(*cursor));
        }
        cursor.field = Field::Piece;
        let start = cursor.at;
        let piece = tri!(Piece::scan_whole(cursor));
        match Self::from_parts(style, piece) {
            Ok(actor) => Ok(actor),
            Err(PartsError::Derived { .. }) => {
                Err(cursor.error_since(cursor.at - 1, BadToken::DerivedActor))
            }
            Err(_) => {
                cursor.field = Field::Whole;
                Err(cursor.error_since(start, BadToken::CaseMismatch(style.side())))
            }
        }
    }
}

/// Orders actors by their text.
impl Ord for Actor {
    fn cmp(&self, other: &Self) -> Ordering {
        let by_piece = || self.piece.spelling().cmp(&other.piece.spelling());
        self.style.cmp(&other.style).then_with(by_piece)
    }
}

impl PartialOrd for Actor {
    fn partial_cmp(&self, other: &Self) -> Option<Ordering> {
        Some(self.cmp(other))
    }
}

impl fmt::Display for Actor {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        // The text is joined first, so that a width such as `{:>12}` pads it as a whole.
        let text =
            StackText::<LONGEST_TEXT>::format(format_args!("{}:{}", self.style, self.piece))?;
        f.pad(text.as_str())
    }
}

debug_as_text!(Actor);

/// The error for a style name that no colon follows. If a colon comes later, the next character is
/// a stray one in the name. Otherwise the colon itself is missing.
const fn missing_colon(mut cursor: Cursor<'_>) -> TextError<BadToken> {
    let mut ahead = cursor;
    while let Some(byte) = ahead.peek() {
        if byte == b':' {
            return cursor.unexpected(Expected::NameLetter);
        }
        ahead.at += 1;
    }
    cursor.field = Field::Whole;
    cursor.unexpected(Expected::Colon)
}
