//! The whole message that a macro gives for each mistake in its text or its file, against
//! `tests/golden/macro_*.txt`. Where the compiler shows a message is tested in `ui-tests`.
//!
//! After changing a message, run with `GOLDEN=overwrite` and read the difference as a user would.

mod declared;
mod files;
mod literals;
mod pictures;

use std::fmt::Write;

use test_support::snapshot;

/// The name of a mistake, a function that gives the message for a text, and a text with that mistake.
type Case<Text = str> = (&'static str, fn(&Text) -> String, &'static Text);

fn check_recorded<Text: ?Sized>(golden_file: &str, cases: &[Case<Text>]) {
    let mut messages = String::new();
    for (name, refuse, text) in cases {
        writeln!(messages, "> {name}\n{}\n", refuse(text)).unwrap();
    }
    snapshot::check(golden_file, &messages);
}
