//! PGN: games, each of tags and then movetext. This reads the tags, and `moves` the movetext.

use std::ops::Range;

use sashite_syntax::layout::{SmallPositionBuf, VariantFields};
use sashite_syntax::notation::moves::{self, is_tag, skip_comments};
use sashite_syntax::report;
use sashite_syntax::value::{Game, GameOptions, Grammar, Source};

use crate::collector::Collector;
use crate::heap::Heap;
use crate::main_line::MainLine;
use crate::notes::Notes;
use crate::quoted::{string_end, unescape};
use crate::refusal::Refusal;
use crate::text::{line_breaks, lines};

/// Whether `text` starts with a tag or a move number.
pub(crate) fn is_pgn(text: &str) -> bool {
    let start = &text[skip_comments(text, 0, &mut drop)..];
    let after_number = start.trim_start_matches(|digit: char| digit.is_ascii_digit());
    is_tag(start.as_bytes())
        || after_number.len() < start.len() && after_number.trim_ascii_start().starts_with('.')
}

pub(crate) fn read(collector: &mut Collector<'_>) {
    let (text, mut start, mut number) = (collector.text, 0, 1);
    let (Some((game, game_options)), Some(usual)) = (collector.request.game(), collector.start)
    else {
        return;
    };
    let mut next = skip_comments(text, 0, &mut drop);
    while next < text.len() && !collector.is_full() {
        (number, start) = (number + line_breaks(&text[start..next]), next);
        let end = Pgn { collector, game, game_options, usual: &usual, number }.read_game(start);
        next = skip_comments(text, end.unwrap_or_else(|fault| next_game(text, fault)), &mut drop);
    }
}

/// Where a game seems to start after the line of a `fault`.
fn next_game(text: &str, Fault { offset, tagged, in_tags }: Fault) -> usize {
    // After tags, a `1.` may be the same game's, until its result has come.
    let (mut over, mut in_tags) = (!tagged, in_tags);
    for (place, line) in lines(&text[offset..]).enumerate() {
        let content = line.text.trim_ascii();
        let numbered = over && content.starts_with("1.") && !content.starts_with("1..");
        in_tags &= place == 0 || line.text.starts_with('[');
        if place > 0 && !in_tags && (numbered || is_tag(content.as_bytes())) {
            return offset + line.start;
        }
        over |= ["*", "1-0", "0-1", "1/2-1/2"].iter().any(|result| content.ends_with(result));
    }
    text.len()
}

/// Where a game went wrong, once that has been reported.
struct Fault {
    offset: usize,
    tagged: bool,
    in_tags: bool,
}

struct Tag<'t> {
    name: &'t str,
    value: String,
    /// That of the value, in the file.
    span: Range<usize>,
}

struct Pgn<'p, 'f> {
    collector: &'p mut Collector<'f>,
    game: &'static Game,
    game_options: GameOptions,
    usual: &'p SmallPositionBuf,
    /// The line on which the game starts.
    number: usize,
}

impl Pgn<'_, '_> {
    /// Reads the game at `at`, and returns where it ends.
    fn read_game(&mut self, mut at: usize) -> Result<usize, Fault> {
        let (text, mut tags) = (self.collector.text, Vec::<Tag<'_>>::new());
        while text[at..].starts_with('[') {
            let (tag, end) = read_tag(text, at).map_err(|refusal| self.refuse(&refusal))?;
            // A game may have tags and nothing else, so a repeated tag starts the next one.
            if tags.iter().take(1).any(|first| first.name == tag.name)
                && text[..at].trim_end_matches([' ', '\t']).ends_with(['\n', '\r'])
            {
                break;
            }
            tags.push(tag);
            at = skip_comments(text, end, &mut drop);
        }
        let (mut buffer, mut main_line) = (self.start(&tags)?, MainLine::default());
        let (collector, number) = (&mut *self.collector, self.number);
        let played = moves::Movetext {
            start: at,
            source: Source::Pgn,
            options: self.game_options,
            ..moves::Movetext::new(text)
        }
        .play(&mut buffer, &mut |played: moves::Played<'_>| {
            collector.observe(played, number, &mut main_line)
        });
        let end = played.map_err(|error| {
            collector.refuse(error.span().start, &report::of_moves(&error, text, &buffer));
            Fault { offset: error.span().start, tagged: !tags.is_empty(), in_tags: false }
        })?;
        if !collector.request.plies {
            let mut notes = Notes::default();
            main_line.describe(self.usual, &mut notes);
            tags.iter().for_each(|tag| notes.add(tag.name, &tag.value));
            collector.add(
                number,
                buffer.get().position(),
                buffer.extras,
                VariantFields::DEFAULT,
                &notes,
            );
        }
        Ok(end)
    }

    /// The position that the tags give.
    fn start(&mut self, tags: &[Tag<'_>]) -> Result<SmallPositionBuf, Fault> {
        let find = |name: &str| tags.iter().find(|tag| tag.name.eq_ignore_ascii_case(name));
        if let Some(Tag { value, span, .. }) = find("Variant") {
            match value.to_lowercase().replace([' ', '-'], "").as_str() {
                "" | "standard" | "normal" | "chess" | "fromposition" => {}
                "chess960" | "fischerandom" | "fischerrandom" => self.game_options.chess960 = true,
                _ => {
                    let message = format!(
                        "the variant {value:?} has other rules, expected chess or Chess960"
                    );
                    return Err(self.refuse(&Refusal::new(span.clone(), message)));
                }
            }
        }
        let Some(Tag { value, span, .. }) = find("FEN") else { return Ok(*self.usual) };
        match Grammar::Game(self.game, self.game_options.for_moves()).bare().read::<Heap>(value) {
            Ok(parsed) => Ok(SmallPositionBuf::copy_of(parsed.view(self.game))),
            Err(error) => {
                self.collector.refuse(span.start + error.span().start, &error.report(value));
                Err(Fault { offset: span.start, tagged: true, in_tags: true })
            }
        }
    }

    fn refuse(&mut self, refusal: &Refusal) -> Fault {
        self.collector.refuse(refusal.span.start, &refusal.report(self.collector.text));
        Fault { offset: refusal.span.start, tagged: true, in_tags: true }
    }
}

/// Reads `[Name "value"]` at `start`, and returns where it ends.
fn read_tag(text: &str, start: usize) -> Result<(Tag<'_>, usize), Refusal> {
    let malformed = || {
        Refusal::new(
            start..start + 1,
            "invalid PGN tag: expected a name, a string and \"]\", as in [Event \"Final\"]",
        )
    };
    let inside = text[start + 1..].trim_ascii_start();
    if !is_tag(&text.as_bytes()[start..]) {
        return Err(malformed());
    }
    let (name, after) = inside.split_once('"').ok_or_else(malformed)?;
    let open = text.len() - after.len() - 1;
    let line = &text.as_bytes()[..open + 1 + lines(after).next().map_or(0, |line| line.text.len())];
    let closes_tag = |close: &usize| text[close + 1..].trim_ascii_start().starts_with(']');
    // Some programs write a backslash as it is.
    let (close, escapes) = [true, false]
        .into_iter()
        .find_map(|escapes| Some((string_end(line, open, escapes).filter(closes_tag)?, escapes)))
        .ok_or_else(malformed)?;
    let written = &text[open + 1..close];
    let value =
        if escapes && written.contains('\\') { unescape(written) } else { written.to_owned() };
    let end = text.len() - text[close + 1..].trim_ascii_start().len() + 1;
    Ok((Tag { name: name.trim_ascii_end(), value, span: open + 1..close }, end))
}
