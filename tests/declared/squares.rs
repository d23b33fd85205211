//! `Square`, on every kind of board.

use sashite::ErrorKind::{UnexpectedCharacter, UnexpectedEnd, UnknownSquare};
use sashite::cell;

use crate::expect::{keeps, refuses};
use crate::in_feen::{hexagon, space, strip, vast};
use crate::in_fen::usi::minishogi;
use crate::in_fen::{wide, xiangqi};

fn names<S: ToString>(squares: &[S]) -> String {
    squares.iter().map(S::to_string).collect::<Vec<_>>().join(" ")
}

#[test]
fn all_is_in_the_order_written() {
    assert_eq!(names(&strip::Square::ALL), "a b c d e f");
    assert_eq!(
        names(&hexagon::Square::ALL),
        "a5 b5 c5 a4 b4 c4 d4 a3 b3 c3 d3 e3 a2 b2 c2 d2 a1 b1 c1"
    );
    assert_eq!(names(&space::Square::ALL[7..13]), "d2A a1A b1A c1A d1A a3B");
    assert_eq!(names(&minishogi::Square::ALL[3..7]), "2a 1a 5b 4b");
    assert_eq!(
        [xiangqi::Square::ALL.len(), space::Square::ALL.len(), vast::Square::ALL.len()],
        [90, 24, 4096]
    );
}

#[test]
fn every_square_comes_back_from_its_index_name_and_coordinate() {
    macro_rules! check {
        ($($game:ident),+) => {$(
            assert!($game::Square::ALL.is_sorted_by(|a, b| a < b));
            for (index, square) in $game::Square::ALL.into_iter().enumerate() {
                assert_eq!(square.index(), index);
                assert_eq!(keeps::<$game::Square>(&square.to_string()), square);
                assert_eq!($game::Square::from_coordinate(square.coordinate()), Some(square));
            }
        )+};
    }
    check!(xiangqi, minishogi, wide, hexagon, space, strip, vast);
}

#[test]
fn file_and_rank_count_from_the_first_players_left_corner() {
    macro_rules! parts {
        ($square:expr) => {
            const { ($square.index(), $square.file(), $square.rank(), $square.coordinate()) }
        };
    }
    assert_eq!(parts!(xiangqi::square!("c10")), (2, 2, 9, cell!("c10")));
    assert_eq!(parts!(minishogi::square!("2e")), (23, 3, 0, cell!("d1")));
    assert_eq!(parts!(wide::square!("12a")), (2, 2, 2, cell!("c3")));
    assert_eq!(parts!(hexagon::square!("e3")), (11, 4, 2, cell!("e3")));
    assert_eq!(parts!(space::square!("d2B")), (19, 3, 1, cell!("d2B")));
    assert_eq!(parts!(strip::square!("f")), (5, 5, 0, cell!("f")));
}

#[test]
fn a_coordinate_off_the_board_is_no_square() {
    for coordinate in [cell!("j1"), cell!("a11"), cell!("a"), cell!("a1A")] {
        assert_eq!(xiangqi::Square::from_coordinate(coordinate), None, "{coordinate}");
    }
    assert_eq!(const { hexagon::Square::from_coordinate(cell!("d1")) }, None);
}

#[test]
fn an_offset_stops_at_every_edge() {
    use xiangqi::square;

    assert_eq!(const { square!("b1").offset([1, 2]) }, Some(square!("c3")));
    assert_eq!(square!("i10").offset([-8, -9]), Some(square!("a1")));
    for steps in [[-5, 0], [5, 0], [0, -5], [0, 6], [i8::MIN, 0], [0, i8::MAX]] {
        assert_eq!(square!("e5").offset(steps), None, "{steps:?}");
    }
    assert_eq!(minishogi::square!("5d").offset([1, 1]), Some(minishogi::square!("4c")));
    assert_eq!(hexagon::square!("d3").offset([0, 1]), Some(hexagon::square!("d4")));
    assert_eq!(hexagon::square!("e3").offset([0, 1]), None);
    assert_eq!(space::square!("a1A").offset([3, 2, 1]), Some(space::square!("d3B")));
    assert_eq!(space::square!("a3A").offset([0, 1, 0]), None);
    assert_eq!(space::square!("a1B").offset([0, 0, 1]), None);
    assert_eq!(strip::square!("b").offset([4]), Some(strip::square!("f")));
    assert_eq!(vast::square!("iv1").offset([1, 0]), None);
}

#[test]
fn a_name_is_read_in_a_constant() {
    assert_eq!(const { xiangqi::Square::parse("e1") }, Ok(xiangqi::square!("e1")));
    assert_eq!(const { wide::Square::parse("14c") }, Ok(wide::Square::ALL[28]));
}

#[test]
fn a_name_in_cell_is_checked() {
    refuses::<xiangqi::Square>(
        "«j1»",
        UnknownSquare,
        "xiangqi square: the xiangqi board has no such square; its squares run from a1 to i10",
    );
    refuses::<space::Square>(
        "«a1»",
        UnknownSquare,
        "space square: the space board has no such square; its squares run from a1A to d3B",
    );
    refuses::<xiangqi::Square>(
        "«5»a",
        UnexpectedCharacter,
        r#"xiangqi square: found "5", expected a file in lower case first, as in "e4""#,
    );
}

#[test]
fn a_name_in_usi_is_checked() {
    refuses::<wide::Square>(
        "«15a»",
        UnknownSquare,
        "wide square: the wide board has no such square; its squares run from 1a to 14c",
    );
    refuses::<wide::Square>(
        "«1d»",
        UnknownSquare,
        "wide square: the wide board has no such square; its squares run from 1a to 14c",
    );
    refuses::<wide::Square>(
        "«65537a»",
        UnknownSquare,
        "wide square: the wide board has no such square; its squares run from 1a to 14c",
    );
    refuses::<wide::Square>(
        "«a»1",
        UnexpectedCharacter,
        r#"wide square: found "a", expected a file's number and a rank's letter, as in "7g""#,
    );
    refuses::<wide::Square>(
        "«0»a",
        UnexpectedCharacter,
        r#"wide square: found "0", expected a file's number and a rank's letter, as in "7g""#,
    );
    refuses::<wide::Square>(
        "1«»",
        UnexpectedEnd,
        r#"wide square: found the end of the text, expected a file's number and a rank's letter, as in "7g""#,
    );
    refuses::<wide::Square>(
        "1a«a»",
        UnexpectedCharacter,
        r#"wide square: found "a", expected nothing more after the rank"#,
    );
}

#[test]
fn a_square_is_formatted_by_its_name() {
    let (cell, usi) = (xiangqi::square!("a10"), wide::square!("12b"));
    assert_eq!(
        format!("{cell:>4}|{usi:<4}|{cell:?} {usi:?}"),
        r#" a10|12b |Square("a10") Square("12b")"#
    );
}
