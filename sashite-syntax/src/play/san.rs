//! The spellings of a chess move: SAN, long algebraic and UCI, which are one grammar.

use crate::error::BadMove;
use crate::value::Wing;

#[derive(Clone, Copy)]
pub(super) enum Written {
    Castling(Wing),
    Step(Step),
}

/// What a move says. Files and ranks count from 0.
#[derive(Clone, Copy)]
pub(super) struct Step {
    /// In upper case. With no letter, a whole origin is any piece's, and anything else a pawn's.
    pub(super) letter: Option<u8>,
    pub(super) file: Option<u8>,
    pub(super) rank: Option<u8>,
    pub(super) to: [u8; 2],
    /// In upper case.
    pub(super) promotion: Option<u8>,
}

/// Whether `word` has the form of a move.
pub(crate) fn is_chess_move(word: &[u8]) -> bool {
    read(word).is_ok()
}

pub(super) fn read(mut word: &[u8]) -> Result<Written, BadMove> {
    while let [rest @ .., b'+' | b'#' | b'!' | b'?'] = word {
        word = rest;
    }
    let (mut letter, mut promotion, mut file, mut rank) = (None, None, None, None);
    match word {
        b"O-O" | b"0-0" => return Ok(Written::Castling(Wing::King)),
        b"O-O-O" | b"0-0-0" => return Ok(Written::Castling(Wing::Queen)),
        b"--" | b"0000" | b"Z0" | b"@@@@" | b"null" => return Err(BadMove::Null),
        [first @ (b'K' | b'Q' | b'R' | b'B' | b'N' | b'P'), rest @ ..] => {
            (letter, word) = (Some(*first), rest)
        }
        _ => {}
    }
    if let [rest @ .., b'=', last] | [rest @ .., last @ b'A'..=b'z'] = word {
        let last @ (b'K' | b'Q' | b'R' | b'B' | b'N' | b'P') = last.to_ascii_uppercase() else {
            return Err(BadMove::Misspelt);
        };
        (promotion, word) = (Some(last), rest);
    }
    let [origin @ .., to_file @ b'a'..=b'h', to_rank @ b'1'..=b'8'] = word else {
        return Err(BadMove::Misspelt);
    };
    word = origin;
    if let [first @ b'a'..=b'h', rest @ ..] = word {
        (file, word) = (Some(*first - b'a'), rest);
    }
    if let [first @ b'1'..=b'8', rest @ ..] = word {
        (rank, word) = (Some(*first - b'1'), rest);
    }
    match word {
        // A rank alone says nothing of a pawn, and `1e4` is a move number without its dot.
        _ if letter.is_none() && file.is_none() && rank.is_some() => Err(BadMove::Misspelt),
        // What stood before the sign is lost, and `xd5` must not pass for the pawn's step.
        [_] if letter.is_none() && file.is_none() => Err(BadMove::Misspelt),
        [] | [b'x' | b'-'] => Ok(Written::Step(Step {
            letter,
            file,
            rank,
            to: [*to_file - b'a', *to_rank - b'1'],
            promotion,
        })),
        _ => Err(BadMove::Misspelt),
    }
}
