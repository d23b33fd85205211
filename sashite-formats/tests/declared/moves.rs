//! A game's `Move` agrees with the model, on seeded random moves and on slips in them.

use fastrand::Rng;

use crate::model::{self, Move};
use crate::{Text, corrections, in_plain, with_keys};

const MOVES: usize = 300;

/// Each game has its model's name. `$promotion` writes that field of a step as the model does.
macro_rules! agree {
    ($($name:ident: $($module:ident)::+, $promotion:expr;)+) => {$(
        #[test]
        fn $name() {
            use $($module)::+ as game;

            compare(&model::games::$name(), |found| match found {
                game::Move::Step { from, to, promotion } => {
                    Move::Step(from.index(), to.index(), $promotion(promotion))
                }
                game::Move::Drop { kind, to } => Move::Drop(kind as usize, to.index()),
                game::Move::Pass => Move::Pass,
            });
        }
    )+};
}

/// A promotion to a kind, as its spelling in lower case.
macro_rules! letter {
    () => {
        |kind: Option<game::Kind>| kind.map_or("", game::Kind::spelling).to_lowercase()
    };
}

fn sign(promotes: bool) -> String {
    "+".repeat(promotes.into())
}

agree! {
    ataxx: in_plain::ataxx, letter!();
    go19: in_plain::go19, letter!();
    plain_tafl: in_plain::tafl, letter!();
    draughts: in_plain::draughts, letter!();
    duck_chess: with_keys::duck_chess, letter!();
    xiangqi_with_ucci: with_keys::xiangqi, letter!();
    minishogi_with_usi: with_keys::minishogi, sign;
}

fn compare<M: Text + Copy>(game: &model::Game, into_model: fn(M) -> Move) {
    let mut random = Rng::with_seed(23);
    let mut refused = 0;
    for _ in 0..MOVES {
        let chosen = random_move(game, &mut random);
        let text = game.write_move(&chosen);
        assert_eq!(text.parse().map(into_model), Ok(chosen), "{text}");
        for text in [&text, &mistyped(&text, &mut random), &mistyped(&text, &mut random)] {
            let expected = game.read_move(text);
            let parsed = text.parse::<M>();
            assert_eq!(parsed.ok().map(into_model), expected, "{text}");
            match parsed {
                Ok(found) => assert_eq!(found.to_string(), game.write_move(&into_model(found))),
                Err(error) => {
                    refused += 1;
                    for correction in corrections(&error, text) {
                        assert!(game.read_move(&correction).is_some(), "{text} to {correction}");
                    }
                }
            }
        }
    }
    assert!((MOVES..2 * MOVES).contains(&refused), "{refused}");
}

fn random_move(game: &model::Game, random: &mut Rng) -> Move {
    let [from, to] = [(); 2].map(|()| random.usize(..game.squares().len()));
    match (random.u8(..10), random.choice(game.droppable())) {
        (0, _) => Move::Pass,
        (1..4, Some(kind)) => Move::Drop(kind, to),
        _ => Move::Step(from, to, random.choice(game.promotions()).unwrap()),
    }
}

/// One key left out, replaced or added.
fn mistyped(text: &str, random: &mut Rng) -> String {
    let mut text = text.to_owned();
    let at = random.usize(..text.len());
    let key = char::from(*random.choice(b"0159aeijqkxAIPKT-+=@* ").unwrap()).to_string();
    match random.u8(..4) {
        0 => text.replace_range(at..=at, ""),
        1 => text.replace_range(at..=at, &key),
        2 => text.insert_str(at, &key),
        _ => text += &key,
    }
    text
}
