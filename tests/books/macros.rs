//! Each option of the file macros, on a real file.

use sashite::{
    Book, Entry, Fen, Position, Sfen, feen, fen, include_feen, include_fen, include_sfen, sfen,
};

#[test]
fn pgn_gives_games_or_plies() {
    static GAMES: Book<Fen> = include_fen!("tests/books/files/games.pgn");
    static PLIES: Book<Fen> = include_fen!("tests/books/files/games.pgn", plies);
    let game = GAMES.get(1).unwrap();
    assert_eq!((GAMES.len(), game.line(), game.operation("Opening")), (2, 7, Some("French")));
    assert_eq!(game.value(), fen!("1. e4 e6 2. d4 d5"));
    let replies =
        PLIES.find_all(fen!("1. e4").position()).map(|entry| entry.operation("sm").unwrap());
    assert_eq!(replies.collect::<Vec<_>>(), ["e7e5", "c7c5", "e7e6"]);
}

#[test]
fn a_table_gives_its_rows() {
    static CHESS: Book<Fen> =
        include_fen!("tests/books/files/table.csv", column = "fen", moves = "Best");
    static SHOGI: Book<Sfen> = include_sfen!("tests/books/files/table.csv", column = "Shogi");
    static BOARDS: Book<Position> =
        include_feen!("tests/books/files/table.csv", column = "feen", shape = [4]);
    let ratings: Vec<_> = CHESS.iter().map(|entry| entry.operation("Rating").unwrap()).collect();
    assert_eq!(ratings, ["1500", "900"]);
    assert_eq!(SHOGI.get(1).unwrap().value(), sfen!("startpos moves 7g7f"));
    assert_eq!(BOARDS.find(&feen!("1K1k / c/C")).unwrap().operation("Id"), Some("b, the second"));
}

#[test]
fn constants_can_be_taken_from_a_book() {
    const ENTRY: Entry<Fen> = include_fen!("tests/books/files/counts.txt").get(0).unwrap();
    const VALUE: Fen = ENTRY.value();
    const BORROWED: &Fen = &ENTRY.value();
    assert_eq!(ENTRY.rest(), ",15,66");
    assert_eq!(VALUE, fen!("4k3/8/8/8/8/8/8/4K2R w K -"));
    assert_eq!(BORROWED, &VALUE);
}

#[test]
fn a_yaneuraou_book_gives_its_moves() {
    static BOOK: Book<Sfen> = include_sfen!("tests/books/files/yaneuraou.db");
    let moves =
        BOOK.find_all(sfen!("startpos").position()).map(|entry| entry.operation("sm").unwrap());
    assert_eq!(moves.collect::<Vec<_>>(), ["7g7f", "2g2f"]);
}

sashite::game! {
    /// Two stones on a row.
    #[game(shape = [4], styles = "C")]
    mod row {
        pub enum Kind {
            #[piece("K", min = 1, max = 1)]
            King,
        }
    }
}

#[test]
fn a_declared_game_reads_the_same_layouts() {
    static TABLE: Book<row::Position> =
        row::include_book!("tests/books/files/table.csv", column = "FEEN");
    let entry = TABLE.get(1).unwrap();
    assert_eq!(
        (entry.value(), entry.operation("Rating")),
        (row::position!("1K1k / c/C"), Some("900"))
    );
}

#[test]
fn every_macro_takes_an_encoding() {
    const NAME: Option<&str> = Some("Grünfeld");
    let chess = include_fen!("tests/books/files/latin1.csv", column = "fen", encoding = "latin1");
    let shogi =
        include_sfen!("tests/books/files/latin1.csv", column = "sfen", encoding = "ISO-8859-1");
    let any = include_feen!("tests/books/files/latin1.csv", column = "feen", encoding = "latin1");
    let own =
        row::include_book!("tests/books/files/latin1.csv", column = "feen", encoding = "latin1");
    assert_eq!(chess.get(0).unwrap().operation("name"), NAME);
    assert_eq!(shogi.get(0).unwrap().operation("name"), NAME);
    assert_eq!(any.get(0).unwrap().operation("name"), NAME);
    assert_eq!(own.get(0).unwrap().operation("name"), NAME);
}

#[test]
fn a_file_of_every_spelling_has_no_doubt() {
    static BOOK: Book<Fen> = include_fen!("tests/books/files/spellings.pgn", partial);
    let moves: Vec<_> = BOOK.iter().map(|game| game.operation("moves").unwrap()).collect();
    assert_eq!(moves, ["e2e4 a7a6 e4e5 d7d5 e5d6 g8f6", "d2d4 d7d5", "", "h1h7 e8d8 h7h8"]);
}
