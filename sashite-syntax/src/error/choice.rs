//! The phrase that lists the pieces which a game allows in some place.

use core::fmt::{self, Display, Formatter};

use crate::value::{Game, KindSpec, Spelling};

/// Where a piece was expected, which decides what may stand there.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Among {
    /// Any piece.
    Pieces,
    /// A piece that can be held.
    Held,
    /// A piece, a wall, or the character for an empty square.
    Squares,
}

/// A phrase such as `one of the letters "KQ", in either case`, or `one of "x o -"`.
pub(super) struct PieceChoice {
    pub(super) game: &'static Game,
    pub(super) among: Among,
}

impl PieceChoice {
    fn kinds(&self) -> impl Iterator<Item = &'static KindSpec> {
        let game = self.game;
        let kinds = if self.among == Among::Squares { game.kinds } else { game.piece_kinds() };
        kinds.iter().filter(|kind| self.among != Among::Held || kind.can_be_held())
    }

    /// The spelling of each kind that is written so. Kinds of different styles may repeat one.
    fn spellings(&self) -> impl Iterator<Item = Spelling> {
        self.kinds().filter(|kind| kind.characters.is_none()).map(|kind| kind.spellings[0])
    }

    /// Each spelling once. With no allocator for a set, each is compared with all before it.
    fn distinct_spellings(&self) -> impl Iterator<Item = Spelling> {
        self.spellings().enumerate().filter_map(|(index, spelling)| {
            let is_repeat = self.spellings().take(index).any(|earlier| earlier == spelling);
            if is_repeat { None } else { Some(spelling) }
        })
    }

    fn characters(&self) -> impl Iterator<Item = char> {
        let of_kinds = self.kinds().filter_map(|kind| kind.characters).flatten().flatten();
        let empty = self.game.plain().and_then(|plain| plain.empty);
        of_kinds.chain(empty.filter(|_| self.among == Among::Squares)).map(char::from)
    }

    fn write_spellings(&self, f: &mut Formatter<'_>) -> fmt::Result {
        let only_letters =
            self.spellings().all(|spelling| spelling.piece == spelling.piece.unmarked());
        let is_single = self.distinct_spellings().count() == 1;
        if !is_single {
            f.write_str("one of ")?;
        }
        if only_letters {
            f.write_str(if is_single { "the letter " } else { "the letters " })?;
        }
        // Spaces show which letter each mark belongs to.
        write_quoted_list(f, self.distinct_spellings(), if only_letters { "" } else { " " })?;
        f.write_str(", in either case")
    }
}

impl Display for PieceChoice {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        let character_count = self.characters().count();
        if character_count == 0 {
            return self.write_spellings(f);
        }
        if self.spellings().next().is_some() {
            self.write_spellings(f)?;
            f.write_str(", or ")?;
        }
        if character_count > 1 {
            f.write_str("one of ")?;
        }
        write_quoted_list(f, self.characters(), " ")
    }
}

/// Writes all the `items` inside one pair of quotes.
pub(super) fn write_quoted_list(
    f: &mut Formatter<'_>,
    items: impl Iterator<Item: Display>,
    separator: &str,
) -> fmt::Result {
    f.write_str("\"")?;
    for (index, item) in items.enumerate() {
        if index > 0 {
            f.write_str(separator)?;
        }
        write!(f, "{item}")?;
    }
    f.write_str("\"")
}
