//! Reads a file's text as the macros do. In that text, `@` stands for [`P`] and `§` for [`S`].

use std::fmt;

use sashite_syntax::board::PositionView;
use sashite_syntax::book::{BookView, Record};
use sashite_syntax::feen;
use sashite_syntax::feen::FeenOptions;
use sashite_syntax::game::{GameOptions, GameView};
use sashite_syntax::grammar::Grammar;
use sashite_syntax::rules::{CHESS, SHOGI};

use sashite_formats::{PlyOptions, Request, compile};

pub(crate) const P: &str = "4k3/8/8/8/8/8/8/4K2R w K -";
pub(crate) const S: &str = "4k4/9/9/9/9/9/9/9/4K4 b P";

pub(crate) const FEEN: Request<'_> = Request::new("book", Grammar::Feen(FeenOptions::NONE));
pub(crate) const FEN: Request<'_> = chess(GameOptions::DEFAULT);
pub(crate) const SFEN: Request<'_> =
    Request::new("book", Grammar::Game(&SHOGI, GameOptions::DEFAULT));

pub(crate) const PLIES: Request<'_> = Request { plies: Some(PlyOptions::ALL), ..FEN };
pub(crate) const TABLE: Request<'_> = Request { column: Some("fen"), ..FEN };
pub(crate) const LENIENT: Request<'_> = lenient(&FEN);
/// With the option `legal = false`.
pub(crate) const UNCHECKED: Request<'_> = chess(GameOptions::FORM_ONLY);

pub(crate) const fn chess(options: GameOptions) -> Request<'static> {
    Request::new("book", Grammar::Game(&CHESS, options))
}

/// `request` with the option `lenient`.
pub(crate) const fn lenient<'a>(request: &Request<'a>) -> Request<'a> {
    let grammar = match request.grammar {
        Grammar::Game(game, options) => {
            Grammar::Game(game, GameOptions { lenient: true, ..options })
        }
        other => other,
    };
    Request { grammar, lenient: true, ..*request }
}

/// `request` with the option `plies = depth`.
pub(crate) const fn cut<'a>(request: &Request<'a>, depth: usize) -> Request<'a> {
    Request { plies: Some(PlyOptions { depth, ..PlyOptions::ALL }), ..*request }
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
    let book = BookView(&book);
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

/// Checks that `text` has one error, which is at `place` and has these `words`.
#[track_caller]
pub(crate) fn check_refused(request: &Request<'_>, text: &str, place: &str, words: &str) {
    let refused = errors(request, expand(text));
    assert_eq!(places(&refused), [place], "{text:?}: {refused:#?}");
    assert!(refused[0].contains(words), "{}", refused[0]);
}

/// Checks that `text` has one doubt, at `place`, and that the option `lenient` allows it.
#[track_caller]
pub(crate) fn check_doubt(request: &Request<'_>, text: &str, place: &str) {
    check_refused(request, text, place, "`lenient`");
    assert!(!rows(&lenient(request), text).is_empty());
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
    let Record { position, common, fields, line, .. } = record;
    let position = match request.grammar {
        Grammar::Game(game, _) => GameView { game, position, common, fields }.to_string(),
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
        feen::write_feen(f, self.0)
    }
}
