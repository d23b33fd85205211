//! Finds what only a file would lose of a line: a second position, and the cells of a table.

use sashite_syntax::grammar::Grammar;

use crate::line::{Finder, Refusal, Rest, first_word, is_move};

const TABLE_HELP: &str = "a table needs a header, and the option `column`";

/// Refuses a `rest` that is the later cells of a table, if they have a move or may be counters.
pub(super) fn check_is_no_table(grammar: Grammar, rest: &Rest<'_>) -> Result<(), Refusal> {
    if !rest.is_later_cell() {
        return Ok(());
    }
    let (before, later) = rest.line.split_at(rest.span.start);
    let (word, after_word) = first_word(later);
    let is_whole_cell = after_word.is_empty() || later[word.len()..].starts_with('\t');
    if is_whole_cell && is_move(grammar, word) {
        let message = "found a move in a later cell, where it would be data";
        return Err(Refusal::new(before.len()..before.len() + word.len(), message).help(TABLE_HELP));
    }
    // The reader has taken the numbers in `w - -\t12\t30\t0.5` for counters.
    let (_, cells) = before.trim_ascii_start().split_once('\t').unwrap_or_default();
    let numbers = cells.trim_end_matches('\t');
    let is_data = rest
        .parts
        .first()
        .is_some_and(|first| first.name.is_none() && first.span.start == rest.span.start);
    if is_data && numbers.split('\t').all(|cell| cell.parse::<u32>().is_ok()) {
        let start = before.len() - cells.len();
        let message = "these cells could be the position's counters, or data like those after them";
        let help = format!("write the counters after a space; {TABLE_HELP}");
        return Err(Refusal::new(start..start + numbers.len(), message).help(help));
    }
    Ok(())
}

/// The doubt about a second position in `rest`, which would give no entry.
pub(super) fn second_position(grammar: Grammar, rest: &Rest<'_>) -> Option<Refusal> {
    let found =
        Finder { grammar, line: rest.line, has_other_lines: true }.second(rest.span.start)?;
    let message = "found a second position on this line, which gives no entry";
    let help = "is a line break missing, as where two files were joined?";
    Some(Refusal::doubt(found.board, message).help(help))
}
