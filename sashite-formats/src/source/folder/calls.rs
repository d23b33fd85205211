//! Reads the calls of macros that name a file, or that give a text to a `concat!`.

use std::ops::Range;
use std::path::{Path, PathBuf};

use proc_macro2::TokenTree;
use sashite_syntax::read::Parsed;
use sashite_syntax::text::TextKind;

use super::settings::OwnCheck;
use crate::heap::Heap;
use crate::rust::{ConcatPiece, MacroCall, concat_pieces, flatten, is_punct};
use crate::source::walk::OWN_MACROS;

/// The first words of a path that stays in its own crate.
const OWN_CRATE: [&str; 3] = ["crate", "self", "super"];

/// A file that a macro names.
pub(super) struct Include {
    /// Where the call is in the code.
    pub(super) offset: usize,
    /// Whether the macro is one of this crate's, which checks the file itself.
    pub(super) checks_itself: bool,
    /// Whether `path` starts at the package's folder, and not at that of the file with the call.
    starts_at_package: bool,
    path: String,
}

impl Include {
    /// The file of `call`, if it has one whose path is known.
    pub(super) fn of(call: &MacroCall<'_>) -> Option<Self> {
        let checks_itself = call.name.starts_with("include_") && OWN_MACROS.contains(&&*call.name);
        if !checks_itself && call.name != "include_str" {
            return None;
        }
        let (first, _) = first_argument(call);
        let mut pieces = concat_pieces(first.into_iter().collect()).into_iter().peekable();
        let has_variable = pieces.next_if(is_manifest_dir).is_some();
        let path = text_of(pieces)?;
        Some(Self {
            offset: span_of(call).start,
            checks_itself,
            starts_at_package: checks_itself || has_variable,
            path: if has_variable { format!(".{path}") } else { path },
        })
    }

    /// The file's path, if the call is in the file `source`. With no `Cargo.toml` above that, the package is
    /// the `folder` that is being read.
    pub(super) fn resolve(&self, source: &Path, folder: &Path) -> PathBuf {
        let mut above = source.ancestors().skip(1);
        let base = above.find(|above| !self.starts_at_package || above.join("Cargo.toml").exists());
        base.unwrap_or(folder).join(&self.path)
    }
}

/// The text that `call` gives, and how it is checked, if it is a call of `fen_str!` or a sibling.
pub(super) fn text_of_str_macro(call: &MacroCall<'_>) -> Option<(String, OwnCheck)> {
    let (first, options) = first_argument(call);
    let check = OwnCheck::of(&call.name, &options).filter(|_| call.name.ends_with("_str"))?;
    let written = text_of(concat_pieces(first.into_iter().collect()).into_iter())?;
    let game = check.grammar.and_then(|grammar| grammar.game()).filter(|_| !check.is_verbatim);
    let (Some(game), Some(grammar)) = (game, check.grammar) else { return Some((written, check)) };
    // The macro gives a FEN back as it is, and for anything else the position that it leads to.
    let grammar = check.options.applied_to(grammar);
    if grammar.bare().read::<()>(&written).is_ok() {
        return Some((written, check));
    }
    let parsed: Parsed<Heap> = grammar.reader(TextKind::Literal).read(&written).ok()?;
    Some((parsed.view(game).to_string(), check))
}

/// The names of this crate's macros that `code` gives to macros of its own.
pub(super) fn redefined_names(code: &str) -> impl Iterator<Item = &'static str> {
    code.split("macro_rules!").skip(1).filter_map(|definition| {
        let name = definition.trim_start().split(is_outside_name).next()?;
        OWN_MACROS.into_iter().find(|&own| own == name)
    })
}

pub(super) fn is_outside_name(sign: char) -> bool {
    !sign.is_alphanumeric() && sign != '_'
}

/// Whether the path of `call` cannot lead to another crate.
pub(super) fn is_local(call: &MacroCall<'_>) -> bool {
    matches!(call.path, [_]) || OWN_CRATE.contains(&&*call.path[0].to_string())
}

pub(super) fn span_of(call: &MacroCall<'_>) -> Range<usize> {
    call.path[0].span().byte_range().start..call.arguments.span().byte_range().end
}

/// The first argument of `call`, and all that follows its comma.
fn first_argument(call: &MacroCall<'_>) -> (Vec<TokenTree>, Vec<TokenTree>) {
    let mut tokens = flatten(call.arguments.stream()).into_iter();
    let first = tokens.by_ref().take_while(|token| !is_punct(token, ',')).collect();
    (first, tokens.collect())
}

fn text_of(pieces: impl Iterator<Item = ConcatPiece>) -> Option<String> {
    let texts =
        pieces.map(|piece| if let ConcatPiece::Text(text, _) = piece { Some(text) } else { None });
    texts.collect::<Option<String>>().filter(|text| !text.is_empty())
}

fn is_manifest_dir(piece: &ConcatPiece) -> bool {
    let ConcatPiece::Other(tokens) = piece else { return false };
    MacroCall::leading(tokens).is_some_and(|call| {
        call.name == "env"
            && call.arguments.stream().to_string().starts_with("\"CARGO_MANIFEST_DIR\"")
    })
}
