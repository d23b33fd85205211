//! Reads and writes one record of a book.
//!
//! A record holds its position, its line number, the extra and variant fields, and its *notes*: a
//! text and the operations in it. The module `varint` encodes the numbers and byte strings.
//!
//! The moves of a YaneuraOu book all have the notes of their position. Those are stored once, among
//! the book's names, and each move's own notes point at them.

use core::iter;
use core::ops::Range;

use super::varint::{VarintReader, write_bytes, write_number};
use crate::board::{BoardView, HandView, PositionView, Styles};
use crate::game::{ExtraFields, VariantFields};
use crate::text::prefix;
use crate::token::Coordinate;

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
    /// What all the book's records share: the names of operations, and any shared notes.
    names: &'a [u8],
    /// Its own notes, which are decoded only on demand.
    notes: VarintReader<'a>,
}

/// What a file says about a position.
#[derive(Clone, Copy)]
struct Notes<'a> {
    /// The rest of the line, followed by any values of operations that the line does not contain.
    text: &'a [u8],
    /// How much of `text` is the rest of the line.
    rest_len: usize,
    /// The offset in `names` of the notes that come before these.
    shared_at: Option<usize>,
    operation_count: usize,
    /// Three numbers for each operation: the offset of its name in `names`, and the offset and
    /// length of its value in `text`.
    operations: VarintReader<'a>,
}

impl<'a> Notes<'a> {
    /// Reads what [`NotesWriter::write`] wrote.
    fn read(mut reader: VarintReader<'a>) -> Self {
        let text = reader.bytes();
        let rest_len = reader.number();
        let count_and_flag = reader.number();
        let shared_at = (count_and_flag % 2 == 1).then(|| reader.number());
        Self { text, rest_len, shared_at, operation_count: count_and_flag / 2, operations: reader }
    }

    fn shared(&self, names: &'a [u8]) -> Option<Self> {
        Some(Self::read(VarintReader(&names[self.shared_at?..])))
    }

    fn operations(self, names: &'a [u8]) -> impl Iterator<Item = (&'a str, &'a str)> + Clone {
        let Self { text, mut operations, .. } = self;
        iter::repeat_n((), self.operation_count).map(move |()| {
            let name_at = operations.number();
            let value_at = operations.number();
            let value_len = operations.number();
            let name = VarintReader(&names[name_at..]).bytes();
            (prefix(name, name.len()), prefix(&text[value_at..], value_len))
        })
    }
}

impl<'a> Record<'a> {
    /// Reads what [`RecordWriter::write`] wrote.
    #[inline]
    pub(crate) const fn read(mut reader: VarintReader<'a>, names: &'a [u8]) -> Self {
        let position = read_position(&mut reader);
        let line = reader.number();
        let halfmove_clock = reader.number() as u32;
        let move_number = reader.number() as u32;
        let en_passant = Coordinate::new(reader.bytes());
        let extras = ExtraFields { en_passant, halfmove_clock, move_number };
        let fields = VariantFields::from_bytes(reader.bytes());
        Self { position, line, extras, fields, names, notes: reader }
    }

    /// What follows the position on its line.
    pub fn rest(&self) -> &'a str {
        let own = Notes::read(self.notes);
        let Notes { text, rest_len, .. } = own.shared(self.names).unwrap_or(own);
        prefix(text, rest_len)
    }

    /// Each operation's name and value.
    pub fn operations(&self) -> impl Iterator<Item = (&'a str, &'a str)> + Clone + use<'a> {
        let names = self.names;
        let own = Notes::read(self.notes);
        [own.shared(names), Some(own)]
            .into_iter()
            .flatten()
            .flat_map(|notes| notes.operations(names))
    }
}

/// The number that the value of the operation `count` stands for.
///
/// A spreadsheet may write `1200` as `1200.0`. Three zeros are refused, since `1.000` is a thousand
/// in many countries.
pub fn whole_number(value: &str) -> Option<u64> {
    let digits = value.strip_suffix(".00").or_else(|| value.strip_suffix(".0")).unwrap_or(value);
    digits.parse().ok()
}

/// The parts of a record's notes, to be written.
pub struct NotesWriter<'a> {
    /// The rest of the line, followed by any other values.
    pub text: &'a str,
    /// How much of `text` is the rest of the line.
    pub rest_len: usize,
    /// The offset among the names of the notes that come before these.
    pub shared_at: Option<usize>,
    /// For each operation, the offset of its name among the names, and the range of its value in
    /// `text`.
    pub operations: &'a [(usize, Range<usize>)],
}

impl NotesWriter<'_> {
    /// Hands the bytes of the notes to `out`, a few at a time.
    pub fn write(&self, out: &mut dyn FnMut(&[u8])) {
        write_bytes(self.text.as_bytes(), out);
        write_number(self.rest_len, out);
        // The lowest bit says whether an offset follows, so that most records spend no byte on it.
        write_number(2 * self.operations.len() + usize::from(self.shared_at.is_some()), out);
        if let Some(offset) = self.shared_at {
            write_number(offset, out);
        }
        for (name_at, value) in self.operations {
            write_number(*name_at, out);
            write_number(value.start, out);
            write_number(value.len(), out);
        }
    }
}

/// The parts of a record, to be written.
#[expect(missing_docs, reason = "they are those of `Record`")]
pub struct RecordWriter<'a> {
    pub position: PositionView<'a>,
    pub line: usize,
    pub extras: ExtraFields,
    pub fields: VariantFields,
    pub notes: NotesWriter<'a>,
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
        self.notes.write(out);
    }
}

/// Reads the position with which a record starts.
#[inline]
pub(crate) const fn read_position<'a>(reader: &mut VarintReader<'a>) -> PositionView<'a> {
    let styles = reader.take(2);
    PositionView {
        styles: Styles { active: styles[0], inactive: styles[1] },
        board: BoardView(reader.bytes()),
        hands: [HandView(reader.bytes()), HandView(reader.bytes())],
    }
}
