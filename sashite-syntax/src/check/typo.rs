//! Finds the likely typo in a board that is valid, but probably not what was meant.

use super::strict::incoherent_separator;
use crate::error::{Place, RankName, Typo};
use crate::value::Rank;

/// A board with fewer ranks than this says too little about the width that was meant.
const FEWEST_RANKS: usize = 4;

/// The rank or separator that stands out, on an irregular board that is nearly regular.
pub(crate) fn likely_typo(ranks: impl Iterator<Item = Rank> + Clone) -> Option<(Typo, Place)> {
    let rank_count = ranks.clone().count();
    let usual_width = majority(&mut ranks.clone().map(|rank| rank.width));
    let usual_count = ranks.clone().filter(|rank| rank.width == usual_width).count();
    // Unless more than two thirds of the ranks agree, the irregularity is taken to be meant.
    let is_nearly_regular = usual_count * 3 > rank_count * 2;
    if rank_count < FEWEST_RANKS || !is_nearly_regular {
        return None;
    }
    if let Some(Rank { index, width, .. }) = ranks.clone().find(|rank| rank.width != usual_width) {
        let typo = Typo::Rank { rank: RankName::written(index), found: width, usual: usual_width };
        return Some((typo, Place::Rank(index)));
    }
    let rank = uneven_separator(ranks.clone()).or_else(|| incoherent_separator(ranks))?;
    let typo = Typo::Separator { rank: RankName::written(rank.index), run: rank.separator };
    Some((typo, Place::Separator(rank.index)))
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
