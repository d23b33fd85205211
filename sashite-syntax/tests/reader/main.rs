//! The reader that the macros call, which the public API reaches only while compiling. Called here,
//! it can be given thousands of texts, and its errors can be taken apart.

mod movetext;
mod report;
mod rules;

use sashite::ParseError;
use sashite_syntax::game::{Game, GameOptions, RuleSet};
use sashite_syntax::grammar::Grammar;
use sashite_syntax::text::TextKind;

/// Reads `text` with the reader that the macros call, and returns its error, if it has one.
fn literal_error(game: &'static Game, options: &str, text: &str) -> Option<ParseError> {
    Grammar::Game(game, game_options(options)).reader(TextKind::Literal).read::<()>(text).err()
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

/// The square in brackets on the board of a report, read off its labels.
fn marked_square(report: &str) -> Option<String> {
    let board: Vec<&str> = report.lines().skip(3).filter(|it| !it.starts_with("help")).collect();
    let rank = board.iter().find(|line| line.contains('['))?;
    let (label, column) = (&rank[2..3], rank.find(']').unwrap() - 1);
    let files = board.iter().find(|line| line.starts_with("    ")).unwrap();
    Some(format!("{}{label}", &files[column..=column]))
}
