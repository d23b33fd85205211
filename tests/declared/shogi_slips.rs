//! How many one-key slips in the boards of random games the declaration of shogi catches.

use crate::chess_and_shogi::shogi::Position;
use crate::slips::slip;

const SLIPS: usize = 10_000;

#[test]
fn nearly_every_slip_is_an_error_and_no_real_position_is() {
    let rows = include_str!("../vectors/shogi.tsv").lines().skip(1);
    let positions: Vec<&str> = rows.map(|row| row.split('\t').nth(1).unwrap()).collect();
    assert_eq!(positions.len(), 1000);
    for text in &positions {
        assert_eq!(text.parse::<Position>().unwrap().to_string(), *text);
    }

    let mut random = fastrand::Rng::with_seed(1);
    let slips = positions.iter().cycle().filter_map(|text| {
        let (board, rest) = text.split_once(' ').unwrap();
        Some(format!("{} {rest}", slip(board, &mut random))).filter(|slipped| slipped != text)
    });
    let errors = slips.take(SLIPS).filter(|text| text.parse::<Position>().is_err()).count();
    println!("{errors} of {SLIPS} slips are errors");
    assert!(errors * 100 >= SLIPS * 99);
}
