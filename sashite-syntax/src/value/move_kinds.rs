//! Which kinds a declared game's moves may name, and how they are written there.

use super::{Game, GameNotation, KindSpec, Side, Spelling, State, WrittenPiece};

/// The length of a spelling with every mark, such as `+K^'`.
const LONGEST_SPELLING: usize = 4;

impl Game {
    /// Whether a promotion is written as `+`, and not as the new kind. That is so in USI, and
    /// wherever each promotion only puts a `+` before the piece's letter.
    pub fn promotes_by_sign(&self) -> bool {
        let only_gains_sign = |kind: &KindSpec| {
            let spelling = kind.spellings[0];
            let parent = kind.from.map(|index| self.kinds[usize::from(index)].spellings[0].piece);
            let has_sign = spelling.piece.state() == State::Enhanced && !spelling.tilde;
            has_sign && parent == Some(spelling.piece.normalize())
        };
        let mut promoted = self.promoted_kinds().peekable();
        self.notation() == GameNotation::Sfen
            || (promoted.peek().is_some() && promoted.all(only_gains_sign))
    }

    /// Whether a drop needs no kind, because each player has only one.
    pub fn has_one_kind_each(&self) -> bool {
        let kinds_of = |side| self.piece_kinds().iter().filter(move |kind| kind.exists_for(side));
        Side::ALL.into_iter().all(|side| kinds_of(side).count() == 1)
    }

    /// The character between a drop's kind and its square.
    pub(crate) fn drop_sign(&self) -> u8 {
        if self.notation() == GameNotation::Sfen { b'*' } else { b'@' }
    }

    /// Whether a move may drop `kind`. It comes from a hand, except in games that place their
    /// pieces from a supply which no text records.
    pub(crate) fn may_drop(&self, kind: &KindSpec) -> bool {
        let has_no_supply = self.notation() == GameNotation::Plain && !self.has_hands();
        kind.can_be_held() || has_no_supply || self.has_one_kind_each()
    }

    /// The kinds that a move may promote to.
    pub(crate) fn promoted_kinds(&self) -> impl Iterator<Item = &'static KindSpec> + Clone {
        self.kinds.iter().filter(|kind| kind.from.is_some())
    }

    /// How a promotion to `kind` is written: in lower case, and with no `~`, as engines write it.
    /// The `~` stays if the letter alone is another kind that a move may promote to.
    pub(crate) fn promotion_name(&self, kind: &KindSpec) -> WrittenPiece {
        let WrittenPiece::Spelled(spelling) = kind.written(Side::Second) else {
            return kind.written_alone();
        };
        let letter = Spelling { piece: spelling.piece.normalize(), tilde: false };
        let letter_text = [letter.piece.letter() as u8];
        let is_taken = self.promoted_kinds().any(|other| other.is_named(&letter_text));
        WrittenPiece::Spelled(if spelling.tilde && !is_taken { letter } else { spelling })
    }
}

impl KindSpec {
    /// Whether a move means this kind by `text`. A move has no side, so either case will do.
    pub(crate) fn is_named(&self, text: &[u8]) -> bool {
        if self.characters.is_some() {
            return self.is_written_as(text);
        }
        let mut room = [0; LONGEST_SPELLING];
        let Some(upper_case) = room.get_mut(..text.len()) else { return false };
        upper_case.copy_from_slice(text);
        upper_case.make_ascii_uppercase();
        self.is_written_as(upper_case)
    }
}
