//! The files of `include_fen!`.

use sashite_formats::{PlyOptions, Request, compile};
use sashite_syntax::game::GameOptions;
use sashite_syntax::grammar::Grammar;
use sashite_syntax::rules::CHESS;

use crate::{Case, check_recorded};

const FEN: Request<'_> = Request::new("book", Grammar::Game(&CHESS, GameOptions::DEFAULT));

#[rustfmt::skip]
const FILES: &[Case<[u8]>] = &[
    ("comma_between_moves", fen, b"e2e4,e7e5,g1f3\n"),
    ("doubt_in_operation", with_moves, b"4k3/8/8/8/8/8/8/4K2R w K - bm Rh8#;\n"),
    ("doubt_result_tag", with_results, b"[Result \"0-1\"]\n\n1. e4 e5 1-0\n"),
    ("doubt_second_position", fen, b"4k3/8/8/8/8/8/8/4K2R w K - id \"a\"; 4k3/8/8/8/8/8/8/4K2R w K - id \"b\";\n"),
    ("illegal_supplied_move", fen, b"4k3/8/8/8/8/8/8/4K2R w - - sm e1g1; count 3;\n"),
    ("in_other_notation", fen, b"8k/9/9/9/9/9/9/9/K8 b - 1\n"),
    ("latin1", fen, b"# A real replacement character is text: \xef\xbf\xbd\r\n4k3/8/8/8/8/8/8/4K3 b - - id \"Gr\xfcnfeld\";\r\n"),
    ("moves_after_result", fen, b"1. e4 e5 1-0 2. Nf3 Nc6\n"),
    ("null_move", fen, b"1. e4 Z0 2. d4 *\n"),
    ("of_xiangqi", fen, b"[Game \"Chinese Chess\"]\n\n1. H2-E2 H9-G7 *\n"),
    ("stray_quotes", table, b"id,fen\n\"a,4k3/8/8/8/8/8/8/4K2R w K -\nb\",4k3/8/8/8/8/8/8/4K2R w K -\n"),
    ("two_fen_tags", fen, b"[Event \"a\"]\n[FEN \"4k3/8/8/8/8/8/8/4K2R w K -\"]\n[FEN \"4k3/8/8/8/8/8/8/4K3 w - -\"]\n\n1. Kd2 *\n"),
    ("utf16_without_mark", fen, b"4\x00k\x003\x00/\x008\x00/\x008\x00/\x008\x00/\x008\x00/\x008\x00/\x008\x00/\x004\x00K\x003\x00 \x00w\x00 \x00-\x00 \x00-\x00\n\x00"),
    ("doubt_unnumbered_game", fen, b"1. e4 e5 1-0 Nf3 Nc6\n"),
];

#[test]
fn messages_are_as_recorded() {
    check_recorded("macro_files.txt", FILES);
}

fn fen(file: &[u8]) -> String {
    refusal(&FEN, file)
}

fn with_moves(file: &[u8]) -> String {
    refusal(&Request { moves: "bm", ..FEN }, file)
}

fn with_results(file: &[u8]) -> String {
    refusal(&Request { plies: Some(PlyOptions { results: true, ..PlyOptions::ALL }), ..FEN }, file)
}

fn table(file: &[u8]) -> String {
    refusal(&Request { column: Some("fen"), ..FEN }, file)
}

fn refusal(request: &Request<'_>, file: &[u8]) -> String {
    compile(request, file).unwrap_err().join("\n\n")
}
