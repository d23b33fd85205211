//! Checks the moves that stand beside a position, in other strings of its list, for the option `moves`.

use std::ops::Range;

use sashite_syntax::game::Game;
use sashite_syntax::grammar::Grammar;
use sashite_syntax::movetext::{WordKind, word_kinds};

use super::fixture::Sound;
use super::string::CheckedString;
use super::walk::FoundStrings;
use super::wrapped::is_one_slip_from_move;
use crate::line::{Mistake, MoveOrder, MoveValue, Refusal};

const MOVES_NOTE: &str =
    "note: under the option `moves`, a string that follows a position is read as its moves";

/// A position and the moves beside it, as indices of strings.
struct Row {
    position: usize,
    moves: Vec<usize>,
}

/// The index and the report of each string that is refused as moves of `game`. `checked` says what each of
/// the strings that were `found` holds.
pub(super) fn bad_moves(
    game: &Game,
    found: &FoundStrings,
    checked: &[CheckedString<'_>],
) -> Vec<(usize, String)> {
    let refusal = |Row { position, moves }| {
        let texts: Vec<&str> =
            moves.iter().map(|&index| &*found.strings[index].text.value).collect();
        let (index, report) = check_moves(checked[position].last.as_ref()?, &texts).err()?;
        Some((moves[index], format!("{report}\n{MOVES_NOTE}")))
    };
    rows(game, found, checked).into_iter().filter_map(refusal).collect()
}

/// Each position that has moves beside it.
///
/// A string right after the comma must be moves, as in `("4k3/...", "e1e2")`. Any other string
/// of the position's list, as in `("4k3/...", 15, Some("e1e2"))`, may be a name, so it counts
/// only if it looks like moves.
fn rows(game: &Game, found: &FoundStrings, checked: &[CheckedString<'_>]) -> Vec<Row> {
    let has_position = |index: usize| checked[index].position_count > 0;
    let mut rows = Vec::new();
    for elements in &found.lists {
        // The last position of this list, until its moves are found.
        let mut waiting = None;
        for element in elements {
            if element.clone().any(has_position) {
                waiting = (element.len() == 1).then_some(element.start);
            } else if let Some(position) = waiting {
                let is_next =
                    element.start == position + 1 && found.strings[element.start].follows_string;
                let moves = if is_next {
                    vec![element.start]
                } else {
                    likely_moves(game, found, element.clone())
                };
                if !moves.is_empty() {
                    rows.push(Row { position, moves });
                    waiting = None;
                }
            }
        }
    }
    rows
}

/// The strings of one `element` of a list that were meant as moves. If one string of an array
/// such as `["Rh2", "Zz9"]` looks like moves, all of them are taken for moves.
fn likely_moves(game: &Game, found: &FoundStrings, element: Range<usize>) -> Vec<usize> {
    let strings = &found.strings;
    let indices: Vec<usize> = element.collect();
    let arrays =
        indices.chunk_by(|_, &next| strings[next].is_in_array && strings[next].follows_string);
    let has_moves = |array: &&[usize]| {
        array.iter().any(|&index| looks_like_moves(game, &strings[index].text.value))
    };
    arrays.filter(has_moves).flatten().copied().collect()
}

/// Checks `texts` as moves from `position`. They may be alternatives, as `["e4", "d4"]` are, or follow
/// one another, as `["e4", "e5"]` do. An error is the index of its text, and a report.
fn check_moves(position: &Sound<'_>, texts: &[&str]) -> Result<(), (usize, String)> {
    let each_alone = texts.iter().map(|text| play(position, text).err());
    let Some((refused, as_alternative)) =
        each_alone.enumerate().find_map(|(index, bad)| Some((index, bad?)))
    else {
        return Ok(());
    };
    let joined = texts.join("\n");
    let Err(in_sequence) = play(position, &joined) else { return Ok(()) };
    let mut end = 0;
    let index = texts.iter().position(|text| {
        end += text.len() + "\n".len();
        in_sequence.offset() < end
    });
    // The reading that gets further is the one that was meant.
    match index {
        Some(index) if index > refused => Err((index, in_sequence.to_string())),
        _ => Err((refused, as_alternative.to_string())),
    }
}

/// Plays the moves in `text` one after another.
fn play<'t>(position: &Sound<'_>, text: &'t str) -> Result<(), Mistake<'t>> {
    match position {
        _ if text.trim_ascii().is_empty() => Ok(()),
        Sound::Position(split) => {
            let Grammar::Game(game, options) = split.grammar else { return Ok(()) };
            let value = MoveValue { position: split.parsed.view(game), options, text };
            value.read_span(0..text.len(), MoveOrder::Sequence).map(drop)
        }
        Sound::Board(_) => {
            let message = "these moves follow a board that has no side to move";
            Err(Mistake::of_refusal(Refusal::new(0..text.len(), message), text))
        }
        Sound::Partly(_) => Ok(()),
    }
}

/// Whether `text` was meant as moves of `game`: its first two words are move numbers, or moves but for
/// one slip.
fn looks_like_moves(game: &Game, text: &str) -> bool {
    let is_near_move = |word: &str| {
        // A slip that leaves no digit, and no dash of castling, could be any short word.
        let could_be = word.contains(|sign: char| sign.is_ascii_digit() || sign == '-')
            && word.contains(char::is_alphabetic);
        // Openings have codes such as `B01`.
        let is_code = matches!(word.as_bytes(), [b'A'..=b'E', b'0'..=b'9', b'0'..=b'9']);
        could_be && !is_code && is_one_slip_from_move(game, word.as_bytes())
    };
    let first_two: Vec<_> = word_kinds(game, text, 0).take(2).collect();
    let has_move = first_two.iter().any(|(kind, _)| *kind != WordKind::Number);
    let fits =
        |(kind, word): (_, Range<usize>)| kind == WordKind::Number || is_near_move(&text[word]);
    has_move && first_two.into_iter().all(fits)
}
