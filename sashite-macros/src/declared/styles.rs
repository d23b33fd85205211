//! The style letters of a game (`styles`) and of a kind (`style`).

use sashite_syntax::game::Game;
use sashite_syntax::token::Letters;
use syn::{Error, Result};

use crate::arguments::text::TextArgument;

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

/// The style of a game that declares none, which shows only if a position is converted to FEEN. It
/// is the first letter in the game's name, or `G` if that has none.
pub(super) fn default_for(game_name: &str) -> char {
    game_name.chars().find(char::is_ascii_alphabetic).unwrap_or('G').to_ascii_uppercase()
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
