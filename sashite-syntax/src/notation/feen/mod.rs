//! FEEN: a placement, two hands and two styles. Nothing is trimmed, except in a line of a file.

mod fields;
mod write;

pub(crate) use self::fields::Scanned;
pub use self::write::{write, write_hand, write_placement};
use super::{Outline, Parsed};
use crate::check::likely_typo;
use crate::error::{
    BadOptions, CheckError, Expected, ParseError, Place, Reason, TextError, Typo, Warning,
};
use crate::layout::{OwnedPosition, STACK, Store};
use crate::scan::{Cursor, ScannedBoard, ScannedHand, Spans, pieces};
use crate::value::{FeenOptions, Field, Grammar, Side, Source};

/// The grammar of a text that may be a placement or a whole position.
pub fn grammar_of(text: &str, options: FeenOptions) -> Grammar {
    // Blanks at either end don't make a field: `"8/8 "` is a placement with a mistake.
    let inner = text.trim_ascii().as_bytes();
    let whole = inner.contains(&b' ') || inner.contains(&b'\t');
    if whole { Grammar::Feen(options) } else { Grammar::Placement(options) }
}

/// Options that can never be applied refuse every text.
impl From<BadOptions> for ParseError {
    fn from(problem: BadOptions) -> Self {
        let cursor = Cursor::new("").within(Field::Checks);
        cursor.error_here(Reason::Options(problem)).under(Grammar::Feen(FeenOptions::NONE))
    }
}

/// Reads a position by the grammar alone.
#[inline]
pub fn read<S: Store>(text: &str) -> Result<OwnedPosition<S>, ParseError> {
    let mut stack = [0; STACK];
    match Scanned::scan(text, Source::Bare, if S::KEEPS { &mut stack } else { &mut [] }) {
        Ok(position) => Ok(position.keep(&stack)),
        Err(mistake) => Err(mistake.under(Grammar::Feen(FeenOptions::NONE))),
    }
}

/// Reads a position that must meet `options`.
pub fn read_checked<S: Store>(
    text: &str,
    source: Source,
    options: FeenOptions,
) -> Result<Parsed<S>, ParseError> {
    let mut stack = [0; STACK];
    let refuse = |mistake: TextError| mistake.under(Grammar::Feen(options));
    let position = Scanned::scan_apart(text, source, &mut stack).map_err(refuse)?;
    if !matches!(options, FeenOptions::NONE) {
        check(&position, &options).map_err(|failed| refuse(position.spans().locate(failed)))?;
    }
    Ok(parsed(position.keep(&stack), position.end, &position.board, &options))
}

/// Reads a placement alone.
pub fn read_placement<S: Store>(text: &str, options: FeenOptions) -> Result<Parsed<S>, ParseError> {
    let read = || {
        let (mut cursor, mut stack) = (Cursor::bounded(text, Source::Bare)?, [0; STACK]);
        let board = ScannedBoard::scan_apart(&mut cursor, &mut stack)?;
        cursor.end(Expected::Square)?;
        check_board(&board, &options).map_err(|failed| Spans::new(board.cursor).locate(failed))?;
        Ok(parsed(OwnedPosition::of_board(board.keep(&stack)), text.len(), &board, &options))
    };
    read().map_err(|mistake: TextError| mistake.under(Grammar::Placement(options)))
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

fn check_board(board: &ScannedBoard<'_>, options: &FeenOptions) -> Result<(), CheckError> {
    options.check_board(board.ranks(), pieces(board.cursor).map(|(index, piece, _)| (index, piece)))
}

fn check(position: &Scanned<'_>, options: &FeenOptions) -> Result<(), CheckError> {
    let Scanned { board, hands, .. } = position;
    check_board(board, options)?;
    for side in Side::ALL {
        options.check_hand(side, hands[side as usize].items(board.cursor).map(|item| item.0))?;
    }
    if !options.strict {
        return Ok(());
    }
    if let Some(side) =
        Side::ALL.into_iter().find(|&side| !hands[side as usize].is_canonical(board.cursor))
    {
        return Place::Hand(side).refuse(Reason::UnorderedHand);
    }
    let pieces = (board.header.pieces + hands[0].pieces + hands[1].pieces) as u32;
    let squares = board.header.squares as u32;
    if pieces > squares {
        Place::Hands.refuse(Reason::TooManyPieces { pieces, squares })
    } else {
        Ok(())
    }
}

fn parsed<S: Store>(
    kept: OwnedPosition<S>,
    end: usize,
    board: &ScannedBoard<'_>,
    options: &FeenOptions,
) -> Parsed<S> {
    let shape_is_given = options.irregular || options.shape.is_some();
    let outline = if shape_is_given {
        Outline::AsExpected
    } else if let Some(warning) = warning(board) {
        Outline::LikelyTypo(warning)
    } else if board.header.regular {
        Outline::AsExpected
    } else {
        Outline::Uneven
    };
    Parsed { outline, ..Parsed::new(kept, end) }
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
