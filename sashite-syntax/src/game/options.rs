//! The options of `fen!`, of `sfen!` and of a declared game's macros.

/// The options that decide how much of a game's rules a position must keep.
#[derive(Clone, Copy, PartialEq, Eq)]
#[expect(missing_docs, reason = "they are the macros' options")]
pub struct GameOptions {
    pub rules: RuleSet,
    pub chess960: bool,
    pub partial: bool,
    /// A doubt is passed over, and a main line may have null moves.
    pub lenient: bool,
}

/// The rules that a position of chess or shogi must keep. Each set holds those before it.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum RuleSet {
    /// None: its fields need only fit its board. This is the option `legal = false`.
    Form,
    /// What playing a move needs: at most one king a side, and the waiting side not in check.
    Playable,
    /// The rules that every macro checks, as the method `legal` does.
    Legal,
    /// The tests of the option `reachable`.
    Reachable,
}

impl GameOptions {
    /// Those of a macro that is given no option.
    pub const DEFAULT: Self =
        Self { rules: RuleSet::Legal, chess960: false, partial: false, lenient: false };

    /// Those of `FromStr`, which must open whatever was stored.
    pub const FORM_ONLY: Self = Self { rules: RuleSet::Form, ..Self::DEFAULT };

    /// The options that a position must pass before moves are played on it.
    pub fn for_moves(self) -> Self {
        Self { rules: self.rules.max(RuleSet::Playable), ..self }
    }
}
