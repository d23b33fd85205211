//! The table that describes one game.

use core::{fmt, ptr};

use super::{Alphabet, Dialect, Piece, Side, State};

/// A board, the kinds of piece, and how positions are written.
#[derive(Debug)]
pub struct Game {
    /// What messages call its positions.
    pub(crate) name: &'static str,
    /// The layout of its empty board.
    pub(crate) board: &'static [u8],
    pub(crate) style: u8,
    pub(crate) kinds: &'static [Kind],
    pub(crate) dialect: &'static Dialect,
    /// What `startpos` stands for.
    pub(crate) start: &'static str,
    pub(crate) alphabet: Alphabet,
}

/// One kind of piece.
#[derive(Debug)]
pub struct Kind {
    pub(crate) name: &'static str,
    /// As the first player's.
    pub(crate) piece: Piece,
    pub(crate) in_hand: bool,
}

impl Game {
    pub(crate) const fn alphabet(mut kinds: &[Kind]) -> Alphabet {
        let mut alphabet = Alphabet::DIGITS;
        while let [Kind { piece, .. }, rest @ ..] = kinds {
            let promoted = matches!(piece.state(), State::Enhanced);
            alphabet.add_letter(piece.letter() as u8, promoted);
            if promoted {
                alphabet.add_sign(b'+', State::Enhanced);
            }
            kinds = rest;
        }
        alphabet
    }

    pub(crate) fn kind_of(&self, piece: Piece) -> Option<&'static Kind> {
        self.kinds.iter().find(|kind| kind.piece == piece.with_side(Side::First))
    }

    /// The letters of the kinds that `wanted` picks, in the order that players know.
    pub(crate) fn letters(&self, wanted: fn(&Kind) -> bool) -> impl fmt::Display {
        struct List(&'static [Kind], fn(&Kind) -> bool);

        impl fmt::Display for List {
            fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
                let mut kinds = self.0.iter().filter(|kind| self.1(kind));
                kinds.try_for_each(|kind| write!(f, "{}", kind.piece.letter()))
            }
        }

        List(self.kinds, wanted)
    }
}

/// Each game has one table.
impl PartialEq for Game {
    fn eq(&self, other: &Self) -> bool {
        ptr::eq(self, other)
    }
}

impl Eq for Game {}
