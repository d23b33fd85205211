//! A declared board: its limits, and its layout when it is empty.

use proc_macro2::Span;
use sashite_formats::Heap;
use sashite_syntax::board::{BoardView, keep_regular};
use sashite_syntax::feen::FeenOptions;
use sashite_syntax::game::{Notation, SquareNaming};
use sashite_syntax::read;
use sashite_syntax::text::Store;
use sashite_syntax::text::limits::GAME_SQUARES;
use syn::{Error, Result};

use super::game_keys::GameKeys;
use super::keys::Located;

/// The most files, ranks or layers that CELL can name.
const MAX_SIZE: usize = 256;
/// A board has files, and may have ranks and layers.
const MAX_DIMENSIONS: usize = 3;
/// USI names ranks by one letter.
const MAX_USI_RANKS: usize = 26;
/// A bitboard is a `u128`.
const MAX_BITBOARD_SQUARES: usize = u128::BITS as usize;

pub(super) struct EmptyBoard {
    /// The bytes that a `BoardView` reads.
    pub(super) layout: &'static [u8],
    /// The numbers of ranks and of files, or zeros if the board is not a rectangle.
    pub(super) size: [u16; 2],
    pub(super) naming: SquareNaming,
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
    let board = BoardView(layout);
    let size = ranks_and_files(board, keys)?;
    let naming = square_naming(board, keys)?;
    if let Some(span) = keys.rotated {
        check_can_rotate(board, span)?;
    }
    if let Some(span) = keys.bitboards {
        check_fits_bitboard(board, span)?;
    }
    Ok(EmptyBoard { layout, size, naming })
}

/// Gives [`EmptyBoard::size`], and checks that the game's notation can write such a board.
fn ranks_and_files(board: BoardView<'_>, keys: &GameKeys) -> Result<[u16; 2]> {
    if let Some(&[ranks, files]) = board.shape().as_deref() {
        return Ok([ranks as u16, files as u16]);
    }
    match keys.notation {
        None | Some(Located { value: Notation::Feen, .. }) => Ok([0; 2]),
        Some(Located { span, .. }) => {
            let message =
                "this notation needs a board of ranks and files, such as `shape = [8, 8]`";
            Err(Error::new(span, format!("{message}\nhelp: FEEN can write any board")))
        }
    }
}

/// The names that the squares have, if those can name every square of the board.
fn square_naming(board: BoardView<'_>, keys: &GameKeys) -> Result<SquareNaming> {
    let Located { value: naming, span } = match (keys.squares, keys.notation) {
        (Some(given), _) => given,
        (None, Some(Located { value: Notation::DeclaredSfen, span })) => {
            Located { value: SquareNaming::Usi, span }
        }
        (None, _) => return Ok(SquareNaming::Cell),
    };
    let most_gtp_files = SquareNaming::GTP_FILES.len();
    let files = (0..board.rank_count()).map(|rank| board.rank(rank).len()).max().unwrap_or(0);
    let problem = match naming {
        SquareNaming::Cell => return Ok(naming),
        _ if board.dimension() != 2 => {
            "these names are for a board of ranks and files, such as `shape = [8, 8]`".to_owned()
        }
        SquareNaming::Usi if board.shape().is_none() => {
            "USI counts files from the right, so it needs ranks of one width".to_owned()
        }
        SquareNaming::Usi if board.rank_count() > MAX_USI_RANKS => {
            format!("USI names ranks by letter, so it has the limit of {MAX_USI_RANKS} ranks")
        }
        SquareNaming::Gtp if files > most_gtp_files => {
            format!("GTP names files by one letter, so it has the limit of {most_gtp_files} files")
        }
        _ => return Ok(naming),
    };
    Err(Error::new(span, problem))
}

/// Checks that the board has the same outline once it is turned half round.
fn check_can_rotate(board: BoardView<'_>, span: Span) -> Result<()> {
    let widths = (0..board.rank_count()).map(|rank| board.rank(rank).len());
    if widths.clone().eq(widths.rev()) {
        return Ok(());
    }
    Err(Error::new(span, "`rotated` needs a board whose widths are the same from either end"))
}

fn check_fits_bitboard(board: BoardView<'_>, span: Span) -> Result<()> {
    let squares = board.square_count();
    if board.dimension() > 2 {
        return Err(Error::new(span, "`bitboards` needs a flat board, and this one has layers"));
    }
    if squares > MAX_BITBOARD_SQUARES {
        let message = format!(
            "this board has {squares} squares, and a bitboard has the limit of {MAX_BITBOARD_SQUARES}"
        );
        return Err(Error::new(span, message));
    }
    Ok(())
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
    let parsed =
        read::placement(&ranks.join("/"), FeenOptions::NONE).map_err(|error| error.to_string())?;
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
