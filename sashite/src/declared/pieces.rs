//! The pieces of a declared game.

/// Declares a game's `Piece`, and the methods of the user's enum of kinds.
///
/// - `$game_id` is the game's number, by which its literals find these types.
/// - `$kind_count` is the number of variants of the enum `$kind`.
/// - Each `$variant` comes with its spelling and the kinds that it promotes to.
/// - `$allow` lets this code name an enum or a variant that is deprecated.
#[doc(hidden)]
#[macro_export]
macro_rules! __declared_pieces {
    (
        $game_id:literal,
        $kind_count:literal,
        $(#[$allow:meta])?
        $kind:ident: $($variant:ident $spelling:literal [$($promotion:ident)*])+
    ) => {
        /// A piece: whose it is, and its kind.
        ///
        /// `piece!`, `FromStr` and `Display` use its spelling, in lower case for the second player,
        /// or else its side's own character.
        #[derive(::core::clone::Clone, ::core::marker::Copy, ::core::fmt::Debug, ::core::hash::Hash)]
        #[derive(::core::cmp::PartialEq, ::core::cmp::Eq, ::core::cmp::PartialOrd, ::core::cmp::Ord)]
        $(#[$allow])?
        pub struct Piece {
            /// Whose it is.
            pub side: $crate::Side,
            /// What it is.
            pub kind: $kind,
        }

        #[allow(dead_code, reason = "a private game need not use all that it is given")]
        $(#[$allow])?
        const _: () = {
            use $crate::__private::declared::prelude::*;

            impl self::$kind {
                /// Every kind, in the order declared. `kind as usize` is a place in it.
                pub const ALL: [Self; $kind_count] = [$(Self::$variant),+];

                /// How the first player's piece is written, or the second's if the first has none.
                #[must_use]
                pub const fn spelling(self) -> &'static str {
                    [$($spelling),+][self as usize]
                }

                /// The kind with this spelling or alias in upper case, or with this character. Of
                /// several that share a spelling between styles, this is the first.
                #[must_use]
                pub const fn from_spelling(text: &str) -> Option<Self> {
                    match __table::GAME.kind_spelled(text) {
                        Some(index) => Some(Self::ALL[index]),
                        None => None,
                    }
                }

                /// The kind that it comes `from`.
                #[must_use]
                pub const fn promoted_from(self) -> Option<Self> {
                    match __table::GAME.kinds[self as usize].from {
                        Some(index) => Some(Self::ALL[index as usize]),
                        None => None,
                    }
                }

                /// The kinds that come `from` it, in the order declared.
                #[must_use]
                pub const fn promotions(self) -> &'static [Self] {
                    match self {
                        $(Self::$variant => &[$(Self::$promotion),*]),+
                    }
                }

                /// Whether `on` lets a piece of this kind and side stand on `square`.
                #[must_use]
                #[inline]
                pub const fn may_stand_on(self, side: $crate::Side, square: Square) -> bool {
                    __table::GAME.allows(Piece { side, kind: self }.__id(), square.index())
                }
            }

            // These names start with underscores so as not to clash with a rule crate's methods.
            impl Piece {
                #[inline]
                const fn __id(self) -> PieceId {
                    PieceId::new(self.kind as usize, self.side)
                }

                #[inline]
                const fn __from_id(piece_id: PieceId) -> Self {
                    Self { side: piece_id.side(), kind: self::$kind::ALL[piece_id.kind()] }
                }
            }

            #[doc(hidden)]
            impl<const PIECE_ID: u8> Literal<Piece>
                for $crate::__private::declared::PieceOf<$game_id, PIECE_ID>
            {
                const VALUE: Piece = Piece::__from_id(PieceId(PIECE_ID));
            }

            /// Writes the kind's spelling in the side's case, or the side's character.
            impl fmt::Display for Piece {
                fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
                    fmt::Display::fmt(&__table::GAME.kinds[self.kind as usize].written(self.side), f)
                }
            }

            impl FromStr for Piece {
                type Err = $crate::ParseError;

                fn from_str(text: &str) -> Result<Self, $crate::ParseError> {
                    read::piece(&__table::GAME, text).map(Self::__from_id)
                }
            }
        };
    };
}
