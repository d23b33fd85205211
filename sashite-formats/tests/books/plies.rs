//! The option `plies`.

use crate::read::{FEN, LENIENT, PLIES, SFEN, games, rows, summary};
use sashite_formats::{Request, compile};

#[test]
fn each_distinct_move_from_a_position_is_an_entry() {
    let text = "[A \"1\"]\n1. e4 e5 (1... c5) *\n[A \"2\"]\n1. e4 c5 *\n1. d4 *";
    assert_eq!(
        summary(&PLIES, text),
        [
            "1: sm=e2e4 & count=2",
            "1: sm=e7e5 & count=1",
            "1: sm=c7c5 & count=2",
            "5: sm=d2d4 & count=1",
        ]
    );
    let after_e4 = "rnbqkbnr/pppppppp/8/8/4P3/8/PPPP1PPP/RNBQKBNR b KQkq - 0 1";
    assert_eq!(rows(&PLIES, text)[2].position, after_e4);
}

#[test]
fn transpositions_are_counted_together() {
    let read = summary(&PLIES, "1. Nf3 d5 2. d4 Nf6\n1. d4 d5 2. Nf3 Nf6");
    assert_eq!((read.len(), &*read[3]), (7, "1: sm=g8f6 & count=2"));
}

#[test]
fn lines_and_tables_have_plies_too() {
    let shogi = Request { plies: PLIES.plies, ..SFEN };
    let read = summary(&shogi, "startpos moves 7g7f 3c3d\nstartpos moves 7g7f");
    assert_eq!(read, ["1: sm=7g7f & count=2", "1: sm=3c3d & count=1"]);
    let table = Request { column: Some("pgn"), ..PLIES };
    assert_eq!(summary(&table, "name,pgn\na,1. e4\nb,1. e4"), ["2: sm=e2e4 & count=2"]);
}

#[test]
fn a_move_that_earlier_games_share_is_read_as_if_it_were_alone() {
    let castles = "1. e4 e5 2. Nf3 Nf6 3. Bc4 Bc5 4. O-O";
    let texts = [
        castles,
        &format!("[Variant \"Chess960\"] {castles}"),
        "1. e4 e5 2. Nxf3 Nf6",
        "1. e4 e5 2. Nxf3 Nc6",
        "1. e4 e5 2. Nf6",
        "1. e4 (1. d4 d5) e5 2. Nf3 (2. Nc3) Nc6",
        "[FEN \"rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w KQkq - 0 9\"] 9. e4 e5",
        "[FEN \"rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBN1 w Qkq - 0 1\"] 1. e4 e5",
    ];
    for request in [FEN, LENIENT] {
        let last_game = |text: &str| {
            compile(&request, text.as_bytes()).ok()?;
            rows(&request, text).pop().map(|row| (row.position, row.operations))
        };
        for earlier in texts.into_iter().filter(|text| last_game(text).is_some()) {
            for text in texts {
                let after_earlier = last_game(&format!("{earlier} *\n{text}"));
                assert_eq!(after_earlier, last_game(text), "{earlier}, {text}");
            }
        }
    }
}

#[test]
fn castling_counts_together_whether_or_not_a_tag_says_chess960() {
    let castles = "1. e4 e5 2. Nf3 Nf6 3. Bc4 Bc5 4. O-O *";
    let tagged = format!("[Variant \"Chess960\"] {castles}");
    for text in [format!("{castles}\n{tagged}"), format!("{tagged}\n{castles}")] {
        assert_eq!(summary(&PLIES, &text)[6..], ["1: sm=e1g1 & count=2"]);
    }
}

#[test]
fn a_game_that_starts_with_rights_of_chess960_castles_onto_the_rook_throughout() {
    let start = "1r2k2r/8/8/8/8/8/8/1R2K2R w HBhb - 0 1";
    for (moves, written) in [("1. O-O Rb7", "e1h1 b8b7"), ("1. Rb2 Rb7 2. O-O", "b1b2 b8b7 e1h1")] {
        for text in [format!("[FEN \"{start}\"] {moves}"), format!("{start} moves {moves}")] {
            assert_eq!(games(&FEN, &text), [written]);
        }
    }
}

#[test]
fn a_position_may_have_more_spellings_of_its_moves_than_are_remembered() {
    let text: String = (0..100).map(|marks| format!("1. e4{} e5 *\n", "!".repeat(marks))).collect();
    assert_eq!(summary(&PLIES, &text), ["1: sm=e2e4 & count=100", "1: sm=e7e5 & count=100"]);
}
