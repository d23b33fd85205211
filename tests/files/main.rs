//! Every layout of file that a book is read from.

// A procedural macro crate cannot be linked, so its reader is compiled in. `macros` shows that the
// macros give what it reads.
#[path = "../../sashite-macros/src/book/file/mod.rs"]
mod file;
#[path = "../../sashite-macros/src/heap.rs"]
mod heap;
#[path = "../setup/snapshot.rs"]
mod snapshot;

mod columns;
mod index;
mod limits;
mod lines;
mod macros;
mod pgn;
mod plies;
mod read;
mod refusals;
mod yaneuraou;
