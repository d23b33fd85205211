//! The text around a fault, with carets under it.

use core::fmt::{self, Write};
use core::ops::Range;

/// Text up to this many characters is shown whole, which a usual position is.
const WINDOW: usize = 100;
/// In longer text, this many characters are shown before the fault.
const LEAD: usize = 40;
const CUT: &str = "...";

/// Two indented lines, each after a line break; or nothing, if there is nothing to show.
pub struct Excerpt<'t> {
    /// All that was read.
    pub text: &'t str,
    /// The bytes at fault.
    pub span: Range<usize>,
}

impl Excerpt<'_> {
    /// Only the line in which the fault starts, without its indentation.
    pub fn line(self) -> Self {
        let Self { text, span } = &self;
        let Some((before, after)) = text.split_at_checked(span.start) else { return self };
        let line = before.rsplit(['\n', '\r']).next().unwrap_or(before).trim_start();
        let (start, end) =
            (span.start - line.len(), span.start + after.find(['\n', '\r']).unwrap_or(after.len()));
        Self { text: &text[start..end], span: line.len()..span.end.min(end) - start }
    }
}

impl fmt::Display for Excerpt<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Self { text, span } = self;
        if text.is_empty() || text.get(span.clone()).is_none() {
            return Ok(());
        }
        let from = match text.chars().nth(WINDOW) {
            Some(_) => text[..span.start].char_indices().nth_back(LEAD - 1).map_or(0, |(at, _)| at),
            None => 0,
        };
        f.write_str("\n  ")?;
        let (mut indent, mut carets) = (0, 0);
        if from > 0 {
            f.write_str(CUT)?;
            indent = CUT.len();
        }
        for (shown, (offset, character)) in text[from..].char_indices().enumerate() {
            if shown == WINDOW {
                f.write_str(CUT)?;
                break;
            }
            let at = from + offset;
            let columns = draw(f, character, at < span.start)?;
            if at < span.start {
                indent += columns;
            } else if at < span.end {
                carets += columns;
            }
        }
        write!(f, "\n  {:indent$}{:^<carets$}", "", "^")
    }
}

/// Writes `character` so that it can be seen, and returns the columns that it takes.
fn draw(
    f: &mut fmt::Formatter<'_>,
    character: char,
    before_carets: bool,
) -> Result<usize, fmt::Error> {
    // Past the Latin blocks a character may take two columns or none, and shift the carets.
    let narrow = character < '\u{300}';
    let visible = character.is_ascii_graphic() || character.escape_debug().len() == 1;
    if visible && (narrow || !before_carets) {
        f.write_char(character)?;
        return Ok(1);
    }
    let escape = character.escape_default();
    write!(f, "{escape}")?;
    Ok(escape.len())
}
