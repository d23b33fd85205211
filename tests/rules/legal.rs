//! What just passes each rule of a position. The tests of `sashite-syntax` have what just fails it.

use sashite::{fen, sfen};
use test_support::values::{chess, shogi};

#[test]
fn chess_at_the_edge_of_each_rule() {
    for text in [
        "4k3/8/8/8/8/8/PPPPPPPP/BB2K3 w",
        "4k3/8/8/8/8/8/PPPPPPP1/B1B1K3 w",
        "4k3/8/8/8/8/8/PPPPPP2/B1B1K1QQ w",
        "4k3/8/8/8/8/8/PPPPPPP1/BBB1K3 w",
        "7k/6pp/8/8/8/QQQQ4/QQQQQ3/RRBBNNK1 w",
        "4k3/8/3N4/8/8/8/4R3/4K3 b",
        "4k3/8/8/3p4/8/8/8/4K3 w - d6",
        "r3k2r/8/8/8/8/8/8/R3K2R w HAha",
        // No game reaches these, but no rule says so.
        "4k3/8/3N1N2/8/8/8/8/4K3 b",
        "4k3/8/8/8/8/P7/PP6/4K3 w - - 500 1",
    ] {
        assert_eq!(chess(text).legal(), Ok(()), "{text}");
    }
}

#[test]
fn shogi_at_the_edge_of_each_rule() {
    for text in [
        "startpos",
        "4k4/9/9/9/9/9/9/9/9 b 2r2b4g4s4n4l18p",
        "+P+L+N6/PL7/N8/9/9/9/n8/pl7/+p+l+n6 b",
        "9/2P6/2p6/2+P6/9/9/9/9/9 b",
        "4k4/9/9/9/4L4/9/9/9/9 w",
        // Shogi has no rule on the number of checks.
        "4k4/3G1G3/9/9/4L4/9/9/9/9 w",
    ] {
        assert_eq!(shogi(text).legal(), Ok(()), "{text}");
    }
}

#[test]
fn the_options_change_no_value() {
    assert_eq!(fen!("startpos", legal = true), fen!("startpos"));
    assert_eq!(
        fen!("1r4k1/8/8/8/8/8/8/2R3K1 w Qq - 0 1", chess960,),
        fen!("1r4k1/8/8/8/8/8/8/2R3K1 w Cb")
    );
    assert_eq!(sfen!("startpos", legal = true), sfen!("startpos"));
}
