//! Pictures of games that have their own signs, words for the turn, and counters.

use crate::in_plain::{ataxx, go5, mixed, othello};
use crate::{grammar_of, read, usual_text};

sashite::game! {
    /// Each sign means something else in other pictures.
    #[game(shape = [2, 3], notation = plain, wall = ":", counters(x))]
    mod awkward {
        pub enum Kind {
            #[piece(first = "^", second = "+")]
            Stone,
            #[piece("X")]
            Cross,
        }
    }
}

#[test]
fn a_short_rank_of_gaps_is_refused_on_its_line() {
    let empty = ". . . . . . .\n".repeat(3);
    let picture = format!("{empty}- - - - - -\n{empty}");
    let error = read(grammar_of::<ataxx::Position>(), &picture).unwrap_err();
    assert_eq!(&picture[error.span], "- - - - - -");
}

#[test]
fn an_empty_square_may_be_the_sign_of_the_game() {
    let empty = "--------\n";
    let picture = format!("{0}---XO---\n...OX...\n{0}", empty.repeat(3));
    let text = usual_text(grammar_of::<othello::Position>(), &picture);
    assert_eq!(text.parse(), Ok(othello::Position::START));
}

#[test]
fn the_files_of_go_may_be_labelled_in_either_case() {
    let ranks = "5 b....\n4 .....\n3 ..w..\n2 .....\n1 .....\n";
    for labels in ["A B C D E", "a b c d e"] {
        let text =
            usual_text(grammar_of::<go5::Position>(), &format!("{ranks}{labels}\npasses: 2"));
        assert_eq!(text, "b4/5/2w2/5/5 b 2");
    }
}

#[test]
fn a_sign_is_a_square_before_it_is_anything_else() {
    let position = awkward::position!("X^:\nx +x\nx: 4", diagram);
    assert_eq!(position, awkward::position!("X^:/x+x w 4"));
    let picture = position.diagram().to_string();
    assert_eq!(usual_text(grammar_of::<awkward::Position>(), &picture), position.to_string());
}

#[test]
fn a_mistake_below_the_board_has_its_caret_there() {
    let board = "S..........s\n............\n............\n";
    for (line, at_fault) in
        [("turn: Red", "Red"), ("b: 7x", "x"), ("first hand: @ 2-", "2-"), ("clock: 1", "clock")]
    {
        let picture = format!("{board}{line}");
        let error = read(grammar_of::<mixed::Position>(), &picture).unwrap_err();
        assert_eq!(&picture[error.span], at_fault, "{line}");
    }
}

#[test]
fn the_turn_may_be_the_game_s_own_word() {
    let picture = "S..........s\n............\n............\nturn: blue";
    let text = usual_text(grammar_of::<mixed::Position>(), picture);
    assert_eq!(text, "S10s/12/12[] blue 0 7 0 4294967295");
}

#[test]
fn a_frame_is_no_rank_unless_the_game_has_its_signs() {
    let ranks = ". . . . . . .\n".repeat(7);
    for frame in ["- - - - - - +", "--- ---", "-", "| |"] {
        let text = usual_text(grammar_of::<ataxx::Position>(), &format!("{frame}\n{ranks}{frame}"));
        assert_eq!(text, "7/7/7/7/7/7/7 x 0 1", "{frame}");
    }
    let text =
        usual_text(grammar_of::<go5::Position>(), &format!("-----\n{}", ".....\n".repeat(5)));
    assert_eq!(text, "5/5/5/5/5 b 0");
}

#[test]
fn a_hand_past_the_limit_is_refused_at_its_item() {
    let picture = "S..........s\n............\n............\nfirst hand: 1048576W 2@";
    let error = read(grammar_of::<mixed::Position>(), picture).unwrap_err();
    assert_eq!(&picture[error.span], "2@");
}
