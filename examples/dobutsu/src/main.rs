//! Checks the rules' move counts against fixtures, which the compiler has checked in turn.

use dobutsu::{Position, START, position};

/// Each position, with its number of moves and the reason for that number.
static FIXTURES: &[(Position, usize, &str)] = &[
    (START, 4, "the chick takes, the giraffe has 1 step and the lion 2"),
    (position!("gle/1C1/3/ELG C/ d/D"), 5, "giraffe and elephant have 1 step each, the lion 3"),
    (position!("l2/3/3/2L 2CG/ D/d"), 23, "3 steps, and 2 kinds to drop on 10 squares"),
    (position!("l2/3/1+C1/2L / D/d"), 8, "the hen has 6 steps and the lion 2"),
    (position!("L2/3/3/2g / d/D", partial), 0, "the lion has been taken"),
];

fn main() {
    for (position, moves, reason) in FIXTURES {
        println!("{}\n{moves} moves: {reason}\n", position.diagram());
        assert_eq!(position.moves().len(), *moves);
    }
    // The second player has 5 replies to the capture, and 4 to each other move.
    assert_eq!(START.perft(2), 17);
}

#[test]
fn move_counts_match_the_fixtures() {
    main();
}
