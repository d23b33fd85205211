//! The `sfen` notation.

use sashite::ErrorKind::{ExtraField, InvalidCount, UnexpectedCharacter};
use sashite::Side::{First, Second};

use crate::expect::{keeps, refuses, writes};
use crate::in_fen::usi::minishogi::{Position, position};
use crate::in_fen::{uci, wide};

#[test]
fn black_is_the_first_player() {
    assert_eq!(keeps::<Position>("rbsgk/4p/5/P4/KGSBR b - 1").turn(), First);
    assert_eq!(keeps::<Position>("rbsgk/4p/5/P4/KGSBR w - 1").turn(), Second);
    refuses::<Position>(
        "4k/5/5/5/K4 «r» - 1",
        UnexpectedCharacter,
        r#"minishogi side to move: found "r", expected "w" or "b""#,
    );
}

#[test]
fn hands_are_written_in_the_order_of_the_enum() {
    writes::<Position>("4k/5/5/5/K4 b pSgrPBS 9", "4k/5/5/5/K4 b B2SPrgp 9");
    refuses::<Position>(
        "4k/5/5/5/K4 b G«2» 1",
        InvalidCount,
        "minishogi hands: found a count with no piece after it, expected the count before its piece",
    );
}

#[test]
fn the_hands_and_the_move_number_may_be_left_out() {
    writes::<Position>("4k/5/5/5/K4 w", "4k/5/5/5/K4 w - 1");
    writes::<Position>("4k/5/5/5/K4 w G", "4k/5/5/5/K4 w G 1");
    writes::<wide::Position>("14/14/14 b", "14/14/14 b - 1");
    refuses::<Position>(
        "4k/5/5/5/K4 b - 1 «2»",
        ExtraField,
        "minishogi position: found more text after the last field, expected the end",
    );
}

#[test]
fn the_move_number_is_read_and_changed_in_a_constant() {
    const LATER: Position = position!("4k/5/5/5/K4 b - 30").with_move_number(31);
    assert_eq!(const { LATER.move_number() }, 31);
    assert_eq!(LATER.to_string(), "4k/5/5/5/K4 b - 31");
}

#[test]
fn one_position_goes_from_sfen_to_fen() {
    let shared = sashite::Position::from(position!("+r3k/5/2+P2/5/K4 w 2Gp 12"));
    let in_fen = uci::minishogi::Position::try_from(shared).unwrap();
    assert_eq!(in_fen.to_string(), "+r3k/5/2+P2/5/K4[GGp] b - - 0 1");
}
