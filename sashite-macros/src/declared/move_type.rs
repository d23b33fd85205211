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

/// A field of `Move` that is not the same in every game.
struct MoveField {
    /// The field with its docs, as the enum declares it.
    declaration: TokenStream,
    /// The field in a struct literal, made from the variable of the same name in a `DeclaredMove`.
    from_declared: TokenStream,
    /// The field in a pattern.
    binding: TokenStream,
    /// The value for a `DeclaredMove`, made from what `binding` binds.
    into_declared: TokenStream,
}

/// One variant of `Move`.
struct MoveVariant {
    /// The variant with its docs, as the enum declares it.
    declaration: TokenStream,
    /// The `match` arm that makes it from a `DeclaredMove`.
    from_declared: TokenStream,
    /// The `match` arm that makes a `DeclaredMove` from it.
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
    let variants: Vec<MoveVariant> = step.into_iter().chain(drop).collect();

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

fn step_variant(game: &Game, kind_enum: &Ident) -> MoveVariant {
    let MoveField { declaration, from_declared, binding, into_declared } =
        promotion(game, kind_enum);
    MoveVariant {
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
                Self::Step { from: Square(from), to: Square(to), #from_declared }
            }
        },
        into_declared: quote! {
            Self::Step { from, to, #binding } => {
                DeclaredMove::Step { from: from.0, to: to.0, promotion: #into_declared }
            }
        },
    }
}

fn drop_variant(game: &Game, kind_enum: &Ident) -> MoveVariant {
    let MoveField { declaration, from_declared, binding, into_declared } =
        dropped_kind(game, kind_enum);
    MoveVariant {
        declaration: quote! {
            /// A piece is put on the board.
            Drop {
                #declaration
                /// Where it is put.
                to: Square,
            }
        },
        from_declared: quote! {
            DeclaredMove::Drop { kind, to } => Self::Drop { #from_declared to: Square(to) }
        },
        into_declared: quote! {
            Self::Drop { #binding to } => DeclaredMove::Drop { kind: #into_declared, to: to.0 }
        },
    }
}

/// A `+` does not say what a piece becomes, so where promotions are written so, this is a `bool`.
fn promotion(game: &Game, kind_enum: &Ident) -> MoveField {
    let binding = quote!(promotion,);
    if declared::promotes_by_sign(game) {
        return MoveField {
            declaration: quote! {
                /// Whether it promotes.
                promotion: ::core::primitive::bool,
            },
            from_declared: quote!(promotion: ::core::matches!(promotion, Promotion::Sign),),
            binding,
            into_declared: quote!(if promotion { Promotion::Sign } else { Promotion::None }),
        };
    }
    MoveField {
        declaration: quote! {
            /// The kind that it becomes, if it promotes.
            promotion: ::core::option::Option<#kind_enum>,
        },
        from_declared: quote! {
            promotion: match promotion {
                Promotion::To(kind) => Some(self::#kind_enum::ALL[kind as usize]),
                Promotion::None | Promotion::Sign => None,
            },
        },
        binding,
        into_declared: quote! {
            match promotion {
                Some(kind) => Promotion::To(kind as u8),
                None => Promotion::None,
            }
        },
    }
}

/// A lone square drops the mover's only kind. If the two players have different ones, a move cannot
/// tell which that is, and has no such field.
fn dropped_kind(game: &Game, kind_enum: &Ident) -> MoveField {
    if declared::has_one_kind_each(game) && game.piece_kinds().len() > 1 {
        return MoveField {
            declaration: TokenStream::new(),
            from_declared: TokenStream::new(),
            binding: TokenStream::new(),
            into_declared: quote!(0),
        };
    }
    MoveField {
        declaration: quote! {
            /// What it is.
            kind: #kind_enum,
        },
        from_declared: quote!(kind: self::#kind_enum::ALL[kind as usize],),
        binding: quote!(kind,),
        into_declared: quote!(kind as u8),
    }
}
