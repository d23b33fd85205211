//! Games in FEN, SFEN and FEEN that have walls, other names of squares, a start, moves or bitboards.

sashite::game! {
    #[game(shape = [8, 8], notation = fen, wall = "*", moves, bitboards)]
    #[game(start = "rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w KQkq - 0 1")]
    pub mod duck_chess {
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
    #[game(shape = [5, 5], notation = sfen, squares = usi, moves)]
    #[game(start = "rbsgk/4p/5/P4/KGSBR b - 1")]
    pub mod minishogi {
        pub enum Kind {
            #[piece("K", min = 1, max = 1)]
            King,
            #[piece("R", total = 2, hand)]
            Rook,
            #[piece("B", total = 2, hand)]
            Bishop,
            #[piece("G", total = 2, hand)]
            Gold,
            #[piece("S", total = 2, hand)]
            Silver,
            #[piece("P", total = 2, hand, per_file = 1, on = "1b-5e")]
            Pawn,
            #[piece("+R", alias = "D", from = Rook)]
            Dragon,
            #[piece("+B", from = Bishop)]
            Horse,
            #[piece("+S", from = Silver)]
            PromotedSilver,
            #[piece("+P", from = Pawn)]
            Tokin,
        }
    }
}

sashite::game! {
    #[game(shape = [10, 9], notation = fen, squares = ucci, moves, bitboards)]
    pub mod xiangqi {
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
    pub mod pockets {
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

sashite::game! {
    #[game(widths = [2, 3, 4, 3, 2], styles = "H", rotated, moves, bitboards)]
    #[game(start = "1c/3/4/3/C1 / H/h")]
    pub mod hexagon {
        pub enum Kind {
            #[piece("C", hand, on = "a1-b3")]
            Chick,
            #[piece("+C", from = Chick)]
            Hen,
        }
    }
}

sashite::game! {
    /// One rank, with more files than there are letters.
    #[game(shape = [30], styles = "T", rotated, moves, bitboards)]
    pub mod track {
        pub enum Kind {
            #[piece("R", on = "a-c")]
            Runner,
            #[piece("B", from = Runner)]
            Rider,
        }
    }
}

sashite::game! {
    #[game(shape = [2, 2, 3], styles = "AB", rotated, moves)]
    pub mod layers {
        pub enum Kind {
            #[piece("P", on = "a1A-b1A", hand)]
            Pawn,
            #[piece("U", style = "A", from = Pawn, hand)]
            Unicorn,
            #[piece("U", style = "B", from = Pawn, hand)]
            Urchin,
            #[piece("Q^", from = Pawn)]
            Queen,
        }
    }
}
