//! A seeded comparison with Sashité's own reader.

use std::collections::BTreeMap;

use fastrand::Rng;
use sashite::{Position, Qi, Side};
use sashite_feen::{Feen, ParseError as Refusal};

fn pick<'a>(random: &mut Rng, choices: &[&'a str]) -> &'a str {
    choices[random.usize(..choices.len())]
}

fn piece(random: &mut Rng) -> String {
    [&["", "", "+", "-"][..], &["K", "k", "P", "p", "Z"], &["", "", "^"], &["", "", "'"]]
        .map(|part| pick(random, part))
        .concat()
}

fn board(random: &mut Rng, shape: &[usize]) -> String {
    let [size, inner @ ..] = shape else { unreachable!() };
    if !inner.is_empty() {
        return (0..*size)
            .map(|_| board(random, inner))
            .collect::<Vec<_>>()
            .join(&"/".repeat(inner.len()));
    }
    let (mut rank, mut left) = (String::new(), *size);
    while left > 0 {
        let empty = random.usize(..=left);
        rank += &if empty > 0 { empty.to_string() } else { String::new() };
        rank += &if empty < left { piece(random) } else { String::new() };
        left = left.saturating_sub(empty + 1);
    }
    rank
}

/// FEEN around the edges of what either reader takes, half of it with one key changed.
fn text(random: &mut Rng) -> String {
    let shape: Vec<usize> = match random.u8(..100) {
        0 => vec![random.usize(254..258)],
        1 => vec![2, random.usize(160..200), 200],
        2 => vec![random.usize(254..258), 1],
        3 => vec![60, 2, 200],
        4 => vec![2, 128, 255],
        _ => (0..random.usize(1..=4)).map(|_| random.usize(1..5)).collect(),
    };
    let mut hand = || {
        (0..random.u8(..3))
            .map(|_| [pick(random, &["", "", "2", "1", "1000"]), &piece(random)].concat())
            .collect::<String>()
    };
    let hands = [hand(), hand()].join("/");
    // Only a board with few pieces has so many squares in 4,096 bytes.
    let board = match shape[..] {
        [layers, ranks, 255] => vec![vec!["255"; ranks].join("/"); layers].join("//"),
        _ => board(random, &shape),
    };
    let mut text = format!("{board} {hands} {}", pick(random, &["C/c", "s/X"]));
    if random.bool() {
        let at = random.usize(..text.len());
        text.replace_range(
            at..at + random.usize(..2),
            pick(random, &["", "/", " ", "0", "1", "K", "c", "+", "^", "'"]),
        );
    }
    text
}

fn counts<P: ToString>(hand: impl Iterator<Item = (P, usize)>) -> Vec<(String, usize)> {
    hand.map(|(piece, count)| (piece.to_string(), count)).collect()
}

fn assert_same(ours: &Position, theirs: &Feen<'_>) {
    let squares = ours.placement().squares().map(|square| square.map(|piece| piece.to_string()));
    assert!(
        squares.eq(theirs.squares().map(|square| square.map(|piece| piece.to_string()))),
        "{ours}"
    );
    for (side, hand, style) in [
        (Side::First, theirs.first_hand(), theirs.first_style()),
        (Side::Second, theirs.second_hand(), theirs.second_style()),
    ] {
        assert_eq!(
            counts(ours.hand(side).iter()),
            counts(hand.map(|item| (item.piece(), item.count() as usize)))
        );
        assert_eq!(ours.style(side).to_string(), style.to_string());
    }
    assert_eq!(ours.turn() == Side::First, theirs.active_side() == sashite_feen::Side::First);
    assert_eq!(Qi::try_from(ours).unwrap().shape(), theirs.to_qi().shape());
    assert_eq!(ours.to_string(), sashite_feen::encode(&theirs.to_qi()).unwrap());
}

/// Which of the differences in `sashite/guide/notations.md` lets us read what they refuse.
fn difference(text: &str, ours: &Position) -> Option<&'static str> {
    let board = ours.placement();
    Some(match board.shape() {
        _ if text.len() > 4096 => "over 4,096 bytes",
        None => "no shape",
        Some(shape) if shape.len() > 3 => "over 3 dimensions",
        Some(shape) if shape.iter().any(|&size| size > 255) => "over 255 along one",
        Some(_) if board.square_count() > 65_025 => "over 65,025 squares",
        Some(_) if Position::parse_strict(text).is_ok() => return None,
        Some(_) if ours.to_string() != text => "unordered hands",
        Some(_) if ours.piece_count() > board.square_count() => "more pieces than squares",
        Some(_) => return None,
    })
}

#[test]
fn feen_agrees_with_sashite_feen() {
    let (mut random, mut seen) = (Rng::with_seed(1), BTreeMap::new());
    for _ in 0..10_000 {
        let text = text(&mut random);
        let outcome = match (Feen::parse(&text), text.parse::<Position>()) {
            (Ok(theirs), _) => {
                assert_same(&Position::parse_strict(&text).unwrap(), &theirs);
                "both accept"
            }
            (Err(_), Err(_)) => "both refuse",
            (Err(refusal), Ok(ours)) => {
                let only_their_limits = matches!(
                    refusal,
                    Refusal::InputTooLong
                        | Refusal::BoardNotRegular
                        | Refusal::TooManyDimensions
                        | Refusal::DimensionTooLarge
                        | Refusal::TooManySquares
                );
                assert!(
                    only_their_limits || Position::parse_strict(&text).is_err(),
                    "{text}: {refusal}"
                );
                difference(&text, &ours).unwrap_or_else(|| panic!("{text}: {refusal}"))
            }
        };
        *seen.entry(outcome).or_insert(0) += 1;
    }
    assert!(seen["both accept"] > 500 && seen.len() == 9, "{seen:?}");
}
