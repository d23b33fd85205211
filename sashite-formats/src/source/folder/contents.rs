//! Collects the strings of one Rust file, those in its doc comments included, its `// sashite:` comments,
//! and the files that it names.

use proc_macro2::{LexError, TokenStream, TokenTree};
use sashite_syntax::grammar::Grammar;
use sashite_syntax::rules::{CHESS, SHOGI};

use super::calls::{self, Include};
use super::candidates::MARKER;
use super::comments::{self, Comment};
use super::markdown::{self, Block};
use super::settings::{OwnCheck, Settings};
use super::traced::{Complaint, Traced};
use crate::arguments::CheckOptions;
use crate::line::may_hold_position;
use crate::rust::{Applied, Attribute, LiteralText, MacroCall, flatten};
use crate::source::beside::bad_moves;
use crate::source::placeholder::StringUse;
use crate::source::string::{CheckedString, check_string};
use crate::source::walk::{FoundString, FoundStrings, Package};

/// The walk calls itself for each pair of brackets, and this keeps it within the stack.
const MOST_NESTED_BRACKETS: usize = 256;

/// A string that may hold a position.
pub(super) struct FileString {
    pub(super) text: Traced,
    pub(super) string_use: StringUse,
    /// The attributes on it, and the `_str` macros in it.
    pub(super) own_checks: Vec<OwnCheck>,
    /// Why it is refused as moves, under an attribute that has the option `moves`.
    pub(super) as_moves: Option<String>,
}

impl FileString {
    pub(super) const fn plain(text: Traced) -> Self {
        Self { text, string_use: StringUse::Other, own_checks: Vec::new(), as_moves: None }
    }
}

pub(super) struct Contents<'c> {
    settings: &'c Settings,
    /// The names of this crate's macros that the package gives to its own.
    redefined: &'c [&'c str],
    /// In the order of the file.
    pub(super) strings: Vec<FileString>,
    pub(super) comments: Vec<Comment>,
    pub(super) includes: Vec<Include>,
}

impl<'c> Contents<'c> {
    /// An error's offset is in the file.
    pub(super) fn of(
        file: &Traced,
        settings: &'c Settings,
        redefined: &'c [&'c str],
    ) -> Result<Self, Complaint> {
        let mut contents = Self {
            settings,
            redefined,
            strings: Vec::new(),
            comments: Vec::new(),
            includes: Vec::new(),
        };
        let docs = contents.add_code(file)?;
        let includes_of_code = contents.includes.len();
        for block in docs.iter().flat_map(markdown::blocks) {
            match block {
                Block::Fenced(example) => contents.add_example(&example),
                Block::Prose(prose) => contents.add_prose(&prose),
            }
        }
        // An example need not run, so a file that it includes need not exist.
        let of_examples = contents.includes.split_off(includes_of_code);
        contents.includes.extend(of_examples.into_iter().filter(|include| include.checks_itself));
        contents.strings.sort_by_key(|string| string.text.in_file(0));
        Ok(contents)
    }

    /// Adds the strings and comments of `code`, and returns the doc comments that may have more.
    fn add_code(&mut self, code: &Traced) -> Result<Vec<Traced>, Complaint> {
        let tokens = tokens(&code.text)?;
        self.comments.extend(comments::find(code, &tokens, &self.settings.grammars));
        let mut heard = Heard { redefined: self.redefined, ..Heard::default() };
        let found = FoundStrings::of_code(tokens, &mut heard);
        self.includes.append(&mut heard.includes);

        let own_checks: Vec<_> =
            found.strings.iter().map(|string| heard.own_checks_of(string)).collect();
        let mut refusals = self.refusals_as_moves(&found, &own_checks);
        for (index, (string, own_checks)) in found.strings.into_iter().zip(own_checks).enumerate() {
            let FoundString { text, string_use, .. } = string;
            let as_moves = refusals[index].take();
            if as_moves.is_some() || may_hold_position(&text.value) {
                let text = Traced::of_literals(text, code);
                self.strings.push(FileString { text, string_use, own_checks, as_moves });
            }
        }
        let docs = heard.docs.into_iter().filter(|doc| is_of_interest(&doc.value));
        Ok(docs.map(|doc| Traced::of_literals(doc, code)).collect())
    }

    /// For each string that was `found`, why an attribute with the option `moves` would refuse it as moves.
    fn refusals_as_moves(
        &self,
        found: &FoundStrings,
        own_checks: &[Vec<OwnCheck>],
    ) -> Vec<Option<String>> {
        let mut refusals = vec![None; found.strings.len()];
        if !own_checks.iter().flatten().any(|check| check.options.moves_follow) {
            return refusals;
        }
        for game in [&CHESS, &SHOGI] {
            let mut checked = Vec::new();
            for (string, own_checks) in found.strings.iter().zip(own_checks) {
                let options = with_own_options(self.settings.options, own_checks);
                let grammar = own_checks.last().and_then(|check| check.grammar);
                let grammar =
                    grammar.filter(|grammar| options.moves_follow && grammar.game() == Some(game));
                let check = |grammar: Grammar| {
                    check_string(options.applied_to(grammar), &string.text.value, string.string_use)
                };
                checked.push(grammar.map_or_else(CheckedString::default, check));
            }
            for (index, report) in bad_moves(game, found, &checked) {
                refusals[index] = Some(report);
            }
        }
        refusals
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
        for quote in markdown::quotes(prose) {
            // A quote with escapes is a literal, as in an indented example.
            if !quote.text.contains('\\') || self.add_code(&quote).is_err() {
                let mut inside = Traced::default();
                inside.push(&quote, 1..quote.text.len() - 1);
                self.strings.push(FileString::plain(inside));
            }
        }
        self.comments.extend(markdown::comments(prose));
    }
}

/// The `outer` options, with those of `own_checks` added.
pub(super) fn with_own_options(outer: CheckOptions, own_checks: &[OwnCheck]) -> CheckOptions {
    own_checks.iter().fold(outer, |options, check| check.options.added_to(options))
}

/// What the walk has told of one piece of code.
#[derive(Default)]
struct Heard<'c> {
    redefined: &'c [&'c str],
    /// The doc comments of each item, joined by line breaks.
    docs: Vec<LiteralText>,
    includes: Vec<Include>,
    /// Each `_str` macro in a `concat!`, after its offset in the code. They are in order.
    str_macros: Vec<(usize, OwnCheck)>,
}

impl Heard<'_> {
    fn own_checks_of(&self, string: &FoundString) -> Vec<OwnCheck> {
        let of_attribute = |attribute: &Applied| match attribute.tokens.last() {
            Some(TokenTree::Group(list)) => OwnCheck::of(&attribute.name, &flatten(list.stream())),
            _ => OwnCheck::of(&attribute.name, &[]),
        };
        let mut checks: Vec<OwnCheck> =
            string.inner_checks.iter().filter_map(of_attribute).collect();
        if !self.str_macros.is_empty() {
            let span = string.span.byte_range();
            let first = self.str_macros.partition_point(|&(at, _)| at < span.start);
            let inside = self.str_macros[first..].iter().take_while(|&&(at, _)| at < span.end);
            checks.extend(inside.map(|&(_, check)| check));
        }
        checks
    }
}

impl Package for Heard<'_> {
    fn defines(&self, call: &MacroCall<'_>) -> bool {
        self.redefined.contains(&&*call.name) && calls::is_local(call)
    }

    fn evaluate(&mut self, call: &MacroCall<'_>) -> Option<String> {
        let (text, check) = calls::text_of_str_macro(call)?;
        self.str_macros.push((calls::span_of(call).start, check));
        Some(text)
    }

    fn hear_of_call(&mut self, call: &MacroCall<'_>) {
        if !self.defines(call) {
            self.includes.extend(Include::of(call));
        }
    }

    fn hear_of_docs(&mut self, attributes: &[Attribute]) {
        let mut doc = LiteralText::default();
        for attribute in attributes.iter().filter(|attribute| attribute.is_among(&["doc"])) {
            for line in FoundStrings::of_code(attribute.contents.clone(), self).strings {
                doc.append(line.text);
                doc.value.push('\n');
            }
        }
        self.docs.push(doc);
    }
}

/// False for most doc comments, which then need not be read.
fn is_of_interest(doc: &str) -> bool {
    (doc.contains('"') && (may_hold_position(doc) || doc.contains("include_")))
        || doc.contains(MARKER)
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
