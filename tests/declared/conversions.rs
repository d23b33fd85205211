//! To and from `sashite::Position`.

use sashite::ErrorKind::{
    self, BrokenRule, NotAllowedInHand, UnknownPiece, UnknownStyle, WrongShape,
};
use sashite::{Coordinate, Position, PositionError, cell, feen, fen, sfen};

use crate::chess_and_shogi::{chess, shogi};
use crate::in_feen::{cross, go, hexagon, space};
use crate::in_fen::usi::minishogi;
use crate::in_fen::{crazyhouse, three_check, xiangqi};

#[test]
fn start_positions_convert() {
    let (fen, sfen) = (fen!("startpos"), sfen!("startpos"));
    assert_eq!(
        chess::Position::try_from(fen.position()).unwrap().to_string(),
        fen.position().to_string()
    );
    assert_eq!(
        shogi::Position::try_from(sfen.position()).unwrap().to_string(),
        sfen.position().to_string()
    );
}

#[test]
fn a_position_in_feen_is_the_same_text_both_ways() {
    macro_rules! check {
        ($($game:ident $text:literal),+) => {$(
            assert_eq!(Position::from($game::position!($text)), feen!($text, irregular));
            assert_eq!(feen!($text, irregular).try_into(), Ok($game::position!($text)));
        )+};
    }
    check!(hexagon "m2/4/4F/4/2M / h/H");
    assert_eq!(
        Position::from(space::position!("k3/4/4//4/U3/4 / R/r")),
        feen!("k3/4/4//4/U3/4 / R/r")
    );
    assert_eq!(
        Position::from(cross::position!("B'b2/4/4/4 L'b/ j/W")),
        feen!("B'b2/4/4/4 bL'/ j/W")
    );
    let prisoners = feen!("S8/9/9/9/9/9/9/9/9 7s/2S g/G");
    assert_eq!(Position::from(go::Position::try_from(&prisoners).unwrap()), prisoners);
}

#[test]
fn a_tilde_is_a_plus_and_the_fields_that_feen_lacks_are_left_out() {
    let shared =
        Position::from(crazyhouse::position!("q~3k3/8/8/8/8/8/8/4K2R[PPn] b K e3 3+3 5 9"));
    assert_eq!(shared, feen!("+q3k3/8/8/8/8/8/8/4K2R 2P/n h/H"));
    assert_eq!(
        crazyhouse::Position::try_from(shared).unwrap().to_string(),
        "q~3k3/8/8/8/8/8/8/4K2R[PPn] b - - 0 1"
    );
}

#[test]
fn an_alias_converts_to_the_kinds_own_spelling() {
    let position = minishogi::Position::try_from(feen!("D3k/5/5/5/K4 / M/m")).unwrap();
    assert_eq!(Position::from(position), feen!("+R3k/5/5/5/K4 / M/m"));
}

#[track_caller]
fn refuses<P>(text: &str, kind: ErrorKind, square: Option<Coordinate>, message: &str)
where
    P: TryFrom<Position, Error = PositionError> + std::fmt::Debug,
{
    let error = P::try_from(text.parse().unwrap()).unwrap_err();
    assert_eq!((error.to_string().as_str(), error.kind(), error.square()), (message, kind, square));
}

#[test]
fn outside_feen_the_style_is_the_first() {
    let kings = three_check::position!("k7/8/8/8/8/8/8/K7 b");
    assert_eq!(Position::from(kings), feen!("k7/8/8/8/8/8/8/K7 / c/C"));
    refuses::<three_check::Position>(
        "k7/8/8/8/8/8/8/K7 / C/t",
        UnknownStyle,
        None,
        r#"invalid three_check position: found the style "t", expected "C", in either case"#,
    );
    refuses::<minishogi::Position>(
        "4k/5/5/5/K4 / S/s",
        UnknownStyle,
        None,
        r#"invalid minishogi position: found the style "S", expected "M", in either case"#,
    );
}

#[test]
fn a_conversion_checks_all_that_text_is_checked_for() {
    refuses::<xiangqi::Position>(
        "k7/8/8/8/8/8/8/K7 / C/c",
        WrongShape,
        None,
        "invalid xiangqi position: rank 10 has 8 squares, expected 9",
    );
    refuses::<hexagon::Position>(
        "4/3/5/4/3 / H/h",
        WrongShape,
        None,
        "invalid hexagon position: rank 5 has 4 squares, expected 3",
    );
    refuses::<three_check::Position>(
        "k7/8/8/8/8/8/8/1K^6 / C/c",
        UnknownPiece,
        Some(cell!("b1")),
        r#"invalid three_check position: found "K^", expected one of the letters "KQRBNP", in either case"#,
    );
    refuses::<three_check::Position>(
        "k7/8/8/8/8/8/8/K7 Q/ C/c",
        NotAllowedInHand,
        None,
        "invalid three_check position: a Queen, in the first player's hand; it cannot be held",
    );
    refuses::<minishogi::Position>(
        "4k/5/5/5/KK3 / M/m",
        BrokenRule,
        Some(cell!("b1")),
        "invalid minishogi position: a second King, on 4e; a player has at most 1",
    );
    refuses::<minishogi::Position>(
        "4k/5/5/5/5 / M/m",
        BrokenRule,
        None,
        "invalid minishogi position: the first player has no King; a player has at least 1",
    );
}
