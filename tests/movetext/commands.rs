//! Commands with moves: who plays them, who hands them over, and who refuses them.

use sashite::{ErrorKind, Fen, ParseError, Sfen, fen, fen_str, sfen, sfen_str};

const KINGS: Fen = fen!("4k3/8/8/8/8/8/8/4K3 w");

#[test]
fn macros_play_after_any_prefix() {
    let after = fen!("rnbqkbnr/pppppppp/8/8/4P3/8/PPPP1PPP/RNBQKBNR b KQkq - 0 1");
    assert_eq!(fen!("startpos moves e2e4"), after);
    assert_eq!(fen!("position startpos moves 1. e4 *"), after);
    assert_eq!(
        fen!(
            "position startpos
             moves
             e4"
        ),
        after
    );
    let after = fen!("4k3/8/8/8/8/8/8/3K4 b - - 1 1");
    assert_eq!(fen!("4k3/8/8/8/8/8/8/4K3 w moves Kd1"), after);
    assert_eq!(fen!("fen 4k3/8/8/8/8/8/8/4K3 w - - moves e1d1"), after);
    assert_eq!(fen!("position fen 4k3/8/8/8/8/8/8/4K3 w - - 0 1 moves e1d1"), after);
    let after = sfen!("4k4/9/9/9/4P4/9/9/9/9 w - 2");
    assert_eq!(sfen!("4k4/9/9/9/9/9/9/9/9 b P moves P*5e"), after);
    assert_eq!(sfen!("position sfen 4k4/9/9/9/9/9/9/9/9 b P 1 moves P*5e"), after);
}

#[test]
fn moves_without_a_position_follow_the_usual_one() {
    assert_eq!(fen!("e2e4 e7e5"), fen!("startpos moves e2e4 e7e5"));
    assert_eq!(sfen!("7g7f 3c3d"), sfen!("startpos moves 7g7f 3c3d"));
}

#[test]
fn split_command_gives_the_moves_unplayed() {
    let start = fen!("startpos");
    for (command, position, moves) in [
        ("position startpos moves e2e4  e7e5\r\n", &start, "e2e4  e7e5"),
        ("startpos moves  anything at all", &start, "anything at all"),
        ("position startpos moves \n", &start, ""),
        ("position startpos\n", &start, ""),
        ("startpos moves e2e4\x0C \t", &start, "e2e4\x0C"),
        ("position fen 4k3/8/8/8/8/8/8/4K3 w - - 0 1 moves e1d1", &KINGS, "e1d1"),
        ("4k3/8/8/8/8/8/8/4K3 w moves 0000", &KINGS, "0000"),
        ("4k3/8/8/8/8/8/8/4K3 w - - 0 1", &KINGS, ""),
        ("8/8/8/8/8/8/8/8 w moves a1a2", &fen!("8/8/8/8/8/8/8/8 w", partial), "a1a2"),
    ] {
        assert_eq!(Fen::split_command(command), Ok((position.clone(), moves)), "{command:?}");
    }
    assert_eq!(
        Sfen::split_command("position sfen 4k4/9/9/9/9/9/9/9/9 b P 7 moves P*5e 5a5b\n"),
        Ok((sfen!("4k4/9/9/9/9/9/9/9/9 b P 7"), "P*5e 5a5b"))
    );
}

#[test]
fn split_command_checks_the_position() {
    let error = Fen::split_command("position fen 4k3/8/8/8/8/8/8/4K3 x moves e1d1").unwrap_err();
    assert_eq!((error.kind(), error.span()), (ErrorKind::UnexpectedCharacter, 33..34));
    assert_eq!(Fen::split_command("startpos e2e4").unwrap_err().span(), 9..13);
    assert_eq!(Fen::split_command("1. e4").unwrap_err().span(), 1..2);
}

#[test]
fn a_missing_word_moves_gets_a_hint_where_moves_are_read() {
    let text = "position startpos e2e4";
    let help = |error: ParseError| error.report(text).to_string().lines().nth(3).map(String::from);
    for error in [Fen::split_command(text).unwrap_err(), Fen::parse_command(text).unwrap_err()] {
        assert_eq!(
            help(error).as_deref(),
            Some(r#"help: if these are moves, write the word "moves" before them"#)
        );
    }
}

#[test]
fn parse_command_plays_moves_as_the_macros_do() {
    macro_rules! agree {
        ($type:ident, $macro:ident: $($text:literal),+) => {
            $(assert_eq!($type::parse_command($text), Ok($macro!($text)));)+
        };
    }
    agree!(Fen, fen:
        "position startpos moves e2e4 c7c5\r\n",
        "startpos moves 1. e4 e5 (1... c5) 2. Nf3 *",
        "position fen 4k3/8/8/8/8/8/8/4K2R w K - 7 30 moves e1g1",
        "position startpos moves \n"
    );
    agree!(Sfen, sfen:
        "position startpos moves 7g7f 3c3d 8h2b+",
        "position sfen 4k4/9/9/9/9/9/9/9/9 b P 7 moves P*5e"
    );
    assert!(Fen::parse_command("1. e4").is_err());
}

#[test]
fn parse_command_takes_the_rights_of_chess960_in_either_spelling() {
    for rights in ["K", "G"] {
        let command = format!("position fen 4k3/8/8/8/8/8/8/1K4R1 w {rights} - 0 1 moves b1g1");
        assert_eq!(Fen::parse_command(&command), Ok(fen!("4k3/8/8/8/8/8/8/5RK1 b - - 1 1")));
    }
}

#[test]
fn parse_command_points_at_a_bad_move_in_the_command() {
    let text = "position startpos moves e2e4 e7e4";
    let error = Fen::parse_command(text).unwrap_err();
    assert_eq!((error.kind(), error.span()), (ErrorKind::IllegalMove, 29..33));
    assert!(error.report(text).to_string().contains("4  . . . .[P]"));
    let error = Sfen::parse_command("startpos moves 7g7f 7f7e").unwrap_err();
    assert_eq!((error.kind(), error.span()), (ErrorKind::IllegalMove, 20..24));
    let error = Fen::parse_command("startpos moves 2. e4").unwrap_err();
    assert_eq!(error.kind(), ErrorKind::Doubt);
}

#[test]
fn parse_command_applies_the_rules_only_before_moves() {
    const NO_KING: &str = "position fen 4k3/8/8/8/8/8/8/R7 w - - 0 1 moves";
    assert_eq!(Fen::parse_command(NO_KING), Ok(fen!("4k3/8/8/8/8/8/8/R7 w", partial)));
    let text = format!("{NO_KING} a1a2");
    let error = Fen::parse_command(&text).unwrap_err();
    assert_eq!((error.kind(), error.span()), (ErrorKind::BrokenRule, 0..48));
    assert!(!error.report(&text).to_string().contains("option"));
}

#[test]
fn from_str_and_serde_refuse_moves() {
    for text in [
        fen_str!("4k3/8/8/8/8/8/8/4K3 w - - 0 1 moves e1d1", verbatim),
        fen_str!("startpos moves e2e4", verbatim),
        fen_str!("1. e4", verbatim),
        fen_str!("e4", verbatim),
    ] {
        assert!(text.parse::<Fen>().is_err() && !Fen::is_valid(text), "{text}");
        assert!(serde_json::from_value::<Fen>(text.into()).is_err(), "{text}");
    }
    for text in [
        sfen_str!("4k4/9/9/9/9/9/9/9/9 b P 1 moves P*5e", verbatim),
        sfen_str!("startpos moves 7g7f", verbatim),
    ] {
        assert!(text.parse::<Sfen>().is_err() && !Sfen::is_valid(text), "{text}");
        assert!(serde_json::from_value::<Sfen>(text.into()).is_err(), "{text}");
    }
}
