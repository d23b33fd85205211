//! The rules of xiangqi.

sashite::game! {
    /// Chinese chess.
    #[game(shape = [10, 9], styles = "X", notation = fen)]
    pub mod xiangqi {
        pub enum Kind {
            #[piece("K", min = 1, max = 1, on = "d1-f3")]
            General,
            #[piece("A", max = 2, on = "d1 f1 e2 d3 f3")]
            Advisor,
            #[piece("B", alias = "E", max = 2, on = "c1 g1 a3 e3 i3 c5 g5")]
            Elephant,
            #[piece("N", alias = "H", max = 2)]
            Horse,
            #[piece("R", max = 2)]
            Chariot,
            #[piece("C", max = 2)]
            Cannon,
            #[piece("P", max = 5, on = "a4-a5 c4-c5 e4-e5 g4-g5 i4-i5 a6-i10")]
            Soldier,
        }
    }
}
