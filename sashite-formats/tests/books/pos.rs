//! Books in which each `pos` line is followed by its moves.

use sashite_formats::{PlyOptions, Request};
use sashite_syntax::game::GameOptions;

use crate::read::{FEN, PLIES, check_refused, chess, cut, summary};

#[test]
fn each_move_is_an_entry() {
    let text = "# mine\r\npos @\r\nh1h2 243\r\n\r\n e1h1\t7.0\r\nRh3\r\npos @ 0 2\r\npos\tstartpos\r\ne2e4";
    assert_eq!(
        summary(&FEN, text),
        ["3: sm=h1h2 & count=243", "5: sm=e1g1 & count=7", "6: sm=h1h3", "7: ", "9: sm=e2e4"]
    );
    let chess960 = chess(GameOptions { chess960: true, ..GameOptions::DEFAULT });
    assert_eq!(summary(&chess960, "pos @\ne1g1"), ["2: sm=e1h1"]);
}

#[test]
fn no_line_is_passed_over() {
    for (line, place, words) in [
        ("h1g2 3", "2:1", "rook"),
        ("h1h2 1,200", "2:6", "a whole number"),
        ("h1h2 e8e7", "2:6", "a whole number"),
        ("h1h2 3 4", "2:8", "the end of the line"),
        ("@", "2:1", "`pos` before the position"),
        ("1-0", "2:1", "found no move"),
        ("pos 4k3/8/8/8/8/8/8/4K2 w - -\nh1h2", "2:21", "rank 1"),
    ] {
        check_refused(&FEN, &format!("pos @\n{line}"), place, words);
    }
}

#[test]
fn its_moves_can_be_counted_but_not_cut() {
    let text = "pos @\nh1h2 2\ne1g1\nh1h3\npos @\ne1h1 4";
    let frequent = Request { plies: Some(PlyOptions { min_count: 2, ..PlyOptions::ALL }), ..PLIES };
    assert_eq!(summary(&frequent, text), ["2: sm=h1h2 & count=2", "3: sm=e1g1 & count=5"]);
    check_refused(&cut(&FEN, 20), text, "1:1", "no games to cut");
}
