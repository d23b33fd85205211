//! FEEN: its scanners, and the checks that go beyond its grammar.

mod checks;
mod hand;
mod letters;
mod placement;
mod position;
mod ranks;
mod strict;
pub(crate) mod typo;

pub use self::checks::{Checks, Flaw, Literal};
pub use self::hand::{ScannedHand, scan_hand};
pub(crate) use self::letters::Letters;
pub(crate) use self::placement::scan_rank;
pub use self::placement::{ScannedBoard, scan_placement};
pub use self::position::{Scanned, scan};
