//! The two things that a move must not expose its general to.

use crate::{Kind, Piece, Position, Side, Square};

impl Position {
    /// Whether a piece of the opponent could capture the general of `side`.
    #[must_use]
    pub fn is_in_check(&self, side: Side) -> bool {
        let Some(general) = self.general(side) else { return false };
        self.pieces()
            .any(|(from, piece)| piece.side != side && self.reach(from, piece).contains(&general))
    }

    /// Whether the generals stand on one file with nothing between them, which no move may allow.
    ///
    /// A declaration cannot say this rule, but a constant can be held to it while compiling:
    ///
    /// ```
    /// use xiangqi::{Position, position};
    ///
    /// const ENDING: Position = position!("4k4/9/9/9/4P4/9/9/9/9/4K4 w");
    /// const _: () = assert!(!ENDING.generals_face());
    /// ```
    #[must_use]
    pub const fn generals_face(&self) -> bool {
        let Some(mut square) = self.general(Side::First) else { return false };
        while let Some(ahead) = square.offset([0, 1]) {
            if let Some(piece) = self.get(ahead) {
                return matches!(piece.kind, Kind::General);
            }
            square = ahead;
        }
        false
    }

    /// Only a `partial` or a changed position can lack one.
    const fn general(&self, side: Side) -> Option<Square> {
        // A `const fn` has neither iterators nor `==` on enums.
        let mut index = 0;
        while index < Square::ALL.len() {
            let square = Square::ALL[index];
            if let Some(Piece { side: owner, kind: Kind::General }) = self.get(square)
                && owner as usize == side as usize
            {
                return Some(square);
            }
            index += 1;
        }
        None
    }
}
