//! Checks a position against the options of `feen!`: `shape`, `pieces`, `hand` and `strict`.

use super::strict;
use crate::error::{CheckError, Place, RankName, Reason};
use crate::value::{FeenOptions, Letters, Piece, Rank, Side, State};

impl FeenOptions {
    /// Checks a board's `ranks`, and its pieces, each of which comes with the index of its square.
    pub(crate) fn check_board(
        &self,
        ranks: impl Iterator<Item = Rank> + Clone,
        on_board: impl Iterator<Item = (usize, Piece)>,
    ) -> Result<(), CheckError> {
        if let Some(expected) = self.shape {
            check_shape(&mut ranks.clone(), &mut expected.unpack().ranks(), &RankName::written)?;
        }
        self.check_letters(&mut on_board.map(|(index, piece)| (Place::Square(index), piece)))?;
        if self.strict { strict::check_ranks(ranks) } else { Ok(()) }
    }

    /// Checks the pieces that `side` holds against `pieces`, and then against `hand`.
    pub(crate) fn check_hand(
        &self,
        side: Side,
        held: impl Iterator<Item = Piece> + Clone,
    ) -> Result<(), CheckError> {
        self.check_letters(&mut held.clone().map(|piece| (Place::Held(side, piece), piece)))?;
        let Some(allowed) = self.hand else { return Ok(()) };
        for piece in held {
            if allowed == Letters::NONE {
                return Place::Hand(side).refuse(Reason::HandNotEmpty);
            }
            if let Some(reason) = why_not_in_hand(piece, allowed) {
                return Place::Held(side, piece).refuse(reason);
            }
        }
        Ok(())
    }

    /// Refuses the first piece whose letter the option `pieces` does not list.
    fn check_letters(
        &self,
        found: &mut dyn Iterator<Item = (Place, Piece)>,
    ) -> Result<(), CheckError> {
        let allowed = self.pieces;
        if allowed == Letters::ALL {
            return Ok(());
        }
        for (place, piece) in found {
            if !allowed.contains(piece.letter()) {
                return place.refuse(Reason::UnknownLetter(written_letter(piece), allowed));
            }
        }
        Ok(())
    }
}

/// Refuses the first rank or separator that is not as `expected`, and then a wrong number of ranks.
///
/// `name_rank` turns the index of a rank into what the message calls it.
pub(crate) fn check_shape(
    found: &mut dyn Iterator<Item = Rank>,
    expected: &mut dyn ExactSizeIterator<Item = Rank>,
    name_rank: &dyn Fn(usize) -> RankName,
) -> Result<(), CheckError> {
    let expected_count = expected.len();
    let mut found_count = 0;
    // `expected` is zipped first, so that no rank of `found` is lost when `expected` runs out.
    for (expected_rank, Rank { index, width, separator }) in expected.zip(&mut *found) {
        let rank = name_rank(index);
        if width != expected_rank.width {
            let found = width as u32;
            let expected = expected_rank.width as u32;
            return Place::Rank(index).refuse(Reason::RankWidth { rank, found, expected });
        }
        // A last rank has no separator. If only one board ends here, the rank count is the error.
        let both_continue = separator > 0 && expected_rank.separator > 0;
        if both_continue && separator != expected_rank.separator {
            let found = separator as u8;
            let expected = expected_rank.separator as u8;
            return Place::Separator(index).refuse(Reason::Separator { rank, found, expected });
        }
        found_count += 1;
    }
    found_count += found.count();
    if found_count != expected_count {
        let found = found_count as u32;
        let expected = expected_count as u32;
        return Place::Board.refuse(Reason::RankCount { found, expected });
    }
    Ok(())
}

/// Why the option `hand` refuses `piece`, if it does. It allows only its letters, with no marks.
///
/// The parts of the piece are tested in the order in which they are written.
fn why_not_in_hand(piece: Piece, allowed: Letters) -> Option<Reason> {
    match piece.state() {
        State::Enhanced => return Some(Reason::MarkInHand('+')),
        State::Diminished => return Some(Reason::MarkInHand('-')),
        State::Normal => {}
    }
    if !allowed.contains(piece.letter()) {
        Some(Reason::LetterInHand(written_letter(piece), allowed))
    } else if piece.is_terminal() {
        Some(Reason::MarkInHand('^'))
    } else if piece.is_derived() {
        Some(Reason::MarkInHand('\''))
    } else {
        None
    }
}

/// The letter of `piece`, in the case of its side.
const fn written_letter(piece: Piece) -> char {
    piece.side().case(piece.letter() as u8) as char
}
