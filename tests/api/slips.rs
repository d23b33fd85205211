//! How many one-key slips in real chess placements are reported.

use sashite::{Checks, Placement};

const SLIPS: usize = 10_000;
/// The keys that a placement can have. Any other key is a slip that the grammar always stops.
const KEYS: &[u8] = b"ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789/+-^'";

/// One key left out, doubled, replaced or added.
pub(crate) fn slip(text: &str, random: &mut fastrand::Rng) -> String {
    let mut bytes = text.as_bytes().to_vec();
    let (at, key) = (random.usize(..bytes.len()), KEYS[random.usize(..KEYS.len())]);
    match random.u8(..4) {
        0 => _ = bytes.remove(at),
        1 => bytes.insert(at, bytes[at]),
        2 => bytes[at] = key,
        _ => bytes.insert(at, key),
    }
    String::from_utf8(bytes).unwrap()
}

/// Asserts the promised shares, and returns the percentages for the grammar alone, with the
/// warning, and with `shape` and `pieces`.
pub(crate) fn check(placements: &[String]) -> [f64; 3] {
    let chess = Checks::new().shape(&[8, 8]).pieces("KQRBNP");
    let mut random = fastrand::Rng::with_seed(1);
    let slips = placements
        .iter()
        .cycle()
        .filter_map(|text| Some(slip(text, &mut random)).filter(|slip| slip != text));
    let mut reported = [0_u32; 3];
    for text in slips.take(SLIPS) {
        let refused = !Placement::is_valid(&text);
        reported[0] += u32::from(refused);
        reported[1] += u32::from(refused || Checks::new().warning(&text).is_some());
        reported[2] += u32::from(chess.validate(&text).is_err());
    }
    let shares = reported.map(|count| f64::from(count * 100) / SLIPS as f64);
    assert!(shares[1] >= 80.0 && shares[2] >= 89.0, "{shares:?}");
    shares
}
