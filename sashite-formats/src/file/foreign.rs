//! Recognises a file of another kind than was asked for, so that it gets one clear error and not
//! one for every line.

use crate::book::{Line, Request, lines};
use crate::line::{Refusal, has_board};
use crate::pgn;
use crate::table::{TableCell, TableHeader, possible_headers};

/// How the small text starts that Git LFS leaves in place of a large file.
pub(crate) const LFS_POINTER: &str = "version https://git-lfs";

/// This many lines are searched for the keywords of a `.perft` file.
const PERFT_SEARCH_LINES: usize = 100;

/// If `text` is a file of another kind, returns the line that shows it and the error for that line.
pub(crate) fn explain<'t>(request: &Request<'_>, text: &'t str) -> Option<(Line<'t>, Refusal)> {
    let first = lines(text).find(|line| line.has_content(request.grammar))?;
    let refuse_first_line =
        |message: &str, help: &str| Some((first, first.refusal(message).help(help)));
    if first.text.starts_with(LFS_POINTER) {
        let message = "this is a Git LFS pointer, and not the file that it stands for";
        return refuse_first_line(message, "run `git lfs pull`");
    }
    if request.column.is_some() || request.is_position(first.text) {
        return None;
    }
    if is_perft(text) {
        let message = "this seems to be a .perft file, which gives each position a block of lines";
        let help =
            "write each position on one line with its counts, as in \"<position> ;D1 20 ;D2 400\"";
        return refuse_first_line(message, help);
    }
    if pgn::is_pgn(text) {
        if request.notation().is_chess() {
            return None;
        }
        return refuse_first_line("this seems to be PGN", "only `include_fen!` reads PGN");
    }
    explain_table(request, text)
}

fn is_perft(text: &str) -> bool {
    let has_line_starting = |keyword: &str| {
        lines(text).take(PERFT_SEARCH_LINES).any(|line| line.text.starts_with(keyword))
    };
    has_line_starting("epd ") && has_line_starting("perft ")
}

/// Recognises a table that is included without the option `column`.
fn explain_table<'t>(request: &Request<'_>, text: &'t str) -> Option<(Line<'t>, Refusal)> {
    for header in possible_headers(text) {
        if request.is_position(header.line.text) {
            break;
        }
        if let Some(column) = position_column(request, text, &header) {
            let name = &header.names[column].value;
            let all = header.listed_names();
            let help = format!("add the option `column = {name:?}`; the columns are {all}");
            let refusal = header.line.refusal("this seems to be the header of a table");
            return Some((header.line, refusal.help(help)));
        }
    }
    None
}

/// The index of the column of positions, if `header` and the row under it look like a table.
fn position_column(request: &Request<'_>, text: &str, header: &TableHeader<'_>) -> Option<usize> {
    let holds_position =
        |cell: &TableCell| cell.value.contains(['/', ' ']) && request.is_position(&cell.value);
    let first_row = header.rows(text).find(|cells| cells.iter().any(TableCell::is_filled))?;
    let column = first_row.iter().position(holds_position)?;

    let names = &header.names;
    // A spreadsheet pads a title with empty cells, so only the filled ones tell it from a header.
    let filled_names = names.iter().filter(|name| name.is_filled()).count();
    let is_header = filled_names >= 2
        && first_row.len() == names.len()
        && !names
            .iter()
            .any(|name| holds_position(name) || has_board(request.grammar, &name.value))
        && header.line.has_content(request.grammar);
    is_header.then_some(column)
}
