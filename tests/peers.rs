//! Seeded comparisons with Sashité's own crates and with `cozy-chess`.

use std::collections::BTreeMap;

use cozy_chess::{Board, Color, Square};
use fastrand::Rng;
use sashite::{Coordinate, Fen, Position, Qi, Side, Wing};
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

#[test]
fn diffs_agree_with_sashite_qi() {
    let mut random = Rng::with_seed(2);
    let mut ours = Qi::new(&[3, 3], 'C', 'c').unwrap();
    let mut theirs = sashite_qi::Qi::new(&[3, 3], 'C', 'c').unwrap();
    let mut accepted = 0;
    for _ in 0..5000 {
        let squares = [(); 2].map(|()| (random.usize(..10), random.bool().then(|| random.u8(..3))));
        let held = [(); 2].map(|()| (random.u8(..3), random.i32(-2..3)));
        let wide = held.map(|(piece, delta)| (piece, delta.into()));
        let next = match random.u8(..3) {
            0 => (ours.board_diff(squares), theirs.clone().board_diff(squares)),
            1 => (ours.first_player_hand_diff(wide), theirs.clone().first_hand_diff(held)),
            _ => (ours.second_player_hand_diff(wide), theirs.clone().second_hand_diff(held)),
        };
        assert_eq!(next.0.is_ok(), next.1.is_ok(), "{next:?}");
        if let (Ok(our_next), Ok(their_next)) = next {
            (ours, theirs, accepted) = (our_next.toggle(), their_next.toggle(), accepted + 1);
        }
        assert_eq!(
            (ours.board(), ours.turn() == Side::First),
            (theirs.board(), theirs.turn().is_first())
        );
        let hand = |side| counts(ours.hand(side).iter().map(|(piece, &count)| (piece, count)));
        assert_eq!(
            [hand(Side::First), hand(Side::Second)],
            [counts(theirs.first_hand()), counts(theirs.second_hand())]
        );
    }
    assert!(accepted > 1000);
}

fn coordinate(square: Square) -> Coordinate {
    square.to_string().parse().unwrap()
}

fn assert_same_chess(board: &Board) {
    let shredder = format!("{board:#}");
    let fen: Fen = shredder.parse().unwrap();
    assert_eq!(fen.shredder().to_string(), shredder);
    assert_eq!(fen.to_string().parse().as_ref(), Ok(&fen));
    for square in Square::ALL {
        let ours = fen
            .piece_at(coordinate(square))
            .map(|piece| (piece.letter().to_ascii_lowercase(), piece.side() as usize));
        assert_eq!(
            ours,
            board
                .piece_on(square)
                .zip(board.color_on(square))
                .map(|(piece, color)| (piece.into(), color as usize))
        );
    }
    for (side, color) in [(Side::First, Color::White), (Side::Second, Color::Black)] {
        let rights = board.castle_rights(color);
        let files = [Wing::King, Wing::Queen]
            .map(|wing| fen.castling_rook(side, wing).map(Coordinate::file));
        assert_eq!(files, [rights.short, rights.long].map(|file| file.map(|file| file as u8)));
        assert_eq!(fen.turn() == side, board.side_to_move() == color);
    }
    assert_eq!(fen.en_passant().map(Coordinate::file), board.en_passant().map(|file| file as u8));
    assert_eq!(
        (fen.halfmove_clock(), fen.fullmove_number()),
        (board.halfmove_clock().into(), board.fullmove_number().into())
    );
}

#[test]
fn fen_agrees_with_cozy_chess() {
    let mut random = Rng::with_seed(3);
    for game in 0..100 {
        let standard = game % 2 == 0;
        let mut board =
            if standard { Board::startpos() } else { Board::chess960_startpos(random.u32(..960)) };
        for _ in 0..80 {
            assert_same_chess(&board);
            if standard {
                assert_eq!(
                    board.to_string().parse::<Fen>().unwrap().to_string(),
                    board.to_string()
                );
            }
            let mut moves = Vec::new();
            board.generate_moves(|found| {
                moves.extend(found);
                false
            });
            let Some(chosen) = random.choice(moves) else { break };
            board.play(chosen);
        }
    }
}
