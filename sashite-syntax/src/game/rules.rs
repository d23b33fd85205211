//! The limits of a game's table: `on`, `max`, `total`, `per_file` and `min`.
//!
//! One quick pass says whether they hold. Only if not is the piece at fault looked for.

use super::resolve::check_styles;
use crate::error::{Breach, Fault, Place, Rule, Scope, Spot};
use crate::layout::{BoardView, State};
use crate::value::limits::HAND_PIECES;
use crate::value::{Cell, Game, Letters, Side};

/// How many there are of each cell.
type Counts = [u32; 256];

/// Checks a state whose pieces have been resolved. `partial` skips `min`.
pub(crate) fn check_limits(
    game: &'static Game,
    state: &State,
    partial: bool,
) -> Result<(), Breach> {
    let (cells, row) = (state.cells(game), Game::forbidden_row(game.kinds.len()));
    let (mut counts, mut outside, mut index, squares) = ([0; 256], 0, 0, cells.len());
    // Plain indexing: macros run this unoptimised, where every call costs.
    while index < squares {
        let cell = cells[index] as usize;
        counts[cell] += 1;
        outside |= game.forbidden[index * row + cell / 8] >> (cell % 8);
        index += 1;
    }
    if outside & 1 == 1 {
        let stray = pieces(cells).find(|&(index, cell)| !game.allows(cell, index));
        return stray.map_or(Ok(()), |(index, cell)| {
            Place::Square(index)
                .breach(Fault::Rule(game, Rule::OutsideZone(cell, game.coordinate(index))))
        });
    }
    let counted = credited(game, &counts);
    if excess(game, &counted, Scope::Player).is_some() {
        return first_too_many(game, state, Scope::Player);
    }
    if game.kinds.iter().any(|kind| kind.total.is_some()) {
        let mut all = counts;
        for holder in Side::ALL {
            state
                .hand(game, holder)
                .for_each(|(cell, count)| all[usize::from(cell.0)] += count as u32);
        }
        if excess(game, &credited(game, &all), Scope::Game).is_some() {
            return first_too_many(game, state, Scope::Game);
        }
    }
    let mut too_few = Ok(());
    for piece in (1..=2 * game.kinds.len() as u8).map(Cell) {
        let limits = &game.kinds[piece.kind()].limits[piece.side() as usize];
        let found = counted[usize::from(piece.0)];
        if let Some(limit) = limits.per_file
            && counts[usize::from(piece.0)] > limit
        {
            check_files(game, cells, piece, limit)?;
        }
        if found < limits.min && !partial && too_few.is_ok() {
            too_few =
                Place::Board.breach(Fault::Rule(game, Rule::TooFew { piece, found: found as u16 }));
        }
    }
    too_few
}

/// Checks a state that its user has changed, and so may hold anything.
pub(crate) fn check_changed(
    game: &'static Game,
    state: &State,
    partial: bool,
) -> Result<(), Breach> {
    let styles = state.styles();
    check_styles(game, styles)?;
    let stray = |cell: Cell| {
        game.kinds[cell.kind()].styles != Letters::ALL
            && game.cell_of(game.piece_of(cell, styles), styles) != Some(cell)
    };
    if let Some((index, cell)) = pieces(state.cells(game)).find(|&(_, cell)| stray(cell)) {
        let rule = Rule::NoStyle(cell, Spot::Square(game.coordinate(index)));
        return Place::Square(index).breach(Fault::Rule(game, rule));
    }
    for holder in Side::ALL {
        for (piece, _) in state.hand(game, holder) {
            if !game.kinds[piece.kind()].may_be_held(piece.side(), holder) {
                return Place::Hand(holder)
                    .breach(Fault::Rule(game, Rule::NotInHand { piece, holder }));
            } else if stray(piece) {
                return Place::Hand(holder)
                    .breach(Fault::Rule(game, Rule::NoStyle(piece, Spot::Hand(holder))));
            }
        }
        if state.hand(game, holder).map(|(_, count)| count).sum::<usize>() > HAND_PIECES {
            return Place::Hand(holder).breach(Fault::HandTooLarge);
        }
    }
    check_limits(game, state, partial)
}

fn pieces(cells: &[u8]) -> impl Iterator<Item = (usize, Cell)> {
    cells
        .iter()
        .enumerate()
        .filter(|(_, cell)| **cell != 0)
        .map(|(index, &cell)| (index, Cell(cell)))
}

/// The counts, with each piece also counted as the kinds that it comes from.
fn credited(game: &Game, counts: &Counts) -> Counts {
    let (mut credited, mut cell) = ([0; 256], 1);
    while cell <= 2 * game.kinds.len() {
        credit(game, &mut credited, Cell(cell as u8), counts[cell]);
        cell += 1;
    }
    credited
}

/// Counts `more` of a piece. Those beyond its own `max` also count as the kind that it comes from.
#[inline]
fn credit(game: &Game, counts: &mut Counts, mut piece: Cell, mut more: u32) {
    while more > 0 {
        let (kind, count) = (&game.kinds[piece.kind()], &mut counts[piece.0 as usize]);
        *count += more;
        let Some(from) = kind.from else { return };
        if let Some(free) = kind.limits[piece.side() as usize].max {
            more = more.min(count.saturating_sub(free));
        }
        piece = Cell::new(from as usize, piece.side());
    }
}

/// A kind that is over its limit.
#[inline]
fn excess(game: &Game, counts: &Counts, scope: Scope) -> Option<usize> {
    let mut index = 0;
    while index < game.kinds.len() {
        let (kind, first, second) =
            (&game.kinds[index], counts[2 * index + 1], counts[2 * index + 2]);
        match (scope, kind.total, kind.from, kind.limits[0].max, kind.limits[1].max) {
            (Scope::Game, Some(limit), ..) if first + second > limit => {
                return Some(index);
            }
            (Scope::Player, _, None, Some(limit), _) if first > limit => {
                return Some(index);
            }
            (Scope::Player, _, None, _, Some(limit)) if second > limit => {
                return Some(index);
            }
            _ => index += 1,
        }
    }
    None
}

/// Counts again in the order of the text, up to the piece that is one too many.
#[cold]
fn first_too_many(game: &'static Game, state: &State, scope: Scope) -> Result<(), Breach> {
    let mut counts = [0; 256];
    let mut count = |piece: Cell, more: usize, spot: Spot, place: Place| {
        credit(game, &mut counts, piece, more as u32);
        let Some(kind) = excess(game, &counts, scope) else { return Ok(()) };
        place
            .breach(Fault::Rule(game, Rule::TooMany { piece, spot, counted_as: kind as u8, scope }))
    };
    // Queens and their like go last, or the eighth of eight pawns would be called a ninth.
    let late = |piece: Cell| {
        let kind = &game.kinds[piece.kind()];
        kind.from.is_some() && kind.limits[piece.side() as usize].max.is_some()
    };
    let round = |last| pieces(state.cells(game)).filter(move |&(_, piece)| late(piece) == last);
    for (index, piece) in round(false).chain(round(true)) {
        count(piece, 1, Spot::Square(game.coordinate(index)), Place::Square(index))?;
    }
    for holder in Side::ALL {
        for (piece, held) in state.hand(game, holder) {
            count(
                piece,
                held,
                Spot::Hand(holder),
                Place::Held(holder, game.piece_of(piece, state.styles())),
            )?;
        }
    }
    Ok(())
}

fn check_files(game: &'static Game, cells: &[u8], piece: Cell, limit: u32) -> Result<(), Breach> {
    let (mut files, board) = ([0_u16; 256], BoardView(game.board));
    let mut most = 0;
    for rank in 0..board.rank_count() {
        for (on_file, &cell) in files.iter_mut().zip(&cells[board.rank(rank)]) {
            *on_file += u16::from(cell == piece.0);
            most = most.max(*on_file);
        }
        if u32::from(most) > limit {
            let file = files.iter().position(|&on_file| on_file == most).unwrap_or(0);
            let index = board.rank(rank).start + file;
            let (spot, counted_as) = (Spot::Square(game.coordinate(index)), piece.kind() as u8);
            let rule = Rule::TooMany { piece, spot, counted_as, scope: Scope::File };
            return Place::Square(index).breach(Fault::Rule(game, rule));
        }
    }
    Ok(())
}
