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

sashite::game! {
    #[game(shape = [3, 3], notation = plain, turn = ["x", "o"], wall = "-", start = "x1o/1-1/3")]
    #[game(moves, serde)]
    mod gaps {
        pub enum Kind {
            #[piece(first = "x", second = "o")]
            Stone,
        }
    }
}

#[sashite::check_fen(moves)]
const ROWS: [(&str, &str); 1] = [("4k3/8/8/8/8/8/8/4K2R w K - 0 1", "O-O")];
const SQUARES: usize = feen!("8/8/8/8/8/8/8/8 / C/c").placement().square_count();
static BOOK: Book<Fen> = include_fen!("book.epd");
static GAMES: Book<Fen> = include_fen!("games.pgn", plies = 2, mainline);
static GRIDS: Book<noughts::Position> = noughts::include_book!("grids.feen");

fn main() {
    println!("{} {} {SQUARES} squares, book of {}", snn!("CHESS"), gan!("SHOGI:+P"), BOOK.len());

    let replies = GAMES.probe(&fen!("1. e4")).filter_map(|entry| entry.operation("sm"));
    println!("replies to e4: {}", replies.collect::<Vec<_>>().join(" "));

    assert_eq!(GAMES.choose(&fen!("1. e4"), 0).map(|entry| entry.count()), Some(1));
    assert!(GAMES.choose(&fen!("1. e4 e5"), 0).is_none());
    println!("{} in {}, and {}", gaps::mv!("a3a1"), gaps::Position::START, ROWS[0].1);

    let centre = noughts::Position::EMPTY.with(noughts::square!("b2"), Some(noughts::piece!("m")));
    assert_eq!(centre, noughts::position!("3/1m1/3 / T/t"));
    println!("grids like {centre}: {}", GRIDS.probe(&centre).len());
}

/// These need the features `serde` and `sources`.
#[cfg(test)]
mod tests {
    use sashite::{Fen, Sources, fen};

    const ENDING: &str = "4k3/8/8/8/8/8/8/4K2R b K - 0 1";

    #[test]
    fn values_are_stored_as_their_text() {
        let values = (fen!("4k3/8/8/8/8/8/8/4K2R b K -"), super::gaps::square!("b3"));
        let json = serde_json::to_string(&values).unwrap();
        assert_eq!(json, format!(r#"["{ENDING}","b3"]"#));
        assert_eq!(values, serde_json::from_str(&json).unwrap());
    }

    #[test]
    fn every_position_is_sound() {
        assert_eq!(Sources::new().read::<Fen>().check().unwrap().checked(), 1);
    }
}
