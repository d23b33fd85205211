//! Parses the tokens: style names, styles, pieces, actors, coordinates and sides.
//!
//! A token's `scan` reads it from the cursor and stops after it. Its `scan_whole` also requires the
//! text to end there. They use `tri!` because a `const fn` cannot use `?`.

use core::fmt;
use core::str::FromStr;

use super::Cursor;
use crate::error::{Expected, ParseError, Reason, TextError};
use crate::value::limits::NAME_LETTERS;
use crate::value::{
    Actor, Coordinate, Field, Grammar, PartsError, Piece, Side, State, Style, StyleName, debug, tri,
};

/// Implements `parse`, `is_valid`, `FromStr`, `Debug` and serde for a token that has `scan_whole`.
/// The doc comment goes on `parse`, and errors name `$grammar` as their notation.
macro_rules! token {
    ($(#[$doc:meta])+ $token:ident, $grammar:ident) => {
        impl $token {
            $(#[$doc])+
            pub const fn parse(text: &str) -> Result<Self, ParseError> {
                match Self::scan_whole(&mut Cursor::new(text)) {
                    Ok(token) => Ok(token),
                    Err(error) => Err(error.under(Grammar::$grammar)),
                }
            }

            /// Whether [`parse`](Self::parse) accepts `text`.
            #[must_use]
            pub const fn is_valid(text: &str) -> bool {
                Self::parse(text).is_ok()
            }
        }

        impl FromStr for $token {
            type Err = ParseError;

            fn from_str(text: &str) -> Result<Self, ParseError> {
                Self::parse(text)
            }
        }

        impl fmt::Debug for $token {
            fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
                debug(f, stringify!($token), self)
            }
        }

        #[cfg(feature = "serde")]
        crate::serde_as_text!($token);
    };
}

token! {
    /// Reads a name such as `SHOGI` or `shogi`.
    ///
    /// # Errors
    ///
    /// If `text` is empty, mixes cases, holds anything but letters, or has more than 64 of them.
    StyleName, Snn
}

impl StyleName {
    const fn scan_whole(cursor: &mut Cursor<'_>) -> Result<Self, TextError> {
        let name = tri!(Self::scan(cursor));
        tri!(cursor.end(Expected::NameLetter));
        Ok(name)
    }

    const fn scan(cursor: &mut Cursor<'_>) -> Result<Self, TextError> {
        let mut name = Self { letters: [0; NAME_LETTERS], len: 0 };
        while let Some(letter @ (b'A'..=b'Z' | b'a'..=b'z')) = cursor.peek() {
            if name.len as usize == NAME_LETTERS {
                return Err(cursor.error_here(Reason::NameTooLong));
            }
            name.letters[name.len as usize] = letter;
            // The first letter decides the side, and so the case of all the others.
            if name.side().case(letter) != letter {
                return Err(cursor.error_here(Reason::MixedCase(letter as char, name.side())));
            }
            name.len += 1;
            cursor.at += 1;
        }
        if name.len == 0 { Err(cursor.unexpected(Expected::Name)) } else { Ok(name) }
    }
}

token! {
    /// Reads one ASCII letter.
    ///
    /// # Errors
    ///
    /// If `text` is anything else.
    Style, Sin
}

impl Style {
    const fn scan_whole(cursor: &mut Cursor<'_>) -> Result<Self, TextError> {
        let style = tri!(Self::scan(cursor));
        tri!(cursor.end(Expected::EndOfStyle));
        Ok(style)
    }

    #[inline]
    pub(crate) const fn scan(cursor: &mut Cursor<'_>) -> Result<Self, TextError> {
        let Some(letter @ (b'A'..=b'Z' | b'a'..=b'z')) = cursor.peek() else {
            return Err(cursor.unexpected(Expected::StyleLetter));
        };
        cursor.at += 1;
        Ok(Self(letter))
    }
}

token! {
    /// Reads a piece such as `K`, `+p` or `-K^'`.
    ///
    /// # Errors
    ///
    /// If `text` is not exactly one piece with its marks in that order.
    Piece, Epin
}

impl Piece {
    const fn scan_whole(cursor: &mut Cursor<'_>) -> Result<Self, TextError> {
        let piece = tri!(Self::scan(cursor));
        // A final sign, as in `K+`, was probably meant to go before the letter.
        if let Some(sign @ (b'+' | b'-')) = cursor.peek()
            && cursor.peek_second().is_none()
        {
            return Err(cursor.error_here(Reason::MisplacedMark(sign as char)));
        }
        tri!(cursor.end(Expected::EndOfPiece));
        Ok(piece)
    }

    #[inline]
    pub(crate) const fn scan(cursor: &mut Cursor<'_>) -> Result<Self, TextError> {
        let start = *cursor;
        let state = if cursor.eat(b'+') {
            State::Enhanced
        } else if cursor.eat(b'-') {
            State::Diminished
        } else {
            State::Normal
        };
        let Some(letter @ (b'A'..=b'Z' | b'a'..=b'z')) = cursor.peek() else {
            return Err(missing_letter(start, *cursor));
        };
        cursor.at += 1;
        let terminal = cursor.eat(b'^');
        let derived = cursor.eat(b'\'');
        let piece =
            Self::plain(letter).with_state(state).with_terminal(terminal).with_derived(derived);
        // Any further mark is either out of order, as in `K'^`, or repeated.
        match cursor.peek() {
            Some(b'^') if !piece.is_terminal() => {
                Err(cursor.error_here(Reason::MisplacedMark('^')))
            }
            Some(mark @ (b'^' | b'\'')) => {
                Err(cursor.error_here(Reason::RepeatedMark(mark as char)))
            }
            _ => Ok(piece),
        }
    }
}

impl Cursor<'_> {
    /// Reads a piece from a text that has been validated. A `~` after it stands for `+` before it.
    pub(crate) fn piece(&mut self) -> Option<Piece> {
        let piece = Piece::scan(self).ok()?;
        Some(if self.eat(b'~') { piece.enhance() } else { piece })
    }
}

/// The error for a piece that begins at `start` and has no letter at `cursor`.
#[cold]
pub(crate) const fn missing_letter(start: Cursor<'_>, cursor: Cursor<'_>) -> TextError {
    let next = cursor.peek();
    if let Some(b'+' | b'-') = next {
        return cursor.error_here(Reason::SecondState);
    }
    if let Some(mark @ (b'^' | b'\'')) = next {
        return cursor.error_here(Reason::MisplacedMark(mark as char));
    }
    // In `K+/`, the sign was probably meant for the piece before it.
    let follows_piece = matches!(start.previous(), Some(b'A'..=b'Z' | b'a'..=b'z' | b'^' | b'\''));
    let ends_item = matches!(next, None | Some(b'/' | b' ' | b'0'..=b'9'));
    if let Some(sign @ (b'+' | b'-')) = start.peek()
        && follows_piece
        && ends_item
    {
        return start.error_here(Reason::MisplacedMark(sign as char));
    }
    cursor.unexpected(Expected::PieceLetter)
}

token! {
    /// Reads an actor such as `CHESS:K` or `shogi:+p`.
    ///
    /// # Errors
    ///
    /// If `text` is not a style name, `:` and a piece without `'`, all in one case.
    Actor, Gan
}

impl Actor {
    const fn scan_whole(cursor: &mut Cursor<'_>) -> Result<Self, TextError> {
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
                Err(cursor.error_since(cursor.at - 1, Reason::DerivedActor))
            }
            Err(_) => {
                cursor.field = Field::Whole;
                Err(cursor.error_since(start, Reason::CaseMismatch(style.side())))
            }
        }
    }
}

/// The error for a style name that no colon follows. If a colon comes later, the next character is
/// a stray one in the name. Otherwise the colon itself is missing.
const fn missing_colon(mut cursor: Cursor<'_>) -> TextError {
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

token! {
    /// Reads a coordinate such as `e4`, `aa10` or `c3C`.
    ///
    /// # Errors
    ///
    /// If `text` has another form, or a part's index is above 255.
    Coordinate, Cell
}

/// The highest part of a coordinate, counted from 1 as it is written.
const HIGHEST_PART: usize = 256;
/// The letters from `a` to `z`.
const LETTER_COUNT: u8 = 26;

impl Coordinate {
    const fn scan_whole(cursor: &mut Cursor<'_>) -> Result<Self, TextError> {
        let file = tri!(scan_letters(cursor, b'a', Expected::File));
        let Some(next) = cursor.peek() else {
            return Ok(Self { indices: [file, 0, 0], len: 1 });
        };
        if !next.is_ascii_digit() {
            return Err(cursor.unexpected(Expected::Rank));
        }
        let written_rank = tri!(cursor.count(HIGHEST_PART, Reason::CoordinateTooLarge("256")));
        let rank = (written_rank - 1) as u8;
        if cursor.peek().is_none() {
            return Ok(Self::flat(file, rank));
        }
        let layer = tri!(scan_letters(cursor, b'A', Expected::Layer));
        tri!(cursor.end(Expected::EndOfCoordinate));
        Ok(Self { indices: [file, rank, layer], len: 3 })
    }
}

/// Reads letters of the alphabet that starts at `first`, and returns a zero-based index.
///
/// They count in bijective base 26, like the columns of a spreadsheet: `a` to `z`, and then `aa`.
pub(crate) const fn scan_letters(
    cursor: &mut Cursor<'_>,
    first: u8,
    expected: Expected,
) -> Result<u8, TextError> {
    let start = cursor.at;
    let mut value: usize = 0;
    while let Some(byte) = cursor.peek()
        && byte.wrapping_sub(first) < LETTER_COUNT
    {
        let digit = (byte - first + 1) as usize;
        value = value.saturating_mul(LETTER_COUNT as usize).saturating_add(digit);
        cursor.at += 1;
    }
    match value {
        0 => Err(cursor.unexpected(expected)),
        1..=HIGHEST_PART => Ok((value - 1) as u8),
        _ => {
            // This is `HIGHEST_PART` in letters.
            let highest = if first == b'a' { "iv" } else { "IV" };
            Err(cursor.error_since(start, Reason::CoordinateTooLarge(highest)))
        }
    }
}

/// Reads `first` or `second`, which is what `Display` writes.
impl FromStr for Side {
    type Err = ParseError;

    fn from_str(text: &str) -> Result<Self, ParseError> {
        match text {
            "first" => Ok(Self::First),
            "second" => Ok(Self::Second),
            _ => {
                let error = Cursor::new(text).error_at(Reason::NoSide, 0, text.len());
                Err(error.under(Grammar::Side))
            }
        }
    }
}
