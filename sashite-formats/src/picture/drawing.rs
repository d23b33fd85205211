//! The lines of a picture: which are its board and its caption, and how an error is shown in them.

use std::fmt::{self, Display, Formatter};
use std::ops::Range;

use sashite_syntax::grammar::Grammar;
use sashite_syntax::text::{Excerpt, limits};

use super::caption::Caption;
use super::error::{Flaw, PictureError, TooLarge};
use super::frame;
use super::snippet::Snippet;

/// The labels and the caption of a diagram have fewer letters than this.
const LETTERS_BESIDE_SQUARES: usize = 4096;
/// This leaves room for a frame of many lines around every rank.
const MOST_LINES: usize = 16 * limits::RANKS;
/// This many lines are shown on each side of the carets, which is all of a usual picture.
const LINES_AROUND: usize = 26;

/// A text that is split as a picture would be. Only its size has been checked.
pub(super) struct Drawing<'t> {
    pub(super) text: &'t str,
    /// The grammar of the usual text.
    pub(super) grammar: Grammar,
    /// The lines that are not blank, with their indentation.
    lines: Vec<Snippet<'t>>,
    /// All that stands above the caption.
    pub(super) board: Snippet<'t>,
    /// The board's ranks and its lines of labels, without their indentation.
    pub(super) board_lines: Vec<Snippet<'t>>,
    /// The board's other lines, without their indentation.
    pub(super) frame_lines: Vec<Snippet<'t>>,
    pub(super) caption: Caption<'t>,
}

impl<'t> Drawing<'t> {
    pub(super) fn split(text: &'t str, grammar: Grammar) -> Result<Self, TooLarge> {
        check_size(text)?;
        let game = grammar.game();
        let whole = Snippet::whole(text, game);
        let lines = text.split(['\n', '\r']).map(str::trim_end).filter(|line| !line.is_empty());
        let lines: Vec<_> = lines.map(|line| whole.part(line)).take(MOST_LINES + 1).collect();
        if lines.len() > MOST_LINES {
            return Err(TooLarge::Ranks);
        }

        let (mut frame_lines, mut board_lines): (Vec<_>, Vec<_>) =
            lines.iter().map(|line| line.trim()).partition(|line| line.is_frame());
        let caption = Caption::split_off(&mut board_lines, game, whole.trim().at_end());
        let board = caption.lines.first().map_or(whole, |&first| whole.before(first));
        frame_lines.retain(|line| line.start < board.end());
        let empty_ranks = frame::take_empty_ranks(&mut frame_lines, &board_lines, game);
        board_lines.extend(empty_ranks);
        board_lines.sort_by_key(|line| line.start);

        let grammar = match grammar {
            Grammar::Feen(options) if caption.lines.is_empty() => Grammar::Placement(options),
            Grammar::Placement(options) if !caption.lines.is_empty() => Grammar::Feen(options),
            other => other,
        };
        Ok(Self { text, grammar, lines, board, board_lines, frame_lines, caption })
    }

    /// The message of a mistake, then the picture with carets under it, then any help.
    pub(super) fn report(&self, Flaw { problem, span }: Flaw) -> PictureError {
        let notation = self.grammar.name();
        let excerpt = self.excerpt(span.clone());
        let mut report = format!("invalid {notation} picture: {problem}{excerpt}");
        if let Some(help) = problem.help(self.board_lines.len() < 2, self.caption.game.is_none()) {
            report += &format!("\nhelp: {help}");
        }
        PictureError { report, span }
    }

    /// Displays the lines, each after a line break, and carets under `span`. The carets of a span of
    /// several lines stand under its last.
    pub(super) fn excerpt(&self, span: Range<usize>) -> impl Display {
        MarkedLines { lines: &self.lines, span }
    }
}

/// Each square has a letter, a dot or blanks between bars, so counting those refuses a huge board
/// without reading it. The exact limit is left to the usual reader.
fn check_size(text: &str) -> Result<(), TooLarge> {
    if text.len() > limits::TEXT_MIB * limits::MIB as usize {
        return Err(TooLarge::Text);
    }
    let most = limits::SQUARES + LETTERS_BESIDE_SQUARES;
    let mut signs = text.bytes().filter(|byte| byte.is_ascii_alphabetic() || *byte == b'.');
    let mut blanks =
        text.split('|').filter(|cell| !cell.is_empty() && cell.trim_matches(' ').is_empty());
    if text.len() > most && (signs.nth(most).is_some() || blanks.nth(most).is_some()) {
        return Err(TooLarge::Squares);
    }
    Ok(())
}

struct MarkedLines<'a> {
    lines: &'a [Snippet<'a>],
    span: Range<usize>,
}

impl Display for MarkedLines<'_> {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        let Self { lines, span } = self;
        let marked = lines.partition_point(|line| line.start <= span.end).saturating_sub(1);
        let shown = marked.saturating_sub(LINES_AROUND)..lines.len().min(marked + 1 + LINES_AROUND);

        let indent_of = |index: usize| lines[index].leading(|blank| matches!(blank, ' ' | '\t'));
        let common_indent = shown.clone().map(|index| indent_of(index).text.len()).min();
        for index in shown {
            let line = lines[index].part(&lines[index].text[common_indent.unwrap_or(0)..]);
            if index == marked {
                let in_line = |at: usize| at.clamp(line.trim().start, line.end()) - line.start;
                Excerpt { text: line.text, span: in_line(span.start)..in_line(span.end) }.fmt(f)?;
            } else {
                Excerpt { text: line.text, span: 0..0 }.write_without_carets(f)?;
            }
        }
        Ok(())
    }
}
