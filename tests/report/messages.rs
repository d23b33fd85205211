//! What an error says with no text to draw on. The tests of `sashite-syntax` record each report.

use sashite::{Checks, Fen, Piece, Placement, Position};
use test_support::snapshot;

#[test]
fn an_error_alone_says_where() {
    let error = Piece::parse("K*").unwrap_err();
    let message = r#"invalid EPIN: found "*", expected nothing more after the piece"#;
    assert_eq!(error.to_string(), format!("{message} (at byte 1)"));
    assert_eq!(format!("{error:?}"), format!("ParseError(UnexpectedCharacter, 1..2, {error})"));
    for other_text in ["", "é"] {
        assert_eq!(error.report(other_text).to_string(), message);
    }
}

#[test]
fn a_warning_is_drawn_only_on_text_that_it_fits() {
    let warning = Checks::new().warning("8/8/8/7").unwrap();
    assert_eq!(warning.report("8").to_string().lines().count(), 2);
}

#[test]
fn a_refused_conversion_or_part_says_why() {
    let fen =
        |feen: &str| Fen::try_from(feen.parse::<Position>().unwrap()).unwrap_err().to_string();
    let chess =
        |last_rank: &str, hands: &str| fen(&format!("8/8/8/8/8/8/8/{last_rank} {hands} C/c"));
    let messages = [
        fen("K / C/c"),
        chess("G7", "/"),
        chess("+Q7", "/"),
        chess("8", "P/"),
        chess("+R7", "/"),
        chess("-P7", "/"),
        Placement::new(&[0], &[]).unwrap_err().to_string(),
        Placement::new(&[2], &[None]).unwrap_err().to_string(),
    ];
    snapshot::check("conversion_messages.txt", &(messages.join("\n\n") + "\n"));
}
