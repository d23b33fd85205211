//! Macros that keep or drop generated code according to the features of this crate.
//!
//! A `#[cfg(feature = ..)]` inside an expansion would test the features of the user's crate. So
//! each macro is defined twice here, and with its feature off it expands to nothing.

#[cfg(feature = "alloc")]
#[doc(hidden)]
#[macro_export]
macro_rules! __with_alloc {
    ($($item:item)*) => { $($item)* };
}

#[cfg(not(feature = "alloc"))]
#[doc(hidden)]
#[macro_export]
macro_rules! __with_alloc {
    ($($item:item)*) => {};
}

#[cfg(feature = "book")]
#[doc(hidden)]
#[macro_export]
macro_rules! __with_book {
    ($($item:item)*) => { $($item)* };
}

#[cfg(not(feature = "book"))]
#[doc(hidden)]
#[macro_export]
macro_rules! __with_book {
    ($($item:item)*) => {};
}

#[cfg(feature = "serde")]
#[doc(hidden)]
#[macro_export]
macro_rules! __with_serde {
    ($($item:item)*) => { $($item)* };
}

#[cfg(not(feature = "serde"))]
#[doc(hidden)]
#[macro_export]
macro_rules! __with_serde {
    ($($item:item)*) => {};
}
