//! A position that owns its bytes.

use super::{BoardView, HandView, PositionView, Store};
use crate::value::Styles;

/// The parts of a position, each in a store of its own.
#[derive(Debug)]
#[expect(missing_docs, reason = "they are those of `PositionView`")]
pub struct OwnedPosition<S> {
    pub board: S,
    pub hands: [S; 2],
    pub styles: Styles,
}

impl<S: Store> OwnedPosition<S> {
    /// A copy of `position`.
    #[inline]
    pub fn copy_of(position: PositionView<'_>) -> Self {
        let PositionView { board, hands: [first, second], styles } = position;
        Self {
            board: S::copy_of(board.0),
            hands: [S::copy_of(first.0), S::copy_of(second.0)],
            styles,
        }
    }

    /// Wraps a placement, which has only a board. The hands are empty and the styles are zero.
    pub(crate) fn of_board(board: S) -> Self {
        Self { board, hands: [S::copy_of(&[]), S::copy_of(&[])], styles: Styles::from_code(0) }
    }

    /// Borrows the position.
    pub fn view(&self) -> PositionView<'_> {
        let hands = [HandView(self.hands[0].bytes()), HandView(self.hands[1].bytes())];
        PositionView { board: BoardView(self.board.bytes()), hands, styles: self.styles }
    }
}
