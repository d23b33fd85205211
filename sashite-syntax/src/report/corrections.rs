//! The valid texts that a refused one may stand for.
//!
//! A correction must not guess, so every likely reading is tried. Those that the reader accepts,
//! with the options in force, are all shown; if they are many, none is.

use core::fmt::{self, Write};

use super::edits::{Likelihood, Text, edits};
use crate::error::ParseError;
use crate::notation::Outline;

const MOST_SHOWN: usize = 4;
/// Enough for the usual pairs of mistakes, and for a few stray characters.
const MOST_EDITS: usize = 6;
const MOST_TRIES: usize = 200;

pub(super) struct Corrections {
    found: [Text; MOST_SHOWN],
    len: usize,
    tries: usize,
}

impl Corrections {
    pub(super) fn of(error: &ParseError, text: &str) -> Option<Self> {
        let mut this = Self { found: [Text::new(); MOST_SHOWN], len: 0, tries: 0 };
        this.search(error, text, MOST_EDITS, Likelihood::Certain);
        ((1..=MOST_SHOWN).contains(&this.len) && this.tries <= MOST_TRIES).then_some(this)
    }

    fn search(&mut self, error: &ParseError, text: &str, depth: usize, so_far: Likelihood) {
        edits(error, text, &mut |edited, likelihood| {
            // One slip has a few readings. Two have too many.
            if self.tries > MOST_TRIES || so_far.min(likelihood) == Likelihood::Possible {
                return;
            }
            self.tries += 1;
            let (text, likelihood) = (edited.as_str(), so_far.max(likelihood));
            match error.reader().read::<()>(text) {
                Ok(_) if text.is_empty() => {}
                Ok(read) if read.warning().is_some() => {}
                Ok(read)
                    if likelihood == Likelihood::Possible && read.outline == Outline::Uneven => {}
                Ok(_) => self.add(edited),
                Err(next) if depth > 1 => self.search(&next, text, depth - 1, likelihood),
                Err(_) => {}
            }
        });
    }

    fn add(&mut self, text: Text) {
        if !self.found.contains(&text) {
            if let Some(slot) = self.found.get_mut(self.len) {
                *slot = text;
            }
            self.len += 1;
        }
    }
}

/// Each as a Rust string, which shows what a terminal would act on.
impl fmt::Display for Corrections {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        for (number, text) in self.found[..self.len].iter().enumerate() {
            f.write_str(if number == 0 { "\"" } else { " or \"" })?;
            for character in text.as_str().chars() {
                match character {
                    '\'' => f.write_char(character),
                    _ => write!(f, "{}", character.escape_debug()),
                }?;
            }
            f.write_char('"')?;
        }
        Ok(())
    }
}
