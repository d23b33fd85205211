//! The words and signs of a line. What a word among moves is, the lexer of `movetext` says.

use std::ops::Range;

use sashite_syntax::board::BoardView;
use sashite_syntax::grammar::Grammar;
use sashite_syntax::movetext::{WordKind, word_kinds};
use sashite_syntax::read;
use sashite_syntax::rules::{self, CHESS, SHOGI};
use sashite_syntax::text::Field;

/// These may stand between the cells of a table, or between commands.
pub(crate) const CELL_SEPARATORS: [char; 4] = [';', ',', '|', '\t'];

/// Whether `sign` ends a position and starts its rest: `;`, or the `,`, `|` or `[` of data.
pub(crate) fn starts_data(sign: char) -> bool {
    u8::try_from(sign).is_ok_and(|byte| Field::MoveNumber.ends_in_line_at(byte))
}

/// The offset at which the line that holds `at` ends.
pub(crate) const fn line_end(text: &str, mut at: usize) -> usize {
    let bytes = text.as_bytes();
    // A plain loop, since macros run this unoptimised for every line.
    while at < bytes.len() && !matches!(bytes[at], b'\n' | b'\r') {
        at += 1;
    }
    at
}

/// The first word of `text`, and what follows the blanks after it.
pub(crate) fn first_word(text: &str) -> (&str, &str) {
    let bytes = text.as_bytes();
    let mut end = 0;
    // A plain loop, since macros run this unoptimised for every line.
    while end < bytes.len() && !matches!(bytes[end], b' ' | b'\t' | b'\r' | b'\n') {
        end += 1;
    }
    let (word, rest) = text.split_at(end);
    (word, rest.trim_ascii_start())
}

/// As much of `text` as the fields of a position could take. Looking no further keeps the time linear on a
/// line that has many positions and no blank.
pub(crate) fn within_reach(text: &str) -> &str {
    const REACH: usize = 256;
    (REACH..text.len()).find_map(|end| text.get(..end)).unwrap_or(text)
}

/// The spans of the words in a `span` of one `line`.
pub(crate) fn words(line: &str, span: Range<usize>) -> impl Iterator<Item = Range<usize>> + Clone {
    const BLANKS: [char; 3] = [' ', '\t', '\u{a0}'];
    let mut next_start = span.start;
    // Each piece keeps the blank that ends it, so that the lengths add up to offsets.
    let spans = line[span].split_inclusive(BLANKS).map(move |piece| {
        let start = next_start;
        next_start += piece.len();
        start..start + piece.trim_end_matches(BLANKS).len()
    });
    spans.filter(|word| !word.is_empty())
}

/// Whether `line` is a comment, which starts with `#`, `%` or `//`.
pub(crate) fn is_comment(grammar: Grammar, line: &str) -> bool {
    let text = line.trim_start();
    let slashes = || first_word(text).0.matches('/').count();
    match (text.as_bytes(), grammar.game()) {
        // A game may write a wall as `#`.
        ([sign @ (b'#' | b'%'), ..], Some(game)) if game.writes_square_as(*sign) => slashes() == 0,
        ([b'#' | b'%', ..], _) => true,
        // In FEEN a board may start so, and so does `//8/8/8/8/8/8/4K3`, whose first key is wrong.
        ([b'/', b'/', ..], Some(game)) if !game.notation.is_feen() => {
            text.starts_with("// ") || slashes() != BoardView(game.board).rank_count()
        }
        _ => false,
    }
}

/// Whether `text` is all letters, with no capital but the first.
pub(super) fn is_plain_word(text: &str) -> bool {
    let [first, rest @ ..] = text.as_bytes() else { return false };
    first.is_ascii_alphabetic() && rest.iter().all(u8::is_ascii_lowercase)
}

/// Whether `word` belongs to a sentence, as `parse` and `--fen` do, and `rnbq` does not.
pub(crate) fn is_prose(word: &str) -> bool {
    let letters = word.trim_matches(|sign: char| !sign.is_ascii_alphanumeric());
    is_plain_word(letters) && letters.contains(['a', 'e', 'i', 'o', 'u', 'y', 'A', 'I'])
}

/// Whether `word` has the form of a move in `grammar`.
pub(crate) fn is_move(grammar: Grammar, word: &str) -> bool {
    match (grammar.game(), grammar.declared_game()) {
        (_, Some(game)) => game.moves.is_some() && read::declared_move(game, word).is_ok(),
        (Some(game), _) => rules::is_move(game, word.as_bytes()),
        _ => false,
    }
}

/// Whether `text` starts with a move or a move number. Those of chess and shogi count in any game, so
/// that the command of one game is not passed over in silence by the check of another.
pub(crate) fn starts_with_moves(grammar: Grammar, text: &str) -> bool {
    let (word, _) = first_word(text.trim_ascii_start());
    let first_kind = |game| word_kinds(game, word, 0).next().map(|(kind, _)| kind);
    matches!(first_kind(&CHESS), Some(WordKind::Move | WordKind::Number))
        || first_kind(&SHOGI) == Some(WordKind::Move)
        || is_move(grammar, word)
}

/// The moves in `text`, if it starts with the word `moves` or a near miss of it, such as `moevs`.
pub(crate) fn after_word_moves(grammar: Grammar, text: &str) -> Option<&str> {
    after_near_miss(text, "moves ").find(|moves| starts_with_moves(grammar, moves))
}

/// What follows `words` in `text`, for each way in which `text` starts with them in any case, but for
/// one slip or two keys that are swapped. For `"fen "`, both `fn 4k3` and `fne 4k3` give `4k3`.
pub(super) fn after_near_miss<'t>(
    text: &'t str,
    words: &'static str,
) -> impl Iterator<Item = &'t str> {
    // `words` is ASCII, so the part in common ends between two characters of `text`.
    let pairs = text.bytes().zip(words.bytes());
    let slip_at = pairs.take_while(|(typed, meant)| typed.eq_ignore_ascii_case(meant)).count();
    let typed = &text[slip_at..];
    let meant = &words[slip_at..];

    let exact = meant.is_empty().then_some(typed);
    let key_added = without_first(typed).strip_prefix(meant);
    let key_left_out = typed.strip_prefix(without_first(meant));
    let key_mistaken = without_first(typed).strip_prefix(without_first(meant));
    let keys_swapped = match (typed.as_bytes(), meant.as_bytes()) {
        ([a, b, ..], [c, d, ..]) if (a, b) == (d, c) => typed[2..].strip_prefix(&meant[2..]),
        _ => None,
    };
    [exact, key_added, key_left_out, key_mistaken, keys_swapped].into_iter().flatten()
}

fn without_first(text: &str) -> &str {
    let mut characters = text.chars();
    characters.next();
    characters.as_str()
}
