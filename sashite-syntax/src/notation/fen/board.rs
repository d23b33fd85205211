//! The board of FEN and SFEN: a placement of one shape, in one game's letters.

use crate::check::feen_options::check_shape;
use crate::check::resolve::rank_name;
use crate::error::{CheckError, Expected, NotInGame, Place, Reason, TextError};
use crate::layout::{BoardView, PositionBuf};
use crate::scan::{Cursor, ScannedBoard, Spans, Tally, missing_letter, ranks, scan_run};
use crate::value::{Dialect, Field, Game, Piece, Pockets, Spelling, Symbol, limits};

#[inline]
pub(super) fn scan(
    cursor: &mut Cursor<'_>,
    dialect: &Dialect,
    buffer: &mut PositionBuf,
) -> Result<(), TextError> {
    cursor.field = Field::Board;
    let (game, board, mut tally) = (buffer.game, cursor.at, Tally::default());
    let (width, squares) = (usize::from(game.size[1]), buffer.squares());
    let pockets = dialect.pockets == Pockets::Read && game.has_hands();
    let mut end = width;
    loop {
        let last = scan_run(&game.tables.alphabet, cursor, &mut tally, squares);
        if tally.squares == end && !last.is_sign() {
            if end < squares.len() && cursor.eat(b'/') {
                end += width;
                continue;
            } else if end == squares.len()
                && (cursor.at_field_end() || pockets && starts_pockets(cursor))
            {
                break;
            }
        }
        let Some(resumed) = resume(game, *cursor, last, tally.squares, squares) else {
            return Err(diagnose(game, dialect, cursor.moved_to(board), *cursor, last));
        };
        (cursor.at, tally.squares) = resumed;
    }
    buffer.set_piece_count(tally.pieces);
    Ok(())
}

/// A further rank that has a count is one rank too many.
pub(super) fn starts_pockets(cursor: &Cursor<'_>) -> bool {
    match cursor.word() {
        [b'/', pieces @ ..] => !pieces.iter().any(|byte| matches!(byte, b'0'..=b'9' | b'/' | b'[')),
        word => word.starts_with(b"["),
    }
}

/// Reads what the inner loop leaves: the other digits of a count on a wide board, or a `~`.
/// Returns where the loop goes on, and the number of squares by then.
#[inline(never)]
fn resume(
    game: &Game,
    mut cursor: Cursor<'_>,
    last: &Symbol,
    read: usize,
    squares: &mut [u8],
) -> Option<(usize, usize)> {
    match cursor.peek()? {
        b'0'..=b'9' if last.is_digit() => {
            cursor.at -= 1;
            let count = cursor.count(usize::from(game.size[1]), Reason::TooManySquares).ok()?;
            Some((cursor.at, read - usize::from(last.squares) + count))
        }
        b'~' if last.is_letter() => {
            let square = squares.get_mut(read - 1).filter(|square| **square == last.byte)?;
            let piece = Piece::from_bytes(last.byte, 0)?.enhance();
            *square = piece.byte();
            game.spelling(piece).tilde.then_some((cursor.at + 1, read))
        }
        _ => None,
    }
}

/// Why the scanner that began at `board` stopped at `cursor`.
#[cold]
fn diagnose(
    game: &'static Game,
    dialect: &Dialect,
    board: Cursor<'_>,
    cursor: Cursor<'_>,
    last: &Symbol,
) -> TextError {
    if let b"position" | b"fen" | b"sfen" | b"startpos" = board.word() {
        return board.within(Field::Whole).error_at_word(Reason::CommandWord);
    }
    let (variants, declared) = (dialect.pockets == Pockets::OfVariants, game.built_in.is_none());
    let starts_rank = cursor.at == board.at || cursor.previous() == Some(b'/');
    let marked = |letter: u8, tilde, start: usize| {
        let spelling = Spelling { piece: Piece::plain(letter).enhance(), tilde };
        cursor.within(Field::Position).error_at(
            Reason::NotInGame(game, NotInGame::Piece(spelling)),
            start,
            start + 2,
        )
    };
    match cursor.peek() {
        Some(b'w') if cursor.word().len() == 1 => cursor.unexpected(Expected::Blank),
        Some(letter @ (b'A'..=b'Z' | b'a'..=b'z')) => match game.kind_of(Piece::plain(letter)) {
            _ if declared && last.is_sign() => marked(letter, false, cursor.at - 1),
            Some(kind) => {
                cursor.error_at(Reason::Unpromotable(kind.name), cursor.at - 1, cursor.at + 1)
            }
            None => cursor
                .error_here(Reason::NotInGame(game, NotInGame::Piece(Spelling::plain(letter)))),
        },
        _ if last.is_sign() => missing_letter(cursor.moved_to(cursor.at - 1), cursor),
        Some(b'+')
            if declared && cursor.peek_second().is_some_and(|next| next.is_ascii_alphabetic()) =>
        {
            marked(cursor.text[cursor.at + 1], false, cursor.at)
        }
        Some(b'~') if declared && last.is_letter() => {
            marked(cursor.text[cursor.at - 1], true, cursor.at - 1)
        }
        Some(b'[') if variants && cursor.at > board.at => {
            cursor.error_at_word(Reason::Variant(POCKETS))
        }
        Some(b'[') if dialect.pockets == Pockets::Read && game.has_hands() => {
            wrong_size(game, variants, board, cursor)
        }
        Some(b'~') if variants => {
            cursor.error_here(Reason::Variant("crazyhouse's mark of a promoted piece"))
        }
        Some(b'0'..=b'9' | b'/') => wrong_size(game, variants, board, cursor),
        Some(b' ' | b'\t' | b'\r' | b'\n') if starts_rank && board_goes_on(cursor) => {
            cursor.unexpected(Expected::Square)
        }
        _ if cursor.at_field_end() => wrong_size(game, variants, board, cursor),
        _ => cursor.unexpected(Expected::Square),
    }
}

fn wrong_size(game: &Game, variants: bool, board: Cursor<'_>, cursor: Cursor<'_>) -> TextError {
    let expected = BoardView(game.board);
    let digits = cursor.moved_to(
        cursor.at - usize::from(cursor.previous().is_some_and(|byte| byte.is_ascii_digit())),
    );
    let mut after = digits;
    if let Some(b'0'..=b'9') = cursor.peek() {
        let count = after.count(limits::SQUARES, Reason::TooManySquares);
        // Some programs write `44` or `111`.
        let touching = &cursor.text[digits.at..after.at];
        let sum: usize = touching.iter().map(|digit| usize::from(digit - b'0')).sum();
        if sum <= expected.rank(0).end && touching.len() > 1 && !touching.contains(&b'0') {
            return after.error_since(digits.at, Reason::TouchingCounts);
        } else if let Err(mistake) = count {
            return mistake;
        }
    }
    // FEEN's reading of the ranks also counts the squares of `10` or `44`.
    let name = |index| rank_name(game, index);
    match (
        check_shape(&mut ranks(board).map(|(rank, _)| rank), &mut expected.ranks(), &name),
        cursor.word(),
    ) {
        // Some sites write the pockets as a ninth rank, which can hold no king and no count.
        (Err(CheckError { place: Place::Board, .. }), [b'/', pocket @ ..])
            if variants
                && !pocket.is_empty()
                && pocket.iter().all(|byte| b"QRBNPqrbnp".contains(byte)) =>
        {
            cursor.error_at_word(Reason::Variant(POCKETS))
        }
        (Err(failed @ CheckError { place: Place::Board, .. }), _) => {
            match ScannedBoard::scan_apart(&mut { board }, &mut []) {
                Ok(_) => Spans::new(board).locate(failed),
                Err(mistake) => TextError { field: Field::Board, ..mistake },
            }
        }
        (Err(failed), _) => Spans::new(board).locate(failed),
        (Ok(()), _) => cursor.unexpected(Expected::Square),
    }
}

/// Whether more ranks follow the blanks at `cursor`, and not the side to move.
fn board_goes_on(mut cursor: Cursor<'_>) -> bool {
    cursor.skip_blanks();
    !matches!(cursor.word(), b"" | b"w" | b"b")
}

const POCKETS: &str = "crazyhouse pockets";
