//! Reads the picture of a position that the option `diagram` takes.
//!
//! A picture has no grammar of pieces or fields of its own. It is *translated* into the usual text
//! of its notation, which the caller gives to the usual reader. Each part of that text comes with
//! its place in the picture, so an error of the reader can be shown there.
//!
//! The `board` is the ranks and their labels. The `caption` is the lines below it, such as
//! `turn: Black`. Both take their names from the code that writes a diagram.

mod board;
mod caption;
mod drawing;
mod error;
mod fields;
mod frame;
mod labels;
mod rank;
mod snippet;
mod usual_text;

use sashite_syntax::error::ParseError;
use sashite_syntax::feen::Warning;
use sashite_syntax::grammar::Grammar;
use sashite_syntax::report::PositionHelp;

use self::board::DrawnBoard;
use self::caption::Caption;
use self::drawing::Drawing;
pub use self::error::PictureError;
use self::error::{Flaw, Problem};
use self::usual_text::UsualText;

/// A picture that has been translated. Its usual text has still to be read.
pub struct Picture<'t> {
    drawing: Drawing<'t>,
    board: DrawnBoard<'t>,
    usual: UsualText,
}

impl<'t> Picture<'t> {
    /// Translates `text`, which is a picture in the grammar of a game or of FEEN.
    pub fn translate(text: &'t str, grammar: Grammar) -> Result<Self, PictureError> {
        let drawing = Drawing::split(text, grammar).map_err(|limit| PictureError {
            report: format!("invalid {} picture: {limit}", grammar.name()),
            span: 0..0,
        })?;
        let (board, usual) = translate(&drawing).map_err(|flaw| drawing.report(flaw))?;
        Ok(Self { drawing, board, usual })
    }

    /// The position, as its notation spells it on one line.
    pub fn usual_text(&self) -> &str {
        self.usual.as_str()
    }

    /// The grammar of the usual text. In FEEN, a board with no lines below it is a placement.
    pub const fn grammar(&self) -> Grammar {
        self.drawing.grammar
    }

    /// Moves an error in the usual text to its place in the picture.
    pub fn locate(&self, error: &ParseError) -> PictureError {
        let span = self.usual.origin_of(error.span());
        // The usual message offers a count and a slash, which a picture does not have.
        if let Some(found) = error.found_for_square() {
            return self.drawing.report(Flaw { problem: Problem::NotASquare(found), span });
        }
        // The labels of a picture number its ranks from the bottom.
        let error = error.with_rank_name(|index| self.board.rank_name(index));
        let error = error.moved_to(span.clone());
        let excerpt = self.drawing.excerpt(span.clone());
        let help = PositionHelp { error: &error, text: self.drawing.text };
        PictureError { report: format!("{}{excerpt}{help}", error.headline()), span }
    }

    /// The report of a likely typo in the usual text, with its carets in the picture.
    pub fn report_typo(&self, warning: Warning) -> String {
        let excerpt = self.drawing.excerpt(self.usual.origin_of(warning.span()));
        warning.report_around(excerpt).to_string()
    }
}

/// The report for a text that the usual reader has refused, if it seems to be a picture, even a
/// faulty one.
pub fn report_missing_option(text: &str, grammar: Grammar) -> Option<String> {
    Drawing::split(text, grammar).is_ok_and(|drawing| is_likely(&drawing)).then(|| {
        format!(
            "invalid {} position: this is a picture of a board\n\
             help: add the option `diagram` to read it",
            grammar.name()
        )
    })
}

fn is_likely(drawing: &Drawing<'_>) -> bool {
    let line_count = drawing.board_lines.len();
    let rank_count = drawing.board_lines.iter().filter(|&&line| rank::looks_like_one(line)).count();
    if rank_count >= 2 && rank_count * 2 > line_count {
        return true;
    }
    // One word of letters is a valid picture too, but is more likely a slip in the usual text.
    let is_more_than_a_word = line_count > 1 || rank_count == 1;
    is_more_than_a_word && translate(drawing).is_ok()
}

fn translate<'t>(drawing: &Drawing<'t>) -> Result<(DrawnBoard<'t>, UsualText), Flaw> {
    if drawing.board_lines.is_empty() {
        let Caption { lines, end, .. } = &drawing.caption;
        return Err(lines.first().unwrap_or(end).error(Problem::NoBoard));
    }
    let board = DrawnBoard::read(drawing)?;
    let mut usual = UsualText::default();
    board.write(&mut usual);
    if !matches!(drawing.grammar, Grammar::Placement(_)) {
        fields::write(&drawing.caption.read()?, &mut usual)?;
    }
    Ok((board, usual))
}
