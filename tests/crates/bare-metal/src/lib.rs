//! This fails to build if anything links `std` (a second panic handler) or `alloc` (no allocator).

#![no_std]

use sashite::{Actor, Book, Checks, Fen, Position, Side, feen, fen, gan, include_fen};

pub const TOKIN: Actor = gan!("SHOGI:+P");
pub const SMALL: Position = feen!("k2/3/2K P/ S/s");
pub const PIECES: usize = SMALL.piece_count();
pub static BOOK: Book<Fen> = include_fen!("../../books/clean.epd");

// A position needs dropping here too, so turning `alloc` on cannot break a `const fn`.
const _: () = assert!(core::mem::needs_drop::<Position>() && PIECES == 3);

pub fn uses_what_needs_no_allocator(text: &str) -> bool {
    BOOK.find(fen!("startpos").position()).is_some()
        && SMALL.toggle().turn() == Side::Second
        && Position::is_valid(text)
        && Checks::new().strict().validate(text).is_ok()
}

#[panic_handler]
fn halt(_: &core::panic::PanicInfo<'_>) -> ! {
    loop {
        core::hint::spin_loop();
    }
}
