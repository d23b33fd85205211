//! Which moves a game has: `moves = drops` and `moves = steps`, and the forms that engines write.

use sashite::ErrorKind::*;

use crate::expect::{keeps, refuses, writes};
use crate::in_plain::{ataxx, othello};
use crate::with_keys::duck_chess;

sashite::game! {
    #[game(shape = [3, 3], notation = plain, moves = steps)]
    mod hoppers {
        pub enum Kind {
            #[piece("H")]
            Hopper,
        }
    }
}

sashite::game! {
    #[game(shape = [3, 3], notation = fen, moves = drops)]
    mod placing {
        pub enum Kind {
            #[piece("S")]
            Stone,
            #[piece("W")]
            Wall,
        }
    }
}

sashite::game! {
    #[game(shape = [7, 7], notation = fen, moves)]
    mod one_kind {
        pub enum Kind {
            #[piece("P")]
            Pawn,
        }
    }
}

#[test]
fn a_game_of_drops_has_no_step() {
    use othello::{Move, Position, moves, square};

    let place = |found| match found {
        Move::Drop { to, .. } => Some(to),
        Move::Pass => None,
    };
    assert_eq!(moves!("f5 D6 pass").map(place), [Some(square!("f5")), Some(square!("d6")), None]);

    let message = r#"othello move: the game has `moves = drops`, so expected a drop such as "a1", and a blank before any other move"#;
    for text in ["«f5d6»", "«f5-d6»", "«f5d6c3»"] {
        refuses::<Move>(text, InvalidMove, message);
    }
    let error = Position::split_command("startpos moves c4 f5d6").err().unwrap();
    assert_eq!((error.kind(), error.span()), (InvalidMove, 18..22));
}

#[test]
fn a_game_of_drops_and_no_hands_drops_any_kind() {
    use placing::{Kind, Move, square};

    assert_eq!(keeps::<Move>("W@b2"), Move::Drop { kind: Kind::Wall, to: square!("b2") });
    let message = r#"placing move: the game has `moves = drops`, so expected a drop such as "S@a3", and a blank before any other move"#;
    refuses::<Move>("«b2»", InvalidMove, message);
}

#[test]
fn a_game_of_steps_has_no_drop() {
    use hoppers::{Move, moves, square};

    let origin = |found| match found {
        Move::Step { from, .. } => Some(from),
        Move::Pass => None,
    };
    assert_eq!(moves!("a1a3 0000").map(origin), [Some(square!("a1")), None]);

    let message = "hoppers move: this is a drop, but the game has `moves = steps`";
    refuses::<Move>("«H@a1»", InvalidMove, message);
    let message =
        "hoppers move: found the end of the text, expected the square that the piece goes to";
    refuses::<Move>("a1«»", UnexpectedEnd, message);
}

#[test]
fn under_fen_a_drop_is_written_with_its_kind_and_read_without_it_too() {
    assert_eq!(writes::<one_kind::Move>("f1", "P@f1"), one_kind::mv!("P@f1"));
    assert_eq!(serde_json::from_str::<one_kind::Move>(r#""f1""#).unwrap(), one_kind::mv!("f1"));
}

#[test]
fn a_piece_may_promote_where_it_stands() {
    assert_eq!(duck_chess::mv!("d5d5q").to_string(), "d5d5q");
}

#[test]
fn at_run_time_a_step_may_end_where_it_starts() {
    use duck_chess::{Move, Position, square};

    let idle = Move::Step { from: square!("e1"), to: square!("e1"), promotion: None };
    assert_eq!(keeps::<Move>("e1e1"), idle);
    assert_eq!(serde_json::to_string(&idle).unwrap(), r#""e1e1""#);
    assert_eq!(serde_json::from_str::<Move>(r#""e1e1""#).unwrap(), idle);
    assert!(Position::split_command("startpos moves e1e1").unwrap().1.eq([idle]));
}

#[test]
fn a_verbatim_text_may_be_a_command_with_moves() {
    use crate::with_keys::{hexagon, minishogi};

    assert_eq!(ataxx::position_str!("startpos moves g2", verbatim), "startpos moves g2");
    assert_eq!(
        minishogi::position_str!("position sfen 4k/5/5/5/5 b G moves G*1b", partial, verbatim),
        "position sfen 4k/5/5/5/5 b G moves G*1b"
    );
    assert_eq!(
        hexagon::position_str!("1c/3/4/3/C1 / H/h moves a1a2", verbatim),
        "1c/3/4/3/C1 / H/h moves a1a2"
    );
}
