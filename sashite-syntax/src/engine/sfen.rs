//! SFEN, for shogi.

use super::board::Game;
use super::fields::Opening;
use crate::cursor::Cursor;
use crate::error::{Expected, Fault, RankName};
use crate::feen::Letters;
use crate::layout::{
    BoardView, Extras, HandView, HandWriter, Item, PositionView, Styles, flat_len,
};
use crate::notation::{Field, Notation, Source};
use crate::rank::Alphabet;
use crate::{ConvertError, ParseError, Piece, Side, State, limits};

const SIZE: usize = 9;
const START: &str = "lnsgkgsnl/1r5b1/ppppppppp/9/9/9/PPPPPPPPP/1B5R1/LNSGKGSNL b";

/// What a hand can hold, in the order that SFEN writes it.
pub(crate) const IN_HAND: Letters = Letters::new("RBGSNLP").unwrap();
const HAND_LEN: usize = IN_HAND.as_bytes().len() * size_of::<Item>();

static SHOGI: Game = Game {
    size: SIZE,
    alphabet: Alphabet::new(b"+", b"RBSNLPrbsnlp", b"KGkg"),
    letters: Letters::new("KRBGSNLP").unwrap(),
    rank_name: RankName::Shogi,
};

/// Room for one shogi position.
#[derive(Clone, Copy, Debug)]
pub struct Shogi {
    board: [u8; flat_len(SIZE)],
    hands: [[u8; HAND_LEN]; 2],
    hand_lens: [usize; 2],
    turn: Side,
    /// The move number.
    pub extras: Extras,
}

impl Shogi {
    /// What [`scan`](Self::scan) and [`convert`](Self::convert) must start from.
    pub const BLANK: Self = Self {
        board: [0; flat_len(SIZE)],
        hands: [[0; HAND_LEN]; 2],
        hand_lens: [0; 2],
        turn: Side::First,
        extras: Extras::DEFAULT,
    };

    /// The position.
    #[inline]
    pub fn position(&self) -> PositionView<'_> {
        let hand = |side: usize| HandView(&self.hands[side][..self.hand_lens[side]]);
        PositionView {
            board: BoardView(&self.board),
            hands: [hand(0), hand(1)],
            styles: Styles::same(b'S', self.turn),
        }
    }

    /// Reads `text`, and returns where a line's operations start.
    pub fn scan(&mut self, text: &str, source: Source) -> Result<usize, ParseError> {
        let mut cursor = Cursor::bounded(text, Notation::Sfen, source)?;
        if let Opening::Startpos = cursor.opening(b"sfen")? {
            self.scan(START, Source::Bare)?;
            return cursor.closing_startpos();
        }
        SHOGI.scan(&mut cursor, &mut self.board)?;
        self.turn = cursor.turn(*b"bw")?;
        if cursor.enter(Field::Hands) && !cursor.eat_dash(Expected::Blank)? {
            self.scan_hands(&mut cursor)?;
        }
        if let Some(number) = cursor.optional_counter(Field::MoveNumber)? {
            self.extras.set_move_number(number);
        } else if let word @ [_, ..] = cursor.word()
            && word.iter().all(|&byte| byte.is_ascii_digit() || IN_HAND.contains(byte))
        {
            // In a file, `b 2P p 31` would otherwise lose a pawn to an operation named `p`.
            cursor.field = Field::Hands;
            return Err(cursor.fault_at_word(Fault::SplitHands));
        }
        cursor.closing()
    }

    #[inline(always)]
    fn scan_hands(&mut self, cursor: &mut Cursor<'_>) -> Result<(), ParseError> {
        let [first, second] = &mut self.hands;
        let (mut hands, mut totals) = ([HandWriter::new(first), HandWriter::new(second)], [0; 2]);
        while !cursor.at_field_end() {
            let start = cursor.at;
            let count = cursor.count_in_hand()?;
            let piece = match cursor.peek() {
                Some(letter) if IN_HAND.contains(letter) => Piece::plain(letter),
                Some(letter @ (b'A'..=b'Z' | b'a'..=b'z')) => {
                    return Err(cursor.fault_here(Fault::LetterInHand(letter, IN_HAND)));
                }
                Some(b'+') => return Err(cursor.fault_here(Fault::PromotedInHand)),
                _ => return Err(cursor.unexpected(Expected::ShogiHand)),
            };
            cursor.at += 1;
            let side = piece.side() as usize;
            totals[side] += count;
            if totals[side] > limits::HAND_PIECES {
                return Err(cursor.fault_since(start, Fault::HandTooLarge));
            }
            hands[side].add(piece, count);
        }
        self.hand_lens = hands.map(HandWriter::finish);
        Ok(())
    }

    /// Takes over what SFEN can say of `position`.
    pub fn convert(&mut self, position: PositionView<'_>) -> Result<(), ConvertError> {
        self.turn = position.styles.turn();
        SHOGI.convert(position.board, &mut self.board, &mut |piece, _| match (
            piece.state(),
            piece.letter(),
        ) {
            (State::Diminished, _) | (State::Enhanced, 'K' | 'G') => None,
            _ => Some(piece.with_terminal(false)),
        })?;
        for side in [Side::First, Side::Second] {
            let mut hand = HandWriter::new(&mut self.hands[side as usize]);
            for (piece, count) in position.hands[side as usize].iter() {
                let plain = piece.unmarked().with_side(side);
                if piece.with_terminal(false) != plain || !IN_HAND.contains(piece.letter() as u8) {
                    return Err(ConvertError::Hand { piece, side });
                }
                hand.add(plain, count);
            }
            self.hand_lens[side as usize] = hand.finish();
        }
        Ok(())
    }
}
