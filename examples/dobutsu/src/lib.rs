//! The rules of Dōbutsu shōgi, Madoka Kitao's small shogi: lion, giraffe, elephant and chick.
//!
//! A game ends when a lion is taken. Winning by walking the lion to the far rank is left out.
//!
//! ```
//! assert_eq!(dobutsu::position!("gle/1C1/3/ELG C/ d/D").moves().len(), 5);
//! ```

pub use sashite::{Book, ErrorKind, ParseError, PositionError, Side};

pub use self::dobutsu::*;

sashite::game! {
    #[game(shape = [4, 3], styles = "D")]
    mod dobutsu {
        /// An animal.
        pub enum Kind {
            #[piece("L", min = 1, max = 1)]
            Lion,
            #[piece("G", total = 2, hand)]
            Giraffe,
            #[piece("E", total = 2, hand)]
            Elephant,
            #[piece("C", total = 2, hand)]
            Chick,
            #[piece("+C", from = Chick)]
            Hen,
        }
    }
}

/// Where every game begins.
pub const START: Position = position!("gle/1c1/1C1/ELG / D/d");

/// One turn.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Move {
    /// From one square to the next.
    Step(Square, Square),
    /// From the hand to an empty square.
    Drop(Piece, Square),
}

/// The steps of an animal in files and ranks, as its own player sees them.
const fn steps(kind: Kind) -> &'static [[i8; 2]] {
    match kind {
        Kind::Lion => &[[-1, 1], [0, 1], [1, 1], [-1, 0], [1, 0], [-1, -1], [0, -1], [1, -1]],
        Kind::Giraffe => &[[0, 1], [-1, 0], [1, 0], [0, -1]],
        Kind::Elephant => &[[-1, 1], [1, 1], [-1, -1], [1, -1]],
        Kind::Chick => &[[0, 1]],
        Kind::Hen => &[[-1, 1], [0, 1], [1, 1], [-1, 0], [1, 0], [0, -1]],
    }
}

fn step(from: Square, side: Side, [files, ranks]: [i8; 2]) -> Option<Square> {
    from.offset([files, if side == Side::First { ranks } else { -ranks }])
}

impl Position {
    /// Every move of the side to move: none, if its lion has been taken.
    pub fn moves(&self) -> Vec<Move> {
        let side = self.turn();
        let mut moves = Vec::new();
        if !self.pieces().any(|(_, piece)| piece == Piece { side, kind: Kind::Lion }) {
            return moves;
        }
        let open = |&to: &Square| self.get(to).is_none_or(|piece| piece.side != side);
        for square in Square::ALL {
            match self.get(square) {
                None => moves.extend(self.hand(side).map(|(piece, _)| Move::Drop(piece, square))),
                Some(piece) if piece.side == side => {
                    let targets = steps(piece.kind).iter().filter_map(|&by| step(square, side, by));
                    moves.extend(targets.filter(open).map(|to| Move::Step(square, to)));
                }
                Some(_) => {}
            }
        }
        moves
    }

    /// The position after `chosen`, if that is one of its [`moves`](Self::moves).
    pub fn play(&self, chosen: Move) -> Option<Self> {
        if !self.moves().contains(&chosen) {
            return None;
        }
        let side = self.turn();
        let next = match chosen {
            Move::Drop(piece, to) => {
                self.with_in_hand(side, piece, self.in_hand(side, piece) - 1).with(to, Some(piece))
            }
            Move::Step(from, to) => {
                let kind = match self.get(from)?.kind {
                    Kind::Chick if step(to, side, [0, 1]).is_none() => Kind::Hen,
                    kind => kind,
                };
                self.capture(to).with(from, None).with(to, Some(Piece { side, kind }))
            }
        };
        Some(next.with_turn(!side))
    }

    /// Puts any animal on `square` but a lion in the mover's hand, where a hen is a chick again.
    fn capture(self, square: Square) -> Self {
        let kind = match self.get(square).map(|piece| piece.kind) {
            None | Some(Kind::Lion) => return self,
            Some(kind) => kind.promoted_from().unwrap_or(kind),
        };
        let held = Piece { side: self.turn(), kind };
        self.with_in_hand(held.side, held, self.in_hand(held.side, held) + 1)
    }

    /// The number of ways to play `depth` moves.
    pub fn perft(&self, depth: u32) -> usize {
        if depth == 0 {
            return 1;
        }
        let positions = self.moves().into_iter().filter_map(|chosen| self.play(chosen));
        positions.map(|next| next.perft(depth - 1)).sum()
    }
}
