//! Polyglot books: checking one that another program wrote, and laying one out from plies.

mod check;
mod cut;

pub(crate) use self::check::check;
pub use self::check::is_polyglot;
pub(crate) use self::cut::lay_out;
