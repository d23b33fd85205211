//! What a refused file is told. After changing a message, run with `GOLDEN=overwrite`.

use std::fmt::Write;
use std::{env, fs};

use crate::read::{FEEN, FEN, PLIES, SFEN, errors, expand};
use sashite_formats::Request;

const RECORDED: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/tests/books/messages.txt");

#[rustfmt::skip]
const TEXTS: &[(&str, Request<'_>, &[&str])] = &[
    ("slips", FEN, &[
        "@ ;D1 15@ ;D1 15", "@ ;D1 15;@", "@ [0.5]@ [1.0]", "@ id \"a\"@", "@ id \"a\" 25@", "@ c0 25@ \"a\"", "@ c0 2r1b1k1n1/8/8/8/8/8/8/4K3 w - -", "@ c0 25r1b1k1n1/8/8/8/8/8/8/4K3 w - -", "@ bm Rh8+rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w KQkq -", "@ 0 1 @ 0 1",
        "@ O 12", "@ 0 l2", "@ 1o 3", "@ I", "@ e3 0 1", "@ 0 1 e1e2 e8e7", "@ e7e8q", "@\t15\t66\t1197",
        "@ ;D1 15\u{1a}\n@", "@ ;D1 15\u{2028}@", "@ id a\u{7}", "@ [0.5]\u{7f}", "@\n\u{1a}\n@", "e2e4,e7e5", "  # a\u{2029}@\n@",
    ]),
    ("slips", SFEN, &["§ ;D1 15§", "§ ;D1 15+P+P+P+P+P+P+P2/9/9/9/9/9/9/9/9 b -", "§ l", "§ 1 7g7f 3c3d", "§ P*5e", "§ 8h2b+"]),
    ("slips", FEEN, &["K2k / C/c ;D1 15;K2/2k / C/c"]),
    ("operations", FEN, &[
        "@ id \"é将\"; c0 \"a", "@ id \"a\" \"b; c0 x", "@ count 1,200;", "@ hmvc x;", "@ hmvc;", "@ fmvn 1 2;", "@ fmvn 4294967296", "@ hmvc 1; hmvc -1",
        "\"@ id a\", 1", "  \"@ O\" ", "\"4k3/8/8/8/8/8/8/4K2 w - -\",",
    ]),
    ("operations", SFEN, &["§ fmvn x"]),
    ("moves = \"bm pv\"", Request { moves: "bm pv", ..FEN }, &[
        "@ bm Rh8+ dm 9", "@ id \"a\" bm Ra8;", "@ bm rh8", "@ bm Rh8+, Rh7", "@ bm Rh8 Rg2", "@ bm Rz8", "@ pv Rh8 Rh7", "@ bm Rh8; pv Rh8 Kf8", "8/8/8/8/8/8/8/K6R w - - bm Rh8", "@ bm Rg2\n@ bm Rg3",
    ]),
    ("moves = \"bm,am\"", Request { moves: "bm,am", ..FEN }, &["@ bm Rh8; am Ra7"]),
    ("lines with moves", FEN, &["e4 e5 Ke3\nstartpos\nstartpos moves e2e5", "e4 e5 12"]),
    ("lines with moves", SFEN, &["startpos moves 7g7f 7f7e"]),
    ("legal", FEN, &["@\n4k3/8/8/8/8/8/8/K3K3 w - -", "[FEN \"4k3/8/8/8/8/8/8/1K3R2 w K - 0 1\"]\n1. O-O"]),
    ("doubts", FEN, &["e4 e5; id a;d4 d5", "@ ;D1 15startpos moves e2e4", "e4 e5; Nf3", "@ count 1; count 2", "1. e4 e5 3. Bb5", "@ id \"a\"; @ id \"b\";", "{a {b} 1. e4"]),
    ("plies", Request { plies: PLIES.plies, ..FEN }, &["e4\n@", "[Event \"?\"]\n*"]),
    ("other files", FEN, &[
        "", "# nothing\n", "Endgames, volume 2\n@", "@\n  The end", "1 @", "rook | @", "e2e4e7e5g1f3", "//8/8/8/8/8/8/4K3 w", "rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w KQkq bm e4;",
        "Id,FEN,Rating\na,@,1500", "Puzzles\n\nId\tFEN\n\na\t@", "a,b\n1,2,@", "a,@\nb,@", "Counts,,\n@,15,66", "8/8/8/8 w,15\n@,15", "fen\n@", "fen 8/8 w", "1 8/8/8/8 w", "4k,3/8/8/8/8/8/8/4K2R w K -", "Games of 2020/21\n@", "Played on 25/12/2020\n@", ",@", "Id,Line\na,e4", "; a note\n@",
        "version https://git-lfs.github.com/spec/v1\noid sha256:00\nsize 12", "id one\nepd @\nperft 1 15", "epd @",
        "@\n@ id a\0", "@\n[Event \"?\"]",
    ]),
    ("other files", SFEN, &["[Event \"?\"]\n1. e4 *", ". note\n§", "Problems\n§"]),
    ("other files", FEEN, &["Openings\nK2k / C/c", "n,feen\n1,K2k / C/c", "1. e4 e5", "K2k C/c", "K2k", "// a note\nK2k / C/c"]),
    ("PGN", FEN, &[
        "[A \"1\"]\n\n1. e4 e5\n2. Ke3 Nc6 *\n\n[A \"2\"]\n[B \"2\"]\n\n1. e4 *\n\n[A \"3\"]\n\n1. e5 *",
        "[A \"1\"]\n\n1. e5 *\n\n1. d5 1-0\n1. c5 *", "[A \"1\"]\n[B 2]\n\n1. e5\n1/2-1/2\n1. d5",
        "1. e4 e4\n1... e5\n2. Nf3\n1. d4\n1. d5",
        "[A \"1\"]\n1. e4 e4 {\n1. d5 is bad}\n[A \"2\"]\n1. d5",
        "[A \"1\"]\n1. e4 {open e5 *\n\n[A \"2\"]\n1. d4 {closed} d4 *",
        "[A \"1\"]\n1. e4 (1. d4 e5 2. Nf3 *\n\n[A \"2\"]\n1. d4 (1. c4) *", "1. e4 (1. d5) e5", "1. e4 ) e5", "1. e4 -- *",
        "[A \"1\"]\n[B 2]\n[C \"3\"]\n1. e5\n[A \"4\"]\n1. d5", "[A \"1]\n[B \"2\"]", "[A \"1\"", "[A \"1\" x]", "[A \"1\"]\n[\"2\"]", "1. e4 e5 2x Nf3",
        "[Variant \"Atomic\"]\n[B \"1\"]\n1. e4", "[A \"1\"]\n[FEN \"4k3/8/8/8/8/8/8/4K2 w - -\"]\n[B \"1\"]\n1. Kd1", "[FEN \"8/8/8/8/8/8/8/4K3 w - -\"] Kd1",
        "[A \"1\"]\n[FEN \"@\"]\n[FEN \"@ 0 2\"]", "[A \"1\" [B \"2\"]", "[Game \"Chinese Chess\"]\n1. H2-E2",
    ]),
    ("YaneuraOu", SFEN, &[
        "#YANEURAOU-DB2016 1.00\n7g7f none", "sfen § 1\nP*5e x", "sfen § 1\nP*5e\n5i5z", "sfen § 1\nP*5e none 1.5", "sfen § 1\nP*5e none 1 2 3 4", "sfen § 1\n7g7f",
        "sfen 4k4/9 b - 1\n7g7f\nsfen § 1\nP*5a", "§ 1\nP*5e", "sfen § 1\nP*5e\n// a\u{2028}b",
    ]),
    ("column = \"fen\"", Request { column: Some("fen"), moves: "bm", ..FEN }, &[
        "", "Title\nId,Position,Rating\na,@,1", "a,@\nid,fen\nb,@", "id,FEN, fen\na,@,@", "fen,FEN,n\n@,@,1", "Id,Position,Rating\nno rows yet", "id,fen", "id,fen,n\na,@,1\nb,@\nc,@,1,2\n\"d,@,1\ne,@,1",
        "id,fen\n\"a\nb\",\"4k3/8/8/8/8/8/8/4K2 w - -\"\nc,\nd,none", "fen,bm\n@,Rh8 Rg2", "fen,id\n@,a@,", "e4 e4,a\nfen,id\n@,b",
    ]),
];

const BYTES: &[&[u8]] = &[
    b"PK\x03\x04\x14\0\0\0\x08\0\xff",
    b"\x1f\x8b\x08\0\0\0\0\0",
    b"\x28\xb5\x2f\xfd\x04",
    b"\x46\x3b\x96\x18\x16\x91\xfc\x9c\x03\x1c\0\x01\0\0\0\0",
    b"# a\n# Gr\xfcnfeld\n",
    b"# Gr\xfcnfeld and the other openings\n",
    b"# a long line and then \0 and \xfc\n",
    b"#\0 \0a\0\n\0",
];

#[test]
fn refusals_are_as_recorded() {
    let mut out = String::new();
    for (group, request, texts) in TEXTS {
        for text in *texts {
            let report = errors(request, expand(text)).join("\n");
            writeln!(out, "> {group}: {text:?}\n{report}\n").unwrap();
        }
    }
    for bytes in BYTES {
        writeln!(out, "> bytes: {}\n{}\n", bytes.escape_ascii(), errors(&FEN, bytes).join("\n"))
            .unwrap();
    }
    if env::var_os("GOLDEN").is_some_and(|mode| mode == "overwrite") {
        fs::write(RECORDED, &out).unwrap();
    }
    let recorded = fs::read_to_string(RECORDED).unwrap();
    for (now, recorded) in out.split("\n\n").zip(recorded.split("\n\n")) {
        assert_eq!(now, recorded);
    }
    assert_eq!(out.len(), recorded.len());
}

#[test]
fn ten_bad_lines_are_shown_and_the_others_counted() {
    let last = |count| errors(&FEN, "8/8 w - -\n".repeat(count)).pop().unwrap();
    assert!(last(10).starts_with("book:10:"));
    assert_eq!([last(11), last(13)], ["book: and 1 more bad line", "book: and 3 more bad lines"]);
}
