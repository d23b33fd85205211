//! A declared board: its limits, and its layout when it is empty.

use proc_macro2::Span;
use sashite_syntax::layout::{BoardView, Store, keep_regular};
use sashite_syntax::notation::feen;
use sashite_syntax::value::limits::GAME_SQUARES;
use sashite_syntax::value::{Dialect, FeenOptions};
use syn::{Error, Result};

use super::keys::GameKeys;
use crate::heap::Heap;

/// The most files, ranks or layers that CELL can name.
const LONGEST: usize = 256;
/// USI names ranks by one letter.
const USI_RANKS: usize = 26;

/// The empty board, and its numbers of ranks and files.
pub(super) fn lay_out(keys: &GameKeys, attribute: Span) -> Result<(&'static [u8], [u16; 2])> {
    let board = match (&keys.shape, &keys.widths) {
        (Some((sizes, span)), None) => {
            regular(sizes).map_err(|problem| Error::new(*span, problem))?
        }
        (None, Some((widths, span))) => {
            uneven(widths).map_err(|problem| Error::new(*span, problem))?
        }
        (Some(_), Some((_, span))) => {
            return Err(Error::new(
                *span,
                "`shape` and `widths` both give the board, expected one of them",
            ));
        }
        (None, None) => {
            return Err(Error::new(
                attribute,
                "the board is missing, expected `shape = [8, 8]` or `widths = [6, 7, 6]`",
            ));
        }
    };
    let board = board.bytes().to_vec().leak();
    let size = match (BoardView(board).shape().as_deref(), keys.dialect) {
        (Some(&[ranks, _]), Some((Dialect { usi: true, .. }, span))) if ranks > USI_RANKS => {
            return Err(Error::new(
                span,
                format!("SFEN names ranks by letter, so it has the limit of {USI_RANKS} ranks"),
            ));
        }
        (Some(&[ranks, files]), _) => [ranks as u16, files as u16],
        (_, Some((_, span))) => {
            return Err(Error::new(
                span,
                "FEN and SFEN need a board of ranks and files, such as `shape = [8, 8]`",
            ));
        }
        (_, None) => [0; 2],
    };
    Ok((board, size))
}

fn regular(sizes: &[usize]) -> std::result::Result<Heap, String> {
    if !(1..=3).contains(&sizes.len()) {
        return Err(format!("this shape has {} dimensions, expected 1 to 3", sizes.len()));
    }
    let squares =
        check(sizes, sizes.iter().fold(1, |squares: usize, &size| squares.saturating_mul(size)))?;
    keep_regular(sizes, &vec![None; squares]).map_err(|_| {
        "only the last size can be 1; leave out any other dimension of that size".to_owned()
    })
}

fn uneven(widths: &[usize]) -> std::result::Result<Heap, String> {
    if !(2..=LONGEST).contains(&widths.len()) {
        return Err(format!("expected the widths of 2 to {LONGEST} ranks"));
    }
    check(widths, widths.iter().fold(0, |squares: usize, &width| squares.saturating_add(width)))?;
    let ranks: Vec<String> = widths.iter().map(usize::to_string).collect();
    let parsed = feen::read_placement(&ranks.join("/"), FeenOptions::NONE)
        .map_err(|error| error.to_string())?;
    Ok(parsed.position.board)
}

fn check(sizes: &[usize], squares: usize) -> std::result::Result<usize, String> {
    if squares > GAME_SQUARES {
        Err(format!("this board is larger than the limit of {GAME_SQUARES} squares"))
    } else if sizes.iter().any(|size| !(1..=LONGEST).contains(size)) {
        Err(format!("expected each size from 1 to the limit of {LONGEST}"))
    } else {
        Ok(squares)
    }
}
