//! `Kind` and `Piece`.

use std::collections::HashSet;

use sashite::ErrorKind::{UnexpectedCharacter, UnknownPiece};
use sashite::Side::{self, First, Second};

use crate::chess_and_shogi::chess;
use crate::expect::{keeps, refuses, writes};
use crate::in_feen::{cross, strip, tafl};
use crate::in_fen::{crazyhouse, xiangqi};

#[test]
fn kinds_are_in_the_order_declared() {
    use xiangqi::Kind;

    assert_eq!(
        format!("{:?}", Kind::ALL),
        "[General, Advisor, Elephant, Horse, Chariot, Cannon, Soldier]"
    );
    assert_eq!(Kind::ALL.map(|kind| kind as usize), [0, 1, 2, 3, 4, 5, 6]);
    assert_eq!(Kind::ALL.into_iter().max(), Some(Kind::Soldier));
    assert_eq!(HashSet::from(Kind::ALL).len(), 7);
}

#[test]
fn the_enum_keeps_its_name_and_its_own_derives() {
    use strip::Animal;

    assert_eq!(Animal::default(), Animal::Fox);
    assert_eq!(Animal::ALL.into_iter().max(), Some(Animal::OtherOwl));
    assert_eq!(HashSet::from(Animal::ALL).len(), 4);
}

#[test]
fn a_kind_has_its_spelling() {
    assert_eq!(chess::Kind::ALL.map(chess::Kind::spelling).join(" "), "K +K Q R +R B N P +P -P");
    assert_eq!(const { crazyhouse::Kind::PromotedRook.spelling() }, "R~");
    assert_eq!(const { tafl::Kind::King.spelling() }, "K^");
    assert_eq!(const { xiangqi::Kind::Elephant.spelling() }, "B");
}

#[test]
fn a_spelling_or_an_alias_has_its_kind() {
    for kind in chess::Kind::ALL {
        assert_eq!(chess::Kind::from_spelling(kind.spelling()), Some(kind));
    }
    for kind in crazyhouse::Kind::ALL {
        assert_eq!(crazyhouse::Kind::from_spelling(kind.spelling()), Some(kind));
    }
    assert_eq!(const { xiangqi::Kind::from_spelling("H") }, Some(xiangqi::Kind::Horse));
    assert_eq!(cross::Kind::from_spelling("B"), Some(cross::Kind::Bishop));
    for text in ["", "q", "+Q", "K~", "Q~~", "Q ", "Queen"] {
        assert_eq!(crazyhouse::Kind::from_spelling(text), None, "{text}");
    }
}

#[test]
fn promotion_is_known_both_ways() {
    use chess::Kind::*;

    assert_eq!(
        const { [CastlingRook.promoted_from(), Rook.promoted_from(), Pawn.promoted_from()] },
        [Some(Rook), Some(Pawn), None]
    );
    assert_eq!(
        const { Pawn.promotions() },
        [Queen, Rook, Bishop, Knight, UnmovedPawn, PassingPawn]
    );
    assert_eq!(King.promotions(), [CastlingKing]);
    assert_eq!(Queen.promotions(), []);
}

#[test]
fn a_kind_knows_where_it_may_stand() {
    use xiangqi::{Kind, Square, square};

    let zone = |kind: Kind, side| {
        let squares = Square::ALL.into_iter().filter(|&square| kind.may_stand_on(side, square));
        squares.map(|square| square.to_string()).collect::<Vec<_>>()
    };
    assert_eq!(zone(Kind::Elephant, First), ["c5", "g5", "a3", "e3", "i3", "c1", "g1"]);
    assert_eq!(zone(Kind::Elephant, Second), ["c10", "g10", "a8", "e8", "i8", "c6", "g6"]);
    assert_eq!([zone(Kind::Soldier, Second).len(), zone(Kind::Horse, First).len()], [55, 90]);
    const HOME: [bool; 2] = [
        Kind::General.may_stand_on(First, square!("e1")),
        Kind::General.may_stand_on(Second, square!("e1")),
    ];
    assert_eq!(HOME, [true, false]);
}

#[test]
fn match_takes_a_piece_apart() {
    use tafl::{Kind, Piece, piece};

    const fn worth(piece: Piece) -> i32 {
        match piece {
            Piece { kind: Kind::King, .. } => 0,
            Piece { side: Side::First, kind: Kind::Warrior } => 2,
            Piece { side: Side::Second, kind: Kind::Warrior } => -1,
        }
    }
    assert_eq!([piece!("K^"), piece!("T"), piece!("t")].map(worth), [0, 2, -1]);
    assert_eq!(format!("{:?}", piece!("t")), "Piece { side: Second, kind: Warrior }");
}

#[test]
fn a_piece_is_its_spelling_in_its_sides_case() {
    use crazyhouse::{Kind, Piece};

    assert_eq!(keeps::<Piece>("Q"), Piece { side: First, kind: Kind::Queen });
    assert_eq!(keeps::<Piece>("q~"), Piece { side: Second, kind: Kind::PromotedQueen });
    assert_eq!(keeps::<chess::Piece>("-p").kind, chess::Kind::PassingPawn);
    assert_eq!(writes::<xiangqi::Piece>("e", "b").kind, xiangqi::Kind::Elephant);
    assert_eq!(format!("{:>3}|{:<3}|", crazyhouse::piece!("n~"), chess::piece!("+R")), " n~|+R |");
}

#[test]
fn any_other_text_is_no_piece() {
    refuses::<crazyhouse::Piece>(
        "«+Q»",
        UnknownPiece,
        r#"crazyhouse piece: found "+Q", expected one of "K Q R B N P Q~ R~ B~ N~", in either case"#,
    );
    refuses::<xiangqi::Piece>(
        "«k~»",
        UnknownPiece,
        r#"xiangqi piece: found "k~", expected one of the letters "KABNRCP", in either case"#,
    );
    refuses::<xiangqi::Piece>(
        "K«K»",
        UnexpectedCharacter,
        r#"xiangqi piece: found "K", expected nothing more after the piece"#,
    );
    refuses::<cross::Piece>(
        "«b»",
        UnknownPiece,
        r#"cross piece: "b" spells more than one kind, depending on the style; name the kind instead"#,
    );
}
