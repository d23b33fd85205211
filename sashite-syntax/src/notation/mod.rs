//! The readers and writers of whole positions, and the one dispatch to them.

pub mod feen;
pub mod fen;
mod out;

use crate::error::{ParseError, Warning};
use crate::layout::{Extras, Kept, Setup, SmallSetup, Store, Styles};
use crate::value::{Actor, Coordinate, Grammar, Piece, Reader, Side, Style, StyleName};

/// What a text turned out to hold. Whatever its notation lacks is empty.
#[derive(Debug)]
pub struct Reading<S> {
    /// The board, hands and styles.
    pub position: Kept<S>,
    /// What FEN and SFEN add.
    pub extras: Extras,
    /// Where the rest of a line starts.
    pub end: usize,
    /// Whether the board has a shape, or is meant to have none.
    pub(crate) plausible: bool,
    /// A likely typo in FEEN.
    pub warning: Option<Warning>,
}

impl<S: Store> Reading<S> {
    fn of(position: Kept<S>, end: usize) -> Self {
        Self { position, extras: Extras::DEFAULT, end, plausible: true, warning: None }
    }
}

impl Reader {
    /// Reads `text`. Literals, lines of files and corrections all come through here.
    pub fn read<S: Store>(self, text: &str) -> Result<Reading<S>, ParseError> {
        match self.grammar {
            Grammar::Side => _ = text.parse::<Side>()?,
            Grammar::Snn => _ = StyleName::parse(text)?,
            Grammar::Sin => _ = Style::parse(text)?,
            Grammar::Epin => _ = Piece::parse(text)?,
            Grammar::Gan => _ = Actor::parse(text)?,
            Grammar::Cell => _ = Coordinate::parse(text)?,
            Grammar::Hand => feen::read_hand(text)?,
            Grammar::Placement(demands) => return feen::read_placement(text, demands),
            Grammar::Feen(demands) => return feen::read_checked(text, self.source, demands),
            Grammar::Game(game) => {
                let setup: &mut Setup = &mut SmallSetup::new(game);
                let end = fen::read(text, self.source, setup)?;
                return Ok(Reading {
                    extras: setup.extras,
                    ..Reading::of(Kept::copy_of(setup.view()), end)
                });
            }
        }
        Ok(Reading::of(board_alone(S::copy_of(&[])), text.len()))
    }
}

fn board_alone<S: Store>(board: S) -> Kept<S> {
    Kept { board, hands: [S::copy_of(&[]), S::copy_of(&[])], styles: Styles::from_code(0) }
}
