//! The position that a game of PGN starts from, as its tags give it.

use sashite_syntax::game::{GameOptions, SmallPositionBuf};
use sashite_syntax::grammar::Grammar;
use sashite_syntax::movetext::FirstNumber;

use super::tags::Tag;
use crate::book::{Collector, Reported};
use crate::heap::Heap;
use crate::line::Refusal;

pub(crate) struct GameStart {
    pub(crate) position: SmallPositionBuf,
    /// Those of the request, with `chess960` if a tag asks for it.
    pub(crate) options: GameOptions,
    pub(crate) first_number: FirstNumber,
}

impl GameStart {
    /// Reads the tags `Variant` and `FEN`. Only a game that `has_moves` needs a playable position.
    pub(crate) fn read(
        tags: &[Tag<'_>],
        has_moves: &dyn Fn() -> bool,
        collector: &mut Collector<'_>,
    ) -> Result<Self, Reported> {
        let (game, mut options) = collector.request.game().expect("only chess is read as PGN");
        let mut fen: Option<&Tag<'_>> = None;
        for tag in tags {
            if tag.is_named("Variant") {
                options.chess960 |=
                    names_chess960(tag).map_err(|refusal| collector.refuse_in_file(refusal))?;
            } else if tag.is_named("FEN") && fen.get_or_insert(tag).value != tag.value {
                return Err(collector.refuse_in_file(second_fen(tag)));
            }
        }
        let Some(fen) = fen else {
            let position = collector.start.expect("chess has a usual start");
            return Ok(Self { position, options, first_number: FirstNumber::One });
        };
        let needed = if has_moves() { options.for_moves() } else { options };
        match Grammar::Game(game, needed).bare().read::<Heap>(&fen.value) {
            Ok(parsed) => {
                let position = SmallPositionBuf::copy_of(parsed.view(game));
                Ok(Self { position, options, first_number: FirstNumber::Any })
            }
            Err(error) => {
                let offset = fen.value_span.start + error.span().start;
                Err(collector.refuse(offset, &error.report(&fen.value)))
            }
        }
    }
}

/// The error for a `tag` that gives its game another start than an earlier one.
pub(crate) fn second_fen(tag: &Tag<'_>) -> Refusal {
    let message = "this game has two different FEN tags";
    let help = "if these are two games, put a blank line or a result between them";
    Refusal::new(tag.span.clone(), message).help(help)
}

/// Whether a `Variant` tag says Chess960, and not chess. Any other variant is an error.
fn names_chess960(variant: &Tag<'_>) -> Result<bool, Refusal> {
    let name = &variant.value;
    // Each name may have the word "chess" with it, as in "Chess960" and "Classical chess".
    match name.to_lowercase().replace([' ', '-', '_'], "").replace("chess", "").as_str() {
        "" | "standard" | "normal" | "classical" | "classic" | "regular" | "orthodox"
        | "fromposition" => Ok(false),
        "960" | "fischerandom" | "fischerrandom" | "frc" => Ok(true),
        _ => {
            let message =
                format!("the variant {name:?} has other rules, expected chess or Chess960");
            Err(Refusal::new(variant.value_span.clone(), message))
        }
    }
}
