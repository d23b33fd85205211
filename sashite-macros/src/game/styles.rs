//! The style letters of a game (`styles`) and of a kind (`style`).

use sashite_syntax::value::{Game, Letters};
use syn::{Error, Result};

use crate::text::TextArgument;

/// Reads one or more letters in upper case.
pub(super) fn parse(text: &TextArgument) -> Result<Letters> {
    let is_upper_case = text.value.bytes().all(|byte| byte.is_ascii_uppercase());
    match Letters::new(&text.value) {
        Some(letters) if is_upper_case && !text.value.is_empty() => Ok(letters),
        _ => {
            let message = "expected style letters in upper case, such as \"C\" or \"WJ\"";
            Err(Error::new(text.span, message))
        }
    }
}

/// The styles that have a kind. Without the key `style`, every style has it.
pub(super) fn of_kind(style: Option<&TextArgument>, game: &Game) -> Result<Letters> {
    let Some(text) = style else { return Ok(Letters::ALL) };
    let styles = parse(text)?;
    if let Some(letter) = styles.iter().find(|&letter| !game.styles.contains(letter)) {
        let message = format!("\"{letter}\" is not one of the game's styles, \"{}\"", game.styles);
        return Err(Error::new(text.span, message));
    }
    Ok(styles)
}
