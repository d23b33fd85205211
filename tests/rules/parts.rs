//! `Fen::from_parts`, `Fen::from_bitboards` and `Sfen::from_parts`.

use sashite::ErrorKind::{self, *};
use sashite::Side::{First, Second};
use sashite::{Coordinate, Fen, Piece, PositionError, Sfen, Wing, cell, epin, fen, sfen, usi};
use test_support::vectors::{self, rows};

const OFF_THE_BOARD: &str = "the chess board has no such square; it runs from a8 to h1";

fn not_of_shogi(piece: &str) -> String {
    let known = "K R B G S N L P +R +B +S +N +L +P";
    format!(r#"found "{piece}", expected one of "{known}", in either case"#)
}

/// Reads pairs such as `e1=K`.
fn pieces(list: &str) -> impl Iterator<Item = (Coordinate, Piece)> {
    let pairs = list.split_whitespace().map(|pair| pair.split_once('=').unwrap());
    pairs.map(|(square, piece)| (square.parse().unwrap(), piece.parse().unwrap()))
}

fn squares(list: &str) -> impl Iterator<Item = Coordinate> {
    list.split_whitespace().map(|square| square.parse().unwrap())
}

#[track_caller]
fn assert_error(error: PositionError, game: &str, kind: ErrorKind, square: &str, reason: &str) {
    assert_eq!(error.to_string(), format!("invalid {game} position: {reason}"));
    assert_eq!((error.kind(), error.square()), (kind, squares(square).next()), "{error}");
}

#[test]
fn the_marks_of_chess_are_derived() {
    let board = pieces("h1=R e1=K a1=R a2=P e5=P d5=p h7=p e8=k a8=r");
    let built = Fen::from_parts(board, First, squares("a8 h1"), Some(cell!("d6"))).unwrap();
    assert_eq!(built.position().to_string(), "+r3+k3/7+p/8/3-pP3/8/8/+P7/R3+K2+R / C/c");
    assert_eq!(built, fen!("r3k3/7p/8/3pP3/8/8/P7/R3K2R w Kq d6 0 1"));
    assert_eq!(Fen::from_parts([], Second, [], None), Ok(fen!("8/8/8/8/8/8/8/8 b", partial)));
}

#[test]
fn every_position_of_the_vectors_is_rebuilt_from_its_parts() {
    let mut count = 0;
    for row in rows(vectors::CHESS) {
        let fen: Fen = row[0].parse().unwrap();
        let wings = [First, Second].map(|side| [Wing::King, Wing::Queen].map(|wing| (side, wing)));
        let rooks =
            wings.concat().into_iter().filter_map(|(side, wing)| fen.castling_rook(side, wing));
        let built = Fen::from_parts(fen.pieces().rev(), fen.turn(), rooks, fen.en_passant());
        assert_eq!(built, Ok(fen.with_halfmove_clock(0).with_fullmove_number(1)));
        count += 1;
    }
    for row in rows(vectors::SHOGI) {
        let sfen: Sfen = row[0].parse().unwrap();
        let kinds = "PLNSGBRrbgsnlp".chars().map(|letter| letter.to_string().parse().unwrap());
        let held = kinds.map(|piece| (piece, sfen.in_hand(piece)));
        let built = Sfen::from_parts(sfen.pieces().rev(), sfen.turn(), held);
        assert_eq!(built, Ok(sfen.with_move_number(1)));
        count += 1;
    }
    assert_eq!(count, 2000);
}

#[test]
fn pieces_that_do_not_fit_chess() {
    let unknown =
        |piece| format!(r#"found "{piece}", expected one of the letters "KQRBNP", in either case"#);
    for (board, kind, square, reason) in [
        ("i1=K", UnknownSquare, "i1", OFF_THE_BOARD),
        ("a9=K", UnknownSquare, "a9", OFF_THE_BOARD),
        ("a=K", UnknownSquare, "a", OFF_THE_BOARD),
        ("a1A=K", UnknownSquare, "a1A", OFF_THE_BOARD),
        ("e1=K e1=K", UnknownSquare, "e1", "two pieces are given for e1"),
        ("e1=G", UnknownPiece, "e1", &unknown("G")),
        ("e2=+P", UnknownPiece, "e2", &unknown("+P")),
        ("e1=K^", UnknownPiece, "e1", &unknown("K^")),
        ("e1=k'", UnknownPiece, "e1", &unknown("k'")),
    ] {
        let error = Fen::from_parts(pieces(board), First, [], None).unwrap_err();
        assert_error(error, "chess", kind, square, reason);
    }
}

#[test]
fn rights_that_do_not_fit() {
    let board = "e1=K g1=R h1=R a4=R a8=r";
    for (rooks, kind, square, reason) in [
        ("i1", UnknownSquare, "i1", OFF_THE_BOARD),
        ("a4", InvalidCastling, "a4", "a rook on a4 cannot castle, since it is not on a back rank"),
        ("a1", InvalidCastling, "a1", "no rook of White's stands on a1"),
        ("h1 h1", InvalidCastling, "h1", "the right to castle with the rook on h1 is repeated"),
        (
            "h1 g1",
            InvalidCastling,
            "g1",
            "found a second right on the king side, expected at most one on each side of the king",
        ),
        (
            "a8",
            InvalidCastling,
            "a8",
            "Black has 0 kings on the back rank, expected 1 to castle with",
        ),
    ] {
        let error = Fen::from_parts(pieces(board), First, squares(rooks), None).unwrap_err();
        assert_error(error, "chess", kind, square, reason);
    }
}

#[test]
fn en_passant_squares_that_do_not_fit() {
    for (square, kind, reason) in [
        ("i6", UnknownSquare, OFF_THE_BOARD),
        (
            "d3",
            InvalidEnPassant,
            "d3 is where a pawn of White's passes, but it is White who is to move",
        ),
        (
            "d5",
            InvalidEnPassant,
            "found d5, expected d6: with White to move, a pawn has passed over that rank",
        ),
        (
            "a6",
            InvalidEnPassant,
            "a piece stands on a6, expected the empty square that a pawn has passed over",
        ),
        (
            "h6",
            InvalidEnPassant,
            "no pawn of Black's stands on h5, where its double step would have ended",
        ),
    ] {
        let built = Fen::from_parts(pieces("d5=p a5=p a6=n"), First, [], squares(square).next());
        assert_error(built.unwrap_err(), "chess", kind, square, reason);
    }
}

#[test]
fn bitboards_give_what_parts_give() {
    let sets = [(epin!("K"), 1 << 4), (epin!("R"), 0x81), (epin!("P"), 1 << 8 | 1 << 36)];
    let theirs = [(epin!("p"), 1 << 35), (epin!("k"), 1 << 60), (epin!("+q"), 0)];
    let built = Fen::from_bitboards([sets, theirs].concat(), First, 1 << 7, Some(cell!("d6")));
    assert_eq!(built, Ok(fen!("4k3/8/8/3pP3/8/8/P7/R3K2R w K d6 0 1")));
    assert_eq!(built.unwrap().position().piece_count(), 7);

    let in_bits = |(square, piece)| (piece, 1 << Fen::bit_of(square).unwrap());
    for (board, rooks) in [
        ("e1=K e1=Q", ""),
        ("e1=K e1=K", ""),
        ("e2=+P", ""),
        ("e1=G", ""),
        ("e1=K h1=R", "a1"),
        ("e1=K h2=R", "h2"),
    ] {
        let rights = squares(rooks).map(|square| 1_u64 << Fen::bit_of(square).unwrap()).sum();
        assert_eq!(
            Fen::from_bitboards(pieces(board).map(in_bits), First, rights, None).unwrap_err(),
            Fen::from_parts(pieces(board), First, squares(rooks), None).unwrap_err(),
        );
    }
}

#[test]
fn hands_add_up_in_any_order() {
    let held =
        [(epin!("P"), 2), (epin!("r"), 1), (epin!("G"), 1), (epin!("P"), 3), (epin!("K"), 0)];
    let built = Sfen::from_parts([(usi!("1a"), epin!("+r"))], Second, held);
    assert_eq!(built, Ok(sfen!("8+r/9/9/9/9/9/9/9/9 w G5Pr 1")));
}

#[test]
fn pieces_that_do_not_fit_shogi() {
    for (board, kind, square, reason) in [
        ("j1=K", UnknownSquare, "j1", "the shogi board has no such square; it runs from 9a to 1i"),
        ("c3=P c3=p", UnknownSquare, "c3", "two pieces are given for 7g"),
        ("c3=Q", UnknownPiece, "c3", &not_of_shogi("Q")),
        ("c3=+G", UnknownPiece, "c3", &not_of_shogi("+G")),
        ("c3=K^", UnknownPiece, "c3", &not_of_shogi("K^")),
    ] {
        let error = Sfen::from_parts(pieces(board), First, []).unwrap_err();
        assert_error(error, "shogi", kind, square, reason);
    }
}

#[test]
fn hands_that_do_not_fit() {
    const MOST: usize = 1 << 20;
    let too_large = "the hand is larger than the limit of 1048576 pieces";
    for (held, kind, reason) in [
        (
            &[(epin!("K"), 1)][..],
            NotAllowedInHand,
            "a king, in the first player's hand; it cannot be held",
        ),
        (
            &[(epin!("+p"), 1)],
            NotAllowedInHand,
            "a promoted pawn, in the second player's hand; it cannot be held",
        ),
        (&[(epin!("Q"), 1)], UnknownPiece, &not_of_shogi("Q")),
        (&[(epin!("P'"), 1)], UnknownPiece, &not_of_shogi("P'")),
        (&[(epin!("P^"), 1)], UnknownPiece, &not_of_shogi("P^")),
        (&[(epin!("P"), usize::MAX)], HandTooLarge, too_large),
        (&[(epin!("P"), MOST), (epin!("G"), 1)], HandTooLarge, too_large),
    ] {
        let error = Sfen::from_parts([], First, held.iter().copied()).unwrap_err();
        assert_error(error, "shogi", kind, "", reason);
    }
    let full =
        Sfen::from_parts([], First, [(epin!("P"), MOST - 1), (epin!("G"), 1), (epin!("p"), MOST)]);
    assert_eq!(full, Ok(sfen!("9/9/9/9/9/9/9/9/9 b G1048575P1048576p", legal = false)));
}
