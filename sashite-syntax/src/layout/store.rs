//! The one way in which a reader gets memory.

use super::{BoardView, HandView, PositionView};
use crate::value::Styles;

/// The bytes on the stack in which a usual board or hand is laid out before it is kept.
pub(crate) const STACK: usize = 272;

/// Somewhere to keep a layout. `()` keeps nothing, so reading into it only validates.
pub trait Store: Sized {
    /// Whether it keeps anything.
    const KEEPS: bool = true;

    /// Keeps a copy of `bytes`.
    fn copy_of(bytes: &[u8]) -> Self;

    /// Keeps `len` zeroed bytes, once `fill` has written into them.
    fn filled(len: usize, fill: &mut dyn FnMut(&mut [u8])) -> Self;

    /// What it keeps.
    fn bytes(&self) -> &[u8];
}

impl Store for () {
    const KEEPS: bool = false;

    fn copy_of(_: &[u8]) {}

    fn filled(_: usize, _: &mut dyn FnMut(&mut [u8])) {}

    fn bytes(&self) -> &[u8] {
        &[]
    }
}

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

    /// A board with no hands and no styles, as a placement is.
    pub(crate) fn of_board(board: S) -> Self {
        Self { board, hands: [S::copy_of(&[]), S::copy_of(&[])], styles: Styles::from_code(0) }
    }

    /// The position.
    pub fn view(&self) -> PositionView<'_> {
        let hands = [HandView(self.hands[0].bytes()), HandView(self.hands[1].bytes())];
        PositionView { board: BoardView(self.board.bytes()), hands, styles: self.styles }
    }
}
