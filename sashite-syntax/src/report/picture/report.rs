//! The reports about a picture, which show its lines with carets among them.

use core::fmt::{self, Display, Formatter};
use core::ops::Range;

use super::Picture;
use super::error::{BadPicture, PictureError};
use super::snippet::Snippet;
use crate::error::{Found, Headline, Reason, Warning};
use crate::report::excerpt::Excerpt;
use crate::report::help;
use crate::report::warning_report::WarningReport;
use crate::value::Side;

/// This many lines are shown on each side of the carets, which is all of a usual picture.
const LINES_AROUND: usize = 26;

impl<'t> Picture<'t> {
    /// The message of `error`, then the picture with carets under the fault, then any help.
    pub fn report(&self, error: &PictureError) -> impl Display + use<'t> {
        PictureReport { picture: *self, error: error.clone() }
    }

    /// The report of a likely typo in the usual text, with its carets in the picture.
    pub fn report_typo(&self, warning: Warning) -> impl Display + use<'t> {
        WarningReport { warning, excerpt: self.excerpt(self.span_of(warning.span())) }
    }

    /// The report for a picture that was given without the option.
    pub fn report_missing_option(&self) -> impl Display + use<> {
        MissingOption { notation: self.grammar.name() }
    }

    const fn excerpt(&self, span: Range<usize>) -> PictureExcerpt<'t> {
        PictureExcerpt { picture: Snippet::whole(self.text, self.caption.game), span }
    }
}

struct MissingOption {
    notation: &'static str,
}

impl Display for MissingOption {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        write!(f, "invalid {} position: this is a picture of a board", self.notation)?;
        f.write_str("\nhelp: add the option `diagram` to read it")
    }
}

struct PictureReport<'t> {
    picture: Picture<'t>,
    error: PictureError,
}

impl Display for PictureReport<'_> {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        let Self { picture, error } = self;
        let excerpt = picture.excerpt(error.span.clone());
        if let BadPicture::Refused(refusal) = &error.problem {
            write!(f, "{}{excerpt}", Headline(refusal))?;
            return help::write_for_picture(f, refusal, picture.text);
        }
        write!(f, "invalid {} picture: {error}", picture.grammar.name())?;
        if let BadPicture::TooLarge(_) = error.problem {
            return Ok(());
        }
        excerpt.fmt(f)?;
        self.write_help(f)
    }
}

impl PictureReport<'_> {
    fn write_help(&self, f: &mut Formatter<'_>) -> fmt::Result {
        let Picture { board, caption, .. } = self.picture;
        let is_one_line = board.drawn_lines().nth(1).is_none();
        let advice = match self.error.problem {
            BadPicture::UnknownName => {
                f.write_str("\nhelp: the names are")?;
                for (index, fact) in caption.facts().enumerate() {
                    let comma = if index > 0 { "," } else { "" };
                    write!(f, "{comma} \"{fact}\"")?;
                }
                return Ok(());
            }
            BadPicture::UnknownPlayer => {
                let [first, second] = Side::ALL.map(|side| caption.player_name(side));
                return write!(f, "\nhelp: write \"{first}\" or \"{second}\"");
            }
            BadPicture::NoStyle(side) => {
                let example = char::from(side.case(b'C'));
                return write!(f, "\nhelp: add a line such as \"{side} style: {example}\"");
            }
            BadPicture::Slash if is_one_line => {
                "if this is the usual text of a position, leave out the option `diagram`"
            }
            BadPicture::Layers => "write the usual text, without the option `diagram`",
            BadPicture::NotASquare(Found(Some('-' | '+'))) => {
                "write \".\" for each empty square; a line of a frame needs corners, as in \"+---+\""
            }
            BadPicture::NotASquare(Found(Some('0'..='9'))) => {
                "a picture has no counts; write \".\" for each empty square"
            }
            BadPicture::NotASquare(Found(Some('\u{2654}'..='\u{265f}'))) => {
                "write each piece as a letter: \"KQRBNP\" for White, and in lower case for Black"
            }
            BadPicture::RankLabel(_) => {
                "a picture has every rank, with the first player at the bottom"
            }
            BadPicture::Common(Reason::RankWidth { .. }) if is_one_line => {
                "each rank needs a line of its own; a backslash at the end of a line joins two"
            }
            BadPicture::Common(Reason::RankWidth { .. }) if caption.game.is_none() => {
                "if this board is meant, the `irregular` option allows it"
            }
            _ => return Ok(()),
        };
        write!(f, "\nhelp: {advice}")
    }
}

/// Displays the lines of a picture, each after a line break, and carets under one of them. The
/// carets of a span of several lines stand under its last.
struct PictureExcerpt<'t> {
    picture: Snippet<'t>,
    span: Range<usize>,
}

impl Display for PictureExcerpt<'_> {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        let Self { picture, span } = self;
        let lines_so_far = picture.lines().take_while(|line| line.start <= span.end).count();
        let marked = lines_so_far.saturating_sub(1);
        let first_shown = marked.saturating_sub(LINES_AROUND);
        let shown = picture.lines().enumerate().take(marked + 1 + LINES_AROUND).skip(first_shown);

        let indent_of =
            |line: Snippet<'_>| line.leading(|blank| blank == ' ' || blank == '\t').text.len();
        let common_indent = shown.clone().map(|(_, line)| indent_of(line)).min().unwrap_or(0);
        for (index, line) in shown {
            let line = line.part(&line.text[common_indent..]);
            if index == marked {
                let in_line = |at: usize| at.clamp(line.trim().start, line.end()) - line.start;
                Excerpt { text: line.text, span: in_line(span.start)..in_line(span.end) }.fmt(f)?;
            } else {
                Excerpt { text: line.text, span: 0..0 }.write_text(f)?;
            }
        }
        Ok(())
    }
}
