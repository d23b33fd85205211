//! Boards as common programs print them: with blanks, figurines or dashes.

use sashite_formats::picture::report_missing_option;
use sashite_syntax::game::GameOptions;
use sashite_syntax::grammar::Grammar;
use sashite_syntax::rules::CHESS;

use crate::in_fen::{crazyhouse, usi};
use crate::in_plain::{ataxx, othello};
use crate::{FEEN, FEN, grammar_of, read, usual_text};

const RANKS: [&str; 8] = [
    "r.bqk..r", "pp...ppp", "........", "..n.....", "........", "........", "PPP..PPP", ".NBQK..R",
];
const BOARD: &str = "r1bqk2r/pp3ppp/8/2n5/8/8/PPP2PPP/1NBQK2R";

/// Draws each of `RANKS` on a line, from its number and its text.
fn drawn(draw: impl Fn(usize, &str) -> String) -> String {
    RANKS.iter().zip((1..=8).rev()).map(|(rank, number)| draw(number, rank) + "\n").collect()
}

fn spaced(rank: &str, between: &str) -> String {
    rank.chars().map(String::from).collect::<Vec<_>>().join(between)
}

/// A rank as Stockfish prints it, without its label.
fn boxed(rank: &str) -> String {
    format!(" | {} |", spaced(rank, " | ").replace('.', " "))
}

fn with_figurines(text: &str) -> String {
    let pairs = "KQRBNPkqrbnp".chars().zip("♔♕♖♗♘♙♚♛♜♝♞♟".chars());
    pairs.fold(text.to_owned(), |text, (letter, figurine)| {
        text.replace(letter, &figurine.to_string())
    })
}

#[track_caller]
fn is_the_board(text: &str) {
    assert_eq!(usual_text(FEN, text), format!("{BOARD} w - - 0 1"), "\n{text}");
    assert!(report_missing_option(text, FEN).is_some(), "\n{text}");
}

#[test]
fn a_blank_between_two_bars_is_an_empty_square() {
    let rule = format!(" +{}\n", "---+".repeat(8));
    let files = "   a   b   c   d   e   f   g   h";
    let labelled = drawn(|number, rank| format!("{rule}{} {number}", boxed(rank)));
    let unlabelled = drawn(|_, rank| format!("{rule}{}", boxed(rank)));
    for text in [
        format!("{labelled}{rule}{files}"),
        format!("{unlabelled}{rule}"),
        format!("{unlabelled}{rule}{files}"),
        format!("{unlabelled}{rule}").replace('\n', "\r\n"),
        drawn(|_, rank| boxed(rank)),
    ] {
        is_the_board(&text);
        assert_eq!(usual_text(FEEN, &text), BOARD, "\n{text}");
    }
}

#[test]
fn that_holds_for_every_game() {
    let shogi = "|   |   |   |   | k | a\n|   |   |   |   |   | b\n|   |   |+P |   |   | c\n\
                 | b |   |   |   |   | d\n| K |   |   |   |   | e";
    let minishogi = grammar_of::<usi::minishogi::Position>();
    assert_eq!(usual_text(minishogi, shogi), "4k/5/2+P2/b4/K4 b - 1");

    let gaps = format!("|x| |-| | | |o|\n{}", "| | | | | | | |\n".repeat(6));
    assert_eq!(usual_text(grammar_of::<ataxx::Position>(), &gaps), "x1-3o/7/7/7/7/7/7 x 0 1");

    let ranks = format!("1 |X| | | | | | |O|\n{}", "| | | | | | | | |\n".repeat(7));
    let text = usual_text(grammar_of::<othello::Position>(), &format!("A B C D E F G H\n{ranks}"));
    assert_eq!(text, "X6O/8/8/8/8/8/8/8 X");

    assert_eq!(usual_text(FEEN, "|X|\n| |"), "X/1");
    assert_eq!(usual_text(FEEN, "X |   | o\no | X | o"), "X1o/oXo");
    assert_eq!(usual_text(FEEN, "| | |\n| | |"), "2/2");
}

#[test]
fn a_line_of_blanks_is_room_in_the_frame_where_a_game_has_its_ranks_without_it() {
    let room = boxed("........");
    is_the_board(&drawn(|_, rank| format!("{room}\n | {} |", spaced(rank, " | "))));
    is_the_board(&drawn(|number, rank| format!("{room}\n{} {number}", boxed(rank))));
    // Beside dots, it is a rank if one is missing.
    is_the_board(&drawn(|_, rank| match rank {
        "........" => room.clone(),
        _ => format!(" | {} |", spaced(rank, " | ")),
    }));
}

#[test]
fn chess_may_have_figurines_and_other_dots() {
    for dot in [".", "⭘", "·"] {
        let draw = |rank: &str, between| with_figurines(&spaced(rank, between)).replace('.', dot);
        is_the_board(&drawn(|_, rank| draw(rank, " ")));
        is_the_board(&drawn(|_, rank| draw(rank, "")).replace('♟', "♟\u{fe0e}"));
        for rule in ["  -----------------", "--------"] {
            let ranks = drawn(|number, rank| format!("{rule}\n{number} |{}|", draw(rank, "|")));
            is_the_board(&format!("{ranks}{rule}\n   a b c d e f g h"));
        }
    }
}

#[test]
fn an_error_points_at_its_figurine() {
    let legal = Grammar::Game(&CHESS, GameOptions::DEFAULT);
    let text = with_figurines(&drawn(|_, rank| rank.replace("..n.....", "....R...")));
    let error = read(legal, &text).unwrap_err();
    assert_eq!(&text[error.span], "♖");
}

#[test]
fn chess_may_have_dashes() {
    is_the_board(&drawn(|_, rank| rank.replace('.', "-")));
    is_the_board(&drawn(|_, rank| spaced(rank, " ").replace('.', "-")));
    let labelled = drawn(|number, rank| format!("{number}{}", spaced(rank, " ").replace('.', "-")));
    is_the_board(&format!("{labelled} a b c d e f g h"));
    let ranks = drawn(|_, rank| format!("|{}|", rank.replace('.', "-")));
    is_the_board(&format!("+--------+\n{ranks}----------"));
    // Beside dots, a line of eight dashes is a frame.
    is_the_board(&format!("--------\n{}--------", drawn(|_, rank| rank.to_owned())));
}

#[test]
fn a_slip_among_dashes_is_refused() {
    let sound = drawn(|_, rank| rank.replace('.', "-"));
    for (text, message) in [
        (format!("--------\n{sound}"), "has 9 ranks"),
        (sound.replacen("--------", "-------", 1), "has 7 squares"),
        (sound.replacen("--------", "---------", 1), "has 9 squares"),
        (sound.replacen("--------\n", "", 1), "has 7 ranks"),
        (sound.replace("--n-----", "--n----"), "rank 5 has 7 squares"),
    ] {
        let report = read(FEN, &text).unwrap_err().to_string();
        assert!(report.contains(message), "{report}");
    }
    assert!(read(grammar_of::<crazyhouse::Position>(), &sound).is_err());
}

#[test]
fn a_blank_rank_counts_among_unlabelled_ranks_even_if_there_are_enough_without_it() {
    let ranks = [
        "....k...", "p.......", "p.......", "........", "P.......", ".P......", "..P.....",
        "...P....", "....K...",
    ];
    let error = read(FEN, &ranks.map(boxed).join("\n")).unwrap_err().to_string();
    assert!(error.contains("9 ranks"), "{error}");
}

#[test]
fn a_bar_at_one_end_of_a_rank_of_feen_may_stand_before_a_blank_square() {
    for picture in ["x | o |\no | x |", "| x | o\n| o | x", "x | o |"] {
        let error = read(FEEN, picture).unwrap_err().to_string();
        assert!(error.contains("bar"), "{error}");
    }
    assert_eq!(usual_text(FEEN, "2 | x o\n1 | o x"), "xo/ox");
}
