//! What FEN's relatives add to a position: the en passant square and the counters, which all have, and the
//! fields of a declared game, which are checked for their form and kept as they were given.

use super::table::Game;
use crate::board::{PositionView, WORD, put, word_at};
use crate::text::limits::{CASTLING_LETTERS, EN_PASSANT_SQUARES, GAME_COUNTERS};
use crate::text::prefix;
use crate::token::Coordinate;

/// A position of a game, with all that its notation says.
#[derive(Clone, Copy)]
#[expect(missing_docs, reason = "their types say what they are")]
pub struct GameView<'a> {
    pub game: &'static Game,
    pub position: PositionView<'a>,
    pub common: CommonFields,
    pub fields: DeclaredFields,
}

// These are the offsets of the fields in `CommonFields::to_bytes`.
const HALFMOVE_CLOCK_AT: usize = 0;
const MOVE_NUMBER_AT: usize = 4;
const HAS_EN_PASSANT_AT: usize = 8;
const FILE_AT: usize = 9;
const RANK_AT: usize = 10;

/// The fields of FEN and SFEN that FEEN lacks, be the game built in or declared.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct CommonFields {
    /// The en passant square as it was given, whether or not a pawn can take there.
    pub en_passant: Option<Coordinate>,
    /// The halfmoves since the last capture or pawn move. It is zero in SFEN.
    pub halfmove_clock: u32,
    /// The number of the move, which is never zero.
    pub move_number: u32,
}

impl CommonFields {
    /// The length of [`to_bytes`](Self::to_bytes).
    pub const LEN: usize = 11;
    /// What missing fields stand for.
    pub const DEFAULT: Self = Self { en_passant: None, halfmove_clock: 0, move_number: 1 };

    /// Sets the move number. Some writers count from 0, which is read as 1.
    pub const fn set_move_number(&mut self, number: u32) {
        self.move_number = if number == 0 { 1 } else { number };
    }

    /// Encodes the two counters, a flag for the en passant square, and its file and rank.
    #[inline]
    pub const fn to_bytes(self) -> [u8; Self::LEN] {
        let [a, b, c, d] = self.halfmove_clock.to_le_bytes();
        let [e, f, g, h] = self.move_number.to_le_bytes();
        match self.en_passant {
            Some(Coordinate { indices: [file, rank, _], .. }) => {
                [a, b, c, d, e, f, g, h, 1, file, rank]
            }
            None => [a, b, c, d, e, f, g, h, 0, 0, 0],
        }
    }

    /// The inverse of [`to_bytes`](Self::to_bytes).
    #[inline]
    pub const fn from_bytes(bytes: &[u8]) -> Self {
        Self {
            en_passant: if bytes[HAS_EN_PASSANT_AT] == 0 {
                None
            } else {
                Some(Coordinate::flat(bytes[FILE_AT], bytes[RANK_AT]))
            },
            halfmove_clock: word_at(bytes, HALFMOVE_CLOCK_AT) as u32,
            move_number: word_at(bytes, MOVE_NUMBER_AT) as u32,
        }
    }
}

/// Whether the text had the castling and en passant fields: 0 if so, and otherwise one of the two
/// values below. It must stay first, because `GameState::identity` skips the first byte.
const PAIR_OMITTED_AT: usize = 0;
/// The text had no counters either, as in `4k/K4 w`.
const OMITTED_LIKE_COUNTERS: u8 = 1;
/// The text went on with counters, as in `4k/K4 w 0 1`.
const OMITTED_BEFORE_COUNTERS: u8 = 2;
/// What the en passant field has besides the square in [`CommonFields`]: a tag, and then a word. The
/// tag is 0 for nothing, or [`COUNT_TAG`] if the word is makruk's number. A higher tag is the number
/// of squares in the field, and the word then holds the file and rank of each but the first.
const PASSED_AT: usize = PAIR_OMITTED_AT + 1;
const COUNT_TAG: u8 = 1;
const _: () = assert!(2 * (EN_PASSANT_SQUARES - 1) <= WORD);
/// An entry for each of the two [`CheckCounts`].
const CHECKS_AT: usize = PASSED_AT + 1 + WORD;
/// An entry of checks is a flag that is set if they were given, and then a byte for each side.
const CHECKS_ENTRY_LEN: usize = 3;
/// The castling letters, padded with zeros.
const CASTLING_AT: usize = CHECKS_AT + 2 * CHECKS_ENTRY_LEN;
/// A word for each counter of a plain game. Such a game has no castling, so they take that room.
/// They leave its first byte zero, so that they are never read as castling letters.
const COUNTERS_AT: usize = CASTLING_AT + 1;
const _: () = assert!(GAME_COUNTERS * WORD < CASTLING_LETTERS);

/// The fields of a declared game's FEN: castling, the rest of the en passant field and the counts
/// of three-check, or else a plain game's counters. Bytes that are all zero mean that the text had
/// `- -` and no counts.
#[derive(Clone, Copy)]
pub struct DeclaredFields(pub(crate) [u8; Self::LEN]);

/// The two ways to count checks.
#[derive(Clone, Copy)]
pub enum CheckCounts {
    /// The checks that remain, written as `3+3` before the counters.
    Left,
    /// The checks that were given, written as `+0+0` after the counters.
    Given,
}

impl DeclaredFields {
    pub(crate) const LEN: usize = CASTLING_AT + CASTLING_LETTERS;
    /// What a position has if its text says nothing else.
    pub const DEFAULT: Self = Self([0; Self::LEN]);

    /// Reads the fields from their bytes. Missing bytes at the end count as zeros.
    pub(crate) const fn from_bytes(bytes: &[u8]) -> Self {
        let mut fields = Self::DEFAULT;
        put(&mut fields.0, 0, bytes);
        fields
    }

    /// The bytes without their trailing zeros, which is how a book stores them.
    #[cfg(feature = "book")]
    pub fn trimmed(&self) -> &[u8] {
        // Most records have the defaults, and one comparison is quicker than the search below.
        if self.0 == Self::DEFAULT.0 {
            return &[];
        }
        let last_nonzero = self.0.iter().rposition(|&byte| byte != 0);
        let len = last_nonzero.map_or(0, |last| last + 1);
        &self.0[..len]
    }

    /// Whether the text lacked the pair of fields for castling and en passant, as `4k/K4 w` does.
    /// With `- -` it has them.
    pub(crate) const fn omits_pair(&self) -> bool {
        self.0[PAIR_OMITTED_AT] != 0
    }

    pub(crate) const fn omit_pair(&mut self) {
        self.0[PAIR_OMITTED_AT] = OMITTED_LIKE_COUNTERS;
    }

    /// Whether the text had counters and no pair, as `4k/K4 w 0 1` does. That is the form of some
    /// games, so it is written back.
    pub(crate) const fn has_counters_without_pair(&self) -> bool {
        self.0[PAIR_OMITTED_AT] == OMITTED_BEFORE_COUNTERS
    }

    /// Notes that the text has a counter.
    pub(crate) const fn note_counter(&mut self) {
        if self.omits_pair() {
            self.0[PAIR_OMITTED_AT] = OMITTED_BEFORE_COUNTERS;
        }
    }

    /// Borrows the castling letters from `bytes`, which start with these fields.
    pub(crate) const fn castling_in(bytes: &[u8]) -> &str {
        let letters = bytes.split_at(CASTLING_AT).1;
        let mut len = 0;
        while len < CASTLING_LETTERS && letters[len] != 0 {
            len += 1;
        }
        prefix(letters, len)
    }

    /// The letters of the castling rights, as they were written.
    pub const fn castling(&self) -> &str {
        Self::castling_in(&self.0)
    }

    /// Sets at most [`CASTLING_LETTERS`] letters.
    pub(crate) const fn set_castling(&mut self, letters: &[u8]) {
        let mut padded = [0; CASTLING_LETTERS];
        put(&mut padded, 0, letters);
        put(&mut self.0, CASTLING_AT, &padded);
    }

    /// The counter of a plain game that is declared at `index`.
    pub const fn counter(&self, index: usize) -> u32 {
        word_at(&self.0, COUNTERS_AT + index * WORD) as u32
    }

    /// Sets the counter of a plain game that is declared at `index`.
    pub const fn set_counter(&mut self, index: usize, value: u32) {
        put(&mut self.0, COUNTERS_AT + index * WORD, &value.to_le_bytes());
    }

    /// The number that makruk writes in place of an en passant square.
    pub const fn counting_limit(&self) -> Option<u32> {
        let has_count = self.0[PASSED_AT] == COUNT_TAG;
        if has_count { Some(word_at(&self.0, PASSED_AT + 1) as u32) } else { None }
    }

    /// Sets or clears makruk's counting limit, and clears any further en passant squares.
    pub(crate) const fn set_counting_limit(&mut self, count: Option<u32>) {
        let bytes = if let Some(count) = count {
            let [a, b, c, d] = count.to_le_bytes();
            [COUNT_TAG, a, b, c, d]
        } else {
            [0; 1 + WORD]
        };
        put(&mut self.0, PASSED_AT, &bytes);
    }

    /// The squares of the en passant field after the first, as berolina chess has them: `d6` in
    /// `c5d6`.
    pub(crate) fn further_passed(&self) -> impl Iterator<Item = Coordinate> {
        let further = usize::from(self.0[PASSED_AT].saturating_sub(1));
        let (pairs, _) = self.0[PASSED_AT + 1..].as_chunks();
        pairs[..further].iter().map(|&[file, rank]| Coordinate::flat(file, rank))
    }

    /// Adds a square to an en passant field that has `earlier` ones: at least one, and fewer than
    /// [`EN_PASSANT_SQUARES`].
    pub(crate) fn add_passed(&mut self, earlier: usize, square: Coordinate) {
        self.0[PASSED_AT] = earlier as u8 + 1;
        put(&mut self.0, PASSED_AT + 1 + 2 * (earlier - 1), square.indices());
    }

    /// Each side's count of checks, if the text gave them in the form `which`.
    pub const fn checks(&self, which: CheckCounts) -> Option<[u8; 2]> {
        let at = CHECKS_AT + CHECKS_ENTRY_LEN * which as usize;
        if self.0[at] == 0 { None } else { Some([self.0[at + 1], self.0[at + 2]]) }
    }

    /// Sets or clears each side's count of checks in the form `which`.
    pub const fn set_checks(&mut self, which: CheckCounts, counts: Option<[u8; 2]>) {
        let bytes = if let Some([first, second]) = counts {
            [1, first, second]
        } else {
            [0; CHECKS_ENTRY_LEN]
        };
        put(&mut self.0, CHECKS_AT + CHECKS_ENTRY_LEN * which as usize, &bytes);
    }
}
