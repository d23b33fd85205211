//! What FEEN v1.0.0, as `sashite-feen` 0.2 reads it, demands beyond the grammar.

use crate::error::{CheckError, Place, RankName, Reason};
use crate::value::{Rank, limits};

pub(super) fn check_ranks(ranks: impl Iterator<Item = Rank> + Clone) -> Result<(), CheckError> {
    if let Some(Rank { index, .. }) = ranks.clone().find(|rank| rank.width == 0) {
        return Place::Rank(index).refuse(Reason::EmptyRank(RankName::written(index)));
    }
    let Some(rank) = incoherent_separator(ranks) else { return Ok(()) };
    Place::Separator(rank.index).refuse(Reason::Incoherent(rank.separator as u8))
}

/// The rank before a run of N slashes that borders on a part with no run of N - 1.
pub(super) fn incoherent_separator(mut ranks: impl Iterator<Item = Rank> + Clone) -> Option<Rank> {
    let longest = ranks.clone().map(|rank| rank.separator).max()?;
    // For each length, the rank before the latest such run, unless a longer run came after it.
    let mut latest = [None; limits::DIMENSIONS];
    for rank in ranks.clone() {
        let longest_closed = if rank.separator == 0 { longest } else { rank.separator };
        for run in 2..=longest_closed {
            if let (Some(index), None) = (latest[run], latest[run - 1]) {
                return ranks.nth(index);
            }
        }
        if rank.separator > 1 && latest[rank.separator - 1].is_none() {
            return Some(rank);
        }
        latest[..rank.separator].fill(None);
        latest[rank.separator] = Some(rank.index);
    }
    None
}
