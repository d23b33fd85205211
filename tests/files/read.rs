//! Reads a file's text as the macros do. In that text, `@` stands for [`P`] and `§` for [`S`].

use std::fmt;

use sashite_syntax::game::{CHESS, SHOGI};
use sashite_syntax::layout::{BookView, GameView, PositionView, Record};
use sashite_syntax::notation::feen;
use sashite_syntax::value::{FeenOptions, GameOptions, Grammar, Strictness};

use sashite_formats::{PlyOptions, Request, compile};

pub(crate) const P: &str = "4k3/8/8/8/8/8/8/4K2R w K -";
pub(crate) const S: &str = "4k4/9/9/9/9/9/9/9/4K4 b P";

pub(crate) const FEEN: Request<'_> = Request::new("book", Grammar::Feen(FeenOptions::NONE));
pub(crate) const FEN: Request<'_> =
    Request { grammar: Grammar::Game(&CHESS, GameOptions::FORM_ONLY), ..FEEN };
pub(crate) const SFEN: Request<'_> =
    Request { grammar: Grammar::Game(&SHOGI, GameOptions::FORM_ONLY), ..FEEN };

pub(crate) const PLIES: Request<'_> = Request { plies: Some(PlyOptions::ALL), ..FEN };
pub(crate) const STRICT: Request<'_> = chess(Strictness::Strict);
pub(crate) const LENIENT: Request<'_> = chess(Strictness::Lenient);

const fn chess(strictness: Strictness) -> Request<'static> {
    let options = GameOptions { strictness, ..GameOptions::FORM_ONLY };
    Request { grammar: Grammar::Game(&CHESS, options), strictness, ..FEN }
}

#[derive(Debug, PartialEq)]
pub(crate) struct Row {
    pub(crate) line: usize,
    pub(crate) position: String,
    pub(crate) rest: String,
    /// As `name=value`, with ` & ` between them.
    pub(crate) operations: String,
}

pub(crate) fn expand(text: &str) -> String {
    text.replace('@', P).replace('§', S)
}

pub(crate) fn rows(request: &Request<'_>, text: &str) -> Vec<Row> {
    let book = compile(request, expand(text).as_bytes())
        .unwrap_or_else(|errors| panic!("{text:?} is refused:\n{}", errors.join("\n")));
    let book = BookView(&book.bytes);
    (0..book.count()).map(|index| row(request, book.record(index))).collect()
}

/// The one entry of `text`.
pub(crate) fn only(request: &Request<'_>, text: &str) -> Row {
    let [row] = rows(request, text).try_into().unwrap_or_else(|rows| panic!("{rows:#?}"));
    row
}

/// Each entry's line and operations.
pub(crate) fn summary(request: &Request<'_>, text: &str) -> Vec<String> {
    rows(request, text).iter().map(|row| format!("{}: {}", row.line, row.operations)).collect()
}

/// The operation `moves` of each entry.
pub(crate) fn games(request: &Request<'_>, text: &str) -> Vec<String> {
    let moves = |row: &Row| {
        let mut operations = row.operations.split(" & ");
        operations.find_map(|operation| operation.strip_prefix("moves=")).unwrap().to_owned()
    };
    rows(request, text).iter().map(moves).collect()
}

pub(crate) fn warnings(request: &Request<'_>, text: &str) -> Vec<String> {
    let book = compile(request, expand(text).as_bytes());
    book.unwrap_or_else(|errors| panic!("{text:?} is refused:\n{}", errors.join("\n"))).warnings
}

/// The line and column of each message, as `line:column`.
pub(crate) fn places(messages: &[String]) -> Vec<&str> {
    messages.iter().map(|message| message["book:".len()..].split(": ").next().unwrap()).collect()
}

pub(crate) fn errors(request: &Request<'_>, bytes: impl AsRef<[u8]>) -> Vec<String> {
    let bytes = bytes.as_ref();
    compile(request, bytes).err().unwrap_or_else(|| panic!("{} is read", bytes.escape_ascii()))
}

fn row(request: &Request<'_>, record: Record<'_>) -> Row {
    let Record { position, extras, fields, line, .. } = record;
    let position = match request.grammar {
        Grammar::Game(game, _) => GameView { game, position, extras, fields }.to_string(),
        _ => Feen(position).to_string(),
    };
    let position = position.replace(P, "@").replace(S, "§");
    let operations: Vec<String> =
        record.operations().map(|(name, value)| format!("{name}={value}")).collect();
    let operations = operations.join(" & ").replace(P, "@").replace(S, "§");
    Row { line, position, rest: record.rest().to_owned(), operations }
}

struct Feen<'a>(PositionView<'a>);

impl fmt::Display for Feen<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        feen::write(f, self.0)
    }
}
