//! The option `diagram`: a picture of the board as the text of a literal.

mod macros;

use test_support::{in_feen, in_fen, in_plain};
