//! Reads a declared game's position as a program's strings have it: in a command, or as a board alone.

use sashite_syntax::error::ParseError;
use sashite_syntax::game::{Game, GameOptions};
use sashite_syntax::read;
use sashite_syntax::token::Side;

/// Checks a position and, if the game has the key `moves`, the form of the moves after it.
pub(super) fn read_command(
    game: &'static Game,
    options: GameOptions,
    text: &str,
) -> Result<(), ParseError> {
    if game.moves.is_some() {
        read::declared_command_literal(game, text, options)
    } else {
        read::declared_literal::<()>(game, text, options)
    }
}

/// If `text` ends with its board, the positions that it may stand for: `k1/1K` gives `k1/1K w` or,
/// in FEEN, one text for each pair of styles, such as `k1/1K / C/c`. The usual one is last.
pub(super) fn with_any_fields(game: &Game, text: &str) -> Vec<String> {
    let text = text.trim_ascii_end();
    let is_board_last = text.split_once('/').is_some_and(|(_, rest)| !rest.contains([' ', '\t']));
    if !is_board_last {
        return Vec::new();
    }
    if !game.notation.is_feen() {
        // A board alone has no hands, so only the side to move is added.
        return vec![format!("{text} {}", game.notation.turn_word(Side::First))];
    }
    let mut positions = Vec::new();
    for first in game.styles.chars().rev() {
        for second in game.styles.chars().rev() {
            positions.push(format!("{text} / {first}/{}", second.to_ascii_lowercase()));
        }
    }
    positions
}
