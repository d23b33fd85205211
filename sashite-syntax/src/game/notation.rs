//! How a game writes its positions and its squares. FEN's relatives differ only in what is listed
//! here, so one reader serves them all.

use core::fmt::{self, Write};

use crate::text::limits::GAME_COUNTERS;
use crate::text::{CounterSlot, Field, StackText, prefix};
use crate::token::{Coordinate, Side};

/// How the positions of a game are written.
#[derive(Clone, Copy)]
pub enum Notation {
    /// FEN for chess and Chess960, where castling and en passant become marks on the pieces.
    Chess,
    /// SFEN for shogi.
    Shogi,
    /// FEEN, for a declared game.
    Feen,
    /// FEN for a declared game, whose fields are checked for their form and kept as they are.
    DeclaredFen,
    /// SFEN for a declared game.
    DeclaredSfen,
    /// A declared game's own relative of FEN.
    Plain(&'static PlainNotation),
}

impl Notation {
    /// Whether the game is chess or shogi, whose moves this crate knows.
    #[inline]
    pub const fn is_built_in(self) -> bool {
        matches!(self, Self::Chess | Self::Shogi)
    }

    /// Whether the game is chess.
    #[inline]
    pub const fn is_chess(self) -> bool {
        matches!(self, Self::Chess)
    }

    /// Whether the game is shogi.
    #[inline]
    pub const fn is_shogi(self) -> bool {
        matches!(self, Self::Shogi)
    }

    /// Whether it is FEEN, and so no relative of FEN.
    #[inline]
    pub const fn is_feen(self) -> bool {
        matches!(self, Self::Feen)
    }

    /// Whether it is SFEN, which goes with the moves of USI.
    #[inline]
    pub const fn is_sfen(self) -> bool {
        matches!(self, Self::Shogi | Self::DeclaredSfen)
    }

    /// What the game has declared, if this is `plain`.
    #[inline]
    pub const fn plain(self) -> Option<&'static PlainNotation> {
        if let Self::Plain(plain) = self { Some(plain) } else { None }
    }

    /// Whether it has what variants add to FEN: pockets, which are hands in brackets after the
    /// board, and counts of checks.
    #[inline]
    pub const fn has_variant_fields(self) -> bool {
        matches!(self, Self::DeclaredFen | Self::Plain(_))
    }

    /// The word that precedes a position in an engine's command.
    #[inline]
    pub(crate) const fn keyword(self) -> &'static [u8] {
        match self {
            Self::Chess | Self::DeclaredFen | Self::Plain(_) => b"fen",
            Self::Shogi | Self::DeclaredSfen => b"sfen",
            Self::Feen => b"feen",
        }
    }

    /// The letters for each side to move. The first of each is written. `plain` has words instead,
    /// and FEEN its styles.
    #[inline]
    pub(crate) const fn turn_letters(self) -> [&'static [u8]; 2] {
        match self {
            Self::Chess => [b"w", b"b"],
            Self::DeclaredFen => [b"wr", b"b"],
            Self::Shogi | Self::DeclaredSfen => [b"b", b"w"],
            Self::Feen | Self::Plain(_) => [b"", b""],
        }
    }

    /// What follows the side to move. Any number of them may be missing at the end.
    #[inline]
    pub(crate) const fn fields(self) -> &'static [Field] {
        use Field::*;
        match self {
            Self::Chess => &[Castling, EnPassant, HalfmoveClock, MoveNumber],
            Self::Shogi | Self::DeclaredSfen => &[Hands, MoveNumber],
            Self::DeclaredFen => &[
                DeclaredCastling,
                DeclaredEnPassant,
                ChecksLeft,
                HalfmoveClock,
                MoveNumber,
                ChecksGiven,
            ],
            Self::Plain(plain) => plain.fields(),
            Self::Feen => &[],
        }
    }

    /// The counter of a plain notation that `slot` holds.
    pub(crate) const fn counter(self, slot: CounterSlot) -> Counter {
        self.plain().expect("only a plain notation lists such a field").counters[slot as usize]
    }

    /// What it writes if `side` is to move. It must not be FEEN.
    pub const fn turn_word(self, side: Side) -> &'static str {
        match self {
            Self::Plain(plain) => plain.turns[side as usize],
            _ => prefix(self.turn_letters()[side as usize], 1),
        }
    }

    /// Whether it reads `word` as the turn of `side`.
    pub fn reads_as_turn(self, word: &str, side: Side) -> bool {
        match self {
            Self::Plain(plain) => word == plain.turns[side as usize],
            _ => {
                matches!(word.as_bytes(), [letter] if self.turn_letters()[side as usize].contains(letter))
            }
        }
    }
}

/// The keys `turn`, `empty` and `counters` of a declaration.
pub struct PlainNotation {
    /// The word for each side to move.
    pub turns: [&'static str; 2],
    /// The character that is written for each empty square, in place of counts.
    pub empty: Option<u8>,
    /// The numbers after the side to move, in the order written.
    pub counters: &'static [Counter],
}

/// One of the numbers after the side to move.
#[derive(Clone, Copy, PartialEq, Eq)]
pub struct Counter {
    /// The name of its method, such as `move_number`.
    pub name: &'static str,
    /// Its value in a text that leaves it out.
    pub default: u32,
}

/// Writes the name as words, such as `move number`.
impl fmt::Display for Counter {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let mut spaced = self.name.chars().map(|found| if found == '_' { ' ' } else { found });
        spaced.try_for_each(|character| f.write_char(character))
    }
}

impl PlainNotation {
    /// The fields that follow the side to move.
    const fn fields(&self) -> &'static [Field] {
        const ALL: &[Field; GAME_COUNTERS] = &[
            Field::Counter(CounterSlot::First),
            Field::Counter(CounterSlot::Second),
            Field::Counter(CounterSlot::Third),
            Field::Counter(CounterSlot::Fourth),
        ];
        ALL.split_at(self.counters.len()).0
    }
}

const LONGEST_NAME: usize = "iv256IV".len();

/// The values of the key `squares`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum SquareNaming {
    /// As in `c3`, from `a1` at the bottom left.
    Cell,
    /// As in shogi's `7g`, from `1a` at the top right.
    Usi,
    /// As in xiangqi's `h2`, from `a0` at the bottom left.
    Ucci,
    /// As in go's `Q16`, from `A1` at the bottom left, with no file `I`.
    Gtp,
    /// As in othello's `f5`, from `a1` at the top left.
    FromTop,
}

impl SquareNaming {
    /// The letters of GTP's files, in order.
    pub const GTP_FILES: &[u8] = b"ABCDEFGHJKLMNOPQRSTUVWXYZ";

    /// Whether the first rank is the top one.
    pub(crate) const fn counts_from_top(self) -> bool {
        matches!(self, Self::Usi | Self::FromTop)
    }

    /// The number of the first rank, where ranks are numbered.
    pub(crate) const fn first_rank(self) -> u16 {
        if matches!(self, Self::Ucci) { 0 } else { 1 }
    }
}

/// A square, as the players of one game call it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct SquareName {
    pub(crate) square: Coordinate,
    pub(super) naming: SquareNaming,
    /// The board's last file and rank, counted from 0. USI counts from that corner, and
    /// `from_top` from that rank.
    pub(super) far_corner: [u8; 2],
}

impl fmt::Display for SquareName {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        type NameText = StackText<LONGEST_NAME>;

        let [file, rank, _] = self.square.indices;
        let [last_file, last_rank] = self.far_corner;
        let text = match self.naming {
            SquareNaming::Cell => return self.square.fmt(f),
            SquareNaming::FromTop => return Coordinate::flat(file, last_rank - rank).fmt(f),
            SquareNaming::Usi => {
                let number = u16::from(last_file - file) + 1;
                let letter = char::from(b'a' + (last_rank - rank));
                NameText::format(format_args!("{number}{letter}"))
            }
            SquareNaming::Ucci => {
                let letters = Coordinate { indices: [file, 0, 0], len: 1 };
                NameText::format(format_args!("{letters}{rank}"))
            }
            SquareNaming::Gtp => {
                let letter = char::from(SquareNaming::GTP_FILES[usize::from(file)]);
                NameText::format(format_args!("{letter}{}", u16::from(rank) + 1))
            }
        };
        f.pad(text?.as_str())
    }
}
