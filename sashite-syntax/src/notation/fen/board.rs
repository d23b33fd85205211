//! The board of FEN and SFEN: a placement of one shape, in one game's letters.

use crate::error::{Breach, Expected, Fault, Mistake, Place, RankName};
use crate::game::check;
use crate::layout::{BoardView, Setup};
use crate::scan::{Cursor, ScannedBoard, Spans, Tally, missing_letter, ranks, scan_run};
use crate::value::{Field, Game, Piece, Pockets, Symbol, limits};

#[inline]
pub(super) fn scan(cursor: &mut Cursor<'_>, setup: &mut Setup) -> Result<(), Mistake> {
    cursor.field = Field::Board;
    let (game, board, mut tally) = (setup.game, cursor.at, Tally::default());
    let (width, squares) = (setup.board().rank(0).end, setup.squares());
    let mut end = 0;
    while end < squares.len() {
        let last = scan_run(&game.alphabet, cursor, &mut tally, squares);
        end += width;
        let complete = tally.squares == end && !last.is_sign();
        if !(complete && if end < squares.len() { cursor.eat(b'/') } else { cursor.at_field_end() })
        {
            return Err(diagnose(game, cursor.moved_to(board), *cursor, last));
        }
    }
    setup.set_piece_count(tally.pieces);
    Ok(())
}

/// Why the scanner that began at `board` stopped at `cursor`.
#[cold]
fn diagnose(game: &'static Game, board: Cursor<'_>, cursor: Cursor<'_>, last: &Symbol) -> Mistake {
    if let b"position" | b"fen" | b"sfen" | b"startpos" = board.word() {
        return board.within(Field::Whole).fault_at_word(Fault::CommandWord);
    }
    let variants = game.dialect.pockets == Pockets::OfVariants;
    let starts_rank = cursor.at == board.at || cursor.previous() == Some(b'/');
    match cursor.peek() {
        Some(b'w') if cursor.word().len() == 1 => cursor.unexpected(Expected::Blank),
        Some(letter @ (b'A'..=b'Z' | b'a'..=b'z')) => match game.kind_of(Piece::plain(letter)) {
            Some(kind) => {
                cursor.fault(Fault::Unpromotable(kind.name), cursor.at - 1, cursor.at + 1)
            }
            None => cursor.fault_here(Fault::UnknownPiece(char::from(letter), game)),
        },
        _ if last.is_sign() => missing_letter(cursor.moved_to(cursor.at - 1), cursor),
        Some(b'[') if variants && cursor.at > board.at => {
            cursor.fault_at_word(Fault::Variant(POCKETS))
        }
        Some(b'~') if variants => {
            cursor.fault_here(Fault::Variant("crazyhouse's mark of a promoted piece"))
        }
        Some(b'0'..=b'9' | b'/') => wrong_size(game, board, cursor),
        Some(b' ' | b'\t' | b'\r' | b'\n') if starts_rank && board_goes_on(cursor) => {
            cursor.unexpected(Expected::Square)
        }
        _ if cursor.at_field_end() => wrong_size(game, board, cursor),
        _ => cursor.unexpected(Expected::Square),
    }
}

fn wrong_size(game: &Game, board: Cursor<'_>, cursor: Cursor<'_>) -> Mistake {
    let expected = BoardView(game.board);
    let digits = cursor.moved_to(
        cursor.at - usize::from(cursor.previous().is_some_and(|byte| byte.is_ascii_digit())),
    );
    let mut after = digits;
    if let Some(b'0'..=b'9') = cursor.peek() {
        let count = after.count(limits::SQUARES, Fault::TooManySquares);
        // Some programs write `44` or `111`.
        let touching = &cursor.text[digits.at..after.at];
        let sum: usize = touching.iter().map(|digit| usize::from(digit - b'0')).sum();
        if sum <= expected.rank(0).end && !touching.contains(&b'0') {
            return after.fault_since(digits.at, Fault::TouchingCounts);
        } else if let Err(mistake) = count {
            return mistake;
        }
    }
    // FEEN's reading of the ranks also counts the squares of `10` or `44`.
    let name = |index: usize| match game.dialect.usi {
        true => RankName::Usi(index as u8),
        false => RankName::Cell((expected.rank_count() - index) as u16),
    };
    match (
        check::shape(&mut ranks(board).map(|(rank, _)| rank), &mut expected.ranks(), &name),
        cursor.word(),
    ) {
        // Some sites write the pockets as a ninth rank, which can hold no king and no count.
        (Err(Breach { place: Place::Board, .. }), [b'/', pocket @ ..])
            if game.dialect.pockets == Pockets::OfVariants
                && !pocket.is_empty()
                && pocket.iter().all(|byte| b"QRBNPqrbnp".contains(byte)) =>
        {
            cursor.fault_at_word(Fault::Variant(POCKETS))
        }
        (Err(breach @ Breach { place: Place::Board, .. }), _) => {
            match ScannedBoard::scan(&mut { board }, &mut []) {
                Ok(_) => Spans::new(board).locate(breach),
                Err(mistake) => Mistake { field: Field::Board, ..mistake },
            }
        }
        (Err(breach), _) => Spans::new(board).locate(breach),
        (Ok(()), _) => cursor.unexpected(Expected::Square),
    }
}

/// Whether more ranks follow the blanks at `cursor`, and not the side to move.
fn board_goes_on(mut cursor: Cursor<'_>) -> bool {
    cursor.skip_blanks();
    !matches!(cursor.word(), b"" | b"w" | b"b")
}

const POCKETS: &str = "crazyhouse pockets";
