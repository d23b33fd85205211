//! The key `moves`: `Move`, `mv!` and `moves!`.

use sashite::ErrorKind::*;

use crate::expect::{corrections, keeps, refuses, writes};
use crate::in_plain::{ataxx, draughts, fox_and_geese, go19, mixed, tafl};
use crate::with_keys::{duck_chess, hexagon, layers, minishogi, pockets, track, xiangqi};

#[test]
fn a_move_is_a_step_a_drop_or_a_pass() {
    use duck_chess::{Kind, Move, mv, square};

    let from = square!("e7");
    let to = square!("e8");
    assert_eq!(mv!("e7e8"), Move::Step { from, to, promotion: None });
    assert_eq!(mv!("e7e8n"), Move::Step { from, to, promotion: Some(Kind::Knight) });
    assert_eq!(keeps::<Move>("0000"), Move::Pass);
    assert_eq!(mv!("0000"), Move::Pass);
    for text in ["e7e8q", "e7-e8q", "e7e8Q", "e7e8=Q"] {
        assert_eq!(writes::<Move>(text, "e7e8q"), mv!("e7e8q"));
    }
    assert_eq!(format!("{:>6}|", mv!("e2e4")), "  e2e4|");
}

#[test]
fn sfen_has_the_moves_of_usi() {
    use minishogi::{Kind, Move, mv, square};

    let step = Move::Step { from: square!("1e"), to: square!("1b"), promotion: true };
    assert_eq!([keeps::<Move>("1e1b+"), mv!("1e1b+")], [step; 2]);
    assert!(matches!(keeps("5d5c"), Move::Step { promotion: false, .. }));
    assert_eq!(keeps::<Move>("P*3c"), Move::Drop { kind: Kind::Pawn, to: square!("3c") });
    assert_eq!(keeps::<Move>("pass"), Move::Pass);
}

#[test]
fn a_lone_square_is_a_drop_where_each_player_has_one_kind() {
    let drop = ataxx::Move::Drop { kind: ataxx::Kind::Stone, to: ataxx::square!("g2") };
    assert_eq!([keeps::<ataxx::Move>("g2"), writes("o@g2", "g2")], [drop; 2]);
    writes::<go19::Move>("q16", "Q16");
    assert_eq!(writes::<go19::Move>("PASS", "pass"), go19::Move::Pass);

    // The kind depends on whose move it is, which a move does not say.
    let drop = fox_and_geese::Move::Drop { to: fox_and_geese::square!("b2") };
    assert_eq!([keeps("b2"), fox_and_geese::mv!("f@b2")], [drop; 2]);

    let message =
        "tafl move: found the end of the text, expected the square that the piece goes to";
    refuses::<tafl::Move>("e4«»", UnexpectedEnd, message);
}

#[test]
fn a_promotion_is_written_as_engines_write_it() {
    let queen = Some(pockets::Kind::PromotedQueen);
    assert!(matches!(keeps("1b1aq"), pockets::Move::Step { promotion, .. } if promotion == queen));
    writes::<pockets::Move>("1b1aq~", "1b1aq");
    assert!(matches!(keeps("a4a5+"), hexagon::Move::Step { promotion: true, .. }));
    keeps::<mixed::Move>("a2a3+");
    keeps::<draughts::Move>("a7b8k");
}

#[test]
fn a_drop_names_its_kind() {
    keeps::<pockets::Move>("Q@2b");
    keeps::<tafl::Move>("K@e5");
    writes::<mixed::Move>("-@l3", "@@l3");
    writes::<mixed::Move>("w@a1", "W@a1");
}

#[test]
fn every_shape_of_board_has_moves() {
    keeps::<track::Move>("a-b");
    keeps::<track::Move>("z-ab=b");
    keeps::<layers::Move>("a1Ac2Bq^");
    keeps::<layers::Move>("P@b2B");
    let message = r#"layers move: "U" spells more than one kind, depending on the style; name the kind instead"#;
    refuses::<layers::Move>("a1Ac2B«u»", UnknownPiece, message);
    refuses::<layers::Move>("«U»@c2B", UnknownPiece, message);
}

#[test]
fn squares_and_kinds_are_checked() {
    let message =
        "xiangqi move: the xiangqi board has no such square; its squares run from a0 to i9";
    refuses::<xiangqi::Move>("h3«h10»", UnknownSquare, message);
    let nothing = "move: expected nothing after the squares";
    let message = format!("xiangqi {nothing}; no kind has `from`, so nothing promotes");
    refuses::<xiangqi::Move>("h2e2«+»", InvalidMove, &message);
    let message = format!(r#"duck_chess {nothing}, or a kind to promote to: "q r b n""#);
    refuses::<duck_chess::Move>("e7e8«k»", InvalidMove, &message);
    let message = format!(r#"minishogi {nothing}, or "+" for a promotion"#);
    refuses::<minishogi::Move>("1e1b«=»", InvalidMove, &message);

    let message = r#"minishogi move: expected a kind that can be dropped: "R B G S P""#;
    refuses::<minishogi::Move>("«K»*3c", InvalidMove, message);
    refuses::<minishogi::Move>("«+P»*3c", InvalidMove, message);
    let message = "duck_chess move: this is a drop, but no kind has `hand`";
    refuses::<duck_chess::Move>("«*»@e4", InvalidMove, message);
}

#[test]
fn what_is_no_move_says_what_one_is() {
    refuses::<duck_chess::Move>(
        "«N»f3",
        UnexpectedCharacter,
        r#"duck_chess move: found "N", expected a move such as "a1a2""#,
    );
    refuses::<minishogi::Move>(
        "«a»1a2",
        UnexpectedCharacter,
        r#"minishogi move: found "a", expected a move such as "1b1a""#,
    );
    refuses::<ataxx::Move>(
        "«»",
        Empty,
        r#"ataxx move: the text is empty, expected a move such as "a1a2""#,
    );
}

#[test]
fn moves_as_they_are_typed_get_a_correction() {
    for typed in ["e2–e4", "E2E4", "e2 e4", " e2e4", "e2e4\n", "ｅ2e4"] {
        let error = typed.parse::<duck_chess::Move>().unwrap_err();
        let meant: Vec<_> = corrections(&error, typed).iter().map(|text| text.parse()).collect();
        assert_eq!(meant, [Ok(duck_chess::mv!("e2e4"))], "{typed}");
    }
}

#[test]
fn a_line_break_before_a_move_is_shown() {
    let report = "\na1a3".parse::<ataxx::Move>().unwrap_err().report("\na1a3").to_string();
    assert!(report.contains("\n  \\na1a3\n  ^^\n"), "{report}");
}

#[test]
fn the_macros_are_values_and_patterns() {
    use ataxx::{Move, moves, mv};

    const LINE: [Move; 3] = moves!(
        "g2 a1a3
         0000"
    );
    let name = |found| match found {
        mv!("g2") | mv!("f2") => "copy",
        mv!("a1-a3") => "jump",
        _ => "other",
    };
    assert_eq!(LINE.map(name), ["copy", "jump", "other"]);
    assert_eq!(moves!(" ").iter().map(ToString::to_string).count(), 0);
}

sashite::game! {
    /// Its one promotion changes the letter, though it has a `+`.
    #[game(shape = [2, 2], notation = plain, moves)]
    mod renamed {
        pub enum Kind {
            #[piece("P")]
            Pawn,
            #[piece("+G", from = Pawn)]
            General,
            #[piece(first = "x", second = "o")]
            #[piece(second = "o", max = 1)]
            Stone,
        }
    }
}

#[test]
fn a_promotion_that_changes_the_letter_names_its_kind() {
    use renamed::{Kind, Move, square};

    let from = square!("a1");
    let to = square!("a2");
    let promoting = Move::Step { from, to, promotion: Some(Kind::General) };
    assert_eq!(promoting.to_string().parse(), Ok(promoting));
    assert!("a1a2=".parse::<Move>().is_err());
    assert!("oo/2".parse::<renamed::Position>().is_err());
}
