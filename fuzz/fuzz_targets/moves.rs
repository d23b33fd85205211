//! Moves of chess and shogi, through `play` and as a macro reads them.

#![no_main]

use libfuzzer_sys::fuzz_target;
use sashite::{ErrorKind, Fen, ParseError, Sfen, fen, sfen};
use sashite_formats::Heap;
use sashite_fuzz::draw;
use sashite_syntax::game::{Game, GameOptions};
use sashite_syntax::grammar::Grammar;
use sashite_syntax::rules::{CHESS, SHOGI};
use sashite_syntax::text::TextKind;

/// The text of the position that a macro would give.
fn as_literal(game: &'static Game, options: GameOptions, text: &str) -> Result<String, ParseError> {
    let reader = Grammar::Game(game, options).reader(TextKind::Literal);
    let reading = reader.read::<Heap>(text).inspect_err(|error| draw(error, text))?;
    Ok(reading.view(game).to_string())
}

macro_rules! check {
    ($text:expr, $type:ident, $game:ident, $start:expr, $legal:ident) => {{
        let (start, moves, is_command) = match $type::split_command($text) {
            Ok((start, moves)) => (start, moves, true),
            Err(error) => {
                draw(&error, $text);
                ($start, $text, false)
            }
        };
        let played = start.play(moves);
        match &played {
            Ok(result) => {
                assert_eq!(result.$legal(), Ok(()));
                assert_eq!(result.to_string().parse().as_ref(), Ok(result));
            }
            // The fault is in the start, which `moves` does not hold.
            Err(error) if error.kind() == ErrorKind::BrokenRule => assert!(start.$legal().is_err()),
            Err(error) => draw(error, moves),
        }
        if played.is_ok() {
            assert_eq!(start.play_lenient(moves), played);
        }
        let literal =
            as_literal(&$game, GameOptions { chess960: true, ..GameOptions::DEFAULT }, $text);
        let unchecked = as_literal(&$game, GameOptions::FORM_ONLY, $text);
        if let Ok(result) = &unchecked {
            assert!($type::is_valid(result));
        }
        if let Ok(result) = &literal {
            assert_eq!(result.parse::<$type>().unwrap().$legal(), Ok(()));
            assert_eq!(unchecked, literal);
        }
        // After `startpos` the first move number must be 1, while `play` takes any, as after a FEN.
        let starts_past_one = $text.contains("startpos")
            && literal.as_ref().is_err_and(|error| error.to_string().contains(", expected 1;"));
        // These signs start a comment only at the start of a line, which is where the split puts them.
        let starts_comment = ["%", "#", "//"].iter().any(|sign| moves.starts_with(sign));
        let comparable = match is_command {
            true => !starts_comment && !starts_past_one,
            false => literal.is_ok(),
        };
        if comparable {
            assert_eq!(literal.ok(), played.ok().map(|result| result.to_string()));
        }
    }};
}

fuzz_target!(|text: &str| {
    check!(text, Fen, CHESS, fen!("startpos"), legal_chess960);
    check!(text, Sfen, SHOGI, sfen!("startpos"), legal);
});
