//! What is checked in a string that is a position.

use sashite_syntax::grammar::Grammar;

use crate::verdict::{FEEN, FEN, LEGAL_FEN, LEGAL_SFEN, SFEN, Verdict, verdict, with_positions};

fn assert_sound(notation: Grammar, strings: &[&str]) {
    for string in strings {
        assert_eq!(verdict(notation, &with_positions(string)), Verdict::Sound, "{string:?}");
    }
}

/// Each case is a string, and words of its error.
fn assert_refused(notation: Grammar, cases: &[(&str, &str)]) {
    for (string, words) in cases {
        let verdict = verdict(notation, &with_positions(string));
        let has_words = matches!(&verdict, Verdict::Refused(message) if message.contains(words));
        assert!(has_words, "{string:?}: {verdict:?}");
    }
}

#[test]
fn a_command_is_a_position_and_its_moves_are_played() {
    assert_sound(
        LEGAL_FEN,
        &[
            "startpos",
            "position startpos moves",
            "\n  position fen 4k3/8/8/8/8/8/8/4K2R w K - 0 1 moves e1g1\n",
            "startpos moves 1. e4 {best} 1... e5",
        ],
    );
    assert_sound(LEGAL_SFEN, &["sfen 4k4/9/4P4/9/9/9/9/9/9 b G 1 moves G*5b resign"]);
    assert_refused(
        FEN,
        &[
            ("position startpos moves e2e5", "invalid chess move"),
            ("startpos moves 1. e4 {best} 1... e4", "invalid chess move"),
            ("startpos e2e4", "startpos"),
        ],
    );
    assert_refused(SFEN, &[("startpos moves 7g7e", "invalid shogi move")]);
}

#[test]
fn a_semicolon_and_operations_are_passed_over() {
    assert_sound(
        LEGAL_FEN,
        &[
            "4k3/8/8/8/8/8/8/4K2R w K - 0 1 ;D1 15 ;D2 66",
            "4k3/8/8/8/8/8/8/4K2R w K -;anything {} <at> all...",
            "4k3/8/8/8/8/8/8/4K2R w K - bm O-O; id \"castle\";",
            "4k3/8/8/8/8/8/8/4K2R w K - c1 \"note\";",
            "4k3/8/8/8/8/8/8/4K2R;15",
            "startpos;D1 20",
            "startpos moves e2e4; the best",
            "startpos moves 1. e4 {first; best} e5; so far",
        ],
    );
    assert_sound(LEGAL_SFEN, &["4k4/9/4P4/9/9/9/9/9/9 b G 1; mate in 1"]);
    assert_sound(FEEN, &["k2/3/2K / C/c ; kings", "k2/3/2K; kings"]);
}

#[test]
fn what_precedes_a_semicolon_is_checked() {
    assert_refused(
        LEGAL_FEN,
        &[
            ("4k3/8/8/8/8/8/8/4K1R w K - 0 1 ;D1 15", "rank 1"),
            ("4k3/8/8/8/8/8/8/4K2R w K - O 1 ;D1 15", "where a counter would be"),
            ("4k3/8/8/8/8/8/8/4K2R w K - 0 1 e1g1;", "(at byte 31)"),
            ("4k3/8/8/8/8/8/8/3KK2R w - - bm Rh8; id \"two\";", "king"),
            ("startpos moves 1. e4 {first; best} e4; e5", "invalid chess move"),
            ("4k3/8/8/8;/8/8/8/4K2R w K -", "rank"),
        ],
    );
}

#[test]
fn a_board_alone_is_checked_as_far_as_it_goes() {
    assert_sound(FEN, &["8/8/8/8/8/8/8/8", "fen P7/8/8/8/8/8/8/8 "]);
    // Either side may be the one in check.
    assert_sound(LEGAL_FEN, &["4k2R/8/8/8/8/8/8/4K3", "4k3/8/8/8/8/8/8/4K2r"]);
    assert_sound(LEGAL_SFEN, &["4k4/4G4/9/9/9/9/9/9/9", "9/9/9/9/9/9/9/4g4/4K4"]);
    assert_refused(
        LEGAL_FEN,
        &[
            ("8/8/8/8/8/8/8/8", "king"),
            ("fen P3k3/8/8/8/8/8/8/4K3", "(at byte 4)"),
            ("4k2R/8/8/8/8/8/8/4K2r", "gives check"),
            ("4k3/8/8/8/8/8/4K3", "7 ranks"),
            ("4k3/8/8/8/8/8/8/4K3 moves e1e2", "the side to move is missing"),
        ],
    );
    assert_refused(LEGAL_SFEN, &[("4k4/9/4P4/4P4/9/9/9/9/9", "file")]);
}

#[test]
fn a_position_with_many_mistakes_or_of_another_game_is_refused() {
    assert_refused(
        FEN,
        &[
            ("8/8/8 w - - 0 1", "3 ranks"),
            ("8/8/8/8", "4 ranks"),
            ("tcfdrfct/pppppppp/8/8/8/8/PPPPPPPP/TCFDRFCT w - - 0 1", "invalid FEN"),
            ("rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR[] w KQkq - 0 1", "crazyhouse"),
            ("rnbakabnr/9/1c5c1/p1p1p1p1p/9/9/P1P1P1P1P/1C5C1/9/RNBAKABNR w", "invalid FEN"),
            ("lnsgkgsnl/1r5b1/ppppppppp/9/9/9/PPPPPPPPP/1B5R1/LNSGKGSNL b - 1", "invalid FEN"),
            ("4k3/8/8/8/8/8/8/4K3 / C/c", "invalid FEN"),
        ],
    );
    assert_refused(SFEN, &[("4k3/8/8/8/8/8/8/4K3 w - - 0 1", "invalid SFEN")]);
    assert_refused(FEEN, &[("4k3/8/8/8/8/8/8/4K3 w - - 0 1", "invalid FEEN")]);
}

#[test]
fn feen_may_have_any_board() {
    assert_sound(FEEN, &["K2 P/p C/c", "k2/2K PP/ S/s", "3/4/5/4/3 / H/h", "3/3/3", "3/3//3/3"]);
    assert_refused(FEEN, &[("8/8/7/8 / C/c", "rank 3"), ("K02 P/p C/c", "invalid FEEN")]);
}

#[test]
fn each_line_and_each_cell_may_have_a_position() {
    let layouts = [
        "$P ;D1 15\n@ ;D1 15",
        "$P\r\n@\r\n",
        "$P\r@",
        "\n    $P 0 1\n\n    # A comment\n    @ 0 1\n",
        "uci\nposition fen @\ngo",
        "position startpos moves e2e4\ngo depth 1\nd\nposition fen @ 0 1\nquit",
        "uci; position fen @; go",
        "$P; @",
        "$P 0 1 ;D1 15 @",
        "name,fen\nrook,@ 0 1,15",
        "$P\n2,@",
        "rook\t@\tnote",
        "| rook | @ |",
        "@ 0 1\tnote",
        "$P,15\n@,15",
        "1,$P\n2,@",
        "\"$P\",\n\"@\",",
        "\"$P\", \"@\"",
        "\"a, b\",\"@ 0 1\",15",
        "5\" board, @",
        "pos @\nh1h2 243",
        "fen @ 0 1\nh1h2 none 0 32 1",
    ];
    for layout in layouts {
        assert_sound(LEGAL_FEN, &[&layout.replace('@', "$P")]);
        assert_refused(LEGAL_FEN, &[(&layout.replace('@', "$BAD"), "rank 1")]);
    }
    assert_refused(LEGAL_FEN, &[("rook,4k3/8/8/8/8/8/8/4K2R x K - 0 1", "invalid FEN")]);
}

#[test]
fn a_later_cell_may_have_a_board_alone_or_one_that_is_split() {
    for notation in [FEN, FEEN] {
        assert_sound(notation, &["3check\t4k3/8/8/8/8/8/8/4K3\nrook,4k3/8/8/8/8/8/8/4K2R,15"]);
        assert_refused(notation, &[("name,board\nrook,4k3/8/8/8/8/8/8/4K2,15", "has 7 squares")]);
    }
    assert_sound(LEGAL_FEN, &["$P; 15 $P"]);
    for row in ["rook,4k3 8/8/8/8/8/8/4K3 w - -,15", "pos 4k3/8/8/8/8/8 8/4K3 w - -"] {
        assert_refused(LEGAL_FEN, &[(row, "invalid FEN")]);
    }
}

#[test]
fn the_word_moves_in_data_hides_no_later_line() {
    assert_refused(LEGAL_FEN, &[("$P c0 \"moves {\";\n$BAD", "rank 1")]);
}

#[test]
fn a_position_in_a_comment_is_left_alone() {
    let strings = [
        "$P\n# $BAD\n#$BAD\n// $BAD\n//$BAD\n% $BAD",
        "startpos moves e2e4 {not\n$BAD\n} e7e5",
        "startpos moves e2e4 {not $BAD} e7e5",
    ];
    assert_sound(LEGAL_FEN, &strings);
}

#[test]
fn a_board_with_its_fields_is_a_position_wherever_it_stands() {
    let layouts = [
        r#"{"fen":"@"}"#,
        r#"{"fen": "@", "depth": 3}"#,
        r#"[{"path":"a/b/c","fen":"@"},{"fen":"@"}]"#,
        r#"{\"fen\":\"@\"}"#,
        "--fen=@",
        "engine --fen=@ --depth 5",
        "/board?id=1/2&fen=@",
        "Board(@)",
        "Some([@]), Some('@')",
        "<fen>@</fen>",
        "position fen \"@\"",
        "fen:@",
        "FEN: @",
        "setboard @",
        "perft 5 @",
        "epd @",
        "1. @\n2. @",
        "cannot parse @",
        "cannot parse `@`: it is bad",
        "Position @ is a win.",
        "expected @, found nothing",
        "failed, at @.",
        "in @ I am right, and 1. e4 wins",
        "after @ 1-0",
        "[Site \"@\"]",
    ];
    let short_shogi = "4k4/9/9/9/9/9/9/9/4K3 b G 1";
    for (grammar, sound, bad) in [
        (LEGAL_FEN, "$P 0 1", "$BAD 0 1"),
        (LEGAL_FEN, "$P", "$BAD"),
        (LEGAL_FEN, "$P", "4k3/8/8/8/8/8/8/4K2R w KX -"),
        (LEGAL_FEN, "$P", "4k3/8/8/8/8/8/8/4K2R x K -"),
        (LEGAL_FEN, "$P", "4k3/8/8/8/8/8/8/4K2R w K e3"),
        (LEGAL_SFEN, "4k4/9/9/9/9/9/9/9/4K4 b G 1", short_shogi),
        (FEEN, "k3/4/4/3K P/p C/c", "k3/4/3/3K P/p C/c"),
    ] {
        // FEEN allows any ranks, so it cannot tell a path before its board from more of them.
        for layout in layouts.iter().filter(|layout| grammar != FEEN || !layout.starts_with('/')) {
            assert_sound(grammar, &[&layout.replace('@', sound)]);
            assert_refused(grammar, &[(&layout.replace('@', bad), "")]);
        }
    }
    assert_sound(
        LEGAL_FEN,
        &["$P c0 \"not $P\"; c1 \"a, $P\"; bm Rh2;", "see 4k3/8/8/8/8/8/8/4K2R w for more"],
    );
    assert_refused(
        LEGAL_FEN,
        &[("$P c0 \"not $BAD\";", "rank 1"), ("$P c0 \"$P\"; bm Qh8;", "no queen")],
    );
}

#[test]
fn a_command_in_a_sentence_is_played_up_to_the_next_word() {
    for layout in [
        "after position startpos moves e2e4 @ the engine hangs",
        "sent (startpos moves e2e4 @).",
        "try fen $P moves e1e2 @!",
    ] {
        let reply = if layout.contains("$P") { "e8e7" } else { "e7e5" };
        assert_sound(LEGAL_FEN, &[&layout.replace('@', reply)]);
        assert_refused(LEGAL_FEN, &[(&layout.replace('@', "e7e4"), "invalid chess move")]);
    }
}

#[test]
fn later_cells_after_a_tab_are_data() {
    let rows = [
        "@ 0 1\th1h2\tfork",
        "@\th1h2\t30",
        "@\t0.5\t1-0",
        "@\t15\t66\t1197",
        "@ moves h1h2\tfork",
    ];
    for row in rows {
        assert_sound(LEGAL_FEN, &[&row.replace('@', "$P")]);
        assert_refused(LEGAL_FEN, &[(&row.replace('@', "$BAD"), "rank 1")]);
    }
    assert_refused(
        LEGAL_FEN,
        &[("4k3/8/8/8/8/8/8/4K2R w\tKX -", "castling"), ("$P moves h1h2\te8e6", "e6")],
    );
}

#[test]
fn a_line_that_is_no_move_ends_wrapped_moves() {
    for next in ["q", "d", "go", "quit", "bestmove e7e5", "e7e5: 20", "$P"] {
        assert_sound(LEGAL_FEN, &[&format!("position startpos moves e2e4\n{next}")]);
    }
    assert_sound(
        LEGAL_FEN,
        &["$P\n1. Rh8+ Ke7", "$P\n2024-01-01", "4k3/8/8/8/8/8/8/4K2R\nw\nK -\n0 1"],
    );
    assert_refused(
        LEGAL_FEN,
        &[("4k3/8/8/8/8/8/8/4K2R w\nKQ -", "castl"), ("$P\n0 1 moves e1e3", "e3")],
    );
}

#[test]
fn the_position_in_a_tag_of_pgn_is_checked() {
    let layouts = [
        "[FEN \"@\"]",
        "[fen \"@\"]",
        "[FEN\"@\"]",
        "[ FEN\t\"@\" ]",
        "[SetUp \"1\"] [FEN \"@ 0 1\"] 1. Kd1 *",
        "[Event \"a; b\"]\r\n  [FEN \"@\"]\r\n\r\n1. Kd1 {best} *",
        "$P\n[FEN \"@\"]",
        "[FEN \"$P\"] * [FEN \"@\"] *",
        "[FEN \"@ {} 1\"]",
    ];
    for layout in layouts {
        assert_sound(LEGAL_FEN, &[&layout.replace('@', "$P")]);
        assert_refused(LEGAL_FEN, &[(&layout.replace('@', "$BAD"), "rank 1")]);
    }
    assert_refused(LEGAL_FEN, &[("[FEN \"4k3/8/8/8/8/8/8/4K2R w Q -\"]", "(at byte 29)")]);
    for string in ["[FEN \"{}\"] 1/2-1/2", "[FEN \"\"] 1/2-1/2"] {
        assert_eq!(verdict(LEGAL_FEN, &with_positions(string)), Verdict::NoPosition, "{string}");
    }
}

#[test]
fn data_that_is_like_a_placeholder_hides_nothing() {
    let layouts =
        ["@ c0 \"1... Ke7\";", "@ 0 1 [draw]", "@ ; <note>", "@ c0 \"{}\";", "@ 0 1 | ..."];
    for layout in layouts {
        assert_sound(LEGAL_FEN, &[&layout.replace('@', "$P")]);
        assert_refused(LEGAL_FEN, &[(&layout.replace('@', "$BAD"), "rank 1")]);
    }
    assert_sound(LEGAL_FEN, &["startpos moves e2e4 {good} e7e5"]);
    assert_refused(LEGAL_FEN, &[("startpos moves e2e4 {good} e7e4", "invalid chess move")]);
}

#[test]
fn all_before_a_placeholder_is_checked() {
    assert_refused(
        LEGAL_FEN,
        &[
            ("position fen $BAD 0 1 moves {}", "rank 1"),
            ("$BAD {} 1", "rank 1"),
            ("4k3/7/8/{}/8/8/8/4K3 w", "rank 7"),
            ("3kk3/8/8/8/8/8/8/4K3 {side}", "king"),
            ("position startpos moves e2e5 <move>", "invalid chess move"),
            ("position startpos moves e2e5 ...", "invalid chess move"),
            ("$P bm Qh8 {};", "invalid chess move"),
            ("position fen {}\nposition fen $BAD", "rank 1"),
        ],
    );
}

#[test]
fn fields_that_are_glued_to_a_board_are_refused() {
    for string in [
        "4k3/8/8/8/8/8/4P3/4K2_w_-_-_0_1",
        "8/8/8/8/8/8/8/K6k_w_-_-",
        "8/8/8/8/8/8/8/K6k%20w%20-%20-",
    ] {
        assert_refused(LEGAL_FEN, &[(string, "invalid FEN")]);
    }
}

#[test]
fn the_moves_of_operations_are_played() {
    assert_sound(
        LEGAL_FEN,
        &[
            "$P bm Rh8+ O-O; am Kd1;",
            "$P bm #9;",
            "$P bm Rh2, Rh3;",
            "$P pv Rh2 Ke7 Rh3;",
            "$P bm Rh2",
        ],
    );
    for string in
        ["$P bm Qh8;", "$P am Rh2 Ra2;", "$P id \"a\"; bm Ke3", "$P pv Rh2 Rh3;", "$P 0 1; sm e1e3"]
    {
        assert_refused(LEGAL_FEN, &[(string, "invalid chess move")]);
    }
    assert_refused(LEGAL_FEN, &[("$P bm 1-0;", "no move"), ("$P id \"a\" bm Rh2;", "missing")]);
    assert_refused(LEGAL_SFEN, &[("4k4/9/4P4/9/9/9/9/9/4K4 b G 1 bm S*5b;", "invalid shogi move")]);
}

#[test]
fn wrapped_moves_are_played_to_their_end() {
    let layouts = [
        "startpos moves e2e4\n  @\ngo",
        "startpos\nmoves e2e4 @",
        "startpos moves\ne2e4\n\n@",
        "startpos moves e2e4 ; the best\n@",
        "startpos moves e2e4\n; the best\n; by test\n@",
        "startpos moves 1. e4 {the\nbest} @",
    ];
    for layout in layouts {
        assert_sound(LEGAL_FEN, &[&layout.replace('@', "e5")]);
        for bad in ["e4", "ee", "e"] {
            assert_refused(LEGAL_FEN, &[(&layout.replace('@', bad), "")]);
        }
    }
    assert_refused(
        LEGAL_FEN,
        &[("startpos\nmves e2e4", ""), ("startpos moves e2e4;e7e5", "likely mistake")],
    );
}
