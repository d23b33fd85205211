//! Games that are written in FEN or SFEN.

/// One set of pieces under two notations, and so two games of one name.
macro_rules! minishogi {
    ($notation:ident) => {
        sashite::game! {
            #[game(shape = [5, 5], styles = "M", notation = $notation)]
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
                    #[piece("P", total = 2, hand, per_file = 1, on = "a1-e4")]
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
    };
}

pub mod usi {
    minishogi!(sfen);
}

pub mod uci {
    minishogi!(fen);
}

sashite::game! {
    #[game(shape = [8, 8], styles = "H", notation = fen)]
    pub mod crazyhouse {
        pub enum Kind {
            #[piece("K", min = 1, max = 1)]
            King,
            #[piece("Q", total = 2, hand)]
            Queen,
            #[piece("R", total = 4, hand)]
            Rook,
            #[piece("B", total = 4, hand)]
            Bishop,
            #[piece("N", total = 4, hand)]
            Knight,
            #[piece("P", total = 16, hand, on = "a2-h7")]
            Pawn,
            #[piece("Q~", from = Pawn)]
            PromotedQueen,
            #[piece("R~", from = Pawn)]
            PromotedRook,
            #[piece("B~", from = Pawn)]
            PromotedBishop,
            #[piece("N~", from = Pawn)]
            PromotedKnight,
        }
    }
}

sashite::game! {
    #[game(shape = [8, 8], styles = "CT", notation = fen)]
    pub mod three_check {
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
    #[game(shape = [8, 10], styles = "C", notation = fen)]
    pub mod capablanca {
        pub enum Kind {
            #[piece("K", min = 1, max = 1)]
            King,
            #[piece("Q", max = 1, from = Pawn)]
            Queen,
            #[piece("C", max = 1, from = Pawn)]
            Chancellor,
            #[piece("A", max = 1, from = Pawn)]
            Archbishop,
            #[piece("R", max = 2, from = Pawn)]
            Rook,
            #[piece("B", max = 2, from = Pawn)]
            Bishop,
            #[piece("N", max = 2, from = Pawn)]
            Knight,
            #[piece("P", max = 10, on = "a2-j7")]
            Pawn,
        }
    }
}

sashite::game! {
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

sashite::game! {
    /// More files than one digit can number, and no hands.
    #[game(shape = [3, 14], styles = "W", notation = sfen)]
    pub mod wide {
        pub enum Kind {
            #[piece("K", max = 1)]
            King,
        }
    }
}

sashite::game! {
    /// More files than there is room for castling rights, and a mark that stays on in a pocket.
    #[game(shape = [2, 14], styles = "L", notation = fen)]
    pub mod long {
        pub enum Kind {
            #[piece("R", hand)]
            Rook,
            #[piece("R~", total = 2, hand)]
            MarkedRook,
            #[piece("+P", hand)]
            Tokin,
        }
    }
}
