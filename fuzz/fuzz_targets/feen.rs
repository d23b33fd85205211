//! Placements, hands and positions, with their checks and conversions.

#![no_main]

use libfuzzer_sys::fuzz_target;
use sashite::{Checks, Fen, Hand, Placement, Position, Qi, Sfen};
use sashite_fuzz::{draw, read};

fuzz_target!(|text: &str| {
    read::<Hand>(text, Hand::is_valid);
    for checks in [
        Checks::new().strict(),
        Checks::new().shape(&[2, 2, 3]),
        Checks::new().pieces("KP").hand("P"),
    ] {
        checks.validate(text).unwrap_or_else(|error| draw(&error, text));
    }
    if let Some(warning) = Checks::new().warning(text) {
        assert!(text.is_empty() || warning.report(text).to_string().contains('^'));
    }
    if let Some(board) = read::<Placement>(text, Placement::is_valid) {
        assert_eq!(board.to_string(), text);
        for index in (0..board.square_count()).step_by(1 + board.square_count() / 16) {
            assert!(
                board
                    .coordinate_of(index)
                    .is_none_or(|square| board.index_of(square) == Some(index))
            );
        }
    }
    let Some(position) = read::<Position>(text, Position::is_valid) else { return };
    if let Ok(qi) = Qi::try_from(&position) {
        assert_eq!(Position::try_from(&qi).as_ref(), Ok(&position));
    }
    if let Ok(fen) = Fen::try_from(&position) {
        assert_eq!(fen.to_string().parse(), Ok(fen));
    }
    if let Ok(sfen) = Sfen::try_from(&position) {
        assert_eq!(sfen.to_string().parse(), Ok(sfen));
    }
});
