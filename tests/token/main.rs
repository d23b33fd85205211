//! The notations of one word: SNN, SIN, EPIN, GAN and CELL.

mod actor;
mod constants;
mod coordinate;
mod piece;
mod properties;
mod style;
mod vectors;
