//! The values of FEEN, which holds a position of any game, and their macros.

pub(crate) mod bytes;
mod checks;
pub(crate) mod hand;
mod macros;
mod placement;
mod position;

pub use self::checks::Checks;
pub use self::hand::{Hand, HandItems};
pub use self::placement::Placement;
pub use self::position::Position;

/// Gives `$type` what all public types with a board share: `diagram`, `diff`, `Debug` and serde.
///
/// The type must implement `Display` and, with `alloc`, `FromStr`. It must also have a method
/// `shown`, which returns the `report::Shown` to draw.
macro_rules! board_traits {
    ($type:ident) => {
        impl $type {
            /// The board with its files and ranks named, and under it whatever else this holds.
            ///
            /// `{:#?}` shows it too, for a board of four or more ranks, so that pretty_assertions
            /// and insta give a diff of boards.
            #[must_use]
            pub fn diagram(&self) -> impl core::fmt::Display {
                sashite_syntax::report::Diagram(self.shown())
            }

            /// A line for each thing that is different in `other`, such as `f3: Q -> empty`.
            #[must_use]
            pub fn diff<'a>(&'a self, other: &'a Self) -> impl core::fmt::Display {
                sashite_syntax::report::Diff(self.shown(), other.shown())
            }
        }

        impl core::fmt::Debug for $type {
            fn fmt(&self, f: &mut core::fmt::Formatter<'_>) -> core::fmt::Result {
                sashite_syntax::report::debug_position(f, stringify!($type), self, self.shown())
            }
        }

        #[cfg(feature = "serde")]
        sashite_syntax::serde_as_text!($type, #[cfg(feature = "alloc")]);
    };
}
pub(crate) use board_traits;
