//! This fails to build if anything links `std` (a second panic handler) or `alloc` (no allocator).

#![no_std]

pub mod declared;

use sashite::{
    Actor, Book, Checks, Coordinate, Fen, Polyglot, Position, Sfen, Side, feen, feen_str, fen,
    fen_str, gan, include_fen, include_polyglot, include_sfen, sfen, sfen_str, usi,
};

pub const TOKIN: Actor = gan!("SHOGI:+P");
pub const SMALL: Position = feen!("k2/3/2K P/ S/s");
pub const PIECES: usize = SMALL.piece_count();
pub static BOOK: Book<Fen> = include_fen!("../../books/files/clean.epd");
pub static POLYGLOT: Polyglot = include_polyglot!("../../books/files/odd.bin");
pub static SHOGI: Book<Sfen> = include_sfen!("../../books/files/evals.db");
pub const SQUARE: Coordinate = usi!("7g");
pub const SICILIAN: Fen = fen!("1. e4 c5");
pub const BISHOPS_MEET: Sfen = sfen!("startpos moves 7g7f 3c3d");
pub const TEXTS: [&str; 3] = [
    feen_str!("k2/3/2K P/ S/s"),
    fen_str!("4k3/8/8/8/8/8/8/4K3 w"),
    sfen_str!("8k/9/9/9/9/9/9/9/K8 b P"),
];

// A position needs dropping here too, so turning `alloc` on cannot break a `const fn`.
const _: () = assert!(core::mem::needs_drop::<Position>() && PIECES == 3);

pub fn uses_what_needs_no_allocator(text: &str) -> bool {
    BOOK.find(fen!("startpos").position()).is_some()
        && SMALL.toggle().turn() == Side::Second
        && Position::is_valid(text)
        && Checks::new().strict().validate(text).is_ok()
}

pub fn have_moves(chess: &Fen, shogi: &Sfen, random: u64) -> bool {
    POLYGLOT.choose_move(chess, random).is_some()
        && BOOK.choose_move(chess, random).is_some()
        && SHOGI.choose_move(shogi, random).is_some()
}

pub fn are_legal(chess: &Fen, shogi: &Sfen) -> bool {
    chess.legal().is_ok() && chess.legal_chess960().is_ok() && shogi.legal().is_ok()
}

#[panic_handler]
fn halt(_: &core::panic::PanicInfo<'_>) -> ! {
    loop {
        core::hint::spin_loop();
    }
}
