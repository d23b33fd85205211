//! The valid texts that a refused one may stand for.
//!
//! A correction must not guess, so every likely edit is tried. The edited texts that the reader
//! accepts, with the options in force, are all shown. If there are many, none is shown.
//! They come in the order in which the [`Editor`] offers its edits.

use core::fmt::{self, Display, Write};
use core::ops::Range;

use crate::board::BadBoard;
use crate::error::{ParseError, Reason};
use crate::feen::{BadFeen, Outline};
use crate::game::{BadPosition, Game, NotInGame, Notation};
use crate::grammar::{Grammar, ReadAs};
use crate::read;
use crate::rules::{BadCastling, BadEnPassant, BadMove, BadSpelling};
use crate::text::{BadText, Expected, Field, Found, StackText, display_with};
use crate::token::{BadToken, Side};

use self::Likelihood::{Certain, Possible};

/// A longer list of corrections would not help anyone to choose.
const MOST_SHOWN: usize = 4;
/// The most edits in one correction: enough for the usual pairs of errors, and for a few stray
/// characters.
const MOST_EDITS: usize = 6;
/// The most edited texts that are read, which bounds the time that a report takes.
const MOST_TRIES: usize = 200;

pub(crate) struct Corrections {
    texts: [EditedText; MOST_SHOWN],
    /// How many corrections were found, including those for which `texts` has no room.
    count: usize,
    /// How many edited texts were read.
    tries: usize,
}

impl Corrections {
    /// The corrections of `text`, if there are a few and the search for them was complete.
    pub(crate) fn of(error: &ParseError, text: &str) -> Option<Self> {
        let mut corrections = Self { texts: [EditedText::new(); MOST_SHOWN], count: 0, tries: 0 };
        corrections.search(error, text, MOST_EDITS, Certain);
        let are_few = (1..=MOST_SHOWN).contains(&corrections.count);
        let is_complete = corrections.tries <= MOST_TRIES;
        (are_few && is_complete).then_some(corrections)
    }

    /// Searches depth first: it tries each edit for `error`, and then the edits for any error that
    /// remains. `so_far` is the likelihood of the edits that led to `text`.
    fn search(&mut self, error: &ParseError, text: &str, edits_left: usize, so_far: Likelihood) {
        let offer = &mut |edited: EditedText, likelihood| {
            // At most one uncertain edit is tried: with two, there would be too many candidates.
            let is_second_guess = so_far == Possible && likelihood == Possible;
            if self.tries > MOST_TRIES || is_second_guess {
                return;
            }
            self.tries += 1;
            let candidate = edited.as_str();
            let overall = so_far.max(likelihood);
            match read::validate(error.read_as, error.text_kind, candidate) {
                Ok(outline) => {
                    // A guess that leaves an uneven board is probably a wrong one.
                    let is_poor_guess = overall == Possible && outline == Outline::Uneven;
                    let has_typo = matches!(outline, Outline::LikelyTypo(_));
                    if !candidate.is_empty() && !has_typo && !is_poor_guess {
                        self.add(edited);
                    }
                }
                Err(next_error) if edits_left > 1 => {
                    self.search(&next_error, candidate, edits_left - 1, overall);
                }
                Err(_) => {}
            }
        };
        let Range { start, end } = error.span();
        let ParseError { read_as, field, reason, .. } = *error;
        Editor { text, start, end, read_as, field, offer }.undo(reason);
    }

    fn add(&mut self, text: EditedText) {
        if self.texts.contains(&text) {
            return;
        }
        if let Some(slot) = self.texts.get_mut(self.count) {
            *slot = text;
        }
        self.count += 1;
    }
}

impl fmt::Display for Corrections {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        for (index, text) in self.texts[..self.count].iter().enumerate() {
            if index > 0 {
                f.write_str(" or ")?;
            }
            write_quoted(f, text.as_str())?;
        }
        Ok(())
    }
}

/// Writes `text` as a Rust string literal, so that a terminal shows its control characters instead
/// of acting on them.
fn write_quoted(f: &mut fmt::Formatter<'_>, text: &str) -> fmt::Result {
    f.write_char('"')?;
    for character in text.chars() {
        // An apostrophe is a piece's mark, and needs no backslash in a string.
        if character == '\'' {
            f.write_char(character)?;
        } else {
            write!(f, "{}", character.escape_debug())?;
        }
    }
    f.write_char('"')
}

/// A text after an edit. A longer one gets no correction: nobody would read it in a message.
type EditedText = StackText<256>;

/// How sure an edit is. The less sure variant is the greater, so `max` combines two edits.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Likelihood {
    /// The meaning is plain, and only its spelling is wrong.
    Certain,
    /// The edit undoes one of several typos that would explain the error.
    Possible,
}

/// A refused text, and where its error is. Each edit starts again from this text.
///
/// An edit whose range is outside the text, or splits a character, is skipped. Callers therefore
/// need no bounds checks: they step back with `wrapping_sub`, which at the start of the text gives
/// an offset that is out of range.
struct Editor<'a> {
    text: &'a str,
    /// Where the error's span starts.
    start: usize,
    /// Where the error's span ends.
    end: usize,
    read_as: ReadAs,
    field: Field,
    /// Receives each edited text.
    offer: &'a mut dyn FnMut(EditedText, Likelihood),
}

// The small methods have dozens of callers. They are `cold` so that they are not copied into each,
// which would add over 10 KB to a program.
impl<'a> Editor<'a> {
    /// The text before the error's span.
    #[cold]
    fn before(&self) -> &'a str {
        &self.text[..self.start]
    }

    /// The text in the error's span.
    #[cold]
    fn spanned(&self) -> &'a str {
        &self.text[self.start..self.end]
    }

    /// The text after the error's span.
    #[cold]
    fn after(&self) -> &'a str {
        &self.text[self.end..]
    }

    /// The offset of the byte before the span, which is out of range if there is none.
    const fn previous(&self) -> usize {
        self.start.wrapping_sub(1)
    }

    /// Where the field that holds the error starts.
    #[cold]
    fn field_start(&self) -> usize {
        self.before().rfind(' ').map_or(0, |space| space + 1)
    }

    /// Offers the text with `new` in place of `range`.
    #[cold]
    fn splice(&mut self, range: Range<usize>, new: &dyn Display, likelihood: Likelihood) {
        let Some(before) = self.text.get(..range.start) else { return };
        let Some(after) = self.text.get(range.end..) else { return };
        if let Ok(edited) = EditedText::format(format_args!("{before}{new}{after}")) {
            (self.offer)(edited, likelihood);
        }
    }

    /// Offers the text with `new` in place of the error's span.
    #[cold]
    fn replace(&mut self, new: &dyn Display, likelihood: Likelihood) {
        self.splice(self.start..self.end, new, likelihood);
    }

    /// Offers the text without the error's span.
    #[cold]
    fn delete(&mut self, likelihood: Likelihood) {
        self.replace(&"", likelihood);
    }

    /// Offers the text with `new` added at the offset `at`.
    #[cold]
    fn insert(&mut self, at: usize, new: &str, likelihood: Likelihood) {
        self.splice(at..at, &new, likelihood);
    }

    /// Offers the text with `start..middle` and `middle..end` exchanged, which is never certain.
    #[cold]
    fn swap(&mut self, start: usize, middle: usize, end: usize) {
        let Some(left) = self.text.get(start..middle) else { return };
        let Some(right) = self.text.get(middle..end) else { return };
        self.splice(start..end, &format_args!("{right}{left}"), Possible);
    }

    /// Offers each edit that is likely to undo an error of this `reason`.
    fn undo(&mut self, reason: Reason) {
        match reason {
            Reason::Text(BadText::Unexpected(Found(Some(found)), expected)) => {
                self.undo_character(found, expected)
            }
            Reason::Token(BadToken::MixedCase(..) | BadToken::CaseMismatch(_)) => {
                for side in Side::ALL {
                    self.splice(0..self.text.len(), &cased(self.text, side), Certain);
                }
            }
            Reason::Token(BadToken::MisplacedMark(mark)) => self.undo_misplaced_mark(mark),
            Reason::Position(BadPosition::PlusAfterLetter(_)) => self.undo_misplaced_mark('+'),
            Reason::Token(BadToken::SecondState) => self.undo_second_sign(),
            Reason::Token(BadToken::RepeatedMark(_) | BadToken::DerivedActor) => {
                self.delete(Possible)
            }
            Reason::Castling(BadCastling::Repeated(_))
            | Reason::Position(BadPosition::RepeatedRight) => {
                self.undo_repeated_right();
            }
            Reason::Position(BadPosition::TouchingCounts) => self.undo_touching_counts(),
            // Hands are left alone, because there the zero may stand where a piece was meant.
            Reason::Text(BadText::LeadingZero) if self.field != Field::Hands => {
                self.replace(&self.spanned().trim_start_matches('0'), Possible);
            }
            Reason::Board(BadBoard::CountWithoutPiece) => self.undo_lone_count(),
            Reason::Feen(BadFeen::SameSideStyles(_)) => self.undo_same_side_styles(),
            Reason::Feen(BadFeen::NoHands) => self.undo_missing_hands(),
            Reason::Position(BadPosition::LimitWithoutCounters) => {
                self.insert(self.start, "- ", Possible);
            }
            Reason::Position(BadPosition::NoPockets) => self.replace(&"[]", Certain),
            Reason::Position(BadPosition::NotInGame(_, NotInGame::Style(style))) => {
                self.undo_foreign_style(style.side())
            }
            Reason::Position(BadPosition::NotInGame(game, NotInGame::Turn)) => {
                self.undo_turn_in_other_case(game)
            }
            Reason::Position(BadPosition::TurnAsWord) => {
                let initial = self.spanned().get(..1).unwrap_or_default();
                self.replace(&cased(initial, Side::Second), Certain);
            }
            Reason::EnPassant(BadEnPassant::Rank { meant, .. }) => self.replace(&meant, Possible),
            Reason::Move(BadMove::Spelling(BadSpelling::LookAlike { meant, .. })) => {
                self.replace(&meant, Certain);
            }
            _ => {}
        }
    }

    /// Moves a mark to its place in a piece, whose order is that of `+K^'`.
    fn undo_misplaced_mark(&mut self, mark: char) {
        let Self { start, end, .. } = *self;
        if matches!(mark, '+' | '-') {
            // A sign goes before the letter that it follows.
            let letter = self.before().trim_end_matches(['^', '\'']).len().wrapping_sub(1);
            self.swap(letter, start, end);
        } else if self.before().ends_with('\'') {
            // A `^` goes before the apostrophe that it follows.
            self.swap(self.previous(), start, end);
        } else {
            // A suffix goes after the letter that it precedes.
            let from_letter = self.after().trim_start_matches(['+', '-', '^', '\'']);
            let letter = self.text.len() - from_letter.len();
            self.swap(start, end, letter + 1);
        }
        // Among several pieces, the mark may also belong to a neighbour, or to none.
        let is_one_piece = matches!(self.read_as, ReadAs::Epin | ReadAs::Gan | ReadAs::Piece(_));
        if !is_one_piece {
            self.swap(self.previous(), start, end);
            self.swap(start, end, end + 1);
            self.delete(Possible);
        }
    }

    /// Of two signs in a row, as in `P++R`, one is a stray or belongs to the piece beside it.
    fn undo_second_sign(&mut self) {
        let Self { start, end, .. } = *self;
        let first_sign = self.previous();
        self.delete(Possible);
        self.splice(first_sign..start, &"", Possible);
        self.swap(first_sign.wrapping_sub(1), first_sign, start);
        self.swap(start, end, end + 1);
    }

    fn undo_repeated_right(&mut self) {
        let Self { text, start, .. } = *self;
        let right = self.spanned();
        let other_side = !Side::of(text.as_bytes()[start]);

        // The whole rest of the field may be in the wrong case, as in `KQKQ`.
        let rest = text[start..].split(' ').next().unwrap_or_default();
        self.splice(start..start + rest.len(), &cased(rest, other_side), Possible);

        // Any earlier right may be a stray.
        for at in self.field_start()..start {
            self.splice(at..at + 1, &"", Possible);
        }

        // Either copy of the right may be a stray, or a typo for another right.
        let replacements: [&dyn Display; 6] =
            [&"", &cased(right, other_side), &'K', &'Q', &'k', &'q'];
        let first_copy = self.before().rfind(right);
        for at in first_copy.into_iter().chain([start]) {
            for replacement in replacements {
                self.splice(at..at + 1, replacement, Possible);
            }
        }
    }

    /// Some programs write a run of empty squares as `44` or `111`, which means the sum.
    fn undo_touching_counts(&mut self) {
        let Self { text, start, end, .. } = *self;
        let digits = self.spanned();
        let sum: u32 = digits.chars().filter_map(|digit| digit.to_digit(10)).sum();
        let board = text.split_ascii_whitespace().find(|word| word.contains('/')).unwrap_or(text);
        let has_only_ones = !board.contains(|digit| matches!(digit, '2'..='9'));
        if digits.len() > MOST_DIGITS_FROM_A_TYPO || has_only_ones {
            self.replace(&sum, Certain);
            return;
        }
        // A `1` may stand where a piece was meant, and nothing tells which piece.
        if digits.contains('1') {
            return;
        }
        self.replace(&sum, Possible);
        // A digit may also have changed places with a piece, so that `43P` means `4P3`.
        self.swap(self.previous(), start, start + 1);
        self.swap(end.wrapping_sub(1), end, end + 1);
    }

    /// Mends a count in a hand that no piece follows.
    fn undo_lone_count(&mut self) {
        let Self { start, end, .. } = *self;
        let hand = self.before().rsplit([' ', '/']).next().unwrap_or_default();
        let follows_only_piece = hand.len() == 1;
        let ends_text = self.after().is_empty();
        // `G3` may mean `3G`. A longer hand such as `2GP3` is left alone, because any of its counts
        // may be on the wrong side of its piece.
        if follows_only_piece {
            self.swap(self.previous(), start, end);
        }
        let is_game = matches!(self.read_as, ReadAs::Position(Grammar::Game(..)));
        if is_game && hand.is_empty() && !self.before().ends_with("  ") {
            // The count may be SFEN's move number, with the hands left out.
            self.insert(start, "- ", Possible);
        } else if is_game && !hand.is_empty() && ends_text {
            // The count may be SFEN's move number, with the space before it lost or mistyped.
            self.insert(start, " ", Possible);
            self.splice(self.previous()..start, &" ", Possible);
            self.splice(start..start + 1, &" ", Possible);
        } else if follows_only_piece && !ends_text {
            self.delete(Possible);
        }
    }

    /// Two styles are in the same case, and either side may be the one to move.
    fn undo_same_side_styles(&mut self) {
        let Some((active, inactive)) = self.spanned().split_at_checked(1) else { return };
        for side in Side::ALL {
            let active = cased(active, side);
            let inactive = cased(inactive, !side);
            self.replace(&format_args!("{active}{inactive}"), Possible);
        }
    }

    fn undo_missing_hands(&mut self) {
        let board = self.before().trim_end();
        // Empty hands may have been left out.
        self.insert(board.len(), " /", Possible);
        // Or the space before the hands was lost or mistyped. The last slash is then the one
        // between the hands, so the space belongs somewhere after the slash before that.
        let last_rank = board.rmatch_indices('/').nth(1).map_or(0, |(slash, _)| slash + 1);
        for at in last_rank..board.len() {
            self.insert(at, " ", Possible);
            self.splice(at..at + 1, &" ", Possible);
        }
    }

    /// Offers each of the game's own styles in place of one that it does not have.
    fn undo_foreign_style(&mut self, side: Side) {
        let Some(game) = self.read_as.game() else { return };
        // Splitting after every character gives each letter as a `&str`.
        for letter in game.styles.split_inclusive(|_| true) {
            self.replace(&cased(letter, side), Certain);
        }
    }

    /// Offers a plain game's word for the side to move, if only its case is wrong.
    fn undo_turn_in_other_case(&mut self, game: &Game) {
        for turn in game.notation.plain().into_iter().flat_map(|plain| plain.turns) {
            if turn.eq_ignore_ascii_case(self.spanned()) {
                self.replace(&turn, Possible);
            }
        }
    }

    /// Mends an unexpected character.
    fn undo_character(&mut self, found: char, expected: Expected) {
        let Self { text, start, .. } = *self;
        // A backslash joins two lines of an ordinary string, but a raw string keeps it.
        let is_line_continuation = text[start..].starts_with("\\\n");
        if is_line_continuation || is_pasted_by_accident(found) {
            return self.delete(Certain);
        }
        if let Some(meant) = Found(Some(found)).look_alike() {
            return self.replace(&meant, Certain);
        }
        let field_start = self.field_start();
        match (found, expected) {
            // The sign belongs to the piece, as in `SHOGI+P`.
            ('+', Expected::Colon) => self.insert(start, ":", Certain),
            // A hyphen may be the piece's sign, or may stand for the colon.
            ('-', Expected::Colon) => {
                self.insert(start, ":", Certain);
                self.replace(&":", Certain);
            }
            (' ' | '.' | ',' | ';' | '/' | '_', Expected::Colon) => self.replace(&":", Certain),
            (_, Expected::Blank) => self.undo_missing_blank(),
            ('_' | '-', Expected::NameLetter) => self.delete(Certain),
            // The slash between the hands may belong anywhere in their field.
            (' ', Expected::HandSlash) if start > field_start => {
                for at in (field_start..=start).rev() {
                    self.insert(at, "/", Possible);
                }
                self.splice(self.previous()..start, &"/", Possible);
            }
            // SFEN writes empty hands as `-`, where FEEN writes `/`.
            (' ', Expected::PieceLetter)
                if self.field == Field::Hands && &text[field_start..start] == "-" =>
            {
                self.splice(field_start..start, &"/", Certain);
            }
            ('A'..='Z', Expected::Turn) if !self.after().starts_with(char::is_alphanumeric) => {
                self.replace(&found.to_ascii_lowercase(), Possible);
            }
            ('A'..='Z', Expected::File | Expected::EnPassant | Expected::EngineMove) => {
                self.replace(&found.to_ascii_lowercase(), Certain);
            }
            ('a'..='z', Expected::Layer) => self.replace(&found.to_ascii_uppercase(), Certain),
            (' ' | '\t' | '\n' | '\r', _) => self.undo_stray_whitespace(),
            _ => {}
        }
    }

    /// Mends a character that stands where the blank between two fields belongs.
    fn undo_missing_blank(&mut self) {
        let Self { text, start, end, .. } = *self;
        let previous = self.previous();
        // Two blanks close by, as in `wK  -`, suggest that one of them has changed places with a
        // character.
        if self.after().starts_with("  ") {
            return self.swap(start, end, end + 1);
        }
        if text.get(..previous).is_some_and(|earlier| earlier.ends_with("  ")) {
            return self.swap(previous.wrapping_sub(1), previous, start);
        }
        self.insert(start, " ", Possible);
        if self.after().starts_with(' ') {
            self.swap(start, end, end + 1);
            self.splice(previous..start, &"", Possible);
        } else if !self.after().is_empty() {
            self.replace(&" ", Possible);
        }
        self.delete(Possible);
    }

    /// Removes a run of whitespace, or makes it the one space that parts two fields of FEEN.
    fn undo_stray_whitespace(&mut self) {
        let Self { text, start, .. } = *self;
        let before = text[..start].trim_end();
        let after = text[start..].trim_start();
        let is_at_an_end = before.is_empty() || after.is_empty();
        let is_between_ranks =
            matches!(self.field, Field::Placement | Field::Board) && before.ends_with('/');
        let gap = match self.read_as {
            _ if is_at_an_end || is_between_ranks => "",
            ReadAs::Snn
            | ReadAs::Epin
            | ReadAs::Gan
            | ReadAs::Cell
            | ReadAs::Square(_)
            | ReadAs::Piece(_)
            | ReadAs::Move(_) => "",
            ReadAs::Position(Grammar::Feen(_))
            | ReadAs::Position(Grammar::Game(Game { notation: Notation::Feen, .. }, _)) => " ",
            _ => return,
        };
        self.splice(before.len()..text.len() - after.len(), &gap, Certain);
    }
}

/// Displays a text in upper case for the first side, and in lower case for the second.
fn cased(text: &str, side: Side) -> impl Display {
    let in_case = move |character: char| match side {
        Side::First => character.to_ascii_uppercase(),
        Side::Second => character.to_ascii_lowercase(),
    };
    display_with(move |f| text.chars().try_for_each(|character| f.write_char(in_case(character))))
}

/// One typo can make this many counts touch, by taking the place of the piece between two of them.
const MOST_DIGITS_FROM_A_TYPO: usize = 3;

/// True for the quotation marks and invisible characters that come along with copied text.
const fn is_pasted_by_accident(character: char) -> bool {
    matches!(character, '"' | '“' | '”' | '\u{200b}'..='\u{200f}' | '\u{feff}')
}
