//! The valid texts that a refused one may stand for.
//!
//! A correction must not guess, so every likely edit is tried. The edited texts that the reader
//! accepts, with the options in force, are all shown. If there are many, none is shown.

use core::fmt::{self, Write};

use super::edits::{EditedText, Likelihood, for_each_edit};
use crate::error::ParseError;
use crate::feen::Outline;
use crate::read;

/// A longer list of corrections would not help anyone to choose.
const MOST_SHOWN: usize = 4;
/// The most edits in one correction: enough for the usual pairs of errors, and for a few stray
/// characters.
const MOST_EDITS: usize = 6;
/// The most edited texts that are read, which bounds the time that a report takes.
const MOST_TRIES: usize = 200;

pub(crate) struct Corrections {
    texts: [EditedText; MOST_SHOWN],
    /// How many corrections were found, including those for which `texts` has no room.
    count: usize,
    /// How many edited texts were read.
    tries: usize,
}

impl Corrections {
    /// The corrections of `text`, if there are a few and the search for them was complete.
    pub(crate) fn of(error: &ParseError, text: &str) -> Option<Self> {
        let mut corrections = Self { texts: [EditedText::new(); MOST_SHOWN], count: 0, tries: 0 };
        corrections.search(error, text, MOST_EDITS, Likelihood::Certain);
        let are_few = (1..=MOST_SHOWN).contains(&corrections.count);
        let is_complete = corrections.tries <= MOST_TRIES;
        (are_few && is_complete).then_some(corrections)
    }

    /// Searches depth first: it tries each edit for `error`, and then the edits for any error that
    /// remains. `so_far` is the likelihood of the edits that led to `text`.
    fn search(&mut self, error: &ParseError, text: &str, edits_left: usize, so_far: Likelihood) {
        for_each_edit(error, text, &mut |edited, likelihood| {
            // At most one uncertain edit is tried: with two, there would be too many candidates.
            let is_second_guess =
                so_far == Likelihood::Possible && likelihood == Likelihood::Possible;
            if self.tries > MOST_TRIES || is_second_guess {
                return;
            }
            self.tries += 1;
            let candidate = edited.as_str();
            let overall = so_far.max(likelihood);
            match read::validate(error.read_as, error.text_kind, candidate) {
                Ok(outline) => {
                    // A guess that leaves an uneven board is probably a wrong one.
                    let is_poor_guess =
                        overall == Likelihood::Possible && outline == Outline::Uneven;
                    let has_typo = matches!(outline, Outline::LikelyTypo(_));
                    if !candidate.is_empty() && !has_typo && !is_poor_guess {
                        self.add(edited);
                    }
                }
                Err(next_error) if edits_left > 1 => {
                    self.search(&next_error, candidate, edits_left - 1, overall);
                }
                Err(_) => {}
            }
        });
    }

    fn add(&mut self, text: EditedText) {
        if self.texts.contains(&text) {
            return;
        }
        if let Some(slot) = self.texts.get_mut(self.count) {
            *slot = text;
        }
        self.count += 1;
    }
}

impl fmt::Display for Corrections {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        for (index, text) in self.texts[..self.count].iter().enumerate() {
            if index > 0 {
                f.write_str(" or ")?;
            }
            write_quoted(f, text.as_str())?;
        }
        Ok(())
    }
}

/// Writes `text` as a Rust string literal, so that a terminal shows its control characters instead
/// of acting on them.
fn write_quoted(f: &mut fmt::Formatter<'_>, text: &str) -> fmt::Result {
    f.write_char('"')?;
    for character in text.chars() {
        // An apostrophe is a piece's mark, and needs no backslash in a string.
        if character == '\'' {
            f.write_char(character)?;
        } else {
            write!(f, "{}", character.escape_debug())?;
        }
    }
    f.write_char('"')
}
