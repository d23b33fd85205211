//! A move of a declared game, by the indices of its squares and kinds.

/// What the `Move` of every declared game converts to and from.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[expect(missing_docs, reason = "they are documented on the `Move` that `game!` declares")]
pub enum DeclaredMove {
    Step { from: u16, to: u16, promotion: Promotion },
    Drop { kind: u8, to: u16 },
    Pass,
}

/// What a step says about promotion.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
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
