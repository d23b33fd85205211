//! `legal`, moves and labelled boards, for chess and shogi.

mod allocation;
mod commands;
mod defaults;
mod diagrams;
mod diffs;
mod doubts;
mod engine_boards;
mod legal;
mod movetext;
mod observer;
mod partial;
mod parts;
mod reachable;
mod refusals;
mod remedies;
mod results;
mod spellings;
mod spoiled;
mod studies;
mod text_macros;
mod vectors;

use sashite::{Fen, ParseError, Sfen};
use sashite_syntax::game::{Game, GameOptions, RuleSet};
use sashite_syntax::grammar::Grammar;
use sashite_syntax::text::Source;

/// The columns of each row of a vector file, after its header.
fn rows(file: &str) -> impl Iterator<Item = Vec<&str>> {
    file.lines().skip(1).map(|row| row.split('\t').collect())
}

#[track_caller]
fn chess(command: &str) -> Fen {
    Fen::parse_command(command).unwrap()
}

#[track_caller]
fn shogi(command: &str) -> Sfen {
    Sfen::parse_command(command).unwrap()
}

/// Reads `text` with the reader that the macros call, and returns its error, if it has one.
fn literal_error(game: &'static Game, options: &str, text: &str) -> Option<ParseError> {
    Grammar::Game(game, game_options(options)).reader(Source::Literal).read::<()>(text).err()
}

/// What a macro makes of a list of options, such as `partial, legal = false`.
fn game_options(list: &str) -> GameOptions {
    let mut options = GameOptions::DEFAULT;
    for option in list.split_terminator(", ") {
        match option {
            "legal = false" => options.rules = RuleSet::Form,
            "reachable" => options.rules = RuleSet::Reachable,
            "chess960" => options.chess960 = true,
            "partial" => options.partial = true,
            "lenient" => options.lenient = true,
            _ => panic!("unknown option {option}"),
        }
    }
    options
}

/// An error's message, without its place.
fn message(error: &ParseError) -> String {
    let suffix = format!(" (at byte {})", error.span().start);
    error.to_string().strip_suffix(&suffix).unwrap().to_owned()
}

/// Compares line by line, so that a failure shows both boards.
#[track_caller]
fn assert_lines(found: impl ToString, expected: &[&str]) {
    let (found, expected) = (found.to_string(), expected.join("\n"));
    assert!(found == expected, "found:\n{found}\nexpected:\n{expected}");
}

/// The square in brackets on the board of a report, read off its labels.
fn marked_square(report: &str) -> Option<String> {
    let board: Vec<&str> = report.lines().skip(3).filter(|it| !it.starts_with("help")).collect();
    let rank = board.iter().find(|line| line.contains('['))?;
    let (label, column) = (&rank[2..3], rank.find(']').unwrap() - 1);
    let files = board.iter().find(|line| line.starts_with("    ")).unwrap();
    Some(format!("{}{label}", &files[column..=column]))
}
