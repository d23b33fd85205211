//! `hand`, and the methods for hands.

use sashite::ErrorKind::{BrokenRule, HandTooLarge, NotAllowedInHand, UnknownPiece};
use sashite::Side::{First, Second};

use crate::chess_and_shogi::{chess, shogi};
use crate::expect::{keeps, refuses, writes};
use crate::in_feen::{cross, go, strip};
use crate::in_fen::{crazyhouse, long, usi, wide};

#[test]
fn only_a_kind_with_hand_may_be_held() {
    refuses::<chess::Position>(
        "4k3/8/8/8/8/8/8/4K3 «P»/ C/c",
        NotAllowedInHand,
        "chess position: a Pawn, in the first player's hand; it cannot be held",
    );
    refuses::<shogi::Position>(
        "4k4/9/9/9/9/9/9/9/4K4 P/g2«+p» S/s",
        NotAllowedInHand,
        "shogi position: a Tokin, in the second player's hand; it cannot be held",
    );
    refuses::<crazyhouse::Position>(
        "4k3/8/8/8/8/8/8/4K3[P«k»] w",
        NotAllowedInHand,
        "crazyhouse pockets: a King, in the second player's hand; it cannot be held",
    );
    refuses::<crazyhouse::Position>(
        "4k3/8/8/8/8/8/8/4K3[«Q~»] w",
        NotAllowedInHand,
        "crazyhouse pockets: a PromotedQueen, in the first player's hand; it cannot be held",
    );
    refuses::<usi::minishogi::Position>(
        "4k/5/5/5/K4 b 2«+P» 1",
        NotAllowedInHand,
        "minishogi hands: a Tokin, in the first player's hand; it cannot be held",
    );
    refuses::<wide::Position>(
        "14/14/14 b «K» 1",
        NotAllowedInHand,
        "wide hands: a King, in the first player's hand; it cannot be held",
    );
}

#[test]
fn an_unknown_spelling_in_a_hand_is_an_error() {
    refuses::<go::Position>(
        "9/9/9/9/9/9/9/9/9 2«X»/ G/g",
        UnknownPiece,
        r#"go position: found "X", expected the letter "S", in either case"#,
    );
    refuses::<crazyhouse::Position>(
        "4k3/8/8/8/8/8/8/4K3[«+Q»] w",
        NotAllowedInHand,
        r#"crazyhouse pockets: found "+Q" in a hand, expected one of the letters "QRBNP", in either case"#,
    );
    refuses::<usi::minishogi::Position>(
        "4k/5/5/5/K4 b «x» 1",
        NotAllowedInHand,
        r#"minishogi hands: found "x" in a hand, expected one of the letters "RBGSP", in either case"#,
    );
    refuses::<wide::Position>(
        "14/14/14 b «X» 1",
        NotAllowedInHand,
        "wide hands: found a piece in hand, expected empty hands",
    );
}

#[test]
fn a_plus_and_a_tilde_do_not_stand_for_each_other() {
    keeps::<long::Position>("14/14[R~+P] w 0 1");
    for text in ["14/14[+R] w", "14/14[P~] w"] {
        assert_eq!(text.parse::<long::Position>().unwrap_err().kind(), NotAllowedInHand, "{text}");
    }
}

#[test]
fn a_piece_is_held_by_its_own_side() {
    refuses::<shogi::Position>(
        "4k4/9/9/9/9/9/9/9/4K4 «p»/ S/s",
        NotAllowedInHand,
        "shogi position: a Pawn of the second player's, in the first player's hand; only its own side may hold it",
    );
    keeps::<strip::Position>("6 F/ S/s");
    refuses::<strip::Position>(
        "6 /«f» S/s",
        NotAllowedInHand,
        "strip position: a Fox, in the second player's hand; the second player's cannot be held",
    );
}

#[test]
fn prisoners_are_held_by_either_side() {
    const GAME: go::Position = go::position!("9/9/2s6/9/4S4/9/9/9/9 176S12s/3S g/G");
    const HELD: [usize; 4] = [
        GAME.in_hand(First, go::piece!("S")),
        GAME.in_hand(First, go::piece!("s")),
        GAME.in_hand(Second, go::piece!("S")),
        GAME.in_hand(Second, go::piece!("s")),
    ];
    assert_eq!(HELD, [176, 12, 3, 0]);
    assert_eq!(Vec::from_iter(GAME.hand(First)), [(go::piece!("S"), 176), (go::piece!("s"), 12)]);
    assert_eq!(Vec::from_iter(GAME.hand(Second)), [(go::piece!("S"), 3)]);
}

#[test]
fn a_prisoner_keeps_its_owners_style() {
    let position = keeps::<cross::Position>("4/4/4/4 BB'b/ W/j");
    let held: Vec<_> = position.hand(First).map(|(piece, _)| (piece.side, piece.kind)).collect();
    assert_eq!(
        held,
        [(First, cross::Kind::Bishop), (First, cross::Kind::Bear), (Second, cross::Kind::Bear)]
    );
}

#[test]
fn items_of_one_kind_are_added_up() {
    writes::<shogi::Position>("4k4/9/9/9/9/9/9/9/4K4 PG2P/ S/s", "4k4/9/9/9/9/9/9/9/4K4 3PG/ S/s");
    refuses::<cross::Position>(
        "4/4/4/4 «4Y»/ J/j",
        BrokenRule,
        "cross position: a fourth Lance, in the first player's hand; the game has at most 3",
    );
}

#[test]
fn a_hand_is_changed_in_a_constant() {
    use usi::minishogi::{Position, piece, position};

    const CHANGED: Position = position!("4k/5/5/5/K4 b RP 1")
        .with_in_hand(First, piece!("R"), 0)
        .with_in_hand(First, piece!("P"), 2)
        .with_in_hand(Second, piece!("s"), 1);
    assert_eq!(CHANGED, position!("4k/5/5/5/K4 b 2Ps 1"));
}

#[test]
fn a_hand_has_a_limit() {
    let full = keeps::<go::Position>("9/9/9/9/9/9/9/9/9 1048576s/ G/g");
    assert_eq!(go::Position::EMPTY.with_in_hand(First, go::piece!("s"), 1 << 20), full);
    assert_eq!(full.check(), Ok(()));
    let error = full.with_in_hand(First, go::piece!("S"), 1).check().unwrap_err();
    assert_eq!(
        (error.kind(), error.to_string().as_str()),
        (HandTooLarge, "invalid go position: the hand is larger than the limit of 1048576 pieces")
    );
}

#[test]
#[should_panic = "a hand holds at most 1,048,576 pieces"]
fn a_count_past_the_limit_panics() {
    let _ = go::Position::EMPTY.with_in_hand(First, go::piece!("s"), (1 << 20) + 1);
}

#[test]
fn a_hand_has_room_for_every_spelling() {
    sashite::game! {
        #[game(shape = [1], styles = "AB")]
        mod prisoners {
            pub enum Kind {
                #[piece("P", alias = "Q", style = "A", hand = any)] Pawn,
                #[piece("R", style = "A", hand = any)] Rook,
                #[piece("P", alias = "Q", style = "B", hand = any)] Stone,
                #[piece("R", style = "B", hand = any)] Ring,
            }
        }
    }
    let every = "PP'pp'QQ'qq'RR'rr'";
    let merged = "2P2P'2p2p'RR'rr'";
    writes::<prisoners::Position>(
        &format!("P' {every}/{every} A/b"),
        &format!("P' {merged}/{merged} A/b"),
    );
}
