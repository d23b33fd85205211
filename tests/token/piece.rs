//! EPIN: a piece with its marks.

use sashite::{Hand, PartsError, Piece, Placement, Side, State, epin};
use test_support::values::piece_texts;

#[test]
fn every_piece_has_its_attributes_its_text_and_its_place() {
    let mut previous = None;
    assert_eq!(piece_texts().len(), Piece::COUNT);
    for (index, text) in piece_texts().iter().enumerate() {
        let letter = text.chars().find(char::is_ascii_alphabetic).unwrap();
        let side = if letter.is_uppercase() { Side::First } else { Side::Second };
        let state = match &text[..1] {
            "+" => State::Enhanced,
            "-" => State::Diminished,
            _ => State::Normal,
        };
        let (letter, terminal, derived) =
            (letter.to_ascii_uppercase(), text.contains('^'), text.contains('\''));
        let piece =
            Piece::new(letter, side, state).unwrap().with_terminal(terminal).with_derived(derived);
        assert_eq!(
            (Piece::parse(text), &piece.to_string(), piece.index()),
            (Ok(piece), text, index)
        );
        assert_eq!((piece.letter(), piece.side(), piece.state()), (letter, side, state));
        assert_eq!((piece.is_terminal(), piece.is_derived()), (terminal, derived));
        assert!(previous < Some(piece));
        previous = Some(piece);

        let board: Placement = text.parse().unwrap();
        assert_eq!((board.get(0), &board.to_string()), (Some(Some(piece)), text));
    }
}

#[test]
fn each_change_keeps_the_other_attributes() {
    let piece = epin!("-k^'");
    assert_eq!(piece.with_letter('Q'), Ok(epin!("-q^'")));
    assert_eq!([piece.with_side(Side::First), piece.flip()], [epin!("-K^'"); 2]);
    assert_eq!([piece.with_state(State::Enhanced), piece.enhance()], [epin!("+k^'"); 2]);
    assert_eq!([piece.normalize(), piece.enhance().diminish()], [epin!("k^'"), piece]);
    assert_eq!(
        [piece.with_terminal(false), piece.with_derived(false)],
        [epin!("-k'"), epin!("-k^")]
    );
    assert_eq!(piece.unmarked(), epin!("k"));
}

#[test]
fn a_letter_is_upper_case_ascii() {
    // U+0141 would be `A` if it were cut to a byte.
    for letter in ['k', '@', '[', '1', 'É', '\u{141}'] {
        assert_eq!(
            Piece::new(letter, Side::First, State::Normal),
            Err(PartsError::Letter { letter })
        );
        assert_eq!(epin!("K").with_letter(letter), Err(PartsError::Letter { letter }));
    }
}

#[test]
fn boards_and_hands_take_exactly_the_pieces_that_epin_does() {
    let keys = ["", "+", "-", "K", "^", "'"];
    for number in 0..keys.len().pow(5) {
        let text: String =
            (0..5).map(|place| keys[number / keys.len().pow(place) % keys.len()]).collect();
        if text.matches('K').count() <= 1 && !text.is_empty() {
            assert_eq!(
                [Placement::is_valid(&text), Hand::is_valid(&text)],
                [Piece::is_valid(&text); 2],
                "{text}"
            );
        }
    }
}
