//! Positions, squares and pieces of a declared game.

use super::feen::Scanned;
use super::fen::{self, Extent};
use crate::check::feen_options::check_shape;
use crate::check::limits::check_limits;
use crate::check::resolve::{check_styles, hold, rank_name, resolve, resolve_board};
use crate::error::{CheckError, Expected, NotInGame, ParseError, Reason, TextError};
use crate::layout::{BoardView, GameState, PositionBuf, Store, state_len, with_room};
use crate::scan::{Cursor, Spans};
use crate::value::{
    Coordinate, Field, Game, GameOptions, Grammar, Piece, PieceId, Side, Source, Spelling, tri,
};

/// Reads and checks a position, by way of an empty `buffer`, into an empty `state`.
pub fn read(
    text: &str,
    source: Source,
    options: GameOptions,
    buffer: &mut PositionBuf,
    state: &mut GameState,
) -> Result<(), ParseError> {
    let grammar = Grammar::Game(buffer.game, options);
    let cursor = Cursor::bounded(text, source).map_err(|error| error.under(grammar))?;
    match scan(cursor, text, options, buffer, state) {
        Ok(_) => Ok(()),
        Err(error) => Err(error.under(grammar)),
    }
}

/// Reads and checks a literal, and keeps the bytes of its `GameState`.
pub fn read_literal<S: Store>(
    game: &'static Game,
    text: &str,
    options: GameOptions,
) -> Result<S, ParseError> {
    with_room(game, |buffer, state| {
        read(text, Source::Literal, options, buffer, state)?;
        Ok(S::copy_of(&state.0[..state_len(game)]))
    })
}

/// After a broken rule, `buffer` has the board at fault. It gets no hands from FEEN.
pub(super) fn scan(
    start: Cursor<'_>,
    text: &str,
    options: GameOptions,
    buffer: &mut PositionBuf,
    state: &mut GameState,
) -> Result<Extent, TextError> {
    let game = buffer.game;
    let check = |buffer: &PositionBuf, state: &mut GameState| {
        state.set_extras(buffer.extras);
        state.set_fields(buffer.fields);
        check_limits(game, state, options.partial)
    };
    let Some(dialect) = game.dialect else {
        let scanned = Scanned::scan_apart(text, start.source, buffer.board_bytes())?;
        resolve_feen(&scanned, buffer, state)
            .and_then(|()| check(buffer, state))
            .map_err(|failed| scanned.spans().locate(failed))?;
        return Ok(Extent {
            board: 0,
            end: scanned.end,
            has_moves: false,
            counter_may_follow: false,
        });
    };
    let extent = fen::scan(start, dialect, buffer)?;
    if extent.has_moves {
        return Err(start.error_at(Reason::Moves, extent.end, text.len()));
    }
    resolve(game, buffer.position(), state)
        .and_then(|()| check(buffer, state))
        .map_err(|failed| Spans::of_fields(start.moved_to(extent.board), dialect).locate(failed))?;
    Ok(extent)
}

/// Like `resolve`, for a board that was scanned into `buffer`. The hands go straight to `state`.
fn resolve_feen(
    scanned: &Scanned<'_>,
    buffer: &mut PositionBuf,
    state: &mut GameState,
) -> Result<(), CheckError> {
    let (game, expected) = (buffer.game, BoardView(buffer.game.board));
    if !scanned.board.laid_out || !buffer.board().has_outline_of(expected) {
        check_shape(&mut scanned.board.ranks(), &mut expected.ranks(), &|index| {
            rank_name(game, index)
        })?;
    }
    check_styles(game, scanned.styles)?;
    buffer.styles = scanned.styles;
    state.set_styles(scanned.styles);
    for side in Side::ALL {
        for (piece, count, _) in scanned.hands[side as usize].items(scanned.board.cursor) {
            hold(game, side, piece, count, state)?;
        }
    }
    resolve_board(game, buffer.board(), state)
}

impl Game {
    /// The index of the square that the game's players call `text`.
    pub const fn read_square(&'static self, text: &str) -> Result<usize, ParseError> {
        let cursor = Cursor::new(text).within(Field::Square);
        let square = match (self.uses_usi(), Coordinate::parse(text)) {
            (true, _) => self.scan_usi(cursor),
            (false, Ok(square)) => Ok(Some(square)),
            (false, Err(error)) => Err(TextError { field: Field::Square, ..error.detail }),
        };
        if let Ok(Some(square)) = square
            && let Some(index) = self.index(square)
        {
            return Ok(index);
        }
        let mistake = match square {
            Ok(_) => cursor.error_at(self.unknown_square(), 0, text.len()),
            Err(mistake) => mistake,
        };
        Err(mistake.under(Grammar::Square(self)))
    }

    /// `None` for a name of the right form that is off the board.
    const fn scan_usi(&self, mut cursor: Cursor<'_>) -> Result<Option<Coordinate>, TextError> {
        let Some(b'1'..=b'9') = cursor.peek() else {
            return Err(cursor.unexpected(Expected::UsiSquare));
        };
        let file = cursor.number();
        let Some(letter @ b'a'..=b'z') = cursor.peek() else {
            return Err(cursor.unexpected(Expected::UsiSquare));
        };
        cursor.at += 1;
        let ([ranks, files], row) = (self.size, (letter - b'a') as u16);
        tri!(cursor.end(Expected::EndOfSquare));
        if file > files as u64 || row >= ranks {
            return Ok(None);
        }
        Ok(Some(Coordinate::flat((files - file as u16) as u8, (ranks - 1 - row) as u8)))
    }

    /// The piece that `text` spells, whatever the styles.
    pub fn read_piece(&'static self, text: &str) -> Result<PieceId, ParseError> {
        let refuse = |mistake: TextError| {
            TextError { field: Field::Piece, ..mistake }.under(Grammar::Piece(self))
        };
        let spelling = Spelling::read(text).map_err(|error| refuse(error.detail))?;
        let upper = Spelling { piece: spelling.piece.with_side(Side::First), ..spelling };
        let mut kinds =
            (0..self.kinds.len()).filter(|&index| self.kinds[index].spellings.contains(&upper));
        let not_in_game = match (kinds.next(), kinds.next()) {
            (Some(index), None) => return Ok(PieceId::new(index, spelling.piece.side())),
            (Some(_), Some(_)) => NotInGame::SharedSpelling(spelling),
            (None, _) => NotInGame::Piece(spelling),
        };
        Err(refuse(Cursor::new(text).error_at(Reason::NotInGame(self, not_in_game), 0, text.len())))
    }
}

impl Spelling {
    /// Reads a piece of FEEN, or a letter with `~` after it.
    pub fn read(text: &str) -> Result<Self, ParseError> {
        match *text.as_bytes() {
            [letter @ (b'A'..=b'Z' | b'a'..=b'z'), b'~'] => {
                Ok(Self { piece: Piece::plain(letter).enhance(), tilde: true })
            }
            _ => Ok(Self { piece: Piece::parse(text)?, tilde: false }),
        }
    }
}
