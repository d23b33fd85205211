//! The buffers that the FEEN scanner leaves to its caller.

use std::borrow::Cow;

use sashite_syntax::feen::{Scanned, ScannedBoard, ScannedHand};
use sashite_syntax::layout::{BoardView, HandView, PositionView, Styles};

/// Where a board of a usual size is laid out while it is scanned.
pub(crate) struct Scratch(pub(crate) [u8; 512]);

impl Scratch {
    pub(crate) const fn new() -> Self {
        Self([0; 512])
    }

    /// The bytes of the board that was scanned into this.
    pub(crate) fn board(&self, board: &ScannedBoard<'_>) -> Cow<'_, [u8]> {
        if let Some(bytes) = self.0.get(..board.layout_len()) {
            return Cow::Borrowed(bytes);
        }
        let mut bytes = vec![0; board.layout_len()];
        board.lay_out(&mut bytes);
        Cow::Owned(bytes)
    }
}

pub(crate) struct LaidOut<'s> {
    board: Cow<'s, [u8]>,
    hands: [Vec<u8>; 2],
    styles: Styles,
}

impl<'s> LaidOut<'s> {
    pub(crate) fn new(position: &Scanned<'_>, scratch: &'s Scratch) -> Self {
        let Scanned { board, hands: [first, second], styles, .. } = position;
        Self { board: scratch.board(board), hands: [hand(first), hand(second)], styles: *styles }
    }

    pub(crate) fn view(&self) -> PositionView<'_> {
        let hands = [HandView(&self.hands[0]), HandView(&self.hands[1])];
        PositionView { board: BoardView(&self.board), hands, styles: self.styles }
    }
}

fn hand(hand: &ScannedHand<'_>) -> Vec<u8> {
    if hand.room() == 0 {
        return Vec::new();
    }
    let mut bytes = vec![0; hand.room()];
    let len = hand.lay_out(&mut bytes);
    bytes.truncate(len);
    bytes
}
