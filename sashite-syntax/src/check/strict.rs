//! Checks what FEEN v1.0.0, as `sashite-feen` 0.2 reads it, demands beyond the grammar.

use crate::error::{CheckError, Place, RankName, Reason};
use crate::value::{Rank, limits};

/// Refuses an empty rank, and then a separator that is not coherent.
pub(super) fn check_ranks(ranks: impl Iterator<Item = Rank> + Clone) -> Result<(), CheckError> {
    if let Some(Rank { index, .. }) = ranks.clone().find(|rank| rank.width == 0) {
        return Place::Rank(index).refuse(Reason::EmptyRank(RankName::written(index)));
    }
    let Some(rank) = incoherent_separator(ranks) else { return Ok(()) };
    Place::Separator(rank.index).refuse(Reason::Incoherent(rank.separator as u8))
}

/// The rank before the first separator that is found to skip a dimension.
///
/// A run of N slashes, where N is 2 or more, is coherent if the parts on both sides of it each
/// contain a run of N - 1. So `1/1//1/1` is coherent, and `1/1//1` is not.
pub(super) fn incoherent_separator(mut ranks: impl Iterator<Item = Rank> + Clone) -> Option<Rank> {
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
