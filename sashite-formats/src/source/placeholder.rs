//! Finds the gaps in a format string or a help text, such as `{}`, `<move>`, `[moves]` and `...`.

use std::ops::Range;

use sashite_syntax::grammar::Grammar;

/// What the program does with a string.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum StringUse {
    /// It is the format of a macro such as `format!`, or may be that of the user's own, so `{name}` in it is a gap.
    Format,
    /// Anything else. Among moves, `{best}` is then a comment.
    Other,
}

/// The offset of each gap in `text`, in order.
///
/// In chess, `{best}` after the word `moves` is a comment. But a format is a template, as is any
/// text that surely has a gap in braces, and all its braces are gaps.
pub(super) fn placeholders(grammar: Grammar, text: &str, string_use: StringUse) -> Vec<usize> {
    let may_have_comments = grammar.notation().is_chess() && string_use == StringUse::Other;
    let comments_from = text.find("moves").filter(|_| may_have_comments);
    let may_be_comment = |at: usize| comments_from.is_some_and(|from| from < at);
    let mut braces = text.match_indices('{');
    let is_template = braces.any(|(at, _)| opens_argument(&text[at + 1..], may_be_comment(at)));

    let bytes = text.as_bytes();
    let mut offsets = Vec::new();
    let mut is_in_comment = false;
    let mut at = 0;
    // A plain loop, since macros run this unoptimised for every string that has a position.
    while at < bytes.len() {
        let is_gap = match bytes[at..] {
            [b'{', ..] => {
                is_in_comment = may_be_comment(at) && !is_template;
                is_template
            }
            [b'}', ..] => {
                is_in_comment = false;
                false
            }
            _ if is_in_comment => false,
            [b'<', b'A'..=b'Z' | b'a'..=b'z', ..] => is_closed(&text[at + 1..], '>'),
            // With no blank before them, square brackets are the pockets of crazyhouse.
            [b'[', b'A'..=b'Z' | b'a'..=b'z', ..] => {
                text[..at].ends_with(' ') && is_closed(&text[at + 1..], ']')
            }
            [b'.', b'.', b'.', ..] => {
                // Go writes an empty square as a dot.
                let are_squares =
                    grammar.declared_game().is_some_and(|game| game.writes_square_as(b'.'))
                        && !is_whole_word(text, at..at + "...".len());
                !are_squares && !follows_move_number(&text[..at])
            }
            _ => false,
        };
        if is_gap {
            offsets.push(at);
        }
        at += 1;
    }
    offsets
}

/// Whether `after_brace` starts with an argument of `format!` and its `}`. A bare name does not
/// count where it `may_be_comment`.
fn opens_argument(after_brace: &str, may_be_comment: bool) -> bool {
    let is_in_name = |sign: char| sign.is_ascii_alphanumeric() || sign == '_';
    // A format writes a comment as `{{best}}`, which is not read either.
    if after_brace.starts_with('{') && !may_be_comment {
        return true;
    }
    let after_name = after_brace.trim_start_matches(is_in_name);
    let name = &after_brace[..after_brace.len() - after_name.len()];
    let has_spec = after_name.strip_prefix(':').is_some_and(|spec| {
        let end = spec.find(['}', '{', ' ']);
        end.is_some_and(|end| spec[end..].starts_with('}'))
    });
    let is_index = name.bytes().all(|byte| byte.is_ascii_digit());
    has_spec || (after_name.starts_with('}') && (is_index || !may_be_comment))
}

/// Whether `close` comes before the end of the line, and before any other bracket of its kind.
fn is_closed(text: &str, close: char) -> bool {
    let open = if close == '>' { '<' } else { '[' };
    text.find([open, close, '\n']).is_some_and(|at| text[at..].starts_with(close))
}

fn is_whole_word(text: &str, span: Range<usize>) -> bool {
    text[..span.start].ends_with(' ')
        && matches!(text.as_bytes().get(span.end), None | Some(b' ' | b'\n'))
}

/// Whether the dots after `before` announce a move of Black's, as in `1...` and `1. ...`.
fn follows_move_number(before: &str) -> bool {
    let number = before.strip_suffix(". ").or(before.strip_suffix('.')).unwrap_or(before);
    let before_number = number.trim_end_matches(|digit: char| digit.is_ascii_digit());
    before_number.len() < number.len() && before_number.ends_with([' ', '\t', '\n', '(', ')', '}'])
}
