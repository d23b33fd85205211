//! A plain model of declared games, which shares no code and no table with the crates.

pub(crate) mod games;
mod moves;
mod read;
mod rules;
mod write;

use std::collections::BTreeMap;

pub(crate) use self::moves::Move;
pub(crate) use self::write::Liberties;

#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Notation {
    Feen,
    Fen,
    Sfen,
    Plain,
}

#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Names {
    Cell,
    Usi,
    Ucci,
    Gtp,
}

#[derive(Clone)]
pub(crate) struct Game {
    pub(crate) notation: Notation,
    layers: usize,
    /// Of one layer's ranks, from the top.
    widths: Vec<usize>,
    pub(crate) styles: &'static str,
    pub(crate) kinds: Vec<Kind>,
    names: Names,
    rotated: bool,
    /// Its character, and its letter in FEEN.
    pub(crate) wall: Option<(char, char)>,
    /// The rest is for `Plain` alone.
    turns: [&'static str; 2],
    empty: Option<char>,
    /// The default of each.
    pub(crate) counters: Vec<u32>,
}

#[derive(Clone)]
pub(crate) struct Kind {
    /// The spelling, and any alias. A kind with characters has that spelling only in FEEN.
    spellings: Vec<&'static str>,
    characters: Option<[Option<char>; 2]>,
    styles: Option<&'static str>,
    /// The spelling of the kind that it comes from.
    from: Option<&'static str>,
    total: usize,
    sides: [Limits; 2],
}

#[derive(Clone, Copy)]
struct Limits {
    min: usize,
    max: Option<usize>,
    per_file: usize,
    /// Of a file, and a rank that is counted from the owner's end. Both start at 1.
    on: fn(usize, usize) -> bool,
    held_by_owner: bool,
    held_by_opponent: bool,
}

/// A kind and a side, by their numbers.
pub(crate) type Piece = (usize, usize);

/// What a board holds for a wall.
pub(crate) const WALL: Piece = (usize::MAX, 0);

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Position {
    pub(crate) board: Vec<Option<Piece>>,
    pub(crate) hands: [BTreeMap<Piece, usize>; 2],
    pub(crate) turn: usize,
    /// In upper case.
    pub(crate) styles: [char; 2],
    /// What follows the side to move, or the hands in SFEN, as it is to be written.
    pub(crate) fields: String,
}

/// Why a text is no position of a game.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Refusal {
    /// Its form, its board, its styles, its spellings or what is held.
    Text,
    On,
    Max,
    Total,
    PerFile,
    Min,
}

impl Game {
    /// The name of a file and a rank of a flat board, which both start at 1.
    pub(crate) fn square_name(&self, (file, rank): (usize, usize)) -> String {
        let letter = |letters: &str, number: usize| letters.chars().nth(number - 1).unwrap();
        let alphabet = "abcdefghijklmnopqrstuvwxyz";
        match self.names {
            Names::Cell => format!("{}{rank}", letter(alphabet, file)),
            Names::Ucci => format!("{}{}", letter(alphabet, file), rank - 1),
            Names::Gtp => format!("{}{rank}", letter("ABCDEFGHJKLMNOPQRST", file)),
            Names::Usi => {
                let from_top = self.widths.len() + 1 - rank;
                format!("{}{}", self.widths[0] + 1 - file, letter(alphabet, from_top))
            }
        }
    }

    pub(crate) fn has_hands(&self) -> bool {
        self.kinds.iter().flat_map(|kind| kind.sides).any(|limits| limits.held_by_owner)
    }
}
