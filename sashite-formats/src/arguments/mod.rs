//! Reads what a user passes to a macro, an attribute or a `// sashite:` comment: a text or a path, and
//! options.

mod check_options;
#[cfg(feature = "book")]
pub mod file_options;
pub mod key_list;
pub mod numbers;
pub mod options;
pub mod text;

pub use self::check_options::CheckOptions;
