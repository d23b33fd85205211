//! The characters that editors put around a file's text, and that are no part of it.

pub(crate) const BYTE_ORDER_MARK: char = '\u{feff}';
/// Old programs end a file with this character.
pub(crate) const CTRL_Z: char = '\u{1a}';
