//! Labelled boards, from `diagram` and from `{:#?}`.

use sashite::{feen, fen, sfen};
use test_support::reports::assert_lines;

#[test]
fn chess_has_plain_pieces_and_every_field() {
    assert_lines(
        fen!("r3k3/p7/8/3pP3/8/8/7P/4K2R w Kq d6 3 9").diagram(),
        &[
            "8  r . . . k . . .",
            "7  p . . . . . . .",
            "6  . . . . . . . .",
            "5  . . . p P . . .",
            "4  . . . . . . . .",
            "3  . . . . . . . .",
            "2  . . . . . . . P",
            "1  . . . . K . . R",
            "   a b c d e f g h",
            "turn: White",
            "castling: Kq",
            "en passant: d6",
            "halfmove clock: 3",
            "move number: 9",
        ],
    );
    let bare = fen!("8/8/8/8/8/8/8/8 b", partial).diagram().to_string();
    assert_lines(
        &bare[bare.find("turn").unwrap()..],
        &["turn: Black", "castling: -", "en passant: -", "halfmove clock: 0", "move number: 1"],
    );
}

#[test]
fn shogi_has_its_own_names_and_hands() {
    assert_lines(
        sfen!("+R3k4/9/4+P+p3/9/9/9/9/9/4K3L w G2P 24").diagram(),
        &[
            "    9  8  7  6  5  4  3  2  1",
            "a  +R  .  .  .  k  .  .  .  .",
            "b   .  .  .  .  .  .  .  .  .",
            "c   .  .  .  . +P +p  .  .  .",
            "d   .  .  .  .  .  .  .  .  .",
            "e   .  .  .  .  .  .  .  .  .",
            "f   .  .  .  .  .  .  .  .  .",
            "g   .  .  .  .  .  .  .  .  .",
            "h   .  .  .  .  .  .  .  .  .",
            "i   .  .  .  .  K  .  .  .  L",
            "first hand: 2PG",
            "second hand: -",
            "turn: second",
            "move number: 24",
        ],
    );
}

#[test]
fn two_boards_of_shogi_line_up() {
    let plain = sfen!("k8/9/9/9/9/9/9/9/9 b").diagram().to_string();
    assert_eq!(plain.lines().nth(1), Some("a   k  .  .  .  .  .  .  .  ."));
}

#[test]
fn a_position_has_marks_hands_and_styles() {
    assert_lines(
        feen!("k^'1+p/3/-RK^1 2PB/r s/C").diagram(),
        &[
            "3   k^'  .   +p",
            "2   .    .    .",
            "1  -R    K^   .",
            "    a    b    c",
            "first hand: 2PB",
            "second hand: r",
            "first style: C",
            "second style: s",
            "turn: second",
        ],
    );
}

#[test]
fn a_placement_is_the_board_alone() {
    assert_lines(feen!("k2/2K").diagram(), &["2  k . .", "1  . . K", "   a b c"]);
    assert_lines(feen!("k/3/1K").diagram(), &["3  k", "2  . . .", "1  . K", "   a b c"]);
    assert_lines(feen!("K2").diagram(), &["   K . .", "   a b c"]);
}

#[test]
fn layers_are_named() {
    assert_lines(
        feen!("k1/2//2/1K").diagram(),
        &["layer A", "2  k .", "1  . .", "   a b", "", "layer B", "2  . .", "1  . K", "   a b"],
    );
}

#[test]
fn long_labels_keep_their_columns() {
    let tall = feen!("k/1/1/1/1/1/1/1/1/K").diagram().to_string();
    let lines: Vec<&str> = tall.lines().collect();
    assert_eq!([lines[0], lines[1], lines[9], lines[10]], ["10  k", " 9  .", " 1  K", "    a"]);
    for (text, end) in [("26/25K", [" . . K", " x y z"]), ("27/26K", ["  .  K", "  z aa"])] {
        let wide = text.parse::<sashite::Placement>().unwrap().diagram().to_string();
        let lines: Vec<&str> = wide.lines().collect();
        assert_eq!(lines[1].len(), lines[2].len(), "{wide}");
        assert!(lines[1].ends_with(end[0]) && lines[2].ends_with(end[1]), "{wide}");
    }
}

#[test]
fn a_board_that_cell_cannot_name_is_the_plain_grid() {
    for board in [feen!("K256/257"), feen!("K/1//1/1///1/1//1/k")] {
        assert_eq!(board.diagram().to_string(), format!("{board:#}"));
    }
}

#[test]
fn pretty_debug_adds_the_diagram_to_the_text() {
    let (fen, sfen) = (fen!("1. e4"), sfen!("startpos"));
    let (position, placement) = (feen!("k/1/1/K P/ C/c"), feen!("k/1/1/K"));
    assert_eq!(format!("{fen:#?}"), format!("Fen(\"{fen}\")\n{}", fen.diagram()));
    assert_eq!(format!("{sfen:#?}"), format!("Sfen(\"{sfen}\")\n{}", sfen.diagram()));
    assert_eq!(
        format!("{position:#?}"),
        format!("Position(\"{position}\")\n{}", position.diagram())
    );
    assert_lines(
        format!("{placement:#?}"),
        &["Placement(\"k/1/1/K\")", "4  k", "3  .", "2  .", "1  K", "   a"],
    );
}

#[test]
fn plain_debug_and_small_boards_stay_on_one_line() {
    assert_eq!(
        format!("{:?}", fen!("8/8/8/8/8/8/8/8 w", partial)),
        r#"Fen("8/8/8/8/8/8/8/8 w - - 0 1")"#
    );
    assert_eq!(format!("{:?}", feen!("k/1/1/K")), r#"Placement("k/1/1/K")"#);
    assert_eq!(format!("{:#?}", feen!("k/1/K")), r#"Placement("k/1/K")"#);
    assert_eq!(format!("{:#?}", feen!("k/1/K / C/c")), r#"Position("k/1/K / C/c")"#);
}
