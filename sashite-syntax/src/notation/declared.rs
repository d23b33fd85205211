//! Positions, squares and pieces of a declared game.

use super::feen::Scanned;
use super::fen::{self, Extent};
use crate::error::{AtFault, Breach, Expected, Fault, Misfit, Mistake, ParseError, Referee};
use crate::game::check;
use crate::game::resolve::{check_styles, hold, rank_name, resolve, resolve_board};
use crate::game::rules::check_limits;
use crate::layout::{BoardView, Setup, State, with_room};
use crate::scan::{Cursor, Spans};
use crate::value::{
    Cell, Coordinate, Field, Game, Grammar, Piece, Rigour, Side, Source, Spelling, tri,
};

/// Reads and checks a position, by way of an empty `setup`, into an empty `state`.
pub fn read(
    text: &str,
    partial: bool,
    setup: &mut Setup,
    state: &mut State,
) -> Result<(), ParseError> {
    let rigour = Rigour { partial, ..Rigour::NONE };
    let scanned = Cursor::bounded(text, Source::Bare)
        .and_then(|cursor| scan(cursor, text, rigour, setup, state));
    scanned
        .map(drop)
        .map_err(|mistake| Referee::new(setup.game, rigour, read_again).refuse(mistake))
}

fn read_again(
    Referee { game, rigour, .. }: Referee,
    text: &str,
    source: Source,
    at_fault: AtFault<'_>,
) -> Result<(), Mistake> {
    let cursor = Cursor::bounded(text, source)?;
    with_room(game, |setup, state| {
        scan(cursor, text, rigour, setup, state)
            .map(drop)
            .inspect_err(|mistake| at_fault(mistake, setup))
    })
}

/// After a broken rule, `setup` has the board at fault. It gets no hands from FEEN.
pub(super) fn scan(
    start: Cursor<'_>,
    text: &str,
    rigour: Rigour,
    setup: &mut Setup,
    state: &mut State,
) -> Result<Extent, Mistake> {
    let game = setup.game;
    let check = |setup: &Setup, state: &mut State| {
        state.set_extras(setup.extras);
        state.set_fields(setup.fields);
        check_limits(game, state, rigour.partial)
    };
    let Some(dialect) = game.dialect else {
        let scanned = Scanned::scan_apart(text, start.source, setup.board_bytes())?;
        resolve_feen(&scanned, setup, state)
            .and_then(|()| check(setup, state))
            .map_err(|breach| scanned.spans().locate(breach))?;
        return Ok(Extent { board: 0, end: scanned.end, has_moves: false, open: false });
    };
    let extent = fen::scan_declared(start, dialect, setup)?;
    if extent.has_moves {
        return Err(start.fault(Fault::Moves, extent.end, text.len()));
    }
    resolve(game, setup.position(), state)
        .and_then(|()| check(setup, state))
        .map_err(|breach| Spans::of_fields(start.moved_to(extent.board), dialect).locate(breach))?;
    Ok(extent)
}

/// Like `resolve`, for a board that was scanned into `setup`. The hands go straight to `state`.
fn resolve_feen(scanned: &Scanned<'_>, setup: &mut Setup, state: &mut State) -> Result<(), Breach> {
    let (game, expected) = (setup.game, BoardView(setup.game.board));
    if !scanned.board.laid_out || !setup.board().has_outline_of(expected) {
        check::shape(&mut scanned.board.ranks(), &mut expected.ranks(), &|index| {
            rank_name(game, index)
        })?;
    }
    check_styles(game, scanned.styles)?;
    setup.styles = scanned.styles;
    state.set_styles(scanned.styles);
    for side in Side::ALL {
        for (piece, count, _) in scanned.hands[side as usize].items(scanned.board.cursor) {
            hold(game, side, piece, count, state)?;
        }
    }
    resolve_board(game, setup.board(), state)
}

impl Game {
    /// The index of the square that the game's players call `text`.
    pub const fn read_square(&'static self, text: &str) -> Result<usize, ParseError> {
        let cursor = Cursor::new(text).within(Field::Square);
        let square = match (self.uses_usi(), Coordinate::parse(text)) {
            (true, _) => self.scan_usi(cursor),
            (false, Ok(square)) => Ok(Some(square)),
            (false, Err(error)) => Err(Mistake { field: Field::Square, ..error.mistake }),
        };
        if let Ok(Some(square)) = square
            && let Some(index) = self.index(square)
        {
            return Ok(index);
        }
        let mistake = match square {
            Ok(_) => cursor.fault(self.unknown_square(), 0, text.len()),
            Err(mistake) => mistake,
        };
        Err(mistake.under(Grammar::Square(self)))
    }

    /// `None` for a name of the right form that is off the board.
    const fn scan_usi(&self, mut cursor: Cursor<'_>) -> Result<Option<Coordinate>, Mistake> {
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
    pub fn read_piece(&'static self, text: &str) -> Result<Cell, ParseError> {
        let refuse = |mistake: Mistake| {
            Mistake { field: Field::Piece, ..mistake }.under(Grammar::Piece(self))
        };
        let spelling = Spelling::read(text).map_err(|error| refuse(error.mistake))?;
        let upper = Spelling { piece: spelling.piece.with_side(Side::First), ..spelling };
        let mut kinds =
            (0..self.kinds.len()).filter(|&index| self.kinds[index].spellings.contains(&upper));
        let misfit = match (kinds.next(), kinds.next()) {
            (Some(index), None) => return Ok(Cell::new(index, spelling.piece.side())),
            (Some(_), Some(_)) => Misfit::SharedSpelling(spelling),
            (None, _) => Misfit::Piece(spelling),
        };
        Err(refuse(Cursor::new(text).fault(Fault::of_misfit(misfit), 0, text.len())))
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
