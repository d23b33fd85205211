//! Recognises a refused text that is valid in another notation.

use core::fmt::{self, Formatter};

use crate::error::{ParseError, Reason};
use crate::game::{CHESS, SHOGI};
use crate::layout::{PositionBuf, SmallPositionBuf};
use crate::notation::{built_in, feen};
use crate::value::{BuiltIn, FeenOptions, Field, GameOptions, Grammar, Reader, Source};

/// A notation, with the names of the macro and the type that read it.
#[derive(Clone, Copy)]
struct NotationNames {
    grammar: Grammar,
    macro_name: &'static str,
    type_name: &'static str,
}

const SNN: NotationNames =
    NotationNames { grammar: Grammar::Snn, macro_name: "snn", type_name: "StyleName" };
const GAN: NotationNames =
    NotationNames { grammar: Grammar::Gan, macro_name: "gan", type_name: "Actor" };
const FEEN: NotationNames = NotationNames {
    grammar: Grammar::Feen(FeenOptions::NONE),
    macro_name: "feen",
    type_name: "Position",
};
const FEN: NotationNames = NotationNames {
    grammar: Grammar::Game(&CHESS, GameOptions::FORM_ONLY),
    macro_name: "fen",
    type_name: "Fen",
};
const SFEN: NotationNames = NotationNames {
    grammar: Grammar::Game(&SHOGI, GameOptions::FORM_ONLY),
    macro_name: "sfen",
    type_name: "Sfen",
};

/// The notation in which a refused text is valid. It displays as the advice to use that one.
pub(super) struct OtherNotation {
    notation: NotationNames,
    source: Source,
}

impl OtherNotation {
    /// The notation in which `text` is valid, of those that it is easily mistaken for.
    pub(super) fn of(error: &ParseError, text: &str) -> Option<Self> {
        // The macros take commands, whatever the parser that failed took.
        let is_in_file = error.reader().source == Source::Line;
        let source = if is_in_file { Source::Line } else { Source::Command };
        for &notation in easily_mistaken(error) {
            if notation.grammar.from(source).read::<()>(text).is_ok() {
                return Some(Self { notation, source });
            }
        }
        None
    }

    /// If FEN or SFEN was given where FEEN was expected, writes a `help:` line with its FEEN.
    pub(super) fn write_translation(
        &self,
        f: &mut Formatter<'_>,
        error: &ParseError,
        text: &str,
    ) -> fmt::Result {
        let Grammar::Game(game, _) = self.notation.grammar else { return Ok(()) };
        if !matches!(error.grammar, Grammar::Feen(_)) || self.source != Source::Command {
            return Ok(());
        }
        let buffer: &mut PositionBuf = &mut SmallPositionBuf::new(game);
        built_in::read(text, Source::Command, buffer).expect("the same text was valid before");
        f.write_str("\nhelp: in FEEN, write \"")?;
        feen::write(f, buffer.position())?;
        f.write_str("\"")
    }
}

/// The notations that are easily mistaken for the one that gave `error`.
fn easily_mistaken(error: &ParseError) -> &'static [NotationNames] {
    let Reader { grammar, source } = error.reader();
    // `startpos` is valid in both FEN and SFEN, and only needs `parse_command`.
    if error.detail.reason == Reason::CommandWord && source == Source::Bare {
        return &[];
    }
    // These errors come after the position has been read, so its notation is the right one.
    if matches!(error.detail.field, Field::Move | Field::Position) {
        return &[];
    }
    match grammar {
        Grammar::Snn | Grammar::Epin => &[GAN],
        Grammar::Sin => &[SNN],
        Grammar::Feen(_) => &[FEN, SFEN],
        Grammar::Game(game, _) => match game.built_in {
            Some(BuiltIn::Chess) => &[FEEN, SFEN],
            Some(BuiltIn::Shogi) => &[FEEN, FEN],
            None => &[],
        },
        Grammar::Placement(_) => &[FEEN],
        _ => &[],
    }
}

impl fmt::Display for OtherNotation {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        let NotationNames { grammar, macro_name, type_name } = self.notation;
        write!(f, "this is {}, which ", grammar.name())?;
        match self.source {
            Source::Line => write!(f, "`include_{macro_name}!` reads"),
            _ => write!(f, "`{macro_name}!` and `{type_name}` read"),
        }
    }
}
