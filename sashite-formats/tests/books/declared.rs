//! Files of a game that has its own signs and moves.

use sashite::__private::declared::Declared;
use sashite_formats::Request;
use sashite_syntax::game::GameOptions;
use sashite_syntax::grammar::Grammar;

use crate::read::{check_refused, errors, only, places, rows, summary};

sashite::game! {
    #[game(shape = [2, 3], notation = plain, turn = ["x", "o"], wall = "#", empty = "%", moves)]
    mod walled {
        pub enum Kind {
            #[piece(first = "x", second = "o")]
            Stone,
        }
    }
}

const WALLED: Request<'_> =
    Request::new("book", Grammar::Game(walled::Position::GAME, GameOptions::DEFAULT));

#[test]
fn a_board_may_start_with_the_sign_of_a_comment() {
    let lines = "# a/b\n#x%/o%% x\n%\n%x#/3 o\n## A heading";
    let table = Request { column: Some("fen"), ..WALLED };
    for (request, text) in [(WALLED, lines.to_owned()), (table, format!("fen\n{lines}"))] {
        let positions: Vec<_> = rows(&request, &text).into_iter().map(|row| row.position).collect();
        assert_eq!(positions, ["#x%/o%% x", "%x#/%%% o"]);
        assert_eq!(errors(&request, format!("{text}\n#x/3\n%x/3")).len(), 2);
    }
}

#[test]
fn a_step_must_start_on_a_piece_of_the_mover() {
    let request = Request { moves: "bm pv", ..WALLED };
    let sound = "x1#/2o x bm a2a1 b1 0000; pv a2b2 c1b1;";
    assert_eq!(summary(&request, sound), ["1: bm=a2a1 b1 0000 & pv=a2b2 c1b1"]);
    for (moves, place) in
        [("bm b1 c1b1", "1:16"), ("bm c2b2", "1:13"), ("bm a2a9", "1:15"), ("pv a2b2 z1", "1:18")]
    {
        assert_eq!(places(&errors(&request, format!("x1#/2o x {moves};"))), [place], "{moves}");
    }
}

sashite::game! {
    #[game(shape = [3, 3], notation = plain)]
    mod pockets {
        pub enum Kind {
            #[piece("K")]
            King,
            #[piece("P", hand)]
            Pawn,
        }
    }
}

#[test]
fn data_may_not_hide_a_pocket_or_the_turn() {
    let request =
        Request::new("book", Grammar::Game(pockets::Position::GAME, GameOptions::DEFAULT));
    for (text, place) in
        [("2k/P2/K2 [P] b", "1:10"), ("2k/P2/K2 b [P]", "1:12"), ("2k/P2/K2 | b", "1:10")]
    {
        check_refused(&request, text, place, "a field that the position lacks");
    }
    assert_eq!(only(&request, "2k/P2/K2[P] b [0.5]").rest, "[0.5]");
}
