//! The keys `squares` and `rotated`.

use sashite::ErrorKind::*;
use sashite::{Side, cell};

use crate::expect::{keeps, refuses, writes};
use crate::in_plain::{draughts, go19, othello};
use crate::with_keys::{hexagon, layers, minishogi, pockets, track, xiangqi};

sashite::game! {
    #[game(shape = [11, 2], notation = sfen, squares = cell, moves)]
    mod sfen_in_cell {
        pub enum Kind {
            #[piece("P", hand)]
            Pawn,
        }
    }
}

#[test]
fn ucci_counts_ranks_from_0() {
    use xiangqi::{Square, square};

    assert_eq!(square!("e0").coordinate(), cell!("e1"));
    assert_eq!(keeps::<Square>("i9").coordinate(), cell!("i10"));
    assert_eq!(format!("{:>4}|{:?}", square!("h2"), square!("h2")), r#"  h2|Square("h2")"#);
    let off_board =
        "xiangqi square: the xiangqi board has no such square; its squares run from a0 to i9";
    for name in ["«a10»", "«j0»", "«a99999999999999999999999»"] {
        refuses::<Square>(name, UnknownSquare, off_board);
    }
    let message =
        "xiangqi square: found a number that starts with 0, expected it to start with 1 to 9";
    refuses::<Square>("a«01»", InvalidCount, message);
}

#[test]
fn gtp_skips_i_and_reads_either_case() {
    use go19::{Square, square};

    const HOSHI: Square = square!("Q16");
    assert_eq!(HOSHI.coordinate(), cell!("p16"));
    assert_eq!(writes::<Square>("j1", "J1").file(), 8);
    assert_eq!(keeps::<Square>("H19").file(), 7);
    refuses::<Square>(
        "«i»5",
        UnknownSquare,
        r#"go19 square: GTP has no file "I": its files go from "H" to "J""#,
    );
    let off_board =
        "go19 square: the go19 board has no such square; its squares run from A1 to T19";
    for name in ["«U1»", "«A20»", "«A0»"] {
        refuses::<Square>(name, UnknownSquare, off_board);
    }
    let diagram = go19::Position::EMPTY.diagram().to_string();
    assert!(diagram.contains("\n    A B C D E F G H J K L M N O P Q R S T\n"), "{diagram}");
}

sashite::game! {
    #[game(shape = [3, 28], notation = fen, squares = from_top, moves)]
    mod wide_from_top {
        pub enum Kind {
            #[piece("K", on = "a1-B1")]
            King,
        }
    }
}

sashite::game! {
    #[game(widths = [1, 2, 3], styles = "T", squares = from_top)]
    mod triangle {
        pub enum Kind {
            #[piece("K")]
            King,
        }
    }
}

#[test]
fn from_top_has_a1_at_the_top_left_and_reads_either_case() {
    use othello::{Square, square};

    assert_eq!((square!("a1").index(), square!("a1").coordinate()), (0, cell!("a8")));
    assert_eq!(writes::<Square>("F5", "f5").coordinate(), cell!("f4"));
    assert_eq!(keeps::<Square>("h8").index(), 63);
    let off_board =
        "othello square: the othello board has no such square; its squares run from a1 to h8";
    for name in ["«a0»", "«a9»", "«I1»", "«a99999999999999999999999»"] {
        refuses::<Square>(name, UnknownSquare, off_board);
    }
    assert_eq!(
        triangle::Square::ALL.map(|square| square.to_string()).join(" "),
        "a1 a2 b2 a3 b3 c3"
    );
    assert_eq!(keeps::<triangle::Square>("c3").index(), 5);
    assert_eq!(writes::<wide_from_top::Square>("AB1", "ab1").index(), 27);
}

#[test]
fn from_top_names_ranks_in_zones_fields_moves_messages_and_diagrams() {
    use wide_from_top::{Kind, Move, Position, square};

    assert!(Kind::King.may_stand_on(Side::First, square!("b1")));
    assert!(Kind::King.may_stand_on(Side::Second, square!("b3")));
    let position = writes::<Position>("K27/28/k27 w - C1", "K27/28/k27 w - c1 0 1");
    assert_eq!(position.en_passant().map(|square| square.index()), Some(2));
    writes::<Move>("A1AB3", "a1ab3");

    let message =
        "wide_from_top position: a King on a3; the first player's may stand only on a1-b1";
    refuses::<Position>("28/28/«K»27 w", BrokenRule, message);
    let error = "7/8/8/8/8/8/8/8".parse::<othello::Position>().unwrap_err();
    assert!(error.to_string().contains("rank 1 has 7 squares"), "{error}");

    let diagram = triangle::position!("K/2/3 / T/t").diagram().to_string();
    assert_eq!(diagram, "   a b c\n1  K\n2  . .\n3  . . .\nturn: first");
}

#[test]
fn any_notation_can_have_any_names() {
    assert_eq!(pockets::square!("4d").coordinate(), cell!("a1"));
    assert_eq!(sfen_in_cell::square!("b11").index(), 1);
    assert_eq!(keeps::<sfen_in_cell::Move>("P*a1"), sfen_in_cell::mv!("a1"));
}

#[test]
fn the_en_passant_field_has_the_games_names() {
    let position = keeps::<xiangqi::Position>("4k4/9/9/9/9/9/9/9/9/3K5 w - a0 0 1");
    assert_eq!(position.en_passant(), Some(xiangqi::square!("a0")));
    let position = keeps::<pockets::Position>("4/4/4/4[] w - 2c 0 1");
    assert_eq!(position.en_passant(), Some(pockets::square!("2c")));
    assert_eq!(keeps::<pockets::Position>("4/4/4/4[] w - 2 0 1").counting_limit(), Some(2));
}

#[test]
fn zones_messages_and_diagrams_have_the_games_names() {
    let message = "xiangqi position: a General on c0; the first player's may stand only on d0-f2";
    refuses::<xiangqi::Position>("4k4/9/9/9/9/9/9/9/9/2«K»6 w", BrokenRule, message);
    let message = "xiangqi board: rank 0 has 8 squares, expected 9";
    refuses::<xiangqi::Position>("4k4/9/9/9/9/9/9/9/9/«3K4» w", WrongShape, message);
    let diagram = xiangqi::position!("4k4/9/9/9/9/9/9/9/9/3K5 w").diagram().to_string();
    assert!(diagram.starts_with("9  . . . . k") && diagram.contains("\n0  . . . K"), "{diagram}");

    let pawn = minishogi::Kind::Pawn;
    assert!(pawn.may_stand_on(Side::First, minishogi::square!("1b")));
    assert!(!pawn.may_stand_on(Side::First, minishogi::square!("5a")));
}

/// The names of the squares where the second player's pieces of a kind may stand.
macro_rules! second_zone {
    ($game:ident::$kind:ident) => {{
        let squares = $game::Square::ALL.into_iter();
        let zone = squares.filter(|&square| $game::Kind::$kind.may_stand_on(Side::Second, square));
        zone.map(|square| square.to_string()).collect::<Vec<_>>().join(" ")
    }};
}

#[test]
fn a_rotated_zone_is_turned_half_round() {
    let men = second_zone!(draughts::Man);
    assert!(men.starts_with("b8 d8 f8 h8 a7 ") && men.ends_with(" b2 d2 f2 h2"), "{men}");
    assert_eq!(second_zone!(hexagon::Chick), "a5 b5 b4 c4 c3 d3");
    assert_eq!(second_zone!(track::Runner), "ab ac ad");
    assert_eq!(second_zone!(layers::Pawn), "b2A c2A");
}
