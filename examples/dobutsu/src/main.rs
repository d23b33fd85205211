//! Checks the rules' move counts against fixtures, which the compiler has checked in turn.

use dobutsu::{Game, START, position};
use sashite::{Position, feen};

/// Each position, with its number of moves and the reason for that number.
static FIXTURES: &[(Position, usize, &str)] = &[
    (START, 4, "the chick takes, the giraffe has 1 step and the lion 2"),
    (
        position!("gle" / "1C1" / "3" / "ELG", "C/ d/D"),
        5,
        "the giraffe and the elephant have 1 step each, the lion 3",
    ),
    (feen!("l2/3/3/2L 2CG/ D/d", shape = [4, 3]), 23, "3 steps, and 2 kinds to drop on 10 squares"),
    (feen!("l2/3/1+C1/2L / D/d", shape = [4, 3]), 8, "the hen has 6 steps and the lion 2"),
    (feen!("L2/3/3/3 L/ d/D", shape = [4, 3]), 0, "the lion has been taken"),
];

fn main() {
    for (position, moves, reason) in FIXTURES {
        println!("{position:#}\n{moves} moves: {reason}\n");
        assert_eq!(Game::new(position).moves().len(), *moves);
    }
    // The second player has 5 replies to the capture, and 4 to each other move.
    assert_eq!(Game::new(&START).perft(2), 17);
}

#[test]
fn move_counts_match_the_fixtures() {
    main();
}
