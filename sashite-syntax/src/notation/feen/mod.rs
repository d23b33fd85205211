//! FEEN: a placement, two hands and two styles. Nothing is trimmed, except in a line of a file.

mod fields;
mod write;

pub(crate) use self::fields::Scanned;
pub use self::write::{write, write_hand, write_placement};
use super::{Reading, board_alone};
use crate::error::{Breach, Expected, Fault, Flaw, Mistake, ParseError, Place, Typo, Warning};
use crate::game::likely_typo;
use crate::layout::{Kept, STACK, Store};
use crate::scan::{Cursor, ScannedBoard, ScannedHand, Spans, pieces};
use crate::value::{Demands, Field, Grammar, Side, Source};

/// The grammar of a text that may be a placement or a whole position.
pub fn grammar_of(text: &str, demands: Demands) -> Grammar {
    // Blanks at either end don't make a field: `"8/8 "` is a placement with a mistake.
    let inner = text.trim_ascii().as_bytes();
    let whole = inner.contains(&b' ') || inner.contains(&b'\t');
    if whole { Grammar::Feen(demands) } else { Grammar::Placement(demands) }
}

/// Options that can never be applied refuse every text.
impl From<Flaw> for ParseError {
    fn from(flaw: Flaw) -> Self {
        let cursor = Cursor::new("").within(Field::Checks);
        cursor.fault_here(Fault::Checks(flaw)).under(Grammar::Feen(Demands::NONE))
    }
}

/// Reads a position by the grammar alone.
#[inline]
pub fn read<S: Store>(text: &str) -> Result<Kept<S>, ParseError> {
    let mut stack = [0; STACK];
    match Scanned::scan(text, Source::Bare, if S::KEEPS { &mut stack } else { &mut [] }) {
        Ok(position) => Ok(position.keep(&stack)),
        Err(mistake) => Err(mistake.under(Grammar::Feen(Demands::NONE))),
    }
}

/// Reads a position that must meet `demands`.
pub fn read_checked<S: Store>(
    text: &str,
    source: Source,
    demands: Demands,
) -> Result<Reading<S>, ParseError> {
    let mut stack = [0; STACK];
    let refuse = |mistake: Mistake| mistake.under(Grammar::Feen(demands));
    let position = Scanned::scan_apart(text, source, &mut stack).map_err(refuse)?;
    if !matches!(demands, Demands::NONE) {
        check(&position, &demands).map_err(|breach| refuse(position.spans().locate(breach)))?;
    }
    Ok(reading(position.keep(&stack), position.end, &position.board, &demands))
}

/// Reads a placement alone.
pub fn read_placement<S: Store>(text: &str, demands: Demands) -> Result<Reading<S>, ParseError> {
    let read = || {
        let (mut cursor, mut stack) = (Cursor::bounded(text, Source::Bare)?, [0; STACK]);
        let board = ScannedBoard::scan_apart(&mut cursor, &mut stack)?;
        cursor.end(Expected::Square)?;
        check_board(&board, &demands).map_err(|breach| Spans::new(board.cursor).locate(breach))?;
        Ok(reading(board_alone(board.keep(&stack)), text.len(), &board, &demands))
    };
    read().map_err(|mistake: Mistake| mistake.under(Grammar::Placement(demands)))
}

/// Reads one hand alone.
pub fn read_hand<S: Store>(text: &str) -> Result<S, ParseError> {
    let read = || {
        let mut cursor = Cursor::bounded(text, Source::Bare)?.within(Field::Hand);
        let hand = ScannedHand::scan(&mut cursor)?;
        cursor.end(Expected::HandItem).map(|()| hand.keep(cursor))
    };
    read().map_err(|mistake| mistake.under(Grammar::Hand))
}

fn check_board(board: &ScannedBoard<'_>, demands: &Demands) -> Result<(), Breach> {
    demands.check_board(board.ranks(), pieces(board.cursor).map(|(index, piece, _)| (index, piece)))
}

fn check(position: &Scanned<'_>, demands: &Demands) -> Result<(), Breach> {
    let Scanned { board, hands, .. } = position;
    check_board(board, demands)?;
    for side in Side::ALL {
        demands.check_hand(side, hands[side as usize].items(board.cursor).map(|item| item.0))?;
    }
    if !demands.strict {
        return Ok(());
    }
    if let Some(side) =
        Side::ALL.into_iter().find(|&side| !hands[side as usize].is_canonical(board.cursor))
    {
        return Place::Hand(side).breach(Fault::UnorderedHand);
    }
    let pieces = (board.header.pieces + hands[0].pieces + hands[1].pieces) as u32;
    let squares = board.header.squares as u32;
    if pieces > squares {
        Place::Hands.breach(Fault::TooManyPieces { pieces, squares })
    } else {
        Ok(())
    }
}

fn reading<S: Store>(
    kept: Kept<S>,
    end: usize,
    board: &ScannedBoard<'_>,
    demands: &Demands,
) -> Reading<S> {
    let meant = demands.irregular || { demands.shape }.is_some();
    let warning = if meant { None } else { warning(board) };
    Reading { plausible: meant || board.header.regular, warning, ..Reading::of(kept, end) }
}

fn warning(board: &ScannedBoard<'_>) -> Option<Warning> {
    let (typo, place) = match board.cursor.text {
        b"" => (Typo::Empty, Place::Board),
        b"startpos" => (Typo::Startpos, Place::Board),
        _ if board.header.regular => return None,
        _ => likely_typo(board.ranks())?,
    };
    Spans::new(board.cursor).span(place).map(|span| Warning {
        typo,
        start: span.start,
        end: span.end,
    })
}
