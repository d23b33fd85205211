//! Squares that are neither player's.

use sashite::{ErrorKind, feen};

use crate::expect::{keeps, refuses};
use crate::in_plain::ataxx;
use crate::with_keys::duck_chess::{Kind, Position, piece, position, square};

const DUCK: Position = position!("rnbqkbnr/pppppppp/8/8/1*5P/8/PPPPPPP1/RNBQKBNR b KQkq - 0 1");

#[test]
fn duck_chess_keeps_its_fen() {
    assert_eq!(
        keeps::<Position>("rnbqkbnr/pppppppp/8/8/1*5P/8/PPPPPPP1/RNBQKBNR b KQkq - 0 1"),
        DUCK
    );
    assert_eq!(DUCK.castling(), "KQkq");
    assert!(DUCK.diagram().to_string().contains("\n4  . * . . . . . P\n"));
}

#[test]
fn a_wall_is_no_piece_and_is_not_open() {
    let facts = |square| (DUCK.get(square), DUCK.is_wall(square), DUCK.is_open(square));
    assert_eq!(facts(square!("b4")), (None, true, false));
    assert_eq!(facts(square!("h4")), (Some(piece!("P")), false, false));
    assert_eq!(facts(square!("c4")), (None, false, true));
    assert_eq!(DUCK.pieces().count(), 32);
    assert_eq!(Kind::ALL.len(), 6);
    assert_eq!(["*", "W"].map(Kind::from_spelling), [None; 2]);
}

#[test]
fn a_wall_is_put_up_and_taken_away() {
    const MOVED: Position = DUCK.with(square!("b4"), None).with_wall(square!("h4"));
    assert_eq!(MOVED, position!("rnbqkbnr/pppppppp/8/8/7*/8/PPPPPPP1/RNBQKBNR b KQkq - 0 1"));
    assert_eq!(MOVED.check(), Ok(()));
    assert_eq!(DUCK.diff(&MOVED).to_string(), "b4: * -> empty\nh4: P -> *");

    let built_over = ataxx::Position::EMPTY.with_wall(ataxx::square!("a7"));
    let stone = Some(ataxx::piece!("o"));
    assert_eq!(built_over.with(ataxx::square!("a7"), stone), ataxx::position!("o6/7/7/7/7/7/7"));
}

#[test]
fn a_walls_letter_in_feen_is_not_read_in_the_games_text() {
    let converted = sashite::Position::from(position!("k7/8/8/8/1*6/8/8/K7 w"));
    assert_eq!(converted, feen!("k7/8/8/8/1W6/8/8/K7 / D/d"));
    refuses::<Position>(
        "k7/8/8/8/1«W»6/8/8/K7 w",
        ErrorKind::UnknownPiece,
        r#"duck_chess board: found "W", expected one of the letters "KQRBNP", in either case, or "*""#,
    );
}

#[test]
fn errors_after_a_wall_point_at_their_place() {
    let message = "duck_chess position: a second King, on h1; a player has at most 1";
    refuses::<Position>("k7/8/8/8/1*6/8/8/K*5«K» w", ErrorKind::BrokenRule, message);
    let message = "duck_chess board: rank 3 has 9 squares, expected 8";
    refuses::<Position>("k7/8/8/8/1*6/«*8»/8/K7 w", ErrorKind::WrongShape, message);
}
