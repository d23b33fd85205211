//! The checks behind `shape`, `pieces` and `hand`.

use super::strict;
use crate::error::{CheckError, Place, RankName, Reason};
use crate::value::{FeenOptions, Letters, Piece, Rank, Side, State};

/// What is wrong with a piece, wherever it is.
type Judge<'j> = &'j dyn Fn(Piece) -> Option<Reason>;

pub(crate) fn check_shape(
    found: &mut dyn Iterator<Item = Rank>,
    expected: &mut dyn ExactSizeIterator<Item = Rank>,
    name: &dyn Fn(usize) -> RankName,
) -> Result<(), CheckError> {
    let (mut count, ranks) = (0, expected.len());
    for (meant, Rank { index, width, separator }) in expected.zip(&mut *found) {
        let rank = name(index);
        if width != meant.width {
            let (found, expected) = (width as u32, meant.width as u32);
            return Place::Rank(index).refuse(Reason::RankWidth { rank, found, expected });
        } else if separator != meant.separator && separator.min(meant.separator) > 0 {
            let (found, expected) = (separator as u8, meant.separator as u8);
            return Place::Separator(index).refuse(Reason::Separator { rank, found, expected });
        }
        count += 1;
    }
    match count + found.count() {
        found if found == ranks => Ok(()),
        found => {
            Place::Board.refuse(Reason::RankCount { found: found as u32, expected: ranks as u32 })
        }
    }
}

fn pieces(
    pieces: &mut dyn Iterator<Item = (Place, Piece)>,
    judge: Judge<'_>,
) -> Result<(), CheckError> {
    for (place, piece) in pieces {
        judge(piece).map_or(Ok(()), |reason| place.refuse(reason))?;
    }
    Ok(())
}

/// The letter of `piece` as it is written.
const fn letter(piece: Piece) -> char {
    piece.side().case(piece.letter() as u8) as char
}

impl FeenOptions {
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

    pub(crate) fn check_hand(
        &self,
        side: Side,
        held: impl Iterator<Item = Piece> + Clone,
    ) -> Result<(), CheckError> {
        let mut held = held.map(|piece| (Place::Held(side, piece), piece));
        self.check_letters(&mut held.clone())?;
        match self.hand {
            Some(Letters::NONE) if held.next().is_some() => {
                Place::Hand(side).refuse(Reason::HandNotEmpty)
            }
            Some(allowed) => pieces(&mut held, &|piece| match piece.state() {
                State::Enhanced => Some(Reason::MarkInHand('+')),
                State::Diminished => Some(Reason::MarkInHand('-')),
                _ if !allowed.contains(piece.letter()) => {
                    Some(Reason::LetterInHand(letter(piece), allowed))
                }
                _ if piece.is_terminal() => Some(Reason::MarkInHand('^')),
                _ => piece.is_derived().then_some(Reason::MarkInHand('\'')),
            }),
            None => Ok(()),
        }
    }

    fn check_letters(
        &self,
        found: &mut dyn Iterator<Item = (Place, Piece)>,
    ) -> Result<(), CheckError> {
        let allowed = self.pieces;
        if allowed == Letters::ALL {
            return Ok(());
        }
        pieces(found, &|piece| {
            (!allowed.contains(piece.letter()))
                .then(|| Reason::UnknownLetter(letter(piece), allowed))
        })
    }
}
