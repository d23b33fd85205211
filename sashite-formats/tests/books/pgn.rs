//! PGN, as its writers save it.

use crate::read::{FEN, LENIENT, only, rows, summary};

#[test]
fn a_game_is_its_last_position_with_its_moves_and_tags() {
    let text = "[Event \"a \\\"b\\\" \\\\\"]\n[Result \"1-0\"]\n\n1. e4 e5 1-0\n\n[Site \"C:\\\"]\n\n1. d4 *\n";
    assert_eq!(
        summary(&FEN, text),
        [r#"1: moves=e2e4 e7e5 & Event=a "b" \ & Result=1-0"#, r"6: moves=d2d4 & Site=C:\",]
    );
    let last = rows(&FEN, text).pop().unwrap();
    assert_eq!(last.position, "rnbqkbnr/pppppppp/8/8/3P4/8/PPP1PPPP/RNBQKBNR b KQkq - 0 1");
}

#[test]
fn a_tag_may_wrap_and_have_backslashes_as_they_are() {
    assert_eq!(summary(&FEN, "[Event \"a\"\n] *"), ["1: moves= & Event=a"]);
    assert_eq!(summary(&FEN, r#"[Site "\\host\"] *"#), [r"1: moves= & Site=\\host\"]);
}

#[test]
fn every_way_to_write_two_games_reads_alike() {
    let plain = rows(&FEN, "1. e4 e5 2. Nf3 *\n1. d4 d5 *");
    let positions: Vec<&str> = plain.iter().map(|row| &*row.position).collect();
    for text in [
        "[A \"1\"]\n\n1. e4\ne5 2.\nNf3\n*\n\n[A \"2\"]\n\n1.\nd4 d5 *",
        "[A \"1\"]\r\n\r\n1. e4 e5\r\n2. Nf3 1-0\r\n\r\n[A \"2\"]\r\n\r\n1. d4 d5 0-1\r\n",
        "\u{feff}[A \"1\"]\r1. e4 e5 2. Nf3 1/2-1/2\r[A \"2\"]\r1. d4 d5 *",
        "% from a program\n[A \"1\"]\n%(\n1. e4 e5\n% e6\n2. Nf3 *\n%\n1. d4 d5",
        "; a note {\n1. e4 ; (\ne5 {; {\n1. c4} 2. Nf3 *\n{next} 1. d4 d5 * {over}",
        "1. e4 {[%clk 0:03:00]} 1... e5 {\n[%eval 0.2]\n[%clk 0:02:59] } 2. Nf3 *\n1. d4 d5 *",
        "1. e4 e5 2. Nf3\n1. d4 d5",
        "1. e4 e5 2. Nf3\n\n1. d4\n1... d5",
        "[A \"1\"]\n1. e4 e5 2. Nf3\n[A \"2\"]\n1. d4 d5",
        "[A\"1\"] [ B\n\"x\" ] e4 e5 Nf3 * [A \"2\"]d4 d5*",
        "1.e4!?$1 e5(1...c5(1...e6)2.Nf3)2 Nf3+ *\n1 . d4\td5\u{b}*",
        "# a note\n1. e4 e5 (\n1... c5) 2. Nf3 *\n\n\n1. d4 (\n1. c4) d5 *",
    ] {
        // Two of these have a doubt: a brace inside a comment, and a false sign of check.
        let has_doubt = text.contains("{; {") || text.contains("Nf3+");
        let read = rows(if has_doubt { &LENIENT } else { &FEN }, text);
        assert!(read.iter().map(|row| &row.position).eq(&positions), "{text:?}: {read:#?}");
        assert!(read[0].operations.starts_with("moves=e2e4 e7e5 g1f3"), "{text:?}");
    }
}

#[test]
fn a_game_may_have_no_moves() {
    let text = "[Event \"a\"]\n[Site \"b\"]\n\n[Event \"c\"] [Event \"d\"]\n\n*\n";
    assert_eq!(
        summary(&FEN, text),
        ["1: moves= & Event=a & Site=b", "4: moves= & Event=c & Event=d"]
    );
}

#[test]
fn a_fen_tag_gives_the_start() {
    let row = only(&FEN, "[SetUp \"1\"]\n[FEN \"@ 0 9\"]\n\n9. O-O Ke7 *");
    assert_eq!(row.position, "8/4k3/8/8/8/8/8/5RK1 w - - 2 10");
    assert_eq!(row.operations, "moves=e1g1 e8e7 & start=@ 0 9 & SetUp=1 & FEN=@ 0 9");
    assert_eq!(only(&FEN, "[fen \"@\"] *").position, "@ 0 1");
}

#[test]
fn a_variant_tag_may_name_chess_or_chess960() {
    for name in ["Chess960", "chess 960", "Fischerandom", "Fischer Random"] {
        let text =
            format!("[Variant \"{name}\"]\n[FEN \"4k3/8/8/8/8/8/8/1K3R2 w K - 0 1\"]\n1. O-O *");
        let row = only(&FEN, &text);
        assert_eq!(row.position, "4k3/8/8/8/8/8/8/5RK1 b - - 1 1");
        assert!(row.operations.starts_with("moves=b1f1 &"), "{row:?}");
    }
    for name in ["", "Standard", "normal", "chess", "From Position", "Classical", "Regular"] {
        assert_eq!(
            only(&FEN, &format!("[Variant \"{name}\"] e4")).operations,
            format!("moves=e2e4 & Variant={name}")
        );
    }
}
