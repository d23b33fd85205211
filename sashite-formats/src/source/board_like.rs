//! Tells a board, perhaps with a mistake, from the other words that have slashes.
//!
//! There are two kinds of evidence. If the other fields of a position follow the word, little is
//! asked of the word itself. If not, it must have the outline of a board: ranks of one width.

use std::ops::RangeInclusive;

use sashite_syntax::board::BoardView;
use sashite_syntax::feen::are_styles;
use sashite_syntax::game::Game;
use sashite_syntax::token::Side;

use super::notation::FixtureNotation;

/// A word needs this many parts between slashes to pass for a board.
const FEWEST_RANKS: usize = 3;
/// With this many ranks, a word is judged without what is glued to its end, as in `4K3_w_-_-`.
const RANKS_THAT_VOUCH: usize = 5;
/// In a board with no fields after it, one character in this many may be one that no board has.
const CHARACTERS_PER_FOREIGN_ONE: usize = 6;
/// The widths of chess, shogi and their usual variants. A variant's board counts as a position, so
/// that its error can say what it is.
const GAME_WIDTHS: RangeInclusive<usize> = 5..=10;
/// Ranks of one square are more likely a list, such as `W/D/L`.
const FEEN_WIDTHS: RangeInclusive<usize> = 2..=usize::MAX;
/// The [`distance`] of any board from FEEN, which has no board of its own to compare with. So a
/// board is taken for a game's if it has fewer slips than this, and for FEEN if it has more.
const SLIPS_FROM_FEEN: usize = 4;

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
    is_board(notation, first, after_first)
        || is_board(notation, without_tail(first), "")
        || split_board(notation, text).is_some_and(|(both, rest)| is_board(notation, both, rest))
}

/// The first two words of `text` and what follows them, if they may be one board with a space in
/// it, as in `4k3/8/8 8/8/8/8/4K3`.
fn split_board(notation: FixtureNotation, text: &str) -> Option<(&str, &str)> {
    let (first, after_first) = first_word(text);
    let (second, after_second) = first_word(after_first);
    let both = &text[..text.len() - after_first.len() + second.len()];
    (may_start_board(notation, first) && !both.contains('\t')).then_some((both, after_second))
}

/// Whether `text` starts with a board that a space has split, and the fields after it say so.
pub(super) fn starts_with_split_board_and_fields(notation: FixtureNotation, text: &str) -> bool {
    let Some((both, rest)) = split_board(notation, text) else { return false };
    let (first, second) = first_word(both);
    // In `15 4k3/...`, the number is no part of a board that is whole without it.
    let needs_first = match notation {
        FixtureNotation::Game(game, _) => wrong_ranks(notation, game, second) > 0,
        FixtureNotation::Feen(_) => first.contains('/'),
    };
    needs_first && has_fields(notation, rest) && is_board(notation, both, rest)
}

/// Whether all of `text` is a board, with so many ranks that it needs no fields to say so.
pub(super) fn is_board_alone(notation: FixtureNotation, text: &str) -> bool {
    !text.contains([' ', '=', ':', '"'])
        && ranks(text).count() >= RANKS_THAT_VOUCH
        && is_board(notation, text, "")
}

/// Whether `text` starts with what was meant as a board, and the fields after it say so.
pub(super) fn starts_with_board_and_fields(notation: FixtureNotation, text: &str) -> bool {
    let (first, rest) = first_word(text);
    let has_fields = has_fields(notation, rest);
    let is_vouched = has_fields || has_fields_but_for_turn(notation, rest);
    is_vouched && !first.contains(['=', ':']) && is_board(notation, first, rest)
}

/// The board in `word`, if other text follows it with no blank between: `4k3/8/8/8/8/8/8/4K3_w_-_-`
/// without its `_w_-_-`. Otherwise it is empty.
fn without_tail(word: &str) -> &str {
    let Some(last_slash) = word.rfind('/') else { return "" };
    let tail = word[last_slash..].find(|sign: char| !sign.is_ascii_alphanumeric() && sign != '/');
    match tail {
        Some(offset) if word.split('/').count() >= RANKS_THAT_VOUCH => &word[..last_slash + offset],
        _ => "",
    }
}

/// Whether `word` may be the first part of a board, as `4k3` may, and is no word of a sentence
/// about one, as `parse` is.
pub(super) fn may_start_board(notation: FixtureNotation, word: &str) -> bool {
    let is_prose = is_plain_word(word) && word.contains(['a', 'e', 'i', 'o', 'u', 'A', 'I']);
    !is_prose && Makeup::of(notation, word).foreign == 0
}

/// Whether `word` was meant as a board. `rest` is the text after it, which may have its fields.
fn is_board(notation: FixtureNotation, word: &str, rest: &str) -> bool {
    let Makeup { slashes, native, foreign } = Makeup::of(notation, word);
    if foreign > 0 && is_url(word) {
        return false;
    }
    let has_several_ranks = slashes + 1 >= FEWEST_RANKS;
    // FEEN's fields are unlike any other text, so they vouch even for a board of one rank.
    let may_be_vouched_for =
        has_several_ranks || notation.is_feen() || fills_small_board(notation, word);
    if may_be_vouched_for && has_fields(notation, rest) {
        return native > foreign;
    }
    let is_pure = foreign <= 1 || foreign * CHARACTERS_PER_FOREIGN_ONE <= native + foreign;
    has_several_ranks && is_pure && !is_date(word) && has_outline_of_board(notation, word)
}

/// Whether `word` has as many squares as a declared game, give or take one, if that game has too
/// few ranks to be known by its slashes. With a slash left out, `x2/3/2o` has only one.
fn fills_small_board(notation: FixtureNotation, word: &str) -> bool {
    let Some(game) = notation.declared() else { return false };
    let board = BoardView(game.board);
    board.rank_count() <= FEWEST_RANKS && width(notation, word).abs_diff(board.square_count()) <= 1
}

/// How far `text`, which starts with a board, is from a position in `notation`. The nearest notation
/// is the one that was meant. Fields of the wrong sort weigh more than any number of slips.
pub(super) fn distance(notation: FixtureNotation, text: &str) -> (bool, usize) {
    let (board, fields) = first_word(text);
    let has_wrong_fields =
        !fields.is_empty() && starts_with_hands_and_styles(fields) != notation.is_feen();
    let slips = match notation {
        FixtureNotation::Game(game, _) => {
            let letters = board.bytes().filter(u8::is_ascii_alphabetic);
            let unknown_letters = letters.filter(|&letter| !game.writes_square_as(letter));
            wrong_ranks(notation, game, board) + unknown_letters.count()
        }
        FixtureNotation::Feen(_) => SLIPS_FROM_FEEN,
    };
    (has_wrong_fields, slips)
}

/// The number of ranks in `word` that are missing, extra, or not as wide as those of `game`.
fn wrong_ranks(notation: FixtureNotation, game: &Game, word: &str) -> usize {
    let board = BoardView(game.board);
    let pairs = ranks(word).zip(0..board.rank_count());
    let misfits = pairs.filter(|&(rank, index)| width(notation, rank) != board.rank(index).len());
    misfits.count() + ranks(word).count().abs_diff(board.rank_count())
}

fn ranks(word: &str) -> impl Iterator<Item = &str> + Clone {
    word.split('/').filter(|rank| !rank.is_empty())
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
        let is_feen = notation.is_feen();
        let is_declared = notation.declared().is_some();
        let mut makeup = Self { slashes: 0, native: 0, foreign: 0 };
        let mut bytes = word.as_bytes();
        // A plain loop, since macros run this unoptimised for every string.
        while let [byte, rest @ ..] = bytes {
            match byte {
                b'/' => makeup.slashes += 1,
                b'0'..=b'9' | b'+' => makeup.native += 1,
                // The letters of chess and shogi count for both, so that a position of the one is
                // not passed over in silence by the attribute of the other.
                b'K' | b'Q' | b'R' | b'B' | b'N' | b'P' | b'G' | b'S' | b'L' | b'k' | b'q'
                | b'r' | b'b' | b'n' | b'p' | b'g' | b's' | b'l'
                    if !is_declared =>
                {
                    makeup.native += 1;
                }
                // These mark a promoted piece and the pockets.
                b'~' | b'[' | b']' if is_declared => makeup.native += 1,
                _ if notation.declares(*byte) => makeup.native += 1,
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
        FixtureNotation::Game(game, _) if !notation.is_feen() => {
            let (word, _) = first_word(text);
            Side::ALL.into_iter().any(|side| game.notation.reads_as_turn(word, side))
        }
        _ => starts_with_hands_and_styles(text),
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
    !notation.is_feen()
        && (starts_with_rights_and_square(text) || starts_with_rights_and_square(after_turn))
}

fn starts_with_hands_and_styles(text: &str) -> bool {
    let (hands, rest) = first_word(text);
    let (styles, _) = first_word(rest);
    are_styles(styles) && hands.contains('/')
}

/// Whether `word` starts like `https://`. A link to a chess site often ends with a whole FEN.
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

/// Whether `word` is nearly a declared game's board, or most of its ranks have one width and do not
/// read as the names in a path, as those of `rules/games/chess` do.
fn has_outline_of_board(notation: FixtureNotation, word: &str) -> bool {
    let rank_count = ranks(word).count();
    let is_name = |rank: &&str| {
        let is_declared = |byte: u8| byte.is_ascii_digit() || notation.declares(byte);
        (is_plain_word(rank) || rank.contains('.')) && !rank.bytes().all(is_declared)
    };
    if rank_count < FEWEST_RANKS || ranks(word).filter(is_name).count() * 2 > rank_count {
        return false;
    }
    if notation.declared().is_some_and(|game| wrong_ranks(notation, game, word) * 2 < rank_count) {
        return true;
    }
    let likely_widths = match notation {
        FixtureNotation::Game(..) => GAME_WIDTHS,
        FixtureNotation::Feen(_) => FEEN_WIDTHS,
    };
    // One slip spoils at most two ranks, so one of the first three has the width that was meant.
    let widths = ranks(word).map(|rank| width(notation, rank));
    let mut candidates = widths.clone().take(3).filter(|width| likely_widths.contains(width));
    candidates.any(|meant| widths.clone().filter(|&width| width == meant).count() * 2 > rank_count)
}

/// The squares of a rank: its pieces, and the sum of its numbers.
fn width(notation: FixtureNotation, rank: &str) -> usize {
    let pieces = rank.bytes().filter(|&byte| byte.is_ascii_alphabetic() || notation.declares(byte));
    let numbers = rank.split(|character: char| !character.is_ascii_digit());
    numbers.filter_map(|number| number.parse().ok()).fold(pieces.count(), usize::saturating_add)
}

/// Whether `text` is all letters, with no capital but the first.
fn is_plain_word(text: &str) -> bool {
    let [first, rest @ ..] = text.as_bytes() else { return false };
    first.is_ascii_alphabetic() && rest.iter().all(u8::is_ascii_lowercase)
}
