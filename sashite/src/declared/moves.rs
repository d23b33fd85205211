//! The moves of a game that is declared with `moves`.

/// Implements the traits of a game's `Move`. `game!` writes the enum itself, with its conversions
/// to and from `DeclaredMove`, because its fields differ from game to game.
///
/// `$game_id` is the game's number, by which its literals find this type.
#[doc(hidden)]
#[macro_export]
macro_rules! __declared_moves {
    ($game_id:literal) => {
        const _: () = {
            use $crate::__private::declared::prelude::*;

            #[doc(hidden)]
            impl<const CODE: u64> Literal<Move>
                for $crate::__private::declared::MoveOf<$game_id, CODE>
            {
                const VALUE: Move = Move::__from_declared(DeclaredMove::from_code(CODE));
            }

            /// Writes the move as the game's engines do.
            impl fmt::Display for Move {
                fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
                    fmt::Display::fmt(&declared::move_text(&__table::GAME, self.__declared()), f)
                }
            }

            /// Reads one move, and checks its squares and its kind. It allocates nothing.
            impl FromStr for Move {
                type Err = $crate::ParseError;

                fn from_str(text: &str) -> Result<Self, $crate::ParseError> {
                    read::stored_move(&__table::GAME, text).map(Self::__from_declared)
                }
            }

            $crate::__private::declared::with_serde! {
                use $crate::__private::declared::stored;

                /// Stores its text. It fails for a move with a kind that no text could name there.
                impl stored::Serialize for Move {
                    fn serialize<S>(&self, serializer: S) -> Result<S::Ok, S::Error>
                    where
                        S: stored::Serializer,
                    {
                        stored::serialize_move(&__table::GAME, self.__declared(), serializer)
                    }
                }

                impl<'de> stored::Deserialize<'de> for Move {
                    fn deserialize<D>(deserializer: D) -> Result<Self, D::Error>
                    where
                        D: stored::Deserializer<'de>,
                    {
                        stored::deserialize_text(deserializer, "Move")
                    }
                }
            }
        };
    };
}
