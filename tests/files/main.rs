//! Every layout of file that a book is read from.

#[path = "../setup/snapshot.rs"]
mod snapshot;

mod columns;
mod cut;
mod declared;
mod doubts;
mod gaps;
mod index;
mod limits;
mod lines;
mod macros;
mod pgn;
mod plies;
mod random_games;
mod read;
mod refusals;
mod saved;
mod spellings;
mod yaneuraou;
