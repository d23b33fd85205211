//! A part of a picture's text that knows its place.

use std::ops::Range;

use sashite_syntax::board::BoardView;
use sashite_syntax::game::Game;

/// The signs that draw an empty square of chess, besides `.` and `-`.
const CHESS_DOTS: [char; 2] = ['⭘', '·'];
/// The number of squares in a rank of chess.
const CHESS_FILES: usize = 8;

/// Some of the text of a picture.
#[derive(Clone, Copy)]
pub(super) struct Snippet<'t> {
    pub(super) text: &'t str,
    /// The offset of `text` in the whole picture.
    pub(super) start: usize,
    /// The game of the picture, whose own characters may be signs that otherwise draw a frame.
    game: Option<&'static Game>,
}

impl<'t> Snippet<'t> {
    pub(super) const fn whole(text: &'t str, game: Option<&'static Game>) -> Self {
        Self { text, start: 0, game }
    }

    /// True if `character` is a sign that the game writes for a piece, a wall or an empty square.
    pub(super) fn is_own_sign(self, character: char) -> bool {
        character.is_ascii_punctuation()
            && self.game.is_some_and(|game| game.writes_square_as(character as u8))
    }

    /// True in a picture of chess, which many programs print in ways of their own.
    pub(super) fn is_chess(self) -> bool {
        self.game.is_some_and(|game| game.notation.is_chess())
    }

    /// True if `character` draws an empty square, and never a frame.
    pub(super) fn is_dot(self, character: char) -> bool {
        character == '.' || (self.is_chess() && CHESS_DOTS.contains(&character))
    }

    /// True if `character` draws an empty square where it stands in a rank.
    pub(super) fn is_empty_sign(self, character: char) -> bool {
        self.is_dot(character) || (self.is_chess() && character == '-')
    }

    pub(super) const fn end(self) -> usize {
        self.start + self.text.len()
    }

    pub(super) const fn span(self) -> Range<usize> {
        self.start..self.end()
    }

    /// The snippet for `inner`, which must be a slice of this text. The distance between their
    /// addresses is its offset, so any method of `str` can do the slicing.
    pub(super) fn part(self, inner: &'t str) -> Self {
        let offset = inner.as_ptr().addr() - self.text.as_ptr().addr();
        Self { text: inner, start: self.start + offset, ..self }
    }

    /// The text between two offsets of the whole picture.
    pub(super) fn slice(self, span: Range<usize>) -> Self {
        self.part(&self.text[span.start - self.start..span.end - self.start])
    }

    /// All that stands before `inner`.
    pub(super) fn before(self, inner: Self) -> Self {
        self.slice(self.start..inner.start)
    }

    /// All that stands after `inner`.
    pub(super) fn after(self, inner: Self) -> Self {
        self.slice(inner.end()..self.end())
    }

    /// The empty snippet at its end.
    pub(super) fn at_end(self) -> Self {
        self.after(self)
    }

    pub(super) fn trim(self) -> Self {
        self.part(self.text.trim())
    }

    /// The characters at its start that `wanted` picks.
    pub(super) fn leading(self, wanted: impl Fn(char) -> bool) -> Self {
        self.before(self.part(self.text.trim_start_matches(wanted)))
    }

    /// The characters at its end that `wanted` picks.
    pub(super) fn trailing(self, wanted: impl Fn(char) -> bool) -> Self {
        self.after(self.part(self.text.trim_end_matches(wanted)))
    }

    /// Its first character, or nothing if it is empty.
    pub(super) fn first_char(self) -> Self {
        let len = self.text.chars().next().map_or(0, char::len_utf8);
        self.part(&self.text[..len])
    }

    /// Its last character, or nothing if it is empty.
    pub(super) fn last_char(self) -> Self {
        let len = self.text.chars().next_back().map_or(0, char::len_utf8);
        self.part(&self.text[self.text.len() - len..])
    }

    /// True for a line of `+`, `-` and `|`, unless it is a rank of the game's own signs, as seven
    /// gaps are in ataxx. Such a rank has the board's width, or blanks between its signs.
    pub(super) fn is_frame(self) -> bool {
        let mut signs = self.text.chars().filter(|&character| !is_gap(character));
        if !signs.clone().all(|sign| matches!(sign, '+' | '-')) {
            return false;
        }
        let width = self.game.map(|game| BoardView(game.board).rank(0).len());
        let has_width = width == Some(signs.clone().count());
        let is_spaced =
            self.text.split(is_gap).all(|run| run.len() <= 1) && self.text.contains(' ');
        let are_own = signs.clone().next().is_some() && signs.all(|sign| self.is_own_sign(sign));
        let is_rank = (has_width || is_spaced) && are_own;
        !is_rank
    }

    /// For a line of chess that has no sign but dashes, how many more or fewer than a rank has squares.
    pub(super) fn dashes_off_a_rank(self) -> Option<usize> {
        let signs = || self.text.chars().filter(|&character| !is_gap(character));
        let has_only_dashes = self.is_chess() && signs().all(|sign| sign == '-');
        has_only_dashes.then(|| signs().count().abs_diff(CHESS_FILES))
    }

    /// What follows `word`, if the text starts with it in either case.
    pub(super) fn strip_word(self, word: &str) -> Option<Self> {
        let (head, rest) = self.text.split_at_checked(word.len())?;
        head.eq_ignore_ascii_case(word).then(|| self.part(rest))
    }

    /// True if the text is `word`, in either case.
    pub(super) fn is_word(self, word: &str) -> bool {
        self.text.eq_ignore_ascii_case(word)
    }
}

pub(super) const fn is_digit(character: char) -> bool {
    character.is_ascii_digit()
}

/// True for what may stand between squares or labels: a blank, or a bar of a frame.
pub(super) const fn is_gap(character: char) -> bool {
    character.is_whitespace() || character == '|'
}
