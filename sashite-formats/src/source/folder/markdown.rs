//! Splits a doc comment into examples and prose, and finds the quotes in prose.

use std::ops::Range;

use super::calls::is_outside_name;
use super::comments::Comment;
use super::traced::Traced;
use crate::source::walk::OWN_MACROS;

/// A part of a doc comment.
pub(super) enum Block {
    /// What stands between two fences. It may be Rust.
    Fenced(Traced),
    /// One paragraph.
    Prose(Traced),
}

/// The blocks of `doc`, in order.
pub(super) fn blocks(doc: &Traced) -> Vec<Block> {
    let mut blocks = Vec::new();
    let mut block = Traced::default();
    let mut open_fence: Option<&str> = None;
    for span in line_spans(&doc.text) {
        // The lines of a `/** .. */` comment often start with a star.
        let line = doc.text[span.clone()].trim_start_matches([' ', '\t', '*']);
        match (open_fence, leading_fence(line)) {
            (Some(open), Some(fence)) if fence.starts_with(open) => {
                blocks.push(Block::Fenced(std::mem::take(&mut block)));
                open_fence = None;
            }
            (Some(_), _) => {
                // In an example, `# ` hides a line of code from the reader.
                let start =
                    line.strip_prefix("# ").map_or(span.start, |code| span.end - code.len());
                block.push(doc, start..span.end);
            }
            (None, None) if !line.trim().is_empty() => block.push(doc, span),
            (None, fence) => {
                blocks.push(Block::Prose(std::mem::take(&mut block)));
                open_fence = fence;
            }
        }
    }
    blocks.push(if open_fence.is_some() { Block::Fenced(block) } else { Block::Prose(block) });
    blocks
}

/// Each line of `text`, with its line break.
fn line_spans(text: &str) -> impl Iterator<Item = Range<usize>> {
    let mut end = 0;
    text.split_inclusive('\n').map(move |line| {
        end += line.len();
        end - line.len()..end
    })
}

/// The three or more backticks or tildes that `line` starts with.
fn leading_fence(line: &str) -> Option<&str> {
    let info = line.trim_start_matches(['`', '~']);
    let fence = &line[..line.len() - info.len()];
    // With more backticks on the line, the first ones start a span of code.
    (fence.len() >= "```".len() && !info.contains('`')).then_some(fence)
}

/// The quotes in `prose`, with their marks, but for those in one of this crate's macros.
pub(super) fn quotes(prose: &Traced) -> Vec<Traced> {
    let text = &prose.text;
    let mut quotes = Vec::new();
    let mut marks =
        text.match_indices('"').map(|(at, _)| at).filter(|&at| !text[..at].ends_with('\\'));
    // A mark with a blank after it opens nothing, as in `a 5" board`.
    while let Some(open) = marks.find(|&at| !text[at + 1..].starts_with([' ', '\n']))
        && let Some(close) = marks.next()
    {
        if !ends_with_own_macro(&text[..open]) {
            let mut quote = Traced::default();
            quote.push(prose, open..close + 1);
            quotes.push(quote);
        }
    }
    quotes
}

/// Whether `text` ends like `fen!(`.
fn ends_with_own_macro(text: &str) -> bool {
    let Some(before) = text.trim_end().strip_suffix("!(") else { return false };
    let name = before.rsplit(is_outside_name).next();
    name.is_some_and(|name| OWN_MACROS.contains(&name))
}

/// The `// sashite:` comments in `prose`. Only one after a quote on its line counts, since prose may
/// also speak of them.
pub(super) fn comments(prose: &Traced) -> impl Iterator<Item = Comment> {
    line_spans(&prose.text).filter_map(|span| {
        let (before, comment) = prose.text[span.clone()].rsplit_once("//")?;
        let is_meant = before.contains('"') && !comment.contains('`');
        Comment::at(prose, span.start + before.len()..span.end).filter(|_| is_meant)
    })
}
