//! Every layout of file that a book is read from.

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
