//! What a reader returns.

use crate::error::Warning;
use crate::layout::{ExtraFields, GameView, OwnedPosition, Store, VariantFields};
use crate::value::Game;

/// What a text turned out to hold. Whatever its notation lacks is empty.
#[derive(Debug)]
pub struct Parsed<S> {
    /// The board, hands and styles, after any moves.
    pub position: OwnedPosition<S>,
    /// What FEN and SFEN add.
    pub extras: ExtraFields,
    /// What a declared game's FEN adds.
    pub fields: VariantFields,
    /// Where the rest of a line starts.
    pub end: usize,
    /// True if the text ended before its optional counters, so a number that follows may be one
    /// of them.
    pub counter_may_follow: bool,
    pub(crate) outline: Outline,
}

/// How the ranks of a valid board look. Only FEEN allows anything but `AsExpected`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Outline {
    /// They are regular, or are what the game or the options ask for.
    AsExpected,
    /// They are irregular, but no one rank stands out.
    Uneven,
    LikelyTypo(Warning),
}

impl<S: Store> Parsed<S> {
    /// A position that ends at `end` of its text, and has no other fields.
    pub(super) const fn new(position: OwnedPosition<S>, end: usize) -> Self {
        Self {
            position,
            extras: ExtraFields::DEFAULT,
            fields: VariantFields::DEFAULT,
            end,
            counter_may_follow: false,
            outline: Outline::AsExpected,
        }
    }

    /// The position, if it was read as one of `game`.
    pub fn view(&self, game: &'static Game) -> GameView<'_> {
        GameView { game, position: self.position.view(), extras: self.extras, fields: self.fields }
    }

    /// A likely typo in FEEN.
    pub const fn warning(&self) -> Option<Warning> {
        match self.outline {
            Outline::LikelyTypo(warning) => Some(warning),
            Outline::AsExpected | Outline::Uneven => None,
        }
    }
}
