//! The macros of books where the feature `book` is off. Each only says what is missing.

#[doc(hidden)]
#[macro_export]
macro_rules! include_fen {
    ($($arguments:tt)*) => {
        ::core::compile_error!("`include_fen!` needs the `book` feature of sashite")
    };
}

#[doc(hidden)]
#[macro_export]
macro_rules! include_sfen {
    ($($arguments:tt)*) => {
        ::core::compile_error!("`include_sfen!` needs the `book` feature of sashite")
    };
}

#[doc(hidden)]
#[macro_export]
macro_rules! include_feen {
    ($($arguments:tt)*) => {
        ::core::compile_error!("`include_feen!` needs the `book` feature of sashite")
    };
}

#[doc(hidden)]
#[macro_export]
macro_rules! include_polyglot {
    ($($arguments:tt)*) => {
        ::core::compile_error!("`include_polyglot!` needs the `book` feature of sashite")
    };
}
