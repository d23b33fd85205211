//! EPIN: a piece with its marks, packed into ten bits; and sets of pieces, as masks over those bits.

use core::fmt;

use super::error::BadToken;
use super::side::Side;
use crate::text::{Cursor, Expected, TextError, debug_as_text, prefix, tri};

/// The mark before a piece's letter. Each game gives it a meaning of its own.
///
/// States are ordered as in a written hand.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum State {
    /// `-`, such as a chess pawn that can be taken en passant.
    Diminished,
    /// `+`, such as a promoted shogi piece or a chess rook that may castle.
    Enhanced,
    /// No mark.
    #[default]
    Normal,
}

/// Writes `diminished`, `enhanced` or `normal`.
impl fmt::Display for State {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(match self {
            Self::Diminished => "diminished",
            Self::Enhanced => "enhanced",
            Self::Normal => "normal",
        })
    }
}

// A piece is bit-packed into a number, its code:
//
//     bits 9-5          bit 4   bits 3-2   bit 1   bit 0
//     letter, 1 to 26   side    state      `^`     `'`
//
// A written hand sorts its pieces by these attributes in this order, so comparing two codes
// compares the pieces. The letters start at 1, which leaves 0 for an empty square.
const LETTER_SHIFT: u32 = 5;
const STATE_SHIFT: u32 = 2;
pub(crate) const LETTER: u16 = 0b11111_00000;
const SECOND: u16 = 0b10000;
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
    high: HighBits,
    low: u8,
}

/// The top two bits of a code.
///
/// The unused values of an enum keep `Option<Piece>` at two bytes. `NonZeroU16` would do that too,
/// but the compiler does not look inside it, and so would not report a repeated `match` arm.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
enum HighBits {
    Zero,
    One,
    Two,
    Three,
}

impl Piece {
    /// The number of different pieces: 26 letters, 2 sides, 3 states, and `^` and `'` or not.
    pub const COUNT: usize = 624;

    /// The unmarked piece that an ASCII letter spells.
    #[inline]
    pub(crate) const fn plain(letter: u8) -> Self {
        let number = (letter.to_ascii_uppercase() - b'A' + 1) as u16;
        Self::from_code(number << LETTER_SHIFT).with_side(Side::of(letter)).normalize()
    }

    /// The inverse of [`code`](Self::code).
    #[inline]
    pub(crate) const fn from_code(code: u16) -> Self {
        let high = match code >> 8 {
            0 => HighBits::Zero,
            1 => HighBits::One,
            2 => HighBits::Two,
            _ => HighBits::Three,
        };
        Self { high, low: code as u8 }
    }

    /// All of its attributes as one number, laid out as the top of this file shows.
    #[inline]
    pub(crate) const fn code(self) -> u16 {
        u16::from_le_bytes([self.low, self.high as u8])
    }

    /// The code without `^` and `'`, which fits in a byte and is never zero. Most boards have
    /// neither mark, and so store only this.
    #[inline]
    pub(crate) const fn byte(self) -> u8 {
        (self.code() >> STATE_SHIFT) as u8
    }

    /// The bits for `^` and `'`.
    pub(crate) const fn suffixes(self) -> u8 {
        (self.code() & (TERMINAL + DERIVED)) as u8
    }

    /// The piece with this [`byte`](Self::byte) and these [`suffixes`](Self::suffixes), or `None`
    /// for the byte 0, which is an empty square.
    #[inline]
    pub(crate) const fn from_bytes(byte: u8, suffixes: u8) -> Option<Self> {
        let code = ((byte as u16) << STATE_SHIFT) + suffixes as u16;
        if byte == 0 { None } else { Some(Self::from_code(code)) }
    }

    /// This piece with the bits under `mask` set to `bits`.
    #[inline]
    pub(crate) const fn with_bits(self, mask: u16, bits: u16) -> Self {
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
        // A mixed-radix number: each step multiplies by the number of values of the next attribute.
        let mut index = self.letter() as usize - 'A' as usize;
        index = index * 2 + self.side() as usize;
        index = index * 3 + self.state() as usize;
        index = index * 2 + self.is_terminal() as usize;
        index * 2 + self.is_derived() as usize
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
        let mut text = match self.state() {
            State::Diminished => [b'-', letter, 0, 0],
            State::Enhanced => [b'+', letter, 0, 0],
            State::Normal => [letter, 0, 0, 0],
        };
        let mut len = if text[1] == 0 { 1 } else { 2 };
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

    pub(crate) const fn scan_whole(cursor: &mut Cursor<'_>) -> Result<Self, TextError<BadToken>> {
        let piece = tri!(Self::scan(cursor));
        // A final sign, as in `K+`, was probably meant to go before the letter.
        if let Some(sign @ (b'+' | b'-')) = cursor.peek()
            && cursor.peek_second().is_none()
        {
            return Err(cursor.error_here(BadToken::MisplacedMark(sign as char)));
        }
        tri!(cursor.end(Expected::EndOfPiece));
        Ok(piece)
    }

    #[inline]
    pub(crate) const fn scan(cursor: &mut Cursor<'_>) -> Result<Self, TextError<BadToken>> {
        let start = *cursor;
        let state = if cursor.eat(b'+') {
            State::Enhanced
        } else if cursor.eat(b'-') {
            State::Diminished
        } else {
            State::Normal
        };
        let Some(letter @ (b'A'..=b'Z' | b'a'..=b'z')) = cursor.peek() else {
            return Err(missing_letter(start, *cursor));
        };
        cursor.at += 1;
        let terminal = cursor.eat(b'^');
        let derived = cursor.eat(b'\'');
        let piece =
            Self::plain(letter).with_state(state).with_terminal(terminal).with_derived(derived);
        // Any further mark is either out of order, as in `K'^`, or repeated.
        match cursor.peek() {
            Some(b'^') if !piece.is_terminal() => {
                Err(cursor.error_here(BadToken::MisplacedMark('^')))
            }
            Some(mark @ (b'^' | b'\'')) => {
                Err(cursor.error_here(BadToken::RepeatedMark(mark as char)))
            }
            _ => Ok(piece),
        }
    }

    /// Reads a piece from a text that has been validated. A `~` after it stands for `+` before it.
    pub(crate) fn rescan(cursor: &mut Cursor<'_>) -> Option<Self> {
        let piece = Self::scan(cursor).ok()?;
        Some(if cursor.eat(b'~') { piece.enhance() } else { piece })
    }
}

impl fmt::Display for Piece {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let (text, len) = self.spelling();
        f.pad(prefix(&text, len))
    }
}

debug_as_text!(Piece);

/// The error for a piece that begins at `start` and has no letter at `cursor`.
#[cold]
const fn missing_letter(start: Cursor<'_>, cursor: Cursor<'_>) -> TextError<BadToken> {
    let next = cursor.peek();
    if let Some(b'+' | b'-') = next {
        return cursor.error_here(BadToken::SecondState);
    }
    if let Some(mark @ (b'^' | b'\'')) = next {
        return cursor.error_here(BadToken::MisplacedMark(mark as char));
    }
    // In `K+/`, the sign was probably meant for the piece before it.
    let follows_piece = matches!(start.previous(), Some(b'A'..=b'Z' | b'a'..=b'z' | b'^' | b'\''));
    let ends_item = matches!(next, None | Some(b'/' | b' ' | b'0'..=b'9'));
    if let Some(sign @ (b'+' | b'-')) = start.peek()
        && follows_piece
        && ends_item
    {
        return start.error_here(BadToken::MisplacedMark(sign as char));
    }
    cursor.unexpected(Expected::PieceLetter)
}

/// Which pieces go into a bitboard.
///
/// The caller has to say whether marks count: `+P` is still a pawn in chess, but not in shogi.
///
/// ```
/// use sashite::{Select, Side, epin};
///
/// assert!(Select::ignoring_marks(epin!("P")).contains(epin!("+P")));
/// assert!(!Select::exactly(epin!("P")).contains(epin!("+P")));
/// assert!(Select::side(Side::Second).contains(epin!("k^")));
/// ```
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct Select {
    /// A piece is selected if its code equals this one's in the bits of `mask`.
    like: Piece,
    mask: u16,
}

impl Select {
    /// This piece, with these marks and no others.
    #[must_use]
    pub const fn exactly(piece: Piece) -> Self {
        Self { like: piece, mask: u16::MAX }
    }

    /// Every piece with this letter and side.
    #[must_use]
    pub const fn ignoring_marks(piece: Piece) -> Self {
        Self { like: piece.unmarked(), mask: LETTER + SECOND }
    }

    /// Every piece of one side.
    #[must_use]
    pub const fn side(side: Side) -> Self {
        Self { like: Piece::plain(b'A').with_side(side), mask: SECOND }
    }

    /// The same pieces, for both sides.
    ///
    /// ```
    /// use sashite::{Select, epin, fen};
    ///
    /// let kings = Select::exactly(epin!("K")).either_side();
    /// assert_eq!(fen!("startpos").bitboard(kings), 0x1000_0000_0000_0010);
    /// ```
    #[must_use]
    pub const fn either_side(self) -> Self {
        Self { like: self.like.with_side(Side::First), mask: self.mask & !SECOND }
    }

    /// Whether `piece` is one of the selected.
    #[must_use]
    #[inline]
    pub const fn contains(self, piece: Piece) -> bool {
        (piece.code() ^ self.like.code()) & self.mask == 0
    }
}

/// Writes the calls that build this selection.
impl fmt::Debug for Select {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        // `either_side` only clears the side's bit, so setting it again gives the constructor's mask.
        match self.mask | SECOND {
            u16::MAX => write!(f, "Select::exactly({:?})", self.like)?,
            SECOND => write!(f, "Select::side({:?})", self.like.side())?,
            _ => write!(f, "Select::ignoring_marks({:?})", self.like)?,
        }
        if self.mask & SECOND == 0 {
            f.write_str(".either_side()")?;
        }
        Ok(())
    }
}
