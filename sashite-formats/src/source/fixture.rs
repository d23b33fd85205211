//! Reads one position of a string. Unlike a file's, it may be a board alone, have a gap, or be closed by
//! a quote or by the next word of a sentence.

use sashite_syntax::error::ParseError;
use sashite_syntax::game::{Game, GameOptions};
use sashite_syntax::grammar::Grammar;
use sashite_syntax::movetext::ignore;
use sashite_syntax::read;
use sashite_syntax::text::{ErrorKind, TextKind};
use sashite_syntax::token::Side;

use crate::line::{
    FoundPosition, Lead, Mistake, Split, first_word, is_prose, lacks_fields, starts_data,
    starts_with_any_field, starts_with_fields, starts_with_moves, within_reach,
};

/// What was meant as a position. Its methods take a text that starts where it does.
pub(super) struct Fixture {
    grammar: Grammar,
    /// Where its board ends in such a text.
    board_end: usize,
    lead: Lead,
    closer: Option<char>,
    /// Whether a board alone is refused.
    needs_fields: bool,
}

/// A fixture that has passed its checks.
pub(super) enum Sound<'s> {
    Position(Box<Split<'s>>),
    /// A board with no fields, of this length.
    Board(usize),
    /// So much text, after which the position is not known. It has a gap, or moves of a declared game.
    Partly(usize),
}

impl Sound<'_> {
    pub(super) const fn len(&self) -> usize {
        match self {
            Self::Position(split) => split.text.len(),
            Self::Board(len) | Self::Partly(len) => *len,
        }
    }
}

impl Fixture {
    pub(super) const fn new(grammar: Grammar, found: &FoundPosition, needs_fields: bool) -> Self {
        let FoundPosition { lead, closer, .. } = *found;
        Self { grammar, board_end: found.board.end - found.span.start, lead, closer, needs_fields }
    }

    /// Reads the position that `text` starts with. Where the reader stops at what may end a position in a
    /// string, the text before that is read again.
    pub(super) fn read<'s>(&self, text: &'s str) -> Result<Sound<'s>, Mistake<'s>> {
        self.read_whole(text).or_else(|mistake| {
            let kind = mistake.error().map(ParseError::kind);
            let end = kind.and_then(|kind| self.end_at(text, mistake.offset(), kind));
            end.map_or(Err(mistake), |end| self.read_whole(&text[..end]))
        })
    }

    /// Checks `text`, which a gap follows, as far as no filling of that could mend it. So `4k3/8/{}`
    /// passes, and `4k3/7/8/{}` does not.
    pub(super) fn read_before_gap<'s>(&self, text: &'s str) -> Result<Sound<'s>, Mistake<'s>> {
        let mut whole = without_last_word(text);
        // A variation that is open may be closed after the gap.
        if whole.matches('(').count() > whole.matches(')').count() {
            whole = whole.split('(').next().unwrap_or(whole);
        }
        let has_whole_board = whole.len() >= self.board_end;
        let checked = if has_whole_board { whole.trim_ascii_end() } else { text };
        let is_mendable = |error: &ParseError| {
            matches!(error.kind(), ErrorKind::MissingField | ErrorKind::UnexpectedEnd)
                || (!has_whole_board && error.span().end == checked.len())
        };
        let read =
            if has_whole_board { self.read(checked).err() } else { self.split(checked).err() };
        match read {
            // A board that is not whole may yet become regular.
            Some(mistake) if !mistake.error().map_or(!has_whole_board, is_mendable) => Err(mistake),
            _ => Ok(Sound::Partly(text.len())),
        }
    }

    fn split<'s>(&self, text: &'s str) -> Result<Split<'s>, Mistake<'s>> {
        Split::read(self.grammar.reader(TextKind::Line), text, &mut ignore)
    }

    fn read_whole<'s>(&self, text: &'s str) -> Result<Sound<'s>, Mistake<'s>> {
        let mistake = match self.split(text) {
            Ok(split) => return Ok(Sound::Position(Box::new(split))),
            Err(mistake) => mistake,
        };
        let (board, after) = text.split_at(self.board_end.min(text.len()));
        let after = after.trim_ascii_start();
        let has_fields = |data: &str| starts_with_fields(self.grammar, data.trim_ascii_start());
        let is_alone =
            after.is_empty() || after.strip_prefix(';').is_some_and(|data| !has_fields(data));
        if is_alone && !self.needs_fields {
            return check_board(self.grammar, board).map(|()| Sound::Board(board.len()));
        }
        // A file cannot keep the moves of a declared game, but a string may well have them.
        match (mistake.error(), self.grammar) {
            (Some(error), Grammar::Game(game, options))
                if error.kind() == ErrorKind::MovesNotPlayed && game.moves.is_some() =>
            {
                let moves = error.span().start;
                let end = text[moves..].find(starts_data).map_or(text.len(), |len| moves + len);
                read::declared_command_literal(game, &text[..end], options)
                    .map_err(|error| Mistake::of_error(error, &text[..end]))?;
                Ok(Sound::Partly(end))
            }
            _ => Err(mistake),
        }
    }

    /// Where the position in `text` ends, if the reader's error at `at` is only about what follows it.
    fn end_at(&self, text: &str, at: usize, kind: ErrorKind) -> Option<usize> {
        let (from_error, after_word) = first_word(within_reach(&text[at..]));
        if let Some(len) = self.closer.and_then(|closer| from_error.find(closer)) {
            // A quote inside another text's quotes has a backslash before it.
            return Some(text[..at + len].trim_end_matches('\\').len());
        }
        let is_bad_move =
            matches!(kind, ErrorKind::IllegalMove | ErrorKind::AmbiguousMove | ErrorKind::Doubt);
        if at < self.board_end || is_bad_move {
            return None;
        }
        let has_all_fields =
            |position: &str| position.contains(' ') && !lacks_fields(self.grammar, position);
        if let Some((cell, _)) = text[..at].split_once('\t')
            && has_all_fields(cell)
            && !cell.contains(['\n', '\r'])
        {
            return Some(cell.len());
        }
        let is_followed = starts_with_any_field(self.grammar, after_word)
            || starts_with_moves(self.grammar, after_word);
        let goes_on = is_followed && !from_error.contains(';');
        let before_word = without_last_word(&text[..at]);
        let word = &text[before_word.len()..at + from_error.len()];
        let is_in_sentence = self.lead == Lead::Sentence;
        if is_in_sentence && kind != ErrorKind::InvalidMove && has_all_fields(before_word) {
            return Some(before_word.len());
        }
        if self.lead == Lead::Line || goes_on {
            return None;
        }
        if is_in_sentence && is_prose(word) && word.len() > "a1".len() {
            return Some(before_word.len());
        }
        // The word ends with punctuation, as in `w K -.` and `0 1</fen>`.
        let signs = word.find(['"', '<', '\\']).unwrap_or(word.len());
        let field = word[..signs]
            .trim_end_matches(['.', ':', '!', '?', ')', ']', '}', '>', '\'', '`', ',']);
        (!field.is_empty() && field.len() < word.len()).then_some(before_word.len() + field.len())
    }
}

/// Checks a `board` with no fields, which passes if it does so with any.
fn check_board(grammar: Grammar, board: &str) -> Result<(), Mistake<'_>> {
    match grammar {
        Grammar::Game(game, options) if game.notation.is_built_in() => {
            read::literal_or_board(game, options, board)
                .map_err(|error| Mistake::of_error(error, board))
        }
        Grammar::Game(game, options) => check_declared_board(game, options, board),
        Grammar::Feen(options) | Grammar::Placement(options) => {
            Split::read(Grammar::Placement(options).bare(), board, &mut ignore).map(drop)
        }
    }
}

/// `k1/1K` is read as `k1/1K w` or, in FEEN, with each pair of styles, such as `k1/1K / C/c`. The error is
/// that of the usual pair.
fn check_declared_board(
    game: &'static Game,
    options: GameOptions,
    board: &str,
) -> Result<(), Mistake<'static>> {
    let mut fields = Vec::new();
    if game.notation.is_feen() {
        for first in game.styles.chars().rev() {
            let with_first = |second: char| format!("/ {first}/{}", second.to_ascii_lowercase());
            fields.extend(game.styles.chars().rev().map(with_first));
        }
    } else {
        fields.push(game.notation.turn_word(Side::First).to_owned());
    }
    let mut checked = Ok(());
    for position in fields.iter().map(|fields| format!("{board} {fields}")) {
        let Err(error) = read::declared_literal::<()>(game, &position, options) else {
            return Ok(());
        };
        checked = Err(Mistake::of_error(error, position).at(error.span().start.min(board.len())));
    }
    checked
}

/// A word that touches a gap is only a part of a field or a move, as the `e2` of `e2{}` is.
pub(super) fn without_last_word(before_gap: &str) -> &str {
    before_gap.trim_end_matches(|sign: char| !sign.is_ascii_whitespace())
}
