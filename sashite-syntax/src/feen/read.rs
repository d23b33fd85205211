//! Reads a position, a placement or a hand, checks it against the options `shape`, `pieces`, `hand`
//! and `strict`, and keeps its bytes.

use core::ops::Range;

use super::error::BadFeen;
use super::options::FeenOptions;
use super::scan::ScannedPosition;
use super::typo::{Outline, incoherent_separator, outline_of};
use crate::board::{
    BadBoard, CheckError, OwnedPosition, Place, Rank, RankName, ScannedBoard, ScannedHand, Spans,
    Styles, check_shape, rescan_pieces,
};
use crate::text::{Cursor, Expected, Field, STACK_BUFFER_LEN, Store, TextError, TextKind};
use crate::token::{Letters, Piece, Side};

/// A position or a placement that has met its options.
pub(crate) struct CheckedFeen<S> {
    pub(crate) position: OwnedPosition<S>,
    /// Where its text ends.
    pub(crate) end: usize,
    pub(crate) outline: Outline,
}

/// Reads a position by the grammar alone.
#[inline]
pub(crate) fn read_feen<S: Store>(text: &str) -> Result<OwnedPosition<S>, TextError<BadFeen>> {
    let mut stack = [0; STACK_BUFFER_LEN];
    // A caller that only validates keeps nothing, so its board need not be laid out.
    let out: &mut [u8] = if S::KEEPS { &mut stack } else { &mut [] };
    let scanned = ScannedPosition::scan(text, TextKind::Bare, out)?;
    Ok(scanned.keep(&stack))
}

/// Reads a position that must meet `options`.
pub(crate) fn read_checked_feen<S: Store>(
    text: &str,
    text_kind: TextKind,
    options: &FeenOptions,
) -> Result<CheckedFeen<S>, TextError<BadFeen>> {
    let mut stack = [0; STACK_BUFFER_LEN];
    let scanned = ScannedPosition::scan_out_of_line(text, text_kind, &mut stack)?;
    if !matches!(*options, FeenOptions::NONE) {
        check_position(&scanned, options)
            .map_err(|error| locate(scanned.spans(), error, scanned.span(error.place)))?;
    }
    let outline = outline_of(&scanned.board, options);
    Ok(CheckedFeen { position: scanned.keep(&stack), end: scanned.end, outline })
}

/// Reads a placement alone, which must meet `options`.
#[inline]
pub(crate) fn read_placement<S: Store>(
    text: &str,
    options: &FeenOptions,
) -> Result<CheckedFeen<S>, TextError<BadFeen>> {
    let mut cursor = Cursor::bounded(text, TextKind::Bare)?;
    let mut stack = [0; STACK_BUFFER_LEN];
    let board =
        ScannedBoard::scan_out_of_line(&mut cursor, &mut stack).map_err(TextError::widen)?;
    cursor.end(Expected::Square)?;
    let spans = Spans::new(board.cursor);
    check_board(&board, options).map_err(|error| locate(spans, error, spans.span(error.place)))?;
    let outline = outline_of(&board, options);
    // A placement has only a board, so the hands are empty and the styles are zero.
    let hands = [S::copy_of(&[]), S::copy_of(&[])];
    let position = OwnedPosition { board: board.keep(&stack), hands, styles: Styles::from_code(0) };
    Ok(CheckedFeen { position, end: text.len(), outline })
}

/// Reads one hand alone.
#[inline]
pub(crate) fn read_hand<S: Store>(text: &str) -> Result<S, TextError<BadBoard>> {
    let mut cursor = Cursor::bounded(text, TextKind::Bare)?.within(Field::Hand);
    let hand = ScannedHand::scan(&mut cursor)?;
    cursor.end(Expected::HandItem)?;
    Ok(hand.keep(cursor))
}

fn check_board(board: &ScannedBoard<'_>, options: &FeenOptions) -> Result<(), CheckError<BadFeen>> {
    if let Some(expected) = options.shape {
        check_shape(&mut board.ranks(), &mut expected.unpack().ranks(), &RankName::written)
            .map_err(CheckError::widen)?;
    }
    let placed = rescan_pieces(board.cursor);
    check_letters(options, &mut placed.map(|(index, piece, _)| (Place::Square(index), piece)))?;
    if options.strict { check_strict_ranks(board) } else { Ok(()) }
}

fn check_position(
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
            let written = char::from(piece.side().case(piece.letter() as u8));
            return place.refuse(BadFeen::UnknownLetter(written, allowed));
        }
    }
    Ok(())
}

/// Why the option `hand` refuses `piece`, if it does. It allows only its letters, with no marks.
///
/// The parts of the piece are tested in the order in which they are written.
fn why_not_in_hand(piece: Piece, allowed: Letters) -> Option<BadFeen> {
    let (text, len) = piece.spelling();
    text[..len].iter().find_map(|&byte| match char::from(byte) {
        mark if !mark.is_ascii_alphabetic() => Some(BadFeen::MarkInHand(mark)),
        letter if !allowed.contains(piece.letter()) => Some(BadFeen::LetterInHand(letter, allowed)),
        _ => None,
    })
}

/// Refuses an empty rank, and then a separator that is not coherent.
fn check_strict_ranks(board: &ScannedBoard<'_>) -> Result<(), CheckError<BadFeen>> {
    if let Some(Rank { index, .. }) = board.ranks().find(|rank| rank.width == 0) {
        return Place::Rank(index).refuse(BadFeen::EmptyRank(RankName::written(index)));
    }
    let Some(rank) = incoherent_separator(board.ranks()) else { return Ok(()) };
    Place::Separator(rank.index).refuse(BadFeen::Incoherent(rank.separator as u8))
}
