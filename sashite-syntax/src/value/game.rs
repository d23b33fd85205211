//! The table that describes one game. `game!` emits one, and chess and shogi have theirs.

use core::{fmt, ptr};

use super::limits::GAME_KINDS;
use super::{
    Alphabet, Coordinate, Dialect, KindSpec, Letters, Piece, PieceId, Player, Side, Spelling,
    SquareName, State, Styles,
};

/// A board, the kinds of piece, and how positions are written.
pub struct Game {
    /// What messages call it.
    pub name: &'static str,
    /// The layout of its empty board.
    pub board: &'static [u8],
    /// The number of ranks and of files, which matter only outside FEEN.
    pub size: [u16; 2],
    /// The style letters that a side may have, in upper case.
    pub styles: &'static str,
    /// In the order of the enum.
    pub kinds: &'static [KindSpec],
    /// `None` for FEEN.
    pub dialect: Option<&'static Dialect>,
    /// For each square, a byte for each cell, which is 1 if it may not stand there.
    pub forbidden: &'static [u8],
    /// What follows from `kinds`.
    pub tables: LookupTables,
    /// Whether this crate knows its moves.
    pub built_in: Option<BuiltIn>,
}

/// The games whose moves this crate knows.
#[derive(Clone, Copy, PartialEq, Eq)]
#[expect(missing_docs, reason = "they are the games' names")]
pub enum BuiltIn {
    Chess,
    Shogi,
}

impl BuiltIn {
    pub(crate) const fn startpos(self) -> &'static str {
        match self {
            Self::Chess => "rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w KQkq",
            Self::Shogi => "lnsgkgsnl/1r5b1/ppppppppp/9/9/9/PPPPPPPPP/1B5R1/LNSGKGSNL b",
        }
    }
}

/// What a reader looks up for each byte of a text, or each square of a board.
pub struct LookupTables {
    pub(crate) alphabet: Alphabet,
    /// For a piece's byte, what [`Game::id_of`] gives in any style, or else `UNKNOWN`.
    pub(crate) cells: [u8; 256],
    /// The kinds, each before the one that it comes from.
    pub(crate) descendants_first: [u8; GAME_KINDS],
    pub(crate) has_hands: bool,
}

impl LookupTables {
    /// No cell has this number.
    pub(crate) const UNKNOWN: u8 = u8::MAX;

    /// The tables for these kinds.
    pub const fn of(kinds: &[KindSpec]) -> Self {
        let mut tables = Self {
            alphabet: Alphabet::DIGITS,
            cells: [Self::UNKNOWN; 256],
            descendants_first: descendants_first(kinds),
            has_hands: false,
        };
        tables.cells[0] = 0;
        let mut index = 0;
        while index < kinds.len() {
            let (kind, mut spellings) = (&kinds[index], kinds[index].spellings);
            tables.has_hands |= kind.can_be_held();
            while let [Spelling { piece, tilde }, rest @ ..] = spellings {
                let signed = matches!(piece.state(), State::Enhanced) && !*tilde;
                tables.alphabet.add_letter(piece.letter() as u8, signed);
                if signed {
                    tables.alphabet.add_sign(b'+', State::Enhanced);
                }
                if piece.suffixes() == 0 && matches!(kind.styles, Letters::ALL) {
                    tables.cells[piece.byte() as usize] = PieceId::new(index, Side::First).0;
                    tables.cells[piece.flip().byte() as usize] =
                        PieceId::new(index, Side::Second).0;
                }
                spellings = rest;
            }
            index += 1;
        }
        tables
    }

    /// These tables, with a letter of the same kind under `+` or `-` as without.
    pub(crate) const fn ignoring_states(mut self) -> Self {
        let mut byte = Piece::plain(b'z').byte();
        while let Some(piece) = Piece::from_bytes(byte, 0) {
            self.cells[byte as usize] = self.cells[piece.normalize().byte() as usize];
            byte -= 1;
        }
        self
    }
}

/// The kinds by their number of ancestors, most first.
const fn descendants_first(kinds: &[KindSpec]) -> [u8; GAME_KINDS] {
    let (mut order, mut ancestors, mut kind) = ([0; GAME_KINDS], [0_u8; GAME_KINDS], 0);
    while kind < kinds.len() {
        let (mut from, mut place) = (kinds[kind].from, kind);
        while let Some(parent) = from {
            (ancestors[kind], from) = (ancestors[kind] + 1, kinds[parent as usize].from);
        }
        while place > 0 && ancestors[order[place - 1] as usize] < ancestors[kind] {
            (order[place], place) = (order[place - 1], place - 1);
        }
        order[place] = kind as u8;
        kind += 1;
    }
    order
}

impl Game {
    /// The styles of a position whose notation has none.
    #[inline]
    pub(crate) const fn default_styles(&self, turn: Side) -> Styles {
        Styles::same(self.styles.as_bytes()[0], turn)
    }

    /// Whether a player can hold anything.
    pub const fn has_hands(&self) -> bool {
        self.tables.has_hands
    }

    /// What a spelling means under these styles.
    #[inline]
    pub(crate) fn id_of(&self, piece: Piece, styles: Styles) -> Option<PieceId> {
        let cell = self.tables.cells[usize::from(piece.byte())];
        if cell != LookupTables::UNKNOWN && piece.suffixes() == 0 {
            return Some(PieceId(cell));
        }
        self.search_kinds(piece, styles)
    }

    fn search_kinds(&self, piece: Piece, styles: Styles) -> Option<PieceId> {
        let (side, spelled) = (piece.side(), piece.with_side(Side::First));
        let [own, other] = [side, !side].map(|side| styles.of(side).letter());
        let style = if piece.is_derived() { other } else { own };
        let fits = |kind: &KindSpec| {
            // `'` may be added to a kind that the side's own style lacks. On another, it would be lost.
            let borrowed = piece.is_derived() && !kind.styles.contains(own);
            kind.styles.contains(style)
                && kind.spellings.iter().any(|spelling| {
                    spelling.piece == spelled
                        || borrowed && spelling.piece == spelled.with_derived(false)
                })
        };
        self.kinds.iter().position(fits).map(|index| PieceId::new(index, side))
    }

    /// How a cell is spelled under these styles.
    pub(crate) const fn piece_of(&self, cell: PieceId, styles: Styles) -> Piece {
        let (kind, side) = (&self.kinds[cell.kind()], cell.side());
        let piece = kind.spellings[0].piece.with_side(side);
        piece.with_derived(piece.is_derived() || !kind.styles.contains(styles.of(side).letter()))
    }

    /// The kind of a piece in a notation that has no styles.
    #[inline]
    pub(crate) fn kind_of(&self, piece: Piece) -> Option<&'static KindSpec> {
        Some(&self.kinds[self.id_of(piece, self.default_styles(Side::First))?.kind()])
    }

    /// How a piece is written in the game's notation.
    pub fn spelling(&self, piece: Piece) -> Spelling {
        let mut all = self.kinds.iter().flat_map(|kind| kind.spellings);
        let tilde = all.any(|known| known.tilde && known.piece == piece.with_side(Side::First));
        Spelling { piece, tilde }
    }

    /// The bytes that each square takes in `forbidden`, in a game of so many kinds.
    pub const fn forbidden_row(kinds: usize) -> usize {
        1 + 2 * kinds
    }

    /// Whether a piece may stand on the square at `index`.
    #[inline]
    pub const fn allows(&self, cell: PieceId, index: usize) -> bool {
        self.forbidden[index * Self::forbidden_row(self.kinds.len()) + cell.0 as usize] == 0
    }

    /// Whether its squares are named as in `7g`, and not in CELL.
    pub const fn uses_usi(&self) -> bool {
        matches!(self.dialect, Some(Dialect { usi: true, .. }))
    }

    /// The name that its players use for a square that exists.
    pub const fn square_name(&self, square: Coordinate) -> SquareName {
        if self.uses_usi() { SquareName::usi(square, self.size) } else { SquareName::cell(square) }
    }

    /// What messages call the player of `side`.
    pub(crate) const fn player(&self, side: Side) -> Player {
        match self.built_in {
            Some(BuiltIn::Chess) => Player::Colour(side),
            _ => Player::Ordinal(side),
        }
    }
}

/// Each game has one table.
impl PartialEq for Game {
    fn eq(&self, other: &Self) -> bool {
        ptr::eq(self, other)
    }
}

impl Eq for Game {}

impl fmt::Debug for Game {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(self.name)
    }
}
