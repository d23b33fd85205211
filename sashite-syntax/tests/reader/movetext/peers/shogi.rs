//! Shogi, against `shogi_legality_lite`.

use std::collections::BTreeMap;

use fastrand::Rng;
use sashite::Sfen;
use sashite_syntax::rules::SHOGI;
use shogi_core::{Color, IllegalMoveKind, Move, PartialPosition, Piece, PieceKind, Square, ToUsi};
use shogi_legality_lite::prelegality::{is_mate, will_king_be_captured};
use shogi_legality_lite::{all_legal_moves_partial, is_legal_partial};
use shogi_usi_parser::FromUsi;

use super::{Tally, Trial};

const RUNS: u64 = 4;
const POSITIONS_IN_A_RUN: usize = 500;

#[test]
fn exactly_the_moves_and_results_of_shogi_legality_lite() {
    let names: Vec<String> = Square::all().map(|square| square.to_usi_owned()).collect();
    let steps: Vec<[String; 2]> = names
        .iter()
        .flat_map(|from| names.iter().map(move |to| ["", "+"].map(|end| [from, to, end].concat())))
        .collect();
    let drops: Vec<String> = "KRBGSNLP"
        .chars()
        .flat_map(|piece| names.iter().map(move |to| format!("{piece}*{to}")))
        .collect();
    let tally = Tally::of_runs(RUNS, |random, tally| {
        for position in positions(random) {
            let mut legal = all_legal_moves_partial(&position);
            legal.extend(stalemating_drops(&position, &legal));
            compare(&position, &legal, &steps, &drops);
            note_cases(&position, &legal, tally);
        }
    });
    assert_eq!(tally.0["positions"], 2000);
    tally.assert_each_at_least(5);
}

fn compare(position: &PartialPosition, legal: &[Move], steps: &[[String; 2]], drops: &[String]) {
    let text = position.to_sfen_owned();
    let (sfen, trial) = (text.parse::<Sfen>().unwrap(), Trial::new(&SHOGI, &text));
    let expected: BTreeMap<_, _> = legal.iter().map(|&it| (it.to_usi_owned(), it)).collect();
    let mut found: Vec<_> = drops.iter().filter(|word| trial.accepts(word)).collect();
    for (from, words) in Square::all().zip(steps.chunks(Square::NUM)) {
        // Where the player has no piece, there is none to promote.
        let own = position.player_bitboard(position.side_to_move()).contains(from);
        for word in words {
            found.extend(word[..1 + usize::from(own)].iter().filter(|word| trial.accepts(word)));
        }
    }
    found.sort();
    assert_eq!(found, expected.keys().collect::<Vec<_>>(), "{text}");
    for (word, &chosen) in &expected {
        let mut next = position.clone();
        next.make_move(chosen).unwrap();
        assert_eq!(sfen.play(word), next.to_sfen_owned().parse(), "{text} {word}");
    }
}

/// The peer takes any pawn drop that leaves no reply for mate, but mate needs a check.
fn stalemating_drops(position: &PartialPosition, legal: &[Move]) -> Vec<Move> {
    let piece = Piece::new(PieceKind::Pawn, position.side_to_move());
    let quiet = Square::all().filter(|&to| Some(to) != before_the_king(position));
    let stalemates = |&chosen: &Move| {
        let mut next = position.clone();
        !legal.contains(&chosen)
            && is_legal_partial(position, chosen) == Err(IllegalMoveKind::DropPawnMate)
            && next.make_move(chosen).is_some()
            && is_mate(&next) == Some(true)
            && will_king_be_captured(&next) != Some(true)
    };
    quiet.map(|to| Move::Drop { piece, to }).filter(stalemates).collect()
}

/// Where a pawn of the side to move would give check.
fn before_the_king(position: &PartialPosition) -> Option<Square> {
    let turn = position.side_to_move();
    position.king_position(turn.flip())?.shift(0, if turn == Color::Black { 1 } else { -1 })
}

fn note_cases(position: &PartialPosition, legal: &[Move], tally: &mut Tally) {
    let turn = position.side_to_move();
    tally.note("positions", true);
    tally.note("promotion", legal.iter().any(|chosen| chosen.is_promoting()));
    tally.note("drop", legal.iter().any(|chosen| chosen.is_drop()));
    tally.note("no king", position.king_position(turn).is_none());
    let piece = Piece::new(PieceKind::Pawn, turn);
    let verdict =
        before_the_king(position).map(|to| is_legal_partial(position, Move::Drop { piece, to }));
    tally.note("check by a pawn drop", verdict == Some(Ok(())));
    tally.note("mate by a pawn drop", verdict == Some(Err(IllegalMoveKind::DropPawnMate)));
    tally.note("two pawns", verdict == Some(Err(IllegalMoveKind::TwoPawns)));
    tally.note("an ignored check", verdict == Some(Err(IllegalMoveKind::IgnoredCheck)));
}

/// Half from random games, and half with a crowd around a king, where a pawn drop may mate.
fn positions(random: &mut Rng) -> Vec<PartialPosition> {
    let (mut all, mut position) = (Vec::new(), PartialPosition::startpos());
    while all.len() < POSITIONS_IN_A_RUN / 2 {
        match random.choice(all_legal_moves_partial(&position)) {
            Some(chosen) if position.ply() < 250 => position.make_move(chosen).unwrap(),
            _ => position = PartialPosition::startpos(),
        }
        if random.bool() {
            all.push(position.clone());
        }
    }
    while all.len() < POSITIONS_IN_A_RUN {
        let text = crowd(random).to_sfen_owned();
        if text.parse::<Sfen>().unwrap().legal().is_ok() {
            all.push(PartialPosition::from_usi(&format!("sfen {text}")).unwrap());
        }
    }
    all
}

fn crowd(random: &mut Rng) -> PartialPosition {
    let (mut position, turn) = (PartialPosition::empty(), Color::all()[random.usize(..2)]);
    position.side_to_move_set(turn);
    let hand = position.hand_of_a_player_mut(turn);
    *hand = hand.added(PieceKind::Pawn).unwrap();
    let king = Square::new_relative([1, 1, 2, 5, 9][random.usize(..5)], 1, turn).unwrap();
    for _ in 0..14 {
        let near = king.shift(random.i8(-3..=3), random.i8(-3..=3));
        let (kind, side) = (PieceKind::all()[random.usize(..14)], Color::all()[random.usize(..2)]);
        if let Some(square) = near {
            let side = if kind == PieceKind::King { turn } else { side };
            position.piece_set(square, Some(Piece::new(kind, side)));
        }
    }
    position.piece_set(king, Some(Piece::new(PieceKind::King, turn.flip())));
    position
}
