//! The table that describes one game. `game!` emits one, and chess and shogi have theirs.
//!
//! Its [`LookupTables`] are computed once from its kinds and keys, so that reading need not search
//! them.

use core::fmt;
use core::ptr;

use thiserror::Error;

use super::kind::{KindSpec, PieceId, Spelling, WrittenPiece};
use super::notation::{Notation, SquareName, SquareNaming};
use crate::board::{Alphabet, BoardView, Styles};
use crate::text::limits::GAME_KINDS;
use crate::token::{Coordinate, Letters, Piece, Side, State};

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
        let letter = self.styles.as_bytes()[0];
        Styles { active: turn.case(letter), inactive: turn.flip().case(letter) }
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
        let last_file = self.size[1].saturating_sub(1) as u8;
        // `size` has no number of ranks for an uneven board.
        let last_rank = BoardView(self.board).rank_count().saturating_sub(1) as u8;
        SquareName { square, naming: self.naming, far_corner: [last_file, last_rank] }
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
#[derive(Clone, Copy, Debug, Error, PartialEq, Eq)]
pub(crate) enum Player {
    #[error("{}", if *.0 == Side::First { "White" } else { "Black" })]
    Colour(Side),
    #[error("the {0} player")]
    Ordinal(Side),
}

/// What a reader looks up for each byte of a text, or each square of a board.
pub struct LookupTables {
    /// What each byte of a rank means in the game's FEN or SFEN.
    pub(crate) alphabet: Alphabet,
    /// The `PieceId` for each `Piece::byte`, with 0 for an empty square. It is `UNKNOWN` if the
    /// game lacks the piece, or if its kind depends on the styles.
    pub(crate) id_by_byte: [u8; 256],
    /// The indices of the kinds, each before that of the kind that it comes `from`.
    pub(crate) descendants_first: [u8; GAME_KINDS],
    /// True if some kind can be held.
    pub(crate) has_hands: bool,
    /// True if the game has a character for a piece, a wall or an empty square.
    pub(crate) has_characters: bool,
}

impl LookupTables {
    /// A number that no `PieceId` has.
    pub(crate) const UNKNOWN: u8 = u8::MAX;

    /// The tables for these kinds.
    pub const fn of(kinds: &[KindSpec]) -> Self {
        let mut tables = Self {
            alphabet: Alphabet::DIGITS,
            id_by_byte: [Self::UNKNOWN; 256],
            descendants_first: descendants_first(kinds),
            has_hands: false,
            has_characters: false,
        };
        tables.alphabet.add_slash();
        // An empty square is 0 both as a byte and as an id.
        tables.id_by_byte[0] = 0;
        let mut index = 0;
        while index < kinds.len() {
            tables.add_kind(index, &kinds[index]);
            index += 1;
        }
        tables
    }

    /// These tables, with the character that the key `empty` gives, if it gives one.
    pub const fn with_empty(mut self, character: Option<u8>) -> Self {
        if let Some(character) = character {
            self.alphabet.add_empty(character);
            self.has_characters = true;
        }
        self
    }

    /// Enters the character of one side's piece, if that side has one.
    const fn add_character(&mut self, id: PieceId, kind: &KindSpec, character: Option<u8>) {
        let Some(character) = character else { return };
        let piece = kind.spellings[0].piece.with_side(id.side());
        self.alphabet.add_character(character, piece);
        self.id_by_byte[piece.byte() as usize] = id.0;
        self.has_characters = true;
    }

    /// Enters every spelling of the kind at `index`, or its characters.
    const fn add_kind(&mut self, index: usize, kind: &KindSpec) {
        self.has_hands |= kind.can_be_held();
        if let Some([first, second]) = kind.characters {
            self.add_character(PieceId::new(index, Side::First), kind, first);
            self.add_character(PieceId::new(index, Side::Second), kind, second);
            return;
        }
        let in_every_style = matches!(kind.styles, Letters::ALL);
        let mut spellings = kind.spellings;
        while let [Spelling { piece, tilde }, rest @ ..] = spellings {
            let written_with_plus = matches!(piece.state(), State::Enhanced) && !*tilde;
            self.alphabet.add_letter(piece.letter() as u8, written_with_plus);
            if written_with_plus {
                self.alphabet.add_sign(b'+', State::Enhanced);
            }
            // A byte says nothing of suffixes or styles. `Game::id_of` searches for such pieces.
            if piece.suffixes() == 0 && in_every_style {
                self.id_by_byte[piece.byte() as usize] = PieceId::new(index, Side::First).0;
                self.id_by_byte[piece.flip().byte() as usize] = PieceId::new(index, Side::Second).0;
            }
            spellings = rest;
        }
    }

    /// These tables, changed so that a letter with `+` or `-` has the same kind as without.
    pub(crate) const fn ignoring_states(mut self) -> Self {
        // A plain `z` has the highest byte. The loop ends at 0, which is no piece.
        let mut byte = Piece::plain(b'z').byte();
        while let Some(piece) = Piece::from_bytes(byte, 0) {
            self.id_by_byte[byte as usize] = self.id_by_byte[piece.normalize().byte() as usize];
            byte -= 1;
        }
        self
    }
}

/// The indices of the kinds, sorted by their number of ancestors, most first.
///
/// This is an insertion sort, because a `const fn` cannot call the library's sorts.
const fn descendants_first(kinds: &[KindSpec]) -> [u8; GAME_KINDS] {
    let mut order = [0; GAME_KINDS];
    let mut ancestors = [0; GAME_KINDS];
    let mut kind = 0;
    while kind < kinds.len() {
        ancestors[kind] = count_ancestors(kinds, kind);
        let mut place = kind;
        while place > 0 && ancestors[order[place - 1] as usize] < ancestors[kind] {
            order[place] = order[place - 1];
            place -= 1;
        }
        order[place] = kind as u8;
        kind += 1;
    }
    order
}

/// The length of the chain of `from` links that starts at `kind`.
const fn count_ancestors(kinds: &[KindSpec], kind: usize) -> u8 {
    let mut count = 0;
    let mut from = kinds[kind].from;
    while let Some(parent) = from {
        count += 1;
        from = kinds[parent as usize].from;
    }
    count
}
