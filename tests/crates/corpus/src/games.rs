//! Other engines' files of variants, and slips in real openings, under declared games.

use test_support::chess_and_shogi::chess;
use test_support::in_fen::uci::minishogi;
use test_support::in_fen::{crazyhouse, three_check, xiangqi};
use test_support::slips::slip;

const SLIPS: usize = 10_000;

pub(crate) fn run() {
    macro_rules! check {
        ($($game:ident $file:literal),+) => {$(
            let book = $game::include_book!(concat!(env!("CORPUS"), "/variants/", $file));
            let lines = include_str!(concat!(env!("CORPUS"), "/variants/", $file)).lines();
            assert_eq!((book.len(), lines.clone().count()), (300, 300));
            for (entry, line) in book.iter().zip(lines) {
                let line = line.strip_suffix(';').unwrap_or(line);
                assert_eq!(with_sorted_pockets(&entry.value().to_string()), with_sorted_pockets(line));
                assert_eq!(line.parse(), Ok(entry.value()));
            }
        )+};
    }
    check!(three_check "3check.epd", crazyhouse "crazyhouse.epd");
    check!(minishogi "minishogi.epd", xiangqi "xiangqi.epd");
    println!("1200 positions of four declared variants are written back unchanged");

    let errors = slips_in_openings();
    println!("with chess declared, {errors} of {SLIPS} slips are errors, and no opening is");
    assert!(errors * 100 >= SLIPS * 97);
}

fn with_sorted_pockets(text: &str) -> String {
    let mut bytes = text.as_bytes().to_vec();
    if let (Some(open), Some(close)) = (text.find('['), text.find(']')) {
        bytes[open + 1..close].sort_unstable();
    }
    String::from_utf8(bytes).unwrap()
}

/// How many slips in the boards of the openings are errors.
fn slips_in_openings() -> usize {
    let openings = include_str!(concat!(env!("CORPUS"), "/openings.feen")).lines();
    for text in openings.clone() {
        assert_eq!(text.parse::<chess::Position>().unwrap().to_string(), text);
    }
    let mut random = fastrand::Rng::with_seed(1);
    let slips = openings.cycle().filter_map(|text| {
        let (board, rest) = text.split_once(' ').unwrap();
        Some(format!("{} {rest}", slip(board, &mut random))).filter(|slipped| slipped != text)
    });
    slips.take(SLIPS).filter(|text| text.parse::<chess::Position>().is_err()).count()
}
