//! While compiling, a counting limit needs both counters after it, or a dash may have been left out.

use sashite::__private::declared::Declared;
use sashite::ErrorKind;
use sashite_formats::{Request, compile};
use sashite_syntax::game::{Game, GameOptions};
use sashite_syntax::grammar::Grammar;
use sashite_syntax::read;

use crate::corrections;
use crate::with_keys::xiangqi;

const GAME: &Game = xiangqi::Position::GAME;
const BOARD: &str = "4k4/9/9/9/9/9/9/9/9/3K5";

/// Whether a literal, a command and a line of a file may each have these `fields`.
fn verdicts(fields: &str) -> [bool; 3] {
    let text = format!("{BOARD} {fields}");
    let command = format!("position fen {text} moves d0d1");
    let line = format!("{text} id \"a\";");
    let request = Request::new("book", Grammar::Game(GAME, GameOptions::DEFAULT));
    [
        read::declared_literal::<()>(GAME, &text, GameOptions::DEFAULT).is_ok(),
        read::declared_command_literal(GAME, &command, GameOptions::DEFAULT).is_ok(),
        compile(&request, line.as_bytes()).is_ok(),
    ]
}

#[test]
fn a_dash_that_is_left_out_is_refused_and_put_back() {
    for (slip, meant) in [
        ("w - 5 10", "w - - 5 10"),
        ("w - 5", "w - - 5"),
        ("b KQkq 0 1", "b KQkq - 0 1"),
        ("w - 0 1 +0+0", "w - - 0 1 +0+0"),
    ] {
        assert_eq!((verdicts(slip), verdicts(meant)), ([false; 3], [true; 3]), "{slip}");

        let text = format!("{BOARD} {slip}");
        let error = read::declared_literal::<()>(GAME, &text, GameOptions::DEFAULT).unwrap_err();
        assert_eq!(error.kind(), ErrorKind::MissingField);
        assert_eq!(corrections(&error, &text), [format!("{BOARD} {meant}")]);
    }
}

#[test]
fn a_limit_with_both_counters_passes() {
    for fields in ["w - 64 5 10", "w - 0 0 1", "w - 64 3+3 5 10 +0+0", "w 5 10", "w - e3"] {
        assert_eq!(verdicts(fields), [true; 3], "{fields}");
    }
}
