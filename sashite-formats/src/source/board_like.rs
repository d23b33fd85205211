//! Tells a board, perhaps with a mistake, from the other words that have slashes.
//!
//! There are two kinds of evidence. If the other fields of a position follow the word, little is
//! asked of the word itself. If not, it must have the outline of a board: ranks of one width.

use std::ops::RangeInclusive;

use sashite_syntax::feen::FeenOptions;
use sashite_syntax::game::{Game, GameOptions};
use sashite_syntax::grammar::Grammar;

/// The notation of an attribute, with its options.
#[derive(Clone, Copy)]
pub enum FixtureNotation {
    /// FEN or SFEN.
    Game(&'static Game, GameOptions),
    /// FEEN, or a placement alone.
    Feen(FeenOptions),
}

impl FixtureNotation {
    pub(super) const fn grammar(self) -> Grammar {
        match self {
            Self::Game(game, options) => Grammar::Game(game, options),
            Self::Feen(options) => Grammar::Feen(options),
        }
    }
}

/// A word needs this many parts between slashes to pass for a board.
const FEWEST_RANKS: usize = 3;
/// With this many ranks, a word is judged without what is glued to its end, as in `4K3_w_-_-`.
const RANKS_THAT_VOUCH: usize = 5;
/// Of a board with no fields after it, one character in this many may be foreign to boards.
const CHARACTERS_PER_FOREIGN_ONE: usize = 6;
/// The widths of chess, shogi and their usual variants. A variant's board counts as a position, so
/// that its error can say what it is.
const GAME_WIDTHS: RangeInclusive<usize> = 5..=10;
/// Ranks of one square are more likely a list, such as `W/D/L`.
const FEEN_WIDTHS: RangeInclusive<usize> = 2..=usize::MAX;

/// The first word of `text`, and what follows the blanks after it.
pub(super) fn first_word(text: &str) -> (&str, &str) {
    let bytes = text.as_bytes();
    // A plain loop, since macros run this unoptimised for every string.
    let mut end = 0;
    while end < bytes.len() && !matches!(bytes[end], b' ' | b'\t' | b'\r' | b'\n') {
        end += 1;
    }
    (&text[..end], text[end..].trim_ascii_start())
}

/// Whether `text` starts with what was meant as a board.
pub(super) fn starts_with_board(notation: FixtureNotation, text: &str) -> bool {
    let (first, after_first) = first_word(text);
    if is_board(notation, first, after_first) || is_board(notation, without_tail(first), "") {
        return true;
    }
    // The slip may be a blank, which splits the board into two words.
    let (second, after_second) = first_word(after_first);
    let second_end = text.len() - after_first.len() + second.len();
    may_start_board(notation, first) && is_board(notation, &text[..second_end], after_second)
}

/// Whether `text` starts with what was meant as a board, and the fields after it say so.
pub(super) fn starts_with_board_and_fields(notation: FixtureNotation, text: &str) -> bool {
    let (first, rest) = first_word(text);
    let has_fields = has_fields(notation, rest);
    let is_vouched = has_fields || has_fields_but_for_turn(notation, rest);
    is_vouched && !first.contains(['=', ':']) && is_board(notation, first, rest)
}

/// The board in `word`, if other text follows it with no blank between. Otherwise it is empty.
fn without_tail(word: &str) -> &str {
    let Some(last_slash) = word.rfind('/') else { return "" };
    let tail = word[last_slash..].find(|sign: char| !sign.is_ascii_alphanumeric() && sign != '/');
    match tail {
        Some(offset) if word.split('/').count() >= RANKS_THAT_VOUCH => &word[..last_slash + offset],
        _ => "",
    }
}

/// Whether `word` may be the first part of a board, and is not that of a sentence about one.
pub(super) fn may_start_board(notation: FixtureNotation, word: &str) -> bool {
    let is_prose = is_plain_word(word) && word.contains(['a', 'e', 'i', 'o', 'u', 'A', 'I']);
    !is_prose && Makeup::of(notation, word).foreign == 0
}

fn is_board(notation: FixtureNotation, word: &str, rest: &str) -> bool {
    let Makeup { slashes, native, foreign } = Makeup::of(notation, word);
    let has_several_slashes = slashes + 1 >= FEWEST_RANKS;
    // FEEN's fields are unlike any other text, so they vouch even for a board of one rank.
    let is_feen = matches!(notation, FixtureNotation::Feen(_));
    let has_fields = (has_several_slashes || is_feen) && has_fields(notation, rest);
    if foreign > 0 && is_url(word) {
        return false;
    }
    if has_fields {
        return native > foreign;
    }
    let is_pure = foreign <= 1 || foreign * CHARACTERS_PER_FOREIGN_ONE <= native + foreign;
    has_several_slashes && is_pure && !is_date(word) && has_outline_of_board(notation, word)
}

/// How many characters of each sort a word has.
struct Makeup {
    slashes: usize,
    /// Those that a rank may have.
    native: usize,
    foreign: usize,
}

impl Makeup {
    fn of(notation: FixtureNotation, word: &str) -> Self {
        let is_feen = matches!(notation, FixtureNotation::Feen(_));
        let mut makeup = Self { slashes: 0, native: 0, foreign: 0 };
        let mut bytes = word.as_bytes();
        // A plain loop, since macros run this unoptimised for every string.
        while let [byte, rest @ ..] = bytes {
            match byte {
                b'/' => makeup.slashes += 1,
                // The letters of chess and shogi count for both, so that a position of the one is
                // not passed over in silence by the attribute of the other.
                b'K' | b'Q' | b'R' | b'B' | b'N' | b'P' | b'G' | b'S' | b'L' => makeup.native += 1,
                b'k' | b'q' | b'r' | b'b' | b'n' | b'p' | b'g' | b's' | b'l' => makeup.native += 1,
                b'0'..=b'9' | b'+' => makeup.native += 1,
                b'A'..=b'Z' | b'a'..=b'z' | b'-' | b'^' | b'\'' if is_feen => makeup.native += 1,
                // In UTF-8, these bytes continue a character that has been counted.
                0x80..=0xBF => {}
                _ => makeup.foreign += 1,
            }
            bytes = rest;
        }
        makeup
    }
}

/// Whether `text` starts like the fields after a board.
fn has_fields(notation: FixtureNotation, text: &str) -> bool {
    match notation {
        FixtureNotation::Game(..) => matches!(first_word(text), ("w" | "b", _)),
        FixtureNotation::Feen(_) => starts_with_hands_and_styles(text),
    }
}

/// Whether `text` starts like `KQkq -` or `x - e3`, where the side to move is missing or mistyped.
fn has_fields_but_for_turn(notation: FixtureNotation, text: &str) -> bool {
    let starts_with_rights_and_square = |text: &str| {
        let (rights, rest) = first_word(text);
        let are_rights = !rights.is_empty() && rights.bytes().all(|byte| b"KQkq-".contains(&byte));
        are_rights && matches!(first_word(rest).0.as_bytes(), [b'-'] | [b'a'..=b'h', b'3' | b'6'])
    };
    let (_, after_turn) = first_word(text);
    matches!(notation, FixtureNotation::Game(..))
        && (starts_with_rights_and_square(text) || starts_with_rights_and_square(after_turn))
}

fn starts_with_hands_and_styles(text: &str) -> bool {
    let (hands, rest) = first_word(text);
    let (styles, _) = first_word(rest);
    let are_styles = matches!(
        styles.as_bytes(),
        [b'A'..=b'Z', b'/', b'a'..=b'z'] | [b'a'..=b'z', b'/', b'A'..=b'Z']
    );
    are_styles && hands.contains('/')
}

/// A link to a chess site often ends with a whole FEN.
fn is_url(word: &str) -> bool {
    word.split_once("://").is_some_and(|(scheme, _)| is_plain_word(scheme))
}

/// Whether `word` is like `2024/12/12`, `8/8/24` or `YYYY/MM/DD`.
fn is_date(word: &str) -> bool {
    let is_part =
        |part: &str| part.bytes().all(|byte| byte.is_ascii_digit() || b"YMDymd".contains(&byte));
    let parts = word.split('/');
    parts.clone().count() == 3 && parts.clone().all(is_part) && word.len() > "3/3/3".len()
}

/// Whether most ranks of `word` have one width, and do not read as the names in a path.
fn has_outline_of_board(notation: FixtureNotation, word: &str) -> bool {
    let ranks = word.split('/').filter(|rank| !rank.is_empty());
    let rank_count = ranks.clone().count();
    let name_count = ranks.clone().filter(|rank| is_plain_word(rank) || rank.contains('.')).count();
    if rank_count < FEWEST_RANKS || name_count * 2 > rank_count {
        return false;
    }
    let likely_widths = match notation {
        FixtureNotation::Game(..) => GAME_WIDTHS,
        FixtureNotation::Feen(_) => FEEN_WIDTHS,
    };
    // One slip spoils at most two ranks, so one of the first three has the width that was meant.
    let widths = ranks.map(width);
    let mut candidates = widths.clone().take(3).filter(|width| likely_widths.contains(width));
    candidates.any(|meant| widths.clone().filter(|&width| width == meant).count() * 2 > rank_count)
}

/// The squares of a rank: its letters, and the sum of its numbers.
fn width(rank: &str) -> usize {
    let letters = rank.bytes().filter(u8::is_ascii_alphabetic).count();
    let numbers = rank.split(|character: char| !character.is_ascii_digit());
    numbers.filter_map(|number| number.parse().ok()).fold(letters, usize::saturating_add)
}

/// Whether `text` is all letters, with no capital but the first.
fn is_plain_word(text: &str) -> bool {
    let [first, rest @ ..] = text.as_bytes() else { return false };
    first.is_ascii_alphabetic() && rest.iter().all(u8::is_ascii_lowercase)
}
