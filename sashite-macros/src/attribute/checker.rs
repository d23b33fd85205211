//! Checks the positions among an item's strings, and words the errors.

use sashite_syntax::notation::fixture::{Fixture, FixtureNotation, is_position};
use sashite_syntax::notation::moves::Movetext;
use sashite_syntax::report;
use sashite_syntax::value::{Game, GameOptions, Source, Strictness};
use syn::{Error, Result};

use super::strings::FoundString;
use crate::doubts::Doubts;

const DOUBT_HELP: &str = "help: if this is meant, the `lenient` option allows it";
const START_NOTE: &str = "note: moves follow this position, so it must be whole and pass `legal`";
const MOVES_NOTE: &str =
    "note: under the option `moves`, a string that follows a position is read as its moves";

/// What one attribute asks of the strings.
pub(super) struct Checker {
    pub(super) notation: FixtureNotation,
    /// The option `moves`.
    pub(super) moves_follow: bool,
}

impl Checker {
    /// Returns the number of positions, or an error for each bad string.
    pub(super) fn check(&self, strings: &[FoundString]) -> Result<usize> {
        let mut position_count = 0;
        let mut errors = Vec::new();
        for (index, string) in strings.iter().enumerate() {
            if is_position(self.notation, &string.value) {
                position_count += 1;
                let moves = strings.get(index + 1).filter(|next| self.is_moves(next));
                errors.extend(self.check_row(string, moves).err());
            }
        }
        let all_errors = errors.into_iter().reduce(|mut all, error| {
            all.combine(error);
            all
        });
        all_errors.map_or(Ok(position_count), Err)
    }

    /// Whether the string after a position must be moves.
    fn is_moves(&self, next: &FoundString) -> bool {
        self.moves_follow && next.follows_string && !is_position(self.notation, &next.value)
    }

    /// Checks a position and then, if it is sound, the moves that follow it.
    fn check_row(&self, position: &FoundString, moves: Option<&FoundString>) -> Result<()> {
        let fixture = Fixture::new(self.notation, &position.value);
        let mut doubts = Doubts::new(fixture.text);
        match fixture.check(&mut doubts) {
            Err(error) => {
                let report = error.report(fixture.text);
                return Err(position.error(format_args!("{report}{}", doubts.gap.under(&error))));
            }
            Ok(Some(typo)) => return Err(position.error(report::typo_as_error(typo, fixture.text))),
            Ok(None) => {}
        }
        let FixtureNotation::Game(game, options) = self.notation else { return Ok(()) };
        refuse_doubts(position, &doubts, options.strictness)?;
        match moves {
            Some(moves) => check_moves(game, options, position, fixture, moves),
            None => Ok(()),
        }
    }
}

/// Plays `moves` from `fixture`, which is the position in the string `position`.
fn check_moves(
    game: &'static Game,
    options: GameOptions,
    position: &FoundString,
    fixture: Fixture<'_>,
    moves: &FoundString,
) -> Result<()> {
    let text = &moves.value;
    // A row with no moves asks nothing more of its position.
    if text.trim_ascii().is_empty() {
        return Ok(());
    }
    let mut buffer = fixture.start_of_moves(game, options).map_err(|error| {
        position.error(format_args!("{}\n{START_NOTE}", error.report(fixture.text)))
    })?;

    let mut doubts = Doubts::new(text);
    let movetext = Movetext { source: Source::Literal, options, ..Movetext::new(text) };
    if let Err(error) = movetext.play(&mut buffer, &mut doubts) {
        let report = report::of_moves(&error, text, &buffer);
        return Err(moves.error(format_args!("{report}{}\n{MOVES_NOTE}", doubts.gap.under(&error))));
    }
    refuse_doubts(moves, &doubts, options.strictness)
}

/// An attribute adds no code that could carry a warning, so a doubt is an error.
fn refuse_doubts(string: &FoundString, doubts: &Doubts<'_>, strictness: Strictness) -> Result<()> {
    if doubts.reports.is_empty() {
        return Ok(());
    }
    let help = match strictness {
        Strictness::Lenient => return Ok(()),
        Strictness::Strict => strictness.help(),
        Strictness::Usual => DOUBT_HELP,
    };
    Err(Error::new(string.span, format!("{}\n{help}", doubts.reports.join("\n\n"))))
}
