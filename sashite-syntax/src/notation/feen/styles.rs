//! The third field of a position, such as `C/c`: the style of the side to move, then the other's.

use crate::error::{Expected, Reason, TextError};
use crate::scan::Cursor;
use crate::value::{Style, Styles};

/// The length of the field, which is always two letters and a slash.
pub(super) const STYLES_LEN: usize = "C/c".len();

/// Reads the field. It is inlined by force, so that the caller's cursor stays in registers.
#[inline(always)]
pub(super) fn scan_styles(cursor: &mut Cursor<'_>) -> Result<Styles, TextError> {
    let start = cursor.at;
    let active = Style::scan(cursor)?;
    if !cursor.eat(b'/') {
        return Err(cursor.unexpected(Expected::StyleSlash));
    }
    let inactive = Style::scan(cursor)?;
    // The casts spare unoptimised builds a call to `PartialEq`.
    if active.side() as u8 == inactive.side() as u8 {
        return Err(cursor.error_since(start, Reason::SameSideStyles(active.side())));
    }
    Ok(Styles { active: active.0, inactive: inactive.0 })
}

/// Whether all of `word` is a valid field of styles.
pub(super) fn are_styles(word: &str) -> bool {
    word.len() == STYLES_LEN && scan_styles(&mut Cursor::new(word)).is_ok()
}
