//! Games that only FEEN can write.

sashite::game! {
    #[game(shape = [9, 9], styles = "G", notation = feen)]
    pub mod go {
        pub enum Kind {
            #[piece("S", hand = any)]
            Stone,
        }
    }
}

sashite::game! {
    /// Brandubh, in which the defenders are the first player.
    #[game(shape = [7, 7], styles = "T")]
    pub mod tafl {
        pub enum Kind {
            #[piece("K^", min = 1, max = 1)]
            #[piece("k^", max = 0)]
            King,
            #[piece("T", max = 4, on = "b1-f7 a2-g6")]
            #[piece("t", min = 2, max = 8, on = "b1-f7 a2-g6")]
            Warrior,
        }
    }
}

sashite::game! {
    #[game(widths = [3, 4, 5, 4, 3], styles = "H")]
    pub mod hexagon {
        pub enum Kind {
            #[piece("M", max = 3, per_file = 2)]
            Marble,
            #[piece("F", on = "a1-c2 e3")]
            Flag,
        }
    }
}

sashite::game! {
    #[game(shape = [2, 3, 4], styles = "R")]
    pub mod space {
        pub enum Kind {
            #[piece("K", max = 1, on = "a1A-d1B")]
            King,
            #[piece("U", per_file = 1)]
            Unicorn,
        }
    }
}

sashite::game! {
    /// `B` is a bishop in the style W, and a bear in J and M.
    #[game(shape = [4, 4], styles = "WJM")]
    pub mod cross {
        pub enum Kind {
            #[piece("K", max = 1)]
            King,
            #[piece("B", style = "W", max = 2, hand)]
            Bishop,
            #[piece("B", style = "JM", max = 1, hand = any)]
            Bear,
            #[piece("L", alias = "Y", style = "J", total = 3, hand)]
            Lance,
        }
    }
}

sashite::game! {
    /// One dimension, and sides that differ in all that they can.
    #[game(shape = [6], styles = "S")]
    pub mod strip {
        //! The enum has another name, and derives of its own.

        #[derive(Clone, Copy, Debug, Default, PartialEq)]
        pub enum Animal {
            #[default]
            #[piece("F", max = 1, on = "c-a", hand)]
            #[piece("f", on = "a e-f")]
            Fox,
            #[piece("G", max = 1, on = "a-b")]
            #[piece("g", per_file = 0)]
            Goose,
            #[piece("O", on = "a-b")]
            Owl,
            #[piece("O'")]
            OtherOwl,
        }

        impl Position {
            pub const fn has_fox_at_home(&self) -> bool {
                matches!(self.get(square!("a")), Some(piece!("F")))
            }
        }
    }
}

sashite::game! {
    /// The most squares, and the most files.
    #[game(shape = [16, 256], styles = "V")]
    pub mod vast {
        pub enum Kind {
            #[piece("S^", max = 300, per_file = 15, hand)]
            Stone,
        }
    }
}
