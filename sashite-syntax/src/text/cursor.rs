//! A place in the text, from which every scanner reads and builds its errors.

use super::error::{BadText, Cause, TextError};
use super::field::{Field, TextKind};
use super::limits;
use super::words::{Expected, Found};

/// A text and an offset in it.
///
/// Methods that are not inlined take the cursor by value, because a reference would force the
/// caller's cursor out of registers. To remember a place, a scanner saves its offset and not a copy
/// of the cursor, since copying one just after a field was written stalls the processor.
#[derive(Clone, Copy)]
pub(crate) struct Cursor<'t> {
    pub(crate) text: &'t [u8],
    /// The offset of the next byte. It is always on a character boundary when an error is built.
    pub(crate) at: usize,
    /// The field that is being read, which errors name.
    pub(crate) field: Field,
    /// What the text is, which decides what may end a field.
    pub(crate) text_kind: TextKind,
}

impl<'t> Cursor<'t> {
    #[inline]
    pub(crate) const fn new(text: &'t str) -> Self {
        Self { text: text.as_bytes(), at: 0, field: Field::Whole, text_kind: TextKind::Bare }
    }

    /// A cursor for the text of a position, or an error if the text is over the limit of length.
    #[inline]
    pub(crate) fn bounded<R: Copy>(
        text: &'t str,
        text_kind: TextKind,
    ) -> Result<Self, TextError<R>> {
        const LIMIT: usize = limits::TEXT_MIB * limits::MIB as usize;
        let cursor = Self { text_kind, ..Self::new(text) };
        if text.len() > LIMIT {
            // The error covers the excess, starting at a whole character.
            let start = (0..=LIMIT).rfind(|&at| text.is_char_boundary(at)).unwrap_or(0);
            return Err(cursor.text_error(BadText::TextTooLong, start, text.len()));
        }
        Ok(cursor)
    }

    #[inline]
    pub(crate) const fn peek(&self) -> Option<u8> {
        if self.at < self.text.len() { Some(self.text[self.at]) } else { None }
    }

    /// The byte after the next one.
    pub(crate) const fn peek_second(self) -> Option<u8> {
        self.moved_to(self.at + 1).peek()
    }

    /// The byte that was read last.
    pub(crate) const fn previous(self) -> Option<u8> {
        if self.at == 0 { None } else { Some(self.text[self.at - 1]) }
    }

    #[inline]
    pub(crate) const fn moved_to(self, at: usize) -> Self {
        Self { at, ..self }
    }

    /// The same place, with errors attributed to `field`.
    pub(crate) const fn within(self, field: Field) -> Self {
        Self { field, ..self }
    }

    /// Steps over the next byte if it is `byte`, and returns whether it was.
    #[inline]
    pub(crate) const fn eat(&mut self, byte: u8) -> bool {
        let found = self.at < self.text.len() && self.text[self.at] == byte;
        if found {
            self.at += 1;
        }
        found
    }

    #[inline]
    pub(crate) fn skip_blanks(&mut self) {
        while let Some(b' ' | b'\t' | b'\r' | b'\n') = self.peek() {
            self.at += 1;
        }
    }

    /// Whether the field ends here: at a blank, at the end of the text, or, in a line of a file, at
    /// a byte that starts what follows the position.
    #[inline]
    pub(crate) fn at_field_end(&self) -> bool {
        match self.peek() {
            None | Some(b' ' | b'\t' | b'\r' | b'\n') => true,
            Some(byte) => {
                matches!(self.text_kind, TextKind::Line) && self.field.ends_in_line_at(byte)
            }
        }
    }

    /// The text from here to the end of the field.
    pub(crate) fn word(self) -> &'t [u8] {
        let mut end = self;
        while !end.at_field_end() {
            end.at += 1;
        }
        &self.text[self.at..end.at]
    }

    /// The text that has not been read yet.
    #[inline]
    pub(crate) fn rest(self) -> &'t [u8] {
        &self.text[self.at..]
    }

    /// Reads any run of digits. The value saturates far above every limit, so it never wraps.
    #[inline]
    pub(crate) const fn number(&mut self) -> u64 {
        let mut value: u64 = 0;
        while let Some(digit @ b'0'..=b'9') = self.peek() {
            value = value.saturating_mul(10).saturating_add((digit - b'0') as u64);
            self.at += 1;
        }
        value
    }

    /// Reads a number from 1 to `most`, with no leading zero. The cursor must be at a digit.
    /// A larger number is an error for the reason `too_large`.
    #[inline]
    pub(crate) const fn count<R: Copy>(
        &mut self,
        most: usize,
        too_large: R,
    ) -> Result<usize, TextError<R>> {
        let start = self.at;
        let value = self.number();
        if self.text[start] == b'0' {
            let reason = if value == 0 { BadText::Zero } else { BadText::LeadingZero };
            Err(self.text_error(reason, start, self.at))
        } else if value > most as u64 {
            Err(self.error_since(start, too_large))
        } else {
            Ok(value as usize)
        }
    }

    /// Checks that the whole text has been read.
    #[inline]
    pub(crate) const fn end<R: Copy>(&self, expected: Expected) -> Result<(), TextError<R>> {
        if self.at == self.text.len() { Ok(()) } else { Err(self.unexpected(expected)) }
    }

    /// The next character. It decodes UTF-8 by hand, because `str::chars` is not `const`.
    pub(crate) const fn found(self) -> Found {
        /// Each byte after the first adds its low six bits to the code point.
        const CONTINUATION_BITS: u32 = 6;
        const CONTINUATION_MASK: u8 = (1 << CONTINUATION_BITS) - 1;

        let Some(lead) = self.peek() else { return Found(None) };
        // The first byte has a leading one for each byte of the character, or none for ASCII.
        // A zero comes next, and the remaining bits start the code point.
        let length = lead.leading_ones();
        let lead_mask = u8::MAX >> 1 >> length;
        let mut code = (lead & lead_mask) as u32;
        let mut index = 1;
        while index < length as usize {
            let bits = self.text[self.at + index] & CONTINUATION_MASK;
            code = (code << CONTINUATION_BITS) + bits as u32;
            index += 1;
        }
        Found(char::from_u32(code))
    }

    /// An error that says what was `expected` in place of the next character.
    #[cold]
    pub(crate) const fn unexpected<R: Copy>(self, expected: Expected) -> TextError<R> {
        self.text_error(self.instead_of(expected), self.at, self.end_of_character())
    }

    // The errors are generic, so inlining these two would put many copies of them in a program.

    #[inline(never)]
    const fn instead_of(self, expected: Expected) -> BadText {
        if self.text.is_empty() {
            BadText::Empty(expected)
        } else {
            BadText::Unexpected(self.found(), expected)
        }
    }

    #[inline(never)]
    const fn end_of_character(self) -> usize {
        match self.found().0 {
            Some(found) => self.at + found.len_utf8(),
            None => self.at,
        }
    }

    /// An error at the next character.
    #[cold]
    pub(crate) const fn error_here<R: Copy>(self, reason: R) -> TextError<R> {
        self.error_at(reason, self.at, self.end_of_character())
    }

    /// An error that covers the rest of the field.
    #[cold]
    pub(crate) fn error_at_word<R: Copy>(self, reason: R) -> TextError<R> {
        self.error_at(reason, self.at, self.at + self.word().len())
    }

    /// An error that covers the text from `start` to the cursor.
    #[cold]
    pub(crate) const fn error_since<R: Copy>(self, start: usize, reason: R) -> TextError<R> {
        self.error_at(reason, start, self.at)
    }

    /// An error that covers the text from `start` to `end`.
    #[cold]
    pub(crate) const fn error_at<R: Copy>(
        self,
        reason: R,
        start: usize,
        end: usize,
    ) -> TextError<R> {
        let Self { field, text_kind, .. } = self;
        TextError { cause: Cause::Own(reason), field, text_kind, start: start as u32, end }
    }

    /// Like [`error_at`](Self::error_at), for a mistake that the text of any notation can have.
    #[cold]
    pub(crate) const fn text_error<R: Copy>(
        self,
        reason: BadText,
        start: usize,
        end: usize,
    ) -> TextError<R> {
        let Self { field, text_kind, .. } = self;
        TextError { cause: Cause::Text(reason), field, text_kind, start: start as u32, end }
    }

    /// Reads `word` and the blanks after it, if it is the whole of the next field.
    #[inline]
    pub(crate) fn eat_word(&mut self, word: &[u8]) -> bool {
        let found =
            self.rest().starts_with(word) && self.moved_to(self.at + word.len()).at_field_end();
        if found {
            self.at += word.len();
            self.skip_blanks();
        }
        found
    }

    /// Skips the blanks before `field`, and returns whether the text has that field. The word
    /// `moves` ends the fields.
    #[inline]
    pub(crate) fn enter(&mut self, field: Field) -> bool {
        self.field = field;
        let text = self.text;
        let mut at = self.at;
        while at < text.len() && matches!(text[at], b' ' | b'\t' | b'\r' | b'\n') {
            at += 1;
        }
        self.at = at;
        if at == text.len() {
            return false;
        }
        match text[at] {
            b'm' => self.word() != b"moves",
            byte => !matches!(self.text_kind, TextKind::Line) || !field.ends_in_line_at(byte),
        }
    }

    /// Checks that the field just read ends here.
    #[inline]
    pub(crate) fn leave<R: Copy>(&self, expected: Expected) -> Result<(), TextError<R>> {
        if self.at_field_end() { Ok(()) } else { Err(self.unexpected(expected)) }
    }

    /// Reads a field that is `-` alone, and returns whether it was there.
    #[inline]
    pub(crate) fn eat_dash<R: Copy>(&mut self, expected: Expected) -> Result<bool, TextError<R>> {
        let found = self.eat(b'-');
        if found {
            self.leave(expected)?;
        }
        Ok(found)
    }
}
