//! What a file or a line seems to be, when it is not what was asked for.

use sashite_syntax::error::{ErrorKind, ParseError};
use sashite_syntax::value::BuiltIn;

use crate::columns::is_position;
use crate::findings::Refusal;
use crate::text::{Line, lines};
use crate::{Request, columns, pgn};

/// The offset and the report for a file of another kind, which would fail on every line.
pub(crate) fn foreign_file(request: &Request<'_>, text: &str) -> Option<(usize, String)> {
    let first = lines(text).find(Line::has_content)?;
    let whole = |line: Line<'_>, message: &str, help: &str| {
        Some((
            line.start,
            Refusal::new(0..line.text.len(), message).help(help).report(line.text).to_string(),
        ))
    };
    let has_line = |start: &str| lines(text).take(100).any(|line| line.text.starts_with(start));
    if first.text.starts_with("version https://git-lfs") {
        return whole(
            first,
            "this is a Git LFS pointer, and not the file that it stands for",
            "run `git lfs pull`",
        );
    } else if request.column.is_some() || is_position(request, first.text) {
        return None;
    } else if has_line("epd ") && has_line("perft ") {
        let help =
            "write each position on one line with its counts, as in \"<position> ;D1 20 ;D2 400\"";
        return whole(
            first,
            "this seems to be a .perft file, which gives each position a block of lines",
            help,
        );
    } else if pgn::is_pgn(text) {
        let help = "only `include_fen!` reads PGN";
        return whole(first, "this seems to be PGN", help)
            .filter(|_| request.built_in() != Some(BuiltIn::Chess));
    }
    columns::headers(text).take_while(|(line, ..)| !is_position(request, line.text)).find_map(
        |(line, names, mut rows)| {
            let holds_position = |cell: &columns::TableCell| {
                cell.value.contains(['/', ' ']) && is_position(request, &cell.value)
            };
            let row = rows.find(|cells| cells.iter().any(|cell| !cell.value.is_empty()))?;
            let place = row.iter().position(holds_position)?;
            // A spreadsheet pads a title with empty cells.
            if names.iter().filter(|name| !name.value.is_empty()).count() < 2
                || row.len() != names.len()
                || names.iter().any(|name| holds_position(name) || has_board(&name.value))
                || !line.has_content()
            {
                return None;
            }
            let (name, all) = (&names[place].value, columns::listed(&names));
            whole(
                line,
                "this seems to be the header of a table",
                &format!("add the option `column = {name:?}`; the columns are {all}"),
            )
        },
    )
}

/// What a refused line seems to be, if it is no position at all.
pub(crate) fn foreign_line(
    request: &Request<'_>,
    line: &str,
    error: &ParseError,
) -> Option<Refusal> {
    let text = line.trim_start();
    let (start, first) = (line.len() - text.len(), text.split_whitespace().next()?);
    let in_moves = matches!(
        error.kind(),
        ErrorKind::InvalidMove | ErrorKind::IllegalMove | ErrorKind::AmbiguousMove
    );
    let in_feen = request.game().is_none_or(|(game, _)| game.dialect.is_none());
    let command = first == "startpos"
        || ["position", "fen", "sfen"].contains(&first) && text.trim_end() != first;
    if in_moves
        || command && !in_feen
        || text.starts_with(char::is_control)
        || error.kind() == ErrorKind::TextTooLong
    {
        return None;
    }
    // What precedes the first slash ends in the first rank.
    let before = text.split('/').next()?;
    let gap = before.rfind([' ', '\t', ',', ';', '|']).filter(|&gap| gap > 0);
    if let Some(gap) = gap.filter(|gap| is_position(request, &text[gap + 1..])) {
        let help =
            "a line starts with its position; for a table, add a header and the option `column`";
        return Some(
            Refusal::new(start..start + gap, "found other text before the position").help(help),
        );
    }
    let has_ranks = has_board(text) || if in_feen { text } else { first }.contains('/');
    (!has_ranks && request.column.is_none()).then(|| {
        Refusal::new(
            start..line.len(),
            "this line seems to be a title or a note, expected a position",
        )
        .help("write \"#\" before it to make it a comment")
    })
}

/// Whether a word has more slashes than a date has.
fn has_board(text: &str) -> bool {
    text.split_whitespace().any(|word| word.matches('/').count() > 2)
}
