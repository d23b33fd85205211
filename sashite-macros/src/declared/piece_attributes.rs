//! The one or two `#[piece]` attributes of a variant, and the check that they agree.

use proc_macro2::Span;
use sashite_syntax::token::Side;
use syn::{Error, Result};

use super::declaration::ItemHead;
use super::keys::Located;
use super::piece_keys::PieceKeys;

pub(super) struct PieceAttributes {
    pub(super) first: PieceKeys,
    /// The second player's keys, if they are given separately.
    pub(super) second: Option<PieceKeys>,
}

impl PieceAttributes {
    pub(super) fn parse(variant: &ItemHead) -> Result<Self> {
        match &variant.key_groups[..] {
            [first] => Ok(Self { first: PieceKeys::parse(first, Side::First)?, second: None }),
            [first_group, second_group] => {
                let first = PieceKeys::parse(first_group, Side::First)?;
                let second = PieceKeys::parse(second_group, Side::Second)?;
                check_second_side(&first, &second, second_group.span())?;
                Ok(Self { first, second: Some(second) })
            }
            [_, _, third, ..] => {
                let message = "found a third `#[piece]`, expected one for each side at most";
                Err(Error::new(third.span(), message))
            }
            [] => {
                let message = "expected a spelling for this kind, such as `#[piece(\"K\")]`";
                Err(Error::new(variant.name.span(), message))
            }
        }
    }

    /// Each side's character, or `None` if the kind has a spelling.
    pub(super) fn characters(&self) -> Option<[Option<Located<u8>>; 2]> {
        let [first, _] = self.first.characters;
        let [_, second] = self.second.as_ref().unwrap_or(&self.first).characters;
        self.first.spellings.is_empty().then_some([first, second])
    }
}

/// Checks that a second `#[piece]`, whose keys have this `span`, names the second player's piece
/// of the same kind.
fn check_second_side(first: &PieceKeys, second: &PieceKeys, span: Span) -> Result<()> {
    let span = second.spellings.first().map_or(span, |spelling| spelling.span);
    let expected = if let Some(spelling) = first.spellings.first() {
        let lower_case = spelling.value.to_lowercase();
        if second.spellings.first().is_some_and(|given| given.value == lower_case) {
            return Ok(());
        }
        format!("{lower_case:?}")
    } else {
        let values = |keys: &PieceKeys| keys.characters.map(|given| Some(given?.value));
        match (values(first), values(second)) {
            ([Some(_), None], [None, Some(_)]) => return Ok(()),
            ([Some(_), Some(earlier)], [None, Some(later)]) if earlier == later => return Ok(()),
            _ => "`first` in the first and `second` in this one".to_owned(),
        }
    };
    Err(Error::new(
        span,
        format!("a second `#[piece]` is the second player's, expected {expected}"),
    ))
}
