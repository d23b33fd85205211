//! Every move that can be written, tried in thousands of positions against other libraries.

mod chess;
mod exposed_kings;
mod shogi;

use std::collections::BTreeMap;
use std::ops::ControlFlow;
use std::thread;

use fastrand::Rng;
use sashite_syntax::game::{Game, SmallPositionBuf};
use sashite_syntax::movetext::{Movetext, Played};
use sashite_syntax::read;
use sashite_syntax::text::TextKind;

/// A position to try moves on. `play` would check it again for each, which takes far longer than
/// refusing a move does. So the sweeps go below it, and call it for the moves that they find.
struct Trial(SmallPositionBuf);

impl Trial {
    fn new(game: &'static Game, position: &str) -> Self {
        let mut setup = SmallPositionBuf::new(game);
        read::built_in(position, TextKind::Bare, &mut setup).unwrap();
        Self(setup)
    }

    fn accepts(&self, word: &str) -> bool {
        let mut setup = self.0;
        let observer = &mut |_: Played<'_>| ControlFlow::Break(());
        read::movetext(Movetext::new(word), &mut setup, observer).is_ok()
    }
}

/// How often each case came up, so that a test can show that it met the rare ones.
#[derive(Debug, Default)]
struct Tally(BTreeMap<&'static str, usize>);

impl Tally {
    fn note(&mut self, case: &'static str, met: bool) {
        *self.0.entry(case).or_default() += usize::from(met);
    }

    /// The sum of `runs` runs on as many threads, each with a seed of its own.
    fn of_runs(runs: u64, run: impl Fn(&mut Rng, &mut Self) + Sync) -> Self {
        let (run, mut sum) = (&run, Self::default());
        thread::scope(|scope| {
            let start = |seed| {
                scope.spawn(move || {
                    let mut tally = Self::default();
                    run(&mut Rng::with_seed(seed), &mut tally);
                    tally
                })
            };
            for thread in (0..runs).map(start).collect::<Vec<_>>() {
                for (case, count) in thread.join().unwrap().0 {
                    *sum.0.entry(case).or_default() += count;
                }
            }
        });
        sum
    }

    fn assert_each_at_least(&self, least: usize) {
        println!("{self:#?}");
        assert!(self.0.values().all(|&count| count >= least), "{self:#?}");
    }
}
