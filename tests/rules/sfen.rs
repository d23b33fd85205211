//! SFEN: its fields, and the way to FEEN and back.

use sashite::Side::{First, Second};
use sashite::{ConvertError, ErrorKind, Position, Sfen, cell, epin, sfen};

const MIDDLE: &str = "9/9/9/9/9/9/9/9";

fn convert(last_rank: &str, rest: &str) -> Result<String, ConvertError> {
    let position: Position = format!("{MIDDLE}/{last_rank} {rest}").parse().unwrap();
    Sfen::try_from(&position).map(|sfen| sfen.to_string().replace(MIDDLE, ""))
}

#[test]
fn hands_are_read_in_any_order_and_written_in_shogis() {
    const SFEN: Sfen = sfen!("8k/9/9/9/9/9/9/9/K8 w pPlLnNsSgGbBrR17P1p 40", legal = false);
    assert_eq!(SFEN.to_string(), "8k/9/9/9/9/9/9/9/K8 w RBGSNL18Prbgsnl2p 40");
    assert_eq!(SFEN.position().to_string(), "8k/9/9/9/9/9/9/9/K8 18PBGLNRS/2pbglnrs s/S");
    assert_eq!(
        (SFEN.turn(), SFEN.move_number(), SFEN.with_move_number(0).move_number()),
        (Second, 40, 1)
    );
    assert_eq!(format!("{SFEN:#}"), format!("{:#}", SFEN.position()));
}

#[test]
fn each_hand_has_its_own_limit() {
    let parse = |hands: &str| format!("{MIDDLE}/9 b {hands}").parse::<Sfen>();
    assert_eq!(parse("1048575PB1048576p").unwrap().position().piece_count(), 2 << 20);
    assert_eq!(parse("1048576PB").unwrap_err().kind(), ErrorKind::HandTooLarge);
}

#[test]
fn only_commands_have_command_words() {
    let text = format!("sfen {MIDDLE}/9 b moves");
    assert_eq!(Sfen::parse_command(&text).unwrap().to_string(), format!("{MIDDLE}/9 b - 1"));
    assert!(
        !Sfen::is_valid(&text)
            && !Sfen::is_valid("startpos")
            && Sfen::is_valid(&format!("{MIDDLE}/9 b"))
    );
}

#[test]
fn the_way_back_ignores_styles_and_terminal_marks() {
    assert_eq!(convert("K^+r^7", "P^P/b x/C").as_deref(), Ok("/K+r7 w 2Pb 1"));
}

#[test]
fn the_way_back_names_what_sfen_cannot_say() {
    use ConvertError::{Hand, Letter, Mark, Shape};
    assert_eq!(convert("8", "/ S/s"), Err(Shape { size: 9 }));
    assert_eq!(convert("8Q", "/ S/s"), Err(Letter { piece: epin!("Q"), square: cell!("i1") }));
    for piece in [epin!("+G"), epin!("+k"), epin!("-P"), epin!("P'")] {
        assert_eq!(
            convert(&format!("{piece}8"), "/ S/s"),
            Err(Mark { piece, square: cell!("a1") })
        );
    }
    for piece in [epin!("p"), epin!("+P"), epin!("P'"), epin!("K"), epin!("Q")] {
        assert_eq!(convert("9", &format!("{piece}/ S/s")), Err(Hand { piece, side: First }));
    }
    assert_eq!(convert("9", "/P S/s"), Err(Hand { piece: epin!("P"), side: Second }));
}
