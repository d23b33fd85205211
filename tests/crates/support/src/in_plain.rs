//! Games that have a notation of their own.

sashite::game! {
    #[game(shape = [7, 7], notation = plain, turn = ["x", "o"], wall = "-")]
    #[game(counters(halfmove_clock, move_number = 1), start = "x5o/7/7/7/7/7/o5x x 0 1")]
    #[game(moves, bitboards)]
    pub mod ataxx {
        pub enum Kind {
            #[piece(first = "x", second = "o")]
            Stone,
        }
    }
}

/// One declaration for each size of board.
macro_rules! go {
    ($($name:ident: $size:literal),+) => {$(
        sashite::game! {
            #[game(shape = [$size, $size], notation = plain, squares = gtp, moves)]
            #[game(turn = ["b", "w"], empty = ".", counters(passes))]
            pub mod $name {
                pub enum Kind {
                    #[piece(first = "b", second = "w")]
                    Stone,
                }
            }
        }
    )+};
}

go!(go5: 5, go19: 19);

sashite::game! {
    /// The attackers move first, and only the defenders have a king.
    #[game(shape = [9, 9], notation = plain, turn = ["t", "T"], moves)]
    pub mod tafl {
        pub enum Kind {
            #[piece(first = "t", max = 16, on = "a1-i4 a5-d5 f5-i5 a6-i9")]
            #[piece(second = "T", max = 8, on = "a1-i4 a5-d5 f5-i5 a6-i9")]
            Soldier,
            #[piece(second = "K", max = 1)]
            King,
        }
    }
}

sashite::game! {
    #[game(shape = [8, 8], notation = plain, turn = ["X", "O"], empty = "-", bitboards)]
    #[game(start = "8/8/8/3XO3/3OX3/8/8/8", squares = from_top, moves = drops, serde)]
    pub mod othello {
        pub enum Kind {
            #[piece(first = "X", second = "O", min = 1)]
            Disc,
        }
    }
}

sashite::game! {
    /// Both players stand on the dark squares, which a mirror would turn into the light ones.
    #[game(shape = [8, 8], notation = plain, rotated, moves, bitboards)]
    #[game(start = "1m1m1m1m/m1m1m1m1/1m1m1m1m/8/8/M1M1M1M1/1M1M1M1M/M1M1M1M1")]
    pub mod draughts {
        pub enum Kind {
            #[piece("M", max = 12, on = "a1 c1 e1 g1 b2 d2 f2 h2 a3 c3 e3 g3 b4 d4 f4 h4
                                         a5 c5 e5 g5 b6 d6 f6 h6 a7 c7 e7 g7")]
            Man,
            #[piece("K", from = Man, on = "a1 c1 e1 g1 b2 d2 f2 h2 a3 c3 e3 g3 b4 d4 f4 h4
                                           a5 c5 e5 g5 b6 d6 f6 h6 a7 c7 e7 g7 b8 d8 f8 h8")]
            King,
        }
    }
}

sashite::game! {
    /// Each player has one kind, and they differ. The fox's zone is its own, and is not mirrored.
    #[game(shape = [3, 3], notation = plain, turn = ["1", "-1"], moves)]
    pub mod fox_and_geese {
        pub enum Kind {
            #[piece(first = "g", max = 4)]
            Goose,
            #[piece(second = "f", min = 1, max = 1, on = "a2-c3")]
            Fox,
        }
    }
}

sashite::game! {
    /// Spellings beside characters, pockets, long words, and every counter that there is room for.
    #[game(shape = [3, 12], notation = plain, turn = ["red", "blue"], wall = "*", moves)]
    #[game(counters(a, b = 7, r#type, last = 4294967295))]
    pub mod mixed {
        pub enum Kind {
            #[piece("S", min = 1, max = 2)]
            Sentry,
            #[piece("W", hand, total = 3, per_file = 1)]
            Worker,
            #[piece("+W", from = Worker)]
            Foreman,
            #[piece(first = "@", second = "-", hand, total = 4)]
            Stone,
        }
    }
}
