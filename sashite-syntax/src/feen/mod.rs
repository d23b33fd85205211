//! FEEN: a placement, two hands and two styles. Nothing is trimmed, except in a line of a file.

mod error;
mod options;
mod read;
mod scan;
mod typo;
mod write;

pub(crate) use self::error::BadFeen;
pub use self::error::BadOptions;
pub use self::options::{FeenOptions, RawFeenOptions};
pub(crate) use self::read::{CheckedFeen, read_checked_feen, read_feen, read_hand, read_placement};
pub(crate) use self::scan::ScannedPosition;
pub use self::scan::are_styles;
pub(crate) use self::typo::Outline;
pub use self::typo::Warning;
pub use self::write::{write_feen, write_hand, write_placement};
