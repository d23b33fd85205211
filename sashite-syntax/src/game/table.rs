//! The table that describes one game. `game!` emits one, and chess and shogi have theirs.

use core::fmt;
use core::ptr;

use super::kind::{KindSpec, PieceId};
use super::lookup_tables::LookupTables;
use super::notation::Notation;
use super::spelling::{Spelling, WrittenPiece};
use super::square_name::{SquareName, SquareNaming};
use crate::board::{BoardView, Styles};
use crate::text::limits::CASTLING_LETTERS;
use crate::token::{Coordinate, Piece, Side};

/// A board, the kinds of piece, and how positions are written.
pub struct Game {
    /// What messages call it.
    pub name: &'static str,
    /// Its empty board, in the bytes that a `BoardView` reads.
    pub board: &'static [u8],
    /// The number of ranks and of files, or zeros if the board is not a rectangle.
    pub size: [u16; 2],
    /// The style letters that a side may have, in upper case.
    pub styles: &'static str,
    /// The kinds of piece, in the order of the enum that declares them, and then any wall.
    pub kinds: &'static [KindSpec],
    /// How its positions are written.
    pub notation: Notation,
    /// How its squares are named.
    pub naming: SquareNaming,
    /// Whether the last of its `kinds` is a wall.
    pub has_wall: bool,
    /// The text that the word `startpos` stands for.
    pub start: Option<&'static str>,
    /// Which moves it has, if it is declared with the key `moves`.
    pub moves: Option<MoveForms>,
    /// A row for each square, with a byte for each `PieceId`: 1 if that piece may not stand there.
    pub forbidden: &'static [u8],
    /// The tables that are computed from `kinds`.
    pub tables: LookupTables,
}

/// The value of the key `moves`: which moves a game has, beside the pass.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum MoveForms {
    /// `moves` alone.
    StepsAndDrops,
    /// `moves = steps`.
    Steps,
    /// `moves = drops`.
    Drops,
}

impl MoveForms {
    /// Whether a piece can go from one square to another.
    pub const fn has_steps(self) -> bool {
        !matches!(self, Self::Drops)
    }

    /// Whether a piece can be put on the board.
    pub const fn has_drops(self) -> bool {
        !matches!(self, Self::Steps)
    }
}

impl Game {
    /// The styles of a position whose notation has none.
    #[inline]
    pub(crate) const fn default_styles(&self, turn: Side) -> Styles {
        Styles::same(self.styles.as_bytes()[0], turn)
    }

    /// Whether pockets follow the board in its text.
    #[inline]
    pub(crate) const fn has_pockets(&self) -> bool {
        self.notation.has_variant_fields() && self.has_hands()
    }

    /// Whether a player can hold anything.
    pub const fn has_hands(&self) -> bool {
        self.tables.has_hands
    }

    /// The kind and side that a written piece has under these styles, if the game has it.
    #[inline]
    pub(crate) fn id_of(&self, piece: Piece, styles: Styles) -> Option<PieceId> {
        let id = self.tables.id_by_byte[usize::from(piece.byte())];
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

    /// The table `forbidden` for a board of `size` by `size`. `LEN` is its squares times a row.
    ///
    /// Each of `bans` is a kind and a rank that it may not stand on. Ranks are counted from 0, from
    /// the end of the board that is farthest from the piece's own side.
    pub(crate) const fn forbid_ranks<const LEN: usize>(
        size: usize,
        mut bans: &[(usize, usize)],
    ) -> [u8; LEN] {
        let mut table = [0; LEN];
        let squares = size * size;
        let row_len = LEN / squares;
        while let [(kind, rank), ref rest @ ..] = *bans {
            let mut square = rank * size;
            while square < (rank + 1) * size {
                let opposite = squares - 1 - square;
                table[square * row_len + PieceId::new(kind, Side::First).0 as usize] = 1;
                table[opposite * row_len + PieceId::new(kind, Side::Second).0 as usize] = 1;
                square += 1;
            }
            bans = rest;
        }
        table
    }

    /// Whether a piece may stand on the square at `index`.
    #[inline]
    pub const fn allows(&self, id: PieceId, index: usize) -> bool {
        let row_start = index * Self::forbidden_row(self.kinds.len());
        self.forbidden[row_start + id.0 as usize] == 0
    }

    /// Whether its squares are named as in `7g`.
    pub(crate) const fn uses_usi(&self) -> bool {
        matches!(self.naming, SquareNaming::Usi)
    }

    /// The name that its players use for a square that exists.
    pub const fn square_name(&self, square: Coordinate) -> SquareName {
        // `size` has no number of ranks for an uneven board.
        let ranks = BoardView(self.board).rank_count() as u16;
        let [_, files] = self.size;
        SquareName::new(square, self.naming, [ranks, files])
    }

    /// What messages call the player of `side`.
    pub(crate) const fn player(&self, side: Side) -> Player {
        if self.notation.is_chess() { Player::Colour(side) } else { Player::Ordinal(side) }
    }

    /// The coordinate of a square that exists.
    #[inline]
    pub const fn coordinate(&self, index: usize) -> Coordinate {
        BoardView(self.board).coordinate_of(index).expect("CELL names every square of a game")
    }

    /// The index of a square, if the board has it.
    #[inline]
    pub const fn index(&self, square: Coordinate) -> Option<usize> {
        BoardView(self.board).index_of(square)
    }

    /// Whether its boards have characters that FEEN would read otherwise, or not at all.
    pub const fn has_characters(&self) -> bool {
        self.tables.has_characters
    }

    /// Whether `character` stands for a square of its boards, be that a piece, a wall or empty.
    pub const fn writes_square_as(&self, character: u8) -> bool {
        let symbol = self.tables.alphabet.0[character as usize];
        symbol.squares == 1 && !symbol.is_digit()
    }

    /// The kinds of the game's enum, which leaves out the wall.
    pub const fn piece_kinds(&self) -> &'static [KindSpec] {
        self.kinds.split_at(self.kinds.len() - self.has_wall as usize).0
    }

    /// What a square holds if it is a wall.
    pub const fn wall(&self) -> Option<PieceId> {
        if self.has_wall { Some(PieceId::new(self.kinds.len() - 1, Side::First)) } else { None }
    }

    /// How a piece of FEEN is written in the game's own text.
    pub fn written(&self, piece: Piece) -> WrittenPiece {
        let declared = piece.with_side(Side::First);
        let mut with_characters = self.kinds.iter().filter(|kind| kind.characters.is_some());
        match with_characters.find(|kind| kind.spellings[0].piece == declared) {
            Some(kind) => kind.written(piece.side()),
            None => WrittenPiece::Spelled(self.spelling(piece)),
        }
    }

    /// The piece that `first` or `second` gives this character.
    pub(crate) fn piece_with_character(&self, character: u8) -> Option<PieceId> {
        let mut kinds = self.piece_kinds().iter().enumerate();
        kinds.find_map(|(index, kind)| Some(PieceId::new(index, kind.side_written_as(character)?)))
    }

    /// The kind that a text means by `piece`. A kind with characters has a letter in FEEN alone.
    #[inline]
    pub(crate) fn spelled_kind(&self, piece: Piece) -> Option<&'static KindSpec> {
        self.kind_of(piece).filter(|kind| kind.characters.is_none())
    }

    /// The index of the first kind that has `text` as one of its characters or, in upper case, as
    /// its spelling or alias.
    pub const fn kind_spelled(&self, text: &str) -> Option<usize> {
        let kinds = self.piece_kinds();
        let mut index = 0;
        while index < kinds.len() {
            if kinds[index].is_written_as(text.as_bytes()) {
                return Some(index);
            }
            index += 1;
        }
        None
    }

    /// The number of leading `letters` that are castling rights. They end at a letter that names no
    /// wing or file, at one that is repeated, or when there is no room for another.
    pub(crate) const fn castling_rights_len(&self, letters: &[u8]) -> usize {
        // This is a bit set with one bit for each ASCII code. Only ASCII letters pass `is_castling_letter`.
        let mut seen = 0_u128;
        let mut len = 0;
        while len < letters.len() && len < CASTLING_LETTERS {
            let letter = letters[len];
            if !self.is_castling_letter(letter) {
                break;
            }
            let bit = 1 << letter;
            if seen & bit != 0 {
                break;
            }
            seen |= bit;
            len += 1;
        }
        len
    }

    /// Whether `letter`, in either case, names a wing or one of the board's files.
    pub(crate) const fn is_castling_letter(&self, letter: u8) -> bool {
        let [_, file_count] = self.size;
        match letter.to_ascii_lowercase() {
            b'k' | b'q' => true,
            file @ b'a'..=b'z' => ((file - b'a') as u16) < file_count,
            _ => false,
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

/// A side, as the messages of one game call it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Player {
    /// `White` or `Black`.
    Colour(Side),
    /// `the first player` or `the second player`.
    Ordinal(Side),
}

impl fmt::Display for Player {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Colour(Side::First) => f.write_str("White"),
            Self::Colour(Side::Second) => f.write_str("Black"),
            Self::Ordinal(side) => write!(f, "the {side} player"),
        }
    }
}
