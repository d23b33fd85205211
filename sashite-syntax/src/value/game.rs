//! The table that describes one game. `game!` emits one, and chess and shogi have theirs.

use core::{fmt, ptr};

use super::{
    Coordinate, Dialect, GameNotation, KindSpec, LookupTables, Piece, PieceId, PlainDialect,
    Player, Side, Spelling, SquareName, SquareNaming, Styles,
};

/// A board, the kinds of piece, and how positions are written.
pub struct Game {
    /// What messages call it.
    pub name: &'static str,
    /// The layout of its empty board.
    pub board: &'static [u8],
    /// The number of ranks and of files, or zeros if the board is not a rectangle.
    pub size: [u16; 2],
    /// The style letters that a side may have, in upper case.
    pub styles: &'static str,
    /// The kinds of piece, in the order of the enum that declares them, and then any wall.
    pub kinds: &'static [KindSpec],
    /// How its positions are written, or `None` for FEEN.
    pub dialect: Option<&'static Dialect>,
    /// How its squares are named.
    pub naming: SquareNaming,
    /// Whether the last of its `kinds` is a wall.
    pub has_wall: bool,
    /// The text that the word `startpos` stands for.
    pub start: Option<&'static str>,
    /// Whether it is declared with the key `moves`.
    pub has_moves: bool,
    /// A row for each square, with a byte for each `PieceId`: 1 if that piece may not stand there.
    pub forbidden: &'static [u8],
    /// The tables that are computed from `kinds`.
    pub tables: LookupTables,
    /// Which game it is, if this crate knows its moves.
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
    /// The position that the word `startpos` stands for.
    pub(crate) const fn startpos(self) -> &'static str {
        match self {
            Self::Chess => "rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w KQkq",
            Self::Shogi => "lnsgkgsnl/1r5b1/ppppppppp/9/9/9/PPPPPPPPP/1B5R1/LNSGKGSNL b",
        }
    }
}

impl Game {
    /// The styles of a position whose notation has none.
    #[inline]
    pub(crate) const fn default_styles(&self, turn: Side) -> Styles {
        Styles::same(self.styles.as_bytes()[0], turn)
    }

    /// The notation that its positions are written in.
    pub const fn notation(&self) -> GameNotation {
        match self.dialect {
            None => GameNotation::Feen,
            Some(Dialect { usi: true, .. }) => GameNotation::Sfen,
            Some(Dialect { plain: Some(_), .. }) => GameNotation::Plain,
            Some(_) => GameNotation::Fen,
        }
    }

    /// What it declares about its text, if its notation is `plain`.
    pub const fn plain(&self) -> Option<&'static PlainDialect> {
        if let Some(dialect) = self.dialect { dialect.plain } else { None }
    }

    /// Whether a player can hold anything.
    pub const fn has_hands(&self) -> bool {
        self.tables.has_hands
    }

    /// The kind and side that a written piece has under these styles, if the game has it.
    #[inline]
    pub(crate) fn id_of(&self, piece: Piece, styles: Styles) -> Option<PieceId> {
        let id = self.tables.cells[usize::from(piece.byte())];
        if id != LookupTables::UNKNOWN && piece.suffixes() == 0 {
            return Some(PieceId(id));
        }
        self.search_kinds(piece, styles)
    }

    /// The slow path of `id_of`, for a piece that has a suffix or that the table lacks.
    fn search_kinds(&self, piece: Piece, styles: Styles) -> Option<PieceId> {
        let side = piece.side();
        // The kinds list their spellings in upper case only.
        let written = piece.with_side(Side::First);
        let own_style = styles.of(side).letter();
        let opponent_style = styles.of(!side).letter();
        let style = if piece.is_derived() { opponent_style } else { own_style };

        for (index, kind) in self.kinds.iter().enumerate() {
            if !kind.styles.contains(style) || !kind.exists_for(side) {
                continue;
            }
            // A side borrows a kind that its own style lacks by adding `'` to the spelling. A
            // needless `'` is refused, because writing the position back would drop it.
            let is_borrowed = piece.is_derived() && !kind.styles.contains(own_style);
            for spelling in kind.spellings {
                if spelling.piece == written
                    || (is_borrowed && spelling.piece == written.with_derived(false))
                {
                    return Some(PieceId::new(index, side));
                }
            }
        }
        None
    }

    /// How a piece is written under these styles. This is the inverse of `id_of`.
    pub(crate) const fn piece_of(&self, id: PieceId, styles: Styles) -> Piece {
        let kind = &self.kinds[id.kind()];
        let side = id.side();
        let piece = kind.spellings[0].piece.with_side(side);
        let is_derived = piece.is_derived() || !kind.styles.contains(styles.of(side).letter());
        piece.with_derived(is_derived)
    }

    /// The kind of a piece in a notation that has no styles.
    #[inline]
    pub(crate) fn kind_of(&self, piece: Piece) -> Option<&'static KindSpec> {
        let id = self.id_of(piece, self.default_styles(Side::First))?;
        Some(&self.kinds[id.kind()])
    }

    /// How a piece is written in the game's notation.
    pub fn spelling(&self, piece: Piece) -> Spelling {
        let mut spellings = self.kinds.iter().flat_map(|kind| kind.spellings);
        let tilde =
            spellings.any(|known| known.tilde && known.piece == piece.with_side(Side::First));
        Spelling { piece, tilde }
    }

    /// The length of a row of `forbidden`: a byte for the empty square, and one for each kind and
    /// side.
    pub const fn forbidden_row(kinds: usize) -> usize {
        1 + 2 * kinds
    }

    /// Whether a piece may stand on the square at `index`.
    #[inline]
    pub const fn allows(&self, id: PieceId, index: usize) -> bool {
        let row_start = index * Self::forbidden_row(self.kinds.len());
        self.forbidden[row_start + id.0 as usize] == 0
    }

    /// Whether its squares are named as in `7g`.
    pub const fn uses_usi(&self) -> bool {
        matches!(self.naming, SquareNaming::Usi)
    }

    /// The name that its players use for a square that exists.
    pub const fn square_name(&self, square: Coordinate) -> SquareName {
        SquareName::new(square, self.naming, self.size)
    }

    /// What messages call the player of `side`.
    pub(crate) const fn player(&self, side: Side) -> Player {
        match self.built_in {
            Some(BuiltIn::Chess) => Player::Colour(side),
            _ => Player::Ordinal(side),
        }
    }
}

/// Compares addresses, which is enough because each game has exactly one table.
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
