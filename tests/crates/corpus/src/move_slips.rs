//! Makes seeded slips in lines of moves, and counts those that are refused.

use fastrand::Rng;
use sashite_formats::{Request, compile};
use sashite_syntax::game::GameOptions;
use sashite_syntax::grammar::Grammar;
use sashite_syntax::rules::CHESS;

/// It reads as a file's line is read. `play` would miss a lost first pair, since its first move may
/// have any number.
fn is_reported(movetext: &str) -> bool {
    let request = Request::new("book", Grammar::Game(&CHESS, GameOptions::DEFAULT));
    compile(&request, movetext.as_bytes()).is_err()
}

/// `movetext` without one number and its two moves. Nothing could show that the last are missing.
fn without_pair(movetext: &str, random: &mut Rng) -> Option<String> {
    let words: Vec<&str> = movetext.split(' ').collect();
    let mut pairs: Vec<&[&str]> = words.chunks(3).collect();
    pairs.remove(random.choice(0..pairs.len() - 1)?);
    Some(pairs.concat().join(" "))
}

/// `movetext` with one move to a square that is a file or a rank away from the one meant.
fn with_neighbour(movetext: &str, random: &mut Rng) -> Option<String> {
    let mut bytes = movetext.as_bytes().to_vec();
    let is_target = |&at: &usize| {
        matches!(
            bytes[at..],
            [b'a'..=b'h', b'1'..=b'8'] | [b'a'..=b'h', b'1'..=b'8', b' ' | b'+' | b'#' | b'=', ..]
        )
    };
    let targets: Vec<usize> = (0..bytes.len()).filter(is_target).collect();
    let at = random.choice(targets)? + random.usize(..2);
    let neighbours = [bytes[at] - 1, bytes[at] + 1];
    let on_board = neighbours.into_iter().filter(|byte| matches!(byte, b'a'..=b'h' | b'1'..=b'8'));
    bytes[at] = random.choice(on_board.collect::<Vec<_>>())?;
    String::from_utf8(bytes).ok()
}

/// Checks that no whole line is reported, and that every one with a gap is. Gives the percentages.
pub(crate) fn check(lines: &[String]) -> String {
    for line in lines {
        assert!(!is_reported(line), "{line}");
    }
    let percent_reported = |slip: fn(&str, &mut Rng) -> Option<String>| {
        let mut random = Rng::with_seed(1);
        let slipped: Vec<String> =
            lines.iter().filter_map(|line| slip(line, &mut random)).collect();
        let reported = slipped.iter().filter(|line| is_reported(line)).count();
        100.0 * reported as f64 / slipped.len() as f64
    };
    let gaps = percent_reported(without_pair);
    let neighbours = percent_reported(with_neighbour);
    assert_eq!(gaps, 100.0);
    format!("{gaps:.1} of missing pairs, {neighbours:.1} of neighbouring squares")
}
