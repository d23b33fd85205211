//! What follows a position on its line: EPD operations, such as `bm e4; id "a; b";`, and any data
//! of the user's own between them.

use std::ops::Range;

use sashite_syntax::error::Found;
use sashite_syntax::layout::ExtraFields;

use crate::Request;
use crate::findings::Refusal;
use crate::notes::Notes;

/// The rest of a line, split at its semicolons. Ranges are in the line.
pub(crate) struct Parts<'t> {
    line: &'t str,
    pub(crate) rest: Range<usize>,
    pub(crate) all: Vec<Part<'t>>,
    /// Whether `\"` and `\\` were read as escapes.
    escapes: bool,
    /// Whether a quotation mark in the user's data has stayed open, so that no later one closes.
    open_quote: bool,
}

pub(crate) struct Part<'t> {
    /// Without blanks at either end.
    pub(crate) span: Range<usize>,
    /// `None` for the user's own data.
    pub(crate) name: Option<&'t str>,
    /// With their quotes.
    pub(crate) strings: Vec<Range<usize>>,
}

const fn is_blank(character: char) -> bool {
    matches!(character, ' ' | '\t' | '\u{a0}')
}

fn trimmed(line: &str, Range { mut start, mut end }: Range<usize>) -> Range<usize> {
    // Plain indexing: macros run this unoptimised, where every call costs.
    loop {
        match line.as_bytes()[start..end] {
            [b' ' | b'\t', ..] => start += 1,
            [0xC2, 0xA0, ..] => start += 2,
            [.., b' ' | b'\t'] => end -= 1,
            [.., 0xC2, 0xA0] => end -= 2,
            _ => return start..end,
        }
    }
}

/// Splits `line` from `start` on. A line that cannot be read with escapes is read without them.
pub(crate) fn split(line: &str, start: usize) -> Result<Parts<'_>, Refusal> {
    let rest = trimmed(line, start..line.len());
    let read = |escapes| {
        let mut parts =
            Parts { line, rest: rest.clone(), all: Vec::new(), escapes, open_quote: false };
        let (mut at, all_data) = (rest.start, line[rest.start..].starts_with([',', '|', '[']));
        while at < rest.end {
            at = parts.read_part(at, all_data)? + 1;
        }
        Ok(parts)
    };
    read(true).or_else(|refusal| read(false).map_err(|_: Refusal| refusal))
}

impl<'t> Parts<'t> {
    /// Reads up to the next `;` outside a string, and returns where that is.
    fn read_part(&mut self, start: usize, is_data: bool) -> Result<usize, Refusal> {
        let (line, bytes, end) = (self.line, self.line.as_bytes(), self.rest.end);
        let name = if is_data { None } else { name(&line[trimmed(line, start..end)]) };
        let (mut at, mut strings) = (start, Vec::new());
        while at < end && bytes[at] != b';' {
            match bytes[at] {
                b'"' if name.is_some() || !self.open_quote => {
                    match string_end(&bytes[..end], at, self.escapes) {
                        Some(close) => {
                            strings.push(at..close + 1);
                            at = close;
                        }
                        None if name.is_none() => self.open_quote = true,
                        None => return Err(Refusal::new(at..at + 1, OPEN_QUOTE)),
                    }
                }
                b' '..=b'~' | b'\t' | 0x80..=0xBF => {}
                _ => check_character(line, at)?,
            }
            at += 1;
        }
        let span = trimmed(line, start..at);
        if span.start < span.end {
            self.all.push(Part { span, name, strings });
        }
        Ok(at)
    }

    /// Each operation's name, and its operands less the quotes if they are one string.
    pub(crate) fn operations(&self) -> impl Iterator<Item = (&'t str, Range<usize>)> {
        self.all.iter().filter_map(|part| Some((part.name?, self.value(part)?.0)))
    }

    /// The value, and whether it is one string.
    fn value(&self, Part { span, name, strings }: &Part<'_>) -> Option<(Range<usize>, bool)> {
        let operands = trimmed(self.line, span.start + (*name)?.len()..span.end);
        Some(match &strings[..] {
            [string] if *string == operands => (string.start + 1..string.end - 1, true),
            _ => (operands, false),
        })
    }

    pub(crate) fn notes(&self) -> Notes<'t> {
        let mut notes = Notes::of_rest(&self.line[self.rest.clone()]);
        for part in &self.all {
            let (Some(name), Some((span, is_string))) = (part.name, self.value(part)) else {
                continue;
            };
            let value = &self.line[span.clone()];
            if is_string && self.escapes && value.contains('\\') {
                notes.add(name, &unescape(value));
            } else {
                notes
                    .operations
                    .push((name, span.start - self.rest.start..span.end - self.rest.start));
            }
        }
        notes
    }
}

const OPEN_QUOTE: &str = "invalid operation: this quotation mark is never closed, expected another before the end of the line";

/// The name that `text` starts with, if it stands alone.
fn name(text: &str) -> Option<&str> {
    let (bytes, mut len) = (text.as_bytes(), 0);
    while len < bytes.len()
        && matches!((len, bytes[len]), (_, b'A'..=b'Z' | b'a'..=b'z') | (1.., b'0'..=b'9' | b'_'))
    {
        len += 1;
    }
    (len > 0 && matches!(bytes[len..], [] | [b' ' | b'\t' | b';', ..] | [0xC2, 0xA0, ..]))
        .then(|| &text[..len])
}

/// Where the string that opens at `start` closes.
pub(crate) fn string_end(bytes: &[u8], start: usize, escapes: bool) -> Option<usize> {
    let (mut at, length) = (start + 1, bytes.len());
    while at < length {
        match bytes[at] {
            b'"' => return Some(at),
            b'\\' if escapes && matches!(bytes[at + 1..], [b'"' | b'\\', ..]) => at += 2,
            _ => at += 1,
        }
    }
    None
}

/// Resolves `\"` and `\\`. Any other backslash is itself.
pub(crate) fn unescape(string: &str) -> String {
    let (mut value, mut characters) = (String::new(), string.chars().peekable());
    while let Some(character) = characters.next() {
        let escaped = characters.next_if(|next| character == '\\' && matches!(next, '"' | '\\'));
        value.push(escaped.unwrap_or(character));
    }
    value
}

fn check_character(line: &str, at: usize) -> Result<(), Refusal> {
    let found = line[at..]
        .chars()
        .next()
        .filter(|found| found.is_control() || matches!(found, '\u{2028}' | '\u{2029}'));
    let Some(found) = found else { return Ok(()) };
    let help = match found {
        '\u{1a}' => "Ctrl-Z is how old programs end a file; remove it",
        '\u{85}' | '\u{2028}' | '\u{2029}' => "only a line feed or a carriage return ends a line",
        _ => "remove it, or put it in a string",
    };
    let message = format!("found {} after the position", Found(Some(found)));
    Err(Refusal::new(at..at + found.len_utf8(), message).help(help))
}

/// Applies the first of each operation that sets a counter.
pub(crate) fn set_counters(
    request: &Request<'_>,
    line: &str,
    parts: &Parts<'_>,
    extras: &mut ExtraFields,
) -> Result<(), Refusal> {
    let Some(dialect) = request.game().and_then(|(game, _)| game.dialect) else { return Ok(()) };
    let (mut clock, mut number) = (None, None);
    for part in &parts.all {
        let (slot, counter) = match part.name {
            Some("hmvc") if !dialect.usi => (&mut clock, "halfmove clock"),
            Some("fmvn") => (&mut number, "move number"),
            _ => continue,
        };
        let Some((span, _)) = parts.value(part) else { continue };
        slot.get_or_insert(line[span.clone()].parse().map_err(|_| {
            let expected = "expected a whole number, up to the limit of";
            Refusal::new(span, format_args!("invalid {counter}: {expected} {}", u32::MAX))
        })?);
    }
    extras.halfmove_clock = clock.unwrap_or(extras.halfmove_clock);
    extras.set_move_number(number.unwrap_or(extras.move_number));
    Ok(())
}

/// What must be playable of an operation's `value` in `text`: all of a `pv`, or else each word.
pub(crate) fn moves_in(
    request: &Request<'_>,
    name: &str,
    text: &str,
    value: Range<usize>,
) -> Vec<Range<usize>> {
    if !request.checks_moves_of(name) {
        Vec::new()
    } else if name == "pv" {
        vec![value]
    } else {
        words(text, value).collect()
    }
}

/// The words in a `span` of `text`.
pub(crate) fn words(text: &str, span: Range<usize>) -> impl Iterator<Item = Range<usize>> + Clone {
    let mut at = span.start;
    let pieces = text[span].split_inclusive(is_blank).map(move |piece| {
        at += piece.len();
        at - piece.len()..at - piece.len() + piece.trim_end_matches(is_blank).len()
    });
    pieces.filter(|word| !word.is_empty())
}
