//! The board of FEN and SFEN: a placement of one size, in one game's letters.

use crate::cursor::Cursor;
use crate::error::{Expected, Fault, RankName};
use crate::feen::{Letters, scan_rank};
use crate::layout::{BoardView, Header, Square, piece_on};
use crate::notation::{Field, Notation};
use crate::rank::{Alphabet, Class, Tally};
use crate::token::piece::missing_letter;
use crate::{ConvertError, Coordinate, ParseError, Piece};

pub(super) struct Game {
    /// The number of ranks, and of files.
    pub(super) size: usize,
    pub(super) alphabet: Alphabet,
    pub(super) letters: Letters,
    pub(super) rank_name: fn(u8) -> RankName,
}

impl Game {
    /// Reads the board and lays it out in the zeroed `out`.
    #[inline(always)]
    pub(super) fn scan(&self, cursor: &mut Cursor<'_>, out: &mut [u8]) -> Result<(), ParseError> {
        cursor.field = Field::Board;
        let board = cursor.at;
        let squares = Header::squares_of(out);
        let (mut tally, mut rank) = (Tally::default(), 0);
        while rank < self.size {
            let start = cursor.at;
            let last = self.alphabet.read(cursor, &mut tally, squares);
            rank += 1;
            let complete = tally.squares == rank * self.size && !last.is_sign();
            if !(complete
                && if rank < self.size { cursor.eat(b'/') } else { cursor.at_field_end() })
            {
                return Err(self.diagnose(*cursor, last, Place { board, start, rank: rank - 1 }));
            }
        }
        self.complete(tally.pieces, out);
        Ok(())
    }

    #[inline(always)]
    fn complete(&self, pieces: usize, out: &mut [u8]) {
        let shape = [self.size; 2];
        Header::regular(&shape, pieces).write_with_shape(&shape, out);
    }

    /// Why the rank that `cursor` stopped in is wrong.
    #[cold]
    fn diagnose(&self, cursor: Cursor<'_>, last: Class, place: Place) -> ParseError {
        let board = cursor.moved_to(place.board);
        if let b"position" | b"fen" | b"sfen" | b"startpos" = board.word() {
            return Cursor { field: Field::Whole, ..board }.fault_at_word(Fault::CommandWord);
        }
        let chess = cursor.notation == Notation::Fen;
        match cursor.peek() {
            Some(letter) if self.alphabet.has_letter(letter) => {
                let piece = if letter.eq_ignore_ascii_case(&b'G') { "gold" } else { "king" };
                cursor.fault(Fault::Unpromotable(piece), cursor.at - 1, cursor.at + 1)
            }
            Some(b'w') if cursor.word().len() == 1 => cursor.unexpected(Expected::Blank),
            Some(letter @ (b'A'..=b'Z' | b'a'..=b'z')) => {
                cursor.fault_here(Fault::UnknownPiece(letter, self.letters))
            }
            _ if last.is_sign() => missing_letter(cursor.moved_to(cursor.at - 1), cursor),
            Some(b'[') if chess && cursor.at > place.board => {
                cursor.fault_at_word(Fault::Variant(POCKETS))
            }
            Some(b'~') if chess => {
                cursor.fault_here(Fault::Variant("crazyhouse's mark of a promoted piece"))
            }
            Some(b'1'..=b'9') => {
                self.touching_counts(cursor).unwrap_or_else(|| self.wrong_size(cursor, place))
            }
            Some(b'/' | b'0') => self.wrong_size(cursor, place),
            Some(b' ' | b'\t' | b'\r' | b'\n')
                if cursor.at == place.start && board_goes_on(cursor) =>
            {
                cursor.unexpected(Expected::Square)
            }
            _ if cursor.at_field_end() => self.wrong_size(cursor, place),
            _ => cursor.unexpected(Expected::Square),
        }
    }

    /// The error for `44` or `111`, which some programs write. `cursor` is at the second digit.
    fn touching_counts(&self, cursor: Cursor<'_>) -> Option<ParseError> {
        let start = cursor.moved_to(cursor.at - 1);
        let digits = start.rest().split(|byte| !byte.is_ascii_digit()).next()?;
        let sum: usize = digits.iter().map(|digit| usize::from(digit - b'0')).sum();
        (sum <= self.size && !digits.contains(&b'0'))
            .then(|| start.fault(Fault::TouchingCounts(sum), start.at, start.at + digits.len()))
    }

    fn wrong_size(&self, cursor: Cursor<'_>, place: Place) -> ParseError {
        // FEEN's reading of the rank also counts the squares of `10` or `44`.
        let (mut end, mut tally) = (cursor.moved_to(place.start), Tally::default());
        if let Err(error) = scan_rank(&mut end, &mut tally, &mut []) {
            return error;
        }
        if tally.squares != self.size {
            let rank = (self.rank_name)(place.rank as u8);
            let fault =
                Fault::RankWidth { rank, found: tally.squares as u32, expected: self.size as u32 };
            return end.fault_since(place.start, fault);
        }
        // Some sites write the pockets as a ninth rank, which can hold no king and no count.
        if let [b'/', pocket @ ..] = cursor.word()
            && cursor.notation == Notation::Fen
            && !pocket.is_empty()
            && pocket.iter().all(|byte| b"QRBNPqrbnp".contains(byte))
        {
            return cursor.fault_at_word(Fault::Variant(POCKETS));
        }
        let board = cursor.moved_to(place.board);
        let found = board.word().split(|&byte| byte == b'/').count();
        board.fault_at_word(Fault::RankCount { found, expected: self.size })
    }

    /// Copies a FEEN board into the zeroed `out`, each piece as `keep` gives it.
    pub(super) fn convert(
        &self,
        board: BoardView<'_>,
        out: &mut [u8],
        keep: &mut dyn FnMut(Piece, Coordinate) -> Option<Piece>,
    ) -> Result<(), ConvertError> {
        if board.shape().is_none_or(|shape| shape != [self.size; 2]) {
            return Err(ConvertError::Shape { size: self.size });
        }
        let squares: &mut [Square] = Header::squares_of(out);
        for (index, &square) in board.squares().iter().enumerate() {
            let Some(piece) = piece_on(square) else { continue };
            let square = Coordinate::flat(
                (index % self.size) as u8,
                (self.size - 1 - index / self.size) as u8,
            );
            if !self.letters.contains(piece.letter() as u8) {
                return Err(ConvertError::Letter { piece, square });
            }
            let kept = if piece.is_derived() { None } else { keep(piece, square) };
            squares[index] = kept.ok_or(ConvertError::Mark { piece, square })?.square();
        }
        self.complete(board.piece_count(), out);
        Ok(())
    }
}

/// Whether more ranks follow the blanks at `cursor`, and not the side to move.
fn board_goes_on(mut cursor: Cursor<'_>) -> bool {
    cursor.skip_blanks();
    !matches!(cursor.word(), b"" | b"w" | b"b")
}

const POCKETS: &str = "crazyhouse pockets";

/// Where a board and one of its ranks start in the text.
#[derive(Clone, Copy)]
struct Place {
    board: usize,
    start: usize,
    rank: usize,
}
