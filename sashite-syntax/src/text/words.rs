//! The phrases that messages are made of.

use core::fmt;

use thiserror::Error;

/// A value that displays as whatever `write` writes, which spares a message a type of its own.
pub(crate) const fn display_with(
    write: impl Fn(&mut fmt::Formatter<'_>) -> fmt::Result,
) -> impl fmt::Display {
    struct DisplayWith<F>(F);

    impl<F: Fn(&mut fmt::Formatter<'_>) -> fmt::Result> fmt::Display for DisplayWith<F> {
        fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
            self.0(f)
        }
    }
    DisplayWith(write)
}

/// The character at which a text went wrong, or `None` for the end of the text.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Found(pub Option<char>);

impl Found {
    /// The ASCII character that was meant, where an editor or a keyboard has put a similar one.
    pub(crate) fn look_alike(self) -> Option<char> {
        match self.0? {
            '‘' | '’' | '′' | '´' | '`' => Some('\''),
            '‐'..='―' | '−' => Some('-'),
            'ˆ' => Some('^'),
            '\\' => Some('/'),
            '\u{a0}' | '\u{2000}'..='\u{200a}' | '\u{202f}' | '\u{3000}' => Some(' '),
            // The full-width forms are in the same order as ASCII.
            wide @ '！'..='～' => {
                char::from_u32(u32::from(wide) - u32::from('！') + u32::from('!'))
            }
            _ => None,
        }
    }
}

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
            // The standard library escapes the characters that do not print by themselves.
            _ if found.escape_debug().len() > 1 => {
                write!(f, "an invisible character (U+{code:04X})")
            }
            _ => write!(f, "the non-ASCII character \"{found}\" (U+{code:04X})"),
        }
    }
}

/// What should have stood where a text went wrong. Each phrase follows the word "expected".
#[derive(Clone, Copy, Debug, Error, PartialEq, Eq)]
#[expect(missing_docs, reason = "each has its phrase")]
pub enum Expected {
    #[error(r#"a style name such as "CHESS" or "shogi""#)]
    Name,
    #[error("only the letters A to Z in a name")]
    NameLetter,
    #[error(r#"a style letter such as "C" or "s""#)]
    StyleLetter,
    #[error("only one letter for a style")]
    EndOfStyle,
    #[error(r#"a piece letter such as "K" or "p""#)]
    PieceLetter,
    #[error("nothing more after the piece")]
    EndOfPiece,
    #[error(r#"a style and a piece such as "CHESS:K""#)]
    Actor,
    #[error(r#"":" between the style and the piece"#)]
    Colon,
    #[error(r#"a file in lower case first, as in "e4""#)]
    File,
    #[error(r#"a rank number after the file, as in "e4""#)]
    Rank,
    #[error(r#"a layer in upper case after the rank, as in "c3C", or nothing"#)]
    Layer,
    #[error("nothing more after the layer")]
    EndOfCoordinate,
    #[error("a position")]
    Position,
    #[error(r#"a piece, a count of empty squares or "/""#)]
    Square,
    #[error("a piece or a count")]
    HandItem,
    #[error(r#""/" between the two hands"#)]
    HandSlash,
    #[error(r#""/" between two one-letter styles"#)]
    StyleSlash,
    #[error("a single space between fields")]
    SingleSpace,
    #[error("nothing after the last field")]
    End,
    #[error(r#""w" or "b""#)]
    Turn,
    #[error("a space before the next field")]
    Blank,
    #[error(r#"letters from "KQkq", file letters, or "-" alone"#)]
    CastlingRight,
    #[error(r#"a square such as "e3", or "-""#)]
    EnPassant,
    #[error("a whole number")]
    Digit,
    #[error(r#"pieces such as "2Pb", or "-" alone"#)]
    ShogiHand,
    #[error(r#"pieces and "]", as in "[Qnn]""#)]
    Pocket,
    #[error(r#"a square such as "e3", a number, or "-""#)]
    DeclaredEnPassant,
    #[error(r#"two numbers up to 255, as in "3+3" or "+0+0""#)]
    CheckCounts,
    #[error(r#"a file's number and a rank's letter, as in "7g""#)]
    UsiSquare,
    #[error("nothing more after the rank")]
    EndOfSquare,
    #[error(r#"a file's letter and a rank's number, as in "D4""#)]
    GtpSquare,
    #[error("the side to move")]
    DeclaredTurn,
    #[error(r#"a move such as "a1a2""#)]
    EngineMove,
    #[error(r#"a move such as "1b1a""#)]
    UsiMove,
    #[error("the square that the piece goes to")]
    Destination,
    #[error("nothing more after the move")]
    EndOfMove,
    #[error("only blanks between moves")]
    NextMove,
}

/// A number with its noun: `1 square`, `7 squares`.
pub struct Count(pub usize, pub &'static str);

impl fmt::Display for Count {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Self(count, noun) = *self;
        let plural = if count == 1 { "" } else { "s" };
        write!(f, "{count} {noun}{plural}")
    }
}

/// A run of slashes.
pub(crate) fn slashes(count: usize) -> impl fmt::Display {
    display_with(move |f| (0..count).try_for_each(|_| f.write_str("/")))
}

/// A noun with `a` or `an`, chosen by how the noun is spoken: `an S`, `a Unicorn`.
pub(crate) struct One(pub(crate) &'static str);

impl fmt::Display for One {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let article = if starts_with_vowel_sound(self.0) { "an" } else { "a" };
        write!(f, "{article} {}", self.0)
    }
}

/// Guesses from its spelling whether `name` is spoken with a vowel first.
///
/// A letter that stands alone, as in `S` or `S2`, is spoken by its own name. Anything else is taken
/// for a word, even in capitals, as `FU` is.
fn starts_with_vowel_sound(name: &str) -> bool {
    /// The letters whose names start with a vowel: "ay", "ee", "ef", "aitch" and so on.
    const VOWEL_NAMED_LETTERS: &[u8] = b"aefhilmnorsx";
    const SILENT_H: [&str; 4] = ["heir", "honest", "hono", "hour"];
    const SPOKEN_WITH_Y: [&str; 2] = ["eu", "ewe"];

    let lower_at = |index: usize| name.as_bytes().get(index).map(u8::to_ascii_lowercase);
    let is_vowel_at = |index| matches!(lower_at(index), Some(b'a' | b'e' | b'i' | b'o' | b'u'));
    let starts_with =
        |start: &str| name.get(..start.len()).is_some_and(|head| head.eq_ignore_ascii_case(start));

    let Some(first) = lower_at(0) else { return false };
    let stands_alone = !name.chars().nth(1).is_some_and(char::is_alphabetic);
    if stands_alone {
        return VOWEL_NAMED_LETTERS.contains(&first);
    }
    match first {
        b'a' | b'i' | b'o' => true,
        b'e' => !SPOKEN_WITH_Y.into_iter().any(starts_with),
        b'h' => SILENT_H.into_iter().any(starts_with),
        // A "u" is short before two consonants (an Umpire), and says "you" before one (a Unicorn).
        b'u' => !is_vowel_at(1) && !is_vowel_at(2),
        _ => false,
    }
}

/// A noun with its place in a count: `a third Cannon`.
pub(crate) fn nth(place: u64, noun: &'static str) -> impl fmt::Display {
    const ORDINALS_FROM_SECOND: [&str; 11] = [
        "second", "third", "fourth", "fifth", "sixth", "seventh", "eighth", "ninth", "tenth",
        "eleventh", "twelfth",
    ];
    display_with(move |f| match place {
        0 | 1 => write!(f, "{}", One(noun)),
        2..=12 => write!(f, "{} {noun}", One(ORDINALS_FROM_SECOND[place as usize - 2])),
        _ => write!(f, "{noun} number {place}"),
    })
}

/// Writes `Name("text")`. The `#` of `{:#?}` is not passed on, since it would make a board
/// display as a grid.
pub fn debug(f: &mut fmt::Formatter<'_>, name: &str, value: &dyn fmt::Display) -> fmt::Result {
    write!(f, "{name}(\"{value}\")")
}

/// Implements `Debug` for a token, with [`debug`].
macro_rules! debug_as_text {
    ($token:ident) => {
        impl core::fmt::Debug for $token {
            fn fmt(&self, f: &mut core::fmt::Formatter<'_>) -> core::fmt::Result {
                $crate::text::debug(f, stringify!($token), self)
            }
        }
    };
}

pub(crate) use debug_as_text;
