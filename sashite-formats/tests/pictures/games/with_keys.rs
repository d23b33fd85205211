//! Games in FEN, SFEN and FEEN that have walls, other names of squares, a start, moves or bitboards.

sashite::game! {
    #[game(shape = [8, 8], notation = fen, wall = "*", moves, bitboards)]
    #[game(start = "rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w KQkq - 0 1")]
    pub(crate) mod duck_chess {
        pub enum Kind {
            #[piece("K", min = 1, max = 1)]
            King,
            #[piece("Q", max = 1, from = Pawn)]
            Queen,
            #[piece("R", max = 2, from = Pawn)]
            Rook,
            #[piece("B", max = 2, from = Pawn)]
            Bishop,
            #[piece("N", max = 2, from = Pawn)]
            Knight,
            #[piece("P", max = 8, on = "a2-h7")]
            Pawn,
        }
    }
}

sashite::game! {
    #[game(shape = [10, 9], notation = fen, squares = ucci, moves, bitboards)]
    pub(crate) mod xiangqi {
        pub enum Kind {
            #[piece("K", min = 1, max = 1, on = "d0-f2")]
            General,
            #[piece("A", max = 2, on = "d0 f0 e1 d2 f2")]
            Advisor,
            #[piece("B", alias = "E", max = 2, on = "c0 g0 a2 e2 i2 c4 g4")]
            Elephant,
            #[piece("N", alias = "H", max = 2)]
            Horse,
            #[piece("R", max = 2)]
            Chariot,
            #[piece("C", max = 2)]
            Cannon,
            #[piece("P", max = 5, on = "a3-a4 c3-c4 e3-e4 g3-g4 i3-i4 a5-i9")]
            Soldier,
        }
    }
}

sashite::game! {
    /// Drops, a promotion that is written with `~`, and USI's squares outside SFEN.
    #[game(shape = [4, 4], notation = fen, squares = usi, moves)]
    pub(crate) mod pockets {
        pub enum Kind {
            #[piece("K")]
            King,
            #[piece("Q", hand)]
            Queen,
            #[piece("P", hand)]
            Pawn,
            #[piece("Q~", from = Pawn)]
            PromotedQueen,
        }
    }
}
