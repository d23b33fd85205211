//! Moves that follow another, which are judged by the sets of pieces that the first move has left.

use cozy_chess::util::display_uci_move;
use cozy_chess::{Board, Move, Piece, Square, get_bishop_rays, get_knight_moves, get_rook_rays};
use sashite_syntax::movetext::{Movetext, ignore};
use sashite_syntax::read;
use sashite_syntax::rules::CHESS;
use test_support::cozy::legal_moves;

use super::{Tally, Trial};

/// The last three have an uncovered check by taking en passant, by castling and by promoting.
const STARTS: [&str; 5] = [
    "rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w KQkq - 0 1",
    "r3k2r/p1ppqpb1/bn2pnp1/3PN3/1p2P3/2N2Q1p/PPPBBPPP/R3K2R w KQkq - 0 1",
    "7n/8/8/R2pP2k/8/8/8/4K3 w - d6 0 1",
    "n4k2/8/8/8/8/8/8/4K2R w K - 0 1",
    "n7/3P4/4k3/8/8/8/8/4K3 w - - 0 1",
];

/// Plays `first` and then each move that a piece might have, and holds the answer to cozy-chess's.
fn compare_replies(before: &Board, first: Move, tally: &mut Tally) {
    let mut board = before.clone();
    board.play(first);
    tally.note("a check", !board.checkers().is_empty());
    tally.note("an uncovered check", board.checkers().iter().any(|square| square != first.to));
    tally.note("a pin", !(board.pinned() & board.colors(board.side_to_move())).is_empty());

    let Trial(start) = Trial::new(&CHESS, &before.to_string());
    let first = display_uci_move(before, first);
    let own = board.colors(board.side_to_move());
    for from in own {
        let targets = get_rook_rays(from) | get_bishop_rays(from) | get_knight_moves(from);
        let is_castling = |to: Square| {
            board.piece_on(from) == Some(Piece::King)
                && (from.file() as u8).abs_diff(to.file() as u8) == 2
        };
        for to in (targets & !own).into_iter().filter(|&to| !is_castling(to)) {
            let reply = Move { from, to, promotion: None };
            let text = format!("{first} {reply}");
            let played = read::movetext(Movetext::new(&text), &mut { start }, &mut ignore);
            assert_eq!(played.is_ok(), board.is_legal(reply), "{before}: {text}");
        }
    }
}

#[test]
fn a_reply_is_legal_exactly_when_cozy_chess_finds_it_so() {
    let tally = Tally::of_runs(2, |random, tally| {
        for start in STARTS {
            let mut board: Board = start.parse().unwrap();
            for first in legal_moves(&board) {
                compare_replies(&board, first, tally);
            }
            for _ in 0..80 {
                let Some(first) = random.choice(legal_moves(&board)) else { break };
                compare_replies(&board, first, tally);
                board.play(first);
            }
        }
    });
    tally.assert_each_at_least(4);
}
