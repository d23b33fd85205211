//! [`Entries`], the iterator of a book.

use core::fmt;
use core::iter::FusedIterator;
use core::marker::PhantomData;
use core::ops::Range;

use sashite_syntax::book::{BookView, Standing};

use super::entry::Entry;

/// An iterator over entries of a [`Book`](crate::Book).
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
    pub(super) const fn all(book: BookView<'static>) -> Self {
        Self {
            book,
            places: 0..book.count() as u32,
            selection: Selection::InFile,
            values: PhantomData,
        }
    }

    /// The entries in these `slots` of the search index, less those that disagree with `wanted`.
    pub(super) fn found(
        book: BookView<'static>,
        slots: Range<usize>,
        wanted: Option<Standing>,
    ) -> Self {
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
