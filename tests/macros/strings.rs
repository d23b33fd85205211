//! `fen_str!`, `sfen_str!` and `feen_str!`.

use sashite::{feen_str, fen_str, sfen_str};

#[test]
fn a_position_is_given_as_written() {
    const FEN: &str = fen_str!(" 4k3/8/8/8/8/8/4P3/4K2R  w H -\n");
    const SFEN: &str = sfen_str!("4k4/9/9/9/9/9/9/9/4K4 b pPGP");
    const FEEN: &str = feen_str!("k2/2K PPG/ S/s", shape = [2, 3], pieces = "KPG");
    assert_eq!(FEN, " 4k3/8/8/8/8/8/4P3/4K2R  w H -\n");
    assert_eq!(SFEN, "4k4/9/9/9/9/9/9/9/4K4 b pPGP");
    assert_eq!(FEEN, "k2/2K PPG/ S/s");
    assert_eq!(feen_str!(r"K^'2"), "K^'2");
    assert_eq!(fen_str!("8/8/8/8/8/8/8/8 w - - 0 0", partial), "8/8/8/8/8/8/8/8 w - - 0 0");
    assert_eq!(fen_str!("k7/8/8/8/8/8/8/KR6 w B", chess960), "k7/8/8/8/8/8/8/KR6 w B");
    assert_eq!(feen_str!("8/8/7/8", irregular), "8/8/7/8");
}

#[test]
fn a_command_or_moves_give_the_canonical_text() {
    assert_eq!(fen_str!("startpos"), "rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w KQkq - 0 1");
    assert_eq!(fen_str!("fen k7/8/8/8/8/8/8/4K2R w H"), "k7/8/8/8/8/8/8/4K2R w K - 0 1");
    assert_eq!(fen_str!("k7/8/8/8/8/8/8/4K2R w H moves"), "k7/8/8/8/8/8/8/4K2R w K - 0 1");
    assert_eq!(fen_str!("k7/8/8/8/8/8/8/4K2R w H moves O-O"), "k7/8/8/8/8/8/8/5RK1 b - - 1 1");
    assert_eq!(
        fen_str!("1. e4 c5"),
        "rnbqkbnr/pp1ppppp/8/2p5/4P3/8/PPPP1PPP/RNBQKBNR w KQkq - 0 2"
    );
    assert_eq!(sfen_str!("4k4/9/9/9/9/9/9/9/9 b pPGP moves G*5e"), "4k4/9/9/9/4G4/9/9/9/9 w 2Pp 2");
}

#[test]
fn verbatim_gives_any_text_back_as_it_is() {
    assert_eq!(fen_str!("startpos", verbatim), "startpos");
    assert_eq!(fen_str!(" 1. e4 {best}\n c5", verbatim), " 1. e4 {best}\n c5");
    assert_eq!(
        fen_str!("position fen k7/8/8/8/8/8/8/4K2R w H moves O-O", verbatim),
        "position fen k7/8/8/8/8/8/8/4K2R w H moves O-O"
    );
    assert_eq!(
        sfen_str!("sfen 4k4/9/9/9/9/9/9/9/9 b PG", verbatim),
        "sfen 4k4/9/9/9/9/9/9/9/9 b PG"
    );
    assert_eq!(sfen_str!("startpos moves 7g7f", verbatim), "startpos moves 7g7f");
    assert_eq!(feen_str!("k2/2K PPG/ S/s", verbatim), "k2/2K PPG/ S/s");
    assert!(matches!("startpos", sfen_str!("startpos", verbatim)));
}

#[test]
fn verbatim_is_an_option_of_a_declared_game_too() {
    sashite::game! {
        #[game(shape = [2, 2], styles = "T", notation = sfen)]
        mod tiny {
            pub enum Kind {
                #[piece("K")]
                King,
            }
        }
    }
    assert_eq!(tiny::position_str!("sfen k1/1K b"), "k1/1K b - 1");
    assert_eq!(tiny::position_str!("sfen k1/1K b", verbatim), "sfen k1/1K b");
}

#[test]
fn they_are_patterns() {
    let name = |text| match text {
        fen_str!("k7/8/8/8/8/8/8/K7 w") | fen_str!("startpos") => "chess",
        sfen_str!("k8/9/9/9/9/9/9/9/K8 b") => "shogi",
        feen_str!("k/K / C/c") => "FEEN",
        _ => "",
    };
    let texts = [
        "k7/8/8/8/8/8/8/K7 w",
        "rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w KQkq - 0 1",
        "k8/9/9/9/9/9/9/9/K8 b",
        "k/K / C/c",
        "startpos",
    ];
    assert_eq!(texts.map(name), ["chess", "chess", "shogi", "FEEN", ""]);
}

#[test]
fn they_go_inside_concat_and_take_it() {
    const ALL: &str = concat!(
        fen_str!(concat!("k7/8/8/8/", "8/8/8/K7 w")),
        ", ",
        sfen_str!("k8/9/9/9/9/9/9/9/K8 b"),
        ", ",
        feen_str!("k/K"),
    );
    assert_eq!(ALL, "k7/8/8/8/8/8/8/K7 w, k8/9/9/9/9/9/9/9/K8 b, k/K");
}

#[test]
fn another_library_reads_them() {
    let board: cozy_chess::Board = fen_str!("1. e4 e5 2. Ke2").parse().unwrap();
    assert_eq!(board.king(cozy_chess::Color::White), cozy_chess::Square::E2);
}
