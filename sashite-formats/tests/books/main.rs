//! Every layout of file that a book is read from.

mod columns;
mod counts;
mod cut;
mod declared;
mod defaults;
mod doubts;
mod gaps;
mod index;
mod limits;
mod lines;
mod losses;
mod pgn;
mod planted;
mod plies;
mod polyglot;
mod pos;
mod random_games;
mod read;
mod refusals;
mod saved;
mod spellings;
mod supplied;
mod yaneuraou;
