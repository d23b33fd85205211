//! `Checks`, which applies the options of `feen!` at run time.

use sashite::{Checks, ErrorKind, Position, feen};
use test_support::values::empty_board;

fn kind(checks: Checks, text: &str) -> Option<ErrorKind> {
    checks.validate(text).err().map(|error| error.kind())
}

#[test]
fn checks_give_what_the_macro_gives() {
    const SHOGI: Checks = Checks::new().shape(&[2, 3]).pieces("KP").hand("p").strict();
    assert_eq!(
        SHOGI.parse("k2/1+PK 2P/p S/s"),
        Ok(feen!("k2/1+PK 2P/p S/s", strict, hand = "P", shape = [2, 3],))
    );
    assert_eq!(SHOGI.parse_placement("k2/1+PK"), Ok(feen!("k2/1+PK", pieces = "KP", hand = "")));
    assert_eq!(SHOGI.parse("k2/1+PK").unwrap_err().kind(), ErrorKind::MissingField);
    assert_eq!(SHOGI.parse_placement("k2/1+PQ").unwrap_err().kind(), ErrorKind::UnknownPiece);
    assert_eq!(Checks::default(), Checks::new());
}

#[test]
fn a_shape_accepts_only_itself() {
    let shapes: [&[usize]; 9] =
        [&[4], &[12], &[2, 2], &[3, 4], &[4, 3], &[6, 2], &[2, 3, 2], &[3, 2, 2], &[2, 2, 2, 2]];
    for demanded in shapes {
        for given in shapes {
            let expected = (demanded != given).then_some(ErrorKind::WrongShape);
            assert_eq!(
                kind(Checks::new().shape(demanded), &empty_board(given)),
                expected,
                "{demanded:?} {given:?}"
            );
        }
    }
    assert_eq!(kind(Checks::new().shape(&[2, 2]), "2//2"), Some(ErrorKind::WrongShape));
}

#[test]
fn letters_are_checked_on_the_board_and_in_both_hands() {
    let checks = Checks::new().pieces("kPp");
    assert_eq!(kind(checks, "+K^'p 2-k/P X/y"), None);
    for text in ["Q", "Kq / C/c", "K Q/ C/c", "K /Pq C/c"] {
        assert_eq!(kind(checks, text), Some(ErrorKind::UnknownPiece), "{text}");
    }
    assert_eq!(kind(Checks::new().hand("P"), "+Q 12P/p C/c"), None);
    for text in ["9 Q/ C/c", "9 /Pq C/c", "9 +P/ C/c", "9 /p^ C/c", "9 P'/ C/c"] {
        assert_eq!(
            kind(Checks::new().hand("P"), text),
            Some(ErrorKind::NotAllowedInHand),
            "{text}"
        );
    }
    let empty = Checks::new().hand("");
    assert_eq!(
        [kind(empty, "K / C/c"), kind(empty, "K /p C/c")],
        [None, Some(ErrorKind::NotAllowedInHand)]
    );
}

#[test]
fn impossible_checks_refuse_everything() {
    let new = Checks::new();
    let shapes: [&[usize]; 8] =
        [&[], &[0], &[1, 8], &[2, 1, 3], &[1_048_577], &[65_537, 1], &[2; 40], &[usize::MAX; 2]];
    let others = [
        new.pieces("+P"),
        new.hand("P,B"),
        new.shape(&[1]).irregular(),
        new.pieces("K").hand("KP"),
    ];
    for checks in shapes.map(|shape| new.shape(shape)).into_iter().chain(others) {
        assert_eq!(
            [kind(checks, "1"), kind(checks, "1 / C/c")],
            [Some(ErrorKind::InvalidChecks); 2],
            "{checks:?}"
        );
    }
    for largest in [&[1_048_576][..], &[65_536, 16], &[2; 17]] {
        assert_eq!(kind(new.shape(largest), "1"), Some(ErrorKind::WrongShape));
    }
}

/// Coherence as the notation defines it: split at the longest runs, and look at each part.
fn coherent(runs: &[usize]) -> bool {
    let Some(&longest @ 2..) = runs.iter().max() else { return true };
    runs.split(|&run| run == longest).all(|part| part.contains(&(longest - 1)) && coherent(part))
}

#[test]
fn strict_reading_demands_coherence() {
    for count in 0..=7 {
        for number in 0..3_usize.pow(count) {
            let runs: Vec<usize> =
                (0..count).map(|place| number / 3_usize.pow(place) % 3 + 1).collect();
            let text = runs.iter().fold("2".to_owned(), |text, &run| text + &"/".repeat(run) + "1");
            let expected = (!coherent(&runs)).then_some(ErrorKind::IncoherentSeparator);
            assert_eq!(kind(Checks::new().strict(), &text), expected, "{text}");
        }
    }
}

#[test]
fn strict_reading_counts_all_pieces() {
    assert!(Position::parse_strict("KK5 3P/2p C/c").is_ok());
    assert_eq!(
        Position::parse_strict("KKK4 3P/2p C/c").unwrap_err().kind(),
        ErrorKind::TooManyPieces
    );
}

#[test]
fn the_warning_needs_over_two_thirds_of_one_width() {
    let span = |text| Checks::new().warning(text).map(|warning| warning.span());
    assert_eq!(span("7/9/8/8/8/8"), None);
    assert_eq!(span("7/9/8/8/8/8/8"), Some(0..1));
    assert_eq!(span("8/8/8/8/8/7/9 / C/c"), Some(10..11));
    assert_eq!(span("8/7/8/9/8/8/8"), Some(2..3));
    assert_eq!([span(" / C/c"), span("startpos / C/c"), span("8/8/8/0")], [None, None, None]);
    assert_eq!(Checks::new().shape(&[8]).warning("startpos"), None);
    assert!(Checks::new().strict().pieces("K").warning("8/8/8/7").is_some());
}

#[test]
fn a_whole_position_can_be_demanded() {
    let whole = Checks::new().whole_position().pieces("K");
    assert_eq!([kind(whole, "K1"), kind(whole, "K1 / C/c")], [Some(ErrorKind::MissingField), None]);
}
