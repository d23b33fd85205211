//! The sentences that `game!` adds to the documentation of what it declares.
//!
//! Each starts with a space, as the text of a `///` comment does.

use sashite_syntax::layout::BoardView;
use sashite_syntax::value::Game;

use super::declaration::{HeadOf, ItemHead};

/// The sentence for the module, the enum or a variant. It quotes any `#[game]` or `#[piece]`.
pub(super) fn of_item(head: &ItemHead, part: HeadOf) -> String {
    let Some(attribute) = part.attribute() else {
        return " Each kind of piece has its own spelling.".to_owned();
    };
    let quoted: Vec<String> = head
        .key_groups
        .iter()
        .map(|group| format!("`#[{attribute}{group}]`").replace('\n', " "))
        .collect();
    format!(" Declared as {}.", quoted.join(" and "))
}

/// The sentence for `Position`. It repeats the keys of `#[game]` in words, because a rule crate may
/// re-export the type without the module.
pub(super) fn into_position_error(game: &Game) -> String {
    let board = BoardView(game.board);
    let outline = match board.shape().as_deref() {
        Some(sizes) => format!("the shape `{sizes:?}`"),
        None => {
            let widths: Vec<usize> =
                (0..board.rank_count()).map(|rank| board.rank(rank).len()).collect();
            format!("ranks of the widths `{widths:?}`")
        }
    };
    let notation = match game.dialect {
        None => format!("FEEN, with the styles `{}`", game.styles),
        Some(_) if game.uses_usi() => "SFEN".to_owned(),
        Some(_) => "FEN".to_owned(),
    };
    format!(" Its board has {outline}, and it is written in {notation}.")
}
