//! From a game to the writer of its notation.

use core::fmt;

use crate::board::{TextWriter, padded};
use crate::feen::write_feen;
use crate::game::{GameView, write_fen, write_field};
use crate::rules::{RightSpelling, write_castling};
use crate::text::Field;

/// Writes the canonical text, in the game's notation.
impl fmt::Display for GameView<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        if self.game.notation.is_feen() {
            return write_feen(f, self.position);
        }
        padded(f, &|out| write_fen(out, self, &|out, field| write_any_field(out, self, field)))
    }
}

/// Writes chess with file letters for the castling rights.
pub fn write_shredder(f: &mut fmt::Formatter<'_>, view: &GameView<'_>) -> fmt::Result {
    let write = |out: &mut TextWriter<'_>, field| match field {
        Field::Castling => write_castling(out, view, RightSpelling::Shredder),
        _ => write_field(out, view, field),
    };
    padded(f, &|out| write_fen(out, view, &write))
}

/// Writes one of the fields after the side to move.
pub(crate) fn write_any_field(
    out: &mut TextWriter<'_>,
    view: &GameView<'_>,
    field: Field,
) -> fmt::Result {
    match field {
        Field::Castling => write_castling(out, view, RightSpelling::XFen),
        _ => write_field(out, view, field),
    }
}
