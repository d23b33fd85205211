//! Sizes and auto traits, which users come to rely on without being told.

use std::error::Error;
use std::fmt::{Debug, Display};
use std::hash::Hash;
use std::panic::{RefUnwindSafe, UnwindSafe};

use sashite::*;

fn size<T: Clone + Debug + Send + Sync + Unpin + UnwindSafe + RefUnwindSafe + 'static>() -> usize {
    size_of::<T>()
}

fn token<T: Copy + Ord + Hash + Display>() {}
fn error<T: Copy + Eq + Error>() {}
fn any<T: ?Sized>() {}

/// The traits are checked by compiling, and the sizes by running.
macro_rules! sizes {
    ($traits:ident: $($type:ty = $size:expr),+) => {
        $($traits::<$type>();)+
        assert_eq!([$((stringify!($type), size::<$type>())),+], [$((stringify!($type), $size)),+]);
    };
}

#[test]
fn tokens_are_small_and_copy() {
    sizes!(token: Side = 1, State = 1, Wing = 1, Style = 1, Piece = 2, Coordinate = 4, StyleName = 65, Name = 65, Actor = 67);
    sizes!(any: Option<Piece> = 2, Select = 4, ErrorKind = 1);
}

#[test]
#[cfg(target_pointer_width = "64")]
fn positions_and_errors_keep_their_size() {
    sizes!(any: Placement = 24, Hand = 24, Position = 80, Fen = 96, Sfen = 96, Shape = 144, Checks = 184);
    sizes!(any: Book<Fen> = 16, Entry<Fen> = 24, Entries<Fen> = 40, Qi = 80, Qi<String, String> = 128, Nested<Piece> = 32);
    sizes!(error: ParseError = 88, Warning = 40, PartsError = 24, PositionError = 48, ConvertError = 16, QiError = 32);
    sizes!(any: Polyglot = 16, PolyglotBuf = 24);
    sizes!(error: PolyglotError = 32);
}
