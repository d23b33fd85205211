//! Corrected text for the mistakes that have an obvious correction.
//!
//! An edit is only a guess. It is shown once the scanner has accepted the result.

use core::fmt::{self, Write};
use core::ops::Range;

use crate::buffer::Buffer;
use crate::engine::fen::Chess;
use crate::engine::sfen::Shogi;
use crate::engine::{CastlingFault, EnPassantFault};
use crate::error::{Expected, Fault, Found};
use crate::notation::{Field, Notation, Source};
use crate::{Actor, Coordinate, ParseError, Piece, Side, Style, StyleName, feen};

/// Longer text is not worth reading again in a message.
pub(super) type Text = Buffer<256>;
/// Enough for the usual pairs of mistakes, and for a few stray characters.
const MOST_EDITS: usize = 6;

/// Scans `text` the way its notation does.
pub(super) fn scan(notation: Notation, source: Source, text: &str) -> Result<(), ParseError> {
    match notation {
        Notation::Snn => StyleName::parse(text).map(drop),
        Notation::Sin => Style::parse(text).map(drop),
        Notation::Epin => Piece::parse(text).map(drop),
        Notation::Gan => Actor::parse(text).map(drop),
        Notation::Cell => Coordinate::parse(text).map(drop),
        Notation::Placement => feen::Checks::NONE.placement(text, &mut []).map(drop),
        Notation::Hand => feen::scan_hand(text).map(drop),
        Notation::Feen => feen::Checks::NONE.position(text, source, &mut []).map(drop),
        Notation::Fen => { Chess::BLANK }.scan(text, source).map(drop),
        Notation::Sfen => { Shogi::BLANK }.scan(text, source).map(drop),
    }
}

/// The valid text that `text` probably stands for. `choice` picks where there are two readings.
pub(super) fn repair(error: &ParseError, text: &str, choice: Side) -> Option<Text> {
    let (mut error, mut text) = (*error, Text::format(format_args!("{text}")).ok()?);
    for _ in 0..MOST_EDITS {
        text = edit(&error, text.as_str(), choice)?;
        match scan(error.notation, error.source_kind, text.as_str()) {
            Ok(()) => return (!text.as_str().is_empty()).then_some(text),
            Err(next) => error = next,
        }
    }
    None
}

fn edit(error: &ParseError, text: &str, choice: Side) -> Option<Text> {
    let Range { start, end } = error.span();
    let (before, at_fault) = (&text[..start], &text[start..end]);
    let previous = start.wrapping_sub(1);
    let put = |new: &dyn fmt::Display| splice(text, start..end, new);
    match error.fault {
        // Operations are free text, of which the scanner accepts nearly any guess.
        #[cfg(feature = "book")]
        _ if error.field == Field::Operation => None,
        Fault::Unexpected(found, expected) => edit_character(error, text, found, expected, choice),
        Fault::MixedCase(..) | Fault::CaseMismatch(_) => {
            splice(text, 0..text.len(), &Cased(text, choice))
        }
        Fault::MisplacedMark('+' | '-') => {
            let letter = before.trim_end_matches(['^', '\'']).len().checked_sub(1)?;
            swap(text, letter, start, end)
        }
        Fault::MisplacedMark(_) if before.ends_with('\'') => swap(text, previous, start, end),
        Fault::MisplacedMark(_) => {
            let letter = text.len() - text[end..].trim_start_matches(['+', '-', '^', '\'']).len();
            text[letter..]
                .starts_with(char::is_alphabetic)
                .then(|| swap(text, start, end, letter + 1))?
        }
        Fault::SecondState if choice == Side::Second => splice(text, previous..start, &""),
        Fault::Castling(CastlingFault::Repeated(_)) if choice == Side::Second => {
            put(&Cased(at_fault, Side::of(at_fault.bytes().next()?).flip()))
        }
        Fault::TouchingCounts(sum) => put(&sum),
        Fault::SecondState
        | Fault::RepeatedMark(_)
        | Fault::DerivedActor
        | Fault::PromotedInHand
        | Fault::Castling(CastlingFault::Repeated(_)) => put(&""),
        Fault::LeadingZero => put(&at_fault.trim_start_matches('0')),
        // The count may be SFEN's move number.
        Fault::CountWithoutPiece if error.notation == Notation::Sfen && choice == Side::Second => {
            splice(text, start..start, &if before.ends_with(' ') { "- " } else { " " })
        }
        // Only for a lone `G3`: in `2GP3`, the counts may all be on the wrong side.
        Fault::CountWithoutPiece => {
            let alone =
                !before.get(..previous)?.ends_with(|c: char| c.is_ascii_graphic() && c != '/');
            (alone && before.ends_with(char::is_alphabetic))
                .then(|| swap(text, previous, start, end))?
        }
        Fault::SameSideStyles(_) => {
            let (active, inactive) = at_fault.split_at_checked(1)?;
            put(&format_args!("{}{}", Cased(active, choice), Cased(inactive, choice.flip())))
        }
        // In `8/8 C/c` the styles were read as hands. In `8/8 P/p`, hands are the likelier reading.
        Fault::MissingField(..) => {
            let (board, field) = before.split_once(' ')?;
            let usual_styles =
                field.bytes().all(|byte| b"CSXM/".contains(&byte.to_ascii_uppercase()));
            usual_styles
                .then(|| splice(text, board.trim_end_matches('/').len()..board.len(), &" /"))?
        }
        Fault::EnPassant(EnPassantFault::Rank { meant, .. }) => put(&meant),
        _ => None,
    }
}

fn edit_character(
    error: &ParseError,
    text: &str,
    found: Found,
    expected: Expected,
    choice: Side,
) -> Option<Text> {
    let Range { start, end } = error.span();
    let put = |new: &str| splice(text, start..end, &new);
    let insert = |at: usize, new: &str| splice(text, at..at, &new);
    // A raw string keeps the backslash that would join two lines.
    if text[start..].starts_with("\\\n") {
        return put("");
    }
    if let Some(meant) = found.0.and_then(look_alike) {
        return meant.map_or_else(|| put(""), |meant| splice(text, start..end, &meant));
    }
    let field = text[..start].rfind(' ').map_or(0, |space| space + 1);
    match (found.0, expected) {
        (Some('+'), Expected::Colon) => insert(start, ":"),
        (Some('-'), Expected::Colon) if choice == Side::First => insert(start, ":"),
        (Some(' ' | '-' | '.' | ',' | ';' | '/' | '_'), Expected::Colon) => put(":"),
        (Some(_), Expected::Blank) => insert(start, " "),
        (Some('_' | '-'), Expected::NameLetter) => put(""),
        (Some(' '), Expected::HandSlash) => {
            insert(if choice == Side::First { start } else { field }, "/")
        }
        (Some(' '), Expected::PieceLetter)
            if error.field == Field::Hands && &text[field..start] == "-" =>
        {
            splice(text, field..start, &"/")
        }
        (Some('A'..='Z'), Expected::File | Expected::Turn | Expected::EnPassant)
        | (Some('a'..='z'), Expected::Layer) => {
            let side = if expected == Expected::Layer { Side::First } else { Side::Second };
            splice(text, start..end, &Cased(&text[start..end], side))
        }
        (Some(' ' | '\t' | '\n' | '\r'), _) => {
            let (before, after) = (text[..start].trim_end(), text[start..].trim_start());
            let wrapped_board =
                matches!(error.field, Field::Placement | Field::Board) && before.ends_with('/');
            let gap = match error.notation {
                _ if before.is_empty() || after.is_empty() || wrapped_board => "",
                Notation::Snn | Notation::Epin | Notation::Gan | Notation::Cell => "",
                Notation::Feen => " ",
                _ => return None,
            };
            splice(text, before.len()..text.len() - after.len(), &gap)
        }
        _ => None,
    }
}

/// What a character that editors and keyboards substitute stands for: another one, or nothing.
fn look_alike(found: char) -> Option<Option<char>> {
    Some(match found {
        '‘' | '’' | '′' | '´' | '`' => Some('\''),
        '‐'..='―' | '−' => Some('-'),
        'ˆ' => Some('^'),
        '\\' => Some('/'),
        '\u{a0}' | '\u{2000}'..='\u{200a}' | '\u{202f}' | '\u{3000}' => Some(' '),
        '！'..='～' => char::from_u32(u32::from(found) - u32::from('！') + u32::from('!')),
        '"' | '“' | '”' | '\u{200b}'..='\u{200f}' | '\u{feff}' => None,
        _ => return None,
    })
}

fn splice(text: &str, range: Range<usize>, new: &dyn fmt::Display) -> Option<Text> {
    Text::format(format_args!("{}{new}{}", text.get(..range.start)?, text.get(range.end..)?)).ok()
}

/// Exchanges the parts on either side of `middle`.
fn swap(text: &str, start: usize, middle: usize, end: usize) -> Option<Text> {
    splice(
        text,
        start..end,
        &format_args!("{}{}", text.get(middle..end)?, text.get(start..middle)?),
    )
}

/// Text in the case of one side.
struct Cased<'t>(&'t str, Side);

impl fmt::Display for Cased<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.chars().try_for_each(|character| match self.1 {
            Side::First => f.write_char(character.to_ascii_uppercase()),
            Side::Second => f.write_char(character.to_ascii_lowercase()),
        })
    }
}
