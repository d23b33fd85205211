//! Times two builds in turns, and prints their ratio.

use crate::Cost;

/// Each figure is the best of this many builds.
pub const ROUNDS: usize = 9;

/// Prints how many times as long `ours` takes as `peer`, by the measure `time`.
pub fn compare(
    name: &str,
    time: fn(&Cost) -> f64,
    ours: impl Fn() -> Cost,
    peer: impl Fn() -> Cost,
) {
    let rounds: Vec<[Cost; 2]> = (0..ROUNDS).map(|_| [ours(), peer()]).collect();
    let best = |side: usize| {
        let costs = rounds.iter().map(|round| round[side]);
        costs.min_by(|left, right| time(left).total_cmp(&time(right))).unwrap()
    };
    let [ours, peer] = [0, 1].map(best);
    println!(
        "{name:<30} {:5.2}x   {:.3} s and {:.0} MB, beside {:.3} s and {:.0} MB",
        time(&ours) / time(&peer),
        time(&ours),
        ours.megabytes,
        time(&peer),
        peer.megabytes,
    );
}
