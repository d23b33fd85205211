//! The small `Copy` values, each with its scanner.

pub(crate) mod actor;
pub(crate) mod coordinate;
pub(crate) mod name;
pub(crate) mod piece;
pub(crate) mod side;
pub(crate) mod state;
pub(crate) mod style;
pub(crate) mod style_name;

/// What every token has beside its `parse` and `Display`.
macro_rules! token_traits {
    ($token:ident) => {
        impl $token {
            /// Whether [`parse`](Self::parse) accepts `text`.
            #[must_use]
            pub const fn is_valid(text: &str) -> bool {
                Self::parse(text).is_ok()
            }
        }

        impl core::str::FromStr for $token {
            type Err = $crate::ParseError;

            fn from_str(text: &str) -> Result<Self, Self::Err> {
                Self::parse(text)
            }
        }

        impl core::fmt::Debug for $token {
            fn fmt(&self, f: &mut core::fmt::Formatter<'_>) -> core::fmt::Result {
                $crate::write::debug(f, stringify!($token), self)
            }
        }

        #[cfg(feature = "serde")]
        $crate::serde_as_text!($token);
    };
}
use token_traits;
