//! A new user's first program, which `consumers` builds outside the checkout.

use sashite::{Book, Fen, feen, fen, gan, include_fen, snn};

sashite::game! {
    #[game(shape = [3, 3], styles = "T")]
    mod noughts {
        pub enum Kind {
            #[piece("M", max = 5)]
            Mark,
        }
    }
}

const SQUARES: usize = feen!("8/8/8/8/8/8/8/8 / C/c").placement().square_count();
static BOOK: Book<Fen> = include_fen!("book.epd");
static GAMES: Book<Fen> = include_fen!("games.pgn", plies);
static GRIDS: Book<noughts::Position> = noughts::include_book!("grids.feen");

fn main() {
    println!("{} {} {SQUARES} squares, book of {}", snn!("CHESS"), gan!("SHOGI:+P"), BOOK.len());

    let replies = GAMES.probe(&fen!("1. e4")).filter_map(|entry| entry.operation("sm"));
    println!("replies to e4: {}", replies.collect::<Vec<_>>().join(" "));

    let centre = noughts::Position::EMPTY.with(noughts::square!("b2"), Some(noughts::piece!("m")));
    assert_eq!(centre, noughts::position!("3/1m1/3 / T/t"));
    println!("grids like {centre}: {}", GRIDS.probe(&centre).len());
}
