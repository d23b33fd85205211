//! The notation that a game is written in. That of a plain game is built from its keys.

use sashite_formats::arguments::text::TextArgument;
use sashite_syntax::game::{Counter, Notation, PlainNotation};
use sashite_syntax::text::limits::GAME_COUNTERS;
use syn::ext::IdentExt;
use syn::{Error, Result};

use super::game_keys::{CounterKey, GameKeys, NotationKey};

/// The notation that `keys` describe.
pub(super) fn of(keys: &GameKeys) -> Result<Notation> {
    Ok(match keys.notation() {
        NotationKey::Feen => Notation::Feen,
        NotationKey::Fen => Notation::DeclaredFen,
        NotationKey::Sfen => Notation::DeclaredSfen,
        NotationKey::Plain => {
            let plain = PlainNotation {
                turns: keys.turn.as_ref().map_or(Ok(["w", "b"]), turn_words)?,
                empty: keys.empty.map(|empty| empty.value),
                counters: counters(&keys.counters)?.leak(),
            };
            Notation::Plain(Box::leak(Box::new(plain)))
        }
    })
}

fn turn_words([first, second]: &[TextArgument; 2]) -> Result<[&'static str; 2]> {
    check_turn_word(first)?;
    check_turn_word(second)?;
    if first.value == second.value {
        return Err(Error::new(
            second.span,
            "both players have this word, expected two that differ",
        ));
    }
    Ok([first.value.clone().leak(), second.value.clone().leak()])
}

/// Checks that a word would be read as one field, in a file too.
fn check_turn_word(word: &TextArgument) -> Result<()> {
    let fits_in_field = |byte: u8| byte.is_ascii_graphic() && !b";,|[\"".contains(&byte);
    if word.value.is_empty() || !word.value.bytes().all(fits_in_field) {
        let message = "expected a word of visible ASCII characters, with none of ; , | [ and \"";
        return Err(Error::new(word.span, message));
    }
    if word.value == "moves" {
        return Err(Error::new(word.span, "this word starts the moves after a position"));
    }
    Ok(())
}

fn counters(keys: &[CounterKey]) -> Result<Vec<Counter>> {
    if let Some(extra) = keys.get(GAME_COUNTERS) {
        let message = format!("this counter is past the limit of {GAME_COUNTERS}");
        return Err(Error::new(extra.name.span(), message));
    }
    let mut counters: Vec<Counter> = Vec::new();
    for key in keys {
        let name = key.name.unraw().to_string();
        let problem = if counters.iter().any(|earlier| earlier.name == name) {
            format!("the counter `{name}` is repeated")
        } else if is_method_name(&name) {
            format!(
                "`Position` needs the name `{name}` for another method; give this counter another"
            )
        } else {
            counters.push(Counter { name: name.leak(), default: key.default });
            continue;
        };
        return Err(Error::new(key.name.span(), problem));
    }
    Ok(counters)
}

/// True if a counter called `name` would have a method that the `Position` of a plain game may have
/// already, or that another counter may.
fn is_method_name(name: &str) -> bool {
    const TAKEN: [&str; 21] = [
        "EMPTY",
        "START",
        "bitboard",
        "check",
        "check_partial",
        "diagram",
        "diff",
        "from_bitboards",
        "get",
        "hand",
        "in_hand",
        "is_open",
        "is_wall",
        "parse_partial",
        "pieces",
        "side_bitboard",
        "split_command",
        "turn",
        // The counter's other method would be `with_wall`.
        "wall",
        "wall_bitboard",
        "with",
    ];
    TAKEN.contains(&name) || name.starts_with("with_")
}
