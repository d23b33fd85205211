//! Boards that are valid, but probably not what was meant.

use super::strict::incoherent_separator;
use crate::error::{Place, RankName, Typo};
use crate::value::Rank;

/// Fewer ranks say too little about the width that was meant.
const FEWEST_RANKS: usize = 4;

/// The odd rank or separator of an irregular board.
pub(crate) fn likely_typo(ranks: impl Iterator<Item = Rank> + Clone) -> Option<(Typo, Place)> {
    let count = ranks.clone().count();
    let usual = majority(&mut ranks.clone().map(|rank| rank.width));
    let alike = ranks.clone().filter(|rank| rank.width == usual).count();
    if count < FEWEST_RANKS || alike * 3 <= count * 2 {
        return None;
    }
    if let Some(Rank { index, width, .. }) = ranks.clone().find(|rank| rank.width != usual) {
        let typo = Typo::Rank { rank: RankName::written(index), found: width, usual };
        return Some((typo, Place::Rank(index)));
    }
    let Rank { index, separator, .. } =
        uneven_separator(ranks.clone()).or_else(|| incoherent_separator(ranks))?;
    let typo = Typo::Separator { rank: RankName::written(index), run: separator };
    Some((typo, Place::Separator(index)))
}

/// The value that more than half share, if there is one (Boyer and Moore's vote).
fn majority(values: &mut dyn Iterator<Item = usize>) -> usize {
    let (mut leader, mut lead) = (0, 0_usize);
    for value in values {
        if lead == 0 {
            leader = value;
        }
        lead = if value == leader { lead + 1 } else { lead - 1 };
    }
    leader
}

/// The rank before a separator that borders on a part with an unusual number of ranks.
fn uneven_separator(ranks: impl Iterator<Item = Rank> + Clone) -> Option<Rank> {
    (2..=ranks.clone().map(|rank| rank.separator).max()?).find_map(|run| {
        // Each part's size, with the rank before the separator that ends it or, for the last
        // part, that starts it.
        let parts = || {
            let ends =
                ranks.clone().filter(move |rank| rank.separator >= run || rank.separator == 0);
            ends.scan(None, |previous: &mut Option<Rank>, end| {
                let before = previous.replace(end);
                let size = end.index + 1 - before.map_or(0, |rank| rank.index + 1);
                Some((size, if end.separator == 0 { before? } else { end }))
            })
        };
        let usual = majority(&mut parts().map(|(size, _)| size));
        parts().find(|(size, _)| *size != usual).map(|(_, rank)| rank)
    })
}
