//! The operations `hmvc` and `fmvn`, which set the counters of their position.

use std::ops::Range;

use sashite_syntax::layout::ExtraFields;

use crate::refusal::Refusal;
use crate::request::Request;
use crate::rest::Parts;

/// Applies `hmvc` and `fmvn` to `extras`. If one is repeated, the first counts, but each must be a
/// number.
pub(crate) fn apply(
    request: &Request<'_>,
    line: &str,
    parts: &Parts<'_>,
    extras: &mut ExtraFields,
) -> Result<(), Refusal> {
    // FEEN has no counters.
    let Some(dialect) = request.dialect() else { return Ok(()) };
    let mut halfmove_clock = None;
    let mut move_number = None;
    for part in &parts.all {
        match part.name {
            // SFEN has no halfmove clock.
            Some(name @ "hmvc") if !dialect.usi => {
                let value = parts.value(part, name).span;
                halfmove_clock.get_or_insert(read_counter(line, value, "halfmove clock")?);
            }
            Some(name @ "fmvn") => {
                let value = parts.value(part, name).span;
                move_number.get_or_insert(read_counter(line, value, "move number")?);
            }
            _ => {}
        }
    }
    extras.halfmove_clock = halfmove_clock.unwrap_or(extras.halfmove_clock);
    extras.set_move_number(move_number.unwrap_or(extras.move_number));
    Ok(())
}

/// Reads the number at `span` of `line`. An error calls it `counter`.
fn read_counter(line: &str, span: Range<usize>, counter: &str) -> Result<u32, Refusal> {
    line[span.clone()].parse().map_err(|_| {
        let expected = "expected a whole number, up to the limit of";
        Refusal::new(span, format_args!("invalid {counter}: {expected} {}", u32::MAX))
    })
}
