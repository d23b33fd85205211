//! The phrases that messages are made of.

use core::fmt;

use thiserror::Error;

use crate::value::Letters;

/// The character at a fault, or the end of the text.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Found(pub Option<char>);

impl fmt::Display for Found {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Some(found) = self.0 else { return f.write_str("the end of the text") };
        let code = u32::from(found);
        match found {
            ' ' => f.write_str("a space"),
            '\t' => f.write_str("a tab"),
            '\n' | '\r' => f.write_str("a line break"),
            '"' => f.write_str("a quotation mark"),
            '!'..='~' => write!(f, "\"{found}\""),
            '\u{feff}' => f.write_str("a byte-order mark (U+FEFF)"),
            '\u{85}' | '\u{2028}' | '\u{2029}' => write!(f, "a line separator (U+{code:04X})"),
            '\u{1a}' => f.write_str("Ctrl-Z (U+001A)"),
            _ if found.is_whitespace() => write!(f, "an unusual space (U+{code:04X})"),
            _ if found.escape_debug().len() > 1 => {
                write!(f, "an invisible character (U+{code:04X})")
            }
            _ => write!(f, "the non-ASCII character \"{found}\" (U+{code:04X})"),
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Expected {
    Name,
    NameLetter,
    StyleLetter,
    EndOfStyle,
    PieceLetter,
    EndOfPiece,
    Actor,
    Colon,
    File,
    Rank,
    Layer,
    EndOfCoordinate,
    Position,
    Square,
    HandItem,
    HandSlash,
    StyleSlash,
    SingleSpace,
    End,
    Turn,
    Blank,
    CastlingRight,
    EnPassant,
    Digit,
    ShogiHand,
    Pocket,
    Passed,
    CheckCounts,
    UsiSquare,
    EndOfSquare,
}

impl fmt::Display for Expected {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(match self {
            Self::Name => r#"a style name such as "CHESS" or "shogi""#,
            Self::NameLetter => "only the letters A to Z in a name",
            Self::StyleLetter => r#"a style letter such as "C" or "s""#,
            Self::EndOfStyle => "only one letter for a style",
            Self::PieceLetter => r#"a piece letter such as "K" or "p""#,
            Self::EndOfPiece => "nothing more after the piece",
            Self::Actor => r#"a style and a piece such as "CHESS:K""#,
            Self::Colon => r#"":" between the style and the piece"#,
            Self::File => r#"a file in lower case first, as in "e4""#,
            Self::Rank => r#"a rank number after the file, as in "e4""#,
            Self::Layer => r#"a layer in upper case after the rank, as in "c3C", or nothing"#,
            Self::EndOfCoordinate => "nothing more after the layer",
            Self::Position => "a position",
            Self::Square => r#"a piece, a count of empty squares or "/""#,
            Self::HandItem => "a piece or a count",
            Self::HandSlash => r#""/" between the two hands"#,
            Self::StyleSlash => r#""/" between two one-letter styles"#,
            Self::SingleSpace => "a single space between fields",
            Self::End => "nothing after the last field",
            Self::Turn => r#""w" or "b""#,
            Self::Blank => "a space before the next field",
            Self::CastlingRight => r#"letters from "KQkq", file letters, or "-" alone"#,
            Self::EnPassant => r#"a square such as "e3", or "-""#,
            Self::Digit => "a whole number",
            Self::Pocket => r#"pieces and "]", as in "[Qnn]""#,
            Self::Passed => r#"a square such as "e3", a number, or "-""#,
            Self::CheckCounts => r#"two numbers up to 255, as in "3+3" or "+0+0""#,
            Self::UsiSquare => r#"a file's number and a rank's letter, as in "7g""#,
            Self::EndOfSquare => "nothing more after the rank",
            Self::ShogiHand => r#"pieces such as "2Pb", or "-" alone"#,
        })
    }
}

/// A number with its noun: `1 square`, `7 squares`.
pub(crate) struct Count(pub(crate) usize, pub(crate) &'static str);

impl fmt::Display for Count {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{} {}{}", self.0, self.1, if self.0 == 1 { "" } else { "s" })
    }
}

/// A run of slashes.
pub(super) struct Slashes(pub(super) usize);

impl fmt::Display for Slashes {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        (0..self.0).try_for_each(|_| f.write_str("/"))
    }
}

/// The letters that are allowed: `the letter "K"`, or `one of the letters "KQ"`.
pub(super) struct LetterChoice(pub(super) Letters);

impl fmt::Display for LetterChoice {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.0.iter().count() {
            1 => write!(f, "the letter \"{}\"", self.0),
            _ => write!(f, "one of the letters \"{}\"", self.0),
        }
    }
}

/// A field that a position lacks.
#[derive(Clone, Copy, Debug, Error, PartialEq, Eq)]
pub(crate) enum Missing {
    #[error("the line has no squares, expected a board")]
    Board,
    #[error(r#"the hands and styles are missing, expected a space and fields such as "/ C/c""#)]
    HandsAndStyles,
    #[error(r#"the hands are missing, expected them before the styles; empty hands are "/""#)]
    Hands,
    #[error(r#"the styles are missing, expected a space and a field such as "C/c""#)]
    Styles,
    #[error(r#"the side to move is missing, expected "w" or "b" after the board"#)]
    Turn,
    #[error(r#"the pockets are missing, expected them after the board; empty ones are "[]""#)]
    Pockets,
    #[error(r#"the en passant square is missing, expected it or "-" after the castling rights"#)]
    Passed,
}

/// A rank, in the way that its readers count.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum RankName {
    /// By its place in the text, from 0.
    Written(u32),
    /// By its number from the bottom.
    Cell(u16),
    /// By its place in the text, from 0, and its letter.
    Usi(u8),
}

impl RankName {
    pub(crate) const fn written(index: usize) -> Self {
        Self::Written(index as u32)
    }
}

impl fmt::Display for RankName {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match *self {
            Self::Written(index) => write!(f, "rank {}", index + 1),
            Self::Cell(number) => write!(f, "rank {number}"),
            Self::Usi(index) => write!(f, "rank {} ({})", index + 1, char::from(b'a' + index)),
        }
    }
}

/// A noun with `a` or `an`.
pub(crate) struct One(pub(crate) &'static str);

impl fmt::Display for One {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let vowel = self.0.starts_with(['A', 'E', 'I', 'O', 'a', 'e', 'i', 'o']);
        write!(f, "{} {}", if vowel { "an" } else { "a" }, self.0)
    }
}

/// A noun with its place in a count: `a third Cannon`.
pub(crate) struct Nth(pub(crate) u64, pub(crate) &'static str);

impl fmt::Display for Nth {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        const ORDINALS: &str =
            "second third fourth fifth sixth seventh eighth ninth tenth eleventh twelfth";
        match *self {
            Self(..=1, noun) => One(noun).fmt(f),
            Self(place, noun) => match ORDINALS.split(' ').nth(place as usize - 2) {
                Some(ordinal) => write!(f, "{} {noun}", One(ordinal)),
                None => write!(f, "{noun} number {place}"),
            },
        }
    }
}
