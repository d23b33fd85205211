//! Collects the doubts in the moves of one literal.

use std::ops::ControlFlow;

use sashite_syntax::error::Doubt;
use sashite_syntax::layout::PositionBuf;
use sashite_syntax::notation::moves::{Observer, Played};
use sashite_syntax::report::{self, GapNote};

/// A literal shows this many doubts at most. The rest show once those are mended.
const MOST_SHOWN: usize = 10;

/// The reports of the doubts in `text`, each without its help.
pub(crate) struct Doubts<'t> {
    text: &'t str,
    pub(crate) reports: Vec<String>,
    pub(crate) gap: GapNote,
}

impl<'t> Doubts<'t> {
    pub(crate) const fn new(text: &'t str) -> Self {
        Self { text, reports: Vec::new(), gap: GapNote::NONE }
    }
}

impl Observer for Doubts<'_> {
    fn played(&mut self, _: Played<'_>) -> ControlFlow<()> {
        ControlFlow::Continue(())
    }

    fn doubted(&mut self, doubt: Doubt, position: &PositionBuf) {
        self.gap.hear(&doubt);
        if self.reports.len() < MOST_SHOWN {
            self.reports.push(report::of_doubt(&doubt, self.text, Some(position)).to_string());
        }
    }
}
