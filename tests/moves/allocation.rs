//! The rules need no allocator. Only a position that is handed back takes memory.

use std::fmt::Write;

use allocation_counter::measure;
use sashite::{Fen, Select, Sfen, Side, fen, sfen};
use sashite_syntax::rules::CHESS;

use crate::literal_error;

fn allocations(work: impl FnOnce()) -> u64 {
    measure(work).count_total
}

#[test]
fn legal_allocates_nothing() {
    let count = allocations(|| {
        let random = fen!("4k3/8/8/8/8/8/8/4K1R1 w K", chess960);
        assert!(fen!("startpos").legal().is_ok() && random.legal().is_err());
        assert!(random.legal_chess960().is_ok());
        assert!(fen!("4k3/8/8/8/8/3n1n2/8/4K3 w").reachable().is_err());
        assert!(fen!("kk6/8/8/8/8/8/8/K7 w", legal = false).legal_chess960().is_err());
        assert!(sfen!("startpos").legal().is_ok());
        assert!(sfen!("9/9/9/9/9/9/9/9/9 b 3R", legal = false).legal().is_err());
    });
    assert_eq!(count, 0);
}

#[test]
fn play_and_split_command_allocate_only_their_result() {
    let fen = allocations(|| _ = "4k3/8/8/8/8/8/8/4K3 w".parse::<Fen>().unwrap());
    let sfen = allocations(|| _ = "9/9/9/9/9/9/9/9/9 b Bb".parse::<Sfen>().unwrap());
    let line = "1. e4 {!} e5 (1... c5 2. Nf3 (2. c3)) 2. Nf3 Nc6 3. Bb5 a6 4. Bxc6 dxc6 5. O-O *";
    assert_eq!(allocations(|| _ = fen!("startpos").play(line).unwrap()), fen);
    assert_eq!(allocations(|| _ = sfen!("startpos").play("7g7f 3c3d 8h2b+ 3a2b").unwrap()), sfen);
    assert_eq!(allocations(|| _ = Fen::split_command("startpos moves e2e4").unwrap()), fen);
    let command = "9/9/9/9/9/9/9/9/9 b Bb moves B*5e";
    assert_eq!(allocations(|| _ = Sfen::split_command(command).unwrap()), sfen);
}

#[test]
fn a_refusal_allocates_nothing() {
    let count = allocations(|| {
        assert!(fen!("startpos").play("e4 e5 (c5 Ke3)").is_err());
        assert!(sfen!("startpos").play("7g7f 3c3d 8h2b+ 3a2b P*5e").is_err());
        assert!(Fen::split_command("startpos e2e4").is_err());
    });
    assert_eq!(count, 0);
}

#[test]
fn reading_and_drawing_a_board_allocate_nothing() {
    let (mut out, text) = (String::with_capacity(4096), "1. e4 e5 2. Ke3");
    let count = allocations(|| {
        let (start, open) = (fen!("startpos"), fen!("1. e4"));
        assert_eq!(start.pieces().count(), 32);
        assert_eq!(start.bitboard(Select::side(Side::First)), 0xffff);
        let error = literal_error(&CHESS, "", text).unwrap();
        write!(out, "{}{}{}", start.diagram(), start.diff(&open), error.report(text)).unwrap();
    });
    assert_eq!(count, 0);
}
