//! Pictures of boards: any text is read or refused with carets, and what is read can be redrawn.

#![no_main]

use libfuzzer_sys::fuzz_target;
use sashite::__private::game::Declared;
use sashite::{Fen, Placement, Position, Sfen};
use sashite_formats::picture::{Picture, report_missing_option};
use sashite_syntax::feen::FeenOptions;
use sashite_syntax::game::GameOptions;
use sashite_syntax::grammar::Grammar;
use sashite_syntax::rules::{CHESS, SHOGI};

sashite::game! {
    #[game(shape = [8, 8], styles = "H", notation = fen)]
    mod crazyhouse {
        pub enum Kind {
            #[piece("K", min = 1, max = 1)]
            King,
            #[piece("Q", total = 2, hand)]
            Queen,
            #[piece("R", total = 4, hand)]
            Rook,
            #[piece("B", total = 4, hand)]
            Bishop,
            #[piece("N", total = 4, hand)]
            Knight,
            #[piece("P", total = 16, hand, on = "a2-h7")]
            Pawn,
            #[piece("Q~", from = Pawn)]
            PromotedQueen,
            #[piece("R~", from = Pawn)]
            PromotedRook,
            #[piece("B~", from = Pawn)]
            PromotedBishop,
            #[piece("N~", from = Pawn)]
            PromotedKnight,
        }
    }
}

sashite::game! {
    #[game(shape = [5, 5], notation = sfen, squares = usi, moves)]
    #[game(start = "rbsgk/4p/5/P4/KGSBR b - 1")]
    mod minishogi {
        pub enum Kind {
            #[piece("K", min = 1, max = 1)]
            King,
            #[piece("R", total = 2, hand)]
            Rook,
            #[piece("B", total = 2, hand)]
            Bishop,
            #[piece("G", total = 2, hand)]
            Gold,
            #[piece("S", total = 2, hand)]
            Silver,
            #[piece("P", total = 2, hand, per_file = 1, on = "1b-5e")]
            Pawn,
            #[piece("+R", alias = "D", from = Rook)]
            Dragon,
            #[piece("+B", from = Bishop)]
            Horse,
            #[piece("+S", from = Silver)]
            PromotedSilver,
            #[piece("+P", from = Pawn)]
            Tokin,
        }
    }
}

sashite::game! {
    /// `B` is a bishop in the style W, and a bear in J and M.
    #[game(shape = [4, 4], styles = "WJM")]
    mod cross {
        pub enum Kind {
            #[piece("K", max = 1)]
            King,
            #[piece("B", style = "W", max = 2, hand)]
            Bishop,
            #[piece("B", style = "JM", max = 1, hand = any)]
            Bear,
            #[piece("L", alias = "Y", style = "J", total = 3, hand)]
            Lance,
        }
    }
}

sashite::game! {
    /// One dimension, and sides that differ in all that they can.
    #[game(shape = [6], styles = "S")]
    mod strip {
        //! The enum has another name, and derives of its own.

        #[derive(Clone, Copy, Debug, Default, PartialEq)]
        pub enum Animal {
            #[default]
            #[piece("F", max = 1, on = "c-a", hand)]
            #[piece("f", on = "a e-f")]
            Fox,
            #[piece("G", max = 1, on = "a-b")]
            #[piece("g", per_file = 0)]
            Goose,
            #[piece("O", on = "a-b")]
            Owl,
            #[piece("O'")]
            OtherOwl,
        }
    }
}

sashite::game! {
    #[game(shape = [7, 7], notation = plain, turn = ["x", "o"], wall = "-")]
    #[game(counters(halfmove_clock, move_number = 1), start = "x5o/7/7/7/7/7/o5x x 0 1")]
    #[game(moves, bitboards)]
    mod ataxx {
        pub enum Kind {
            #[piece(first = "x", second = "o")]
            Stone,
        }
    }
}

sashite::game! {
    /// Spellings beside characters, pockets, long words, and every counter that there is room for.
    #[game(shape = [3, 12], notation = plain, turn = ["red", "blue"], wall = "*", moves)]
    #[game(counters(a, b = 7, r#type, last = 4294967295))]
    mod mixed {
        pub enum Kind {
            #[piece("S", min = 1, max = 2)]
            Sentry,
            #[piece("W", hand, total = 3, per_file = 1)]
            Worker,
            #[piece("+W", from = Worker)]
            Foreman,
            #[piece(first = "@", second = "-", hand, total = 4)]
            Stone,
        }
    }
}

sashite::game! {
    #[game(shape = [5, 5], notation = plain, squares = gtp)]
    #[game(turn = ["b", "w"], empty = ".", counters(passes))]
    mod go5 {
        pub enum Kind {
            #[piece(first = "b", second = "w")]
            Stone,
        }
    }
}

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
    match text.bytes().map(usize::from).sum::<usize>() % 11 {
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
