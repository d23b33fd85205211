//! Boards that are valid, but probably not what was meant.

use core::fmt;
use core::ops::Range;

use super::ranks::Rank;
use super::{ScannedBoard, strict};
use crate::error::{Count, RankName};
use crate::report::Excerpt;

/// Fewer ranks say too little about the width that was meant.
const FEWEST_RANKS: usize = 4;

/// A likely typo in valid FEEN: what `feen!` warns about. It comes from `Checks::warning`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("likely typo: {typo}")]
pub struct Warning {
    typo: Typo,
    start: usize,
    end: usize,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
enum Typo {
    #[error("the text is empty, which is a board with no squares")]
    Empty,
    #[error("in FEEN, \"startpos\" is eight pieces in a row, not a start position")]
    Startpos,
    #[error("{rank} has {}, but most ranks have {usual}", Count(*found, "square"))]
    Rank { rank: RankName, found: usize, usual: usize },
    #[error("the separator \"{0:/<run$}\" after {rank} splits the board unevenly", "")]
    Separator { rank: RankName, run: usize },
}

impl Warning {
    pub(super) fn find(board: &ScannedBoard<'_>) -> Option<Self> {
        match board.cursor.text {
            b"" => return Some(Self { typo: Typo::Empty, start: 0, end: 0 }),
            b"startpos" => return Some(Self { typo: Typo::Startpos, start: 0, end: board.end }),
            _ => {}
        }
        if board.header.regular || board.header.ranks < FEWEST_RANKS {
            return None;
        }
        let usual = majority(&mut board.ranks().map(|rank| rank.width));
        if board.ranks().filter(|rank| rank.width == usual).count() * 3 <= board.header.ranks * 2 {
            return None;
        }
        if let Some(odd) = board.ranks().find(|rank| rank.width != usual) {
            let typo = Typo::Rank { rank: odd.name(), found: odd.width, usual };
            return Some(Self { typo, start: odd.start, end: odd.end });
        }
        let before = uneven_separator(board).or_else(|| strict::incoherent_separator(board))?;
        let typo = Typo::Separator { rank: before.name(), run: before.separator };
        Some(Self { typo, start: before.end, end: before.separator_end() })
    }

    /// The bytes of the odd rank or separator.
    #[must_use]
    pub const fn span(&self) -> Range<usize> {
        self.start..self.end
    }

    /// The message, then `text` with carets under the likely typo, then how to silence it.
    #[must_use]
    pub fn report<'t>(&self, text: &'t str) -> impl fmt::Display + use<'t> {
        Report { warning: *self, text }
    }
}

struct Report<'t> {
    warning: Warning,
    text: &'t str,
}

impl fmt::Display for Report<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let excerpt = Excerpt { text: self.text, span: self.warning.span() };
        write!(f, "{}{excerpt}\nhelp: ", self.warning)?;
        if self.warning.typo == Typo::Startpos {
            f.write_str("`fen!` and `sfen!` know \"startpos\"; ")?;
        }
        f.write_str("if this board is meant, the `irregular` option silences this warning")
    }
}

/// The value that more than half share, if there is one (Boyer and Moore's vote).
fn majority(values: &mut dyn Iterator<Item = usize>) -> usize {
    let (mut leader, mut lead) = (0, 0_usize);
    for value in values {
        if lead == 0 {
            leader = value;
        }
        lead = if value == leader { lead + 1 } else { lead - 1 };
    }
    leader
}

/// The rank before a separator that borders on a part with an unusual number of ranks.
fn uneven_separator(board: &ScannedBoard<'_>) -> Option<Rank> {
    (2..board.header.dimension).find_map(|run| {
        // Each part's size, with the rank before the separator that ends it or, for the last
        // part, that starts it.
        let parts = || {
            let ends =
                board.ranks().filter(move |rank| rank.separator >= run || rank.separator == 0);
            ends.scan(None, |previous: &mut Option<Rank>, end| {
                let before = previous.replace(end);
                let size = end.index + 1 - before.map_or(0, |rank| rank.index + 1);
                Some((size, if end.separator == 0 { before? } else { end }))
            })
        };
        let usual = majority(&mut parts().map(|(size, _)| size));
        parts().find(|(size, _)| *size != usual).map(|(_, rank)| rank)
    })
}
