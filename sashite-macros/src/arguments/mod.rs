//! Reads what a user passes to a macro: a text or a path, and the options after it.

pub(crate) mod call;
#[cfg(feature = "book")]
pub(crate) mod file_options;
pub(crate) mod key_list;
pub(crate) mod numbers;
pub(crate) mod options;
pub(crate) mod text;
