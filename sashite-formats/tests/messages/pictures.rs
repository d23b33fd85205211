//! Pictures of chess and shogi, under the option `diagram`.

use sashite_formats::picture::Picture;
use sashite_syntax::game::{Game, GameOptions};
use sashite_syntax::grammar::Grammar;
use sashite_syntax::rules::{CHESS, SHOGI};

use crate::{Case, check_recorded};

#[rustfmt::skip]
const PICTURES: &[Case] = &[
    ("breaks_rule", fen, "
        8  . . . . k . . R
        7  . . . . . . . .
        6  . . . . . . . .
        5  . . . . . . . .
        4  . . . . . . . .
        3  . . . . . . . .
        2  . . . . . . . .
        1  . . . . K . . R
           a b c d e f g h"),
    ("castling_without_rook", fen, "
        8  . . . . k . . .
        7  . . . . . . . .
        6  . . . . . . . .
        5  . . . . . . . .
        4  . . . . . . . .
        3  . . . . . . . .
        2  . . . . . . . .
        1  . . . . K . . R
           a b c d e f g h
        castling: KQ"),
    ("counter_in_words", fen, "
        8  . . . . k . . .
        7  . . . . . . . .
        6  . . . . . . . .
        5  . . . . . . . .
        4  . . . . . . . .
        3  . . . . . . . .
        2  . . . . . . . .
        1  . . . . K . . R
           a b c d e f g h
        move number: ten"),
    ("given_usual_text", fen, "4k3/8/8/8/8/8/8/4K2R w K -"),
    ("line_without_colon", fen, "
        8  . . . . k . . .
        7  . . . . . . . .
        6  . . . . . . . .
        5  . . . . . . . .
        4  . . . . . . . .
        3  . . . . . . . .
        2  . . . . . . . .
        1  . . . . K . . R
           a b c d e f g h
        turn Black"),
    ("line_without_value", fen, "
        8  . . . . k . . .
        7  . . . . . . . .
        6  . . . . . . . .
        5  . . . . . . . .
        4  . . . . . . . .
        3  . . . . . . . .
        2  . . . . . . . .
        1  . . . . K . . R
           a b c d e f g h
        castling:"),
    ("missing_rank", fen, "
        8  . . . . k . . .
        7  . . . . . . . .
        6  . . . . . . . .
        4  . . . . . . . .
        3  . . . . . . . .
        2  . . . . . . . .
        1  . . . . K . . R
           a b c d e f g h"),
    ("missing_unlabelled_rank", fen, "
        . . . . k . . .
        . . . . . . . .
        . . . . . . . .
        . . . . . . . .
        . . . . . . . .
        . . . . . . . .
        . . . . K . . R"),
    ("on_one_line", fen, "
        . . . . k . . . \
        . . . . K . . ."),
    ("piece_in_wrong_hand", sfen, "
            9  8  7  6  5  4  3  2  1
        a   .  .  .  .  k  .  .  .  .
        b   .  .  .  .  .  .  .  .  .
        c   .  .  .  .  .  .  .  .  .
        d   .  .  .  .  .  .  .  .  .
        e   .  .  .  .  .  .  .  .  .
        f   .  .  .  .  .  .  .  .  .
        g   .  .  .  .  .  .  .  .  .
        h   .  .  .  .  .  .  .  .  .
        i   .  .  .  .  .  .  .  .  .
        first hand: G2p"),
    ("second_word", fen, "
        8  . . . . k . . .
        7  . . . . . . . .
        6  . . . . . . . .
        5  . . . . . . . .
        4  . . . . . . . .
        3  . . . . . . . .
        2  . . . . . . . .
        1  . . . . K . . R
           a b c d e f g h
        move number: 1 moves Rh8"),
    ("unknown_line", fen, "
        8  . . . . k . . .
        7  . . . . . . . .
        6  . . . . . . . .
        5  . . . . . . . .
        4  . . . . . . . .
        3  . . . . . . . .
        2  . . . . . . . .
        1  . . . . K . . R
           a b c d e f g h
        to move: Black"),
    ("unknown_piece", fen, "
        8  . . . . k . . .
        7  . . . . . . . .
        6  . . . . . . . .
        5  . . . . . . . .
        4  . . . . . . . .
        3  . . S . . . . .
        2  . . . . . . . .
        1  . . . . K . . R
           a b c d e f g h"),
    ("unknown_player", sfen, "
            9  8  7  6  5  4  3  2  1
        a   .  .  .  .  k  .  .  .  .
        b   .  .  .  .  .  .  .  .  .
        c   .  .  .  .  .  .  .  .  .
        d   .  .  .  .  .  .  .  .  .
        e   .  .  .  .  .  .  .  .  .
        f   .  .  .  .  .  .  .  .  .
        g   .  .  .  .  .  .  .  .  .
        h   .  .  .  .  .  .  .  .  .
        i   .  .  .  .  .  .  .  .  .
        turn: Black"),
    ("with_count", fen, "
        8  . . . . k . . .
        7  . . . . . . . .
        6  . . . . . . . .
        5  . . . . . . . .
        4  . . . . . . . .
        3  . . . . . . . .
        2  P 6 P
        1  . . . . K . . R
           a b c d e f g h"),
    ("wrong_file_label", fen, "
        8  . . . . k . . .
        7  . . . . . . . .
        6  . . . . . . . .
        5  . . . . . . . .
        4  . . . . . . . .
        3  . . . . . . . .
        2  . . . . . . . .
        1  . . . . K . . R
           h g f e d c b a"),
];

#[test]
fn messages_are_as_recorded() {
    check_recorded("macro_pictures.txt", PICTURES);
}

fn fen(text: &str) -> String {
    picture(&CHESS, text)
}

fn sfen(text: &str) -> String {
    picture(&SHOGI, text)
}

fn picture(game: &'static Game, text: &str) -> String {
    match Picture::translate(text, Grammar::Game(game, GameOptions::DEFAULT)) {
        Ok(picture) => {
            let error =
                picture.grammar().bare().read::<()>(picture.usual_text()).err().expect(text);
            picture.locate(&error).to_string()
        }
        Err(error) => error.to_string(),
    }
}
