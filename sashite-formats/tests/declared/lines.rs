//! What only a literal or the line of a file is held to.

use sashite::__private::declared::Declared;
use sashite::ErrorKind::{IllegalMove, UnknownSquare};
use sashite_syntax::game::{GameOptions, PositionBuf};
use sashite_syntax::grammar::Grammar;
use sashite_syntax::read;
use sashite_syntax::text::TextKind;

use crate::in_plain::{ataxx, mixed};

#[test]
fn a_step_from_a_position_starts_on_a_piece_of_the_mover() {
    let position = ataxx::position!("x5o/7/2-4/7/7/7/7 x");
    let check = |position: ataxx::Position, text| {
        let read = |buffer: &PositionBuf| {
            read::declared_move_from(ataxx::Position::GAME, text, buffer.position())
        };
        position.with_buffer(read).map(drop).map_err(|error| (error.kind(), error.to_string()))
    };
    for text in ["a7a5", "g1", "0000"] {
        assert_eq!(check(position, text), Ok(()));
    }
    // These start on the opponent's stone, on a wall and on an empty square.
    for (text, square) in [("g7g5", "g7"), ("c5c3", "c5"), ("a1a3", "a1")] {
        let message = format!(
            "invalid ataxx move: the first player is to move, and has no piece on {square} (at byte 0)"
        );
        assert_eq!(check(position, text), Err((IllegalMove, message)));
    }
    assert_eq!(check(position.with_turn(sashite::Side::Second), "g7g5"), Ok(()));
    assert_eq!(check(position, "a7a9").unwrap_err().0, UnknownSquare);
}

#[test]
fn in_a_file_a_mistyped_side_to_move_is_not_an_operation() {
    let reads = |game, line: &str| {
        Grammar::Game(game, GameOptions::FORM_ONLY).reader(TextKind::Line).read::<()>(line).is_ok()
    };
    for word in ["O", "b", "oo", "o0", "0", "black", "-"] {
        assert!(!reads(ataxx::Position::GAME, &format!("7/7/7/7/7/7/7 {word} 0 1")), "{word}");
    }
    assert!(reads(ataxx::Position::GAME, "7/7/7/7/7/7/7 D1 16;"));
    assert!(!reads(mixed::Position::GAME, "s11/12/S11 bleu 1"));
    assert!(reads(mixed::Position::GAME, "s11/12/S11; bleu 1"));
}

#[test]
fn a_step_in_a_file_or_a_literal_must_go_somewhere() {
    let game = ataxx::Position::GAME;
    let message = r#"invalid ataxx move: this step ends where it starts; a pass is "0000""#;
    let command = read::declared_command_literal(game, "startpos moves a7a7", GameOptions::DEFAULT);
    for (error, span) in [
        (read::declared_move(game, "a7-a7").err(), 0..5),
        (read::declared_moves(game, "g2 a7a7").err(), 3..7),
        (command.err(), 15..19),
    ] {
        let error = error.unwrap();
        assert!(error.to_string().starts_with(message), "{error}");
        assert_eq!(error.span(), span);
    }
}
