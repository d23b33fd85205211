//! The `Move` of a game that is declared with `moves`.
//!
//! Its variants and fields depend on what the game's moves say, so the enum and its two conversions
//! are written here. The rest is the same for every game, and is in `sashite`'s
//! `__declared_moves!`.

use proc_macro2::{Ident, Literal, TokenStream, TokenTree};
use quote::quote;
use sashite_syntax::declared;
use sashite_syntax::game::{Game, MoveForms};

use super::declaration::Declaration;

/// A variant of `Move`, or a field of one, in the three places where it is written.
struct MovePart {
    /// As the enum declares it, with its docs.
    declaration: TokenStream,
    /// The `match` arm or the expression that makes it from that of a `DeclaredMove`.
    from_declared: TokenStream,
    /// The same for the way back.
    into_declared: TokenStream,
}

pub(super) fn expand(
    sashite: &TokenTree,
    game: &Game,
    id: &Literal,
    declaration: &Declaration,
) -> TokenStream {
    let kind_enum = &declaration.kind_enum.name;
    let allow_deprecated = declaration.allow_deprecated();
    let forms = game.moves.unwrap_or(MoveForms::StepsAndDrops);
    let step = forms.has_steps().then(|| step_variant(game, kind_enum));
    let drop = forms.has_drops().then(|| drop_variant(game, kind_enum));
    let variants: Vec<MovePart> = step.into_iter().chain(drop).collect();

    let declarations = variants.iter().map(|variant| &variant.declaration);
    let from_declared = variants.iter().map(|variant| &variant.from_declared);
    let into_declared = variants.iter().map(|variant| &variant.into_declared);
    let other_form = (forms != MoveForms::StepsAndDrops)
        .then(|| quote!(_ => ::core::panic!("a move is read only in a form that its game has"),));
    quote! {
        /// A move, as its text gives it. Whether it is legal is for the rules of the game to say.
        ///
        /// `mv!`, `moves!` and `FromStr` read it, and `Display` writes it.
        #[derive(::core::clone::Clone, ::core::marker::Copy, ::core::fmt::Debug, ::core::hash::Hash)]
        #[derive(::core::cmp::PartialEq, ::core::cmp::Eq, ::core::cmp::PartialOrd, ::core::cmp::Ord)]
        #allow_deprecated
        pub enum Move {
            #(#declarations,)*
            /// The player does nothing.
            Pass,
        }

        #[allow(dead_code, unused_variables, reason = "a game need not use all that it is given")]
        #allow_deprecated
        const _: () = {
            use #sashite::__private::declared::prelude::*;

            impl Move {
                #[inline]
                const fn __from_declared(declared: DeclaredMove) -> Self {
                    match declared {
                        #(#from_declared,)*
                        DeclaredMove::Pass => Self::Pass,
                        #other_form
                    }
                }

                #[inline]
                const fn __declared(self) -> DeclaredMove {
                    match self {
                        #(#into_declared,)*
                        Self::Pass => DeclaredMove::Pass,
                    }
                }
            }
        };

        #sashite::__declared_moves!(#id);
    }
}

fn step_variant(game: &Game, kind_enum: &Ident) -> MovePart {
    let MovePart { declaration, from_declared, into_declared } = promotion(game, kind_enum);
    MovePart {
        declaration: quote! {
            /// A piece goes from one square to another.
            Step {
                /// Where it stands.
                from: Square,
                /// Where it goes.
                to: Square,
                #declaration
            }
        },
        from_declared: quote! {
            DeclaredMove::Step { from, to, promotion } => {
                Self::Step { from: Square(from), to: Square(to), promotion: #from_declared }
            }
        },
        into_declared: quote! {
            Self::Step { from, to, promotion } => {
                DeclaredMove::Step { from: from.0, to: to.0, promotion: #into_declared }
            }
        },
    }
}

/// A lone square drops the mover's only kind. If the two players have different ones, a move cannot
/// tell which that is, and has no field `kind`.
fn drop_variant(game: &Game, kind_enum: &Ident) -> MovePart {
    let has_kind = !declared::has_one_kind_each(game) || game.piece_kinds().len() <= 1;
    let field = has_kind.then(|| quote!(#[doc = " What it is."] kind: #kind_enum,));
    let from_index = has_kind.then(|| quote!(kind: self::#kind_enum::ALL[kind as usize],));
    let binding = has_kind.then(|| quote!(kind,));
    let index = if has_kind { quote!(kind as u8) } else { quote!(0) };
    MovePart {
        declaration: quote! {
            /// A piece is put on the board.
            Drop {
                #field
                /// Where it is put.
                to: Square,
            }
        },
        from_declared: quote! {
            DeclaredMove::Drop { kind, to } => Self::Drop { #from_index to: Square(to) }
        },
        into_declared: quote! {
            Self::Drop { #binding to } => DeclaredMove::Drop { kind: #index, to: to.0 }
        },
    }
}

/// A `+` does not say what a piece becomes, so where promotions are written so, this is a `bool`.
fn promotion(game: &Game, kind_enum: &Ident) -> MovePart {
    if declared::promotes_by_sign(game) {
        return MovePart {
            declaration: quote! {
                /// Whether it promotes.
                promotion: ::core::primitive::bool,
            },
            from_declared: quote!(::core::matches!(promotion, Promotion::Sign)),
            into_declared: quote!(if promotion { Promotion::Sign } else { Promotion::None }),
        };
    }
    MovePart {
        declaration: quote! {
            /// The kind that it becomes, if it promotes.
            promotion: ::core::option::Option<#kind_enum>,
        },
        from_declared: quote! {
            match promotion {
                Promotion::To(kind) => Some(self::#kind_enum::ALL[kind as usize]),
                Promotion::None | Promotion::Sign => None,
            }
        },
        into_declared: quote! {
            match promotion {
                Some(kind) => Promotion::To(kind as u8),
                None => Promotion::None,
            }
        },
    }
}
