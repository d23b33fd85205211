//! Works out why a board of FEN or SFEN was refused.

use super::after_board::letter_before_trailing_plus;
use super::locate::FenSpans;
use crate::board::{BadBoard, BoardView, Place, ScannedBoard, Symbol};
use crate::game::error::{Among, BadPosition, NotInGame};
use crate::game::kind::Spelling;
use crate::game::notation::Notation;
use crate::game::resolve::check_ranks;
use crate::game::table::Game;
use crate::text::{Cursor, Expected, Field, TextError, limits};
use crate::token::{BadToken, Piece, Side};

const CRAZYHOUSE_POCKETS: BadPosition = BadPosition::Variant("crazyhouse pockets");
const CRAZYHOUSE_TILDE: BadPosition = BadPosition::Variant("crazyhouse's mark of a promoted piece");

/// What the scanner knew when it gave up on a board.
pub(crate) struct RefusedBoard<'a> {
    pub(crate) game: &'static Game,
    pub(crate) notation: Notation,
    /// The start of the board.
    pub(crate) start: Cursor<'a>,
    /// The first byte that the scanner did not accept.
    pub(crate) stop: Cursor<'a>,
    /// The last symbol that it accepted in this run of squares.
    pub(crate) last: &'a Symbol,
}

impl RefusedBoard<'_> {
    /// The error to report. The cases overlap, so the more specific ones come first.
    #[cold]
    pub(crate) fn diagnose(&self) -> TextError<BadPosition> {
        let Self { game, notation, start, stop, last } = *self;
        if let b"position" | b"fen" | b"sfen" | b"startpos" = start.word() {
            return start.within(Field::Whole).error_at_word(BadPosition::CommandWord);
        }
        let is_declared = !game.notation.is_built_in();
        let letter_is_second = stop.peek_second().is_some_and(|byte| byte.is_ascii_alphabetic());
        let follows_letter =
            last.is_letter() && stop.previous().is_some_and(|byte| byte.is_ascii_alphabetic());
        match stop.peek() {
            // This is the side to move with no blank before it, as in `4K3w`.
            Some(b'w') if notation.plain().is_none() && stop.word().len() == 1 => {
                stop.unexpected(Expected::Blank)
            }
            Some(character) if self.is_unknown_character(character) => {
                let unknown = NotInGame::Character(character, Among::Squares);
                stop.error_here(BadPosition::NotInGame(game, unknown))
            }
            Some(letter @ (b'A'..=b'Z' | b'a'..=b'z')) => self.refused_letter(letter),
            _ if last.is_sign() => self.plus_without_letter(),
            Some(b'+') if is_declared && letter_is_second => self.unknown_marked_piece(stop.at),
            Some(b'~') if is_declared && follows_letter => self.unknown_marked_piece(stop.at - 1),
            Some(b'~') if self.names_variants() && last.is_letter() => {
                stop.error_here(CRAZYHOUSE_TILDE)
            }
            Some(b'[') if self.names_variants() && stop.at > start.at => {
                stop.error_at_word(CRAZYHOUSE_POCKETS)
            }
            Some(b'[') if game.has_pockets() => self.wrong_size(),
            Some(b'0'..=b'9' | b'/') => self.wrong_size(),
            Some(b' ' | b'\t' | b'\r' | b'\n') if self.blank_splits_board() => {
                stop.unexpected(Expected::Square)
            }
            _ if stop.at_field_end() => self.wrong_size(),
            _ => stop.unexpected(Expected::Square),
        }
    }

    /// Whether the scanner stopped at a character that stands for no square, in a game that has
    /// characters of its own. Those that other errors explain better are left out.
    fn is_unknown_character(&self, character: u8) -> bool {
        let has_other_meaning = character.is_ascii_digit() || b"/[+~\\\"".contains(&character);
        self.game.has_characters()
            && character.is_ascii_graphic()
            && !has_other_meaning
            && !self.last.is_sign()
            && !self.stop.at_field_end()
    }

    /// Whether this is standard chess, whose errors name the variant that a text seems to be from.
    fn names_variants(&self) -> bool {
        self.notation.is_chess()
    }

    /// The error for a letter that the game lacks, or that cannot take the `+` before it.
    fn refused_letter(&self, letter: u8) -> TextError<BadPosition> {
        let Self { game, stop, last, .. } = *self;
        if !game.notation.is_built_in() && last.is_sign() {
            return self.unknown_marked_piece(stop.at - 1);
        }
        match game.kind_of(Piece::plain(letter)) {
            Some(kind) => {
                stop.error_at(BadPosition::Unpromotable(kind.name), stop.at - 1, stop.at + 1)
            }
            None => {
                let unknown = NotInGame::Piece(Spelling::plain(letter));
                stop.error_here(BadPosition::NotInGame(game, unknown))
            }
        }
    }

    /// The error for a `+` that was accepted, but has no letter after it.
    fn plus_without_letter(&self) -> TextError<BadPosition> {
        let plus = self.stop.moved_to(self.stop.at - 1);
        match letter_before_trailing_plus(plus) {
            Some(letter) => plus.error_here(BadPosition::PlusAfterLetter(char::from(letter))),
            None => self.stop.unexpected(Expected::PieceLetter),
        }
    }

    /// The error for a piece such as `+Q` or `Q~` at the offset `at`, which the game lacks.
    fn unknown_marked_piece(&self, at: usize) -> TextError<BadPosition> {
        let tilde = self.stop.text[at] != b'+';
        let letter = self.stop.text[if tilde { at } else { at + 1 }];
        let spelling = Spelling { tilde, ..Spelling::promoted(letter) };
        let reason = BadPosition::NotInGame(self.game, NotInGame::Piece(spelling));
        self.stop.within(Field::Position).error_at(reason, at, at + "+Q".len())
    }

    /// Whether the scanner stopped at a blank that starts a rank, and more ranks follow it rather
    /// than the side to move, as in `4k3/8/ 8/8`.
    fn blank_splits_board(&self) -> bool {
        let starts_rank = self.stop.at == self.start.at || self.stop.previous() == Some(b'/');
        let mut next = self.stop;
        next.skip_blanks();
        let turns = Side::ALL.map(|side| self.notation.turn_word(side).as_bytes());
        starts_rank && !next.at_field_end() && !turns.contains(&next.word())
    }

    /// The error for a rank of the wrong width, or for the wrong number of ranks.
    fn wrong_size(&self) -> TextError<BadPosition> {
        let Self { game, start, stop, .. } = *self;
        if let Some(error) = self.bad_count() {
            return error;
        }
        // The ranks are measured again, by a scanner that accepts any width and any count.
        let spans = FenSpans { game, board: start };
        let mut found = spans.ranks().map(|(rank, _)| rank);
        let Err(error) = check_ranks(game, &mut found) else {
            return stop.unexpected(Expected::Square);
        };
        if matches!(error.place, Place::Board) && !game.has_characters() {
            if self.names_variants() && is_pocket_rank(stop.word()) {
                return stop.error_at_word(CRAZYHOUSE_POCKETS);
            }
            // Measuring ends at a rank that cannot be read, so the number of ranks may be right.
            if let Some(error) = self.unreadable_rank() {
                return error;
            }
        }
        spans.locate(error)
    }

    /// The error in the number at which the scanner stopped, if there is one.
    fn bad_count(&self) -> Option<TextError<BadPosition>> {
        let stop = self.stop;
        if !stop.peek()?.is_ascii_digit() {
            return None;
        }
        let follows_digit = stop.previous().is_some_and(|byte| byte.is_ascii_digit());
        let count_start = if follows_digit { stop.at - 1 } else { stop.at };
        let mut cursor = stop.moved_to(count_start);
        let count = cursor.count(limits::SQUARES, BadPosition::Board(BadBoard::TooManySquares));

        // Some programs write several counts side by side, as in `44` or `111`.
        let digits = &stop.text[count_start..cursor.at];
        let sum: usize = digits.iter().map(|digit| usize::from(digit - b'0')).sum();
        let width = BoardView(self.game.board).rank(0).end;
        if sum <= width && digits.len() > 1 && !digits.contains(&b'0') {
            return Some(cursor.error_since(count_start, BadPosition::TouchingCounts));
        }
        count.err()
    }

    /// The error that FEEN's scanner finds in the board, if any, in the terms of FEN.
    fn unreadable_rank(&self) -> Option<TextError<BadPosition>> {
        let mut cursor = self.start;
        let error = ScannedBoard::scan_out_of_line(&mut cursor, &mut []).err()?;
        // These messages explain FEEN's marks, most of which FEN and SFEN refuse.
        let explains_marks = matches!(
            error.own(),
            Some(BadBoard::Token(
                BadToken::MisplacedMark(_) | BadToken::SecondState | BadToken::RepeatedMark(_)
            ))
        );
        if !explains_marks {
            return Some(TextError { field: Field::Board, ..error.widen() });
        }
        let mark = self.start.moved_to(error.start as usize);
        let game_has_plus = self.game.tables.alphabet.0[usize::from(b'+')].is_sign();
        Some(match letter_before_trailing_plus(mark) {
            Some(letter) if game_has_plus => {
                mark.error_here(BadPosition::PlusAfterLetter(char::from(letter)))
            }
            _ => mark.unexpected(Expected::PieceLetter),
        })
    }
}

/// Whether `word` is the pockets of crazyhouse as some sites write them: a ninth rank such as
/// `/Qpp`, which has no king and no count.
fn is_pocket_rank(word: &[u8]) -> bool {
    let [b'/', pieces @ ..] = word else { return false };
    !pieces.is_empty() && pieces.iter().all(|byte| b"QRBNPqrbnp".contains(byte))
}
