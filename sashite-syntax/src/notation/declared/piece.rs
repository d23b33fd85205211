//! Reads the spelling of a piece of a game.

use crate::error::{Among, NotInGame, ParseError, Reason, TextError};
use crate::scan::Cursor;
use crate::value::{Field, Game, Grammar, Piece, PieceId, Side, Spelling};

impl Game {
    /// The piece that `text` spells. There are no styles here to tell apart two kinds that share a
    /// spelling, so such a spelling is refused.
    pub fn read_piece(&'static self, text: &str) -> Result<PieceId, ParseError> {
        let refuse = |error: TextError| {
            TextError { field: Field::Piece, ..error }.under(Grammar::Piece(self))
        };
        if let [character @ b'!'..=b'~'] = *text.as_bytes()
            && self.has_characters()
        {
            if let Some(piece) = self.piece_with_character(character) {
                return Ok(piece);
            }
            if !character.is_ascii_alphabetic() {
                let unknown = NotInGame::Character(character, Among::Pieces);
                return Err(refuse(Cursor::new(text).error_here(Reason::NotInGame(self, unknown))));
            }
        }
        let spelling = Spelling::read(text).map_err(|error| refuse(error.detail))?;
        // A kind lists its spellings in upper case only.
        let upper = Spelling { piece: spelling.piece.with_side(Side::First), ..spelling };
        let mut kinds = (0..self.kinds.len()).filter(|&index| {
            let kind = &self.kinds[index];
            kind.characters.is_none() && kind.spellings.contains(&upper)
        });
        let not_in_game = match kinds.next() {
            None => NotInGame::Piece(spelling),
            Some(_) if kinds.next().is_some() => NotInGame::SharedSpelling(spelling),
            Some(index) => return Ok(PieceId::new(index, spelling.piece.side())),
        };
        let reason = Reason::NotInGame(self, not_in_game);
        Err(refuse(Cursor::new(text).error_at(reason, 0, text.len())))
    }
}

impl Spelling {
    /// Reads a piece of FEEN, or a letter with `~` after it.
    pub fn read(text: &str) -> Result<Self, ParseError> {
        match *text.as_bytes() {
            [letter @ (b'A'..=b'Z' | b'a'..=b'z'), b'~'] => {
                Ok(Self { piece: Piece::plain(letter).enhance(), tilde: true })
            }
            _ => Ok(Self { piece: Piece::parse(text)?, tilde: false }),
        }
    }
}
