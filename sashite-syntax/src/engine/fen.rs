//! FEN, for chess and Chess960.

use super::board::Game;
use super::castling::{self, BackRank, Right};
use super::fields::Opening;
use super::{Wing, en_passant};
use crate::cursor::Cursor;
use crate::error::RankName;
use crate::feen::Letters;
use crate::layout::{BoardView, Extras, HandView, Header, PositionView, Square, Styles, flat_len};
use crate::notation::{Field, Notation, Source};
use crate::rank::Alphabet;
use crate::{ConvertError, Coordinate, ParseError, Piece, Side, State};

pub(super) const SIZE: usize = 8;
pub(super) type Squares = [Square; SIZE * SIZE];

const START: &str = "rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w KQkq";

static CHESS: Game = Game {
    size: SIZE,
    alphabet: Alphabet::new(b"", b"", b"KQRBNPkqrbnp"),
    letters: Letters::new("KQRBNP").unwrap(),
    rank_name: RankName::Chess,
};

/// The index of a square, by its zero-based file and rank.
#[inline(always)]
pub(super) const fn index(file: u8, rank: u8) -> usize {
    (SIZE - 1 - rank as usize) * SIZE + file as usize
}

/// Room for one chess position.
#[derive(Clone, Copy, Debug)]
pub struct Chess {
    board: [u8; flat_len(SIZE)],
    turn: Side,
    /// The fields that the position lacks.
    pub extras: Extras,
}

impl Chess {
    /// What [`scan`](Self::scan) and [`convert`](Self::convert) must start from.
    pub const BLANK: Self =
        Self { board: [0; flat_len(SIZE)], turn: Side::First, extras: Extras::DEFAULT };

    /// The position, with its marks.
    #[inline]
    pub const fn position(&self) -> PositionView<'_> {
        PositionView {
            board: BoardView(&self.board),
            hands: [HandView(&[]); 2],
            styles: Styles::same(b'C', self.turn),
        }
    }

    #[inline(always)]
    fn squares(&mut self) -> &mut Squares {
        Header::squares_of(&mut self.board).first_chunk_mut().expect("the board has room for them")
    }

    /// Reads `text`, and returns where a line's operations start.
    pub fn scan(&mut self, text: &str, source: Source) -> Result<usize, ParseError> {
        let mut cursor = Cursor::bounded(text, Notation::Fen, source)?;
        if let Opening::Startpos = cursor.opening(b"fen")? {
            self.scan(START, Source::Bare)?;
            return cursor.closing_startpos();
        }
        CHESS.scan(&mut cursor, &mut self.board)?;
        self.mark_unmoved_pawns();
        self.turn = cursor.turn(*b"wb")?;
        if cursor.enter(Field::Castling) {
            castling::scan(&mut cursor, self.squares())?;
        }
        if cursor.enter(Field::EnPassant) {
            self.extras.en_passant = en_passant::scan(&mut cursor, self.turn, self.squares())?;
        }
        if let Some(clock) = cursor.optional_counter(Field::HalfmoveClock)? {
            self.extras.halfmove_clock = clock;
            if let Some(number) = cursor.optional_counter(Field::MoveNumber)? {
                self.extras.set_move_number(number);
            }
        }
        cursor.closing()
    }

    #[inline(always)]
    fn mark_unmoved_pawns(&mut self) {
        let squares = self.squares();
        for (letter, rank) in [(b'P', 1), (b'p', 6)] {
            let pawn = Piece::plain(letter);
            let (plain, unmoved) = (pawn.code(), pawn.enhance().code());
            for square in &mut squares[index(0, rank)..][..SIZE] {
                let code = u16::from_le_bytes(*square);
                *square = if code == plain { unmoved } else { code }.to_le_bytes();
            }
        }
    }

    /// Takes over what FEN can say of `position`.
    pub fn convert(&mut self, position: PositionView<'_>) -> Result<(), ConvertError> {
        self.turn = position.styles.turn();
        // Both kinds of mark depend on other squares, so they wait until the board is complete.
        let mut marked = [None; SIZE * SIZE];
        let mut slots = marked.iter_mut();
        CHESS.convert(position.board, &mut self.board, &mut |piece, square| {
            let on_back_rank = square.rank() == Some(BackRank::of(piece.side()));
            match (piece.letter(), piece.state()) {
                (_, State::Normal) | ('K', _) | ('P', State::Enhanced) => {}
                ('P', _) => *slots.next()? = Some((piece, square)),
                ('R', _) if on_back_rank => *slots.next()? = Some((piece, square)),
                _ => return None,
            }
            Some(piece.unmarked())
        })?;
        for side in [Side::First, Side::Second] {
            if let Some((piece, _)) = position.hands[side as usize].get(0) {
                return Err(ConvertError::Hand { piece, side });
            }
        }
        self.mark_unmoved_pawns();
        let mut ranks = [Side::First, Side::Second].map(|side| BackRank::new(self.squares(), side));
        for &(piece, square) in marked.iter().flatten() {
            if piece.letter() == 'R' {
                let granted =
                    ranks[piece.side() as usize].grant(Right::File(square.file()), self.squares());
                granted.map_err(|_| ConvertError::Castling { square })?;
            } else {
                self.double_step_to(square).ok_or(ConvertError::EnPassant { square })?;
            }
        }
        Ok(())
    }

    fn double_step_to(&mut self, pawn: Coordinate) -> Option<()> {
        let (over, landed) = en_passant::ranks(self.turn);
        let passed = Coordinate::flat(pawn.file(), over);
        if pawn.rank() != Some(landed) || self.extras.en_passant.replace(passed).is_some() {
            return None;
        }
        en_passant::mark(passed, self.turn, self.squares()).ok()
    }
}

/// The square of the rook that `side` may castle with on `wing`.
pub const fn castling_rook(board: BoardView<'_>, side: Side, wing: Wing) -> Option<Coordinate> {
    match castling::rook(board.squares(), side, wing) {
        Some((square, _)) => Some(square),
        None => None,
    }
}

/// The two ways to write castling rights.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Castling {
    /// `KQkq`, and a file letter only for a rook that is not the outermost.
    XFen,
    /// Always file letters.
    Shredder,
}

impl Castling {
    /// The letter for a right, if `side` has it.
    pub(crate) fn letter(self, board: BoardView<'_>, side: Side, wing: Wing) -> Option<u8> {
        let (rook, outermost) = castling::rook(board.squares(), side, wing)?;
        Some(side.case(match (self, outermost, wing) {
            (Self::XFen, true, Wing::King) => b'k',
            (Self::XFen, true, Wing::Queen) => b'q',
            _ => b'a' + rook.file(),
        }))
    }
}
