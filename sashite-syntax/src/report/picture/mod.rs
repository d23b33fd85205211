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
mod error;
mod fields;
mod hands;
mod labels;
mod rank;
mod report;
mod snippet;
mod usual_text;

use core::ops::Range;

use self::board::DrawnBoard;
use self::caption::Caption;
use self::error::BadPicture;
pub use self::error::PictureError;
use self::snippet::Snippet;
use self::usual_text::{SpanFinder, UsualText};
use crate::error::{Expected, ParseError, RankName, Reason, TextError};
use crate::scan::Cursor;
use crate::value::{Grammar, Source, limits};

/// The labels and the caption of a diagram have fewer letters than this.
const LETTERS_BESIDE_SQUARES: usize = 4096;

/// A text that is taken for a picture. Nothing is checked until it is translated.
#[derive(Clone, Copy)]
pub struct Picture<'t> {
    text: &'t str,
    grammar: Grammar,
    /// All that stands above the caption.
    board: Snippet<'t>,
    caption: Caption<'t>,
}

impl<'t> Picture<'t> {
    /// Takes `text` for a picture in `grammar`, which is that of a game or of FEEN.
    pub fn new(text: &'t str, grammar: Grammar) -> Self {
        let game = if let Grammar::Game(game, _) = grammar { Some(game) } else { None };
        // A text past a limit is not looked into.
        let readable = if exceeded_limit(text).is_some() { &text[..0] } else { text };
        let (board, caption) = Caption::split_off(Snippet::whole(readable, game), game);
        let grammar = match grammar {
            Grammar::Feen(options) | Grammar::Placement(options) => {
                if caption.is_empty() {
                    Grammar::Placement(options)
                } else {
                    Grammar::Feen(options)
                }
            }
            other => other,
        };
        Self { text, grammar, board, caption }
    }

    /// The grammar of the usual text. In FEEN, a board with no lines below it is a placement.
    pub const fn grammar(&self) -> Grammar {
        self.grammar
    }

    /// Gives `write` the usual text, part by part. That text has still to be read.
    pub fn translate(&self, mut write: impl FnMut(&str)) -> Result<(), PictureError> {
        self.translate_into(&mut UsualText(&mut |part, _| write(part)))
    }

    fn translate_into(&self, out: &mut UsualText<'_>) -> Result<(), PictureError> {
        if let Some(reason) = exceeded_limit(self.text) {
            return Err(self.board.error(BadPicture::TooLarge(reason)));
        }
        if self.board.drawn_lines().next().is_none() {
            return Err(self.caption.first_line().error(BadPicture::NoBoard));
        }
        DrawnBoard::read(self.board, self.grammar)?.write(out);
        if let Grammar::Placement(_) = self.grammar {
            return Ok(());
        }
        self.caption.check_names()?;
        fields::write(&self.caption, out)
    }

    /// Moves an error in the usual text to its place in the picture.
    pub fn locate(&self, error: &ParseError) -> PictureError {
        let span = self.span_of(error.span());
        let reason = match error.detail.reason {
            // The usual message offers a count and a slash, which a picture does not have.
            Reason::Unexpected(found, Expected::Square) => {
                return PictureError { problem: BadPicture::NotASquare(found), span };
            }
            // The labels of a picture number its ranks from the bottom.
            Reason::RankWidth { rank: RankName::Written(index), found, expected } => {
                let board = DrawnBoard::read(self.board, self.grammar);
                let written = RankName::Written(index);
                let rank = board.map_or(written, |board| board.rank_name(index as usize));
                Reason::RankWidth { rank, found, expected }
            }
            other => other,
        };
        let detail = TextError { reason, start: span.start as u32, end: span.end, ..error.detail };
        PictureError { problem: BadPicture::Refused(detail.under(error.grammar)), span }
    }

    /// The bytes of the picture that a span of the usual text came from. This crate has nowhere to
    /// keep a map, so the picture is translated once more.
    fn span_of(&self, usual_span: Range<usize>) -> Range<usize> {
        let mut finder = SpanFinder::new(usual_span);
        let mut visit = |part: &str, origin: Option<Snippet<'_>>| finder.visit(part, origin);
        match self.translate_into(&mut UsualText(&mut visit)) {
            Ok(()) => finder.finish(),
            Err(error) => error.span,
        }
    }

    /// True if a text that the usual reader has refused seems to be a picture, even a faulty one.
    pub fn is_likely(&self) -> bool {
        let lines = self.board.drawn_lines();
        let line_count = lines.clone().count();
        let rank_count = lines.filter(|&line| rank::looks_like_one(line)).count();
        if rank_count >= 2 && rank_count * 2 > line_count {
            return true;
        }
        // One word of letters is a valid picture too, but is more likely a slip in the usual text.
        let is_more_than_a_word = line_count > 1 || rank_count == 1;
        is_more_than_a_word && self.translate(|_| ()).is_ok()
    }
}

/// The limit that `text` is sure to exceed. Each square has a letter or a dot, so counting those
/// refuses a huge board without reading it. The exact limit is left to the usual reader.
fn exceeded_limit(text: &str) -> Option<Reason> {
    if let Err(error) = Cursor::bounded(text, Source::Bare) {
        return Some(error.reason);
    }
    let most = limits::SQUARES + LETTERS_BESIDE_SQUARES;
    let mut squares = text.bytes().filter(|byte| byte.is_ascii_alphabetic() || *byte == b'.');
    (text.len() > most && squares.nth(most).is_some()).then_some(Reason::TooManySquares)
}
