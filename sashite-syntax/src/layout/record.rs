//! Reads and writes one record of a book.
//!
//! A record holds its position, its line number, the extra and variant fields, its text, and its
//! operations, in that order. The module `varint` encodes the numbers and byte strings.

use core::iter;
use core::ops::Range;

use super::varint::{VarintReader, write_bytes, write_number};
use super::{BoardView, ExtraFields, HandView, PositionView, VariantFields};
use crate::value::{Coordinate, Styles, prefix};

/// One entry of a book.
#[derive(Clone, Copy)]
pub struct Record<'a> {
    /// The position that the line gives.
    pub position: PositionView<'a>,
    /// The number of the line in its file, counted from 1.
    pub line: usize,
    /// The fields that FEN and SFEN add. A FEEN file has the defaults.
    pub extras: ExtraFields,
    /// The fields of a declared game's FEN. Any other file has the defaults.
    pub fields: VariantFields,
    /// The rest of the line, followed by any values of operations that the line does not contain.
    text: &'a [u8],
    /// How much of `text` is the rest of the line.
    rest_len: usize,
    /// The book's names of operations, which all its records share.
    names: &'a [u8],
    /// The number of operations, and then three numbers for each: the offset of its name in
    /// `names`, and the offset and length of its value in `text`.
    operations: VarintReader<'a>,
}

impl<'a> Record<'a> {
    /// Reads what [`RecordWriter::write`] wrote. The operations are decoded only on demand.
    #[inline]
    pub(super) const fn read(mut reader: VarintReader<'a>, names: &'a [u8]) -> Self {
        let position = read_position(&mut reader);
        let line = reader.number();
        let halfmove_clock = reader.number() as u32;
        let move_number = reader.number() as u32;
        let en_passant = Coordinate::new(reader.bytes());
        let extras = ExtraFields { en_passant, halfmove_clock, move_number };
        let fields = VariantFields::from_bytes(reader.bytes());
        let text = reader.bytes();
        let rest_len = reader.number();
        Self { position, line, extras, fields, text, rest_len, names, operations: reader }
    }

    /// What follows the position on its line.
    pub const fn rest(&self) -> &'a str {
        prefix(self.text, self.rest_len)
    }

    /// Each operation's name and value.
    pub fn operations(&self) -> impl Iterator<Item = (&'a str, &'a str)> + Clone + use<'a> {
        let Self { text, names, mut operations, .. } = *self;
        let count = operations.number();
        iter::repeat_n((), count).map(move |()| {
            let name_at = operations.number();
            let value_at = operations.number();
            let value_len = operations.number();
            let name = VarintReader(&names[name_at..]).bytes();
            (prefix(name, name.len()), prefix(&text[value_at..], value_len))
        })
    }
}

/// The parts of a record, to be written.
#[expect(missing_docs, reason = "they are those of `Record`")]
pub struct RecordWriter<'a> {
    pub position: PositionView<'a>,
    pub line: usize,
    pub extras: ExtraFields,
    pub fields: VariantFields,
    pub text: &'a str,
    /// How much of `text` is the rest of the line.
    pub rest: usize,
    /// For each operation, the offset of its name among the names, and the range of its value in
    /// `text`.
    pub operations: &'a [(usize, Range<usize>)],
}

impl RecordWriter<'_> {
    /// Hands the record's bytes to `out`, a few at a time.
    pub fn write(&self, out: &mut dyn FnMut(&[u8])) {
        let PositionView { board, hands: [first, second], styles } = self.position;
        out(&[styles.active, styles.inactive]);
        write_bytes(board.0, out);
        write_bytes(first.0, out);
        write_bytes(second.0, out);
        write_number(self.line, out);
        write_number(self.extras.halfmove_clock as usize, out);
        write_number(self.extras.move_number as usize, out);
        write_bytes(self.extras.en_passant.as_ref().map_or(&[], Coordinate::indices), out);
        write_bytes(self.fields.trimmed(), out);
        write_bytes(self.text.as_bytes(), out);
        write_number(self.rest, out);
        write_number(self.operations.len(), out);
        for (name_at, value) in self.operations {
            write_number(*name_at, out);
            write_number(value.start, out);
            write_number(value.len(), out);
        }
    }
}

/// Reads the position with which a record starts.
#[inline]
pub(super) const fn read_position<'a>(reader: &mut VarintReader<'a>) -> PositionView<'a> {
    let styles = reader.take(2);
    PositionView {
        styles: Styles { active: styles[0], inactive: styles[1] },
        board: BoardView(reader.bytes()),
        hands: [HandView(reader.bytes()), HandView(reader.bytes())],
    }
}
