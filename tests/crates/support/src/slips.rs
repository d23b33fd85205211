//! How many slips in chess positions are reported.

use sashite::{Checks, Fen, Placement};

const SLIPS: usize = 10_000;
/// The keys that a placement can have. Any other key is a slip that the grammar always stops.
const KEYS: &[u8] = b"ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789/+-^'";

/// One key left out, doubled, replaced or added.
pub fn slip(text: &str, random: &mut fastrand::Rng) -> String {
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
pub fn check(placements: &[String]) -> [f64; 3] {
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

/// A piece's letter in the other case, or the letter of another piece of its side.
fn piece_slips(fen: &str, random: &mut fastrand::Rng) -> [String; 2] {
    let board = fen.split(' ').next().unwrap();
    let letters: Vec<_> = board.char_indices().filter(|(_, it)| it.is_alphabetic()).collect();
    let (at, letter) = random.choice(letters).unwrap();
    let (own, enemy) =
        if letter.is_uppercase() { ("KQRBNP", "kqrbnp") } else { ("kqrbnp", "KQRBNP") };
    let wrong_case = enemy.chars().find(|other| other.eq_ignore_ascii_case(&letter)).unwrap();
    let others: Vec<char> = own.chars().filter(|&other| other != letter).collect();
    let wrong_piece = random.choice(others).unwrap();
    [wrong_case, wrong_piece].map(|slip| format!("{}{slip}{}", &fen[..at], &fen[at + 1..]))
}

/// The percentages of wrong-case and of wrong-piece slips that `fen!` refuses with no option.
///
/// For rights written as `KQkq`, the macro accepts what `FromStr` and then `legal` accept.
pub fn wrong_pieces_caught(positions: &[String]) -> [f64; 2] {
    let mut random = fastrand::Rng::with_seed(1);
    let mut caught = [0_u32; 2];
    for _ in 0..SLIPS {
        let position = random.choice(positions).unwrap();
        for (count, text) in caught.iter_mut().zip(piece_slips(position, &mut random)) {
            let compiles = text.parse::<Fen>().is_ok_and(|fen| fen.legal().is_ok());
            *count += u32::from(!compiles);
        }
    }
    caught.map(|count| f64::from(count * 100) / SLIPS as f64)
}
