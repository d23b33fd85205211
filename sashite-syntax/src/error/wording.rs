//! Messages that only some programs need.

use core::fmt::{self, Formatter};

use crate::value::Game;

/// The function that words a `T` in a game. A fault carries it, so that a program which checks no
/// rules and plays no moves links none of their messages.
#[derive(Clone, Copy, Debug, Eq)]
pub(crate) struct Wording<T>(pub(super) fn(T, &'static Game, &mut Formatter<'_>) -> fmt::Result);

/// Each `T` has one.
impl<T> PartialEq for Wording<T> {
    fn eq(&self, _: &Self) -> bool {
        true
    }
}
