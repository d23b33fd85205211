//! Collects the strings of one file, those in its doc comments included, and its `// sashite:` comments.

use proc_macro2::{LexError, TokenStream, TokenTree};

use super::comments::{self, Comment, MARKER};
use super::markdown::{self, Block};
use super::traced::{Complaint, Traced};
use crate::line::may_hold_position;
use crate::source::finder::FoundStrings;
use crate::source::placeholder::StringUse;

/// The finder calls itself for each pair of brackets, and this keeps it within the stack.
const MOST_NESTED_BRACKETS: usize = 256;

#[derive(Default)]
pub(super) struct Contents {
    /// Those that may hold a position, in the order of the file.
    pub(super) strings: Vec<(Traced, StringUse)>,
    pub(super) comments: Vec<Comment>,
}

impl Contents {
    /// An error's offset is in the file.
    pub(super) fn of(file: &Traced) -> Result<Self, Complaint> {
        let mut contents = Self::default();
        for doc in contents.add_code(file)? {
            for block in markdown::blocks(&doc) {
                match block {
                    Block::Fenced(example) => contents.add_example(&example),
                    Block::Prose(prose) => contents.add_prose(&prose),
                }
            }
        }
        contents.strings.sort_by_key(|(string, _)| string.in_file(0));
        Ok(contents)
    }

    /// Adds the strings and comments of `code`, and returns the doc comments that may have more.
    fn add_code(&mut self, code: &Traced) -> Result<Vec<Traced>, Complaint> {
        let tokens = tokens(&code.text)?;
        self.comments.extend(comments::find(code, &tokens));
        let found = FoundStrings::of_file(tokens);
        for string in found.strings {
            if may_hold_position(&string.text.value) {
                self.strings.push((Traced::of_literals(string.text, code), string.string_use));
            }
        }
        let docs = found.docs.into_iter().flatten().filter(|doc| is_of_interest(&doc.value));
        Ok(docs.map(|doc| Traced::of_literals(doc, code)).collect())
    }

    fn add_example(&mut self, example: &Traced) {
        if !is_of_interest(&example.text) {
            return;
        }
        match self.add_code(example) {
            Ok(docs) => docs.iter().for_each(|doc| self.add_prose(doc)),
            // It is in another language, or is not meant to compile.
            Err(_) => self.add_prose(example),
        }
    }

    fn add_prose(&mut self, prose: &Traced) {
        let quotes = markdown::quotes(prose).into_iter();
        self.strings.extend(quotes.map(|quote| (quote, StringUse::Other)));
        self.comments.extend(markdown::comments(prose));
    }
}

/// False for most doc comments, which then need not be read.
fn is_of_interest(doc: &str) -> bool {
    (doc.contains('"') && may_hold_position(doc)) || doc.contains(MARKER)
}

fn tokens(code: &str) -> Result<TokenStream, Complaint> {
    let tokens: TokenStream = code.parse().map_err(|error: LexError| {
        let message = "cannot read this file as Rust: found a bracket, quote or comment that is not closed or not opened, or a sign that Rust does not have";
        Complaint::new(error.span().byte_range().start, message)
    })?;
    let mut open_groups = vec![tokens.clone().into_iter()];
    while let Some(innermost) = open_groups.last_mut() {
        match innermost.next() {
            Some(TokenTree::Group(group)) if open_groups.len() > MOST_NESTED_BRACKETS => {
                let message =
                    format!("brackets are nested past the limit of {MOST_NESTED_BRACKETS}");
                return Err(Complaint::new(group.span().byte_range().start, message));
            }
            Some(TokenTree::Group(group)) => open_groups.push(group.stream().into_iter()),
            Some(_) => {}
            None => _ = open_groups.pop(),
        }
    }
    Ok(tokens)
}
