//! [`Book`], a file of positions that was compiled into the binary, and its iterator.

mod entry;
mod macros;
mod value;

use core::fmt;
use core::iter::FusedIterator;
use core::marker::PhantomData;
use core::ops::Range;

use sashite_syntax::book::BookView;

pub use self::entry::Entry;
pub use self::value::BookValue;
use crate::Position;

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
    /// `Position`. Only the board, the hands, the styles and the turn are compared.
    #[must_use]
    pub fn probe(&self, value: &T) -> Entries<T> {
        Entries { book: *self, places: value.__search(self.view), order: EntryOrder::SearchIndex }
    }

    /// One of the entries with this position, each as likely as its [`count`](Entry::count) says.
    /// It allocates nothing.
    ///
    /// `random` is taken modulo the sum of the counts, so it should have all 64 bits. An entry
    /// whose count is 0 is never chosen, unless all are, and then each is as likely as the others.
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
        let mut entries = self.probe(position);
        // Counts that a file gives may be of any size, so their sum needs a wider type.
        let weight = |entry: &Entry<T>| u128::from(entry.count());
        let total: u128 = entries.clone().map(|entry| weight(&entry)).sum();
        if total == 0 {
            let place = random.checked_rem(entries.len() as u64)?;
            return entries.nth(place as usize);
        }
        let ticket = u128::from(random) % total;
        let mut tickets_so_far = 0;
        entries.find(|entry| {
            tickets_so_far += weight(entry);
            ticket < tickets_so_far
        })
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
        if index < self.len() { Some(self.entry(index)) } else { None }
    }

    const fn entry(&self, index: usize) -> Entry<T> {
        Entry::new(self.view, index)
    }

    /// Every entry, in the order of the file.
    #[must_use]
    pub const fn iter(&self) -> Entries<T> {
        Entries { book: *self, places: 0..self.len(), order: EntryOrder::File }
    }

    /// The first entry with this position, found by its hash. Counters play no part.
    #[must_use]
    pub fn find(&self, position: &Position) -> Option<Entry<T>> {
        self.find_all(position).next()
    }

    /// Every entry with this position, in the order of the file.
    #[must_use]
    pub fn find_all(&self, position: &Position) -> Entries<T> {
        Entries {
            book: *self,
            places: self.view.search(&position.view()),
            order: EntryOrder::SearchIndex,
        }
    }
}

/// An iterator over entries of a [`Book`].
pub struct Entries<T> {
    book: Book<T>,
    /// The places, counted in `order`, of the entries that are still to come.
    places: Range<usize>,
    order: EntryOrder,
}

/// The two orders in which a book lists its entries.
#[derive(Clone, Copy)]
enum EntryOrder {
    /// The order of the file.
    File,
    /// The order of the search index, where all entries with one position stand together.
    SearchIndex,
}

impl<T> Entries<T> {
    fn entry(&self, place: usize) -> Entry<T> {
        let index = match self.order {
            EntryOrder::File => place,
            EntryOrder::SearchIndex => self.book.view.record_in_slot(place),
        };
        self.book.entry(index)
    }
}

impl<T> Iterator for Entries<T> {
    type Item = Entry<T>;

    fn next(&mut self) -> Option<Entry<T>> {
        self.nth(0)
    }

    fn nth(&mut self, skipped: usize) -> Option<Entry<T>> {
        self.places.nth(skipped).map(|place| self.entry(place))
    }

    fn size_hint(&self) -> (usize, Option<usize>) {
        self.places.size_hint()
    }
}

impl<T> DoubleEndedIterator for Entries<T> {
    fn next_back(&mut self) -> Option<Entry<T>> {
        self.places.next_back().map(|place| self.entry(place))
    }
}

impl<T> ExactSizeIterator for Entries<T> {}

impl<T> FusedIterator for Entries<T> {}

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

impl<T> Clone for Entries<T> {
    fn clone(&self) -> Self {
        Self { places: self.places.clone(), ..*self }
    }
}

impl<T> fmt::Debug for Book<T> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Book").field("len", &self.len()).finish_non_exhaustive()
    }
}

impl<T> fmt::Debug for Entries<T> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Entries").field("len", &self.len()).finish_non_exhaustive()
    }
}
