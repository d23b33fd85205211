//! Serde for every type that is stored as its text.

use core::fmt;
use core::marker::PhantomData;
use core::str::FromStr;

pub use serde;
use serde::de::{Error, Unexpected, Visitor};
use serde::{Deserialize, Deserializer, Serialize, Serializer};

use super::actor::Actor;
use super::coordinate::Coordinate;
use super::piece::{Piece, State};
use super::side::Side;
use super::style::Style;
use super::style_name::StyleName;

/// Implements `Serialize` through `Display`, and `Deserialize` through `FromStr`.
///
/// An attribute after the type, such as a `cfg`, applies to `Deserialize` alone.
#[macro_export]
macro_rules! serde_as_text {
    ($type:ident $(, #[$deserialize_attribute:meta])?) => {
        const _: () = {
            use ::core::result::Result;

            use $crate::token::serde_text::serde::{Deserialize, Deserializer, Serialize, Serializer};

            impl Serialize for $type {
                fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
                    serializer.collect_str(self)
                }
            }

            $(#[$deserialize_attribute])?
            impl<'de> Deserialize<'de> for $type {
                fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
                    $crate::token::serde_text::parse(deserializer, ::core::stringify!($type))
                }
            }
        };
    };
}

/// Parses the deserializer's own string, so that no copy is made before the limits are checked.
pub fn parse<'de, D, T>(deserializer: D, name: &'static str) -> Result<T, D::Error>
where
    D: Deserializer<'de>,
    T: FromStr<Err: fmt::Display>,
{
    struct FromStrVisitor<T> {
        type_name: &'static str,
        output: PhantomData<T>,
    }

    impl<T: FromStr<Err: fmt::Display>> Visitor<'_> for FromStrVisitor<T> {
        type Value = T;

        fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
            write!(f, "{} as a string", self.type_name)
        }

        fn visit_str<E: Error>(self, text: &str) -> Result<T, E> {
            text.parse().map_err(E::custom)
        }
    }

    // Some formats, such as ciborium's CBOR, answer `deserialize_str` only for short text.
    deserializer.deserialize_string(FromStrVisitor { type_name: name, output: PhantomData })
}

/// Stores an enum as the word that it displays.
macro_rules! serde_as_word {
    ($type:ident, $expected:literal, $($word:literal => $variant:ident),+) => {
        impl Serialize for $type {
            fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
                serializer.serialize_str(match self { $(Self::$variant => $word),+ })
            }
        }

        impl<'de> Deserialize<'de> for $type {
            fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
                struct WordVisitor;

                impl Visitor<'_> for WordVisitor {
                    type Value = $type;

                    fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
                        f.write_str($expected)
                    }

                    fn visit_str<E: Error>(self, text: &str) -> Result<$type, E> {
                        match text {
                            $($word => Ok($type::$variant),)+
                            _ => Err(E::invalid_value(Unexpected::Other("another word"), &self)),
                        }
                    }
                }

                deserializer.deserialize_str(WordVisitor)
            }
        }
    };
}

serde_as_word!(Side, r#""first" or "second""#, "first" => First, "second" => Second);
serde_as_word!(
    State, r#""normal", "enhanced" or "diminished""#,
    "normal" => Normal, "enhanced" => Enhanced, "diminished" => Diminished
);

serde_as_text!(StyleName);
serde_as_text!(Style);
serde_as_text!(Piece);
serde_as_text!(Actor);
serde_as_text!(Coordinate);
