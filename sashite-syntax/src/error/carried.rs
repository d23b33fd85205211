//! Code that an error brings along, so that only the programs which can raise it link that code.

use core::fmt::{self, Formatter};

use crate::value::Game;

/// The function that words a `T` in a game.
pub(super) type Wording<T> = Carried<fn(T, &'static Game, &mut Formatter<'_>) -> fmt::Result>;

/// A function that is no part of the error's value.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Carried<F>(pub(super) F);

impl<F> PartialEq for Carried<F> {
    fn eq(&self, _: &Self) -> bool {
        true
    }
}

impl<F> Eq for Carried<F> {}
