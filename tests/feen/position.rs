//! A whole position: its hands, its styles and its text.

use sashite::Side::{First, Second};
use sashite::{Hand, PartsError, Position, epin, feen, gan, sin, snn};
use test_support::values::{hash, piece_texts};

const POSITION: Position = feen!("k2/1+P1/2K 2PbP/R^ s/C");

#[test]
fn each_side_has_a_hand_and_a_style() {
    assert_eq!(
        (POSITION.placement(), POSITION.turn(), POSITION.piece_count()),
        (&feen!("k2/1+P1/2K"), Second, 8)
    );
    assert_eq!([POSITION.style(First), POSITION.style(Second)], [sin!("C"), sin!("s")]);
    let hand = POSITION.hand(First);
    assert!(hand.iter().eq([(epin!("P"), 3), (epin!("b"), 1)]));
    assert_eq!([hand.get(1), hand.get(2)], [Some((epin!("b"), 1)), None]);
    assert_eq!(
        [
            hand.count(epin!("P")),
            hand.count(epin!("b")),
            hand.count(epin!("+P")),
            hand.piece_count()
        ],
        [3, 1, 0, 4]
    );
    assert_eq!(POSITION.hand(Second), &"R^".parse::<Hand>().unwrap());
    assert!(!hand.is_empty() && Hand::default().is_empty() && "".parse() == Ok(Hand::default()));
}

#[test]
fn a_hand_of_every_piece_is_merged_and_ordered() {
    let texts = piece_texts();
    let shuffled: String =
        (0..2 * texts.len()).map(|step| texts[step * 101 % texts.len()].as_str()).collect();
    let written: String = texts.iter().map(|text| format!("2{text}")).collect();
    assert_eq!(shuffled.parse::<Hand>().unwrap().to_string(), written);
    assert!(Position::parse_strict(&format!("9999 {written}/ C/c")).is_ok());
    assert_eq!("A9z10b1048000+Q".parse::<Hand>().unwrap().to_string(), "1048000+Q10b9zA");
}

#[test]
fn toggle_changes_only_the_turn() {
    assert_eq!(POSITION.toggle(), feen!("k2/1+P1/2K 3Pb/R^ C/s"));
    assert_eq!(POSITION.toggle().toggle(), POSITION);
}

#[test]
fn a_placement_becomes_a_position() {
    let new = |first, second| Position::new(feen!("K1k"), first, second);
    assert_eq!(new(sin!("C"), sin!("s")), Ok(feen!("K1k / C/s")));
    assert_eq!(
        new(sin!("c"), sin!("s")),
        Err(PartsError::StyleSide { style: sin!("c"), expected: First })
    );
    let error = new(sin!("C"), sin!("S")).unwrap_err();
    assert_eq!(error.to_string(), r#"the second player's style is "S", expected lower case"#);
}

#[test]
fn positions_that_are_written_alike_are_equal() {
    let parsed: Position = "k2/1+P1/2K b1PPP/1R^ s/C".parse().unwrap();
    assert_eq!((&parsed, hash(&parsed)), (&POSITION, hash(POSITION)));
    for other in [
        "k2/1+P1//2K 3Pb/R^ s/C",
        "k2/1+P1/2K R^/3Pb s/C",
        "k2/1+P1/2K 3Pb/R^ s/S",
        "k2/1P1/2K 3Pb/R^ s/C",
    ] {
        assert_ne!(other.parse(), Ok(POSITION));
    }
}

#[test]
fn an_actor_has_its_own_style_unless_it_is_derived() {
    let position = feen!("+PP'p^p'1 / S/c");
    let actors =
        [0, 1, 2, 3, 4, 5].map(|index| position.actor_at(index, snn!("shogi"), snn!("chess")));
    let expected = [gan!("SHOGI:+P"), gan!("CHESS:P"), gan!("chess:p^"), gan!("shogi:p")].map(Some);
    assert_eq!((&actors[..4], &actors[4..]), (&expected[..], &[None; 2][..]));
}

#[test]
fn the_alternate_form_is_a_grid() {
    let lines = [
        " k  .  .",
        " . +P  .",
        " .  .  K",
        "first (C) holds: 3Pb",
        "second (s) holds: R^",
        "turn: second",
    ];
    assert_eq!(format!("{POSITION:#}"), lines.join("\n"));
    let lines = [" K^'  .   +p", " b^   k'   .", "", " .", "", "", "(no squares)"];
    assert_eq!(format!("{:#}", feen!("K^'1+p/b^k'1//1///")), lines.join("\n"));
    assert_eq!(
        format!("{:#}", feen!("K1 / C/c")),
        "K .\nfirst (C) holds: nothing\nsecond (c) holds: nothing\nturn: first"
    );
}

#[test]
fn text_is_padded_like_a_string() {
    let position = feen!("K1 P/ C/c");
    assert_eq!(
        format!("{position:12}|{position:*>12}|{position:^14}|{position:2}"),
        "K1 P/ C/c   |***K1 P/ C/c|  K1 P/ C/c   |K1 P/ C/c"
    );
    assert_eq!(format!("{:4}|{:>7}", epin!("+P"), gan!("GO:S")), "+P  |   GO:S");
}

#[test]
fn debug_shows_the_notation_on_one_line() {
    assert_eq!(format!("{POSITION:#?}"), r#"Position("k2/1+P1/2K 3Pb/R^ s/C")"#);
    let parts = (POSITION.placement(), POSITION.hand(First), gan!("GO:S"), snn!("GO"), sin!("G"));
    assert_eq!(
        format!("{parts:?}"),
        r#"(Placement("k2/1+P1/2K"), Hand("3Pb"), Actor("GO:S"), StyleName("GO"), Style("G"))"#
    );
}

#[test]
fn a_hand_is_iterated_and_replaced() {
    let hand = POSITION.hand(First);
    assert!(hand.into_iter().eq(hand.iter()) && hand.into_iter().rev().eq(hand.iter().rev()));
    assert_eq!(hand.into_iter().len(), 2);
    assert_eq!(POSITION.with_hand(Second, hand.clone()), feen!("k2/1+P1/2K 3Pb/3Pb s/C"));
}

#[test]
fn sides_are_listed_negated_and_read() {
    assert_eq!(sashite::Side::ALL.map(|side| !side), [Second, First]);
    assert_eq!(sashite::Side::ALL.map(|side| side.to_string().parse()), [Ok(First), Ok(Second)]);
    assert!("First".parse::<sashite::Side>().is_err());
}

#[test]
fn a_letter_is_marked_terminal_wherever_it_is() {
    let marked = feen!("+k1/Q^//K' KK^2p/k C/c").with_terminal('k');
    assert_eq!(marked, feen!("+k^1/Q^//K^' 2K^2p/k^ C/c"));
    assert_eq!(POSITION.with_terminal('?'), POSITION);
}

#[test]
fn a_position_is_converted_by_value() {
    let (fen, sfen) = (sashite::fen!("startpos"), sashite::sfen!("startpos"));
    assert_eq!(fen.position().clone().try_into(), Ok(fen));
    assert_eq!(sfen.position().clone().try_into(), Ok(sfen));
    assert_eq!(sashite::Qi::try_from(POSITION), sashite::Qi::try_from(&POSITION));
}

#[test]
fn positions_are_equal_and_hash_by_what_their_hands_hold() {
    let (empty, holding) = (feen!("k1K / S/s"), feen!("k1K P/ S/s"));
    let emptied = holding.clone().with_hand(First, "".parse().unwrap());
    assert_eq!((&emptied, hash(&emptied)), (&empty, hash(&empty)));
    assert_ne!(hash(&holding), hash(&empty));
    assert_eq!(empty.with_hand(First, "P".parse().unwrap()), holding);
}
