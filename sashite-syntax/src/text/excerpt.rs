//! The text around an error, with carets under the error.

use core::fmt::{self, Write};
use core::ops::Range;

/// The most characters that are shown, which is enough for the whole of a usual position.
const WINDOW: usize = 100;
/// In longer text, this many characters are shown before the error.
const LEAD: usize = 40;
/// This stands for the text that is left out.
const ELLIPSIS: &str = "...";
const LINE_BREAKS: [char; 2] = ['\n', '\r'];
/// The Latin blocks end here. A later character may take two columns of a terminal, or none.
const FIRST_OF_UNKNOWN_WIDTH: char = '\u{300}';

/// Displays the text and the carets as two indented lines, each after a line break. It displays
/// nothing if the text is empty, or if the span is not within it.
pub struct Excerpt<'t> {
    /// All that was read.
    pub text: &'t str,
    /// The bytes to put carets under.
    pub span: Range<usize>,
}

impl Excerpt<'_> {
    /// Only the line in which the span starts, without its indentation.
    pub fn line(self) -> Self {
        let Self { text, span } = &self;
        let Some((before, after)) = text.split_at_checked(span.start) else { return self };
        let lead = before.rsplit(LINE_BREAKS).next().unwrap_or(before).trim_start();
        let line_start = span.start - lead.len();
        let line_end = span.start + after.find(LINE_BREAKS).unwrap_or(after.len());
        let span_in_line = lead.len()..span.end.min(line_end) - line_start;
        Self { text: &text[line_start..line_end], span: span_in_line }
    }

    /// Writes the line of text alone, after a line break.
    pub fn write_without_carets(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.write_text(f).map(drop)
    }

    /// The offset of the first byte that is shown.
    fn window_start(&self) -> usize {
        let fits_whole = self.text.chars().nth(WINDOW).is_none();
        if fits_whole {
            return 0;
        }
        let before = &self.text[..self.span.start];
        before.char_indices().nth_back(LEAD - 1).map_or(0, |(offset, _)| offset)
    }

    /// Writes the line of text, but not the carets.
    fn write_text(&self, f: &mut fmt::Formatter<'_>) -> Result<CaretPlace, fmt::Error> {
        let Self { text, span } = self;
        let window_start = self.window_start();
        let mut indent = 0;
        let mut carets = 0;
        f.write_str("\n  ")?;
        if window_start > 0 {
            f.write_str(ELLIPSIS)?;
            indent = ELLIPSIS.len();
        }
        for (shown, (offset, character)) in text[window_start..].char_indices().enumerate() {
            if shown == WINDOW {
                f.write_str(ELLIPSIS)?;
                break;
            }
            let at = window_start + offset;
            let before_carets = at < span.start;
            let columns = write_visibly(f, character, before_carets)?;
            if before_carets {
                indent += columns;
            } else if at < span.end {
                carets += columns;
            }
        }
        Ok(CaretPlace { indent, carets })
    }
}

/// Where the carets stand under the text, in columns.
struct CaretPlace {
    indent: usize,
    carets: usize,
}

impl fmt::Display for Excerpt<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        if self.text.is_empty() || self.text.get(self.span.clone()).is_none() {
            return Ok(());
        }
        let CaretPlace { indent, carets } = self.write_text(f)?;
        // One caret is padded with more, so that even an empty span gets one.
        write!(f, "\n  {:indent$}{:^<carets$}", "", "^")
    }
}

/// Writes `character` so that it can be seen, and returns the columns that it takes.
fn write_visibly(
    f: &mut fmt::Formatter<'_>,
    character: char,
    before_carets: bool,
) -> Result<usize, fmt::Error> {
    let may_shift_carets = before_carets && character >= FIRST_OF_UNKNOWN_WIDTH;
    // `escape_debug` leaves every printable character alone, except quotes and the backslash.
    let is_printable = character.is_ascii_graphic() || character.escape_debug().len() == 1;
    if is_printable && !may_shift_carets {
        f.write_char(character)?;
        return Ok(1);
    }
    let escape = character.escape_default();
    write!(f, "{escape}")?;
    Ok(escape.len())
}
