//! The characters that `first`, `second`, `wall` and `empty` give, and the check that each
//! character of a board means one thing.

use proc_macro2::Span;
use sashite_syntax::game::{Spelling, WrittenPiece};
use sashite_syntax::token::State;
use syn::{Error, Result};

use super::keys::Located;
use crate::arguments::text::TextArgument;

/// Reads the character of a piece or of a wall.
pub(super) fn of_occupant(text: &TextArgument) -> Result<Located<u8>> {
    if text.value == "." {
        return Err(unusable(text, "a diagram uses it for an empty square"));
    }
    of_empty_square(text)
}

/// Reads the character of an empty square.
pub(super) fn of_empty_square(text: &TextArgument) -> Result<Located<u8>> {
    let [character @ b'!'..=b'~'] = *text.value.as_bytes() else {
        return Err(Error::new(text.span, "expected one visible ASCII character"));
    };
    let other_meaning = match character {
        b'0'..=b'9' => "a digit counts empty squares",
        b'/' => "it stands between ranks",
        b'[' | b']' => "brackets hold the pockets",
        b'~' => "it marks a promoted piece",
        b';' | b',' | b'|' | b'"' => "it ends a position in a file",
        WrittenPiece::MISSING => "it is written for a piece that its player does not have",
        _ => return Ok(Located { value: character, span: text.span }),
    };
    Err(unusable(text, other_meaning))
}

fn unusable(text: &TextArgument, other_meaning: &str) -> Error {
    Error::new(text.span, format!("{:?} cannot be declared: {other_meaning}", text.value))
}

/// What a character of a board stands for.
struct Meaning {
    character: u8,
    /// A phrase such as "the wall".
    description: String,
    /// True if it is a part of a spelling. Spellings such as `P` and `+P` share their letter.
    is_in_spelling: bool,
}

/// The characters that a declaration has used so far.
#[derive(Default)]
pub(super) struct UsedCharacters(Vec<Meaning>);

impl UsedCharacters {
    /// Records a character that stands for `description` and for nothing else.
    pub(super) fn add(&mut self, character: Located<u8>, description: String) -> Result<()> {
        let meaning = Meaning { character: character.value, description, is_in_spelling: false };
        self.add_meaning(meaning, character.span)
    }

    /// Records the characters of a spelling of the kind `name`: its letter in both cases, and any
    /// `+`.
    pub(super) fn add_spelling(
        &mut self,
        spelling: Spelling,
        name: &str,
        span: Span,
    ) -> Result<()> {
        let letter = spelling.piece.letter() as u8;
        let has_plus = spelling.piece.state() == State::Enhanced && !spelling.tilde;
        let plus = has_plus.then_some(b'+');
        for character in [letter, letter.to_ascii_lowercase()].into_iter().chain(plus) {
            let description = format!("`{name}`, which is spelled \"{spelling}\"");
            self.add_meaning(Meaning { character, description, is_in_spelling: true }, span)?;
        }
        Ok(())
    }

    fn add_meaning(&mut self, new: Meaning, span: Span) -> Result<()> {
        let clashes = |old: &&Meaning| {
            old.character == new.character && !(old.is_in_spelling && new.is_in_spelling)
        };
        let Some(old) = self.0.iter().find(clashes) else {
            self.0.push(new);
            return Ok(());
        };
        let character = char::from(new.character);
        let mut message = format!("\"{character}\" already stands for {}", old.description);
        if character.is_ascii_lowercase() && (old.is_in_spelling || new.is_in_spelling) {
            message += "\nhelp: a spelling takes its letter in both cases, one for each player";
        }
        Err(Error::new(span, message))
    }
}
