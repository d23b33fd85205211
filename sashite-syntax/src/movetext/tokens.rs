//! The tokens of movetext, as PGN's import format has them. Shogi has only words.
//!
//! The loops index plainly, since macros run them unoptimised, where every call costs.

use core::ops::Range;

use super::error::{BadMoves, Doubt};
use crate::game::Game;
use crate::rules::{BadMove, BadPlay, BadSpelling, is_chess_move, is_shogi_move};
use crate::text::{Cursor, Field, Found, TextError, TextKind};
use crate::token::Side;

const VERTICAL_TAB: u8 = 0x0B;
const BYTE_ORDER_MARK: &[u8] = "\u{feff}".as_bytes();
const ELLIPSIS: &[u8] = "…".as_bytes();
const EN_PASSANT: &[u8] = b"e.p.";
const LONGEST_RESULT: usize = "1/2–1/2".len();

/// Whether a byte is a letter or a digit, which is all that most words have.
static IS_PLAIN: [bool; 256] = {
    let mut table = [false; 256];
    let mut byte = 0;
    while byte < table.len() {
        table[byte] = (byte as u8).is_ascii_alphanumeric();
        byte += 1;
    }
    table
};

#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum MoveToken {
    /// What must be a move.
    Word,
    Number(MoveNumber),
    /// A word such as `+/-`.
    Annotation,
    /// The `(` of a variation.
    Open,
    /// Its `)`.
    Close,
    Result(Outcome),
    /// A `;` and the rest of its line.
    LineComment,
    /// A `{` that makes it likely that a `}` is missing. The whole comment has been read.
    DoubtfulComment(Doubt),
    /// The `{` of a comment that is never closed. All that it swallows has been read.
    OpenComment,
    /// The end of the text, of a line's moves, or of the moves before a game's tags.
    End,
}

/// A move number, with the dots after it.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) struct MoveNumber {
    pub(crate) value: u64,
    pub(crate) dots: u8,
    /// True if nothing but blanks and comments precedes it on its line.
    pub(crate) starts_line: bool,
}

impl MoveNumber {
    /// Whether it is written as for a move of Black's: `3...`, `3. ...` or `3..`.
    pub(crate) const fn is_of_black(self) -> bool {
        self.dots >= 2
    }
}

/// Splits movetext. It is `Copy`, so a copy looks ahead.
#[derive(Clone, Copy)]
pub(crate) struct Tokens<'t> {
    /// After the last token.
    pub(crate) cursor: Cursor<'t>,
    /// Otherwise the game is shogi.
    pub(crate) is_chess: bool,
    /// The bytes of the last token. Those of a number are its digits.
    start: usize,
    end: usize,
    /// True if a line has begun since the last token. A break inside a comment begins none.
    on_new_line: bool,
}

impl<'t> Tokens<'t> {
    /// The tokens of `text` from the offset `at` on. `game` is chess or shogi.
    pub(crate) fn new(game: &Game, text: &'t [u8], at: usize, text_kind: TextKind) -> Self {
        let cursor = Cursor { text, at, field: Field::Move, text_kind };
        Self { cursor, is_chess: game.notation.is_chess(), start: at, end: at, on_new_line: false }
    }

    /// Where the last token is.
    pub(crate) const fn span(&self) -> Range<usize> {
        self.start..self.end
    }

    /// How the last token is written.
    pub(crate) fn text(&self) -> &'t [u8] {
        &self.cursor.text[self.start..self.end]
    }

    /// Whether the last token has the form of a move.
    pub(crate) fn is_move(&self) -> bool {
        if self.is_chess { is_chess_move(self.text()) } else { is_shogi_move(self.text()) }
    }

    /// An error that points at the last token. If that is misspelt with a character that only looks
    /// right, such as the en dash of `0–0`, the error names that character instead.
    pub(crate) fn error(&self, reason: BadMoves) -> TextError<BadMoves> {
        let is_misspelt = matches!(reason, BadMoves::Play(BadPlay::Move(BadMove::Spelling(_))));
        if is_misspelt && let Ok(word) = str::from_utf8(self.text()) {
            let mut unusual = word.char_indices().filter(|(_, found)| !found.is_ascii());
            // Japanese writes `７六歩` with such a character too, but with others beside it.
            if let Some((offset, found)) = unusual.next()
                && let Some(meant) = Found(Some(found)).look_alike()
                && unusual.all(|(_, other)| Found(Some(other)).look_alike().is_some())
            {
                let look_alike = BadSpelling::LookAlike { found, meant };
                return self
                    .cursor
                    .moved_to(self.start + offset)
                    .error_here(BadMoves::Play(look_alike.into()));
            }
        }
        self.cursor.error_at(reason, self.start, self.end)
    }

    /// The tokens inside the [`LineComment`](MoveToken::LineComment) that was just read.
    pub(crate) fn inside_comment(&self) -> Self {
        let mut inside = Cursor { text: &self.cursor.text[..self.end], ..self.cursor };
        inside.at = self.start;
        while inside.eat(b';') {
            inside.skip_blanks();
        }
        Self { cursor: inside, on_new_line: false, ..*self }
    }

    /// Like [`next`](Self::next), for a caller that reports no doubts.
    pub(crate) fn next_past_comments(&mut self) -> MoveToken {
        loop {
            let token = self.next();
            if !matches!(token, MoveToken::LineComment | MoveToken::DoubtfulComment(_)) {
                return token;
            }
        }
    }

    /// Like [`next`](Self::next), for the loop that plays moves. Nearly every token is a plain word
    /// after one space, so that case is inlined.
    #[inline(always)]
    pub(crate) fn next_inlined(&mut self) -> MoveToken {
        self.cursor.eat(b' ');
        let Cursor { text, at, .. } = self.cursor;
        let is_plain = at < text.len() && IS_PLAIN[text[at] as usize];
        if !is_plain || (text[at] == b'e' && self.is_at(at, EN_PASSANT)) {
            return self.next();
        }
        self.start = at;
        let token = if self.is_chess { self.chess_word() } else { self.shogi_word() };
        self.on_new_line = false;
        token
    }

    /// Reads the next token, past blanks, sound comments in braces, and the annotations that need no
    /// move before them.
    pub(crate) fn next(&mut self) -> MoveToken {
        let text = self.cursor.text;
        let in_line = matches!(self.cursor.text_kind, TextKind::Line);
        let in_pgn = matches!(self.cursor.text_kind, TextKind::Pgn);
        loop {
            let start = self.cursor.at;
            self.start = start;
            self.end = start;
            if start == text.len() {
                return MoveToken::End;
            }
            let token = match text[start] {
                b' ' | b'\t' | VERTICAL_TAB => self.skip(1),
                b'\r' | b'\n' => {
                    self.on_new_line = true;
                    self.skip(1)
                }
                b';' | b',' | b'|' | b'[' if in_line => return MoveToken::End,
                _ if !self.is_chess => Some(self.shogi_word()),
                b'[' if in_pgn => return MoveToken::End,
                b'.' | b'!' | b'?' => self.skip(1),
                b'$' if matches!(self.cursor.peek_second(), Some(b'0'..=b'9')) => {
                    self.cursor.at += 1;
                    self.cursor.number();
                    None
                }
                b'e' if self.is_at(start, EN_PASSANT) => self.skip_en_passant(),
                0x80.. if self.is_at(start, ELLIPSIS) => self.skip(ELLIPSIS.len()),
                // Each of several files that were joined may have had this mark.
                0x80.. if in_pgn && self.is_at(start, BYTE_ORDER_MARK) => {
                    self.on_new_line = true;
                    self.skip(BYTE_ORDER_MARK.len())
                }
                b';' => {
                    self.skip_line();
                    self.end = self.cursor.at;
                    return MoveToken::LineComment;
                }
                b'%' | b'#' if starts_line(text, start) => self.skip_line(),
                b'/' if self.is_at(start, b"//") && starts_line(text, start) => self.skip_line(),
                b'{' => match self.comment() {
                    Some(token) => return token,
                    None => None,
                },
                b'(' => Some(self.single(MoveToken::Open)),
                b')' => Some(self.single(MoveToken::Close)),
                b'*' => chess_result(b"*").map(|outcome| self.single(MoveToken::Result(outcome))),
                _ => Some(self.chess_word()),
            };
            if let Some(token) = token {
                self.on_new_line = false;
                return token;
            }
        }
    }

    /// Whether `bytes` stand at `at`. Callers have matched the first byte, so the second settles
    /// nearly every call.
    fn is_at(&self, at: usize, bytes: &[u8]) -> bool {
        let text = self.cursor.text;
        at + 1 < text.len() && text[at + 1] == bytes[1] && text[at..].starts_with(bytes)
    }

    /// Passes over bytes that are no token.
    const fn skip(&mut self, len: usize) -> Option<MoveToken> {
        self.cursor.at += len;
        None
    }

    fn skip_line(&mut self) -> Option<MoveToken> {
        while !matches!(self.cursor.peek(), None | Some(b'\r' | b'\n')) {
            self.cursor.at += 1;
        }
        None
    }

    /// Passes over `e.p.`, and over a sign of check that was put after it.
    fn skip_en_passant(&mut self) -> Option<MoveToken> {
        self.cursor.at += EN_PASSANT.len();
        while let Some(b'+' | b'#') = self.cursor.peek() {
            self.cursor.at += 1;
        }
        None
    }

    /// Reads a token of one byte.
    const fn single(&mut self, token: MoveToken) -> MoveToken {
        self.cursor.at += 1;
        self.end = self.cursor.at;
        token
    }

    /// Reads a comment, and gives a token only if something is wrong with it.
    fn comment(&mut self) -> Option<MoveToken> {
        let text = self.cursor.text;
        let mut inner_brace = None;
        let mut first_tag = None;
        let mut at = self.start + 1;
        while at < text.len() && text[at] != b'}' {
            match text[at] {
                // A tag and then another comment are the next game's. Reading on would swallow
                // whole games, up to the end of that comment.
                b'{' if first_tag.is_some() => break,
                b'{' if inner_brace.is_none() => inner_brace = Some(at),
                b'[' if first_tag.is_none()
                    && starts_line(text, at)
                    && is_standard_tag(&text[at..]) =>
                {
                    first_tag = Some(at);
                }
                _ => {}
            }
            at += 1;
        }
        self.cursor.at = at;
        let token = if !self.cursor.eat(b'}') {
            self.cursor.at = first_tag.unwrap_or(at);
            MoveToken::OpenComment
        } else if first_tag.is_some() {
            MoveToken::DoubtfulComment(Doubt::TagInComment)
        } else {
            self.start = inner_brace?;
            MoveToken::DoubtfulComment(Doubt::BraceInComment)
        };
        self.end = self.start + 1;
        Some(token)
    }

    fn shogi_word(&mut self) -> MoveToken {
        self.read_word();
        let is_ending = shogi_ending(self.text(), Side::First).is_some();
        if is_ending { MoveToken::Result(Outcome::Unstated) } else { MoveToken::Word }
    }

    #[inline(always)]
    fn chess_word(&mut self) -> MoveToken {
        self.read_word();
        let word = self.text();
        match word {
            b"ep" => MoveToken::Annotation,
            // Every result ends so, and of the moves only castling does.
            [.., b'-' | b'/' | 0x80.., _] if self.end_before_result() => MoveToken::Word,
            // Nearly every word is a move, and these are its usual starts.
            [b'a'..=b'h' | b'K' | b'Q' | b'R' | b'B' | b'N' | b'O', _, ..] => MoveToken::Word,
            _ if is_number(word) => MoveToken::Number(self.number()),
            _ if is_annotation(word) => MoveToken::Annotation,
            _ => chess_result(word).map_or(MoveToken::Word, MoveToken::Result),
        }
    }

    /// If the word that was just read is a move and a result, as `Qh4#0-1` is, ends it after the move.
    fn end_before_result(&mut self) -> bool {
        let word = self.text();
        let first_cut = word.len().saturating_sub(LONGEST_RESULT);
        let parts_them = |&cut: &usize| {
            matches!(word[cut], b'0' | b'1' | 0x80..)
                && chess_result(&word[cut..]).is_some()
                && is_chess_move(&word[..cut])
        };
        let Some(cut) = (first_cut..word.len()).find(parts_them) else { return false };
        self.end = self.start + cut;
        self.cursor.at = self.end;
        true
    }

    /// Reads one byte, and then up to whatever ends a word.
    #[inline(always)]
    fn read_word(&mut self) {
        let text = self.cursor.text;
        let mut at = self.start + 1;
        while at < text.len() && IS_PLAIN[text[at] as usize] {
            at += 1;
        }
        // Most words end at a space, or at the dot of a number. One after `e` may be in `e.p.`.
        let is_whole = at == text.len()
            || text[at] == b' '
            || (text[at] == b'.' && text[at - 1] != b'e' && self.is_chess);
        self.end = if is_whole { at } else { self.end_of_any_word() };
        self.cursor.at = self.end;
    }

    fn end_of_any_word(&self) -> usize {
        let text = self.cursor.text;
        let mut at = self.start + 1;
        while at < text.len() {
            match text[at] {
                b' ' | b'\t' | b'\r' | b'\n' | VERTICAL_TAB | b';' | b',' | b'|' | b'[' => break,
                b'{' | b'(' | b')' | b'$' | b'.' | b'*' if self.is_chess => break,
                b'e' if self.is_chess && self.is_at(at, EN_PASSANT) => break,
                0x80.. if self.is_at(at, ELLIPSIS) || self.is_at(at, BYTE_ORDER_MARK) => break,
                // An unusual space starts the next word, so that its error names it.
                0xC0.. if self.cursor.moved_to(at).found().look_alike() == Some(' ') => break,
                _ => at += 1,
            }
        }
        at
    }

    /// Reads the dots after the digits that were just read, with any blanks between them.
    fn number(&mut self) -> MoveNumber {
        let text = self.cursor.text;
        let mut dots: u8 = 0;
        let mut at = self.end;
        while at < text.len() {
            match text[at] {
                b' ' | b'\t' | b'\r' | b'\n' => at += 1,
                b'.' => {
                    dots = dots.saturating_add(1);
                    at += 1;
                    self.cursor.at = at;
                }
                0x80.. if self.is_at(at, ELLIPSIS) => {
                    dots = dots.saturating_add(3);
                    at += ELLIPSIS.len();
                    self.cursor.at = at;
                }
                _ => break,
            }
        }
        MoveNumber {
            value: self.cursor.moved_to(self.start).number(),
            dots,
            starts_line: self.on_new_line,
        }
    }
}

/// Whether `word` is digits with no leading zero. `0000` is a null move.
const fn is_number(mut word: &[u8]) -> bool {
    if let [b'0', _, ..] = word {
        return false;
    }
    while let [b'0'..=b'9', rest @ ..] = word {
        word = rest;
    }
    word.is_empty()
}

/// Whether only blanks, and any byte-order mark, precede `at` on its line.
fn starts_line(text: &[u8], mut at: usize) -> bool {
    while at > 0 && matches!(text[at - 1], b' ' | b'\t') {
        at -= 1;
    }
    at == 0 || matches!(text[at - 1], b'\r' | b'\n') || text[..at].ends_with(BYTE_ORDER_MARK)
}

/// Whether `text` starts like `[Event "`.
pub fn is_tag(text: &[u8]) -> bool {
    starts_tag(text, is_tag_name)
}

/// Whether a tag's name may have this byte. The standard allows only letters, digits and `_`, but
/// programs also write the other characters of its symbols, as in `Time-Control`.
pub const fn is_tag_name(byte: u8) -> bool {
    byte.is_ascii_alphanumeric() || matches!(byte, b'_' | b'-' | b'+' | b'#' | b'=' | b':')
}

/// Like [`is_tag`], with only the standard's names, so that less of a comment's prose passes for one.
fn is_standard_tag(text: &[u8]) -> bool {
    starts_tag(text, |byte| byte.is_ascii_alphanumeric() || byte == b'_')
}

fn starts_tag(text: &[u8], is_name: fn(u8) -> bool) -> bool {
    let Some(inside) = text.strip_prefix(b"[") else { return false };
    let inside = inside.trim_ascii_start();
    let name_len = inside.iter().take_while(|&&byte| is_name(byte)).count();
    let starts_with_word =
        inside.first().is_some_and(|&byte| byte.is_ascii_alphanumeric() || byte == b'_');
    starts_with_word && inside[name_len..].trim_ascii_start().starts_with(b"\"")
}

/// What a result says.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Outcome {
    /// This player won.
    Win(Side),
    /// Neither won.
    Draw,
    /// `*`, or any other ending that names neither a winner nor a draw.
    Unstated,
}

/// The result of a game that both players lose. It looks like castling, so it is read as a result
/// only where the game's tag has announced it.
pub const DOUBLE_FORFEIT: &str = "0-0";

/// The one list of chess's results.
pub fn chess_result(word: &[u8]) -> Option<Outcome> {
    // Editors turn a hyphen into an en dash, which is the second form of each pair.
    match str::from_utf8(word).ok()? {
        "1-0" | "1–0" => Some(Outcome::Win(Side::First)),
        "0-1" | "0–1" => Some(Outcome::Win(Side::Second)),
        "1/2-1/2" | "1/2–1/2" | "½-½" | "½–½" | "1/2" | "½" => Some(Outcome::Draw),
        "*" => Some(Outcome::Unstated),
        _ => None,
    }
}

/// The words with which USI and the programs that speak it end a game of shogi. Each speaks of
/// `mover`, whose turn it is.
pub(crate) const fn shogi_ending(word: &[u8], mover: Side) -> Option<Outcome> {
    match word {
        b"win" | b"rep_win" => Some(Outcome::Win(mover)),
        b"resign" | b"lose" | b"rep_lose" | b"timeout" | b"time_up" | b"illegal_move" => {
            Some(Outcome::Win(mover.flip()))
        }
        b"draw" | b"rep_draw" | b"sennichite" | b"max_moves" => Some(Outcome::Draw),
        b"rep_sup" | b"rep_inf" | b"break" => Some(Outcome::Unstated),
        _ => None,
    }
}

/// The signs that judge a position, and `N` for a novelty and `D` for a diagram.
fn is_annotation(word: &[u8]) -> bool {
    const ANNOTATIONS: [&str; 16] = [
        "+-", "-+", "+/-", "-/+", "+=", "=+", "+/=", "=/+", "=", "±", "∓", "⩲", "⩱", "∞", "N", "D",
    ];
    ANNOTATIONS.iter().any(|annotation| annotation.as_bytes() == word)
}
