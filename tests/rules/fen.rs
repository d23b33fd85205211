//! FEN: its fields, and the way to FEEN and back.

use sashite::Side::{First, Second};
use sashite::{ConvertError, Fen, Position, Wing, cell, epin, fen};

fn parse(text: &str) -> Fen {
    text.parse().unwrap()
}

fn convert(text: &str) -> Result<String, ConvertError> {
    Fen::try_from(&text.parse::<Position>().unwrap()).map(|fen| fen.to_string())
}

#[test]
fn nothing_is_lost() {
    const FEN: Fen = fen!("r3k3/8/8/8/1P6/8/8/4K2R b Kq b3 7 12");
    assert_eq!(
        (FEN.turn(), FEN.en_passant(), FEN.halfmove_clock(), FEN.fullmove_number()),
        (Second, Some(cell!("b3")), 7, 12)
    );
    assert_eq!([FEN.piece_at(cell!("a8")), FEN.piece_at(cell!("a1"))], [Some(epin!("r")), None]);
    let rooks = [First, Second]
        .map(|side| [Wing::King, Wing::Queen].map(|wing| FEN.castling_rook(side, wing)));
    assert_eq!(rooks, [[Some(cell!("h1")), None], [None, Some(cell!("a8"))]]);
    assert_eq!(Position::from(FEN).to_string(), "+r3+k3/8/8/8/1P6/8/8/4+K2+R / c/C");
    assert_eq!(format!("{FEN:#}"), format!("{:#}", FEN.position()));
    assert_eq!(format!("{FEN:?}"), r#"Fen("r3k3/8/8/8/1P6/8/8/4K2R b Kq b3 7 12")"#);
}

#[test]
fn counters_can_be_set() {
    const LATE: Fen = fen!("8/8/8/8/8/8/8/8 w", partial)
        .with_halfmove_clock(u32::MAX)
        .with_fullmove_number(u32::MAX);
    assert_eq!(LATE, fen!("8/8/8/8/8/8/8/8 w - - 4294967295 4294967295", partial));
    assert_eq!(parse(&LATE.to_string()), LATE);
    assert_eq!(LATE.with_fullmove_number(0).fullmove_number(), 1);
    assert_eq!(LATE.with_move_number(7).move_number(), 7);
    assert_eq!(parse("8/8/8/8/8/8/8/8 w - - 007").halfmove_clock(), 7);
}

#[test]
fn castling_is_read_in_either_spelling() {
    for (board, given, x_fen, shredder) in [
        ("r3k2r/8/8/8/8/8/8/R3K2R", "qkQK", "KQkq", "HAha"),
        ("rr2k1rr/8/8/8/8/8/8/RR2K1RR", "KQkq", "KQkq", "HAha"),
        ("rr2k1rr/8/8/8/8/8/8/RR2K1RR", "bGAh", "GQkb", "GAhb"),
        ("kr5R/8/8/8/8/8/8/r5RK", "Qk", "Qk", "Gb"),
        ("1rkr4/8/8/8/8/8/8/8", "db", "kq", "db"),
        ("r3k2r/8/8/8/8/8/8/R3K2R", "-", "-", "-"),
    ] {
        let fen = parse(&format!("{board} w {given}"));
        assert_eq!(fen.to_string(), format!("{board} w {x_fen} - 0 1"));
        assert_eq!(fen.shredder().to_string(), format!("{board} w {shredder} - 0 1"));
    }
}

#[test]
fn only_a_usable_en_passant_square_marks_its_pawn() {
    for (rank, square, marked) in [
        ("pP6", "a6", true),
        ("6Pp", "h6", true),
        ("2Pp4", "d6", true),
        ("3pP3", "d6", true),
        ("1P1p1P2", "d6", false),
        ("2ppN3", "d6", false),
        ("p7", "a6", false),
        ("7p", "h6", false),
    ] {
        // The pawns at the edges follow and precede that rank's squares in memory.
        let fen = parse(&format!("8/8/8/{rank}/P7/8/8/8 w - {square}"));
        assert_eq!(fen.position().to_string().contains("-p"), marked, "{rank}");
        assert_eq!(fen.en_passant(), square.parse().ok());
    }
}

#[test]
fn only_commands_have_command_words() {
    let bare = "4k3/8/8/8/8/8/8/4K3 b";
    for text in [
        "position _",
        "fen _",
        " position\tfen  _ - moves ",
        "_ moves\n",
        "_ - - 0 moves",
        "_ - - 0 1 moves",
    ] {
        let text = text.replace('_', bare);
        assert_eq!(Fen::parse_command(&text), Ok(parse(bare)));
        assert!(!Fen::is_valid(&text) && text.parse::<Fen>().is_err(), "{text}");
    }
    assert!(Fen::is_valid(&format!("{bare}\r\n")) && !Fen::is_valid("startpos"));
    assert_eq!(Fen::parse_command("position fen startpos moves"), Ok(fen!("startpos")));
    assert!(Fen::parse_command(&format!("fen{bare}")).is_err());
}

#[test]
fn the_way_back_ignores_what_it_may() {
    assert_eq!(
        convert("-r3-k^2r^/p7/8/+p7/2-P5/8/P7/R3K^2+R / x/Y").as_deref(),
        Ok("r3k2r/p7/8/p7/2P5/8/P7/R3K2R b Kq c3 0 1")
    );
    assert_eq!(
        convert("8/8/8/-pP6/8/8/8/+K7 / C/c").as_deref(),
        Ok("8/8/8/pP6/8/8/8/K7 w - a6 0 1")
    );
}

#[test]
fn the_way_back_names_what_fen_cannot_say() {
    use ConvertError::{Castling, EnPassant, Hand, Letter, Mark, Shape};
    for (text, error) in [
        ("8/8/8/8/8/8/8 / C/c", Shape { size: 8 }),
        ("8/8/8/8/8/8/7/9 / C/c", Shape { size: 8 }),
        ("8/1G6/8/8/8/8/8/8 / C/c", Letter { piece: epin!("G"), square: cell!("b7") }),
        ("8/8/8/8/8/8/8/7K' / C/c", Mark { piece: epin!("K'"), square: cell!("h1") }),
        ("8/8/8/8/8/8/8/+N7 / C/c", Mark { piece: epin!("+N"), square: cell!("a1") }),
        ("+R3K3/8/8/8/8/8/8/8 / C/c", Mark { piece: epin!("+R"), square: cell!("a8") }),
        ("8/8/8/8/8/8/8/8 /2p C/c", Hand { piece: epin!("p"), side: Second }),
        ("8/8/8/8/8/8/8/+R7 / C/c", Castling { square: cell!("a1") }),
        ("8/8/8/8/8/8/8/+R+R2K3 / C/c", Castling { square: cell!("b1") }),
        ("8/8/8/-P7/8/8/8/8 / C/c", EnPassant { square: cell!("a5") }),
        ("8/8/8/p7/-p7/8/8/8 / C/c", EnPassant { square: cell!("a4") }),
        ("8/8/n7/-p7/8/8/8/8 / C/c", EnPassant { square: cell!("a5") }),
        ("8/8/8/-p-p6/8/8/8/8 / C/c", EnPassant { square: cell!("b5") }),
    ] {
        assert_eq!(convert(text), Err(error), "{text}");
    }
}

#[test]
fn the_way_back_passes_over_captured_pieces() {
    let converted = convert("4k^3/8/8/8/8/8/8/4K^3 2pq/R C/c");
    assert_eq!(converted.as_deref(), Ok("4k3/8/8/8/8/8/8/4K3 w - - 0 1"));
    let own = ConvertError::Hand { piece: epin!("Q"), side: First };
    assert_eq!(convert("8/8/8/8/8/8/8/8 2pQ/ C/c"), Err(own));
}
