//! Declared games in each notation: positions, squares, pieces, moves and commands.

#![no_main]

use std::fmt::{Debug, Display};

use libfuzzer_sys::fuzz_target;
use sashite::{ParseError, Position};
use sashite_fuzz::draw;
use test_support::{chess_and_shogi, in_feen, in_fen, in_plain, with_keys};

/// Checks one game. `$board` lets a short input reach the fields after the board.
macro_rules! check {
    ($text:ident, $($game:ident)::+, $board:literal) => {{
        use $($game)::+ as game;

        read($text, str::parse::<game::Square>);
        read($text, str::parse::<game::Piece>);
        for text in [$text, &format!("{}{}", $board, $text)] {
            let Some(position) = read(text, game::Position::parse_partial) else { continue };
            assert_eq!(position.check_partial(), Ok(()));
            let whole = read(text, str::parse::<game::Position>);
            assert_eq!(whole, position.check().is_ok().then_some(position));

            let shared = Position::from(position);
            let back = game::Position::try_from(&shared).ok().map(Position::from);
            assert_eq!(back, whole.map(|_| shared));

            // A changed position may break any rule, and passes its check only if its text does.
            let square = game::Square::ALL[text.len() % game::Square::ALL.len()];
            let last = position.pieces().next_back();
            let piece = last.map(|(_, piece)| game::Piece { side: !piece.side, ..piece });
            let changed = position.with(square, piece);
            assert_eq!(changed.to_string().parse() == Ok(changed), changed.check().is_ok());
            assert!(changed == position || !position.diff(&changed).to_string().is_empty());
            assert!(changed.diagram().to_string().contains("\nturn: "));
        }
        if let Ok(shared) = $text.parse::<Position>() {
            match game::Position::try_from(shared) {
                Ok(converted) => assert_eq!(converted.check(), Ok(())),
                Err(error) => assert!(error.to_string().starts_with("invalid ")),
            }
        }
    }};
}

/// Checks a game that has `moves`. `$position` lets a short input reach the moves of a command.
macro_rules! check_with_moves {
    ($text:ident, $($game:ident)::+, $board:literal, $position:literal) => {{
        use $($game)::+ as game;

        check!($text, $($game)::+, $board);
        read($text, str::parse::<game::Move>);
        for text in [$text, &format!("{} moves {}", $position, $text)] {
            match game::Position::split_command(text) {
                Ok((position, moves)) => {
                    let words: Vec<String> = moves.clone().map(|found| found.to_string()).collect();
                    let written = format!("position {position} moves {}", words.join(" "));
                    let (again, moves_again) = game::Position::split_command(&written).unwrap();
                    assert!(again == position && moves_again.eq(moves));
                }
                Err(error) => draw(&error, text),
            }
        }
    }};
}

fuzz_target!(|text: &str| {
    // One game an input, since a report that looks for corrections is slow.
    match text.bytes().map(usize::from).sum::<usize>() % 27 {
        0 => check!(text, chess_and_shogi::chess, "4k3/8/8/8/8/8/8/"),
        1 => check!(text, chess_and_shogi::shogi, "4k4/9/9/9/9/9/9/9/4K4 "),
        2 => check!(text, in_fen::usi::minishogi, "4k/5/5/P4/K4 "),
        3 => check!(text, in_fen::uci::minishogi, "4k/5/5/P4/K4"),
        4 => check!(text, in_fen::crazyhouse, "4k3/8/8/8/8/8/8/K"),
        5 => check!(text, in_fen::xiangqi, "4k4/9/9/9/9/9/9/9/9/3K5 w "),
        6 => check!(text, in_fen::long, "14/"),
        7 => check!(text, in_fen::wide, "14/14/"),
        8 => check!(text, in_feen::go, "9/9/9/9/9/9/9/9/9 "),
        9 => check!(text, in_feen::hexagon, "M2/M3/5/4/"),
        10 => check!(text, in_feen::space, "4/4/U3//4/4/"),
        11 => check!(text, in_feen::cross, "B3/4/4/"),
        12 => check!(text, in_feen::strip, "F"),
        13 => check_with_moves!(text, in_plain::ataxx, "x5o/7/2-4/7/7/7/", "startpos"),
        14 => check_with_moves!(text, in_plain::go5, "b...w/5/5/5/", "5/5/5/5/5"),
        15 => check_with_moves!(text, in_plain::tafl, "tTK6/9/9/9/9/9/9/9/", "9/9/9/9/9/9/9/9/9"),
        16 => check_with_moves!(text, in_plain::draughts, "8/8/8/8/8/8/8/", "startpos"),
        17 => check_with_moves!(text, in_plain::fox_and_geese, "f2/3/", "f2/3/3 -1"),
        18 => check_with_moves!(text, in_plain::mixed, "s11/S11/", "s11/12/S11"),
        19 => check_with_moves!(text, in_plain::mixed, "s11/12/S11[", "s11/12/S11[] red 1"),
        20 => check_with_moves!(text, with_keys::duck_chess, "k7/8/8/8/1*6/8/8/K", "startpos"),
        21 => check_with_moves!(text, with_keys::minishogi, "4k/5/5/P4/K4 ", "startpos"),
        22 => check_with_moves!(text, with_keys::pockets, "4/4/4/4[] w - ", "4/4/4/4[] w"),
        23 => check_with_moves!(text, with_keys::hexagon, "2/3/4/3/", "startpos"),
        24 => check_with_moves!(text, with_keys::track, "R", "30 / T/t"),
        25 => check_with_moves!(text, in_plain::othello, "XO6/8/8/8/8/8/8/", "startpos"),
        _ => check_with_moves!(text, with_keys::layers, "3/3//3/", "3/3//3/3 / A/b"),
    }
});

/// The value of `text`, once it has survived a round trip or its error has been drawn.
fn read<T: Display + Debug + Eq>(
    text: &str,
    parse: fn(&str) -> Result<T, ParseError>,
) -> Option<T> {
    let value = parse(text).inspect_err(|error| draw(error, text)).ok()?;
    let written = value.to_string();
    let again = parse(&written).unwrap();
    assert_eq!((&again, again.to_string()), (&value, written));
    Some(value)
}
