//! The options of `feen!`, which `sashite::Checks` applies at run time.

use super::{Letters, Scanned, ScannedBoard, ScannedHand, scan, scan_placement, strict};
use crate::cursor::Cursor;
use crate::error::Fault;
use crate::notation::{Field, Notation, Source};
use crate::{ParseError, Shape, Warning, limits};

/// Why a set of checks can never be applied.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum Flaw {
    /// A size is missing or too small.
    #[error(
        "no placement has this shape: the last size must be at least 1, and any other at least 2"
    )]
    UnspellableShape,
    /// The sizes are too large.
    #[error(
        "this shape is past the limit of {} squares or {} ranks",
        limits::SQUARES,
        limits::RANKS
    )]
    OversizedShape,
    /// The named option holds something other than letters.
    #[error("`{0}` takes only letters, with no marks or separators, such as \"KQRBNP\"")]
    NotLetters(&'static str),
    /// `shape` and `irregular` are both given.
    #[error(
        "`shape` and `irregular` contradict each other, since only a regular board has a shape"
    )]
    IrregularShape,
    /// `hand` has a letter that `pieces` lacks.
    #[error("`hand` and `pieces` contradict each other, since only `hand` allows \"{0}\"")]
    HandBeyondPieces(char),
}

/// What `feen!` was given: one field or three.
#[derive(Clone, Copy, Debug)]
pub enum Literal<'t> {
    /// One field.
    Placement(ScannedBoard<'t>),
    /// Three fields.
    Position(Scanned<'t>),
}

impl<'t> Literal<'t> {
    /// The first field.
    pub const fn board(&self) -> &ScannedBoard<'t> {
        match self {
            Self::Placement(board) | Self::Position(Scanned { board, .. }) => board,
        }
    }
}

/// A set of options. `sashite::Checks` documents the methods that set them.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Checks {
    shape: Option<Result<Shape, Flaw>>,
    pieces: Option<Result<Letters, Flaw>>,
    hand: Option<Result<Letters, Flaw>>,
    strict: bool,
    irregular: bool,
}

#[expect(missing_docs, reason = "they are documented on `sashite::Checks`")]
impl Checks {
    pub const NONE: Self =
        Self { shape: None, pieces: None, hand: None, strict: false, irregular: false };

    pub const fn shape(self, sizes: &[usize]) -> Self {
        Self { shape: Some(spellable(sizes)), ..self }
    }

    pub const fn pieces(self, letters: &str) -> Self {
        Self { pieces: Some(letters_of("pieces", letters)), ..self }
    }

    pub const fn hand(self, letters: &str) -> Self {
        Self { hand: Some(letters_of("hand", letters)), ..self }
    }

    pub const fn strict(self) -> Self {
        Self { strict: true, ..self }
    }

    pub const fn irregular(self) -> Self {
        Self { irregular: true, ..self }
    }
}

impl Checks {
    /// What is wrong with the options themselves.
    pub fn flaw(&self) -> Option<Flaw> {
        match (&self.shape, &self.pieces, &self.hand) {
            (Some(Err(flaw)), ..) | (_, Some(Err(flaw)), _) | (.., Some(Err(flaw))) => Some(*flaw),
            (Some(_), ..) if self.irregular => Some(Flaw::IrregularShape),
            (_, Some(Ok(pieces)), Some(Ok(hand))) => {
                let letter = hand.as_bytes().iter().find(|&&letter| !pieces.contains(letter))?;
                Some(Flaw::HandBeyondPieces(char::from(*letter)))
            }
            _ => None,
        }
    }

    /// Like [`scan_placement`], with these checks.
    pub fn placement<'t>(
        &self,
        text: &'t str,
        out: &mut [u8],
    ) -> Result<ScannedBoard<'t>, ParseError> {
        self.usable()?;
        let board = scan_placement(text, out)?;
        self.check_board(&board)?;
        Ok(board)
    }

    /// Like [`scan`], with these checks.
    pub fn position<'t>(
        &self,
        text: &'t str,
        source: Source,
        out: &mut [u8],
    ) -> Result<Scanned<'t>, ParseError> {
        self.usable()?;
        let position = scan(text, source, out)?;
        self.check_board(&position.board)?;
        let cursor = Cursor { field: Field::Hands, ..position.board.cursor };
        self.check_hand(&position.hands[0], cursor)?;
        self.check_hand(&position.hands[1], cursor)?;
        if self.strict {
            strict::check_hands(&position)?;
        }
        Ok(position)
    }

    /// A placement or a position, whichever `text` is meant to be.
    pub fn literal<'t>(&self, text: &'t str, out: &mut [u8]) -> Result<Literal<'t>, ParseError> {
        // Blanks at either end don't make a field: `"8/8 "` is a placement with a mistake.
        let inner = text.trim_ascii().as_bytes();
        if inner.contains(&b' ') || inner.contains(&b'\t') {
            self.position(text, Source::Bare, out).map(Literal::Position)
        } else {
            self.placement(text, out).map(Literal::Placement)
        }
    }

    /// The likely typo in a board that has passed these checks.
    pub fn warning(&self, board: &ScannedBoard<'_>) -> Option<Warning> {
        if self.irregular || self.shape.is_some() { None } else { Warning::find(board) }
    }

    fn usable(&self) -> Result<(), ParseError> {
        let Some(flaw) = self.flaw() else { return Ok(()) };
        let cursor = Cursor { field: Field::Checks, ..Cursor::new("", Notation::Feen) };
        Err(cursor.fault_here(Fault::Checks(flaw)))
    }

    fn check_board(&self, board: &ScannedBoard<'_>) -> Result<(), ParseError> {
        if let Some(Ok(shape)) = &self.shape {
            check_shape(board, shape)?;
        }
        self.check_letters(board.cursor, board.end)?;
        if self.strict { strict::check_board(board) } else { Ok(()) }
    }

    fn check_letters(&self, mut cursor: Cursor<'_>, end: usize) -> Result<(), ParseError> {
        let Some(Ok(allowed)) = &self.pieces else { return Ok(()) };
        while cursor.at < end {
            if let letter @ (b'A'..=b'Z' | b'a'..=b'z') = cursor.text[cursor.at]
                && !allowed.contains(letter)
            {
                return Err(cursor.fault_here(Fault::UnknownPiece(letter, *allowed)));
            }
            cursor.at += 1;
        }
        Ok(())
    }

    fn check_hand(&self, hand: &ScannedHand<'_>, cursor: Cursor<'_>) -> Result<(), ParseError> {
        let end = hand.start + hand.text.len();
        self.check_letters(cursor.moved_to(hand.start), end)?;
        let Some(Ok(allowed)) = &self.hand else { return Ok(()) };
        if allowed.as_bytes().is_empty() && hand.pieces > 0 {
            return Err(cursor.fault(Fault::HandNotEmpty, hand.start, end));
        }
        for at in hand.start..end {
            let fault = match cursor.text[at] {
                b'0'..=b'9' => continue,
                letter if allowed.contains(letter) => continue,
                letter @ (b'A'..=b'Z' | b'a'..=b'z') => Fault::LetterInHand(letter, *allowed),
                mark => Fault::MarkInHand(char::from(mark)),
            };
            return Err(cursor.moved_to(at).fault_here(fault));
        }
        Ok(())
    }
}

fn check_shape(board: &ScannedBoard<'_>, shape: &Shape) -> Result<(), ParseError> {
    let ranks: usize = shape[..shape.len() - 1].iter().product();
    for rank in board.ranks().take(ranks) {
        if rank.width != shape.width() {
            let (found, expected) = (rank.width as u32, shape.width() as u32);
            let fault = Fault::RankWidth { rank: rank.name(), found, expected };
            return Err(board.cursor.fault(fault, rank.start, rank.end));
        }
        let expected = shape.separator_after(rank.index + 1);
        if rank.index + 1 < ranks && rank.separator != 0 && rank.separator != expected {
            let (found, expected) = (rank.separator as u8, expected as u8);
            let fault = Fault::Separator { rank: rank.name(), found, expected };
            return Err(board.cursor.fault(fault, rank.end, rank.separator_end()));
        }
    }
    if board.header.ranks != ranks {
        let fault = Fault::RankCount { found: board.header.ranks, expected: ranks };
        return Err(board.cursor.fault(fault, board.cursor.at, board.end));
    }
    Ok(())
}

const fn letters_of(option: &'static str, text: &str) -> Result<Letters, Flaw> {
    match Letters::new(text) {
        Some(letters) => Ok(letters),
        None => Err(Flaw::NotLetters(option)),
    }
}

/// The shape, if some placement has it.
const fn spellable(sizes: &[usize]) -> Result<Shape, Flaw> {
    let [outer @ .., width @ (1..)] = sizes else { return Err(Flaw::UnspellableShape) };
    let (mut shape, mut outer, mut ranks) = (Shape::EMPTY, outer, 1_usize);
    while let [size, rest @ ..] = outer {
        ranks = ranks.saturating_mul(*size);
        if *size < 2 {
            return Err(Flaw::UnspellableShape);
        } else if ranks > limits::RANKS {
            return Err(Flaw::OversizedShape);
        }
        shape.push(*size);
        outer = rest;
    }
    if ranks.saturating_mul(*width) > limits::SQUARES {
        return Err(Flaw::OversizedShape);
    }
    shape.push(*width);
    Ok(shape)
}
