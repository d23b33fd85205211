//! Picks one of several things by their weights.

/// One of `weighted`, each as likely as its weight says, unless no weight is above 0.
pub(super) fn pick<I>(
    mut weighted: impl Iterator<Item = (I, u64)> + Clone,
    random: u64,
) -> Option<I> {
    // Counts that a file gives may be of any size, so their sum needs a wider type.
    let total: u128 = weighted.clone().map(|(_, weight)| u128::from(weight)).sum();
    let ticket = u128::from(random).checked_rem(total)?;
    let mut tickets_so_far = 0;
    let (picked, _) = weighted.find(|&(_, weight)| {
        tickets_so_far += u128::from(weight);
        ticket < tickets_so_far
    })?;
    Some(picked)
}

/// Like [`pick`], but if every weight is 0, each is as likely as the others.
pub(super) fn pick_or_any<I>(
    weighted: impl Iterator<Item = (I, u64)> + Clone,
    random: u64,
) -> Option<I> {
    pick(weighted.clone(), random).or_else(|| pick(weighted.map(|(item, _)| (item, 1)), random))
}
