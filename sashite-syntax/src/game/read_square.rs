//! Reads the name of a square of a game.

use super::error::{BadPosition, NotInGame};
use super::notation::SquareNaming;
use super::table::Game;
use crate::board::{BadBoard, BoardView};
use crate::text::{BadText, Cause, Cursor, Expected, TextError, tri};
use crate::token::{BadToken, Coordinate, scan_letters};

/// On a board of up to this many files, each is named by one letter.
const ONE_LETTER_FILES: u16 = 26;

/// A name that has the right form. It is `None` if no board could have such a square.
type ScannedSquare = Result<Option<Coordinate>, TextError<BadPosition>>;

/// The index of the square that the game's players call `text`.
pub(crate) const fn scan_whole_square(
    game: &'static Game,
    text: &str,
) -> Result<usize, TextError<BadPosition>> {
    let mut cursor = Cursor::new(text);
    let square = if let SquareNaming::Cell = game.naming {
        // Any name in CELL is read, so that one with too many parts is off the board.
        match Coordinate::scan_whole(&mut cursor) {
            Ok(square) => Some(square),
            Err(error) => return Err(widen_token_error(error)),
        }
    } else {
        let square = tri!(scan_name(game, &mut cursor));
        tri!(cursor.end(Expected::EndOfSquare));
        square
    };
    index_or_error(game, square, cursor.moved_to(text.len()), 0)
}

/// Reads the name of a square that more text may follow, and gives its index.
pub(crate) fn scan_square(
    game: &'static Game,
    cursor: &mut Cursor<'_>,
) -> Result<usize, TextError<BadPosition>> {
    let start = cursor.at;
    let square = scan_name(game, cursor)?;
    index_or_error(game, square, *cursor, start)
}

/// The index of a square whose name runs from `start` to `end`.
const fn index_or_error(
    game: &'static Game,
    square: Option<Coordinate>,
    end: Cursor<'_>,
    start: usize,
) -> Result<usize, TextError<BadPosition>> {
    if let Some(square) = square
        && let Some(index) = game.index(square)
    {
        return Ok(index);
    }
    Err(end.error_since(start, BadPosition::NotInGame(game, NotInGame::Square)))
}

const fn scan_name(game: &Game, cursor: &mut Cursor<'_>) -> ScannedSquare {
    match game.naming {
        SquareNaming::Cell | SquareNaming::Ucci | SquareNaming::FromTop => {
            scan_like_cell(game, cursor)
        }
        SquareNaming::Usi => scan_usi(game, cursor),
        SquareNaming::Gtp => scan_gtp(game, cursor),
    }
}

/// Reads a file, and then as many of a rank and a layer as the board has.
const fn scan_like_cell(game: &Game, cursor: &mut Cursor<'_>) -> ScannedSquare {
    let [_, files] = game.size;
    let first_file = match (game.naming, cursor.peek()) {
        (SquareNaming::FromTop, Some(b'A'..=b'Z')) => b'A',
        _ => b'a',
    };
    let file = match cursor.peek() {
        Some(letter)
            if letter.wrapping_sub(first_file) < ONE_LETTER_FILES as u8
                && matches!(files, 1..=ONE_LETTER_FILES) =>
        {
            cursor.at += 1;
            letter - first_file
        }
        _ => tri!(scan_part(cursor, first_file, Expected::File)),
    };
    let dimension = BoardView(game.board).dimension();
    if dimension == 1 {
        return Ok(Coordinate::new(&[file]));
    }
    let Some(rank) = tri!(scan_rank_number(game, cursor, Expected::Rank)) else {
        return Ok(None);
    };
    if dimension == 2 {
        return Ok(Some(Coordinate::flat(file, rank)));
    }
    let layer = tri!(scan_part(cursor, b'A', Expected::Layer));
    Ok(Coordinate::new(&[file, rank, layer]))
}

/// Reads a file or a layer in letters, from the alphabet that starts at `first`.
const fn scan_part(
    cursor: &mut Cursor<'_>,
    first: u8,
    expected: Expected,
) -> Result<u8, TextError<BadPosition>> {
    match scan_letters(cursor, first, expected) {
        Ok(index) => Ok(index),
        Err(error) => Err(widen_token_error(error)),
    }
}

/// [`TextError::widen`] for `const` code, which cannot call `From`.
const fn widen_token_error(error: TextError<BadToken>) -> TextError<BadPosition> {
    error.with_cause(match error.cause {
        Cause::Text(reason) => Cause::Text(reason),
        Cause::Own(reason) => Cause::Own(BadPosition::Board(BadBoard::Token(reason))),
    })
}

/// Reads a name such as `Q16` or `q16`.
const fn scan_gtp(game: &Game, cursor: &mut Cursor<'_>) -> ScannedSquare {
    let Some(letter @ (b'A'..=b'Z' | b'a'..=b'z')) = cursor.peek() else {
        return Err(cursor.unexpected(Expected::GtpSquare));
    };
    let file = match letter.to_ascii_uppercase() {
        b'I' => return Err(cursor.error_here(BadPosition::GtpFileI)),
        before @ ..b'I' => before - b'A',
        after => after - b'A' - 1,
    };
    cursor.at += 1;
    match tri!(scan_rank_number(game, cursor, Expected::GtpSquare)) {
        Some(rank) => Ok(Some(Coordinate::flat(file, rank))),
        None => Ok(None),
    }
}

/// Reads the number of a rank, and gives its index from the bottom, if any board has that one.
const fn scan_rank_number(
    game: &Game,
    cursor: &mut Cursor<'_>,
    expected: Expected,
) -> Result<Option<u8>, TextError<BadPosition>> {
    let start = cursor.at;
    let number = cursor.number();
    if cursor.at == start {
        return Err(cursor.unexpected(expected));
    }
    if cursor.text[start] == b'0' && cursor.at > start + 1 {
        return Err(cursor.text_error(BadText::LeadingZero, start, cursor.at));
    }
    let from_bottom = match number.checked_sub(game.naming.first_rank() as u64) {
        Some(from_top) if game.naming.counts_from_top() => {
            let top_rank = BoardView(game.board).rank_count() as u64 - 1;
            top_rank.checked_sub(from_top)
        }
        from_bottom => from_bottom,
    };
    match from_bottom {
        Some(rank) if rank <= u8::MAX as u64 => Ok(Some(rank as u8)),
        _ => Ok(None),
    }
}

/// Reads a name such as `7g`.
const fn scan_usi(game: &Game, cursor: &mut Cursor<'_>) -> ScannedSquare {
    let Some(b'1'..=b'9') = cursor.peek() else {
        return Err(cursor.unexpected(Expected::UsiSquare));
    };
    let file_number = cursor.number();
    let Some(letter @ b'a'..=b'z') = cursor.peek() else {
        return Err(cursor.unexpected(Expected::UsiSquare));
    };
    cursor.at += 1;

    let [ranks, files] = game.size;
    let rank_from_top = (letter - b'a') as u16;
    if file_number > files as u64 || rank_from_top >= ranks {
        return Ok(None);
    }
    // USI counts from the top right, and a `Coordinate` from the bottom left.
    let file = files - file_number as u16;
    let rank = ranks - 1 - rank_from_top;
    Ok(Some(Coordinate::flat(file as u8, rank as u8)))
}
