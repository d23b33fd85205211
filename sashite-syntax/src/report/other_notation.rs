//! Text that is valid, but in another notation.

use core::fmt::{self, Formatter};

use crate::error::{ParseError, Reason};
use crate::game::{CHESS, SHOGI};
use crate::layout::{PositionBuf, SmallPositionBuf};
use crate::notation::{built_in, feen};
use crate::value::{BuiltIn, FeenOptions, Field, GameOptions, Grammar, Reader, Source};

/// A grammar, the macro that takes it, and its type.
type Known = (Grammar, &'static str, &'static str);

const SNN: Known = (Grammar::Snn, "snn", "StyleName");
const GAN: Known = (Grammar::Gan, "gan", "Actor");
const FEEN: Known = (Grammar::Feen(FeenOptions::NONE), "feen", "Position");
const FEN: Known = (Grammar::Game(&CHESS, GameOptions::NONE), "fen", "Fen");
const SFEN: Known = (Grammar::Game(&SHOGI, GameOptions::NONE), "sfen", "Sfen");

pub(super) struct OtherNotation(Known, Reader);

impl OtherNotation {
    /// The notation in which `text` is valid, of those that it is easily mistaken for.
    pub(super) fn of(error: &ParseError, text: &str) -> Option<Self> {
        let Reader { grammar, source } = error.reader();
        let others: &[Known] = match grammar {
            // `startpos` is valid in both engine notations, and only needs `parse_command`.
            _ if error.detail.reason == Reason::CommandWord && source == Source::Bare => &[],
            // A position that was read, and has a later mistake, is in this notation.
            _ if matches!(error.detail.field, Field::Move | Field::Position) => &[],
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
        };
        // The macros take commands, whatever the failed parser took.
        let source = if source == Source::Line { source } else { Source::Command };
        let mut others = others.iter().map(|&known| Self(known, known.0.from(source)));
        others.find(|other| other.1.read::<()>(text).is_ok())
    }

    /// Translates FEN or SFEN that was given as FEEN.
    pub(super) fn help(
        &self,
        f: &mut Formatter<'_>,
        error: &ParseError,
        text: &str,
    ) -> fmt::Result {
        let (Grammar::Feen(_), Reader { grammar: Grammar::Game(game, _), source: Source::Command }) =
            (error.grammar, self.1)
        else {
            return Ok(());
        };
        let buffer: &mut PositionBuf = &mut SmallPositionBuf::new(game);
        built_in::read(text, Source::Command, buffer).expect("the same text was valid before");
        f.write_str("\nhelp: in FEEN, write \"")?;
        feen::write(f, buffer.position())?;
        f.write_str("\"")
    }
}

impl fmt::Display for OtherNotation {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        let Self((grammar, name, type_name), reader) = self;
        write!(f, "this is {}, which ", grammar.name())?;
        match reader.source {
            Source::Line => write!(f, "`include_{name}!` reads"),
            _ => write!(f, "`{name}!` and `{type_name}` read"),
        }
    }
}
