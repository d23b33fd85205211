//! Changed positions whose text is that of another position, or of none.

use sashite::{ErrorKind, Side};

use crate::in_feen::{cross, go};
use crate::in_fen::{uci, usi};
use crate::in_plain::tafl;
use crate::with_keys::pockets;

fn refusal(value: impl serde::Serialize) -> String {
    serde_json::to_string(&value).unwrap_err().to_string()
}

#[test]
fn a_captured_piece_that_was_not_turned_over_shows() {
    use usi::minishogi::{piece, position};

    let bare = position!("4k/5/5/5/K4 b");
    let slip = bare.with_in_hand(Side::First, piece!("p"), 1);
    let other = bare.with_in_hand(Side::Second, piece!("p"), 1);
    assert_eq!(slip.to_string(), other.to_string());

    let hidden = "the second player's Pawn in the first player's hand";
    assert_eq!(format!("{other:?}"), r#"Position("4k/5/5/5/K4 b p 1")"#);
    assert_eq!(format!("{slip:?}"), format!(r#"Position("4k/5/5/5/K4 b p 1", with {hidden})"#));
    assert_eq!(format!("{slip:#?}"), format!("{slip:?}\n{}", slip.diagram()));
    assert_eq!(
        refusal(slip),
        format!("this position cannot be stored: {}", slip.check().unwrap_err())
    );
    assert_eq!(serde_json::to_string(&other).unwrap(), r#""4k/5/5/5/K4 b p 1""#);
}

#[test]
fn every_way_to_share_two_pawns_has_its_own_debug_text() {
    use uci::minishogi::{piece, position};

    let shared =
        [0, 1, 2].map(|count| {
            position!("4k/5/5/5/K4[] w")
                .with_in_hand(Side::Second, piece!("P"), count)
                .with_in_hand(Side::First, piece!("P"), 2 - count)
        });
    let texts = std::collections::BTreeSet::from(shared.map(|position| format!("{position:?}")));
    assert_eq!(texts.len(), 3);
    assert_eq!(
        shared.map(|position| serde_json::to_string(&position).is_ok()),
        [true, false, false]
    );
}

#[test]
fn feen_shows_whose_hand_a_piece_is_in() {
    let position =
        cross::position!("4/4/4/4 / J/j").with_in_hand(Side::First, cross::piece!("l"), 1);
    assert_eq!(format!("{position:?}"), r#"Position("4/4/4/4 l/ J/j")"#);
    assert!(serde_json::to_string(&position).is_err(), "a lance lacks `hand = any`");

    let prisoner = go::Position::EMPTY.with_in_hand(Side::First, go::piece!("s"), 1);
    assert_eq!(serde_json::to_string(&prisoner).unwrap(), r#""9/9/9/9/9/9/9/9/9 s/ G/g""#);
}

#[test]
fn a_kind_that_neither_style_has_shows() {
    // Both players have the style `J`, where `B` is a bear. The bishop belongs to `W`.
    let bishop = cross::Piece { side: Side::First, kind: cross::Kind::Bishop };
    let position = cross::position!("4/4/4/4 / J/j").with(cross::square!("a1"), Some(bishop));
    assert!(position.to_string().parse::<cross::Position>().is_err());
    assert!(format!("{position:?}").ends_with("with the first player's Bishop on a1)"));
}

#[test]
fn a_piece_that_its_player_lacks_is_never_written_as_another() {
    let king = tafl::Piece { side: Side::First, kind: tafl::Kind::King };
    let position = tafl::Position::EMPTY.with(tafl::square!("a9"), Some(king));
    assert_eq!(
        (king.to_string(), position.to_string()),
        ("?".into(), "?8/9/9/9/9/9/9/9/9 t".into())
    );
    assert!(refusal(position).ends_with("a King, on a9; the first player has none"));

    let error = position.check().unwrap_err();
    assert_eq!(error.kind(), ErrorKind::BrokenRule);
    assert_eq!(
        error.to_string(),
        "invalid tafl position: a King, on a9; the first player has none"
    );
}

#[test]
fn a_move_that_would_be_read_as_another_is_not_stored() {
    use pockets::{Kind, Move, square};

    // "q" is the promoted queen, which is the one that comes from a pawn.
    let step = Move::Step { from: square!("1b"), to: square!("1a"), promotion: Some(Kind::Queen) };
    assert_eq!(
        refusal(step),
        r#"this pockets move cannot be stored: "1b1aq" would not be read back as it"#
    );
}
