//! Literals, files, `FromStr` and the conversions agree with the model, on seeded random text.
//!
//! Each game takes a random walk through its positions, so that most texts are near a limit.

use std::collections::BTreeSet;

use fastrand::Rng;
use sashite::__private::declared::Declared;
use sashite::{Book, BookValue, ErrorKind, ParseError, PositionError};
use sashite_formats::{Heap, Request, compile};
use sashite_syntax::game::GameOptions;
use sashite_syntax::grammar::Grammar;
use sashite_syntax::read;
use sashite_syntax::text::{Store, TextKind};

use crate::model::Refusal::{self, Max, Min, On, PerFile, Total};
use crate::model::{self, Liberties, Notation, Piece, WALL};
use crate::{Text, chess_and_shogi, corrections, in_feen, in_fen, in_plain, with_keys};

const STEPS: usize = 400;

trait Position:
    Text
    + BookValue
    + Declared
    + Into<sashite::Position>
    + TryFrom<sashite::Position, Error = PositionError>
{
    fn read(text: &str, partial: bool) -> Result<Self, ParseError>;

    fn board(&self) -> Vec<Option<Piece>>;

    fn recheck(&self, partial: bool) -> Result<(), PositionError>;
}

/// Each game has its model's name, its first position, and the limits that its walk must break. A game
/// with walls then has the method that finds them.
macro_rules! walks {
    ($($name:ident: $($module:ident)::+, $start:literal, $limits:expr $(, $is_wall:ident)?;)+) => {$(
        impl Position for $($module)::+::Position {
            fn read(text: &str, partial: bool) -> Result<Self, ParseError> {
                if partial { Self::parse_partial(text) } else { text.parse() }
            }

            fn board(&self) -> Vec<Option<Piece>> {
                let occupant = |square| {
                    $(if self.$is_wall(square) {
                        return Some(WALL);
                    })?
                    self.get(square).map(|piece| (piece.kind as usize, piece.side as usize))
                };
                $($module)::+::Square::ALL.map(occupant).into()
            }

            fn recheck(&self, partial: bool) -> Result<(), PositionError> {
                if partial { self.check_partial() } else { self.check() }
            }
        }

        #[test]
        fn $name() {
            walk::<$($module)::+::Position>(&model::games::$name(), $start, &$limits);
        }
    )+};
}

walks! {
    chess: chess_and_shogi::chess, "+rnbq+kbn+r/+p+p+p+p+p+p+p+p/8/8/4-P3/8/+P+P+P+P1+P+P+P/+RNBQ+KBN+R / c/C", [On, Max, Min];
    shogi: chess_and_shogi::shogi, "lnsgkgsnl/1r5b1/ppppppppp/9/9/9/PPPPPPPPP/1B5R1/LNSGKGSNL / S/s", [On, Max, Total, PerFile, Min];
    minishogi_in_sfen: in_fen::usi::minishogi, "rbsgk/4p/5/P4/KGSBR b", [On, Max, Total, Min];
    minishogi_in_fen: in_fen::uci::minishogi, "rbsgk/4p/5/P4/KGSBR[] w", [On, Max, Total, Min];
    crazyhouse: in_fen::crazyhouse, "rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR[] w", [On, Max, Total, Min];
    capablanca: in_fen::capablanca, "rnabqkbcnr/pppppppppp/10/10/10/10/PPPPPPPPPP/RNABQKBCNR w", [On, Max, Min];
    xiangqi: in_fen::xiangqi, "rnbakabnr/9/1c5c1/p1p1p1p1p/9/9/P1P1P1P1P/1C5C1/9/RNBAKABNR w", [On, Max, Min];
    go: in_feen::go, "9/9/9/9/9/9/9/9/9 / G/g", [];
    tafl: in_feen::tafl, "3t3/3t3/3T3/ttTK^Ttt/3T3/3t3/3t3 / t/T", [On, Max, Min];
    hexagon: in_feen::hexagon, "3/4/5/4/3 / H/h", [On, Max, PerFile];
    space: in_feen::space, "4/4/4//4/4/4 / R/r", [On, Max, PerFile];
    cross: in_feen::cross, "4/4/4/4 / W/j", [Max, Total];
    ataxx: in_plain::ataxx, "x5o/7/2-1-2/7/2-1-2/7/o5x x 0 1", [], is_wall;
    go5: in_plain::go5, "b...w/...bw/...b./w..../.b... w 0", [];
    plain_tafl: in_plain::tafl, "3ttt3/4t4/4T4/t3T3t/ttTTKTTtt/t3T3t/4T4/4t4/3ttt3", [On, Max];
    othello: in_plain::othello, "8/8/8/3XO3/3OX3/8/8/8 X", [];
    draughts: in_plain::draughts, "1m1m1m1m/m1m1m1m1/1m1m1m1m/8/8/M1M1M1M1/1M1M1M1M/M1M1M1M1", [On, Max];
    mixed: in_plain::mixed, "s11/5*6/W10S[@-] red", [Max, Total, Min], is_wall;
    duck_chess: with_keys::duck_chess, "rnbqkbnr/pppppppp/8/8/1*5P/8/PPPPPPP1/RNBQKBNR b KQkq - 0 1", [On, Max, Min], is_wall;
    xiangqi_with_ucci: with_keys::xiangqi, "rnbakabnr/9/1c5c1/p1p1p1p1p/9/9/P1P1P1P1P/1C5C1/9/RNBAKABNR w", [On, Max, Min];
    minishogi_with_usi: with_keys::minishogi, "rbsgk/4p/5/P4/KGSBR b", [On, Max, Total, Min];
}

fn walk<P: Position>(game: &model::Game, start: &str, limits: &[Refusal]) {
    let (mut random, mut current) = (Rng::with_seed(11), game.read(start, false).unwrap());
    let (mut accepted, mut refusals) = (0, BTreeSet::new());
    for _ in 0..STEPS {
        let next = changed(game, current.clone(), &mut random);
        let [aliases, hands_reversed, pockets_as_rank] = [(); 3].map(|()| random.bool());
        let counts = game.notation == Notation::Plain && random.bool();
        let text =
            game.write(&next, Liberties { aliases, hands_reversed, pockets_as_rank, counts });
        for text in [&text, &mistyped(&text, &mut random)] {
            match compare::<P>(game, start, text, random.u8(..4) == 0) {
                Ok(()) => accepted += 1,
                Err(refusal) => _ = refusals.insert(refusal),
            }
        }
        compare_conversion::<P>(game, &text);
        current = game.read(&text, false).unwrap_or(current);
    }
    assert!(accepted > STEPS / 4, "{accepted}");
    assert!(
        limits.iter().chain([&Refusal::Text]).all(|limit| refusals.contains(limit)),
        "{refusals:?}"
    );
}

fn changed(game: &model::Game, mut position: model::Position, random: &mut Rng) -> model::Position {
    let piece = (random.usize(..game.kinds.len()), random.usize(..2));
    let [square, other] = [(); 2].map(|()| random.usize(..position.board.len()));
    let holder = if random.u8(..4) == 0 { 1 - piece.1 } else { piece.1 };
    match random.u8(..8) {
        0 if game.wall.is_some() => position.board[square] = Some(WALL),
        0..3 => position.board[square] = Some(piece),
        3 => position.board.swap(square, other),
        4 => {
            let first = position.board.iter_mut().skip(square).find(|found| found.is_some());
            first.map(Option::take);
        }
        5 | 6 => _ = position.hands[holder].insert(piece, random.usize(..4)),
        _ if game.notation == Notation::Feen => {
            position.styles[holder] = random.choice(Vec::from_iter(game.styles.chars())).unwrap();
        }
        _ => position.hands[holder].clear(),
    }
    position.turn = random.usize(..2);
    let fields: &[&[&str]] = match game.notation {
        Notation::Feen => &[],
        Notation::Plain => &[&["", " 0", " 12", " 4294967295"][..]; 4][..game.counters.len()],
        Notation::Sfen => &[&["", " 0", " 1", " 4294967295"]],
        Notation::Fen => &[
            &["", " - -", " KQkq e3", " Ac -", " - 64", " - c2d3"],
            &["", "", " 3+3", " 0+25"],
            &["", " 5", " 0 1", " 99 0", " 12 345"],
            &["", "", " +0+0", " +2+1"],
        ],
    };
    position.fields = fields.iter().map(|forms| *random.choice(*forms).unwrap()).collect();
    position
}

/// One or two keys left out, replaced or added. Half of them are after the board.
fn mistyped(text: &str, random: &mut Rng) -> String {
    let mut text = text.to_owned();
    for _ in 0..random.u8(1..3) {
        let from = if random.bool() {
            text.rfind('/').unwrap_or(0).min(text.find(' ').unwrap_or(0))
        } else {
            0
        };
        let at = random.usize(from..text.len());
        let keys = if random.bool() { text.as_bytes() } else { b"0123456789/+-^'~[] KkPpXxrwb" };
        let key = char::from(*random.choice(keys).unwrap()).to_string();
        match random.u8(..3) {
            0 => text.replace_range(at..=at, ""),
            1 => text.replace_range(at..=at, &key),
            _ => text.insert_str(at, &key),
        }
    }
    text
}

/// Gives the model's verdict, once every reader has agreed with it.
fn compare<P: Position>(
    game: &model::Game,
    start: &str,
    text: &str,
    partial: bool,
) -> Result<(), Refusal> {
    let (expected, parsed) = (game.read(text, partial), P::read(text, partial));
    let grammar = Grammar::Game(P::GAME, GameOptions { partial, ..GameOptions::FORM_ONLY });
    let literal = grammar.reader(TextKind::Literal).read::<()>(text);
    let entry = read_file::<P>(grammar, start, text);
    match (&expected, parsed) {
        (Ok(expected), Ok(position)) => {
            let written = game.write(expected, Liberties::default());
            assert_eq!(
                (position.to_string(), position.board()),
                (written.clone(), expected.board.clone()),
                "{text}"
            );
            assert_eq!(P::read(&written, partial), Ok(position), "{text}");
            assert_eq!(position.recheck(partial), Ok(()), "{text}");
            assert!(literal.is_ok(), "{text}");
            let options = GameOptions { partial, ..GameOptions::FORM_ONLY };
            let state: Heap = read::declared_literal(P::GAME, text, options).unwrap();
            assert_eq!(state.bytes(), &position.state().0, "{text}");
            assert_eq!(entry, Some((written, "")), "{text}");
        }
        (Err(refusal), Err(error)) => {
            assert_eq!(
                error.kind() == ErrorKind::BrokenRule,
                *refusal != Refusal::Text,
                "{text}: {error}"
            );
            assert_eq!(
                literal.err().map(|error| error.to_string()),
                Some(error.to_string()),
                "{text}"
            );
            for correction in corrections(&error, text) {
                assert!(game.read(&correction, partial).is_ok(), "{text} to {correction}");
            }
            if let Some((written, rest)) = entry {
                let position = position_in_line(game, text, rest, partial);
                assert_eq!(position.as_ref(), Some(&written), "{text}");
            }
        }
        (_, parsed) => panic!("{text}: the model gives {expected:?}, and the game {parsed:?}"),
    }
    expected.map(drop)
}

/// The text of the position that a file reads on `line`, and the rest of that line.
///
/// It follows `start`, since a bad first line sets off a slow search for a table's header.
fn read_file<P: Position>(
    grammar: Grammar,
    start: &str,
    line: &str,
) -> Option<(String, &'static str)> {
    let request = Request::new("book", grammar);
    let compiled = compile(&request, format!("{start}\n{line}").as_bytes()).ok()?;
    let book: Book<P> = sashite::__private::book(compiled.leak());
    let entry = book.get(1).unwrap();
    assert!(book.probe(&entry.value()).any(|found| found.line() == 2), "{line}");
    Some((entry.value().to_string(), entry.rest()))
}

/// A line may have what `FromStr` refuses: any blanks, a rest, and a lone `-` for a counter.
fn position_in_line(game: &model::Game, line: &str, rest: &str, partial: bool) -> Option<String> {
    let mut words: Vec<&str> = line.trim_end().strip_suffix(rest)?.split_whitespace().collect();
    loop {
        if let Ok(position) = game.read(&words.join(" "), partial) {
            return Some(game.write(&position, Liberties::default()));
        }
        words.remove(words.iter().rposition(|&word| word == "-")?);
    }
}

fn compare_conversion<P: Position>(game: &model::Game, text: &str) {
    let Some(unchecked) = game.read_unchecked(text) else { return };
    let shared: sashite::Position = game.write_feen(&unchecked).parse().unwrap();
    let converted = P::try_from(shared.clone());
    assert_eq!(converted.is_ok(), game.read(text, false).is_ok(), "{text}");
    if let (Ok(converted), Ok(parsed)) = (converted, text.parse::<P>()) {
        assert_eq!(converted.board(), unchecked.board, "{text}");
        assert_eq!([converted.into(), parsed.into()], [shared.clone(), shared], "{text}");
    }
}
