//! The reader of a game's rules and moves, as an error remembers it.

use super::{Carried, ParseError, ReadBy, TextError};
use crate::layout::PositionBuf;
use crate::value::{Game, GameOptions, Source};

/// After a mistake, sees what had been read or played by then.
pub(crate) type AtFault<'a> = &'a mut dyn FnMut(&TextError, &PositionBuf);

type Read = fn(Referee, &str, Source, AtFault<'_>) -> Result<(), TextError>;

/// A report reads text again, for its corrections and its board. It reaches the rules only through
/// this, so a program that reads by the grammar alone links none of them.
#[derive(Clone, Copy, PartialEq, Eq)]
#[repr(Rust, packed)] // It fits in the room of a `Grammar`, so an error stays at 64 bytes.
pub(crate) struct Referee {
    pub(crate) game: &'static Game,
    pub(crate) options: GameOptions,
    read: Carried<Read>,
}

impl Referee {
    pub(crate) const fn new(game: &'static Game, options: GameOptions, read: Read) -> Self {
        Self { game, options, read: Carried(read) }
    }

    pub(crate) fn read(
        self,
        text: &str,
        source: Source,
        at_fault: AtFault<'_>,
    ) -> Result<(), ParseError> {
        self.read.0(self, text, source, at_fault).map_err(|mistake| self.refuse(mistake))
    }

    pub(crate) const fn refuse(self, mistake: TextError) -> ParseError {
        ParseError { read_by: ReadBy::Referee(self), mistake }
    }
}
