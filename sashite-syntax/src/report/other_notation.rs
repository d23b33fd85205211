//! Recognises a refused text that is valid in another notation.

use core::fmt::{self, Formatter};

use crate::error::{ParseError, Reason};
use crate::feen::{FeenOptions, write_feen};
use crate::game::{BadPosition, GameOptions, Notation, PositionBuf, SmallPositionBuf};
use crate::grammar::{Grammar, ReadAs};
use crate::read;
use crate::rules::{CHESS, SHOGI};
use crate::text::{Field, TextKind};

const FEEN: ReadAs = ReadAs::Position(Grammar::Feen(FeenOptions::NONE));
const FEN: ReadAs = ReadAs::Position(Grammar::Game(&CHESS, GameOptions::FORM_ONLY));
const SFEN: ReadAs = ReadAs::Position(Grammar::Game(&SHOGI, GameOptions::FORM_ONLY));

/// The notation in which a refused text is valid. It displays as the advice to use that one.
pub(crate) struct OtherNotation {
    read_as: ReadAs,
    text_kind: TextKind,
}

impl OtherNotation {
    /// The notation in which `text` is valid, of those that it is easily mistaken for.
    pub(crate) fn of(error: &ParseError, text: &str) -> Option<Self> {
        // The macros take commands, whatever the parser that failed took.
        let is_in_file = error.text_kind == TextKind::Line;
        let text_kind = if is_in_file { TextKind::Line } else { TextKind::Command };
        let is_valid = |&&read_as: &&ReadAs| read::validate(read_as, text_kind, text).is_ok();
        easily_mistaken(error).iter().find(is_valid).map(|&read_as| Self { read_as, text_kind })
    }

    /// If FEN or SFEN was given where FEEN was expected, writes a `help:` line with its FEEN.
    pub(crate) fn write_translation(
        &self,
        f: &mut Formatter<'_>,
        error: &ParseError,
        text: &str,
    ) -> fmt::Result {
        let Some(game) = self.read_as.game() else { return Ok(()) };
        if !matches!(error.read_as, ReadAs::Position(Grammar::Feen(_)))
            || self.text_kind != TextKind::Command
        {
            return Ok(());
        }
        let buffer: &mut PositionBuf = &mut SmallPositionBuf::new(game);
        read::built_in(text, TextKind::Command, buffer).expect("the same text was valid before");
        f.write_str("\nhelp: in FEEN, write \"")?;
        write_feen(f, buffer.position())?;
        f.write_str("\"")
    }
}

/// The notations that are easily mistaken for the one that gave `error`.
fn easily_mistaken(error: &ParseError) -> &'static [ReadAs] {
    let ParseError { read_as, text_kind, .. } = *error;
    // `startpos` is valid in both FEN and SFEN, and only needs `parse_command`.
    let is_command = matches!(error.reason, Reason::Position(BadPosition::CommandWord));
    if is_command && text_kind == TextKind::Bare {
        return &[];
    }
    // These errors come after the position has been read, so its notation is the right one.
    if matches!(error.field, Field::Move | Field::Position) {
        return &[];
    }
    match read_as {
        ReadAs::Snn | ReadAs::Epin => &[ReadAs::Gan],
        ReadAs::Sin => &[ReadAs::Snn],
        ReadAs::Position(Grammar::Feen(_)) => &[FEN, SFEN],
        ReadAs::Position(Grammar::Game(game, _)) => match game.notation {
            Notation::Chess => &[FEEN, SFEN],
            Notation::Shogi => &[FEEN, FEN],
            _ => &[],
        },
        ReadAs::Position(Grammar::Placement(_)) => &[FEEN],
        _ => &[],
    }
}

impl fmt::Display for OtherNotation {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        let (macro_name, type_name) = match self.read_as {
            ReadAs::Snn => ("snn", "StyleName"),
            ReadAs::Gan => ("gan", "Actor"),
            ReadAs::Position(Grammar::Game(game, _)) if game.notation.is_chess() => ("fen", "Fen"),
            ReadAs::Position(Grammar::Game(..)) => ("sfen", "Sfen"),
            _ => ("feen", "Position"),
        };
        write!(f, "this is {}, which ", self.read_as.name())?;
        match self.text_kind {
            TextKind::Line => write!(f, "`include_{macro_name}!` and `check_{macro_name}` read"),
            _ => write!(f, "`{macro_name}!` and `{type_name}` read"),
        }
    }
}
