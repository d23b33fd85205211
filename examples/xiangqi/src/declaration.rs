//! The board and the pieces. Nothing else in the crate knows their sizes or their letters.

sashite::game! {
    #[game(shape = [10, 9], styles = "X", notation = fen)]
    pub mod xiangqi {
        /// What a piece is.
        pub enum Kind {
            /// Steps along a line, within the palace.
            #[piece("K", min = 1, max = 1, on = "d1-f3")]
            General,
            /// Steps diagonally, within the palace.
            #[piece("A", max = 2, on = "d1 f1 e2 d3 f3")]
            Advisor,
            /// Takes two diagonal steps, and never crosses the river.
            #[piece("B", alias = "E", max = 2, on = "c1 g1 a3 e3 i3 c5 g5")]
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
            #[piece("P", max = 5, on = "a4-a5 c4-c5 e4-e5 g4-g5 i4-i5 a6-i10")]
            Soldier,
        }
    }
}
