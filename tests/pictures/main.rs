//! The option `diagram`: a picture of the board as the text of a literal.

#[path = "../games/in_feen.rs"]
#[expect(dead_code, reason = "one game has a method for another test")]
mod in_feen;
#[path = "../games/in_fen.rs"]
mod in_fen;
#[path = "../games/in_plain.rs"]
mod in_plain;

mod macros;
