//! The options that only the `include_` macros take.

use proc_macro2::Span;
use syn::parse::ParseStream;
use syn::{Error, LitInt, Result};

use super::text::{Role, TextArgument};
use crate::book::{Encoding, PlyOptions};

/// The name of such an option.
#[derive(Clone, Copy)]
#[expect(missing_docs, reason = "they are the macros' options")]
pub enum FileKey {
    Plies,
    /// `plies` with a number.
    Depth,
    MinCount,
    Mainline,
    Results,
    Column,
    Moves,
    Played,
    Encoding,
}

/// The file options of one call. Each that was not given has its default.
#[derive(Default)]
#[expect(missing_docs, reason = "they are the macros' options")]
pub struct FileOptions {
    /// It is there once `plies` has been given.
    depth: Option<usize>,
    min_count: u64,
    mainline: bool,
    results: bool,
    /// The name and the place of the first option that has a meaning only with `plies`.
    needs_plies: Option<(&'static str, Span)>,
    pub column: Option<String>,
    pub moves: String,
    pub played: String,
    pub encoding: Option<Encoding>,
}

impl FileOptions {
    /// Reads any value of the option `key`, which was given as `name` at `span`.
    pub(super) fn read(
        &mut self,
        key: FileKey,
        name: &'static str,
        span: Span,
        input: ParseStream<'_>,
    ) -> Result<()> {
        let text = || TextArgument::parse(input, Role::Value);
        match key {
            FileKey::Plies => self.depth = Some(PlyOptions::ALL.depth),
            FileKey::Depth => self.depth = Some(at_least_one(name, input)?),
            FileKey::MinCount => self.min_count = at_least_one(name, input)? as u64,
            FileKey::Mainline => self.mainline = true,
            FileKey::Results => self.results = true,
            FileKey::Column => self.column = Some(text()?.value),
            FileKey::Moves => self.moves = text()?.value,
            FileKey::Played => self.played = text()?.value,
            FileKey::Encoding => self.encoding = Some(encoding(&text()?)?),
        }
        if let FileKey::MinCount | FileKey::Mainline | FileKey::Results = key {
            self.needs_plies.get_or_insert((name, span));
        }
        Ok(())
    }

    /// How the file's games become plies, if `plies` was given.
    pub fn plies(&self) -> Result<Option<PlyOptions>> {
        let Self { depth, min_count, mainline, results, needs_plies, .. } = *self;
        if let (None, Some((name, span))) = (depth, needs_plies) {
            let help = "add `plies`, or `plies = 20` for the first 20 plies of each game";
            let message = format!("the option `{name}` is for a book of plies\nhelp: {help}");
            return Err(Error::new(span, message));
        }
        Ok(depth.map(|depth| PlyOptions { depth, min_count, mainline, results }))
    }
}

/// Reads the number that is the value of the option `name`.
fn at_least_one(name: &str, input: ParseStream<'_>) -> Result<usize> {
    let refuse = |span| Error::new(span, format!("`{name}` needs a whole number, from 1 up"));
    let literal: LitInt = input.parse().map_err(|error| refuse(error.span()))?;
    match literal.base10_parse() {
        Ok(number @ 1..) => Ok(number),
        _ => Err(refuse(literal.span())),
    }
}

fn encoding(label: &TextArgument) -> Result<Encoding> {
    Encoding::for_label(&label.value).ok_or_else(|| {
        let expected = r#"expected a label such as "latin1", "windows-1251" or "shift_jis""#;
        Error::new(label.span, format!("unknown encoding {:?}, {expected}", label.value))
    })
}
