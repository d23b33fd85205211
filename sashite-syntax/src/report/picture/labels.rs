//! The labels of files and ranks, which are the two halves of a square's name.

use core::fmt::{self, Display, Formatter};

use super::error::{BadPicture, PictureError};
use super::snippet::{Snippet, is_gap};
use crate::report::subject::SquareLabel;
use crate::value::{Coordinate, Game, SquareName, SquareNaming};

/// A coordinate names at most this many files, and as many ranks. A larger board has no labels.
pub(super) const MOST_LABELS: usize = 256;

/// The label of one file or one rank.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Label {
    FileOf(SquareName),
    RankOf(SquareName),
}

impl Label {
    /// The label of a file, counted from the left.
    fn of_file(game: Option<&Game>, file: usize) -> Self {
        Self::FileOf(square_name(game, Coordinate::flat(file as u8, 0)))
    }

    /// The label of a rank, counted from the bottom.
    pub(super) fn of_rank(game: Option<&Game>, rank: usize) -> Self {
        Self::RankOf(square_name(game, Coordinate::flat(0, rank as u8)))
    }

    fn text(self) -> SquareLabel {
        SquareLabel::format(format_args!("{self}")).expect("no square has a longer name")
    }

    pub(super) fn is_number(self) -> bool {
        self.text().as_str().starts_with(is_digit)
    }
}

/// Every name is a file and then a rank, of which one is a number and the other is letters.
impl Display for Label {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        let (Self::FileOf(square) | Self::RankOf(square)) = self;
        let name = SquareLabel::format(format_args!("{square}"))?;
        let name = name.as_str();
        let file_is_number = name.starts_with(is_digit);
        let rank = name.trim_start_matches(|character| is_digit(character) == file_is_number);
        match self {
            Self::FileOf(_) => f.write_str(&name[..name.len() - rank.len()]),
            Self::RankOf(_) => f.write_str(rank),
        }
    }
}

fn square_name(game: Option<&Game>, square: Coordinate) -> SquareName {
    game.map_or(SquareName::new(square, SquareNaming::Cell, [0, 0]), |game| {
        game.square_name(square)
    })
}

pub(super) const fn is_digit(character: char) -> bool {
    character.is_ascii_digit()
}

/// The labels that the files of one board have.
#[derive(Clone, Copy)]
pub(super) struct FileLabels {
    pub(super) game: Option<&'static Game>,
    pub(super) count: usize,
}

impl FileLabels {
    fn all(self) -> impl Iterator<Item = Label> {
        (0..self.count.min(MOST_LABELS)).map(move |file| Label::of_file(self.game, file))
    }

    /// True if more than half of them are in `line`, in any order. Labels with a slip, or those of
    /// a board that is turned round, are then still known for labels, and are refused as such.
    pub(super) fn are_mostly_in(self, line: Snippet<'_>) -> bool {
        let is_in_line = |label: &Label| {
            let text = label.text();
            let wanted = text.as_str().as_bytes();
            let mut windows = line.text.as_bytes().windows(wanted.len());
            windows.any(|window| window.eq_ignore_ascii_case(wanted))
        };
        self.count <= MOST_LABELS && self.all().filter(is_in_line).count() * 2 > self.count
    }

    /// Checks that `line` is all of them in order, in either case.
    pub(super) fn check(self, line: Snippet<'_>) -> Result<(), PictureError> {
        let first_word = |text| Snippet::leading(text, |character| !is_gap(character));
        let mut rest = line.after(line.leading(is_gap));
        for label in self.all() {
            let Some(after) = rest.strip_word(label) else {
                return Err(first_word(rest).error(BadPicture::FileLabel(label)));
            };
            rest = after.after(after.leading(is_gap));
        }
        if rest.text.is_empty() {
            return Ok(());
        }
        Err(first_word(rest).error(BadPicture::ExtraFileLabel))
    }
}
