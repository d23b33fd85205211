//! Chess and shogi, declared in FEEN. The benchmarks and the corpus's checks use these too.

sashite::game! {
    /// Chess, with the marks that `Fen::position` gives.
    #[game(shape = [8, 8], styles = "C")]
    pub mod chess {
        pub enum Kind {
            #[piece("K", min = 1, max = 1)]
            King,
            #[piece("+K", from = King, on = "a1-h1")]
            CastlingKing,
            #[piece("Q", max = 1, from = Pawn)]
            Queen,
            #[piece("R", max = 2, from = Pawn)]
            Rook,
            #[piece("+R", from = Rook, on = "a1-h1")]
            CastlingRook,
            #[piece("B", max = 2, from = Pawn)]
            Bishop,
            #[piece("N", max = 2, from = Pawn)]
            Knight,
            #[piece("P", max = 8, on = "a3-h7")]
            Pawn,
            #[piece("+P", from = Pawn, on = "a2-h2")]
            UnmovedPawn,
            #[piece("-P", from = Pawn, total = 1, on = "a4-h4")]
            PassingPawn,
        }
    }
}

sashite::game! {
    /// Shogi.
    #[game(shape = [9, 9], styles = "S")]
    pub mod shogi {
        pub enum Kind {
            #[piece("K", min = 1, max = 1)]
            King,
            #[piece("R", total = 2, hand)]
            Rook,
            #[piece("B", total = 2, hand)]
            Bishop,
            #[piece("G", total = 4, hand)]
            Gold,
            #[piece("S", total = 4, hand)]
            Silver,
            #[piece("N", total = 4, hand, on = "a1-i7")]
            Knight,
            #[piece("L", total = 4, hand, on = "a1-i8")]
            Lance,
            #[piece("P", total = 18, hand, on = "a1-i8", per_file = 1)]
            Pawn,
            #[piece("+R", from = Rook)]
            Dragon,
            #[piece("+B", from = Bishop)]
            Horse,
            #[piece("+S", from = Silver)]
            PromotedSilver,
            #[piece("+N", from = Knight)]
            PromotedKnight,
            #[piece("+L", from = Lance)]
            PromotedLance,
            #[piece("+P", from = Pawn)]
            Tokin,
        }
    }
}
