//! A declared game before it has kinds: its empty board, the names of its squares, and its styles.

use proc_macro2::{Ident, Span};
use sashite_formats::Heap;
use sashite_syntax::board::{BoardView, keep_regular};
use sashite_syntax::feen::FeenOptions;
use sashite_syntax::game::{Game, LookupTables, Notation, SquareNaming};
use sashite_syntax::read;
use sashite_syntax::text::Store;
use sashite_syntax::text::limits::GAME_SQUARES;
use syn::ext::IdentExt;
use syn::{Error, Result};

use super::game_keys::GameKeys;
use super::keys::{Located, style_letters};

/// The most files, ranks or layers that CELL can name.
const MAX_SIZE: usize = 256;
/// A board has files, and may have ranks and layers.
const MAX_DIMENSIONS: usize = 3;
/// USI names ranks by one letter.
const MAX_USI_RANKS: usize = 26;
/// A bitboard is a `u128`.
const MAX_BITBOARD_SQUARES: usize = u128::BITS as usize;

/// The game called `name` as `#[game]` alone describes it. The kinds are checked against this. If a
/// key is missing, the error points at `attribute`.
pub(super) fn game_without_kinds(
    name: &Ident,
    keys: &GameKeys,
    attribute: Span,
) -> Result<&'static Game> {
    let name = name.unraw().to_string().leak();
    let board = match (&keys.shape, &keys.widths) {
        (Some(shape), None) => regular(&shape.value, shape.span)?,
        (None, Some(widths)) => uneven(&widths.value, widths.span)?,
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
    let styles = match &keys.styles {
        Some(letters) => {
            // The letters are only checked here. The table keeps the text, since their order matters.
            style_letters(letters)?;
            letters.value.clone()
        }
        None if keys.notation().is_feen() => {
            let message =
                "the styles are missing, expected their letters, such as `styles = \"C\"`";
            let help = "FEEN writes styles, and is the notation unless `notation` names another";
            return Err(Error::new(attribute, format!("{message}\nhelp: {help}")));
        }
        None => default_style(name).to_string(),
    };
    Ok(Box::leak(Box::new(Game {
        name,
        board: layout,
        size,
        styles: styles.leak(),
        kinds: &[],
        notation: keys.whole_notation()?,
        naming,
        has_wall: false,
        start: None,
        moves: keys.moves,
        forbidden: &[],
        tables: LookupTables::of(&[]),
    })))
}

/// The style of a game that declares none, which shows only if a position is converted to FEEN. It
/// is the first letter in the game's name, or `G` if that has none.
fn default_style(game_name: &str) -> char {
    game_name.chars().find(char::is_ascii_alphabetic).unwrap_or('G').to_ascii_uppercase()
}

/// The numbers of ranks and of files, or zeros if the board is no rectangle, as only FEEN allows.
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

/// The board that `shape` gives. An error points at `span`.
fn regular(sizes: &[usize], span: Span) -> Result<Heap> {
    let dimensions = sizes.len();
    if !(1..=MAX_DIMENSIONS).contains(&dimensions) {
        let message =
            format!("this shape has {dimensions} dimensions, expected 1 to {MAX_DIMENSIONS}");
        return Err(Error::new(span, message));
    }
    let squares = sizes.iter().copied().fold(1, usize::saturating_mul);
    check_limits(sizes, squares, span)?;
    let message = "only the last size can be 1; leave out any other dimension of that size";
    keep_regular(sizes, &vec![None; squares]).map_err(|_| Error::new(span, message))
}

/// The board that `widths` gives. An error points at `span`.
fn uneven(widths: &[usize], span: Span) -> Result<Heap> {
    if !(2..=MAX_SIZE).contains(&widths.len()) {
        return Err(Error::new(span, format!("expected the widths of 2 to {MAX_SIZE} ranks")));
    }
    let squares = widths.iter().copied().fold(0, usize::saturating_add);
    check_limits(widths, squares, span)?;
    // FEEN writes an empty rank as its width, so the empty board is a text such as "6/7/6".
    let ranks: Vec<String> = widths.iter().map(usize::to_string).collect();
    let parsed = read::placement(&ranks.join("/"), FeenOptions::NONE);
    Ok(parsed.map_err(|error| Error::new(span, error))?.position.board)
}

fn check_limits(sizes: &[usize], squares: usize, span: Span) -> Result<()> {
    if squares > GAME_SQUARES {
        let message = format!("this board is larger than the limit of {GAME_SQUARES} squares");
        return Err(Error::new(span, message));
    }
    if sizes.iter().any(|size| !(1..=MAX_SIZE).contains(size)) {
        let message = format!("expected each size from 1 to the limit of {MAX_SIZE}");
        return Err(Error::new(span, message));
    }
    Ok(())
}
