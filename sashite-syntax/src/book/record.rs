//! Reads one record of a book, which is varints, and byte strings that follow their length.
//!
//! A varint (unsigned LEB128) holds seven bits of a number in each byte, lowest first. Most numbers
//! in a record are below 128 and so take one byte, which keeps a compiled book small.
//!
//! A record has these parts, in order:
//!
//! 1. The position that it is filed under: two bytes of styles, the board, and each hand.
//! 2. Its line, its halfmove clock and its move number.
//! 3. The indices of the en passant square. If there is one, the board as written follows. That is
//!    empty unless it differs from the first, by the mark on a pawn that no legal move takes.
//! 4. The declared fields, without their trailing zeros.
//! 5. Its *notes*: a text, the length of the line's rest in it, a [`NotesHead`], and three numbers for
//!    each operation.
//!
//! Where a file lists moves under a position, they all have the notes of that position. Those are
//! stored once, among the book's names, and each move's own notes point at them.

use core::iter;

use crate::board::{BoardView, HandView, PositionView, Styles};
use crate::game::{CommonFields, DeclaredFields};
use crate::rules::EngineMove;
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
    pub common: CommonFields,
    /// The fields of a declared game's FEN. Any other file has the defaults.
    pub fields: DeclaredFields,
    /// What all the book's records share: the names of operations, and any shared notes.
    names: &'a [u8],
    /// Its own notes, which are decoded only on demand.
    notes: VarintReader<'a>,
}

/// The bits of the number that says what a record's notes hold. Most records so spend no byte on
/// the parts that they lack.
pub struct NotesHead;

impl NotesHead {
    /// It is followed by the offset, among the names, of the notes that come before these.
    pub const HAS_SHARED: usize = 1;
    /// It is followed by the offset and the length of the entry's move in the text.
    pub const HAS_MOVE: usize = 2;
    /// The other bits count the operations, in steps of this.
    pub const PER_OPERATION: usize = 4;
}

/// What a file says about a position.
#[derive(Clone, Copy)]
struct StoredNotes<'a> {
    /// The rest of the line, followed by any values of operations that the line does not contain.
    text: &'a [u8],
    /// How much of `text` is the rest of the line.
    rest_len: usize,
    /// The offset in `names` of the notes that come before these.
    shared_at: Option<usize>,
    /// The move that `sm` gives, in UCI or USI.
    supplied_move: Option<&'a [u8]>,
    operation_count: usize,
    /// Three numbers for each operation: the offset of its name in `names`, and the offset and
    /// length of its value in `text`.
    operations: VarintReader<'a>,
}

impl<'a> StoredNotes<'a> {
    fn read(mut reader: VarintReader<'a>) -> Self {
        let text = reader.bytes();
        let rest_len = reader.number();
        let head = reader.number();
        let shared_at = (head & NotesHead::HAS_SHARED != 0).then(|| reader.number());
        let supplied_move = (head & NotesHead::HAS_MOVE != 0).then(|| {
            let start = reader.number();
            &text[start..start + reader.number()]
        });
        let operation_count = head / NotesHead::PER_OPERATION;
        Self { text, rest_len, shared_at, supplied_move, operation_count, operations: reader }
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
    #[inline]
    pub(crate) const fn read(mut reader: VarintReader<'a>, names: &'a [u8]) -> Self {
        let mut position = read_position(&mut reader);
        let line = reader.number();
        let halfmove_clock = reader.number() as u32;
        let move_number = reader.number() as u32;
        let en_passant = Coordinate::new(reader.bytes());
        if en_passant.is_some()
            && let as_written @ [_, ..] = reader.bytes()
        {
            position.board = BoardView(as_written);
        }
        let common = CommonFields { en_passant, halfmove_clock, move_number };
        let fields = DeclaredFields::from_bytes(reader.bytes());
        Self { position, line, common, fields, names, notes: reader }
    }

    /// What follows the position on its line.
    pub fn rest(&self) -> &'a str {
        let own = StoredNotes::read(self.notes);
        let StoredNotes { text, rest_len, .. } = own.shared(self.names).unwrap_or(own);
        prefix(text, rest_len)
    }

    /// The move that its operation `sm` gives, which was found legal while compiling.
    pub fn supplied_move(&self) -> Option<EngineMove> {
        StoredNotes::read(self.notes).supplied_move.map(EngineMove::new)
    }

    /// Each operation's name and value.
    pub fn operations(&self) -> impl Iterator<Item = (&'a str, &'a str)> + Clone + use<'a> {
        let names = self.names;
        let own = StoredNotes::read(self.notes);
        [own.shared(names), Some(own)]
            .into_iter()
            .flatten()
            .flat_map(|notes| notes.operations(names))
    }
}

/// Reads the position with which a record starts. Inlining is forced, so that a look-up keeps the
/// result in registers.
#[inline(always)]
pub(crate) const fn read_position<'a>(reader: &mut VarintReader<'a>) -> PositionView<'a> {
    let styles = reader.take(2);
    PositionView {
        styles: Styles { active: styles[0], inactive: styles[1] },
        board: BoardView(reader.bytes()),
        hands: [HandView(reader.bytes()), HandView(reader.bytes())],
    }
}

/// The bits of the number that each byte holds.
pub const PAYLOAD_BITS: u32 = 7;
/// The high bit of a byte, which is set if another byte follows.
pub const CONTINUES: u8 = 1 << PAYLOAD_BITS;

/// Reads numbers and byte strings in turn. It holds the bytes that have not been read yet.
#[derive(Clone, Copy)]
pub(crate) struct VarintReader<'a>(pub(crate) &'a [u8]);

impl<'a> VarintReader<'a> {
    /// Reads a varint.
    #[inline]
    pub(crate) const fn number(&mut self) -> usize {
        // This is the fast path, for a number of one byte.
        if let [byte @ ..CONTINUES, rest @ ..] = self.0 {
            self.0 = rest;
            return *byte as usize;
        }
        let mut number = 0;
        let mut shift = 0;
        while let [byte, rest @ ..] = self.0 {
            number += ((*byte & !CONTINUES) as usize) << shift;
            shift += PAYLOAD_BITS;
            self.0 = rest;
            if *byte < CONTINUES {
                break;
            }
        }
        number
    }

    /// Reads the next `len` bytes.
    #[inline]
    pub(crate) const fn take(&mut self, len: usize) -> &'a [u8] {
        let (taken, rest) = self.0.split_at(len);
        self.0 = rest;
        taken
    }

    /// Reads a length, and then that many bytes.
    #[inline]
    pub(crate) const fn bytes(&mut self) -> &'a [u8] {
        let len = self.number();
        self.take(len)
    }
}
