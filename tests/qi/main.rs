//! `Qi`, the position that a program changes by diffs.

mod peers;
mod position;
mod properties;
