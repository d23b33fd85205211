//! Tables that are computed once from a game's kinds and keys, so that reading need not search them.

use super::kind::{KindSpec, PieceId};
use super::spelling::Spelling;
use crate::board::Alphabet;
use crate::text::limits::GAME_KINDS;
use crate::token::{Letters, Piece, Side, State};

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
