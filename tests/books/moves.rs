//! The moves of a `Book` of chess or shogi.

use std::collections::BTreeSet;

use sashite::{Book, Fen, Sfen, ShogiMove, cell, epin, fen, include_fen, include_sfen, sfen, usi};

use crate::listed;

static PLIES: Book<Fen> = include_fen!("tests/books/files/moves.pgn", plies);
static SUPPLIED: Book<Fen> = include_fen!("tests/books/files/supplied.epd");
static EVALS: Book<Sfen> = include_sfen!("tests/books/files/evals.db");

const BEFORE_CASTLING: Fen = fen!("1. Nf3 Nf6 2. g3 g6 3. Bg2 Bg7");
const PROMOTING: Fen = fen!("4k3/P7/8/8/8/8/8/4K2R w K -");
const ENDING: Sfen = sfen!("4k4/9/2P6/9/9/9/9/9/3K5 b 2Gp 1");
const TURNED_ENDING: Sfen = sfen!("5k3/9/9/9/9/9/6p2/9/4K4 w P2g 1");

#[test]
fn a_move_is_typed_however_its_file_spells_it() {
    let [(castling, 3), (promotion, 1)] = SUPPLIED.moves(&PROMOTING).collect::<Vec<_>>()[..] else {
        panic!("expected two moves")
    };
    assert_eq!((castling.from(), castling.to()), (cell!("e1"), cell!("g1")));
    assert_eq!((castling.castling_rook(), castling.promotion()), (Some(cell!("h1")), None));
    assert_eq!((promotion.castling_rook(), promotion.promotion()), (None, Some(epin!("N"))));
    assert_eq!(format!("{castling} {castling:#} {promotion:#}"), "e1g1 e1h1 a7a8n");
    assert_eq!(format!("{castling:>5} {castling:?}"), r#" e1g1 ChessMove("e1g1")"#);
    assert_eq!(SUPPLIED.get(0).unwrap().operation("sm"), Some("1.O-O!"));
}

#[test]
fn an_entry_with_no_move_is_never_chosen() {
    let chosen =
        [0, 1, 2, 3, 4].map(|random| SUPPLIED.choose_move(&PROMOTING, random).unwrap().to_string());
    assert_eq!(chosen, ["e1g1", "e1g1", "e1g1", "a7a8n", "e1g1"]);
    assert_eq!(SUPPLIED.choose_move(&fen!("startpos"), 0), None);
}

#[test]
fn an_en_passant_square_that_no_legal_move_uses_plays_no_part() {
    let with_square = fen!("rnb1kbnr/ppp1qppp/8/3pP3/5p2/5N2/PPPP2PP/RNBQKB1R w KQkq d6");
    let without = fen!("rnb1kbnr/ppp1qppp/8/3pP3/5p2/5N2/PPPP2PP/RNBQKB1R w KQkq -");
    for position in [with_square, without] {
        assert_eq!(listed(PLIES.moves(&position)), ["d2d4 2"]);
        assert_eq!(PLIES.find(position.position()).unwrap().line(), 1);
    }

    let as_written =
        [fen!("k3r3/8/8/3pP3/8/8/8/4K3 w - -"), fen!("k3r3/8/8/3pP3/8/8/8/4K3 w - d6")];
    for position in &as_written {
        assert_eq!(listed(SUPPLIED.moves(position)), ["e5e6 1", "e1d2 1"]);
        assert!(SUPPLIED.probe(position).map(|entry| entry.value()).eq(as_written.clone()));
    }
}

#[test]
fn an_en_passant_square_that_can_be_used_makes_another_position() {
    assert_eq!(listed(PLIES.moves(&fen!("1. e4 a6 2. e5 d5"))), ["e5d6 1"]);
    let without = fen!("rnbqkbnr/1pp1pppp/p7/3pP3/8/8/PPPP1PPP/RNBQKBNR w KQkq -");
    assert_eq!(PLIES.probe(&without).len(), 0);
}

#[test]
fn castling_is_one_entry_and_is_written_as_its_move_is() {
    static CHESS960: Book<Fen> = include_fen!("tests/books/files/moves.pgn", plies, chess960);
    let written = |book: Book<Fen>, position| book.choose(position, 0)?.operation("sm");
    for book in [PLIES, CHESS960] {
        assert_eq!(listed(book.moves(&BEFORE_CASTLING)), ["e1g1 2"]);
    }
    let usual = BEFORE_CASTLING;
    assert_eq!([written(PLIES, &usual), written(CHESS960, &usual)], [Some("e1g1"), Some("e1h1")]);

    let odd_rights = fen!("1r2k2r/8/8/8/8/8/8/1R2K2R w HBhb - 0 1");
    let castling = PLIES.choose_move(&odd_rights, 0).unwrap();
    assert_eq!((&*castling.to_string(), castling.to()), ("e1h1", cell!("g1")));
    assert_eq!(written(PLIES, &odd_rights), Some("e1h1"));
}

#[test]
fn a_book_of_pos_lines_gives_its_moves() {
    static BOOK: Book<Fen> = include_fen!("tests/books/files/positions.txt");
    assert_eq!(listed(BOOK.moves(&fen!("4k3/8/8/8/8/8/8/4K2R w K -"))), ["h1h2 243", "e1g1 1"]);
}

#[test]
fn a_move_of_shogi_is_a_step_or_a_drop() {
    let step = ShogiMove::Step { from: usi!("7c"), to: usi!("7b"), promotes: true };
    let drop = ShogiMove::Drop { piece: epin!("G"), to: usi!("3b") };
    assert_eq!(EVALS.moves(&ENDING).collect::<Vec<_>>(), [(step, 2), (drop, 1)]);
    assert_eq!(
        [0, 1, 2, 3].map(|random| EVALS.choose_move(&ENDING, random).unwrap()),
        [step, step, drop, step]
    );
    assert_eq!(ShogiMove::Drop { piece: epin!("G"), to: cell!("z1") }.to_string(), "G*??");
}

#[test]
fn a_yaneuraou_book_serves_the_turned_position() {
    assert_eq!(listed(EVALS.moves(&TURNED_ENDING)), ["3g3h+ 2", "G*7h 1"]);
    let drop = ShogiMove::Drop { piece: epin!("g"), to: usi!("7h") };
    assert_eq!(EVALS.choose_move(&TURNED_ENDING, 2), Some(drop));
    assert_eq!(EVALS.probe(&TURNED_ENDING).len(), 0);

    static GAMES: Book<Sfen> = include_sfen!("tests/books/files/games.sfen", plies);
    let second_starts = sfen!("lnsgkgsnl/1r5b1/ppppppppp/9/9/9/PPPPPPPPP/1B5R1/LNSGKGSNL w - 1");
    assert_eq!((GAMES.moves(&second_starts).count(), EVALS.moves(&second_starts).count()), (0, 4));
}

#[test]
fn a_move_far_below_the_best_is_listed_but_never_chosen() {
    let start = sfen!("startpos");
    assert_eq!(listed(EVALS.moves(&start)), ["1g1f 5", "7g7f 1", "2g2f 1", "5g5f 1"]);
    let entries: BTreeSet<_> =
        (0..16).map(|random| EVALS.choose(&start, random).unwrap().line()).collect();
    assert_eq!(entries, [4, 5].into());
    let moves: BTreeSet<_> =
        (0..16).map(|random| EVALS.choose_move(&start, random).unwrap().to_string()).collect();
    assert_eq!(Vec::from_iter(moves), ["2g2f", "7g7f"]);
}

#[test]
fn moves_allocate_nothing() {
    let heap = allocation_counter::measure(|| {
        assert_eq!(PLIES.moves(&BEFORE_CASTLING).count() + EVALS.moves(&TURNED_ENDING).count(), 3);
        assert!(PLIES.choose_move(&BEFORE_CASTLING, 1).is_some());
        assert!(EVALS.choose_move(&TURNED_ENDING, 1).is_some());
    });
    assert_eq!(heap.count_total, 0);
}
