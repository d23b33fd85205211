//! `reachable`: the checks, the en passant square and the clock must fit one last move.

use cozy_chess::{Board, Move, Piece};
use fastrand::Rng;
use sashite::{ErrorKind, fen, fen_str};
use test_support::cozy::legal_moves;
use test_support::values::chess;

#[test]
fn what_no_last_move_explains_is_refused() {
    for (text, square) in [
        ("k7/8/8/8/8/r2K3r/8/8 w", "a3"),
        ("4k3/8/8/8/8/3n1n2/8/4K3 w", "f3"),
        ("4k3/8/8/8/8/8/3p1p2/4K3 w", "d2"),
        // Neither piece can have stood in the way of the other.
        ("4r2k/8/8/8/8/8/8/r3K3 w", "a1"),
        // Only en passant would explain both, but the pawn that it took cannot have left e2.
        ("7r/8/5p2/5K2/8/4pq2/4k3/1q6 w", "b1"),
        ("4k3/8/8/3pP3/8/5n2/8/4K3 w - d6", "f3"),
        ("4k3/8/8/3pP3/8/8/8/4K3 w - d6 7 9", "d5"),
    ] {
        assert_eq!(chess(text).legal(), Ok(()), "{text}");
        let error = chess(text).reachable().expect_err(text);
        assert_eq!(error.kind(), ErrorKind::BrokenRule, "{text}");
        assert_eq!(error.square().unwrap().to_string(), square, "{text}");
    }
}

#[test]
fn the_rare_ways_to_give_check_are_accepted() {
    for (how, start, last_move) in [
        ("promoting to a knight checks twice", "8/R3P1k1/8/8/8/8/8/K7 w", "e8=N"),
        ("taking and promoting checks twice", "3nk3/4P3/8/8/8/8/8/K3R3 w", "exd8=R"),
        ("en passant opens two lines", "8/1k6/8/1Pp5/8/8/8/KR6 w - c6", "bxc6"),
        ("en passant uncovers two pieces", "8/8/4k3/3pP3/8/1B6/8/K3R3 w - d6", "exd6"),
        ("a double step checks", "8/8/8/3k4/5p2/8/4P3/K7 w", "e4"),
        ("a double step uncovers", "8/8/8/8/5p2/8/R3P2k/K7 w", "e4"),
    ] {
        let after = chess(start).play(last_move).expect(how);
        assert_eq!(after.reachable(), Ok(()), "{how}");
    }
}

#[test]
fn it_holds_the_tests_of_legal() {
    let two_kings = chess("4k3/8/8/8/8/8/8/K3K3 w");
    assert_eq!(two_kings.reachable(), Err(two_kings.legal().unwrap_err()));
}

#[test]
fn the_option_changes_no_value() {
    assert_eq!(
        fen!("4k3/8/8/3pP3/8/8/8/4K3 w - d6", reachable),
        chess("4k3/8/8/3pP3/8/8/8/4K3 w - d6")
    );
    assert_eq!(
        fen_str!("8/8/8/8/8/8/8/4K1R1 w K", reachable, partial, chess960),
        "8/8/8/8/8/8/8/4K1R1 w K"
    );
}

/// Pawns that are about to meet or to promote, among pieces that they hide.
const STARTS: [&str; 5] = [
    "rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w KQkq - 0 1",
    "r3k2r/p1ppqpb1/bn2pnp1/3PN3/1p2P3/2N2Q1p/PPPBBPPP/R3K2R w KQkq - 0 1",
    "r1n1b2r/RP1P1PP1/7k/8/8/K7/1pp1p1pr/3B1N1R w - - 0 1",
    "rb2q2r/1p1p1p2/4k3/2P1P1P1/1p1p1p2/3K4/2P1P1P1/R2Q2BR w - - 0 1",
    "7r/3p1p2/4k3/4P3/8/1B5B/8/K3R3 b - - 0 1",
];

/// How many positions of each sort have been checked.
#[derive(Debug, Default)]
struct Met {
    positions: usize,
    double_checks: usize,
    by_promotion: usize,
    by_en_passant: usize,
    checks_by_double_step: usize,
}

impl Met {
    /// Checks the position after `chosen`.
    fn check(&mut self, before: &Board, chosen: Move, after: &Board) {
        let text = after.to_string();
        assert_eq!(chess(&text).reachable(), Ok(()), "{text}, after {chosen}");
        self.positions += 1;
        let checks = after.checkers().len();
        self.checks_by_double_step += usize::from(checks > 0 && after.en_passant().is_some());
        if checks == 2 {
            let is_en_passant = before.piece_on(chosen.from) == Some(Piece::Pawn)
                && chosen.from.file() != chosen.to.file()
                && before.piece_on(chosen.to).is_none();
            self.double_checks += 1;
            self.by_promotion += usize::from(chosen.promotion.is_some());
            self.by_en_passant += usize::from(is_en_passant);
        }
    }
}

/// Besides the moves of each game, it tries every move that the game passed over and that gives two
/// checks, or one with an en passant square. Chance alone would seldom play those.
#[test]
fn no_position_of_a_random_game_is_refused() {
    let (mut random, mut met) = (Rng::with_seed(1), Met::default());
    while met.positions < 200_000 {
        let mut board: Board = random.choice(STARTS).unwrap().parse().unwrap();
        for _ in 0..random.usize(4..100) {
            let legal = legal_moves(&board);
            let Some(&played) = random.choice(&legal) else { break };
            for chosen in legal {
                let mut after = board.clone();
                after.play_unchecked(chosen);
                let checks = after.checkers().len();
                if chosen == played || checks == 2 || (checks == 1 && after.en_passant().is_some())
                {
                    met.check(&board, chosen, &after);
                }
            }
            board.play_unchecked(played);
        }
    }
    println!("{met:?}");
    assert!(met.double_checks > 1000 && met.checks_by_double_step > 100, "{met:?}");
    assert!(met.by_promotion > 100 && met.by_en_passant > 5, "{met:?}");
}
