//! Declared games, as their rule crates and those crates' users see them.

mod chess_and_shogi;

use self::chess_and_shogi::{chess, shogi};

#[test]
fn start_positions_convert() {
    let (fen, sfen) = (sashite::fen!("startpos"), sashite::sfen!("startpos"));
    assert_eq!(
        chess::Position::try_from(fen.position()).unwrap().to_string(),
        fen.position().to_string()
    );
    assert_eq!(
        shogi::Position::try_from(sfen.position()).unwrap().to_string(),
        sfen.position().to_string()
    );
}
