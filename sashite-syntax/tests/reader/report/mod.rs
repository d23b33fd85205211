//! The reports of mistakes.

mod boards;
mod messages;
