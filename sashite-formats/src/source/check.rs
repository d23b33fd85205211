//! Checks every position in one string.

use sashite_syntax::value::BuiltIn;

use super::board_like::FixtureNotation;
use super::fixture::{Fixture, Mistake, SoundFixture, Tail};
use super::lines::{line_end, next_on_line, wrapped_end};
use super::placeholder::{StringUse, placeholders};
use super::recognise::{is_position, may_hold_position};

/// What a string turned out to hold.
#[derive(Default)]
pub struct CheckedString<'s> {
    /// The number of positions, sound or not.
    pub position_count: usize,
    /// At most one for each line.
    pub mistakes: Vec<Mistake>,
    /// The last position, if it is sound.
    last: Option<SoundFixture<'s>>,
}

/// Checks each position in `string`. One may start each line, or a later cell of a line.
pub fn check_string(
    notation: FixtureNotation,
    string: &str,
    string_use: StringUse,
) -> CheckedString<'_> {
    let mut checked = CheckedString::default();
    if !may_hold_position(string) {
        return checked;
    }
    let is_chess =
        matches!(notation, FixtureNotation::Game(game, _) if game.built_in == Some(BuiltIn::Chess));
    let has_comments = is_chess && string_use == StringUse::Other;
    let gaps = placeholders(string, if has_comments { string.find("moves") } else { None });
    let mut at = 0;
    while at < string.len() {
        at = checked.check_line(notation, string, &gaps, at) + 1;
    }
    checked
}

impl<'s> CheckedString<'s> {
    /// Checks `texts`, which stand beside this string in a table, as moves from its last position.
    /// They may be alternatives, or follow one another. An error comes with the index of its text.
    pub fn check_moves(&self, texts: &[&str]) -> Result<(), (usize, Mistake)> {
        let Some(last) = &self.last else { return Ok(()) };
        let mut each_alone = texts.iter().map(|text| last.check_moves(text)).enumerate();
        let Some((refused, Err(as_alternative))) = each_alone.find(|(_, played)| played.is_err())
        else {
            return Ok(());
        };
        let Err(in_sequence) = last.check_moves(&texts.join("\n")) else { return Ok(()) };

        let mut index = 0;
        let mut offset = in_sequence.offset;
        while offset > texts[index].len() {
            offset -= texts[index].len() + 1;
            index += 1;
        }
        // The reading that gets further is the one that was meant.
        if index > refused {
            Err((index, Mistake { offset, ..in_sequence }))
        } else {
            Err((refused, as_alternative))
        }
    }

    /// Checks the line at `start`, with any lines that it wraps onto, and returns where they end.
    fn check_line(
        &mut self,
        notation: FixtureNotation,
        string: &'s str,
        gaps: &[usize],
        start: usize,
    ) -> usize {
        let mut end = line_end(string, start);
        let line = &string[start..end];
        let (mut next, mut tail) = if !is_position(notation, line) {
            (next_on_line(notation, &string[..end], start, false), Tail::Any)
        } else if line.len() == string.len() {
            (Some(start), Tail::Data)
        } else {
            // FEEN allows no blank around it, but the lines of a long string are indented.
            end = string[..wrapped_end(notation, string, start)].trim_ascii_end().len();
            (Some(start + line.len() - line.trim_ascii_start().len()), Tail::Data)
        };
        while let Some(at) = next {
            self.position_count += 1;
            let fixture = Fixture { notation, string, span: at..end, gaps, tail };
            let checked = fixture.check_position().and_then(|sound| {
                if tail == Tail::Data {
                    end = end.min(line_end(string, sound.end()));
                }
                next = next_on_line(notation, &string[..end], sound.end(), true);
                fixture.check_rest(&sound, next.unwrap_or(end))?;
                Ok(sound)
            });
            match checked {
                Ok(sound) => self.last = Some(sound),
                Err(mistake) => {
                    self.last = None;
                    self.mistakes.push(mistake);
                    break;
                }
            }
            tail = Tail::Any;
        }
        line_end(string, end)
    }
}
