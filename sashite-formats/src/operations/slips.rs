//! Finds a field or a move that would pass for an operation or for the user's data, and so be lost.

use std::ops::Range;

use sashite_syntax::game::{GameOptions, GameView, Notation};
use sashite_syntax::grammar::Grammar;
use sashite_syntax::read::{self, Parsed};
use sashite_syntax::rules::{is_move, is_shogi_move};
use sashite_syntax::text::Source;

use super::move_value::MoveValue;
use super::parts::{Part, Parts, words};
use crate::heap::Heap;
use crate::refusal::Refusal;

/// The longest slip right after a position has this many words: a square and two counters.
const MOST_SLIP_WORDS: usize = 3;
/// The turn, the castling rights and the en passant square. Any later field is a counter.
const MOST_FIELDS_BEFORE_COUNTERS: usize = 3;
/// These end a position on its line, as a `;` does, and start the user's data.
const DATA_SIGNS: [char; 3] = [',', '|', '['];

/// Whether moves led to a line's position.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum MovesBefore {
    None,
    Played,
    /// The last of them were past the depth that `plies` gives, so the position that they lead to
    /// is not known.
    Cut,
}

/// The position that a line starts with, and how it was read.
pub(crate) struct LineStart<'a> {
    pub(crate) grammar: Grammar,
    pub(crate) lenient: bool,
    /// The text of the position and its moves.
    pub(crate) text: &'a str,
    pub(crate) parsed: &'a Parsed<Heap>,
    pub(crate) moves: MovesBefore,
    /// Whether the value of the operation with this name is checked as moves.
    pub(crate) holds_moves: &'a dyn Fn(&str) -> bool,
}

impl LineStart<'_> {
    /// Checks the `parts` that follow the position.
    pub(crate) fn check_rest(&self, parts: &Parts<'_>) -> Result<(), Refusal> {
        if let Grammar::Game(game, options) = self.grammar
            && !game.notation.is_feen()
        {
            let moves = MoveValue { position: self.parsed.view(game), options, text: parts.line };
            if self.moves == MovesBefore::None {
                self.check_no_more_fields(parts, moves.position)?;
            } else {
                self.check_no_more_moves(parts, moves)?;
            }
            self.check_first_part(parts, moves, game.notation)?;
        }
        parts.all.iter().try_for_each(|part| self.check_no_hidden_moves(parts.line, part))
    }

    /// Looks at a part with no `;` before it, which could have been meant as more of the position.
    fn check_first_part(
        &self,
        parts: &Parts<'_>,
        moves: MoveValue<'_>,
        notation: Notation,
    ) -> Result<(), Refusal> {
        let line = parts.line;
        let Some(first) = parts.all.first().filter(|first| first.span.start == parts.rest.start)
        else {
            return Ok(());
        };
        // A name with a `;` after its value is an operation, whatever else it looks like.
        if first.name.is_some() && first.span.end < parts.rest.end {
            return Ok(());
        }
        let spans: Vec<_> = words(line, first.span.clone()).take(MOST_SLIP_WORDS).collect();
        if self.parsed.counter_may_follow {
            check_no_slip_in_counters(line, &spans, notation)?;
        }
        check_moves_are_announced(first, moves, notation)?;
        if first.name.is_none() {
            check_counters_are_not_cells(&line[..first.span.start])?;
        }
        Ok(())
    }

    /// Looks for a field after a sign that starts data, as in `2k/P2/K2 [P] b`. The data is tried as
    /// fields in each way that it could have been meant.
    fn check_no_more_fields(&self, parts: &Parts<'_>, read: GameView<'_>) -> Result<(), Refusal> {
        let rest = &parts.line[parts.rest.clone()];
        if !rest.starts_with(DATA_SIGNS) {
            return Ok(());
        }
        let position = self.text.trim_ascii_end();
        let Some(last_slash) = position.rfind('/') else { return Ok(()) };
        let board_len = position[last_slash..].find([' ', '\t']).map(|len| last_slash + len);
        let (board, fields) = position.split_at(board_len.unwrap_or(position.len()));
        if fields.split_ascii_whitespace().count() >= MOST_FIELDS_BEFORE_COUNTERS {
            return Ok(());
        }

        let cells =
            rest.split([',', '|', '[', ']', ';', ' ', '\t']).filter(|cell| !cell.is_empty());
        let cells: Vec<&str> = cells.take(MOST_FIELDS_BEFORE_COUNTERS).collect();
        let mut readings = Vec::new();
        for (index, cell) in cells.iter().enumerate() {
            readings.push(format!("{position} {}", cells[..=index].join(" ")));
            readings.push(format!("{position} {cell}"));
            readings.push(format!("{board}[{cell}]{fields}"));
        }
        let options = GameOptions { partial: true, ..GameOptions::FORM_ONLY };
        let reader = Grammar::Game(read.game, options).reader(Source::Command);
        let differs = |reading: &&String| {
            reader.read::<Heap>(reading).is_ok_and(|other| {
                other.position.view().order(&read.position).is_ne()
                    || other.extras.en_passant != read.extras.en_passant
                    || other.fields.castling() != read.fields.castling()
            })
        };
        let Some(meant) = readings.iter().find(differs) else { return Ok(()) };
        let message = "this would be data, but it may hold a field that the position lacks";
        let help = format!(
            "write {:?} if that is meant, or else \";\" before the data",
            meant.trim_ascii_start()
        );
        Err(Refusal::new(parts.rest.clone(), message).help(help))
    }

    /// Looks for a sign that cuts a list of moves short, as in `e2e4,e7e5` and `e2e4;e7e5`.
    fn check_no_more_moves(&self, parts: &Parts<'_>, moves: MoveValue<'_>) -> Result<(), Refusal> {
        let line = &parts.line[..parts.rest.end];
        let sign = parts.rest.start..parts.rest.start + 1;
        let Some(next) = MoveAhead::find(line, after_signs(line, sign.start), moves) else {
            return Ok(());
        };
        let message = match &line.as_bytes()[sign.clone()] {
            b"," => {
                let message = "found a comma between moves, which may be a list of them or the cells of a table";
                let help =
                    "write a list with spaces; give a table a header, and the option `column`";
                return Err(Refusal::new(sign, message).help(help));
            }
            b";" if self.moves == MovesBefore::Cut || !next.goes_on(moves) => return Ok(()),
            _ => "the line's moves end here, so those after this are not played",
        };
        if self.lenient {
            return Ok(());
        }
        Err(Refusal::doubt(sign, message).help("only blanks stand between moves"))
    }

    /// Looks for a missing `;`. In `id "a" bm e4;` the move would be a part of `id`, and go unchecked.
    fn check_no_hidden_moves(&self, line: &str, part: &Part<'_>) -> Result<(), Refusal> {
        if let Some(last_string) = part.strings.last()
            && let Some(word) = words(line, last_string.end..part.span.end).next()
            && (self.holds_moves)(&line[word.clone()])
        {
            let message = "found the name of an operation inside another one";
            return Err(Refusal::new(word, message).help("is a \";\" missing before it?"));
        }
        Ok(())
    }
}

/// The offset after the separators, blanks and labels such as `[0.5]` that stand at `at`.
fn after_signs(line: &str, at: usize) -> usize {
    let mut rest = &line[at..];
    loop {
        rest = rest.trim_start_matches([',', '|', ';', '"', ' ', '\t']);
        match rest.strip_prefix('[').and_then(|label| label.split_once(']')) {
            Some((_, after_label)) => rest = after_label,
            None => return line.len() - rest.len(),
        }
    }
}

/// A word with the form of a move, where the rest of a line was expected.
struct MoveAhead {
    span: Range<usize>,
    has_number: bool,
    /// Whether a number or a string follows, as in `e7e5 30` and `c5 "note"`, which are operations.
    has_value: bool,
}

impl MoveAhead {
    /// The move at `at` of `line`, after any comment and move number.
    fn find(line: &str, at: usize, moves: MoveValue<'_>) -> Option<Self> {
        let mut rest = &line[at..];
        if let Some((_, after)) = rest.strip_prefix('{').and_then(|comment| comment.split_once('}'))
        {
            rest = after.trim_ascii_start();
        }
        let after_number = strip_move_number(rest);
        let rest = after_number.unwrap_or(rest);
        let len = rest.find([' ', '\t', ',', ';', '|', '"', '{', '(']).unwrap_or(rest.len());
        let (word, after) = rest.split_at(len);
        if !is_move(moves.position.game, word.as_bytes()) {
            return None;
        }
        let value = after.trim_ascii_start();
        let next_word = value.split([' ', '\t', ';']).next().unwrap_or_default();
        let is_number = next_word.parse::<f64>().is_ok() && !next_word.ends_with('.');
        let start = line.len() - rest.len();
        Some(Self {
            span: start..start + len,
            has_number: after_number.is_some(),
            has_value: is_number || value.starts_with('"'),
        })
    }

    /// Whether it seems to go on from the position: it has a number, or it is legal there.
    fn goes_on(&self, moves: MoveValue<'_>) -> bool {
        self.has_number || (!self.has_value && moves.is_legal_move(self.span.clone()))
    }
}

/// What follows the number, if `text` starts like `2. Nf3` or `2...Nc6`.
fn strip_move_number(text: &str) -> Option<&str> {
    let after_digits = text.trim_start_matches(|digit: char| digit.is_ascii_digit());
    let has_number = after_digits.len() < text.len() && after_digits.starts_with(['.', '…']);
    has_number.then(|| after_digits.trim_start_matches(['.', '…', ' ', '\t']))
}

/// Looks for moves right after a position, where the word `moves` is missing, as in
/// `w - - 0 1 e2e4 e7e5`.
fn check_moves_are_announced(
    part: &Part<'_>,
    moves: MoveValue<'_>,
    notation: Notation,
) -> Result<(), Refusal> {
    let game = moves.position.game;
    let line = &moves.text[..part.span.end];
    let (span, help) = if game.notation.is_built_in() {
        let Some(first) = MoveAhead::find(line, part.span.start, moves) else { return Ok(()) };
        let after = line[first.span.end..].trim_ascii_start();
        let is_in_list =
            after.is_empty() || MoveAhead::find(line, line.len() - after.len(), moves).is_some();
        // EPD's comments `c1` to `c8` are spelt like a pawn's move.
        let may_be_name = first.has_value || first.span.len() == "c1".len();
        if may_be_name && !is_in_list && !first.goes_on(moves) {
            return Ok(());
        }
        let help = "to play moves, write \"moves\" before them; to keep them as data, give them a name such as \"pv\"";
        (first.span, help)
    } else {
        let is_engine_move = |span: &Range<usize>| {
            let word = &line[span.clone()];
            // Other words, such as `d1` and `pass`, are moves only in some games, and may be names.
            let has_two_squares = word.len() >= "a1a2".len() && word.contains(char::is_numeric);
            let is_known = if notation.is_sfen() {
                is_shogi_move(word.as_bytes())
            } else {
                is_uci_move(word.as_bytes())
            };
            is_known || (has_two_squares && read::declared_move(game, word).is_ok())
        };
        let mut spans = words(line, part.span.clone());
        let Some(first) = spans.next().filter(is_engine_move) else { return Ok(()) };
        if !spans.next().as_ref().is_none_or(is_engine_move) {
            return Ok(());
        }
        (first, "give the moves a name, such as \"bm\" or \"pv\"")
    };
    Err(Refusal::new(span, "found a move where an operation's name would be").help(help))
}

/// Checks that the words at `spans`, which stand where a counter may, are not a mistyped one, as in
/// `w - - O 1`, or an extra field, as in `w - - e3 0 1`.
fn check_no_slip_in_counters(
    line: &str,
    spans: &[Range<usize>],
    notation: Notation,
) -> Result<(), Refusal> {
    let [span, later @ ..] = spans else { return Ok(()) };
    let first = &line[span.clone()];
    let is_counter = |span: &Range<usize>| is_number(&line[span.clone()]);

    if first.starts_with(['O', 'o', 'l', 'I'])
        && let Some(digits) = intended_number(first)
        && later.first().is_none_or(is_counter)
    {
        let message =
            format!("found \"{first}\" where a counter would be, with a letter for a digit");
        return Err(Refusal::new(span.clone(), message).help(format_args!("write \"{digits}\"")));
    }

    let is_square = matches!(first.as_bytes(), [b'a'..=b'z', b'1'..=b'9']);
    if !notation.is_sfen() && is_square && later.len() == 2 && later.iter().all(is_counter) {
        let message = "found a square and two counters after the en passant field";
        let help = format!("if \"{first}\" is the en passant square, remove the field before it");
        return Err(Refusal::new(span.clone(), message).help(help));
    }
    Ok(())
}

fn is_number(word: &str) -> bool {
    word.bytes().all(|byte| byte.is_ascii_digit())
}

/// The number that `word` was meant to be, if it has a letter in place of a digit, as `1O` has.
fn intended_number(word: &str) -> Option<String> {
    let digits = word.replace(['O', 'o'], "0").replace(['l', 'I'], "1");
    // Several letters and no digit, as in `lo`, are more likely a name.
    let could_be_number = word.len() == 1 || word.contains(|found: char| found.is_ascii_digit());
    (could_be_number && is_number(&digits) && digits != word).then_some(digits)
}

/// Whether `word` is a chess move as engines write it, such as `e2e4` or `a7a8q`.
const fn is_uci_move(word: &[u8]) -> bool {
    match word {
        [b'a'..=b'h', b'1'..=b'8', b'a'..=b'h', b'1'..=b'8', promotion @ ..] => {
            matches!(promotion, [] | [b'q' | b'r' | b'b' | b'n'])
        }
        _ => false,
    }
}

/// Looks for cells of a table that were read as counters: numbers between tabs, after a position
/// whose own fields are between spaces, as in `w - -\t12\t30\t0.5`. `before_data` is the line up to
/// the user's data.
fn check_counters_are_not_cells(before_data: &str) -> Result<(), Refusal> {
    let Some((position, cells)) = before_data.trim_ascii_start().split_once('\t') else {
        return Ok(());
    };
    let numbers = cells.trim_end_matches('\t');
    if position.contains(' ')
        && cells.ends_with('\t')
        && numbers.split('\t').all(|cell| cell.parse::<u32>().is_ok())
    {
        let start = before_data.len() - cells.len();
        let message = "these cells could be the position's counters, or data like those after them";
        let help = "write the counters after a space, or add a header and the option `column`";
        return Err(Refusal::new(start..start + numbers.len(), message).help(help));
    }
    Ok(())
}
