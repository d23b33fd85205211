//! What the writers of all notations share: a buffered writer, and padding to a width.

mod board;
mod writer;

use core::fmt::{self, Alignment, Formatter, Write};

pub(super) use self::board::Marks;
pub(crate) use self::writer::TextWriter;

/// Writes `text`, padded to the width that `f` asks for.
///
/// `Formatter::pad` would need the text in one piece, which takes an allocation. So if there is a
/// width, the text is produced twice: once to measure it, and once to write it.
pub(crate) fn padded(
    f: &mut Formatter<'_>,
    text: &dyn Fn(&mut TextWriter<'_>) -> fmt::Result,
) -> fmt::Result {
    let Some(width) = f.width() else { return TextWriter::run(f, text) };
    let mut counter = ByteCounter(0);
    TextWriter::run(&mut counter, text)?;
    let padding = width.saturating_sub(counter.0);
    let before = match f.align() {
        Some(Alignment::Right) => padding,
        Some(Alignment::Center) => padding / 2,
        Some(Alignment::Left) | None => 0,
    };
    write_fill(f, before)?;
    TextWriter::run(f, text)?;
    write_fill(f, padding - before)
}

fn write_fill(f: &mut Formatter<'_>, count: usize) -> fmt::Result {
    for _ in 0..count {
        f.write_char(f.fill())?;
    }
    Ok(())
}

/// Measures a text without keeping it. Every notation is ASCII, so each byte is one character.
struct ByteCounter(usize);

impl Write for ByteCounter {
    fn write_str(&mut self, part: &str) -> fmt::Result {
        self.0 += part.len();
        Ok(())
    }
}
