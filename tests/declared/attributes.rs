//! The user's own attributes in a declaration.

#![deny(warnings)]

sashite::game! {
    #[game(shape = [2], styles = "C")]
    mod conditional {
        #[cfg_attr(true, derive(Debug), derive(core::hash::Hash))]
        #[cfg_attr(test, cfg_attr(not(false), derive(Clone, Copy, Default)))]
        #[cfg_attr(false, derive(PartialEq))]
        #[cfg_attr(test, cfg_attr(false, derive(Eq)))]
        pub enum Kind {
            #[piece("K")]
            #[cfg_attr(test, default)]
            King,
        }
    }
}

#[test]
fn a_trait_is_derived_once_whether_or_not_a_condition_holds() {
    use conditional::Kind;

    let kinds = std::collections::HashSet::from([Kind::default(), Kind::King]);
    assert_eq!(format!("{kinds:?}"), "{King}");
}

sashite::game! {
    #[game(shape = [2, 2], notation = plain, moves, bitboards, serde)]
    mod old_variant {
        pub enum Kind {
            #[piece("P")]
            Pawn,
            #[deprecated]
            #[piece("F", from = Pawn)]
            Fers,
        }
    }
}

sashite::game! {
    #[game(shape = [2, 2], notation = plain, moves, bitboards, serde)]
    mod old_enum {
        #[cfg_attr(test, deprecated = "there is a newer game")]
        pub enum Kind {
            #[piece("P")]
            Pawn,
            #[piece("F", from = Pawn)]
            Fers,
        }
    }
}

#[test]
fn what_is_deprecated_warns_only_where_the_user_names_it() {
    #[expect(deprecated, reason = "this names them")]
    let (variant, of_enum) = (old_variant::Kind::Fers, old_enum::Kind::Fers);
    assert_eq!(old_variant::piece!("F").kind, variant);
    assert_eq!(old_enum::piece!("F").kind, of_enum);
}

/// Each part arrives in an invisible group.
macro_rules! forward {
    ($(#[$attribute:meta])* $module_visibility:vis $name:ident, $enum_visibility:vis enum) => {
        sashite::game! {
            $(#[$attribute])*
            $module_visibility mod $name {
                #![doc = concat!("The game ", stringify!($name), ".")]

                $enum_visibility enum Kind {
                    #[piece("K")]
                    King,
                }
            }
        }
    };
}

forward! {
    #[forbid(deprecated)]
    #[game(shape = [2, 2], notation = plain, moves, serde)]
    forwarded, pub enum
}

#[test]
fn a_macro_may_forward_attributes_and_visibility() {
    assert_eq!(forwarded::position!("K1/1k").to_string(), "K1/1k w");
}

sashite::game! {
    /// Without hands, the diagram has no line that these counters would clash with.
    #[game(shape = [2, 1], notation = plain, counters(first_hand, last_))]
    mod counted {
        pub enum Kind {
            #[piece("K")]
            King,
        }
    }
}

#[test]
fn a_picture_reads_the_line_of_any_counter() {
    let position = counted::position!("K\n.\nfirst hand: 1\nlast: 2", diagram);
    assert_eq!(position.to_string(), "K/1 w 1 2");
}
