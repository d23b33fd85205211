//! Finds each `// sashite:` comment, and the code that it covers.
//!
//! The lexer drops comments, but they can stand only between two tokens. So each place that has the
//! words is looked up among the tokens, and only a gap between two is read.

use std::ops::Range;

use proc_macro2::{TokenStream, TokenTree};

use super::traced::Traced;
use crate::source::attributes::leading_attributes;
use crate::source::extent::element_len;
use crate::source::tokens::is_punct;

pub(super) const MARKER: &str = "sashite:";

/// One such comment. Its offsets are in the file.
pub(super) struct Comment {
    pub(super) start: usize,
    /// What follows the colon.
    pub(super) options: String,
    pub(super) covers: Range<usize>,
}

impl Comment {
    /// The comment at `span` of `code`, if it is one of these. It covers its own line.
    pub(super) fn at(code: &Traced, span: Range<usize>) -> Option<Self> {
        let text = code.text[span.clone()].strip_prefix("//")?.trim_start();
        // `// sashite::fen!(..)` is code that was taken out.
        let options = text.strip_prefix(MARKER).filter(|options| !options.starts_with(':'))?;
        Some(Self {
            start: code.in_file(span.start),
            options: options.to_owned(),
            covers: code.span_in_file(line_start(&code.text, span.start)..span.start),
        })
    }
}

/// The comments of `code`, whose `tokens` the lexer has given.
pub(super) fn find(code: &Traced, tokens: &TokenStream) -> Vec<Comment> {
    let offsets = code.text.match_indices(MARKER).map(|(at, _)| at);
    let follows_slashes = |&at: &usize| code.text[..at].trim_end().ends_with("//");
    let markers: Vec<usize> = offsets.filter(follows_slashes).collect();
    let mut comments = Vec::new();
    if !markers.is_empty() {
        search(code, tokens.clone(), 0..code.text.len(), &markers, &mut comments);
    }
    comments
}

/// Adds the comments at the offsets `markers`, which are in the `span` of code that gave `stream`.
fn search(
    code: &Traced,
    stream: TokenStream,
    span: Range<usize>,
    mut markers: &[usize],
    comments: &mut Vec<Comment>,
) {
    let tokens: Vec<TokenTree> = stream.into_iter().collect();
    let span_of = |token: &TokenTree| token.span().byte_range();
    while let [marker, ..] = *markers {
        let (before, after) =
            tokens.split_at(tokens.partition_point(|token| span_of(token).end <= marker));
        let next = after.first().map_or(span.end..span.end, span_of);
        let is_in_gap = marker < next.start;
        let end = if is_in_gap { next.start } else { next.end };
        let (here, later) = markers.split_at(markers.partition_point(|&marker| marker < end));
        if is_in_gap {
            let gap_start = before.last().map_or(span.start, |token| span_of(token).end);
            let in_gap = line_comments(&code.text, gap_start..next.start).into_iter();
            comments.extend(in_gap.filter_map(|comment| comment_before(after, code, comment)));
        } else if let [TokenTree::Group(group), ..] = after {
            search(code, group.stream(), next.start + 1..next.end - 1, here, comments);
        }
        markers = later;
    }
}

/// The comment at `span` of `code`, if it is one of ours. `tokens` follow it.
fn comment_before(tokens: &[TokenTree], code: &Traced, span: Range<usize>) -> Option<Comment> {
    let mut comment = Comment::at(code, span.clone())?;
    let has_own_line = code.text[line_start(&code.text, span.start)..span.start].trim().is_empty();
    if has_own_line && let Some(last) = covered(tokens).last() {
        comment.covers = code.span_in_file(span.start..last.span().byte_range().end);
    }
    Some(comment)
}

/// The element that `tokens` start with, and its attributes.
fn covered(tokens: &[TokenTree]) -> &[TokenTree] {
    // `//!` and `#![..]`, three tokens each, belong to the module around them, not to the next item.
    let is_inner = |three: &&[TokenTree]| is_punct(&three[0], '#') && is_punct(&three[1], '!');
    let inner_count = tokens.chunks_exact(3).take_while(is_inner).count();
    if inner_count > 0 {
        return &tokens[..3 * inner_count];
    }
    let (_, element) = leading_attributes(tokens);
    &tokens[..tokens.len() - element.len() + element_len(element)]
}

/// The line comments in a `gap` of `text`, which has only blanks and comments.
fn line_comments(text: &str, gap: Range<usize>) -> Vec<Range<usize>> {
    let mut comments = Vec::new();
    // Block comments may be nested, and a `//` in one starts nothing.
    let mut block_depth = 0_usize;
    let mut at = gap.start;
    while at < gap.end {
        at += match text.as_bytes()[at..gap.end] {
            [b'/', b'*', ..] => {
                block_depth += 1;
                "/*".len()
            }
            [b'*', b'/', ..] => {
                block_depth = block_depth.saturating_sub(1);
                "*/".len()
            }
            [b'/', b'/', ..] if block_depth == 0 => {
                let len = text[at..gap.end].find('\n').unwrap_or(gap.end - at);
                comments.push(at..at + len);
                len
            }
            _ => 1,
        };
    }
    comments
}

fn line_start(text: &str, at: usize) -> usize {
    text[..at].rfind('\n').map_or(0, |line_break| line_break + 1)
}
