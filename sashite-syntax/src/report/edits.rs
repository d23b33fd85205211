//! For each mistake, every edit that is likely to undo it.

use core::fmt::{self, Display, Write};
use core::ops::Range;

use crate::error::{
    BadCastling, BadEnPassant, Expected, Found, Missing, NotInGame, ParseError, Reason,
};
use crate::value::{Field, Game, Grammar, Side, StackText};

/// Longer text is not worth reading again in a message.
pub(super) type Text = StackText<256>;

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Likelihood {
    /// The meaning is plain, and only its spelling is wrong.
    Certain,
    /// One reading of a slip of the finger.
    Possible,
}

use Likelihood::{Certain, Possible};

struct Editor<'a> {
    text: &'a str,
    /// The bytes at fault.
    start: usize,
    end: usize,
    grammar: Grammar,
    field: Field,
    offer: &'a mut dyn FnMut(Text, Likelihood),
}

/// Offers each edit of `text` that may undo `error`.
pub(super) fn edits(error: &ParseError, text: &str, offer: &mut dyn FnMut(Text, Likelihood)) {
    let (Range { start, end }, field) = (error.span(), error.detail.field);
    Editor { text, start, end, grammar: error.grammar, field, offer }.undo(error.detail.reason);
}

impl Editor<'_> {
    fn undo(&mut self, reason: Reason) {
        let Self { text, start, end, .. } = *self;
        let (before, at_fault, previous) =
            (&text[..start], &text[start..end], start.wrapping_sub(1));
        match reason {
            Reason::Unexpected(Found(Some(found)), expected) => {
                self.undo_character(found, expected)
            }
            Reason::MixedCase(..) | Reason::CaseMismatch(_) => {
                Side::ALL
                    .into_iter()
                    .for_each(|side| self.splice(0..text.len(), &Cased(text, side), Certain));
            }
            Reason::MisplacedMark(mark) => {
                let piece = before.trim_end_matches(['^', '\'']).len().wrapping_sub(1);
                let next = text.len() - text[end..].trim_start_matches(['+', '-', '^', '\'']).len();
                let in_position =
                    !matches!(self.grammar, Grammar::Epin | Grammar::Gan | Grammar::Piece(_));
                match mark {
                    '+' | '-' => self.swap(piece, start, end),
                    _ if before.ends_with('\'') => self.swap(previous, start, end),
                    _ => self.swap(start, end, next + 1),
                }
                if in_position {
                    self.swap(previous, start, end);
                    self.swap(start, end, end + 1);
                    self.put(&"", Possible);
                }
            }
            Reason::SecondState => {
                self.put(&"", Possible);
                self.splice(previous..start, &"", Possible);
                self.swap(previous.wrapping_sub(1), previous, start);
                self.swap(start, end, end + 1);
            }
            Reason::RepeatedMark(_) | Reason::DerivedActor => self.put(&"", Possible),
            Reason::Castling(BadCastling::Repeated(_)) | Reason::RepeatedRight => {
                // In `KQKQ`, the rest of the field is one mistake.
                let (rest, other) = (
                    text[start..].split(' ').next().unwrap_or_default(),
                    !Side::of(text.as_bytes()[start]),
                );
                self.splice(start..start + rest.len(), &Cased(rest, other), Possible);
                let other_case = Cased(at_fault, other);
                (before.rfind(' ').map_or(start, |space| space + 1)..start)
                    .for_each(|at| self.splice(at..at + 1, &"", Possible));
                for at in [before.rfind(at_fault), Some(start)].into_iter().flatten() {
                    for new in [&"" as &dyn Display, &other_case, &'K', &'Q', &'k', &'q'] {
                        self.splice(at..at + 1, new, Possible);
                    }
                }
            }
            Reason::TouchingCounts => self.undo_touching_counts(),
            // In a hand, the zero may stand where a piece was meant.
            Reason::LeadingZero if self.field != Field::Hands => {
                self.put(&at_fault.trim_start_matches('0'), Possible)
            }
            Reason::CountWithoutPiece => self.undo_lone_count(),
            Reason::SameSideStyles(_) => {
                let Some((active, inactive)) = at_fault.split_at_checked(1) else { return };
                for side in Side::ALL {
                    self.put(
                        &format_args!("{}{}", Cased(active, side), Cased(inactive, !side)),
                        Possible,
                    );
                }
            }
            // The hands are empty, or have run into the board.
            Reason::MissingField(Missing::Hands) => {
                let board = before.trim_end();
                self.insert(board.len(), " /", Possible);
                let last_ranks = board.rmatch_indices('/').nth(1).map_or(0, |(slash, _)| slash + 1);
                for at in last_ranks..board.len() {
                    self.insert(at, " ", Possible);
                    self.splice(at..at + 1, &" ", Possible);
                }
            }
            Reason::MissingField(Missing::Pockets) => self.put(&"[]", Certain),
            Reason::NotInGame(_, NotInGame::Style(style)) => {
                let Grammar::Game(game, _) = self.grammar else { return };
                game.styles
                    .split_inclusive(|_| true)
                    .for_each(|letter| self.put(&Cased(letter, style.side()), Certain));
            }
            Reason::TurnAsWord => {
                self.put(&Cased(at_fault.get(..1).unwrap_or_default(), Side::Second), Certain)
            }
            Reason::EnPassant(BadEnPassant::Rank { meant, .. }) => self.put(&meant, Possible),
            _ => {}
        }
    }

    /// Some programs write `44` or `111` for a run. But `43P` may be `4P3`, and a `1` may stand
    /// where a piece was meant, unless no one slip explains it.
    fn undo_touching_counts(&mut self) {
        let Self { text, start, end, .. } = *self;
        let digits = &text[start..end];
        let sum: u32 = digits.chars().filter_map(|digit| digit.to_digit(10)).sum();
        let board = text.split_ascii_whitespace().find(|word| word.contains('/')).unwrap_or(text);
        if digits.len() > 3 || !board.contains(|digit| matches!(digit, '2'..='9')) {
            self.put(&sum, Certain);
        } else if !digits.contains('1') {
            self.put(&sum, Possible);
            self.swap(start.wrapping_sub(1), start, start + 1);
            self.swap(end.wrapping_sub(1), end, end + 1);
        }
    }

    fn undo_lone_count(&mut self) {
        let Self { text, start, end, .. } = *self;
        let hand = text[..start].rsplit([' ', '/']).next().unwrap_or_default();
        // Only for a lone `G3`: in `2GP3`, the counts may all be on the wrong side.
        if hand.len() == 1 {
            self.swap(start.wrapping_sub(1), start, end);
        }
        match (self.grammar, hand) {
            // The count may be SFEN's move number, after no hands or run together with them.
            (Grammar::Game(..), "") if !text[..start].ends_with("  ") => {
                self.insert(start, "- ", Possible)
            }
            (Grammar::Game(..), _) if end == text.len() && !hand.is_empty() => {
                self.insert(start, " ", Possible);
                self.splice(start.wrapping_sub(1)..start, &" ", Possible);
                self.splice(start..start + 1, &" ", Possible);
            }
            _ if hand.len() == 1 && end < text.len() => self.put(&"", Possible),
            _ => {}
        }
    }

    fn undo_character(&mut self, found: char, expected: Expected) {
        let Self { text, start, end, .. } = *self;
        // A raw string keeps the backslash that would join two lines.
        if text[start..].starts_with("\\\n") {
            return self.put(&"", Certain);
        }
        match look_alike(found) {
            Some(Some(meant)) => return self.put(&meant, Certain),
            Some(None) => return self.put(&"", Certain),
            None => {}
        }
        let field = text[..start].rfind(' ').map_or(0, |space| space + 1);
        match (found, expected) {
            ('+', Expected::Colon) => self.insert(start, ":", Certain),
            (' ' | '-' | '.' | ',' | ';' | '/' | '_', Expected::Colon) => {
                if found == '-' {
                    self.insert(start, ":", Certain);
                }
                self.put(&":", Certain);
            }
            (_, Expected::Blank) if text[end..].starts_with("  ") => self.swap(start, end, end + 1),
            (_, Expected::Blank)
                if text.get(..start.wrapping_sub(1)).is_some_and(|text| text.ends_with("  ")) =>
            {
                self.swap(start.wrapping_sub(2), start.wrapping_sub(1), start);
            }
            (_, Expected::Blank) => {
                self.insert(start, " ", Possible);
                if text[end..].starts_with(|next| next != ' ') {
                    self.put(&" ", Possible);
                }
                if text[end..].starts_with(' ') {
                    self.swap(start, end, end + 1);
                    self.splice(start.wrapping_sub(1)..start, &"", Possible);
                }
                self.put(&"", Possible);
            }
            ('_' | '-', Expected::NameLetter) => self.put(&"", Certain),
            (' ', Expected::HandSlash) if start > field => {
                (field..=start).rev().for_each(|at| self.insert(at, "/", Possible));
                self.splice(start.wrapping_sub(1)..start, &"/", Possible);
            }
            (' ', Expected::PieceLetter)
                if self.field == Field::Hands && &text[field..start] == "-" =>
            {
                self.splice(field..start, &"/", Certain);
            }
            ('A'..='Z', Expected::Turn) if !text[end..].starts_with(char::is_alphanumeric) => {
                self.put(&Cased(&text[start..end], Side::Second), Possible);
            }
            ('A'..='Z', Expected::File | Expected::EnPassant) => {
                self.put(&Cased(&text[start..end], Side::Second), Certain);
            }
            ('a'..='z', Expected::Layer) => {
                self.put(&Cased(&text[start..end], Side::First), Certain)
            }
            (' ' | '\t' | '\n' | '\r', _) => {
                let (before, after) = (text[..start].trim_end(), text[start..].trim_start());
                let wrapped =
                    matches!(self.field, Field::Placement | Field::Board) && before.ends_with('/');
                let gap = match self.grammar {
                    _ if before.is_empty() || after.is_empty() || wrapped => "",
                    Grammar::Snn
                    | Grammar::Epin
                    | Grammar::Gan
                    | Grammar::Cell
                    | Grammar::Square(_)
                    | Grammar::Piece(_) => "",
                    Grammar::Feen(_) | Grammar::Game(Game { dialect: None, .. }, _) => " ",
                    _ => return,
                };
                self.splice(before.len()..text.len() - after.len(), &gap, Certain);
            }
            _ => {}
        }
    }

    fn splice(&mut self, range: Range<usize>, new: &dyn Display, likelihood: Likelihood) {
        if let (Some(before), Some(after)) =
            (self.text.get(..range.start), self.text.get(range.end..))
            && let Ok(text) = Text::format(format_args!("{before}{new}{after}"))
        {
            (self.offer)(text, likelihood);
        }
    }

    fn put(&mut self, new: &dyn Display, likelihood: Likelihood) {
        self.splice(self.start..self.end, new, likelihood);
    }

    fn insert(&mut self, at: usize, new: &str, likelihood: Likelihood) {
        self.splice(at..at, &new, likelihood);
    }

    /// Exchanges the parts on either side of `middle`.
    fn swap(&mut self, start: usize, middle: usize, end: usize) {
        if let (Some(left), Some(right)) =
            (self.text.get(start..middle), self.text.get(middle..end))
        {
            self.splice(start..end, &format_args!("{right}{left}"), Possible);
        }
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

/// Text in the case of one side.
struct Cased<'t>(&'t str, Side);

impl Display for Cased<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.chars().try_for_each(|character| match self.1 {
            Side::First => f.write_char(character.to_ascii_uppercase()),
            Side::Second => f.write_char(character.to_ascii_lowercase()),
        })
    }
}
