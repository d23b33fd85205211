//! A declared board: its limits, and its layout when it is empty.

use proc_macro2::Span;
use sashite_syntax::layout::{BoardView, Store, keep_regular};
use sashite_syntax::notation::feen;
use sashite_syntax::value::limits::GAME_SQUARES;
use sashite_syntax::value::{Dialect, FeenOptions};
use syn::{Error, Result};

use super::keys::{GameKeys, Located};
use crate::heap::Heap;

/// The most files, ranks or layers that CELL can name.
const MAX_SIZE: usize = 256;
/// A board has files, and may have ranks and layers.
const MAX_DIMENSIONS: usize = 3;
/// USI names ranks by one letter.
const MAX_USI_RANKS: usize = 26;

pub(super) struct EmptyBoard {
    /// The bytes that a `BoardView` reads.
    pub(super) layout: &'static [u8],
    /// The numbers of ranks and of files, or zeros if the board is not a rectangle.
    pub(super) size: [u16; 2],
}

/// Builds the board that `keys` describe. If they describe none, the error points at `attribute`.
pub(super) fn lay_out(keys: &GameKeys, attribute: Span) -> Result<EmptyBoard> {
    let board = match (&keys.shape, &keys.widths) {
        (Some(shape), None) => {
            regular(&shape.value).map_err(|problem| Error::new(shape.span, problem))?
        }
        (None, Some(widths)) => {
            uneven(&widths.value).map_err(|problem| Error::new(widths.span, problem))?
        }
        (Some(_), Some(widths)) => {
            let message = "`shape` and `widths` both give the board, expected one of them";
            return Err(Error::new(widths.span, message));
        }
        (None, None) => {
            let message = "the board is missing, expected `shape = [8, 8]` or `widths = [6, 7, 6]`";
            return Err(Error::new(attribute, message));
        }
    };
    let layout = board.bytes().to_vec().leak();
    let size = ranks_and_files(BoardView(layout), keys.dialect)?;
    Ok(EmptyBoard { layout, size })
}

/// Gives [`EmptyBoard::size`], and checks that the game's notation can write such a board.
fn ranks_and_files(board: BoardView<'_>, dialect: Option<Located<&Dialect>>) -> Result<[u16; 2]> {
    let shape = board.shape();
    let Some(&[ranks, files]) = shape.as_deref() else {
        if let Some(dialect) = dialect {
            let message = "FEN and SFEN need a board of ranks and files, such as `shape = [8, 8]`";
            return Err(Error::new(dialect.span, message));
        }
        return Ok([0; 2]);
    };
    if let Some(dialect) = dialect
        && dialect.value.usi
        && ranks > MAX_USI_RANKS
    {
        let message =
            format!("SFEN names ranks by letter, so it has the limit of {MAX_USI_RANKS} ranks");
        return Err(Error::new(dialect.span, message));
    }
    Ok([ranks as u16, files as u16])
}

/// The board that `shape` gives, or the message for its error.
fn regular(sizes: &[usize]) -> std::result::Result<Heap, String> {
    let dimensions = sizes.len();
    if !(1..=MAX_DIMENSIONS).contains(&dimensions) {
        return Err(format!(
            "this shape has {dimensions} dimensions, expected 1 to {MAX_DIMENSIONS}"
        ));
    }
    let squares = sizes.iter().copied().fold(1, usize::saturating_mul);
    check_limits(sizes, squares)?;
    keep_regular(sizes, &vec![None; squares]).map_err(|_| {
        "only the last size can be 1; leave out any other dimension of that size".to_owned()
    })
}

/// The board that `widths` gives, or the message for its error.
fn uneven(widths: &[usize]) -> std::result::Result<Heap, String> {
    if !(2..=MAX_SIZE).contains(&widths.len()) {
        return Err(format!("expected the widths of 2 to {MAX_SIZE} ranks"));
    }
    let squares = widths.iter().copied().fold(0, usize::saturating_add);
    check_limits(widths, squares)?;
    // FEEN writes an empty rank as its width, so the empty board is a text such as "6/7/6".
    let ranks: Vec<String> = widths.iter().map(usize::to_string).collect();
    let parsed = feen::read_placement(&ranks.join("/"), FeenOptions::NONE)
        .map_err(|error| error.to_string())?;
    Ok(parsed.position.board)
}

fn check_limits(sizes: &[usize], squares: usize) -> std::result::Result<(), String> {
    if squares > GAME_SQUARES {
        return Err(format!("this board is larger than the limit of {GAME_SQUARES} squares"));
    }
    if sizes.iter().any(|size| !(1..=MAX_SIZE).contains(size)) {
        return Err(format!("expected each size from 1 to the limit of {MAX_SIZE}"));
    }
    Ok(())
}
