//! What a person reads: errors with carets and corrections, diagrams and diffs.

mod corrections;
mod diagrams;
mod diffs;
mod messages;
mod properties;
