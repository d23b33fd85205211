//! Tells a board, perhaps with a mistake, from the other words that have slashes.
//!
//! The grammar cannot decide this, since the boards that matter are those that it refuses. If the
//! other fields of a position follow a word, little is asked of the word itself. If not, it must have
//! the outline of a board: ranks of one width.

use std::ops::RangeInclusive;

use sashite_syntax::board::BoardView;
use sashite_syntax::feen::are_styles;
use sashite_syntax::game::{Game, Notation};
use sashite_syntax::grammar::Grammar;
use sashite_syntax::token::Side;

use super::words::{first_word, is_plain_word, is_prose};

/// A word needs this many parts between slashes to pass for a board.
const FEWEST_RANKS: usize = 3;
/// No path or date has this many parts of one width.
const RANKS_THAT_VOUCH: usize = 5;
/// In a board with no fields after it, one character in this many may be one that no board has.
const CHARACTERS_PER_FOREIGN_ONE: usize = 6;
/// The widths of chess, shogi and their usual variants. A variant's board counts as a position, so
/// that its error can say what it is.
const GAME_WIDTHS: RangeInclusive<usize> = 5..=10;
/// Ranks of one square are more likely a list, such as `W/D/L`.
const FEEN_WIDTHS: RangeInclusive<usize> = 2..=usize::MAX;

/// Whether a word was meant as the board of a position.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Evidence {
    No,
    /// It looks like a board, but no fields follow it.
    Maybe,
    /// It is a board with its fields.
    Surely,
}

impl Evidence {
    /// Judges `word` and the text `after` it. In a sentence, a `b` is too weak a sign of a turn to
    /// vouch for any word with slashes, as it would in `cp books/a/b b`.
    pub(super) fn of(grammar: Grammar, word: &str, after: &str, is_in_sentence: bool) -> Self {
        let Makeup { slashes, native, foreign } = Makeup::of(grammar, word);
        let has_turn = starts_with_turn(grammar, after);
        let is_feen = grammar.notation().is_feen();
        let (_, after_turn) = first_word(after);
        let has_later_fields = || has_last_field(grammar, after);
        let is_vouched_for = || match grammar {
            // In `see k2/2K P/p C/c`, the fields are those of the next word.
            _ if is_feen && starts_with_hands_and_styles(after_turn) => false,
            // FEEN's fields are unlike any other text, so they vouch even for a board of one rank.
            _ if is_feen => !is_in_sentence || !is_plain_word(word),
            _ if slashes > 0 && fills_small_board(grammar, word) => true,
            _ => slashes + 1 >= FEWEST_RANKS && (!is_in_sentence || has_later_fields()),
        };
        if has_turn && native > foreign && is_vouched_for() {
            Self::Surely
        } else if !has_outline(grammar, word) && !has_outline(grammar, without_tail(word)) {
            Self::No
        } else if has_turn || has_later_fields() {
            Self::Surely
        } else {
            Self::Maybe
        }
    }
}

/// Whether `board` has so many ranks that it needs nothing around it to be told from a path.
pub(super) fn has_many_ranks(board: &str) -> bool {
    ranks(board).count() >= RANKS_THAT_VOUCH
}

/// Whether a rank may have `byte`, if only by a slip among letters.
pub(super) const fn may_be_in_rank(grammar: Grammar, byte: u8) -> bool {
    match byte {
        b'0'..=b'9' | b'A'..=b'Z' | b'a'..=b'z' | b'/' | b'+' => true,
        b'-' | b'^' | b'\'' if grammar.notation().is_feen() => true,
        _ => byte.is_ascii() && declares(grammar, byte),
    }
}

/// Whether `word` may be the first part of a board, as `4k3/8` may, and `parse` and `FEN` may not.
pub(super) fn may_start_board(grammar: Grammar, word: &str) -> bool {
    let Makeup { native, foreign, .. } = Makeup::of(grammar, word);
    native > foreign && !is_prose(word) && !word.ends_with("EN") && !is_date(word)
}

/// Whether `board` has too few ranks for `game`, or too few squares in its first.
pub(super) fn lacks_start(grammar: Grammar, game: &Game, board: &str) -> bool {
    let whole = BoardView(game.board);
    let first_width = ranks(board).next().map_or(0, |rank| width(grammar, rank));
    ranks(board).count() < whole.rank_count() || first_width < whole.rank(0).len()
}

/// Whether `position` ends before a field that is no counter.
pub(crate) fn lacks_fields(grammar: Grammar, position: &str) -> bool {
    let needed = match grammar.notation() {
        Notation::Chess | Notation::DeclaredFen => ["turn", "castling", "en passant"].len(),
        Notation::Shogi | Notation::DeclaredSfen => ["turn", "hands"].len(),
        Notation::Feen => ["hands", "styles"].len(),
        Notation::Plain(_) => ["turn"].len(),
    };
    let from_board = position.split_once('/').map(|(_, from_board)| from_board);
    from_board.is_some_and(|text| text.split_ascii_whitespace().nth(needed).is_none())
}

/// Whether `text` starts like the fields after a board, with or without the turn.
pub(crate) fn starts_with_fields(grammar: Grammar, text: &str) -> bool {
    starts_with_turn(grammar, text) || starts_with_rights_and_square(text)
}

/// Like [`starts_with_fields`], but the last fields alone count too.
pub(crate) fn starts_with_any_field(grammar: Grammar, text: &str) -> bool {
    let word = first_field(text);
    starts_with_fields(grammar, text) || is_en_passant(word) || is_counter(word)
}

/// How far `text`, which starts with a board, is from a position in `grammar`. The nearest notation
/// is the one that was meant. Fields of the wrong sort weigh more than any number of slips.
#[cfg(feature = "sources")]
pub(crate) fn distance(grammar: Grammar, text: &str) -> (bool, usize) {
    /// FEEN has no board of its own to compare with. So a board is taken for a game's if it has
    /// fewer slips than this, and for FEEN if it has more.
    const SLIPS_FROM_FEEN: usize = 4;
    let (board, fields) = first_word(text);
    let has_wrong_fields =
        !fields.is_empty() && starts_with_hands_and_styles(fields) != grammar.notation().is_feen();
    let slips = grammar.game().map_or(SLIPS_FROM_FEEN, |game| {
        let letters = board.bytes().filter(u8::is_ascii_alphabetic);
        let unknown_letters = letters.filter(|&letter| !game.writes_square_as(letter));
        wrong_ranks(grammar, game, board) + unknown_letters.count()
    });
    (has_wrong_fields, slips)
}

/// Whether a declared game writes a piece, a wall or an empty square as `character`.
const fn declares(grammar: Grammar, character: u8) -> bool {
    matches!(grammar.declared_game(), Some(game) if game.writes_square_as(character))
}

/// How many characters of each sort a word has.
struct Makeup {
    slashes: usize,
    /// Those that a rank may have.
    native: usize,
    foreign: usize,
}

impl Makeup {
    fn of(grammar: Grammar, word: &str) -> Self {
        let is_feen = grammar.notation().is_feen();
        let is_declared = grammar.declared_game().is_some();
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
                b'A'..=b'Z' | b'a'..=b'z' | b'-' | b'^' | b'\'' if is_feen => makeup.native += 1,
                _ if declares(grammar, *byte) => makeup.native += 1,
                // In UTF-8, these bytes continue a character that has been counted.
                0x80..=0xBF => {}
                _ => makeup.foreign += 1,
            }
            bytes = rest;
        }
        makeup
    }
}

/// The first word of `text`, without a sign that closes or follows it, as in `w"}` and `w.`.
fn first_field(text: &str) -> &str {
    let (word, _) = first_word(text);
    let mut bytes = word.as_bytes();
    // A plain loop, since macros run this unoptimised for every string.
    while let [b'0'..=b'9' | b'A'..=b'Z' | b'a'..=b'z' | b'/' | b'+' | b'-' | 0x80.., rest @ ..] =
        bytes
    {
        bytes = rest;
    }
    &word[..word.len() - bytes.len()]
}

/// Whether `text` starts with a side to move or, in FEEN, with hands and styles.
fn starts_with_turn(grammar: Grammar, text: &str) -> bool {
    let notation = grammar.notation();
    if notation.is_feen() {
        return starts_with_hands_and_styles(text);
    }
    let is_turn = |word| {
        notation.reads_as_turn(word, Side::First) || notation.reads_as_turn(word, Side::Second)
    };
    is_turn(first_word(text).0) || is_turn(first_field(text))
}

fn starts_with_hands_and_styles(text: &str) -> bool {
    let (hands, rest) = first_word(text);
    are_styles(first_field(rest)) && hands.contains('/')
}

/// Whether `text` starts with fields that end as they should, whatever has become of the turn: with an en
/// passant square, as in `x KQkq -` and `wKQkq -`, or with SFEN's move number.
fn has_last_field(grammar: Grammar, text: &str) -> bool {
    let notation = grammar.notation();
    let is_last = if notation.is_sfen() { is_counter } else { is_en_passant };
    let (first, from_second) = first_word(text);
    let (second, from_third) = first_word(from_second);
    let is_field = |word: &str| word.len() == 1 || word.ends_with('-') || !is_prose(word);
    let ends_at_second =
        first.starts_with(char::is_alphanumeric) && is_last(first_field(from_second));
    let ends_at_third = is_field(second) && is_last(first_field(from_third));
    !notation.is_feen()
        && is_field(first)
        && (ends_at_second || ends_at_third || starts_with_rights_and_square(text))
}

/// Whether `text` starts like `KQkq -` or `- e3`.
fn starts_with_rights_and_square(text: &str) -> bool {
    let (rights, rest) = first_word(text);
    let is_right = |byte: u8| matches!(byte.to_ascii_lowercase(), b'k' | b'q' | b'-' | b'a'..=b'h');
    !rights.is_empty() && rights.bytes().all(is_right) && is_en_passant(first_field(rest))
}

fn is_counter(word: &str) -> bool {
    !word.is_empty() && word.bytes().all(|byte| byte.is_ascii_digit())
}

const fn is_en_passant(word: &str) -> bool {
    matches!(word.as_bytes(), [b'-'] | [b'a'..=b'h', b'3' | b'6'])
}

/// Whether `word` has as many squares as a declared game, give or take one, if that game has too
/// few ranks to be known by its slashes. With a slash left out, `x2/3/2o` has only one.
fn fills_small_board(grammar: Grammar, word: &str) -> bool {
    let Some(game) = grammar.declared_game() else { return false };
    let board = BoardView(game.board);
    board.rank_count() <= FEWEST_RANKS && width(grammar, word).abs_diff(board.square_count()) <= 1
}

/// The board in `word`, if other text follows it with no blank between: `4k3/8/8/8/8/8/8/4K3_w_-_-`
/// without its `_w_-_-`. Otherwise it is empty.
fn without_tail(word: &str) -> &str {
    let Some(last_slash) = word.rfind('/') else { return "" };
    match word[last_slash + 1..].find(|sign: char| !sign.is_ascii_alphanumeric()) {
        Some(rank_len) if has_many_ranks(word) => &word[..last_slash + 1 + rank_len],
        _ => "",
    }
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
fn has_outline(grammar: Grammar, word: &str) -> bool {
    let Makeup { slashes, native, foreign } = Makeup::of(grammar, word);
    let is_pure = foreign <= 1 || foreign * CHARACTERS_PER_FOREIGN_ONE <= native + foreign;
    if slashes + 1 < FEWEST_RANKS || !is_pure || is_date(word) {
        return false;
    }
    let rank_count = ranks(word).count();
    let is_name = |rank: &&str| {
        let is_declared = |byte: u8| byte.is_ascii_digit() || declares(grammar, byte);
        (is_plain_word(rank) || rank.contains('.')) && !rank.bytes().all(is_declared)
    };
    if rank_count < FEWEST_RANKS || ranks(word).filter(is_name).count() * 2 > rank_count {
        return false;
    }
    let declared = grammar.declared_game();
    if declared.is_some_and(|game| wrong_ranks(grammar, game, word) * 2 < rank_count) {
        return true;
    }
    let likely_widths = if grammar.game().is_some() { GAME_WIDTHS } else { FEEN_WIDTHS };
    // One slip spoils at most two ranks, so one of the first three has the width that was meant.
    let widths = ranks(word).map(|rank| width(grammar, rank));
    let mut candidates = widths.clone().take(3).filter(|width| likely_widths.contains(width));
    candidates.any(|meant| widths.clone().filter(|&width| width == meant).count() * 2 > rank_count)
}

/// The number of ranks in `word` that are missing, extra, or not as wide as those of `game`.
fn wrong_ranks(grammar: Grammar, game: &Game, word: &str) -> usize {
    let board = BoardView(game.board);
    let pairs = ranks(word).zip(0..board.rank_count());
    let misfits = pairs.filter(|&(rank, index)| width(grammar, rank) != board.rank(index).len());
    misfits.count() + ranks(word).count().abs_diff(board.rank_count())
}

fn ranks(word: &str) -> impl Iterator<Item = &str> + Clone {
    word.split('/').filter(|rank| !rank.is_empty())
}

/// The squares of a rank: its pieces, and the sum of its numbers.
fn width(grammar: Grammar, rank: &str) -> usize {
    let pieces = rank.bytes().filter(|&byte| byte.is_ascii_alphabetic() || declares(grammar, byte));
    let numbers = rank.split(|character: char| !character.is_ascii_digit());
    numbers.filter_map(|number| number.parse().ok()).fold(pieces.count(), usize::saturating_add)
}
