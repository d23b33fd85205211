//! Says from the text of Rust code whether it may have a position. Most files have none, and lexing them
//! would take most of a check's time.

use sashite_syntax::grammar::Grammar;

use crate::line::Finder;

/// The words with which a comment gives options.
pub(super) const MARKER: &str = "sashite:";

/// Code with one of these is lexed in any case. It may have options, name a file, or spell a position in
/// pieces or with escapes.
const TELLING_WORDS: [&str; 9] =
    [MARKER, "check_fen", "check_sfen", "check_feen", "include_", "concat!", "\\\n", "\\x", "\\u{"];

/// Whether the tokens of `code` can matter to a check for `grammars`.
pub(super) fn needs_lexing(grammars: &[Grammar], code: &str) -> bool {
    has_candidate(grammars, code) || TELLING_WORDS.iter().any(|word| code.contains(word))
}

/// Whether some piece of `code` would be taken for a position, if it were a line of a string. A piece ends
/// at a quote, at a line break, and at the escape of either.
pub(super) fn has_candidate(grammars: &[Grammar], code: &str) -> bool {
    let bytes = code.as_bytes();
    let mut start = 0;
    let mut end = 0;
    // A plain loop, since a test runs this unoptimised for every byte of a package.
    while end <= bytes.len() {
        match bytes[end..] {
            [] | [b'\n' | b'\r' | b'"', ..] | [b'\\', b'n' | b'r' | b'"', ..] => {
                if holds_position(grammars, &code[start..end]) {
                    return true;
                }
                end += if let [b'\\', ..] = bytes[end..] { r"\n".len() } else { 1 };
                start = end;
            }
            _ => end += 1,
        }
    }
    false
}

fn holds_position(grammars: &[Grammar], piece: &str) -> bool {
    // In a doc comment's example, a line of a string starts after the comment's own signs.
    let text = piece.trim_ascii_start();
    let line = match text.as_bytes() {
        [b'/', b'/', b'/' | b'!', ..] => &text["///".len()..],
        [b'/', b'/', b' ', ..] | [b'*', b' ', ..] | [b'\\', b't', ..] => &text["//".len()..],
        _ => text,
    };
    grammars
        .iter()
        .any(|&grammar| Finder { grammar, line, has_other_lines: false }.next(0).is_some())
}
