//! The board and the pieces. Nothing else in the crate knows their sizes or their letters.

sashite::game! {
    #[game(shape = [10, 9], notation = fen, squares = ucci, moves = steps)]
    // Engines such as Pikafish skip two fields before the counters, so the text keeps `- -`.
    #[game(start = "rnbakabnr/9/1c5c1/p1p1p1p1p/9/9/P1P1P1P1P/1C5C1/9/RNBAKABNR w - - 0 1")]
    pub mod xiangqi {
        /// What a piece is.
        pub enum Kind {
            /// Steps along a line, within the palace.
            #[piece("K", min = 1, max = 1, on = "d0-f2")]
            General,
            /// Steps diagonally, within the palace.
            #[piece("A", max = 2, on = "d0 f0 e1 d2 f2")]
            Advisor,
            /// Takes two diagonal steps, and never crosses the river.
            #[piece("B", alias = "E", max = 2, on = "c0 g0 a2 e2 i2 c4 g4")]
            Elephant,
            /// Takes one step along a line, and then one diagonally outward.
            #[piece("N", alias = "H", max = 2)]
            Horse,
            /// Slides along a line.
            #[piece("R", max = 2)]
            Chariot,
            /// Slides along a line, but captures by jumping over exactly one piece.
            #[piece("C", max = 2)]
            Cannon,
            /// Steps forward and, once it has crossed the river, sideways.
            #[piece("P", max = 5, on = "a3-a4 c3-c4 e3-e4 g3-g4 i3-i4 a5-i9")]
            Soldier,
        }
    }
}
