//! A move of a declared game, by the indices of its squares and kinds: which kinds it may name, and
//! how the game's engines write it.

use core::fmt::{self, Display, Write};

use crate::board::BoardView;
use crate::game::{
    Game, KindSpec, MoveForms, Notation, Spelling, SquareName, SquareNaming, WrittenPiece,
};
use crate::text::StackText;
use crate::token::{Side, State};

/// What the `Move` of every declared game converts to and from.
#[derive(Clone, Copy, PartialEq, Eq)]
#[expect(missing_docs, reason = "they are documented on the `Move` that `game!` declares")]
pub enum DeclaredMove {
    Step { from: u16, to: u16, promotion: Promotion },
    Drop { kind: u8, to: u16 },
    Pass,
}

/// What a step says about promotion.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Promotion {
    /// The piece stays as it is.
    None,
    /// It promotes, and what to depends on the piece. This is written `+`.
    Sign,
    /// It becomes the kind with this index.
    To(u8),
}

// The first byte of a move's code says which form it has.
const PASS: u8 = 0;
const DROP: u8 = 1;
const STEP: u8 = 2;
const STEP_WITH_SIGN: u8 = 3;
const STEP_WITH_KIND: u8 = 4;

impl DeclaredMove {
    /// The move as one number, which a const parameter can hold. Its bytes are the form, the kind,
    /// and the two squares.
    pub const fn code(self) -> u64 {
        match self {
            Self::Pass => pack(PASS, 0, 0, 0),
            Self::Drop { kind, to } => pack(DROP, kind, 0, to),
            Self::Step { from, to, promotion } => match promotion {
                Promotion::None => pack(STEP, 0, from, to),
                Promotion::Sign => pack(STEP_WITH_SIGN, 0, from, to),
                Promotion::To(kind) => pack(STEP_WITH_KIND, kind, from, to),
            },
        }
    }

    /// The inverse of [`code`](Self::code).
    pub const fn from_code(code: u64) -> Self {
        let [form, kind, from_low, from_high, to_low, to_high, ..] = code.to_le_bytes();
        let from = u16::from_le_bytes([from_low, from_high]);
        let to = u16::from_le_bytes([to_low, to_high]);
        match form {
            PASS => Self::Pass,
            DROP => Self::Drop { kind, to },
            STEP => Self::Step { from, to, promotion: Promotion::None },
            STEP_WITH_SIGN => Self::Step { from, to, promotion: Promotion::Sign },
            _ => Self::Step { from, to, promotion: Promotion::To(kind) },
        }
    }
}

const fn pack(form: u8, kind: u8, from: u16, to: u16) -> u64 {
    let [from_low, from_high] = from.to_le_bytes();
    let [to_low, to_high] = to.to_le_bytes();
    u64::from_le_bytes([form, kind, from_low, from_high, to_low, to_high, 0, 0])
}

/// Whether a promotion is written as `+`, and not as the new kind. That is so in USI, and
/// wherever each promotion only puts a `+` before the piece's letter.
pub fn promotes_by_sign(game: &Game) -> bool {
    let only_gains_sign = |kind: &KindSpec| {
        let spelling = kind.spellings[0];
        let parent = kind.from.map(|index| game.kinds[usize::from(index)].spellings[0].piece);
        let has_sign = spelling.piece.state() == State::Enhanced && !spelling.tilde;
        has_sign && parent == Some(spelling.piece.normalize())
    };
    let mut promoted = promoted_kinds(game).peekable();
    game.notation.is_sfen() || (promoted.peek().is_some() && promoted.all(only_gains_sign))
}

/// Whether a drop needs no kind, because each player has only one.
pub fn has_one_kind_each(game: &Game) -> bool {
    let kinds_of = |side| game.piece_kinds().iter().filter(move |kind| kind.exists_for(side));
    Side::ALL.into_iter().all(|side| kinds_of(side).count() == 1)
}

/// The character between a drop's kind and its square.
pub(crate) fn drop_sign(game: &Game) -> u8 {
    if game.notation.is_sfen() { b'*' } else { b'@' }
}

/// Whether a move may drop `kind`. It comes from a hand, except in games that place their
/// pieces from a supply which no text records.
pub(crate) fn may_drop(game: &Game, kind: &KindSpec) -> bool {
    let places_pieces = game.notation.plain().is_some() || game.moves == Some(MoveForms::Drops);
    let has_no_supply = places_pieces && !game.has_hands();
    kind.can_be_held() || has_no_supply || has_one_kind_each(game)
}

/// The kinds that a move may promote to.
pub(crate) fn promoted_kinds(game: &Game) -> impl Iterator<Item = &'static KindSpec> + Clone {
    game.kinds.iter().filter(|kind| kind.from.is_some())
}

/// How a promotion to `kind` is written: in lower case and with no `~`, as engines write it, so
/// `Q~` gives `q`. The `~` stays if `Q` is another kind that a move may promote to.
pub(crate) fn promotion_name(game: &Game, kind: &KindSpec) -> WrittenPiece {
    let WrittenPiece::Spelled(spelling) = kind.written(Side::Second) else {
        return kind.written_alone();
    };
    let letter = Spelling { piece: spelling.piece.normalize(), tilde: false };
    let letter_text = [letter.piece.letter() as u8];
    let is_taken = promoted_kinds(game).any(|other| other.is_named(&letter_text));
    WrittenPiece::Spelled(if spelling.tilde && !is_taken { letter } else { spelling })
}

const LONGEST_MOVE: usize = "iv256IViv256IV+k^'".len();
type DeclaredMoveText = StackText<LONGEST_MOVE>;

/// The text of a move.
pub fn move_text(game: &Game, written: DeclaredMove) -> impl Display + use<> {
    spell_move(game, written).expect("there is room for the longest move")
}

pub(super) fn spell_move(
    game: &Game,
    written: DeclaredMove,
) -> Result<DeclaredMoveText, fmt::Error> {
    let mut text = DeclaredMoveText::new();
    match written {
        DeclaredMove::Pass => {
            let has_word = game.notation.is_sfen() || game.naming == SquareNaming::Gtp;
            text.write_str(if has_word { "pass" } else { "0000" })?;
        }
        DeclaredMove::Drop { kind, to } => {
            // The engines that use FEN or SFEN refuse a lone square, even if it could mean no other.
            let needs_kind =
                matches!(game.notation, Notation::DeclaredFen | Notation::DeclaredSfen);
            if needs_kind || !has_one_kind_each(game) {
                let kind = game.kinds[usize::from(kind)].written_alone();
                write!(text, "{kind}{}", char::from(drop_sign(game)))?;
            }
            write!(text, "{}", name_at(game, to))?;
        }
        DeclaredMove::Step { from, to, promotion } => {
            // On a board of one rank a square is only letters, which must not run together.
            let is_line = BoardView(game.board).dimension() == 1;
            let dash = if is_line { "-" } else { "" };
            write!(text, "{}{dash}{}", name_at(game, from), name_at(game, to))?;
            match promotion {
                Promotion::None => {}
                Promotion::Sign => text.write_char('+')?,
                Promotion::To(kind) => {
                    let equals = if is_line { "=" } else { "" };
                    let kind = promotion_name(game, &game.kinds[usize::from(kind)]);
                    write!(text, "{equals}{kind}")?;
                }
            }
        }
    }
    Ok(text)
}

fn name_at(game: &Game, index: u16) -> SquareName {
    game.square_name(game.coordinate(usize::from(index)))
}
