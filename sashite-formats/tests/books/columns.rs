//! CSV and TSV.

use crate::read::{FEEN, FEN, SFEN, TABLE, only, rows, summary};
use sashite_formats::Request;

#[test]
fn every_way_to_save_a_table_reads_alike() {
    for (text, lines) in [
        ("Id,FEN,Rating\na,@ 0 9,1500\nb,@,", [2, 3]),
        ("Id\tFEN\tRating\r\na\t@ 0 9\t1500\r\nb\t@\t\r\n", [2, 3]),
        ("Id;FEN;Rating\ra;@ 0 9;1500\rb;@;", [2, 3]),
        ("\"Id\",\"FEN\",\"Rating\"\n\"a\",\"@ 0 9\",\"1500\"\n\"b\",\"@\",\"\"", [2, 3]),
        ("\u{feff}Id,Fen,Rating\na,@ 0 9,1500\nb,@,", [2, 3]),
        ("My puzzles, by rating\n\nId,FEN,Rating\na,@ 0 9,1500\n\n,,\n# a note\nb,@,\n", [4, 8]),
        ("Puzzles 1.2\ne4\nId,FEN,Rating\na,@ 0 9,1500\nb,@,", [4, 5]),
        ("sep=;\nId;FEN;Rating\na;@ 0 9;1500\nb;@;", [3, 4]),
        ("Id, FEN, Rating\na, @ 0 9, 1500\nb , @ ,", [2, 3]),
        ("Id,FEN,Rating,,\na,@ 0 9,1500,,\nb,@,,", [2, 3]),
        ("FEN,Id,Rating\n@ 0 9,a,1500\n@,b,", [2, 3]),
    ] {
        let read: Vec<_> = rows(&TABLE, text)
            .into_iter()
            .map(|row| (row.line, row.position, row.operations))
            .collect();
        let expected =
            [(lines[0], "@ 0 9", "Id=a & Rating=1500"), (lines[1], "@ 0 1", "Id=b & Rating=")];
        assert_eq!(
            read,
            expected.map(|(line, a, b)| (line, a.to_owned(), b.to_owned())),
            "{text:?}"
        );
    }
}

#[test]
fn a_quoted_cell_holds_anything() {
    let long = "x".repeat(1000);
    let text = format!("note,fen\n\"a, \"\"b\"\"\nc\",@\n{long},@\n5\" disk,@");
    let expected = [
        "2: note=a, \"b\"\nc".to_owned(),
        format!("4: note={long}"),
        "5: note=5\" disk".to_owned(),
    ];
    assert_eq!(summary(&TABLE, &text), expected);
}

#[test]
fn a_column_holds_positions_or_moves_of_any_game() {
    let row = only(&Request { column: Some("PGN"), ..FEN }, "eco\tpgn\nB20\t1. e4 c5");
    assert_eq!(row.operations, "moves=e2e4 c7c5 & eco=B20");
    assert_eq!(only(&Request { column: Some("sfen"), ..SFEN }, "sfen\n§ 4").position, "§ 4");
    assert_eq!(
        only(&Request { column: Some("at"), ..FEEN }, "n,at\n1,K2k / C/c").position,
        "K2k / C/c"
    );
}

#[test]
fn the_option_moves_names_columns() {
    let request = Request { moves: "pv", ..TABLE };
    assert_eq!(only(&request, "fen,pv\n@,h1h8 e8e7").operations, "pv=h1h8 e8e7");
}
