//! `min`, `max`, `total`, `from`, `on` and `per_file`, each at its limit and one past it.

use sashite::ErrorKind::BrokenRule;

use crate::chess_and_shogi::{chess, shogi};
use crate::expect::{keeps, refuses};
use crate::in_feen::{hexagon, space, strip, tafl, vast};
use crate::in_fen::{capablanca, crazyhouse, three_check, uci, usi, xiangqi};

#[test]
fn min_counts_one_side_on_the_board() {
    keeps::<chess::Position>("4k3/8/8/8/8/8/8/4K3 / C/c");
    refuses::<chess::Position>(
        "«4k3/8/8/8/8/8/8/8» / C/c",
        BrokenRule,
        "chess position: the first player has no King; a player has at least 1",
    );
    refuses::<crazyhouse::Position>(
        "«8/8/8/8/8/8/8/4K3»[q] w",
        BrokenRule,
        "crazyhouse position: the second player has no King; a player has at least 1",
    );
    refuses::<usi::minishogi::Position>(
        "«5/5/5/5/5» b",
        BrokenRule,
        "minishogi position: the first player has no King; a player has at least 1",
    );
}

sashite::game! {
    #[game(shape = [4], styles = "P")]
    mod pairs {
        pub enum Kind {
            #[piece("S", min = 2)]
            Stone,
        }
    }
}

#[test]
fn some_pieces_may_still_be_too_few() {
    keeps::<pairs::Position>("SSss / P/p");
    refuses::<pairs::Position>(
        "«S2s» / P/p",
        BrokenRule,
        "pairs position: the first player has only 1 of the kind Stone; a player has at least 2",
    );
}

#[test]
fn partial_skips_min_and_nothing_else() {
    let lone = chess::Position::parse_partial("8/8/8/8/8/8/8/4K3 / C/c").unwrap();
    assert_eq!(lone.to_string(), "8/8/8/8/8/8/8/4K3 / C/c");
    assert_eq!(
        chess::Position::parse_partial("8/8/8/8/8/8/8/3KK3 / C/c").unwrap_err().to_string(),
        "invalid chess position: a second King, on e1; a player has at most 1 (at byte 16)"
    );
}

#[test]
fn a_piece_at_fault_is_named_before_one_that_is_missing() {
    refuses::<usi::minishogi::Position>(
        "5/5/5/P4/«P»4 b",
        BrokenRule,
        "minishogi position: a second Pawn on one file, on 5e; a player has at most 1 on a file",
    );
}

#[test]
fn max_counts_one_side_on_the_board() {
    keeps::<xiangqi::Position>("4k4/9/1c5c1/9/9/9/9/1C5C1/9/4K4 w - - 0 1");
    refuses::<xiangqi::Position>(
        "4k4/9/1c5c1/9/9/9/9/1C2C2«C»1/9/4K4 w",
        BrokenRule,
        "xiangqi position: a third Cannon, on h3; a player has at most 2",
    );
    refuses::<xiangqi::Position>(
        "4k4/9/1c5c1/9/9/9/9/9/9/«c»3K4 w",
        BrokenRule,
        "xiangqi position: a third Cannon, on a1; a player has at most 2",
    );
    keeps::<capablanca::Position>("5k4/10/10/10/10/10/PPPPPPPPPP/5K4 w - - 0 1");
    refuses::<capablanca::Position>(
        "5k4/10/10/10/10/P9/PPPPPPPPP«P»/5K4 w",
        BrokenRule,
        "capablanca position: an eleventh Pawn, on j2; a player has at most 10",
    );
    // A hand is no part of it.
    keeps::<strip::Position>("F5 3F/ S/s");
}

#[test]
fn counts_go_past_a_byte() {
    let board = |last: usize| {
        let (full, empty) = ("S^".repeat(256), "/256".repeat(14));
        format!("{full}/{}{}{empty} / V/v", "S^".repeat(last), 256 - last)
    };
    keeps::<vast::Position>(&board(44));
    assert_eq!(
        board(45).parse::<vast::Position>().unwrap_err().to_string(),
        "invalid vast position: Stone number 301, on as15; a player has at most 300 (at byte 601)"
    );
}

#[test]
fn total_counts_both_sides_and_their_hands() {
    keeps::<usi::minishogi::Position>("g3k/5/5/5/K3G b - 1");
    keeps::<usi::minishogi::Position>("4k/5/5/5/K4 b 2g 1");
    refuses::<usi::minishogi::Position>(
        "g3k/5/2g2/5/K3«G» b - 1",
        BrokenRule,
        "minishogi position: a third Gold, on 1e; the game has at most 2",
    );
    refuses::<usi::minishogi::Position>(
        "g3k/5/5/5/K4 b G«g» 1",
        BrokenRule,
        "minishogi position: a third Gold, in the second player's hand; the game has at most 2",
    );
    refuses::<uci::minishogi::Position>(
        "g3k/5/5/5/K3G[p«G»] w",
        BrokenRule,
        "minishogi position: a third Gold, in the first player's hand; the game has at most 2",
    );
    refuses::<crazyhouse::Position>(
        "3qk3/8/8/8/8/8/8/3QK3/P«q» w",
        BrokenRule,
        "crazyhouse position: a third Queen, in the second player's hand; the game has at most 2",
    );
    keeps::<shogi::Position>("4k4/9/9/9/9/9/9/9/4K4 10P/8p S/s");
    refuses::<shogi::Position>(
        "4k4/9/9/9/9/9/9/9/4K4 10P/9«p» S/s",
        BrokenRule,
        "shogi position: Pawn number 19, in the second player's hand; the game has at most 18",
    );
}

#[test]
fn a_kind_counts_as_the_one_that_it_comes_from() {
    // For `min`, `max` and `total` in turn.
    keeps::<chess::Position>("4+k3/8/8/8/8/8/8/4+K3 / C/c");
    refuses::<chess::Position>(
        "4k3/8/8/8/8/8/8/K3«+K»3 / C/c",
        BrokenRule,
        "chess position: a CastlingKing, on e1, counts as a second King; a player has at most 1",
    );
    keeps::<usi::minishogi::Position>("+p3k/5/5/5/K4 b P 1");
    refuses::<usi::minishogi::Position>(
        "+p3k/5/P4/5/K3«+P» b - 1",
        BrokenRule,
        "minishogi position: a Tokin, on 1e, counts as a third Pawn; the game has at most 2",
    );
    refuses::<crazyhouse::Position>(
        "4k3/pppppppp/8/8/8/8/PPPPPPPP/«Q~»3K3[] w",
        BrokenRule,
        "crazyhouse position: a PromotedQueen, on a1, counts as Pawn number 17; the game has at most 16",
    );
}

sashite::game! {
    #[game(shape = [4], styles = "L")]
    mod ladder {
        pub enum Kind {
            #[piece("S", max = 2)]
            Soldier,
            #[piece("G", from = Captain)]
            General,
            #[piece("C", from = Soldier)]
            Captain,
        }
    }
}

#[test]
fn it_counts_as_each_ancestor_in_whatever_order_they_are_declared() {
    keeps::<ladder::Position>("GC2 / L/l");
    refuses::<ladder::Position>(
        "SC«G»1 / L/l",
        BrokenRule,
        "ladder position: a General, on c, counts as a third Soldier; a player has at most 2",
    );
}

#[test]
fn it_does_not_count_as_that_kind_for_on_or_per_file() {
    keeps::<usi::minishogi::Position>("+P3k/+P4/5/5/K4 b - 1");
    keeps::<usi::minishogi::Position>("+P3k/P4/5/5/K4 b - 1");
}

#[test]
fn it_may_have_a_total_of_its_own() {
    keeps::<chess::Position>("4k3/8/8/8/-P7/8/8/4K3 / c/C");
    refuses::<chess::Position>(
        "4k3/8/8/-p7/«-P»7/8/8/4K3 / c/C",
        BrokenRule,
        "chess position: a second PassingPawn, on a4; the game has at most 1",
    );
}

#[test]
fn with_a_max_only_the_pieces_beyond_it_count() {
    keeps::<three_check::Position>("4k3/8/8/8/8/8/PPPPPPPP/Q3K3 w - - 0 1");
    keeps::<three_check::Position>("4k3/8/8/8/8/8/PPPPPPP1/QQ2K3 w - - 0 1");
    keeps::<three_check::Position>("4k3/8/8/8/8/8/QQQQQQQQ/Q3K3 w - - 0 1");
    refuses::<three_check::Position>(
        "4k3/8/8/8/8/8/PPPPPPPP/Q«Q»2K3 w",
        BrokenRule,
        "three_check position: a Queen, on b1, counts as a ninth Pawn; a player has at most 8",
    );
    refuses::<three_check::Position>(
        "qqnn«n»k2/ppppp1pp/8/8/8/8/8/4K3 w",
        BrokenRule,
        "three_check position: a Knight, on e8, counts as a ninth Pawn; a player has at most 8",
    );
}

#[test]
fn from_leads_on_through_other_kinds() {
    keeps::<chess::Position>("4k3/8/8/8/8/8/+P+P+P+P+P+P+P+P/R3K2+R / C/c");
    refuses::<chess::Position>(
        "4k3/8/8/8/8/8/+P+P+P+P+P+P+P+P/+R+R2K2«+R» / C/c",
        BrokenRule,
        "chess position: a CastlingRook, on h1, counts as a ninth Pawn; a player has at most 8",
    );
}

#[test]
fn on_is_mirrored_for_the_second_player() {
    keeps::<xiangqi::Position>("9/9/5k3/9/9/9/9/3K5/9/9 w - - 0 1");
    refuses::<xiangqi::Position>(
        "4k4/9/9/9/9/9/4«K»4/9/9/9 w",
        BrokenRule,
        "xiangqi position: a General on e4; the first player's may stand only on d1-f3",
    );
    refuses::<xiangqi::Position>(
        "9/9/9/9/9/9/9/9/4«k»4/4K4 w",
        BrokenRule,
        "xiangqi position: a General on e2; the second player's may stand only on d8-f10",
    );
    refuses::<xiangqi::Position>(
        "4k4/3«a»5/9/9/9/9/9/9/9/4K4 w",
        BrokenRule,
        "xiangqi position: an Advisor on d9; the second player's may stand only on d10 f10 e9 d8 f8",
    );
}

#[test]
fn on_is_given_in_cell_and_reported_in_the_games_own_names() {
    refuses::<usi::minishogi::Position>(
        "«P»3k/5/5/5/4K b",
        BrokenRule,
        "minishogi position: a Pawn on 5a; the first player's may stand only on 5e-1b",
    );
    refuses::<uci::minishogi::Position>(
        "4k/5/5/5/«p»3K[] w",
        BrokenRule,
        "minishogi position: a Pawn on a1; the second player's may stand only on a2-e5",
    );
}

#[test]
fn on_works_on_every_kind_of_board() {
    keeps::<hexagon::Position>("2f/f3/4F/2F1/F2 / H/h");
    refuses::<hexagon::Position>(
        "3/4/5/3«f»/3 / H/h",
        BrokenRule,
        "hexagon position: a Flag on d2; the second player's may stand only on a4-c5 e3",
    );
    keeps::<space::Position>("k3/4/4//4/4/3K / R/r");
    refuses::<space::Position>(
        "4/4/4//4/«K»3/4 / R/r",
        BrokenRule,
        "space position: a King on a2B; the first player's may stand only on a1A-d1B",
    );
    refuses::<space::Position>(
        "4/4/«k»3//4/4/4 / R/r",
        BrokenRule,
        "space position: a King on a1A; the second player's may stand only on a3A-d3B",
    );
    // One rank is its own mirror image, and a rectangle may start at any corner.
    refuses::<strip::Position>(
        "5«o» / S/s",
        BrokenRule,
        "strip position: an Owl on f; the second player's may stand only on a-b",
    );
    refuses::<strip::Position>(
        "3«F»2 / S/s",
        BrokenRule,
        "strip position: a Fox on d; the first player's may stand only on a-c",
    );
}

#[test]
fn per_file_counts_one_side_on_one_file() {
    keeps::<shogi::Position>("4k4/9/p8/9/9/9/PP7/9/4K4 / S/s");
    refuses::<shogi::Position>(
        "4k4/9/p1p6/9/2«p»6/9/9/9/4K4 / S/s",
        BrokenRule,
        "shogi position: a second Pawn on one file, on c5; a player has at most 1 on a file",
    );
    keeps::<hexagon::Position>("M2/M3/1M3/4/3 / H/h");
    refuses::<hexagon::Position>(
        "1M1/1M2/5/4/1«M»1 / H/h",
        BrokenRule,
        "hexagon position: a third Marble on one file, on b1; a player has at most 2 on a file",
    );
    refuses::<space::Position>(
        "4/4/U3//4/«U»3/4 / R/r",
        BrokenRule,
        "space position: a second Unicorn on one file, on a2B; a player has at most 1 on a file",
    );
}

#[test]
fn a_second_attribute_gives_the_second_player_other_limits() {
    keeps::<tafl::Position>("3t3/3t3/3T3/ttTK^Ttt/3T3/3t3/3t3 / t/T");
    keeps::<tafl::Position>("7/7/7/3K^3/7/7/1tt4 / T/t");
    refuses::<tafl::Position>(
        "3t3/3t3/2TT3/ttTK^Ttt/3«T»3/3t3/3t3 / t/T",
        BrokenRule,
        "tafl position: a fifth Warrior, on d3; the first player has at most 4",
    );
    refuses::<tafl::Position>(
        "2tt3/3t3/3T3/ttTK^Ttt/3T3/3t3/3«t»3 / t/T",
        BrokenRule,
        "tafl position: a ninth Warrior, on d1; the second player has at most 8",
    );
    refuses::<tafl::Position>(
        "7/7/7/3K^«k^»2/7/7/1tt4 / T/t",
        BrokenRule,
        "tafl position: a King, on e4; the second player has none",
    );
    refuses::<tafl::Position>(
        "«7/7/7/7/7/7/1tt4» / T/t",
        BrokenRule,
        "tafl position: the first player has no King; that player needs at least 1",
    );
    refuses::<tafl::Position>(
        "«7/7/7/3K^3/7/7/1t5» / T/t",
        BrokenRule,
        "tafl position: the second player has only 1 of the kind Warrior; that player needs at least 2",
    );
    refuses::<tafl::Position>(
        "7/7/7/3K^3/7/7/«t»tt4 / T/t",
        BrokenRule,
        "tafl position: a Warrior on a1; the second player's may stand only on b1-f7 a2-g6",
    );
}

#[test]
fn a_second_attribute_inherits_nothing() {
    keeps::<strip::Position>("f3ff / S/s");
    refuses::<strip::Position>(
        "1«f»4 / S/s",
        BrokenRule,
        "strip position: a Fox on b; the second player's may stand only on a e-f",
    );
    refuses::<strip::Position>(
        "5«g» / S/s",
        BrokenRule,
        "strip position: a Goose, on f; the second player has none",
    );
}

#[test]
fn per_file_holds_on_boards_of_every_size() {
    macro_rules! check {
        ($($ranks:literal by $files:literal),+) => {$({
            sashite::game! {
                #[game(shape = [$ranks, $files], styles = "A")]
                mod plain {
                    pub enum Kind { #[piece("P", per_file = 1)] Pawn, #[piece("X")] Other }
                }
            }
            let pawn = Some(plain::piece!("P"));
            let one = plain::Position::EMPTY.with(plain::Square::ALL[$files - 1], pawn);
            for &square in &plain::Square::ALL[$files..] {
                assert_eq!(one.with(square, pawn).check().is_err(), square.file() == $files - 1);
            }
            let full = plain::Square::ALL.iter().fold(one, |full, &square| full.with(square, pawn));
            assert!(full.check().is_err());
        })+};
    }
    check!(2 by 2, 9 by 9, 3 by 16, 3 by 17, 256 by 1);
}

#[test]
fn min_may_use_up_total() {
    sashite::game! {
        #[game(shape = [26, 1], styles = "A", notation = sfen)]
        mod tallest {
            pub enum Kind { #[piece("K", min = 1, total = 2)] King }
        }
    }
    let kings = keeps::<tallest::Position>(&format!("k/{}K b - 1", "1/".repeat(24)));
    assert_eq!(kings.get(tallest::square!("1z")), Some(tallest::piece!("K")));
}
