//! What an engine reads from a `Fen` or an `Sfen`: bitboards, plain pieces, hands and squares.

use sashite::{Coordinate, ErrorKind, Fen, Select, Sfen, Side, cell, epin, fen, sfen, usi};
use test_support::reports::message;
use test_support::vectors::{self, rows};

/// It has each mark: `+P`, `+R`, `+K` and `-p`.
const MARKED: Fen = fen!("4k3/8/8/3pP3/8/8/P7/R3K2R w K d6");

#[test]
fn bitboards_see_no_marks() {
    const fn exactly(piece: sashite::Piece) -> u64 {
        MARKED.bitboard(Select::exactly(piece))
    }
    const BOARDS: [u64; 5] = [
        exactly(epin!("P")),
        exactly(epin!("p")),
        exactly(epin!("R")),
        exactly(epin!("K")),
        exactly(epin!("+P")),
    ];
    assert_eq!(BOARDS, [1 << 8 | 1 << 36, 1 << 35, 0x81, 0x10, 0]);
    assert_eq!(MARKED.bitboard(Select::ignoring_marks(epin!("+R"))), 0x81);
    assert_eq!(MARKED.bitboard(Select::side(Side::Second)), 1 << 35 | 1 << 60);
}

#[test]
fn bitboards_are_those_of_cozy_chess() {
    use cozy_chess::{Board, Color, Piece};
    let mut count = 0;
    for row in rows(vectors::CHESS) {
        let fen: Fen = row[0].parse().unwrap();
        let board = Board::from_fen(&fen.shredder().to_string(), true).unwrap();
        for kind in Piece::ALL {
            let black = Select::exactly(kind.to_string().parse().unwrap());
            assert_eq!(fen.bitboard(black), board.colored_pieces(Color::Black, kind).0);
            assert_eq!(fen.bitboard(black.either_side()), board.pieces(kind).0);
        }
        assert_eq!(fen.bitboard(Select::side(Side::First)), board.colors(Color::White).0);
        assert_eq!(fen.bitboard(Select::side(Side::First).either_side()), board.occupied().0);
        count += 1;
    }
    assert_eq!(count, 1000);
}

#[test]
fn either_side_forgets_only_the_side() {
    let pieces = [epin!("P"), epin!("p"), epin!("+p"), epin!("P^"), epin!("k")];
    let held = |select: Select| pieces.map(|piece| select.either_side().contains(piece));
    assert_eq!(held(Select::exactly(epin!("p"))), [true, true, false, false, false]);
    assert_eq!(held(Select::ignoring_marks(epin!("P"))), [true, true, true, true, false]);
    assert_eq!(held(Select::side(Side::Second)), [true; 5]);
    let [white, black] = [epin!("P"), epin!("p")].map(|pawn| Select::exactly(pawn).either_side());
    assert_eq!(white, black);
    assert_eq!(format!("{black:?}"), r#"Select::exactly(Piece("P")).either_side()"#);
    assert_eq!(format!("{:?}", Select::exactly(epin!("p"))), r#"Select::exactly(Piece("p"))"#);
}

#[test]
fn bits_and_squares() {
    const E4: Option<u32> = Fen::bit_of(cell!("e4"));
    const B1: Option<Coordinate> = Fen::square_of(1);
    assert_eq!((E4, B1), (Some(28), Some(cell!("b1"))));
    for (bit, name) in (0..).zip(cozy_chess::Square::ALL) {
        let square: Coordinate = name.to_string().parse().unwrap();
        assert_eq!((Fen::bit_of(square), Fen::square_of(bit)), (Some(bit), Some(square)));
    }
    assert_eq!([cell!("i1"), cell!("a9"), cell!("a"), cell!("a1A")].map(Fen::bit_of), [None; 4]);
    assert_eq!([64, 256, u32::MAX].map(Fen::square_of), [None; 3]);
}

#[test]
fn pieces_come_in_the_order_of_the_text() {
    let listed: Vec<_> =
        MARKED.pieces().map(|(square, piece)| format!("{square}={piece}")).collect();
    assert_eq!(listed, ["e8=k", "d5=p", "e5=P", "a2=P", "a1=R", "e1=K", "h1=R"]);
    let listed: Vec<_> = sfen!("k7+r/9/9/9/9/9/2P6/9/9 b G").pieces().collect();
    assert_eq!(
        listed,
        [(usi!("9a"), epin!("k")), (usi!("1a"), epin!("+r")), (usi!("7g"), epin!("P"))]
    );
}

#[test]
fn shogi_squares_and_hands() {
    const SFEN: Sfen = sfen!("k7+r/9/9/9/9/9/2P6/9/9 b G2P11p");
    const PIECES: [Option<sashite::Piece>; 3] =
        [SFEN.piece_at(usi!("7g")), SFEN.piece_at(usi!("1a")), SFEN.piece_at(cell!("g7"))];
    const PAWNS: [usize; 2] = [SFEN.in_hand(epin!("P")), SFEN.in_hand(epin!("p"))];
    assert_eq!((PIECES, PAWNS), ([Some(epin!("P")), Some(epin!("+r")), None], [2, 11]));
    let others = [epin!("G"), epin!("g"), epin!("+P"), epin!("Q")];
    assert_eq!(others.map(|piece| SFEN.in_hand(piece)), [1, 0, 0, 0]);
}

#[test]
#[should_panic(expected = "the board has no square at this coordinate: j1")]
fn piece_at_panics_off_the_board_of_shogi() {
    _ = sfen!("startpos").piece_at(cell!("j1"));
}

#[test]
fn usi_is_a_value_and_a_pattern() {
    const CORNERS: [Coordinate; 4] = [usi!("9a"), usi!("1a"), usi!("9i"), usi!("1i")];
    assert_eq!(CORNERS, [cell!("a9"), cell!("i9"), cell!("a1"), cell!("i1")]);
    let name = |square| match square {
        usi!("5a") | usi!("5i") => "king",
        usi!(concat!(2, "h")) => "rook",
        _ => "",
    };
    assert_eq!(
        [cell!("e9"), cell!("e1"), cell!("h2"), cell!("b8")].map(name),
        ["king", "king", "rook", ""]
    );
}

#[test]
fn names_of_shogi_squares_go_both_ways() {
    for (file, digit) in (0..).zip(('1'..='9').rev()) {
        for (rank, letter) in (0..).zip(('a'..='i').rev()) {
            let (name, square) =
                (format!("{digit}{letter}"), Coordinate::new(&[file, rank]).unwrap());
            assert_eq!(Sfen::parse_square(&name), Ok(square));
            assert_eq!(Sfen::square_name(square).unwrap().to_string(), name);
        }
    }
    for square in [cell!("j1"), cell!("a10"), cell!("a"), cell!("a1A")] {
        assert!(Sfen::square_name(square).is_none(), "{square}");
    }
}

#[test]
fn names_that_are_not_shogi_squares() {
    let expected =
        |found| format!(r#"{found}, expected a file's number and a rank's letter, as in "7g""#);
    let off = "the shogi board has no such square; its squares run from 1a to 9i";
    for (text, kind, span, reason) in [
        ("", ErrorKind::Empty, 0..0, &*expected("the text is empty")),
        ("g7", ErrorKind::UnexpectedCharacter, 0..1, &expected(r#"found "g""#)),
        ("0a", ErrorKind::UnexpectedCharacter, 0..1, &expected(r#"found "0""#)),
        ("7", ErrorKind::UnexpectedEnd, 1..1, &expected("found the end of the text")),
        ("76", ErrorKind::UnexpectedEnd, 2..2, &expected("found the end of the text")),
        ("7G", ErrorKind::UnexpectedCharacter, 1..2, &expected(r#"found "G""#)),
        (
            "7g7f",
            ErrorKind::UnexpectedCharacter,
            2..3,
            r#"found "7", expected nothing more after the rank"#,
        ),
        ("7j", ErrorKind::UnknownSquare, 0..2, off),
        ("10a", ErrorKind::UnknownSquare, 0..3, off),
    ] {
        let error = Sfen::parse_square(text).unwrap_err();
        assert_eq!(message(&error), format!("invalid shogi square: {reason}"));
        assert_eq!((error.kind(), error.span()), (kind, span), "{text}");
    }
}

#[test]
fn the_move_number_has_one_name_in_chess_and_shogi() {
    const CHESS: u32 = sashite::fen!("4k3/8/8/8/8/8/8/4K3 w - - 7 31").move_number();
    assert_eq!(CHESS, 31);
    assert_eq!(sashite::fen!("1. e4 e5 2. Nf3").move_number(), 2);
    assert_eq!(sashite::sfen!("startpos moves 7g7f 3c3d 2g2f").move_number(), 4);
}
