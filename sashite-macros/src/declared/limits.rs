//! A kind's limits for each side, and the checks that they do not contradict each other.

use sashite_syntax::game::{Game, Holder, SideLimits};
use syn::{Error, Result};

use super::keys::Located;
use super::piece_keys::PieceKeys;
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
        && !game.notation.is_feen()
    {
        let message = "this notation takes a piece in hand to be its own side's, so only FEEN can have `hand = any`";
        return Err(Error::new(span, message));
    }
    Ok(SideLimits {
        min: keys.min.map_or(0, |min| min.value),
        max: keys.max,
        per_file: keys.per_file,
        on: zone.map_or("", |zone| zone.describe(game).leak()),
        hand: keys.hand.map_or(Holder::Nobody, |hand| hand.value),
    })
}

/// Checks that `total` leaves room for the `min` of both sides. A side that lacks the kind has no
/// keys.
pub(super) fn check_total(total: Option<u32>, sides: [Option<&PieceKeys>; 2]) -> Result<()> {
    let Some(total) = total else { return Ok(()) };
    let mins = sides.into_iter().flatten().filter_map(|keys| keys.min);
    let Some(last_min) = mins.clone().next_back() else { return Ok(()) };
    let sum: u64 = mins.map(|min| u64::from(min.value)).sum();
    if sum > u64::from(total) {
        let message =
            format!("the two sides' `min` come to {sum}, which is over the `total` of {total}");
        return Err(Error::new(last_min.span, message));
    }
    Ok(())
}
