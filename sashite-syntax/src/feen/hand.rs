//! One hand: pieces, each with an optional count, in any order.

use core::fmt;

use crate::cursor::Cursor;
use crate::error::{Expected, Fault};
use crate::layout::{HandView, HandWriter, Item};
use crate::notation::{Field, Notation, Source};
use crate::{ParseError, Piece, limits, write};

/// A valid hand.
#[derive(Clone, Copy, Debug)]
pub struct ScannedHand<'t> {
    pub(super) text: &'t [u8],
    pub(super) start: usize,
    pub(super) pieces: usize,
    items: usize,
}

/// Reads one hand alone.
pub fn scan_hand(text: &str) -> Result<ScannedHand<'_>, ParseError> {
    let mut cursor = Cursor::bounded(text, Notation::Hand, Source::Bare)?;
    cursor.field = Field::Hand;
    let hand = ScannedHand::scan(&mut cursor)?;
    cursor.end(Expected::HandItem)?;
    Ok(hand)
}

impl<'t> ScannedHand<'t> {
    #[inline(always)]
    pub(super) fn scan(cursor: &mut Cursor<'t>) -> Result<Self, ParseError> {
        if let Some(b'/' | b' ') = cursor.peek() {
            return Ok(Self { text: &[], start: cursor.at, pieces: 0, items: 0 });
        }
        let hand = Self::scan_items(*cursor)?;
        cursor.at += hand.text.len();
        Ok(hand)
    }

    fn scan_items(mut cursor: Cursor<'t>) -> Result<Self, ParseError> {
        let start = cursor.at;
        let (mut pieces, mut items) = (0, 0);
        while let Some(b'0'..=b'9' | b'A'..=b'Z' | b'a'..=b'z' | b'+' | b'-' | b'^' | b'\'') =
            cursor.peek()
        {
            let item = cursor.at;
            pieces += scan_item(&mut cursor)?.1;
            items += 1;
            if pieces > limits::HAND_PIECES {
                return Err(cursor.fault_since(item, Fault::HandTooLarge));
            }
        }
        Ok(Self { text: &cursor.text[start..cursor.at], start, pieces, items })
    }

    /// The bytes that [`lay_out`](Self::lay_out) needs: none for an empty hand.
    #[inline]
    pub fn room(&self) -> usize {
        HandWriter::room_for(self.items)
    }

    /// Lays it out, and returns the number of bytes that it takes once repeats are merged.
    pub fn lay_out(self, out: &mut [u8]) -> usize {
        let mut cursor = Cursor { text: self.text, ..Cursor::new("", Notation::Hand) };
        let mut writer = HandWriter::new(out);
        for _ in 0..self.items {
            let (piece, count) = scan_item(&mut cursor).expect("the same text was valid before");
            writer.add(piece, count);
        }
        writer.finish()
    }
}

#[inline(always)]
fn scan_item(cursor: &mut Cursor<'_>) -> Result<(Piece, usize), ParseError> {
    let count = cursor.count_in_hand()?;
    Ok((Piece::scan(cursor)?, count))
}

impl Cursor<'_> {
    /// Reads the count before a piece in a FEEN or SFEN hand, which is 1 if none is written.
    #[inline(always)]
    pub(crate) fn count_in_hand(&mut self) -> Result<usize, ParseError> {
        let Some(b'0'..=b'9') = self.peek() else { return Ok(1) };
        let start = self.at;
        let count = self.count(limits::HAND_PIECES, Fault::HandTooLarge)?;
        if self.at_field_end() || matches!(self.peek(), Some(b'/')) {
            return Err(self.fault_since(start, Fault::CountWithoutPiece));
        }
        Ok(count)
    }
}

/// Writes the canonical spelling.
impl fmt::Display for ScannedHand<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let mut bytes = [0; Piece::COUNT * size_of::<Item>()];
        let len = self.lay_out(&mut bytes);
        write::hand(f, HandView(&bytes[..len]))
    }
}
