//! What `report` draws: carets, the board, and help.

use crate::chess_and_shogi::chess;
use crate::expect::{Text, corrections};
use crate::in_feen::{cross, hexagon, space};
use crate::in_fen::usi::minishogi;
use crate::in_fen::{capablanca, crazyhouse, xiangqi};

fn report<P: Text>(text: &str) -> String {
    text.parse::<P>().unwrap_err().report(text).to_string()
}

#[test]
fn a_broken_rule_is_marked_in_the_text_and_on_the_board() {
    assert_eq!(
        report::<xiangqi::Position>(
            "rnbakabnr/9/1c5c1/p1p1p1p1p/9/9/P1P1P1P1P/1C2C2C1/9/RNBAKABNR w"
        ),
        "invalid xiangqi position: a third Cannon, on h3; a player has at most 2
  rnbakabnr/9/1c5c1/p1p1p1p1p/9/9/P1P1P1P1P/1C2C2C1/9/RNBAKABNR w
                                                 ^
  10  r n b a k a b n r
   9  . . . . . . . . .
   8  . c . . . . . c .
   7  p . p . p . p . p
   6  . . . . . . . . .
   5  . . . . . . . . .
   4  P . P . P . P . P
   3  . C . . C . .[C].
   2  . . . . . . . . .
   1  R N B A K A B N R
      a b c d e f g h i"
    );
}

#[test]
fn each_kind_of_board_is_drawn() {
    assert_eq!(
        report::<minishogi::Position>("P3k/5/5/5/+B3K b"),
        "invalid minishogi position: a Pawn on 5a; the first player's may stand only on 5e-1b
  P3k/5/5/5/+B3K b
  ^
      5  4  3  2  1
  a  [P] .  .  .  k
  b   .  .  .  .  .
  c   .  .  .  .  .
  d   .  .  .  .  .
  e  +B  .  .  .  K"
    );
    assert_eq!(
        report::<hexagon::Position>("M2/M3/M4/4/3 / H/h"),
        "invalid hexagon position: a third Marble on one file, on a3; a player has at most 2 on a file
  M2/M3/M4/4/3 / H/h
        ^
  5  M . .
  4  M . . .
  3 [M]. . . .
  2  . . . .
  1  . . .
     a b c d e"
    );
    assert_eq!(
        report::<space::Position>("4/4/U3//4/U3/4 / R/r"),
        "invalid space position: a second Unicorn on one file, on a2B; a player has at most 1 on a file
  4/4/U3//4/U3/4 / R/r
            ^
  layer A
  3  . . . .
  2  . . . .
  1  U . . .
     a b c d

  layer B
  3  . . . .
  2 [U]. . .
  1  . . . .
     a b c d"
    );
}

#[test]
fn a_fault_in_a_hand_marks_no_square() {
    assert_eq!(
        report::<minishogi::Position>("4k/5/5/5/K4 b K"),
        "invalid minishogi hands: a King, in the first player's hand; it cannot be held
  4k/5/5/5/K4 b K
                ^
      5  4  3  2  1
  a   .  .  .  .  k
  b   .  .  .  .  .
  c   .  .  .  .  .
  d   .  .  .  .  .
  e   K  .  .  .  ."
    );
}

#[test]
fn a_hint_is_given_only_where_it_is_true() {
    let help = |report: String| report.split_once("\nhelp: ").map(|(_, help)| help.to_owned());
    assert_eq!(
        help(report::<minishogi::Position>("5/5/5/5/K4 b")).unwrap(),
        "the option `partial`, or `parse_partial`, allows a position that lacks pieces"
    );
    assert_eq!(
        help(report::<xiangqi::Position>("startpos")).unwrap(),
        "`startpos` needs the key `start` in the declaration, and `FromStr` takes no command"
    );
    assert_eq!(
        help(report::<space::Position>("4/4/4/4/4/4 / R/r")).unwrap(),
        "ranks are counted in the order written"
    );
    // This game is declared already.
    assert_eq!(help(report::<minishogi::Position>("4k/5/5/5/KQ3 b")), None);
    // The ranks of a flat board have their players' numbers.
    assert_eq!(help(report::<chess::Position>("4k3/8/8/8/8/8/8//4K3 / C/c")), None);
}

fn offers<P: Text>(text: &str) -> Vec<String> {
    corrections(&text.parse::<P>().unwrap_err(), text)
}

#[test]
fn a_correction_is_one_that_the_game_accepts() {
    assert_eq!(offers::<crazyhouse::Position>("k7/8/8/8/8/8/8/K7 w"), ["k7/8/8/8/8/8/8/K7[] w"]);
    assert_eq!(
        offers::<capablanca::Position>("k9/10/10/10/10/10/55/K9 w"),
        ["k9/10/10/10/10/10/10/K9 w"]
    );
    // Only the style J has a lance, and the game has only two golds.
    assert_eq!(offers::<cross::Position>("L3/4/4/4 / X/w"), ["L3/4/4/4 / J/w"]);
    assert_eq!(
        offers::<minishogi::Position>("4k/5/5/5/K4 b G2 1"),
        ["4k/5/5/5/K4 b 2G 1", "4k/5/5/5/K4 b G 1"]
    );
    assert_eq!(offers::<minishogi::Position>("4k/5/5/5/K4 b G3 1"), ["4k/5/5/5/K4 b G 1"]);
    assert_eq!(offers::<crazyhouse::Position>("k7/8/8/8/8/8/8/KK6 w"), [""; 0]);
}
