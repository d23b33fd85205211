//! The differences between FEN, SFEN and a game's own text, as tables, so that one reader serves all.

use super::{Counter, CounterSlot, Field, PlainDialect, Side, prefix};

/// The values of the key `notation`.
#[derive(Clone, Copy, PartialEq, Eq)]
#[expect(missing_docs, reason = "each is named after its notation")]
pub enum GameNotation {
    Feen,
    Fen,
    Sfen,
    Plain,
}

/// How a family of engines writes a position.
pub struct Dialect {
    /// The word that precedes a position in an engine command.
    pub(crate) keyword: &'static [u8],
    /// The letters for each side to move. The first of each is written. A plain dialect has words
    /// instead.
    pub(crate) turns: [&'static [u8]; 2],
    /// What follows the side to move. Any number of them may be missing at the end.
    pub(crate) fields: &'static [Field],
    pub(crate) pockets: Pockets,
    /// Whether this is SFEN, which goes with the moves of USI.
    pub usi: bool,
    /// What the game has declared, if its notation is `plain`.
    pub plain: Option<&'static PlainDialect>,
}

impl Dialect {
    /// FEN for chess and Chess960, where castling and en passant become marks on the pieces.
    pub const CHESS: Self = Self {
        keyword: b"fen",
        turns: [b"w", b"b"],
        fields: &[Field::Castling, Field::EnPassant, Field::HalfmoveClock, Field::MoveNumber],
        pockets: Pockets::RefusedAsVariant,
        usi: false,
        plain: None,
    };

    /// FEN for any other game, whose fields are checked for their form and kept as they are.
    pub const FEN: Self = Self {
        keyword: b"fen",
        turns: [b"wr", b"b"],
        fields: &[
            Field::Rights,
            Field::Passed,
            Field::ChecksLeft,
            Field::HalfmoveClock,
            Field::MoveNumber,
            Field::ChecksGiven,
        ],
        pockets: Pockets::Read,
        usi: false,
        plain: None,
    };

    /// SFEN.
    pub const SFEN: Self = Self {
        keyword: b"sfen",
        turns: [b"b", b"w"],
        fields: &[Field::Hands, Field::MoveNumber],
        pockets: Pockets::Unknown,
        usi: true,
        plain: None,
    };

    /// The dialect of a game with `notation = plain`.
    pub const fn plain(plain: &'static PlainDialect) -> Self {
        Self { turns: [b"", b""], fields: plain.fields(), plain: Some(plain), ..Self::FEN }
    }

    /// The counter of a plain dialect that `slot` holds.
    pub(crate) const fn counter(&self, slot: CounterSlot) -> Counter {
        self.plain.expect("only a plain dialect lists such a field").counters[slot as usize]
    }

    /// What this dialect writes if `side` is to move.
    pub const fn turn_word(&self, side: Side) -> &'static str {
        match self.plain {
            Some(plain) => plain.turns[side as usize],
            None => prefix(self.turns[side as usize], 1),
        }
    }

    /// Whether this dialect reads `word` as the turn of `side`.
    pub fn reads_as_turn(&self, word: &str, side: Side) -> bool {
        match (self.plain, word.as_bytes()) {
            (None, [letter]) => self.turns[side as usize].contains(letter),
            _ => word == self.turn_word(side),
        }
    }

    /// Whether `word` is what this dialect writes for one of the sides to move.
    pub fn writes_turn_as(&self, word: &[u8]) -> bool {
        match self.plain {
            Some(plain) => plain.turns.iter().any(|turn| turn.as_bytes() == word),
            None => self.turns.iter().any(|letters| letters[..1] == *word),
        }
    }
}

/// How a dialect treats pockets (hands in brackets after the board), and the other things that
/// chess variants add to FEN.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Pockets {
    /// They mean nothing here, and are refused like any other stray text.
    Unknown,
    /// They are refused, with a message that says that they belong to a variant.
    RefusedAsVariant,
    /// They are read, if the game has hands.
    Read,
}
