//! What the macros of all notations have in common.

mod arguments;
mod defaults;
mod strings;
