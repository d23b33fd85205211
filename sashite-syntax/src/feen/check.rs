//! Checks a scanned text against the options `shape`, `pieces`, `hand` and `strict`.

use core::ops::Range;

use super::error::BadFeen;
use super::options::FeenOptions;
use super::scan::ScannedPosition;
use crate::board::{
    CheckError, Place, Rank, RankName, ScannedBoard, Spans, check_shape, rescan_pieces,
};
use crate::text::{TextError, limits};
use crate::token::{Letters, Piece, Side, State};

pub(crate) fn check_board(
    board: &ScannedBoard<'_>,
    options: &FeenOptions,
) -> Result<(), CheckError<BadFeen>> {
    if let Some(expected) = options.shape {
        check_shape(&mut board.ranks(), &mut expected.unpack().ranks(), &RankName::written)
            .map_err(CheckError::widen)?;
    }
    let placed = rescan_pieces(board.cursor);
    check_letters(options, &mut placed.map(|(index, piece, _)| (Place::Square(index), piece)))?;
    if options.strict { check_strict_ranks(board) } else { Ok(()) }
}

pub(crate) fn check_position(
    position: &ScannedPosition<'_>,
    options: &FeenOptions,
) -> Result<(), CheckError<BadFeen>> {
    let ScannedPosition { board, hands, .. } = position;
    check_board(board, options)?;
    for side in Side::ALL {
        let held = hands[side as usize].items(board.cursor).map(|(piece, ..)| piece);
        check_hand(options, side, held)?;
    }
    if options.strict { check_strict(position) } else { Ok(()) }
}

/// The error of a failed check, pointing at `span`, or at the letter or mark in it that is to blame.
#[cold]
pub(crate) fn locate(
    spans: Spans<'_>,
    error: CheckError<BadFeen>,
    span: Option<Range<usize>>,
) -> TextError<BadFeen> {
    let (BadFeen::UnknownLetter(blamed, _)
    | BadFeen::LetterInHand(blamed, _)
    | BadFeen::MarkInHand(blamed)) = error.reason
    else {
        return spans.error_at(error, span);
    };
    let narrowed = span.clone().and_then(|span| {
        let offset =
            spans.board.text[span.clone()].iter().position(|&byte| char::from(byte) == blamed)?;
        Some(span.start + offset..span.start + offset + 1)
    });
    spans.error_at(error, narrowed.or(span))
}

/// Checks what `strict` asks of the hands: that they are canonical, and that the board has a square
/// for every piece.
fn check_strict(position: &ScannedPosition<'_>) -> Result<(), CheckError<BadFeen>> {
    let ScannedPosition { board, hands, .. } = position;
    for side in Side::ALL {
        if !hands[side as usize].is_canonical(board.cursor) {
            return Place::Hand(side).refuse(BadFeen::UnorderedHand);
        }
    }
    let pieces = (board.header.pieces + hands[0].pieces + hands[1].pieces) as u32;
    let squares = board.header.squares as u32;
    if pieces > squares {
        return Place::Hands.refuse(BadFeen::TooManyPieces { pieces, squares });
    }
    Ok(())
}

/// Checks the pieces that `side` holds against `pieces`, and then against `hand`.
fn check_hand(
    options: &FeenOptions,
    side: Side,
    held: impl Iterator<Item = Piece> + Clone,
) -> Result<(), CheckError<BadFeen>> {
    check_letters(options, &mut held.clone().map(|piece| (Place::Held(side, piece), piece)))?;
    let Some(allowed) = options.hand else { return Ok(()) };
    for piece in held {
        if allowed == Letters::NONE {
            return Place::Hand(side).refuse(BadFeen::HandNotEmpty);
        }
        if let Some(reason) = why_not_in_hand(piece, allowed) {
            return Place::Held(side, piece).refuse(reason);
        }
    }
    Ok(())
}

/// Refuses the first piece whose letter the option `pieces` does not list.
fn check_letters(
    options: &FeenOptions,
    found: &mut dyn Iterator<Item = (Place, Piece)>,
) -> Result<(), CheckError<BadFeen>> {
    let allowed = options.pieces;
    if allowed == Letters::ALL {
        return Ok(());
    }
    for (place, piece) in found {
        if !allowed.contains(piece.letter()) {
            return place.refuse(BadFeen::UnknownLetter(written_letter(piece), allowed));
        }
    }
    Ok(())
}

/// Why the option `hand` refuses `piece`, if it does. It allows only its letters, with no marks.
///
/// The parts of the piece are tested in the order in which they are written.
fn why_not_in_hand(piece: Piece, allowed: Letters) -> Option<BadFeen> {
    match piece.state() {
        State::Enhanced => return Some(BadFeen::MarkInHand('+')),
        State::Diminished => return Some(BadFeen::MarkInHand('-')),
        State::Normal => {}
    }
    if !allowed.contains(piece.letter()) {
        Some(BadFeen::LetterInHand(written_letter(piece), allowed))
    } else if piece.is_terminal() {
        Some(BadFeen::MarkInHand('^'))
    } else if piece.is_derived() {
        Some(BadFeen::MarkInHand('\''))
    } else {
        None
    }
}

/// The letter of `piece`, in the case of its side.
const fn written_letter(piece: Piece) -> char {
    piece.side().case(piece.letter() as u8) as char
}

/// Refuses an empty rank, and then a separator that is not coherent.
fn check_strict_ranks(board: &ScannedBoard<'_>) -> Result<(), CheckError<BadFeen>> {
    if let Some(Rank { index, .. }) = board.ranks().find(|rank| rank.width == 0) {
        return Place::Rank(index).refuse(BadFeen::EmptyRank(RankName::written(index)));
    }
    let Some(rank) = incoherent_separator(board.ranks()) else { return Ok(()) };
    Place::Separator(rank.index).refuse(BadFeen::Incoherent(rank.separator as u8))
}

/// The rank before the first separator that is found to skip a dimension.
///
/// A run of N slashes, where N is 2 or more, is coherent if the parts on both sides of it each
/// contain a run of N - 1. So `1/1//1/1` is coherent, and `1/1//1` is not.
pub(crate) fn incoherent_separator(mut ranks: impl Iterator<Item = Rank> + Clone) -> Option<Rank> {
    let longest_run = ranks.clone().map(|rank| rank.separator).max()?;
    // For each length of run, this holds the index of the rank before the latest such run. A longer
    // run starts a new part, and so clears the entry.
    let mut latest_run = [None; limits::DIMENSIONS];
    for rank in ranks.clone() {
        // A separator ends the parts that follow runs up to its own length, and the end of the
        // board ends them all. Each of those parts must have contained the next shorter run.
        let is_last = rank.separator == 0;
        let longest_ended = if is_last { longest_run } else { rank.separator };
        for run in 2..=longest_ended {
            if let Some(index) = latest_run[run]
                && latest_run[run - 1].is_none()
            {
                return ranks.nth(index);
            }
        }
        // The part before this separator must have contained the next shorter run too.
        if rank.separator > 1 && latest_run[rank.separator - 1].is_none() {
            return Some(rank);
        }
        latest_run[..rank.separator].fill(None);
        latest_run[rank.separator] = Some(rank.index);
    }
    None
}
