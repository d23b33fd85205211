//! Every macro works when the dependency has another name.

#![cfg(test)]

use notation::{
    Side, cell, epin, feen, feen_str, fen, fen_str, gan, include_feen, include_fen, include_sfen,
    sfen, sfen_str, sin, snn, usi,
};

notation::game! {
    #[game(shape = [3, 3], styles = "T", notation = fen)]
    mod tiny {
        pub enum Kind {
            #[piece("K", min = 1, max = 1)]
            King,
            #[piece("P", total = 2, hand)]
            Pawn,
        }
    }
}

notation::game! {
    #[game(shape = [2, 3], notation = plain, turn = ["x", "o"], wall = "-", counters(passes))]
    #[game(start = "x-1/2o", moves, bitboards)]
    mod own {
        pub enum Kind {
            #[piece(first = "x", second = "o")]
            Stone,
        }
    }
}

#[test]
fn tokens_are_values_and_patterns() {
    let tokens = (snn!("GO"), sin!("g"), epin!("+S"), gan!("GO:S"), cell!("d4"));
    assert!(matches!(tokens, (snn!("GO"), sin!("g"), epin!("+S"), gan!("GO:S"), cell!("d4"))));
    assert_eq!(tokens.3.to_string(), "GO:S");
    assert!(matches!(usi!("7g"), usi!("7g")));
    assert_eq!(usi!("7g"), cell!("c3"));
}

#[test]
fn positions_and_books_are_values() {
    assert_eq!(feen!("K2").square_count(), 3);
    assert_eq!(feen!("K2 P/p C/c").piece_count(), 3);
    assert!(
        include_fen!("../../books/files/clean.epd").find(fen!("startpos").position()).is_some()
    );
    assert!(
        include_sfen!("../../books/files/shogi.epd").find(sfen!("startpos").position()).is_some()
    );
    assert!(include_feen!("../../books/files/boards.feen").find(&feen!("K2P3k / C/c")).is_some());
}

#[test]
fn moves_are_played() {
    let after = fen!("rnbqkbnr/pppppppp/8/8/8/5N2/PPPPPPPP/RNBQKB1R b KQkq - 1 1");
    assert_eq!(fen!("1. Nf3"), after);
    assert_eq!(sfen!("startpos moves 7g7f").piece_at(usi!("7f")), Some(epin!("P")));
}

#[test]
fn checked_texts_are_strings() {
    assert_eq!(feen_str!("K2 P/p C/c"), "K2 P/p C/c");
    assert_eq!(fen_str!("4k3/8/8/8/8/8/8/4K3 w"), "4k3/8/8/8/8/8/8/4K3 w");
    assert_eq!(sfen_str!("8k/9/9/9/9/9/9/9/K8 b P"), "8k/9/9/9/9/9/9/9/K8 b P");
}

#[test]
fn a_declared_game_has_its_macros() {
    let position = tiny::position!("k2/1P1/2K[p] b");
    assert_eq!(position.in_hand(Side::Second, tiny::piece!("p")), 1);
    assert_eq!(tiny::position_str!("k2/1P1/2K[p] b").parse(), Ok(position));
    assert_eq!(tiny::include_book!("../../books/files/tiny.epd").get(1).unwrap().value(), position);
    assert!(matches!(position.pieces().nth(1), Some((tiny::square!("b2"), tiny::piece!("P")))));
}

#[test]
fn a_game_with_its_own_notation_has_moves_and_bitboards() {
    assert_eq!(own::position!("x-1/2o x 0"), own::Position::START);
    assert_eq!(own::Position::START.wall_bitboard(), 1 << own::square!("b2").bit());
    assert!(matches!(own::moves!("a1 a2c2"), [own::mv!("a1"), own::mv!("a2-c2")]));
}
