//! Pictures of boards: any text is read or refused with carets, and what is read can be redrawn.

#![no_main]

use libfuzzer_sys::fuzz_target;
use sashite::__private::declared::Declared;
use sashite::{Fen, Placement, Position, Sfen};
use sashite_formats::picture::{Picture, report_missing_option};
use sashite_syntax::feen::FeenOptions;
use sashite_syntax::game::GameOptions;
use sashite_syntax::grammar::Grammar;
use sashite_syntax::rules::{CHESS, SHOGI};
use test_support::in_feen::{cross, strip};
use test_support::in_fen::crazyhouse;
use test_support::in_plain::{ataxx, go5, mixed, othello};
use test_support::with_keys::minishogi;

/// Checks one notation. `$board` lets a short input reach the lines below the board.
macro_rules! check {
    ($text:ident, $grammar:expr, $parse:expr, $board:expr) => {
        for text in [$text, &format!("{}{}", $board, $text)] {
            let Some(usual) = read($grammar, text) else { continue };
            let value = $parse(&usual).unwrap();
            let again = read($grammar, &value.diagram().to_string()).unwrap();
            assert_eq!($parse(&again).unwrap(), value);
        }
    };
}

macro_rules! check_declared {
    ($text:ident, $($game:ident)::+, $board:expr) => {{
        use $($game)::+::Position;
        let options = GameOptions { partial: true, ..GameOptions::FORM_ONLY };
        check!($text, Grammar::Game(Position::GAME, options), Position::parse_partial, $board)
    }};
}

fuzz_target!(|text: &str| {
    let legal = GameOptions { partial: true, ..GameOptions::DEFAULT };
    let chess_board =
        "r...k..r\n........\n........\n...pP...\n........\n........\n........\nR...K..R\n";
    // One notation an input, so that each run is short.
    match text.bytes().map(usize::from).sum::<usize>() % 13 {
        0 => check!(text, Grammar::Game(&CHESS, legal), str::parse::<Fen>, chess_board),
        1 => {
            check!(text, Grammar::Game(&SHOGI, legal), str::parse::<Sfen>, ".........\n".repeat(9))
        }
        2 => check_declared!(text, crazyhouse, chess_board),
        3 => check_declared!(text, minishogi, ".....\n".repeat(4)),
        4 => check_declared!(text, cross, "....\n".repeat(4)),
        5 => check_declared!(text, strip, ""),
        6 => check_declared!(text, ataxx, "-------\n".repeat(6)),
        7 => check_declared!(text, mixed, "............\n".repeat(3)),
        8 => check_declared!(text, go5, ".....\n".repeat(4)),
        9 => check_declared!(text, othello, "| | | |X|O| | | |\n".repeat(7)),
        10 => check!(text, Grammar::Game(&CHESS, legal), str::parse::<Fen>, "--------\n".repeat(7)),
        _ => check_feen(text),
    }
});

fn check_feen(text: &str) {
    let grammar = Grammar::Feen(FeenOptions::NONE);
    let Some(usual) = read(grammar, text) else { return };
    if let Ok(position) = usual.parse::<Position>() {
        let again = read(grammar, &position.diagram().to_string()).unwrap();
        assert_eq!(again.parse(), Ok(position));
    } else {
        let placement: Placement = usual.parse().unwrap();
        assert_eq!(read(grammar, &placement.diagram().to_string()), Some(usual));
    }
}

/// The usual text of a valid picture. For any other text, it checks the report.
fn read(grammar: Grammar, text: &str) -> Option<String> {
    let is_likely = report_missing_option(text, grammar).is_some();
    let result = Picture::translate(text, grammar).and_then(|picture| {
        let usual = picture.usual_text();
        let parsed =
            picture.grammar().bare().read::<()>(usual).map_err(|error| picture.locate(&error))?;
        if let Some(warning) = parsed.warning() {
            assert!(picture.report_typo(warning).contains('^'));
        }
        Ok(usual.to_owned())
    });
    match result {
        Ok(usual) => {
            // A valid picture that has an empty square is recognised when its option is left out.
            assert!(is_likely || !text.contains(". ."));
            Some(usual)
        }
        Err(error) => {
            assert!(text.get(error.span.clone()).is_some());
            let report = error.to_string();
            let has_carets = report.lines().any(|line| line.ends_with('^'));
            assert!(has_carets || text.trim().is_empty(), "{report}");
            None
        }
    }
}
