//! A kind's limits for each side, and the checks that they do not contradict each other.

use sashite_syntax::value::{Game, Holder, SideLimits};
use syn::{Error, Result};

use super::keys::{Located, PieceKeys};
use super::zone::Zone;

/// The limits that `keys` set for one side, whose pieces must stand in `zone`.
pub(super) fn of_side(
    keys: &PieceKeys,
    zone: Option<&Zone>,
    game: &'static Game,
) -> Result<SideLimits> {
    if let Some(Located { value: min, span }) = keys.min
        && let Some(max) = keys.max
        && min > max
    {
        return Err(Error::new(span, format!("`min` is {min}, which is over the `max` of {max}")));
    }
    if let Some(Located { value: Holder::Anyone, span }) = keys.hand
        && game.dialect.is_some()
    {
        let message =
            "FEN and SFEN tell a piece's holder by its case, so only FEEN can have `hand = any`";
        return Err(Error::new(span, message));
    }
    Ok(SideLimits {
        min: min_or_zero(keys),
        max: keys.max,
        per_file: keys.per_file,
        on: zone.map_or("", |zone| zone.describe(game).leak()),
        hand: keys.hand.map_or(Holder::Nobody, |hand| hand.value),
    })
}

/// Checks that `total` leaves room for the `min` of both sides.
pub(super) fn check_total(first: &PieceKeys, second: &PieceKeys) -> Result<()> {
    let Some(total) = first.total else { return Ok(()) };
    let Some(last_min) = second.min.or(first.min) else { return Ok(()) };
    let sum = u64::from(min_or_zero(first)) + u64::from(min_or_zero(second));
    if sum > u64::from(total) {
        let message =
            format!("the two sides' `min` come to {sum}, which is over the `total` of {total}");
        return Err(Error::new(last_min.span, message));
    }
    Ok(())
}

fn min_or_zero(keys: &PieceKeys) -> u32 {
    keys.min.map_or(0, |min| min.value)
}
