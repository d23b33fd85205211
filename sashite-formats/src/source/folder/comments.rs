//! Finds each `// sashite:` comment, and the code that it covers.
//!
//! The lexer drops comments, but they can stand only between two tokens. So each place that has the
//! words is looked up among the tokens, and only a space between two is read.

use std::ops::Range;

use proc_macro2::{TokenStream, TokenTree};
use sashite_syntax::grammar::Grammar;

use super::candidates::{MARKER, has_candidate};
use super::traced::Traced;
use crate::rust::{is_punct, leading_attribute};
use crate::source::extent::element_len;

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
        let line_start = line_start(&code.text, span.start);
        // After code, a remark may come first. On a line of its own, that would be code that was taken out.
        let most_slashes =
            if code.text[line_start..span.start].trim().is_empty() { 1 } else { usize::MAX };
        let text = &code.text[span.clone()];
        let mut slashes = text.match_indices("//").take(most_slashes);
        let (offset, options) = slashes.find_map(|(offset, slashes)| {
            let options = text[offset + slashes.len()..].trim_start().strip_prefix(MARKER)?;
            // `// sashite::fen!(..)` is code too.
            (!options.starts_with(':')).then_some((offset, options))
        })?;
        Some(Self {
            start: code.in_file(span.start + offset),
            options: options.to_owned(),
            covers: code.span_in_file(line_start..span.start),
        })
    }
}

/// The comments of `code`, whose `tokens` the lexer has given. `grammars` say what a position is.
pub(super) fn find(code: &Traced, tokens: &TokenStream, grammars: &[Grammar]) -> Vec<Comment> {
    let offsets = code.text.match_indices(MARKER).map(|(at, _)| at);
    let follows_slashes = |&at: &usize| code.text[..at].trim_end().ends_with("//");
    let markers: Vec<usize> = offsets.filter(follows_slashes).collect();
    let mut search = CommentSearch { code, grammars, comments: Vec::new() };
    if !markers.is_empty() {
        search.among(tokens.clone(), 0..code.text.len(), &markers, Syntax::Rust);
    }
    search.comments
}

/// What the tokens around a comment are written in.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Syntax {
    Rust,
    /// That of a macro, in which a line break may end a row.
    Macro,
}

struct CommentSearch<'c> {
    code: &'c Traced,
    grammars: &'c [Grammar],
    comments: Vec<Comment>,
}

impl CommentSearch<'_> {
    /// Adds the comments at the offsets `markers`, which are in the `span` of code that gave `stream`.
    fn among(
        &mut self,
        stream: TokenStream,
        span: Range<usize>,
        mut markers: &[usize],
        syntax: Syntax,
    ) {
        let tokens: Vec<TokenTree> = stream.into_iter().collect();
        let mut passed = 0;
        while let [marker, ..] = *markers {
            passed +=
                tokens[passed..].iter().take_while(|token| span_of(token).end <= marker).count();
            let (before, after) = tokens.split_at(passed);
            let next = after.first().map_or(span.end..span.end, span_of);
            let is_in_space = marker < next.start;
            let end = if is_in_space { next.start } else { next.end };
            let (here, later) = markers.split_at(markers.partition_point(|&marker| marker < end));
            if is_in_space {
                let space_start = before.last().map_or(span.start, |token| span_of(token).end);
                for comment in line_comments(&self.code.text, space_start..next.start) {
                    self.add(comment, after, syntax);
                }
            } else if let [TokenTree::Group(group), ..] = after {
                let is_call =
                    matches!(before, [.., TokenTree::Ident(_), bang] if is_punct(bang, '!'));
                let inner = if is_call { Syntax::Macro } else { syntax };
                self.among(group.stream(), next.start + 1..next.end - 1, here, inner);
            }
            markers = later;
        }
    }

    /// Adds the comment at `span`, if it is one of ours. `tokens` follow it.
    fn add(&mut self, span: Range<usize>, tokens: &[TokenTree], syntax: Syntax) {
        let code = self.code;
        let Some(mut comment) = Comment::at(code, span.clone()) else { return };
        let has_own_line =
            code.text[line_start(&code.text, span.start)..span.start].trim().is_empty();
        if has_own_line && let Some(last) = tokens[..self.covered_len(tokens, syntax)].last() {
            comment.covers = code.span_in_file(span.start..span_of(last).end);
        }
        self.comments.push(comment);
    }

    /// How many of `tokens` a comment above them covers. That is the first attribute if it has a position,
    /// and otherwise a whole element with its attributes.
    fn covered_len(&self, tokens: &[TokenTree], syntax: Syntax) -> usize {
        let text = &self.code.text;
        // `//!` and `#![..]`, three tokens each, belong to the module around them, not to the next item.
        let is_inner = |three: &&[TokenTree]| is_punct(&three[0], '#') && is_punct(&three[1], '!');
        let inner_count = tokens.chunks_exact(3).take_while(is_inner).count();
        if inner_count > 0 {
            return 3 * inner_count;
        }
        if let Some((brackets, rest)) = leading_attribute(tokens) {
            let written = &text[brackets.span().byte_range()];
            // A doc comment is written with no brackets.
            if written.starts_with('[') && has_candidate(self.grammars, written) {
                return tokens.len() - rest.len();
            }
        }
        let mut element = tokens;
        while let Some((_, rest)) = leading_attribute(element) {
            element = rest;
        }
        let starts_row = |previous: &TokenTree, token: &TokenTree| {
            let space = span_of(previous).end..span_of(token).start;
            syntax == Syntax::Macro && text.get(space).is_some_and(|space| space.contains('\n'))
        };
        tokens.len() - element.len() + element_len(element, &starts_row)
    }
}

fn span_of(token: &TokenTree) -> Range<usize> {
    token.span().byte_range()
}

/// The line comments in a `space` of `text`, which has only blanks and comments.
fn line_comments(text: &str, space: Range<usize>) -> Vec<Range<usize>> {
    let mut comments = Vec::new();
    // Block comments may be nested, and a `//` in one starts nothing.
    let mut block_depth = 0_usize;
    let mut at = space.start;
    while at < space.end {
        at += match text.as_bytes()[at..space.end] {
            [b'/', b'*', ..] => {
                block_depth += 1;
                "/*".len()
            }
            [b'*', b'/', ..] => {
                block_depth = block_depth.saturating_sub(1);
                "*/".len()
            }
            [b'/', b'/', ..] if block_depth == 0 => {
                let len = text[at..space.end].find('\n').unwrap_or(space.end - at);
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
