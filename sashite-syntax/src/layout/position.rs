//! Borrowed views of a whole position.

use super::{BoardView, ExtraFields, HandView, VariantFields};
use crate::value::{Game, Styles};

/// The parts of a position, wherever they are stored.
#[derive(Clone, Copy)]
pub struct PositionView<'a> {
    /// The board, which is the first field of FEEN.
    pub board: BoardView<'a>,
    /// The hands, indexed by side.
    pub hands: [HandView<'a>; 2],
    /// Each player's style, and whose turn it is.
    pub styles: Styles,
}

/// A position of a game, with all that its notation says.
#[derive(Clone, Copy)]
#[expect(missing_docs, reason = "their types say what they are")]
pub struct GameView<'a> {
    pub game: &'static Game,
    pub position: PositionView<'a>,
    pub extras: ExtraFields,
    pub fields: VariantFields,
}
