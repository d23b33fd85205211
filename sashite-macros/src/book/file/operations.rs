//! EPD operations, such as `bm e4; id "a; b";`.

use std::ops::Range;

use sashite_syntax::error::Found;
use sashite_syntax::layout::Extras;
use sashite_syntax::report::Excerpt;

/// What follows a position on its line.
pub(super) struct Operations<'t> {
    pub(super) rest: &'t str,
    /// Each name, and where its value is in `rest`.
    pub(super) named: Vec<(&'t str, Range<usize>)>,
}

pub(super) struct Refusal {
    pub(super) span: Range<usize>,
    message: String,
}

impl Refusal {
    pub(super) fn report(&self, text: &str) -> String {
        format!("invalid operation: {}{}", self.message, Excerpt { text, span: self.span.clone() })
    }
}

impl<'t> Operations<'t> {
    /// Reads `line` from `at`, and applies the first of each operation that sets a counter.
    pub(super) fn read(
        line: &'t str,
        mut at: usize,
        extras: &mut Extras,
        [chess, shogi]: [bool; 2],
    ) -> Result<Self, Refusal> {
        let rest = line[at..].trim_ascii();
        let (offset, mut named) = (line.trim_ascii_end().len() - rest.len(), Vec::new());
        let (mut clock, mut number) = (None, None);
        while let Some(start) = line[at..].find(|next: char| !" \t;".contains(next)) {
            let name = name(line, at + start)?;
            at += start + name.len();
            let value = value(line, &mut at)?;
            match name {
                "hmvc" if chess => _ = clock.get_or_insert(counter(line, &value)?),
                "fmvn" if chess || shogi => _ = number.get_or_insert(counter(line, &value)?),
                _ => {}
            }
            named.push((
                name,
                value.start.min(offset + rest.len()) - offset
                    ..value.end.min(offset + rest.len()) - offset,
            ));
        }
        extras.halfmove_clock = clock.unwrap_or(extras.halfmove_clock);
        extras.set_move_number(number.unwrap_or(extras.move_number));
        Ok(Self { rest, named })
    }
}

fn name(line: &str, start: usize) -> Result<&str, Refusal> {
    let fits = |(at, next): &(usize, char)| {
        next.is_ascii_alphabetic() || *at > 0 && matches!(next, '0'..='9' | '_')
    };
    match line[start..].char_indices().find(|found| !fits(found)) {
        None => Ok(&line[start..]),
        Some((len, ' ' | '\t' | ';')) => Ok(&line[start..start + len]),
        Some((len, found)) => Err(Refusal {
            span: start + len..start + len + found.len_utf8(),
            message: format!(
                "found {}, expected a name such as \"bm\" or \"D1\"",
                Found(Some(found))
            ),
        }),
    }
}

/// The operands from `at`, less the quotes if they are one string.
fn value(line: &str, at: &mut usize) -> Result<Range<usize>, Refusal> {
    let (text, start) = (line.as_bytes(), line.len() - line[*at..].trim_ascii_start().len());
    let (mut quotes, mut last_quote) = (0, start);
    while *at < text.len() && (text[*at] != b';' || quotes % 2 == 1) {
        if text[*at] == b'"' {
            (quotes, last_quote) = (quotes + 1, *at);
        }
        *at += 1;
    }
    match text[start..*at].trim_ascii_end() {
        _ if quotes % 2 == 1 => Err(Refusal {
            span: last_quote..last_quote + 1,
            message:
                "this quotation mark is never closed, expected another before the end of the line"
                    .into(),
        }),
        [b'"', .., b'"'] if quotes == 2 => Ok(start + 1..last_quote),
        operands => Ok(start..start + operands.len()),
    }
}

fn counter(line: &str, value: &Range<usize>) -> Result<u32, Refusal> {
    let message = format!("expected a whole number up to {}", u32::MAX);
    line[value.clone()].parse().map_err(|_| Refusal { span: value.clone(), message })
}
