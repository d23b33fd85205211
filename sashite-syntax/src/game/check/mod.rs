//! Checks a position against its game's table.
//!
//! A check never sees text, so it serves every notation. It names the part that is at fault.

mod census;
mod limits;
mod resolve;
mod sets;

pub(crate) use self::limits::{check_limits, pieces_on_board};
pub use self::resolve::rank_name;
pub(crate) use self::resolve::{check_ranks, check_styles, held_id, hold, resolve, resolve_board};
pub(crate) use self::sets::{bits, occupied, places_of};
