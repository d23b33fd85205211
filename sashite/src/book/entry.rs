//! [`Entry`], one position of a book with what its file says about it.

use core::fmt;
use core::marker::PhantomData;
use core::ops::Deref;

use sashite_syntax::book::{BookView, Record};
use sashite_syntax::text::whole_number;

use crate::feen::bytes::LayoutBytes;
use crate::feen::hand::Hands;
use crate::{Fen, Hand, Placement, Position, Sfen};

/// One position of a [`Book`](crate::Book), with what its file says about it.
///
/// `value` gives the position, for any [`BookValue`](crate::BookValue).
pub struct Entry<T>(AnyEntry<T>);

impl<T> Entry<T> {
    pub(super) const fn new(book: BookView<'static>, index: usize) -> Self {
        Self(AnyEntry { book, index, value: PhantomData })
    }

    pub(super) const fn record(&self) -> Record<'static> {
        self.0.book.record(self.0.index)
    }

    /// The line in the file, from 1.
    #[must_use]
    pub const fn line(&self) -> usize {
        self.0.book.line(self.0.index)
    }

    /// All that follows the position on its line, as written, less blanks at both ends.
    ///
    /// It is empty for an entry from PGN or from a column.
    // This is not `const`: clippy 1.95 crashes on a constant `&str` that points into a static.
    #[must_use]
    pub fn rest(&self) -> &'static str {
        self.record().rest()
    }

    /// The value of the first operation called `name`: its operands as written, less the quotes if
    /// they are one string. It is empty if there are none.
    #[must_use]
    pub fn operation(&self, name: &str) -> Option<&'static str> {
        let (_, value) = self.operations().find(|&(other, _)| other == name)?;
        Some(value)
    }

    /// The operation `count` as a number, or 1 if the entry has none. Its name may be in any case.
    ///
    /// In a book of `plies`, it is how often the entry's move was played from its position.
    #[must_use]
    pub fn count(&self) -> u64 {
        let mut counts = self.operations().filter(|(name, _)| name.eq_ignore_ascii_case("count"));
        counts.find_map(|(_, value)| whole_number(value.trim())).unwrap_or(1)
    }

    /// Whether it has a move in `sm`.
    pub(super) fn has_move(&self) -> bool {
        self.record().supplied_move().is_some()
    }

    /// What a YaneuraOu book says its move is worth. That engine reads a missing value as 0.
    pub(super) fn eval(&self) -> i64 {
        self.operation("eval").and_then(|value| value.parse().ok()).unwrap_or(0)
    }

    /// The name and value of every operation, in the order written.
    pub fn operations(
        &self,
    ) -> impl Iterator<Item = (&'static str, &'static str)> + Clone + use<T> {
        self.record().operations()
    }

    /// The position, pointing into the book's own bytes so that nothing is copied.
    const fn position(&self) -> Position {
        let position = self.record().position;
        let [first, second] = position.hands;
        Position {
            __placement: Placement { __bytes: LayoutBytes::Static { bytes: position.board.0 } },
            __hands: Hands::Held {
                both: [
                    Hand { __bytes: LayoutBytes::Static { bytes: first.0 } },
                    Hand { __bytes: LayoutBytes::Static { bytes: second.0 } },
                ],
            },
            __styles: position.styles.code(),
        }
    }
}

// Each built-in type has its own `value`, because a method that calls a trait cannot be `const`.
impl Entry<Position> {
    /// The position, which borrows from the book and allocates nothing.
    #[must_use]
    pub const fn value(&self) -> Position {
        self.position()
    }
}

impl Entry<Fen> {
    /// The position with its counters, which borrows from the book and allocates nothing.
    #[must_use]
    pub const fn value(&self) -> Fen {
        Fen { __position: self.position(), __common: self.record().common.to_bytes() }
    }
}

impl Entry<Sfen> {
    /// The position with its move number, which borrows from the book and allocates nothing.
    #[must_use]
    pub const fn value(&self) -> Sfen {
        Sfen { __position: self.position(), __common: self.record().common.to_bytes() }
    }
}

/// The contents of an [`Entry`], and the owner of the generic method `value`.
///
/// `Entry` cannot have a generic `value` beside its `const` methods of that name, because they
/// would overlap. So it dereferences to this type: a call finds a `const` method where one exists,
/// and otherwise falls back through `Deref` to the generic one.
#[doc(hidden)]
pub struct AnyEntry<T> {
    pub(super) book: BookView<'static>,
    pub(super) index: usize,
    value: PhantomData<fn() -> T>,
}

impl<T> Deref for Entry<T> {
    type Target = AnyEntry<T>;

    fn deref(&self) -> &AnyEntry<T> {
        &self.0
    }
}

// These are written out because a derive would require each trait of `T` too.
impl<T> Clone for AnyEntry<T> {
    fn clone(&self) -> Self {
        *self
    }
}

impl<T> Copy for AnyEntry<T> {}

impl<T> Clone for Entry<T> {
    fn clone(&self) -> Self {
        *self
    }
}

impl<T> Copy for Entry<T> {}

impl<T> fmt::Debug for Entry<T> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Entry")
            .field("line", &self.line())
            .field("position", &self.position())
            .finish_non_exhaustive()
    }
}
