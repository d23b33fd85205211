//! A move of a declared game, by the indices of its squares and kinds, and which kinds it may name.

use crate::game::{Game, KindSpec, MoveForms, Spelling, WrittenPiece};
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
