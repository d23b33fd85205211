//! The limits of a kind that only some styles have.

use sashite::ErrorKind::BrokenRule;
use sashite::sin;

use crate::expect::{keeps, refuses};

sashite::game! {
    #[game(shape = [2, 3], styles = "WJ", start = "g2/2K / W/j")]
    mod armies {
        pub enum Kind {
            #[piece("K", style = "W", min = 1, max = 1)]
            King,
            #[piece("G", style = "J", min = 1, total = 2)]
            General,
            #[piece("P", style = "W", max = 2, per_file = 1, on = "a1-b2", hand)]
            Pawn,
        }
    }
}

#[test]
fn min_binds_only_a_player_whose_style_has_the_kind() {
    use armies::Position;

    for text in ["g2/2K / W/j", "k2/2K / W/w", "g2/2G / j/J", "k2/2G / J/w"] {
        let position = keeps::<Position>(text);
        assert_eq!(position.check(), Ok(()));
        assert_eq!(Position::try_from(sashite::Position::from(position)), Ok(position));
    }
    let message = "armies position: the first player has no King; that player needs at least 1";
    refuses::<Position>("«g2/3» / W/j", BrokenRule, message);
    let message = "armies position: the second player has no General; that player needs at least 1";
    refuses::<Position>("«k'2/2K» / W/j", BrokenRule, message);
    // The second player's piece is then a borrowed one, and that player has no king.
    assert!(Position::START.with_style(sin!("J")).with_style(sin!("w")).check().is_err());
}

#[test]
fn the_other_limits_hold_for_a_borrowed_piece_too() {
    keeps::<armies::Position>("gk'1/p'p'K /p' W/j");
    for text in
        ["gk'k'/2K / W/j", "gg1/1G'K / W/j", "p'g1/p'1K / W/j", "g1p'/2K / W/j", "g2/2K p/ W/w"]
    {
        assert!(text.parse::<armies::Position>().is_err(), "{text}");
    }
}

sashite::game! {
    #[game(shape = [3], styles = "WJ")]
    mod lone {
        pub enum Kind {
            #[piece("K", style = "W", min = 1, total = 1)]
            King,
            /// A player has it if the opponent's style is J.
            #[piece("S'", style = "J", min = 1)]
            Spy,
        }
    }
}

#[test]
fn total_need_not_leave_room_for_a_player_who_may_lack_the_kind() {
    keeps::<lone::Position>("KS'1 / W/j");
    assert!("KS'k / W/w".parse::<lone::Position>().is_err());
}

#[test]
fn a_kind_that_is_spelled_as_derived_goes_by_the_style_of_the_opponent() {
    let message = "lone position: the first player has no Spy; that player needs at least 1";
    refuses::<lone::Position>("«K2» / W/j", BrokenRule, message);
    keeps::<lone::Position>("S's'1 / J/j");
}
