//! Finds what would pass for data in the rest of a line and so be lost: a field, moves, or an operation.

use std::ops::Range;

use sashite_syntax::game::{GameOptions, GameView};
use sashite_syntax::grammar::Grammar;
use sashite_syntax::movetext::{WordKind, word_kinds};
use sashite_syntax::rules::is_shogi_move;
use sashite_syntax::text::{Found, TextKind};

use super::board::lacks_fields;
use super::known::LineOptions;
use super::mistake::Refusal;
use super::rest::{Part, Rest};
use super::split::Split;
use super::words::{after_word_moves, first_word, is_move, starts_data, words};
use crate::heap::Heap;

/// A turn, rights and an en passant square are this many words, and so are a square and two counters.
const MOST_HIDDEN_FIELDS: usize = 3;

/// Checks the `rest` that follows the position and the moves of `split`.
pub(crate) fn check_hides_nothing(
    split: &Split<'_>,
    rest: &Rest<'_>,
    options: &LineOptions<'_>,
) -> Result<(), Refusal> {
    check_no_semicolon_is_missing(rest, options)?;
    let (Some(position), Some(first)) = (split.view(), rest.parts.first()) else { return Ok(()) };
    let line = GameLine { split, position, rest, first };
    if split.parsed.moves_follow {
        line.check_no_comma_is_between_moves()?;
    } else {
        line.check_no_field_is_hidden()?;
        line.check_no_counter_is_mistyped()?;
        line.check_moves_are_announced()?;
    }
    if options.lenient {
        return Ok(());
    }
    let doubt = line.mistyped_word_moves(options).or_else(|| line.more_moves());
    doubt.or_else(|| line.move_as_name()).map_or(Ok(()), Err)
}

/// In `id "a" count 50;`, the count would be a part of `id`.
fn check_no_semicolon_is_missing(
    rest: &Rest<'_>,
    options: &LineOptions<'_>,
) -> Result<(), Refusal> {
    for part in &rest.parts {
        for string in &part.strings {
            if string.end < part.span.end
                && let Some(name) = words(rest.line, string.end..part.span.end).next()
                && options.gives_meaning_to(&rest.line[name.clone()])
            {
                let message = "found the name of an operation inside another one";
                return Err(Refusal::new(name, message).help("is a \";\" missing before it?"));
            }
        }
    }
    Ok(())
}

/// A line of a game, whose rest is not empty.
struct GameLine<'a> {
    split: &'a Split<'a>,
    position: GameView<'a>,
    rest: &'a Rest<'a>,
    first: &'a Part<'a>,
}

impl GameLine<'_> {
    fn rest_text(&self) -> &str {
        &self.rest.line[self.rest.span.clone()]
    }

    /// The first character of the rest.
    fn sign(&self) -> Range<usize> {
        self.rest.span.start..self.rest.span.start + 1
    }

    /// Whether the rest starts with a sign that stands where a key of the next word would, as in
    /// `e2e4 ,7e5`. A label such as `[0.5]` does not.
    fn starts_with_stray_sign(&self) -> bool {
        let text = self.rest_text();
        let is_label = text.starts_with('[') && text.contains(']');
        let follows_blank = self.rest.line[..self.rest.span.start].ends_with(' ');
        follows_blank && text.starts_with(starts_data) && !text.starts_with(';') && !is_label
    }

    /// Looks for a field after a sign, as in `w; K - 0 1` and `2k/P2/K2 [P] b`, or a sign in the place of
    /// a field, as in `w K ,3`.
    fn check_no_field_is_hidden(&self) -> Result<(), Refusal> {
        if !self.rest_text().starts_with(starts_data) || self.position.game.notation.is_feen() {
            return Ok(());
        }
        let is_short = lacks_fields(self.split.grammar, self.split.text);
        let other_way = if is_short { "all its fields" } else { "\";\"" };
        let help = match self.other_position(is_short) {
            Some(meant) => {
                format!("write {meant:?} if that is meant, or else {other_way} before the data")
            }
            None if is_short && self.starts_with_stray_sign() => {
                "write \";\" or all its fields before the data".to_owned()
            }
            None => return Ok(()),
        };
        let message = "this would be data, but it may hold a field that the position lacks";
        Err(Refusal::new(self.rest.span.clone(), message).help(help))
    }

    /// Tries the first words of the rest as fields, in each way that they could have been meant, and
    /// gives the first text that spells another position.
    fn other_position(&self, is_short: bool) -> Option<String> {
        let position = self.split.text.trim_ascii();
        let (_, fields) = first_word(&position[position.rfind('/')?..]);
        let has_semicolon = self.rest_text().starts_with(';');
        let is_whole = fields.split_ascii_whitespace().count() >= MOST_HIDDEN_FIELDS;
        if is_whole || (has_semicolon && !is_short) {
            return None;
        }
        let board = position[..position.len() - fields.len()].trim_ascii_end();
        let data = &self.rest.line[self.first.span.clone()];
        let cells = data.split(|sign| starts_data(sign) || matches!(sign, ']' | ' ' | '\t'));
        let cells: Vec<&str> =
            cells.filter(|cell| !cell.is_empty()).take(MOST_HIDDEN_FIELDS).collect();
        let mut readings = Vec::new();
        for (index, cell) in cells.iter().enumerate() {
            readings.push(format!("{position} {}", cells[..=index].join(" ")));
            if !has_semicolon {
                readings.push(format!("{position} {cell}"));
                readings.push(format!("{position}{cell}"));
                readings.push(format!("{board}[{cell}] {fields}").trim_ascii_end().to_owned());
            }
        }

        let read = self.position;
        let options = GameOptions { partial: true, ..GameOptions::FORM_ONLY };
        let reader = Grammar::Game(read.game, options).reader(TextKind::Literal);
        readings.into_iter().find(|reading| {
            reader.read::<Heap>(reading).is_ok_and(|other| {
                other.position.view().order(&read.position).is_ne()
                    || other.common.en_passant != read.common.en_passant
                    || other.fields.castling() != read.fields.castling()
            })
        })
    }

    /// Looks for a wrong key in a counter, as in `w - - O 1` and `w - - 0 x1`, or for a field too many, as
    /// in `w - - e3 0 1`.
    fn check_no_counter_is_mistyped(&self) -> Result<(), Refusal> {
        let Self { rest, first, split, .. } = *self;
        // The usual rest starts with a name such as `bm`, and a counter has only one wrong key.
        if !split.parsed.counter_may_follow
            || matches!(self.rest_text().as_bytes(), [_, b'A'..=b'z', ..])
        {
            return Ok(());
        }
        let is_number = |word: &str| word.bytes().all(|byte| byte.is_ascii_digit());
        let is_counter = |span: &Range<usize>| {
            rest.line[span.clone()].split(starts_data).next().is_some_and(is_number)
        };
        let spans: Vec<_> = words(rest.line, first.span.clone()).take(MOST_HIDDEN_FIELDS).collect();
        let [span, later @ ..] = &spans[..] else { return Ok(()) };
        let is_operation =
            rest.line[first.span.end..].starts_with(';') && later.iter().all(is_counter);
        if span.start > rest.span.start || is_operation {
            return Ok(());
        }
        let word = &rest.line[span.clone()];
        let key = word.chars().next().unwrap_or_default();
        let is_like_digit = matches!(key, 'O' | 'o' | 'l' | 'I');
        let is_last_counter = self.position.game.notation.is_sfen()
            || split.text.split_ascii_whitespace().next_back().is_some_and(is_number);
        // A letter before a number is more likely a name, as in `n 1`.
        let is_misplaced = match later.first() {
            None => is_like_digit || is_last_counter,
            Some(next) => (is_like_digit || !key.is_alphabetic()) && is_counter(next),
        };
        let starts_note = starts_data(key) || matches!(key, '#' | '*');
        if is_misplaced && !starts_note && is_number(&word[key.len_utf8()..]) {
            let message = format!("found {} where a counter would be", Found(Some(key)));
            let help = "write the counter in digits, or else \";\" before the data";
            return Err(Refusal::new(span.start..span.start + key.len_utf8(), message).help(help));
        }
        let is_square = matches!(word.as_bytes(), [b'a'..=b'z', b'1'..=b'9']);
        let has_en_passant = !self.position.game.notation.is_sfen();
        if has_en_passant && is_square && later.len() == 2 && later.iter().all(is_counter) {
            let message = "found a square and two counters after the en passant field";
            let help =
                format!("if \"{word}\" is the en passant square, remove the field before it");
            return Err(Refusal::new(span.clone(), message).help(help));
        }
        Ok(())
    }

    /// Looks for moves right after the position, as in `w - - 0 1 e2e4 e7e5`.
    fn check_moves_are_announced(&self) -> Result<(), Refusal> {
        let Self { rest, first, .. } = *self;
        if first.span.start > rest.span.start || rest.is_later_cell() {
            return Ok(());
        }
        let Some(found) = self.moves_at(first.span.clone(), rest.is_closed(first)) else {
            return Ok(());
        };
        // A name is one if a `;` ends its value. EPD's comments `c1` to `c8` need none.
        let is_operation =
            first.name.is_some() && rest.is_closed(first) && found.span.end < first.span.end;
        let is_comment =
            found.has_value && matches!(first.name.map(str::as_bytes), Some([b'c', _]));
        if is_operation || is_comment {
            return Ok(());
        }
        let help = if self.position.game.notation.is_built_in() {
            "to play moves, write \"moves\" before them; to keep them as data, give them a name such as \"pv\""
        } else {
            "give the moves a name, such as \"bm\" or \"pv\""
        };
        Err(Refusal::new(found.span, "found a move where an operation's name would be").help(help))
    }

    /// Looks for `e2e4,e7e5`, which no option allows, since it may be a list or a table.
    fn check_no_comma_is_between_moves(&self) -> Result<(), Refusal> {
        let after_signs = self.after_signs(self.first.span.clone());
        // A list may have each move in quotes.
        let in_quotes =
            self.first.strings.first().filter(|string| string.start == after_signs.start);
        let next = in_quotes.map_or(after_signs, |string| string.start + 1..string.end - 1);
        if !self.rest_text().starts_with(',') || self.moves_at(next, false).is_none() {
            return Ok(());
        }
        let message =
            "found a comma between moves, which may be a list of them or the cells of a table";
        let help = "write a list with spaces; give a table a header, and the option `column`";
        Err(Refusal::new(self.sign(), message).help(help))
    }

    /// The doubt about moves that follow a near miss of `moves`, as in `0 1 Moves e2e4`, or that word
    /// where the position has ended, as in `startpos; moves e2e4`.
    fn mistyped_word_moves(&self, options: &LineOptions<'_>) -> Option<Refusal> {
        let Self { rest, first, .. } = *self;
        let line = &rest.line[..rest.span.end];
        let start = self.after_signs(rest.span.clone()).start;
        // Splitting words is slow in a macro, and most rests lack the `v` of `moves`.
        let may_have_word = |span: &Range<usize>| line.as_bytes()[span.clone()].contains(&b'v');
        let later =
            first.outside_strings().filter(may_have_word).flat_map(|span| words(line, span));
        let exact = later.filter(|word| &line[word.clone()] == "moves").map(|word| word.start);
        let has_moves = |&at: &usize| after_word_moves(options.grammar, &line[at..]).is_some();
        let start = [start].into_iter().chain(exact).find(has_moves)?;
        let (word, _) = first_word(&line[start..]);
        let message = "the moves after this word would be data, and not be played";
        let help = "to play them, write \"moves\" right after the position";
        let doubt = Refusal::doubt(start..start + word.len(), message).help(help);
        (!options.names(word)).then_some(doubt)
    }

    /// The doubt about moves in the rest of a line that has moves of its own. They go on after a sign, as
    /// in `e2e4;e7e5`, or are another game whose line break is missing, as in `e4; id "a"1. d4`.
    fn more_moves(&self) -> Option<Refusal> {
        if !self.split.parsed.moves_follow {
            return None;
        }
        let rest = self.rest;
        let has_sign_for_key =
            self.starts_with_stray_sign() && !self.rest_text()[1..].starts_with(' ');
        let in_part = |part: &Part<'_>| {
            let mut starts = part.outside_strings().map(|span| self.after_signs(span));
            let is_closed = rest.is_closed(part);
            // The quote after a span shows that a word such as `c1` has a value.
            let with_quote = |span: Range<usize>| span.start..part.span.end.min(span.end + 1);
            let at_start = starts.find_map(|span| self.moves_at(with_quote(span), is_closed));
            at_start.map(|found| found.span).or_else(|| self.first_move_number(part))
        };
        let span =
            if has_sign_for_key { self.sign() } else { rest.parts.iter().find_map(in_part)? };
        let message = "the line's moves have ended before this, so it is not played";
        let help = "only blanks stand between moves, and each game has a line of its own";
        Some(Refusal::doubt(span, message).help(help))
    }

    /// Where a game starts in the middle of `part`, as in `eco C201. d4`. That of `pgn 1. e4` is a value.
    fn first_move_number(&self, part: &Part<'_>) -> Option<Range<usize>> {
        let line = &self.rest.line[..part.span.end];
        let value_start = part.name.map(|name| self.rest.value(part, name).span.start);
        part.outside_strings().flat_map(|span| words(line, span)).find_map(|word| {
            let (before, _) = line[word.clone()].rsplit_once("1.")?;
            let number = word.start + before.len()..word.start + before.len() + "1.".len();
            let is_later_number = before.parse::<u32>().is_ok();
            let (next, _) = first_word(line[number.end..].trim_ascii_start());
            let starts_game = !is_later_number && is_move(self.split.grammar, next);
            (starts_game && Some(number.start) != value_start).then_some(number)
        })
    }

    /// The doubt about an engine's move that is taken for a name, as in `w K - h1h2 5`.
    fn move_as_name(&self) -> Option<Refusal> {
        let rest = self.rest;
        let last = rest.parts.last().filter(|last| !rest.is_closed(last))?;
        let name = words(rest.line, last.span.clone()).next()?;
        let is_cell = name.start == rest.span.start && rest.is_later_cell();
        let message = "this move would be the name of an operation, and not be played";
        let help = "write \"moves\" before a move to play; end a real operation with \";\"";
        let is_lost = !is_cell && self.is_engine_move(&rest.line[name.clone()]);
        is_lost.then(|| Refusal::doubt(name, message).help(help))
    }

    /// `span` without the separators, blanks and labels such as `[0.5]` that it starts with.
    fn after_signs(&self, span: Range<usize>) -> Range<usize> {
        let mut text = &self.rest.line[span.clone()];
        loop {
            text = text.trim_start_matches([',', '|', ';', ' ', '\t']);
            let Some(label) = text.strip_prefix('[') else {
                return span.end - text.len()..span.end;
            };
            match label.split_once(']') {
                Some((_, after_label)) => text = after_label,
                None => return span.end - label.len()..span.end,
            }
        }
    }

    /// The first move or move number of `span`, if it starts with one. A word that is spelt like a move
    /// is a name if its value is a number or a string, or if it is no move and the part `is_closed`.
    fn moves_at(&self, span: Range<usize>, is_closed: bool) -> Option<MovesAhead> {
        let line = &self.rest.line[..span.end];
        let (kind, word) = self.first_word_of(span.start, line)?;
        if !matches!(kind, WordKind::Number | WordKind::Move) {
            return None;
        }
        let after = line[word.end..].trim_ascii_start();
        let next = self.first_word_of(word.end, line);
        let has_value = matches!(next, Some((WordKind::Other, _)));
        let is_data = after.starts_with('"') || first_word(after).0.parse::<f64>().is_ok();
        let is_name = has_value && (is_closed || is_data);
        (kind == WordKind::Number || !is_name).then_some(MovesAhead { span: word, has_value })
    }

    fn first_word_of(&self, start: usize, line: &str) -> Option<(WordKind, Range<usize>)> {
        let game = self.position.game;
        if game.notation.is_built_in() {
            return word_kinds(game, line, start).next();
        }
        let word = words(line, start..line.len()).next()?;
        let is_move = self.is_engine_move(&line[word.clone()]);
        Some((if is_move { WordKind::Move } else { WordKind::Other }, word))
    }

    /// Whether `word` is a move as engines write it, such as `e2e4` or `7g7f`. Shorter words, such as
    /// `d1` and `pass`, are moves only in some games, and may be names.
    fn is_engine_move(&self, word: &str) -> bool {
        let is_uci = matches!(
            word.as_bytes(),
            [b'a'..=b'h', b'1'..=b'8', b'a'..=b'h', b'1'..=b'8']
                | [b'a'..=b'h', b'7' | b'2', b'a'..=b'h', b'8' | b'1', b'q' | b'r' | b'b' | b'n']
        );
        let is_usual = if self.position.game.notation.is_sfen() {
            is_shogi_move(word.as_bytes())
        } else {
            is_uci
        };
        let has_two_squares = word.len() >= "a1a2".len() && word.contains(char::is_numeric);
        let is_declared = self.split.grammar.declared_game().is_some();
        is_usual || (is_declared && has_two_squares && is_move(self.split.grammar, word))
    }
}

/// A move or a move number, where the rest of a line was expected.
struct MovesAhead {
    span: Range<usize>,
    /// Whether a word follows that is no part of a game.
    has_value: bool,
}
