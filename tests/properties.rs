//! Seeded properties of text, values and diffs.

use std::collections::BTreeMap;
use std::fmt::{Debug, Display};
use std::hash::{BuildHasher, Hash, RandomState};
use std::str::FromStr;

use proptest::collection::vec;
use proptest::prelude::*;
use proptest::sample::{Index, select};
use proptest::test_runner::RngSeed;
use sashite::{
    Actor, Checks, Coordinate, Fen, Hand, ParseError, Piece, Placement, Position, Qi, QiError, Sfen,
};
use sashite::{Side, State, Style, StyleName, feen, sin};

const PIECE: &str = r"[-+]?[A-Za-z]\^?'?";

fn side() -> impl Strategy<Value = Side> {
    select(&[Side::First, Side::Second][..])
}

fn piece() -> impl Strategy<Value = Piece> {
    let state = select(&[State::Normal, State::Enhanced, State::Diminished][..]);
    (prop::char::range('A', 'Z'), side(), state, any::<[bool; 2]>()).prop_map(
        |(letter, side, state, marks)| {
            Piece::new(letter, side, state).unwrap().with_terminal(marks[0]).with_derived(marks[1])
        },
    )
}

fn matching(pattern: String) -> impl Strategy<Value = String> {
    prop::string::string_regex(&pattern).unwrap()
}

/// Placements in their only spelling: two counts never touch, and an inner rank is never empty.
fn placement() -> impl Strategy<Value = String> {
    let count = "[1-9][0-9]?";
    let rank = format!("({count}|({count})?({PIECE}({count})?){{1,5}})");
    matching(format!("/{{0,2}}({rank}(/{{1,3}}{rank}){{0,6}})?/{{0,2}}"))
}

fn hand() -> impl Strategy<Value = String> {
    matching(format!("(([1-9][0-9]?)?{PIECE}){{0,4}}"))
}

fn position() -> impl Strategy<Value = String> {
    (placement(), hand(), hand(), "[A-Z]/[a-z]|[a-z]/[A-Z]")
        .prop_map(|(board, first, second, styles)| format!("{board} {first}/{second} {styles}"))
}

fn first_column(file: &'static str) -> impl Strategy<Value = String> {
    select(
        file.lines()
            .skip(1)
            .map(|row| row.split('\t').next().unwrap().to_owned())
            .collect::<Vec<_>>(),
    )
}

/// Valid text of any notation, with up to three characters replaced, added or left out.
fn damaged() -> impl Strategy<Value = String> {
    let valid = prop_oneof![
        "[A-Z]{1,8}|[a-z]{1,2}[1-9][A-C]?|[a-z]{1,8}:[-+]?[a-z]",
        PIECE,
        placement(),
        hand(),
        position(),
        first_column(include_str!("vectors/chess.tsv")),
        first_column(include_str!("vectors/shogi.tsv")),
    ];
    let edit = (any::<Index>(), 0..2_usize, r"[-+^'/ :;0-9KkPpwb]?|[ -~]|[\n\t’é将\x{feff}🨀]");
    (valid, vec(edit, 0..=3)).prop_map(|(text, edits)| {
        let mut characters: Vec<char> = text.chars().collect();
        for (place, removed, added) in edits {
            let start = place.index(characters.len() + 1);
            characters.splice(start..characters.len().min(start + removed), added.chars());
        }
        characters.into_iter().collect()
    })
}

fn round_trip<T: FromStr<Err = ParseError> + Display + Debug + Eq + Hash>(value: &T) {
    let (again, hasher) = (value.to_string().parse::<T>().unwrap(), RandomState::new());
    assert_eq!((&again, hasher.hash_one(&again)), (value, hasher.hash_one(value)));
}

fn drawable(error: ParseError, text: &str) {
    assert!(text.get(error.span()).is_some(), "{error:?}");
    let report = error.report(text).to_string();
    assert!(
        text.is_empty() || report.lines().nth(2).unwrap().trim().bytes().all(|byte| byte == b'^'),
        "{report}"
    );
}

fn read<T: FromStr<Err = ParseError> + Display + Debug + Eq + Hash>(
    text: &str,
    is_valid: fn(&str) -> bool,
) {
    let result = text.parse::<T>();
    assert_eq!(is_valid(text), result.is_ok());
    let error = match result {
        Ok(value) => return round_trip(&value),
        Err(error) => error,
    };
    drawable(error, text);
    if let Some((_, fixes)) = error.report(text).to_string().split_once("\nhelp: write \"") {
        let fixes = fixes.lines().next().unwrap().replace(r"\t", "\t").replace(r"\n", "\n");
        assert!(fixes.strip_suffix('"').unwrap().split("\" or \"").all(is_valid), "{fixes}");
    }
}

#[derive(Clone, Debug)]
enum Change {
    Board(Vec<(usize, Option<u8>)>),
    Hand(Side, Vec<(u8, i64)>),
    Toggle,
}

fn change() -> impl Strategy<Value = Change> {
    let delta = prop_oneof![8 => -2..4_i64, 1 => select(&[i64::MIN, -i64::MAX, i64::MAX][..])];
    prop_oneof![
        vec((0..13_usize, prop::option::of(0..3_u8)), 0..4).prop_map(Change::Board),
        (side(), vec((0..3_u8, delta), 0..4))
            .prop_map(|(side, entries)| Change::Hand(side, entries)),
        Just(Change::Toggle),
    ]
}

/// What a `Qi` must act like.
#[derive(Clone, Debug, PartialEq)]
struct Model {
    board: Vec<Option<u8>>,
    hands: [BTreeMap<u8, i128>; 2],
    turn: Side,
}

impl Model {
    fn of(qi: &Qi<u8, char>) -> Self {
        let hand =
            |side| qi.hand(side).iter().map(|(&piece, &count)| (piece, count as i128)).collect();
        Self {
            board: qi.board().to_vec(),
            hands: [hand(Side::First), hand(Side::Second)],
            turn: qi.turn(),
        }
    }

    fn pieces(&self) -> i128 {
        self.board.iter().flatten().count() as i128
            + self.hands.iter().flat_map(BTreeMap::values).sum::<i128>()
    }

    fn after(mut self, change: &Change) -> Option<Self> {
        match change {
            Change::Board(entries) => {
                for &(index, piece) in entries {
                    *self.board.get_mut(index)? = piece;
                }
            }
            Change::Hand(side, entries) => {
                let hand = &mut self.hands[*side as usize];
                for &(piece, delta) in entries {
                    *hand.entry(piece).or_default() += i128::from(delta);
                    if hand[&piece] < 0 {
                        return None;
                    }
                }
                hand.retain(|_, count| *count > 0);
            }
            Change::Toggle => self.turn = self.turn.flip(),
        }
        (self.pieces() <= self.board.len() as i128).then_some(self)
    }
}

fn config(cases: u32) -> ProptestConfig {
    ProptestConfig {
        cases,
        rng_seed: RngSeed::Fixed(1),
        failure_persistence: None,
        ..ProptestConfig::default()
    }
}

proptest! {
    #![proptest_config(config(4000))]

    #[test]
    fn any_text_is_read_whole_or_refused_with_carets(text in damaged()) {
        read::<StyleName>(&text, StyleName::is_valid);
        read::<Style>(&text, Style::is_valid);
        read::<Piece>(&text, Piece::is_valid);
        read::<Actor>(&text, Actor::is_valid);
        read::<Coordinate>(&text, Coordinate::is_valid);
        read::<Placement>(&text, Placement::is_valid);
        read::<Hand>(&text, Hand::is_valid);
        read::<Position>(&text, Position::is_valid);
        read::<Fen>(&text, Fen::is_valid);
        read::<Sfen>(&text, Sfen::is_valid);
        let checks = Checks::new().strict().shape(&[2, 2, 3]).hand("P");
        let errors = [checks.validate(&text).err(), Position::parse_strict(&text).err(), Fen::parse_command(&text).err()];
        errors.into_iter().flatten().for_each(|error| drawable(error, &text));
    }
}

proptest! {
    #![proptest_config(config(500))]

    #[test]
    fn tokens_come_back(name in "[A-Z][a-z]{0,63}", piece in piece(), indices in vec(any::<u8>(), 1..=3)) {
        let actor = Actor::new(&name, piece.letter(), piece.side(), piece.state()).unwrap();
        assert_eq!(actor.name(), name.as_str());
        round_trip(&piece);
        round_trip(&actor.with_terminal(piece.is_terminal()));
        round_trip(&actor.style_name());
        round_trip(&Style::new(piece.letter(), piece.side()).unwrap());
        round_trip(&Coordinate::new(&indices).unwrap());
    }

    #[test]
    fn placements_are_written_back_exactly(text in placement()) {
        assert_eq!(text.parse::<Placement>().unwrap().to_string(), text);
    }

    #[test]
    fn positions_and_their_parts_come_back(text in position()) {
        let position: Position = text.parse().unwrap();
        round_trip(&position.toggle());
        round_trip(position.placement());
        round_trip(position.hand(Side::Second));
    }

    #[test]
    fn engine_positions_come_back(
        fen in first_column(include_str!("vectors/chess.tsv")),
        sfen in first_column(include_str!("vectors/shogi.tsv")),
        counters in any::<[u32; 2]>(),
    ) {
        round_trip(&fen.parse::<Fen>().unwrap().with_halfmove_clock(counters[0]).with_fullmove_number(counters[1]));
        round_trip(&sfen.parse::<Sfen>().unwrap().with_move_number(counters[0]));
    }

    #[test]
    fn a_constant_hashes_like_any_spelling_of_it(items in Just(vec!["P", "2P", "1b", "+R^", "b"]).prop_shuffle()) {
        let parsed: Position = format!("k1/2 {}/ S/s", items.concat()).parse().unwrap();
        let (constant, hasher) = (feen!("k1/2 3P2b+R^/ S/s"), RandomState::new());
        assert_eq!((&parsed, hasher.hash_one(&parsed)), (&constant, hasher.hash_one(&constant)));
    }

    #[test]
    fn diffs_act_like_a_vector_and_two_maps(changes in vec(change(), 0..30)) {
        let mut qi = Qi::new(&[4, 3], 'C', 'c').unwrap();
        for change in changes {
            let before = Model::of(&qi);
            let next = match change.clone() {
                Change::Board(entries) => qi.board_diff(entries).ok(),
                Change::Hand(side, entries) => qi.hand_diff(side, entries).ok(),
                Change::Toggle => Some(qi.toggle()),
            };
            assert_eq!(Model::of(&qi), before);
            assert_eq!(next.as_ref().map(Model::of), before.after(&change));
            qi = next.unwrap_or(qi);
            assert_eq!(qi.piece_count() as i128, Model::of(&qi).pieces());
        }
    }

    #[test]
    fn a_qi_comes_back_from_feen(
        shape in vec(1..12_usize, 1..=3),
        squares in vec((any::<Index>(), piece()), 0..20),
        held in vec((side(), piece(), 1..4_i64), 0..5),
        turn in side(),
    ) {
        let empty = Qi::new(&shape, sin!("C"), sin!("x")).unwrap();
        let squares = squares.iter().map(|(place, piece)| (place.index(empty.board().len()), Some(*piece)));
        let mut qi = empty.board_diff(squares).unwrap();
        for (side, piece, count) in held {
            qi = qi.hand_diff(side, [(piece, count)]).unwrap_or(qi);
        }
        let qi = if turn == qi.turn() { qi } else { qi.toggle() };
        match Position::try_from(&qi) {
            Ok(position) => {
                round_trip(&position);
                assert_eq!(Qi::try_from(&position), Ok(qi));
            }
            Err(error) => {
                assert!(matches!(error, QiError::UnspellableShape { dimension } if shape[dimension] == 1 && dimension + 1 < shape.len()));
            }
        }
    }
}
