//! [`Book`], a file of positions that was compiled into the binary, and its iterator.

use core::fmt;
use core::iter::FusedIterator;
use core::marker::PhantomData;
use core::ops::Range;

use sashite_syntax::book::{BookKind, BookView, Standing};

use super::entry::{BookValue, Entry};
use super::moves::{ChessMove, ShogiMove, pick, turned};
use crate::{Fen, Position, Sfen};

/// No move of a YaneuraOu book is chosen whose `eval` is more than this below the best. The rule is
/// this crate's own.
const EVAL_MARGIN: i64 = 30;

/// A file of positions, compiled by [`include_feen!`], [`include_fen!`] or [`include_sfen!`].
///
/// It needs no start-up work and no allocator. Entries keep the order of the file, duplicates too.
/// Its bytes are in the binary once, whether it is kept in a `static` or a `const`.
///
/// ```
/// use sashite::{Book, Fen, fen, include_fen};
///
/// static BOOK: Book<Fen> = include_fen!("books/openings.epd");
///
/// let after_e4 = fen!("rnbqkbnr/pppppppp/8/8/4P3/8/PPPP1PPP/RNBQKBNR b KQkq - 0 1");
/// let entry = BOOK.find(after_e4.position()).unwrap();
/// assert_eq!(entry.line(), 3);
/// assert_eq!(entry.operation("bm"), Some("e5 c5"));
/// ```
///
/// [`include_feen!`]: crate::include_feen
/// [`include_fen!`]: crate::include_fen
/// [`include_sfen!`]: crate::include_sfen
pub struct Book<T> {
    view: BookView<'static>,
    /// A book produces values of `T` but holds none, which `fn() -> T` tells the compiler.
    values: PhantomData<fn() -> T>,
}

/// Wraps the bytes that an `include_*!` macro has compiled. Only expansions call this.
pub const fn book<T>(bytes: &'static [u8]) -> Book<T> {
    Book { view: BookView(bytes), values: PhantomData }
}

/// Like [`book`], for a declared game. The macro cannot name that game's `Position`, so it passes
/// a value of that type, from which `T` is inferred.
pub const fn book_of<T>(_: &T, bytes: &'static [u8]) -> Book<T> {
    book(bytes)
}

impl<T: BookValue> Book<T> {
    /// Every entry with the position of `value`, in the order of the file. It allocates nothing.
    ///
    /// It is [`find_all`](Self::find_all) for the book's own type, such as a declared game's
    /// `Position`. It also compares such a game's castling rights, in any order, and its counts of
    /// checks, where both texts have them.
    #[must_use]
    pub fn probe(&self, value: &T) -> Entries<T> {
        Entries::found(self.view, value.__search(self.view), value.__standing())
    }

    /// One of the entries with this position, each as likely as its [`count`](Entry::count) says.
    /// It allocates nothing.
    ///
    /// `random` is taken modulo the sum of the counts, so it should have all 64 bits. An entry
    /// whose count is 0 is never chosen, unless all are, and then each is as likely as the others.
    /// From a YaneuraOu book, it takes none whose `eval` is more than 30 below the best. That rule
    /// is this crate's own: the engine measures from the most played move, gives counts no weight,
    /// and has floors for `eval` and `depth`.
    ///
    /// ```
    /// use sashite::{Book, Fen, fen, include_fen};
    ///
    /// static BOOK: Book<Fen> = include_fen!("books/book.pgn", plies);
    ///
    /// // After 1. e4, two games went on with e5 and one with c5.
    /// let reply = |random| BOOK.choose(&fen!("1. e4"), random)?.operation("sm");
    /// assert_eq!([0, 1, 2].map(reply), [Some("e7e5"), Some("e7e5"), Some("c7c5")]);
    /// assert!(BOOK.choose(&fen!("1. a3"), 0).is_none());
    /// ```
    #[must_use]
    pub fn choose(&self, position: &T, random: u64) -> Option<Entry<T>> {
        self.choose_among(self.probe(position), random)
    }

    fn choose_among(
        &self,
        entries: impl Iterator<Item = Entry<T>> + Clone,
        random: u64,
    ) -> Option<Entry<T>> {
        let has_evals = self.view.is(BookKind::YaneuraOu);
        let eval = move |entry: &Entry<T>| if has_evals { entry.eval() } else { 0 };
        let best = entries.clone().map(|entry| eval(&entry)).max()?;
        let good = entries.filter(move |entry| eval(entry) >= best.saturating_sub(EVAL_MARGIN));
        let by_count = good.clone().map(|entry| (entry, entry.count()));
        pick(by_count, random).or_else(|| pick(good.map(|entry| (entry, 1)), random))
    }
}

impl Book<Fen> {
    /// Each move that the book has for `position`, with its weight, in the order of the file. They
    /// are the entries' `sm` and [`count`](Entry::count). It allocates nothing.
    ///
    /// ```
    /// use sashite::{Book, Fen, cell, fen, include_fen};
    ///
    /// static BOOK: Book<Fen> = include_fen!("books/book.pgn", plies);
    ///
    /// let replies = BOOK.moves(&fen!("1. e4")).map(|(reply, weight)| (reply.to(), weight));
    /// assert!(replies.eq([(cell!("e5"), 2), (cell!("c5"), 1)]));
    /// ```
    pub fn moves(&self, position: &Fen) -> impl Iterator<Item = (ChessMove, u64)> + Clone + use<> {
        self.probe(position).filter_map(|entry| Some((ChessMove::of_entry(entry)?, entry.count())))
    }

    /// One of [`moves`](Self::moves), picked as [`choose`](Self::choose) picks an entry.
    #[must_use]
    pub fn choose_move(&self, position: &Fen, random: u64) -> Option<ChessMove> {
        let entries = self.probe(position).filter(Entry::has_move);
        ChessMove::of_entry(self.choose_among(entries, random)?)
    }
}

impl Book<Sfen> {
    /// Each move that the book has for `position`, with its weight, in the order of the file. They
    /// are the entries' `sm` and [`count`](Entry::count). It allocates nothing.
    ///
    /// If a YaneuraOu book has moves only for the position with the colours swapped and the board
    /// turned, those are turned back.
    pub fn moves(&self, position: &Sfen) -> impl Iterator<Item = (ShogiMove, u64)> + Clone + use<> {
        let turn = position.turn();
        self.either_way(position)
            .filter_map(move |entry| Some((ShogiMove::of_entry(entry, turn)?, entry.count())))
    }

    /// One of [`moves`](Self::moves), picked as [`choose`](Self::choose) picks an entry.
    #[must_use]
    pub fn choose_move(&self, position: &Sfen, random: u64) -> Option<ShogiMove> {
        ShogiMove::of_entry(self.choose_among(self.either_way(position), random)?, position.turn())
    }

    /// The entries with a move for `position` or, failing those, for the turned position.
    fn either_way(&self, position: &Sfen) -> impl Iterator<Item = Entry<Sfen>> + Clone + use<> {
        let mut entries = self.probe(position);
        if self.view.is(BookKind::YaneuraOu)
            && !entries.clone().any(|entry| entry.has_move())
            && let Some(turned) = turned(position)
        {
            entries = Entries::found(self.view, self.view.search(&turned.get().position()), None);
        }
        entries.filter(Entry::has_move)
    }
}

impl<T> Book<T> {
    /// The number of entries.
    #[must_use]
    pub const fn len(&self) -> usize {
        self.view.count()
    }

    /// Never true, since a file with no positions does not compile.
    #[must_use]
    pub const fn is_empty(&self) -> bool {
        self.len() == 0
    }

    /// The entry at `index`, from 0, in constant time.
    #[must_use]
    pub const fn get(&self, index: usize) -> Option<Entry<T>> {
        if index < self.len() { Some(Entry::new(self.view, index)) } else { None }
    }

    /// Every entry, in the order of the file.
    #[must_use]
    pub const fn iter(&self) -> Entries<T> {
        Entries::all(self.view)
    }

    /// The first entry with this position, found by its hash. Counters play no part, and nor does
    /// an en passant square of chess that no legal move uses.
    #[must_use]
    pub fn find(&self, position: &Position) -> Option<Entry<T>> {
        let first = self.view.slots_from(&position.view())?.start;
        Some(Entry::new(self.view, self.view.record_in_slot(first)))
    }

    /// Every entry with this position, in the order of the file.
    #[must_use]
    pub fn find_all(&self, position: &Position) -> Entries<T> {
        Entries::found(self.view, self.view.search(&position.view()), None)
    }
}

impl<T> IntoIterator for Book<T> {
    type Item = Entry<T>;
    type IntoIter = Entries<T>;

    fn into_iter(self) -> Entries<T> {
        self.iter()
    }
}

impl<T> IntoIterator for &Book<T> {
    type Item = Entry<T>;
    type IntoIter = Entries<T>;

    fn into_iter(self) -> Entries<T> {
        self.iter()
    }
}

// These are written out because a derive would require each trait of `T` too. A book is `Copy`
// even when its positions are not.
impl<T> Clone for Book<T> {
    fn clone(&self) -> Self {
        *self
    }
}

impl<T> Copy for Book<T> {}

impl<T> fmt::Debug for Book<T> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Book").field("len", &self.len()).finish_non_exhaustive()
    }
}

/// An iterator over entries of a [`Book`].
pub struct Entries<T> {
    book: BookView<'static>,
    /// The places, counted as `selection` says, that are still to come.
    places: Range<u32>,
    selection: Selection,
    values: PhantomData<fn() -> T>,
}

/// Which entry a place stands for.
#[derive(Clone, Copy)]
enum Selection {
    /// The one at that place in the file.
    InFile,
    /// The one at that place in the search index, where all with one position stand together.
    InIndex,
    /// The same, unless it disagrees with this.
    Agreeing(Standing),
}

impl<T> Entries<T> {
    /// Every entry of `book`.
    const fn all(book: BookView<'static>) -> Self {
        Self {
            book,
            places: 0..book.count() as u32,
            selection: Selection::InFile,
            values: PhantomData,
        }
    }

    /// The entries in these `slots` of the search index, less those that disagree with `wanted`.
    fn found(book: BookView<'static>, slots: Range<usize>, wanted: Option<Standing>) -> Self {
        let selection = wanted.map_or(Selection::InIndex, Selection::Agreeing);
        Self { book, places: slots.start as u32..slots.end as u32, selection, values: PhantomData }
    }

    fn entry(&self, place: u32) -> Option<Entry<T>> {
        let index = match self.selection {
            Selection::InFile => place as usize,
            Selection::InIndex | Selection::Agreeing(_) => self.book.record_in_slot(place as usize),
        };
        let entry = Entry::new(self.book, index);
        match &self.selection {
            Selection::Agreeing(wanted) => {
                wanted.agrees_with(&Standing::of(&entry.record().fields)).then_some(entry)
            }
            Selection::InFile | Selection::InIndex => Some(entry),
        }
    }

    /// Whether some places may give no entry.
    const fn has_gaps(&self) -> bool {
        matches!(self.selection, Selection::Agreeing(_))
    }
}

impl<T> Iterator for Entries<T> {
    type Item = Entry<T>;

    fn next(&mut self) -> Option<Entry<T>> {
        loop {
            let place = self.places.next()?;
            if let Some(entry) = self.entry(place) {
                return Some(entry);
            }
        }
    }

    fn nth(&mut self, skipped: usize) -> Option<Entry<T>> {
        if !self.has_gaps() {
            return self.places.nth(skipped).and_then(|place| self.entry(place));
        }
        for _ in 0..skipped {
            self.next()?;
        }
        self.next()
    }

    fn size_hint(&self) -> (usize, Option<usize>) {
        if !self.has_gaps() {
            return self.places.size_hint();
        }
        let len = self.places.clone().filter_map(|place| self.entry(place)).count();
        (len, Some(len))
    }
}

impl<T> DoubleEndedIterator for Entries<T> {
    fn next_back(&mut self) -> Option<Entry<T>> {
        loop {
            let place = self.places.next_back()?;
            if let Some(entry) = self.entry(place) {
                return Some(entry);
            }
        }
    }
}

impl<T> ExactSizeIterator for Entries<T> {}

impl<T> FusedIterator for Entries<T> {}

// These are written out because a derive would require each trait of `T` too.
impl<T> Clone for Entries<T> {
    fn clone(&self) -> Self {
        Self { places: self.places.clone(), ..*self }
    }
}

impl<T> fmt::Debug for Entries<T> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Entries").field("len", &self.len()).finish_non_exhaustive()
    }
}
