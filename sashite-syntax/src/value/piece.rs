use core::fmt;

use super::{PartsError, Side, State, prefix, tri};

// From the top: letter (1 to 26), side, state, `^`, `'`. So codes sort like a written hand.
const LETTER_SHIFT: u32 = 5;
const STATE_SHIFT: u32 = 2;
pub(super) const LETTER: u16 = 0b11111_00000;
pub(super) const SECOND: u16 = 0b10000;
const STATE: u16 = 0b01100;
const TERMINAL: u16 = 0b00010;
const DERIVED: u16 = 0b00001;

/// A piece (EPIN): a letter whose case gives its side, a [`State`] before it, and two marks after.
///
/// | Mark | Meaning |
/// |---|---|
/// | `+K`, `-K` | enhanced, diminished |
/// | `K^` | terminal: the game ends with its loss |
/// | `K'` | derived: it has the opponent's style |
///
/// Pieces are ordered as in a written hand.
///
/// ```
/// use sashite::{Piece, Side, State, epin};
///
/// const TOKIN: Piece = epin!("+p");
/// assert_eq!((TOKIN.letter(), TOKIN.side(), TOKIN.state()), ('P', Side::Second, State::Enhanced));
/// assert_eq!(TOKIN.normalize().flip(), epin!("P"));
/// ```
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Piece {
    high: High,
    low: u8,
}

/// The top two bits of a code. Like `NonZeroU16`, an enum leaves room for `None`; unlike it, the
/// compiler looks inside, and so reports a repeated `match` arm.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
enum High {
    Zero,
    One,
    Two,
    Three,
}

impl Piece {
    /// The number of different pieces: 26 letters, 2 sides, 3 states, and `^` and `'` or not.
    pub const COUNT: usize = 624;

    /// A piece that is neither terminal nor derived.
    ///
    /// # Errors
    ///
    /// If `letter` is not one of `A` to `Z`.
    pub const fn new(letter: char, side: Side, state: State) -> Result<Self, PartsError> {
        Ok(Self::plain(side.case(tri!(PartsError::check_letter(letter)))).with_state(state))
    }

    /// The unmarked piece that an ASCII letter spells.
    #[inline]
    pub(crate) const fn plain(letter: u8) -> Self {
        let number = (letter.to_ascii_uppercase() - b'A' + 1) as u16;
        Self::from_code(number << LETTER_SHIFT).with_side(Side::of(letter)).normalize()
    }

    #[inline]
    pub(crate) const fn from_code(code: u16) -> Self {
        let high = match code >> 8 {
            0 => High::Zero,
            1 => High::One,
            2 => High::Two,
            _ => High::Three,
        };
        Self { high, low: code as u8 }
    }

    #[inline]
    pub(crate) const fn code(self) -> u16 {
        u16::from_le_bytes([self.low, self.high as u8])
    }

    /// The letter, side and state, which are all that most boards need. It is never zero.
    #[inline]
    pub(crate) const fn byte(self) -> u8 {
        (self.code() >> STATE_SHIFT) as u8
    }

    /// The bits for `^` and `'`.
    pub(crate) const fn suffixes(self) -> u8 {
        (self.code() & (TERMINAL + DERIVED)) as u8
    }

    /// The piece with this [`byte`](Self::byte) and these [`suffixes`](Self::suffixes).
    #[inline]
    pub(crate) const fn from_bytes(byte: u8, suffixes: u8) -> Option<Self> {
        let code = ((byte as u16) << STATE_SHIFT) + suffixes as u16;
        if byte == 0 { None } else { Some(Self::from_code(code)) }
    }

    /// This piece with the bits under `mask` set to `bits`.
    #[inline]
    const fn with_bits(self, mask: u16, bits: u16) -> Self {
        Self::from_code((self.code() & !mask) + bits)
    }

    /// The letter, in upper case for either side.
    #[must_use]
    #[inline]
    pub const fn letter(self) -> char {
        (b'A' - 1 + (self.code() >> LETTER_SHIFT) as u8) as char
    }

    /// Whose piece this is.
    #[must_use]
    #[inline]
    pub const fn side(self) -> Side {
        if self.code() & SECOND == 0 { Side::First } else { Side::Second }
    }

    /// Whether it has `+`, `-` or neither.
    #[must_use]
    #[inline]
    pub const fn state(self) -> State {
        match (self.code() & STATE) >> STATE_SHIFT {
            0 => State::Diminished,
            1 => State::Enhanced,
            _ => State::Normal,
        }
    }

    /// Whether it has `^`.
    #[must_use]
    #[inline]
    pub const fn is_terminal(self) -> bool {
        self.code() & TERMINAL != 0
    }

    /// Whether it has `'`.
    #[must_use]
    #[inline]
    pub const fn is_derived(self) -> bool {
        self.code() & DERIVED != 0
    }

    /// Its place among all pieces in their order, below [`COUNT`](Self::COUNT), for tables such as
    /// Zobrist keys.
    #[must_use]
    pub const fn index(self) -> usize {
        let plain = (self.letter() as usize - 'A' as usize) * 2 + self.side() as usize;
        (plain * 3 + self.state() as usize) * 4
            + self.is_terminal() as usize * 2
            + self.is_derived() as usize
    }

    /// This piece with another letter.
    ///
    /// # Errors
    ///
    /// If `letter` is not one of `A` to `Z`.
    pub const fn with_letter(self, letter: char) -> Result<Self, PartsError> {
        let other = Self::plain(tri!(PartsError::check_letter(letter)));
        Ok(self.with_bits(LETTER, other.code() & LETTER))
    }

    /// This piece for `side`.
    #[must_use]
    #[inline]
    pub const fn with_side(self, side: Side) -> Self {
        self.with_bits(SECOND, side as u16 * SECOND)
    }

    /// This piece in another state.
    #[must_use]
    #[inline]
    pub const fn with_state(self, state: State) -> Self {
        self.with_bits(STATE, (state as u16) << STATE_SHIFT)
    }

    /// This piece with or without `^`.
    #[must_use]
    #[inline]
    pub const fn with_terminal(self, terminal: bool) -> Self {
        self.with_bits(TERMINAL, if terminal { TERMINAL } else { 0 })
    }

    /// This piece with or without `'`.
    #[must_use]
    #[inline]
    pub const fn with_derived(self, derived: bool) -> Self {
        self.with_bits(DERIVED, if derived { DERIVED } else { 0 })
    }

    /// This piece with `+`.
    #[must_use]
    #[inline]
    pub const fn enhance(self) -> Self {
        self.with_state(State::Enhanced)
    }

    /// This piece with `-`.
    #[must_use]
    #[inline]
    pub const fn diminish(self) -> Self {
        self.with_state(State::Diminished)
    }

    /// This piece without `+` or `-`. The other marks stay.
    #[must_use]
    #[inline]
    pub const fn normalize(self) -> Self {
        self.with_state(State::Normal)
    }

    /// This piece's letter and side, with no mark at all.
    #[must_use]
    #[inline]
    pub const fn unmarked(self) -> Self {
        self.normalize().with_terminal(false).with_derived(false)
    }

    /// This piece for the opponent.
    #[must_use]
    #[inline]
    pub const fn flip(self) -> Self {
        self.with_side(self.side().flip())
    }

    /// The text, padded with zeros, and its length.
    #[inline]
    pub(crate) const fn spelling(self) -> ([u8; 4], usize) {
        let letter = self.side().case(self.letter() as u8);
        let (mut text, mut len) = match self.state() {
            State::Diminished => ([b'-', letter, 0, 0], 2),
            State::Enhanced => ([b'+', letter, 0, 0], 2),
            State::Normal => ([letter, 0, 0, 0], 1),
        };
        if self.is_terminal() {
            text[len] = b'^';
            len += 1;
        }
        if self.is_derived() {
            text[len] = b'\'';
            len += 1;
        }
        (text, len)
    }
}

impl fmt::Display for Piece {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let (text, len) = self.spelling();
        f.pad(prefix(&text, len))
    }
}
