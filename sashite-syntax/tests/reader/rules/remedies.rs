//! A broken rule names the narrowest option that accepts the position.

use sashite_syntax::game::Game;
use sashite_syntax::rules::{CHESS, SHOGI};

use crate::literal_error;

#[track_caller]
fn last_help(game: &'static Game, options: &str, text: &str) -> String {
    let report = literal_error(game, options, text).expect(text).report(text).to_string();
    report.rsplit_once("\nhelp: ").expect(text).1.to_owned()
}

#[test]
fn the_options_that_are_named_accept_the_text() {
    for (game, text, remedy) in [
        (&CHESS, "8/8/8/8/8/8/8/4K3 w", "partial"),
        (&CHESS, "4k3/8/8/8/8/8/8/4K1R1 w K", "chess960"),
        (&CHESS, "4k3/8/8/8/8/8/8/4K1R1 w K moves O-O", "chess960"),
        // A right that is written as a file vouches for no other.
        (&CHESS, "4k1r1/8/8/8/8/8/8/4K1R1 w Gk", "chess960"),
        (&CHESS, "4k3/8/8/8/8/8/8/1R2K1R1 w GQ", "chess960"),
        (&CHESS, "8/8/8/8/8/8/8/4K1R1 w K", "partial, chess960"),
        (&CHESS, "4k3/8/8/8/8/8/8/K3K3 w", "legal = false"),
        // The first fault alone would need only `partial`.
        (&CHESS, "8/8/8/8/8/P7/PPPPPPPP/4K3 w", "legal = false"),
        (&CHESS, "4k3/8/8/8/8/P7/PPPPPPPP/4K3 w moves a4", "legal = false"),
        (&SHOGI, "4k4/9/9/2P6/9/9/2P6/9/4K4 b", "legal = false"),
        (&CHESS, "1. e4 e5 3. Bb5", "lenient"),
        (&CHESS, "e2e4;e7e5", "lenient"),
    ] {
        let help = last_help(game, "", text);
        let named: Vec<&str> = help.split('`').skip(1).step_by(2).collect();
        assert_eq!(named.join(", "), remedy, "{text}");
        assert_eq!(literal_error(game, remedy, text), None, "{text}");
    }
}

#[test]
fn what_only_reachable_refuses_needs_no_other_option() {
    let text = "4k3/8/8/8/8/3n1n2/8/4K3 w";
    assert!(last_help(&CHESS, "reachable", text).ends_with("leave out the option `reachable`"));
    assert_eq!(literal_error(&CHESS, "", text), None);
}

#[test]
fn no_option_allows_moves_with_two_kings_or_a_king_to_take() {
    for (game, text) in [
        (&CHESS, "4k3/8/8/8/8/8/8/K3K3 w moves Ka2"),
        (&CHESS, "k3k3/8/8/8/8/8/8/4K3 w moves Ke2"),
        (&CHESS, "4k3/8/8/1B6/8/8/8/4K3 w moves Bxe8"),
        (&SHOGI, "k7k/9/9/9/9/9/9/9/4K4 b - moves 5i5h"),
        (&SHOGI, "4k4/9/9/9/4L4/9/9/9/4K4 b - moves 5e5a+"),
    ] {
        for options in ["", "legal = false"] {
            assert!(last_help(game, options, text).starts_with("under any option"), "{text}");
        }
    }
}
