//! Decides where in a line a position was meant, sound or not.
//!
//! A board with its fields is a position wherever it stands. A board alone is one only at the start of
//! a line, or as a whole cell. The test at the end of this file shows examples.

use std::ops::Range;

use sashite_syntax::grammar::Grammar;

use super::board::{Evidence, has_many_ranks, lacks_start, may_be_in_rank, may_start_board};
use super::words::{
    CELL_SEPARATORS, after_near_miss, first_word, is_move, is_plain_word, starts_with_moves,
    within_reach,
};

const STARTPOS: &str = "startpos";
/// The words that an engine's command puts before a position. The longer of two endings comes first.
const KEYWORDS: [&str; 4] = ["position", "sfen", "feen", "fen"];
/// Those words as they stand before a board.
const BEFORE_BOARD: [&str; 5] = ["position fen ", "position sfen ", "position ", "fen ", "sfen "];
/// A command has two keywords, and a slip may repeat one.
const MOST_KEYWORDS: usize = 3;
/// Some books of openings write this before each position, as in `pos 4k3/...`.
const BOOK_LABEL: &str = "pos";
/// A slip can leave two letters of a move, such as `ee` of `e4`, but not this many with no digit.
const FEWEST_LETTERS_OF_PROSE: usize = 3;

/// What stands before a position, or before the quote or bracket that opens it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Lead {
    /// Nothing.
    Line,
    /// A separator, as in `rook,4k3/...`, or the name of PGN's tag `FEN`.
    Cell,
    /// Other words, as in `cannot parse 4k3/...` and `--fen=4k3/...`.
    Sentence,
}

/// What was meant as a position. Its offsets are in its line.
pub(crate) struct FoundPosition {
    /// From its first keyword or its board, to as far as it may reach.
    pub(crate) span: Range<usize>,
    /// Its board, or the word `startpos`.
    pub(crate) board: Range<usize>,
    pub(crate) lead: Lead,
    /// The quote or bracket that closes it, if one opens it.
    pub(crate) closer: Option<char>,
}

/// False for most strings of a program, and true for any that has a position, even with a slip.
pub(crate) const fn may_hold_position(text: &str) -> bool {
    let mut bytes = text.as_bytes();
    // A plain loop, since macros run this unoptimised for every string.
    while let [_, rest @ ..] = bytes {
        if let [b'/', ..] | [b'p', b'o', b's', ..] | [b's', b't', b'a', b'r', b't', ..] = bytes {
            return true;
        }
        bytes = rest;
    }
    false
}

/// Whether `text`, which is one line or one cell, has what was meant as a board.
#[cfg(feature = "book")]
pub(crate) fn has_board(grammar: Grammar, text: &str) -> bool {
    let found = Finder { grammar, line: text, has_other_lines: true }.next(0);
    found.is_some_and(|found| text[found.board].contains('/'))
}

/// Searches one line.
#[derive(Clone, Copy)]
pub(crate) struct Finder<'t> {
    pub(crate) grammar: Grammar,
    pub(crate) line: &'t str,
    /// If so, the line may be a table's row.
    pub(crate) has_other_lines: bool,
}

impl Finder<'_> {
    /// The first position from the offset `from` on.
    pub(crate) fn next(self, from: usize) -> Option<FoundPosition> {
        if !may_hold_position(&self.line[from..]) {
            return None;
        }
        let mut word = self.word_at(from);
        loop {
            let next = self.word_at(word.span.end + 1);
            if let Some(found) = self.in_word(&word, &next) {
                return Some(found);
            }
            if word.span.end == self.line.len() {
                return if from == 0 { self.mistyped_startpos() } else { None };
            }
            word = next;
        }
    }

    /// The first position in the rest of the line, which starts at `rest`. One in quotes does not count
    /// if it is the value of an operation, as in `c0 "4k3/..."`.
    pub(crate) fn second(self, rest: usize) -> Option<FoundPosition> {
        let has_operations = !self.line[rest..].trim_start().starts_with([',', '|', '[', '"']);
        let mut is_in_quotes = false;
        let mut from = rest;
        loop {
            let found = self.next(from)?;
            let passed = &self.line[from..found.board.start];
            let quotes = passed.matches('"').count() - passed.matches("\\\"").count();
            is_in_quotes ^= quotes % 2 == 1;
            if !(has_operations && is_in_quotes) {
                return Some(found);
            }
            from = found.board.end;
        }
    }

    /// The word at `start`, which may be empty. A blank, a quote or a separator of cells ends it.
    fn word_at(self, start: usize) -> Word {
        let bytes = self.line.as_bytes();
        let start = if start < bytes.len() { start } else { bytes.len() };
        let mut end = start;
        let mut has_slash = false;
        // A plain loop, since macros run this unoptimised for every line.
        while end < bytes.len() {
            match bytes[end] {
                b' ' | b'\t' | b'\n' | b'\r' | b'"' | b';' | b',' | b'|' => break,
                b'/' => has_slash = true,
                _ => {}
            }
            end += 1;
        }
        Word { span: start..end, has_slash }
    }

    /// The position that starts in `word`, which `next` follows.
    fn in_word(self, word: &Word, next: &Word) -> Option<FoundPosition> {
        let Range { start, end } = word.span;
        let text = &self.line[start..end];
        if !word.has_slash
            && let Some(offset) = text.find(STARTPOS)
        {
            // A word that is glued to it, as in `positionstartpos`, is a part of the mistake.
            let label = text[..offset].trim_end_matches(|sign: char| sign.is_ascii_alphanumeric());
            return self.startpos_at(start + label.len()..start + offset + STARTPOS.len());
        }
        if !word.has_slash && !next.has_slash || is_link(text) {
            return None;
        }
        let board = self.after_label(start..end);
        // A wrong key may have cut the board in two, as in `4k3/8/8 8/8/8/8/4K3`.
        let whole = || self.is_slip(board..end, next.span.clone()).then_some(board..next.span.end);
        self.board_at(board..end).or_else(|| self.board_at(whole()?))
    }

    /// Where the board in `word` starts, which is after a label such as `--fen=` or `Board(`.
    fn after_label(self, word: Range<usize>) -> usize {
        let text = &self.line[word.clone()];
        let bytes = text.as_bytes();
        let mut start = text.rfind('/').unwrap_or(text.len());
        // A plain loop, since macros run this unoptimised for every position.
        while start > 0 && may_be_in_rank(self.grammar, bytes[start - 1]) {
            start -= 1;
        }
        // FEEN has the apostrophe as a mark, but no board starts with one.
        start += usize::from(matches!(bytes[start..], [b'\'', ..]));
        let Some((sign, _)) = text[..start].char_indices().next_back() else { return word.start };
        let label = word.start..word.start + sign;
        let board = word.start + start..word.end;
        if self.is_slip(label, board.clone()) { word.start } else { board.start }
    }

    /// Whether the one character between `first` and `second` is a wrong key in a board, and not what
    /// parts the board in `second` from other text.
    fn is_slip(self, first: Range<usize>, second: Range<usize>) -> bool {
        let Some(key) = self.line[first.end..second.start].chars().next() else { return false };
        let parts_cells = self.has_other_lines && CELL_SEPARATORS.contains(&key);
        let starts_line = || {
            let before = self.surround(first.clone());
            before.lead == Lead::Line && before.closer.is_none()
        };
        let start = &self.line[first.clone()];
        if start.is_empty() {
            let is_closed = |closer| self.line[second.start..].contains(closer);
            let is_sign = !key.is_ascii_whitespace() && !parts_cells;
            return is_sign && starts_line() && !closer_of(key).is_some_and(is_closed);
        }
        // The sign of a promoted piece is no label, though the board is whole without it.
        if start == "+" {
            return starts_line();
        }
        may_start_board(self.grammar, start)
            && match self.grammar.game() {
                Some(game) => lacks_start(self.grammar, game, &self.line[second]),
                // FEEN allows any board, so only its place can tell.
                None => !parts_cells && (start.contains('/') || starts_line()),
            }
    }

    fn board_at(self, board: Range<usize>) -> Option<FoundPosition> {
        let word = &self.line[board.clone()];
        let after = within_reach(&self.line[board.end..]);
        let found = self.surround(board);
        let is_in_sentence = found.lead == Lead::Sentence && found.closer.is_none();
        match Evidence::of(self.grammar, word, after.trim_ascii_start(), is_in_sentence) {
            Evidence::Surely => Some(found),
            Evidence::Maybe if found.may_stand_alone() => Some(found),
            Evidence::Maybe if found.lead == Lead::Cell && has_many_ranks(word) => {
                let after = after.trim_start_matches(' ');
                let is_whole_cell = after.is_empty() || after.starts_with(CELL_SEPARATORS);
                let span = found.span.start..found.board.end;
                is_whole_cell.then_some(FoundPosition { span, ..found })
            }
            Evidence::Maybe | Evidence::No => None,
        }
    }

    /// The command whose word `startpos` is at `word`, unless it is a sentence such as "startpos has
    /// 20 moves".
    fn startpos_at(self, word: Range<usize>) -> Option<FoundPosition> {
        let found = self.surround(word);
        let after = within_reach(self.line[found.board.end..].trim_ascii_start());
        let ends_here = |sign| sign == ';' || Some(sign) == found.closer;
        let is_command = match first_word(after) {
            ("moves", moves) if found.lead == Lead::Sentence => {
                self.grammar.game().is_some() && starts_with_moves(self.grammar, moves)
            }
            ("moves", moves) => {
                let (word, _) = first_word(moves);
                let is_long = word.len() >= FEWEST_LETTERS_OF_PROSE;
                let is_prose = is_long && word.bytes().all(|byte| byte.is_ascii_lowercase());
                self.grammar.game().is_some() && (!is_prose || is_move(self.grammar, word))
            }
            _ if !found.may_stand_alone() => false,
            _ if after.is_empty() || after.starts_with(ends_here) => {
                self.grammar.game().is_some_and(|game| game.start.is_some())
            }
            // The word `moves` was forgotten.
            _ => starts_with_moves(self.grammar, after),
        };
        is_command.then_some(found)
    }

    /// A line that is a command but for a slip in or after its `startpos`. That word alone gets no such
    /// allowance, because `start_pos` is more likely a name than a slip.
    fn mistyped_startpos(self) -> Option<FoundPosition> {
        let text = self.line.trim_ascii();
        let has_moves = |moves| starts_with_moves(self.grammar, moves);
        let is_command = after_near_miss(text, "position startpos").any(str::is_empty)
            || after_near_miss(text, "position startpos moves ").any(has_moves)
            || after_near_miss(text, "startpos moves ").any(has_moves);
        let start = self.line.len() - self.line.trim_ascii_start().len();
        let board = start..start + first_word(text).0.len();
        (is_command && self.grammar.game().is_some()).then(|| self.surround(board))
    }

    /// Whether all before the `board` is a command's words with one wrong letter, as in `positon fen`. A sign
    /// or a capital makes them a label, as in `fen:`, `-fen` and `Position`.
    fn has_slip_in_keywords(self, board: usize) -> bool {
        let before = self.line[..board].trim_ascii_start();
        let is_in_word = |character: char| character.is_ascii_alphanumeric();
        let is_mistyped = |words: &'static str| {
            !before.eq_ignore_ascii_case(words) && after_near_miss(before, words).any(str::is_empty)
        };
        before.starts_with(is_in_word)
            && before.trim_ascii_end().ends_with(is_in_word)
            && self.grammar.game().is_some()
            && BEFORE_BOARD.into_iter().any(is_mistyped)
    }

    /// The position whose `board` is given, with what stands before that.
    fn surround(self, board: Range<usize>) -> FoundPosition {
        let mut before = &self.line[..board.start];
        // FEEN for any game has no commands.
        for _ in 0..self.grammar.game().map_or(0, |_| MOST_KEYWORDS) {
            let Some(earlier) = before_word(before, &KEYWORDS) else { break };
            before = earlier;
        }
        let closer = before.chars().next_back().and_then(closer_of);
        let outside = &before[..before.len() - usize::from(closer.is_some())];
        let outside = before_word(outside, &[BOOK_LABEL]).unwrap_or(outside).trim_end_matches(' ');
        if closer.is_none() && self.has_slip_in_keywords(board.start) {
            let start = self.line.len() - self.line.trim_ascii_start().len();
            return FoundPosition { span: start..self.line.len(), board, lead: Lead::Line, closer };
        }
        let lead = if outside.trim_ascii_start().is_empty() {
            Lead::Line
        } else if outside.ends_with(CELL_SEPARATORS) || ends_with_fen_tag(outside) {
            Lead::Cell
        } else {
            Lead::Sentence
        };
        // In "the fen position 4k3/...", the keywords are words like any other.
        let has_keywords = lead != Lead::Sentence || closer.is_some();
        let start = if has_keywords { before.len() } else { board.start };
        let is_closed = closer.is_some_and(|closer| self.line[board.end..].starts_with(closer));
        let end = if is_closed { board.end } else { self.line.len() };
        FoundPosition { span: start..end, board, lead, closer }
    }
}

impl FoundPosition {
    /// Whether it stands where a board needs no fields: first on its line, or as a cell in quotes.
    fn may_stand_alone(&self) -> bool {
        self.lead == Lead::Line || (self.lead == Lead::Cell && self.closer == Some('"'))
    }
}

struct Word {
    span: Range<usize>,
    has_slash: bool,
}

/// `text` without its end, if that is one of `words` and then blanks.
fn before_word<'t>(text: &'t str, words: &[&str]) -> Option<&'t str> {
    let through_word = text.trim_ascii_end();
    if through_word.len() == text.len() {
        return None;
    }
    let before = words.iter().find_map(|word| through_word.strip_suffix(word))?;
    (!before.ends_with(char::is_alphanumeric)).then_some(before)
}

/// What closes the quote or bracket that `sign` opens. Markdown's signs count as quotes.
const fn closer_of(sign: char) -> Option<char> {
    match sign {
        '(' => Some(')'),
        '[' => Some(']'),
        '{' => Some('}'),
        '<' => Some('>'),
        '"' | '\'' | '`' | '*' => Some(sign),
        _ => None,
    }
}

/// Whether `text` ends with `[FEN`, in any case and with any blanks, as a file of PGN may have it.
fn ends_with_fen_tag(text: &str) -> bool {
    let [before @ .., b'F' | b'f', b'E' | b'e', b'N' | b'n'] = text.as_bytes().trim_ascii_end()
    else {
        return false;
    };
    before.trim_ascii_end().ends_with(b"[")
}

/// Whether `word` starts like `https://` or `example.org/`. A link to a chess site often ends with a FEN.
fn is_link(word: &str) -> bool {
    let Some((before, after)) = word.split_once('/') else { return false };
    let scheme = before.strip_suffix(':').filter(|_| after.starts_with('/'));
    let has_scheme = scheme.is_some_and(|scheme| {
        scheme.rsplit(|sign: char| !sign.is_ascii_alphanumeric()).next().is_some_and(is_plain_word)
    });
    has_scheme || before.ends_with(".org") || before.ends_with(".com")
}

#[cfg(test)]
mod tests {
    use sashite_syntax::game::GameOptions;
    use sashite_syntax::rules::CHESS;

    use super::*;

    /// Each line, with `«` where its first position starts. `@` is a board, and `§` is one with its fields.
    const EXAMPLES: &[(&str, Option<Lead>)] = &[
        // A board with its fields is a position wherever it stands.
        ("«§", Some(Lead::Line)),
        ("  «position fen § moves e1g1", Some(Lead::Line)),
        ("pos «§", Some(Lead::Line)),
        ("\"«§\", 15", Some(Lead::Line)),
        ("rook,«§,15", Some(Lead::Cell)),
        ("uci; «position fen §; go", Some(Lead::Cell)),
        ("[FEN \"«§\"]", Some(Lead::Cell)),
        ("{\"path\":\"a/b/c\",\"fen\":\"«§\"}", Some(Lead::Sentence)),
        ("--fen=«§", Some(Lead::Sentence)),
        ("Board(«§)", Some(Lead::Sentence)),
        ("perft 5 «§", Some(Lead::Sentence)),
        ("2024/12/27 «§", Some(Lead::Sentence)),
        ("the fen position «§ is lost", Some(Lead::Sentence)),
        // A slip in the board, or in the turn, leaves it one.
        ("«4k,3/8/8/8/8/8/8/4K2R w K -", Some(Lead::Line)),
        ("rook,«4k3/8/8/8/8/8/8 4K2R w K -", Some(Lead::Cell)),
        ("setboard «@ x K -", Some(Lead::Sentence)),
        ("rook,«@ wK - 0 1", Some(Lead::Cell)),
        // So does one in a command's words, which is then a part of it.
        ("«positon fen §", Some(Lead::Line)),
        // A board alone must start its line, or be a whole cell.
        ("«@", Some(Lead::Line)),
        ("rook,«@,15", Some(Lead::Cell)),
        ("rook,@ is won", None),
        ("see @", None),
        ("see @ is - a win", None),
        ("{\"board\":\"@\"}", None),
        // So must `startpos`, unless moves follow it.
        ("«startpos", Some(Lead::Line)),
        ("«startps moves e2e4", Some(Lead::Line)),
        ("sent position «startpos moves e2e4", Some(Lead::Sentence)),
        ("expected startpos", None),
        ("startpos has 20 moves", None),
        ("usage: position startpos moves m1 m2", None),
        // These only have slashes.
        ("rules/games/chess", None),
        ("cp books/a/b b", None),
        ("8/8/24", None),
        ("1. e4 1/2-1/2", None),
        ("https://example.org/analysis/§", None),
    ];

    #[test]
    fn examples() {
        for &(example, lead) in EXAMPLES {
            let marked = example.replace('§', "@ w K - 0 1").replace('@', "4k3/8/8/8/8/8/8/4K2R");
            let line = &marked.replace('«', "");
            let grammar = Grammar::Game(&CHESS, GameOptions::DEFAULT);
            let found = Finder { grammar, line, has_other_lines: false }.next(0);
            let found = found.map(|found| (found.span.start, found.lead));
            assert_eq!(found, marked.find('«').zip(lead), "{example}");
        }
    }
}
