//! Finds the likely typo in a board that is valid, but probably not what was meant.

use core::fmt::Display;
use core::ops::Range;

use thiserror::Error;

use super::options::FeenOptions;
use crate::board::{Place, Rank, RankName, ScannedBoard, Spans, rescan_ranks};
use crate::text::{Count, Excerpt, display_with, limits, slashes};

/// A likely typo in valid FEEN: what `feen!` refuses without `irregular`. It comes from `Checks::warning`.
#[derive(Clone, Copy, Debug, Error, PartialEq, Eq)]
#[error("likely typo: {typo}")]
pub struct Warning {
    pub(crate) typo: Typo,
    pub(crate) start: usize,
    pub(crate) end: usize,
}

impl Warning {
    /// The bytes of the odd rank or separator.
    #[must_use]
    pub const fn span(&self) -> Range<usize> {
        self.start..self.end
    }

    /// The message, then `text` with carets under the likely typo, then how to allow it.
    #[must_use]
    pub fn report<'t>(&self, text: &'t str) -> impl Display + use<'t> {
        self.report_around(Excerpt { text, span: self.span() })
    }

    /// Like [`report`](Self::report), with an `excerpt` that displays a text and its carets.
    #[doc(hidden)]
    pub fn report_around<E: Display>(&self, excerpt: E) -> impl Display + use<E> {
        let warning = *self;
        display_with(move |f| {
            write!(f, "{warning}{excerpt}\nhelp: ")?;
            if warning.typo == Typo::Startpos {
                f.write_str("`fen!` and `sfen!` know \"startpos\"; ")?;
            }
            f.write_str("if this board is meant, the `irregular` option allows it")
        })
    }
}

/// What looks wrong, without where it is.
#[derive(Clone, Copy, Debug, Error, PartialEq, Eq)]
pub(crate) enum Typo {
    #[error("the text is empty, which is a board with no squares")]
    Empty,
    #[error(r#"in FEEN, "startpos" is eight pieces in a row, not a start position"#)]
    Startpos,
    #[error("{rank} has {}, but most ranks have {usual}", Count(*.found, "square"))]
    Rank { rank: RankName, found: usize, usual: usize },
    #[error("the separator \"{}\" after {rank} splits the board unevenly", slashes(*.run))]
    Separator { rank: RankName, run: usize },
}

/// How the ranks of a valid board look. Only FEEN allows anything but `AsExpected`.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Outline {
    /// They are regular, or are what the game or the options ask for.
    AsExpected,
    /// They are irregular in a way that looks meant, as in `1/2/3/2/1`.
    Uneven,
    /// One rank or separator stands out, as in `8/8/7/8`.
    LikelyTypo(Warning),
}

/// How the ranks of `board` look. A shape that the options allow by name is never suspect.
pub(crate) fn outline_of(board: &ScannedBoard<'_>, options: &FeenOptions) -> Outline {
    let shape_is_given = options.irregular || options.shape.is_some();
    if shape_is_given {
        Outline::AsExpected
    } else if let Some(warning) = warning(board) {
        Outline::LikelyTypo(warning)
    } else if board.header.regular {
        Outline::AsExpected
    } else {
        Outline::Uneven
    }
}

fn warning(board: &ScannedBoard<'_>) -> Option<Warning> {
    let (typo, place) = match board.cursor.text {
        b"" => (Typo::Empty, Place::Board),
        // This is a valid rank of eight pieces, but hardly what its writer meant.
        b"startpos" => (Typo::Startpos, Place::Board),
        _ if board.header.regular => return None,
        _ => likely_typo(board)?,
    };
    let span = Spans::new(board.cursor).span(place)?;
    Some(Warning { typo, start: span.start, end: span.end })
}

/// A board with fewer ranks than this says too little about the width that was meant.
const FEWEST_RANKS: usize = 4;

/// The rank or separator that stands out, on an irregular board that is nearly regular.
fn likely_typo(board: &ScannedBoard<'_>) -> Option<(Typo, Place)> {
    let ranks = board.ranks();
    let rank_count = ranks.clone().count();
    let usual_width = majority(&mut ranks.clone().map(|rank| rank.width));
    let usual_count = ranks.clone().filter(|rank| rank.width == usual_width).count();
    // Unless more than two thirds of the ranks agree, the irregularity is taken to be meant.
    let is_nearly_regular = usual_count * 3 > rank_count * 2;
    if rank_count < FEWEST_RANKS || !is_nearly_regular {
        return None;
    }
    if usual_count < rank_count {
        let Rank { index, width, .. } = mistyped_rank(board, usual_width)?;
        let typo = Typo::Rank { rank: RankName::written(index), found: width, usual: usual_width };
        return Some((typo, Place::Rank(index)));
    }
    let rank = uneven_separator(ranks.clone()).or_else(|| incoherent_separator(ranks))?;
    let typo = Typo::Separator { rank: RankName::written(rank.index), run: rank.separator };
    Some((typo, Place::Separator(rank.index)))
}

/// The rank to blame among those that lack the `usual_width`, unless they look meant.
///
/// Two things suggest that they are meant: there are several, and the widths read alike from both
/// ends. `2/8/8/8/8/8/8/2` shows both. One is enough on a *strip*, a flat board that is over twice
/// as long as it is wide. No usual grid has that form, but the points of morris (`3/3/3/6/3/3/3`)
/// and the track of Ur (`3/3/3/3/1/1/3/3`) do.
fn mistyped_rank(board: &ScannedBoard<'_>, usual_width: usize) -> Option<Rank> {
    let is_odd = |rank: &Rank| rank.width != usual_width;
    let mut odd_ranks = board.ranks().filter(is_odd);
    let first_odd = odd_ranks.next()?;
    let has_several = odd_ranks.next().is_some();

    let mut with_opposites = board.ranks().zip(widths_from_the_end(board));
    let unmatched = with_opposites.find(|(rank, opposite)| is_odd(rank) && rank.width != *opposite);
    let is_symmetric = unmatched.is_none();

    let is_flat = board.ranks().all(|rank| rank.separator <= 1);
    let is_strip = is_flat && board.ranks().count() > 2 * usual_width;
    let looks_meant =
        if is_strip { has_several || is_symmetric } else { has_several && is_symmetric };
    if looks_meant {
        return None;
    }
    Some(unmatched.map_or(first_odd, |(rank, _)| rank))
}

/// The width of each rank, from the last to the first. With no allocator to keep the widths in, it
/// walks back through the text, and scans each rank from its start.
fn widths_from_the_end<'t>(board: &ScannedBoard<'t>) -> impl Iterator<Item = usize> + use<'t> {
    let cursor = board.cursor;
    let last_start = rescan_ranks(cursor).last().map_or(cursor.at, |(_, span)| span.start);
    let is_slash = move |at: usize| cursor.text.get(at) == Some(&b'/');
    let starts_rank = move |&at: &usize| at == cursor.at || (is_slash(at - 1) && !is_slash(at));
    let starts = (cursor.at..=last_start).rev().filter(starts_rank);
    starts
        .filter_map(move |at| rescan_ranks(cursor.moved_to(at)).next())
        .map(|(rank, _)| rank.width)
}

/// The value that more than half of `values` share. If there is none, the result is arbitrary.
///
/// This is the Boyer-Moore majority vote, which needs no table of counts and so no allocation.
fn majority(values: &mut dyn Iterator<Item = usize>) -> usize {
    let mut leader = 0;
    let mut lead = 0_usize;
    for value in values {
        if lead == 0 {
            leader = value;
        }
        if value == leader {
            lead += 1;
        } else {
            lead -= 1;
        }
    }
    leader
}

/// The rank before a separator that borders on a part with an unusual number of ranks.
fn uneven_separator(ranks: impl Iterator<Item = Rank> + Clone) -> Option<Rank> {
    let longest_run = ranks.clone().map(|rank| rank.separator).max()?;
    for run in 2..=longest_run {
        let usual_count = majority(&mut split(ranks.clone(), run).map(|part| part.rank_count));
        if let Some(part) = split(ranks.clone(), run).find(|part| part.rank_count != usual_count) {
            return Some(part.border);
        }
    }
    None
}

/// The ranks between two long separators, such as one layer of a board of three dimensions.
struct RankGroup {
    rank_count: usize,
    /// The rank before the separator that ends the group or, for the last group, that starts it.
    border: Rank,
}

/// Splits a board at each separator of at least `run` slashes.
fn split(ranks: impl Iterator<Item = Rank>, run: usize) -> impl Iterator<Item = RankGroup> {
    let group_ends = ranks.filter(move |rank| rank.separator >= run || rank.separator == 0);
    let mut latest_end: Option<Rank> = None;
    group_ends.map_while(move |end| {
        let previous_end = latest_end.replace(end);
        let start = previous_end.map_or(0, |rank| rank.index + 1);
        let is_last = end.separator == 0;
        let border = if is_last { previous_end? } else { end };
        Some(RankGroup { rank_count: end.index + 1 - start, border })
    })
}

/// The rank before the first separator that is found to skip a dimension.
///
/// A run of N slashes, where N is 2 or more, is coherent if the parts on both sides of it each
/// contain a run of N - 1. So `1/1//1/1` is coherent, and `1/1//1` is not.
pub(crate) fn incoherent_separator(mut ranks: impl Iterator<Item = Rank> + Clone) -> Option<Rank> {
    let longest_run = ranks.clone().map(|rank| rank.separator).max()?;
    // For each length of run, this holds the index of the rank before the latest such run. A longer
    // run starts a new part, and so clears the entry.
    let mut latest_run = [None; limits::DIMENSIONS];
    for rank in ranks.clone() {
        // A separator ends the parts that follow runs up to its own length, and the end of the
        // board ends them all. Each of those parts must have contained the next shorter run.
        let is_last = rank.separator == 0;
        let longest_ended = if is_last { longest_run } else { rank.separator };
        for run in 2..=longest_ended {
            if let Some(index) = latest_run[run]
                && latest_run[run - 1].is_none()
            {
                return ranks.nth(index);
            }
        }
        // The part before this separator must have contained the next shorter run too.
        if rank.separator > 1 && latest_run[rank.separator - 1].is_none() {
            return Some(rank);
        }
        latest_run[..rank.separator].fill(None);
        latest_run[rank.separator] = Some(rank.index);
    }
    None
}
