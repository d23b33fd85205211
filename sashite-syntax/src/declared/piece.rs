//! Reads the spelling of a piece of a game.

use crate::game::{Among, BadPosition, Game, NotInGame, PieceId, Spelling};
use crate::text::{Cursor, Field, TextError};
use crate::token::{BadToken, Piece, Side};

/// The piece that `text` spells. There are no styles here to tell apart two kinds that share a
/// spelling, so such a spelling is refused.
pub(crate) fn read_piece(
    game: &'static Game,
    text: &str,
) -> Result<PieceId, TextError<BadPosition>> {
    let cursor = Cursor::new(text).within(Field::Piece);
    if let [character @ b'!'..=b'~'] = *text.as_bytes()
        && game.has_characters()
    {
        if let Some(piece) = game.piece_with_character(character) {
            return Ok(piece);
        }
        if !character.is_ascii_alphabetic() {
            let unknown = NotInGame::Character(character, Among::Pieces);
            return Err(cursor.error_here(BadPosition::NotInGame(game, unknown)));
        }
    }
    let spelling =
        scan_spelling(text).map_err(|error| TextError { field: Field::Piece, ..error.widen() })?;
    // A kind lists its spellings in upper case only.
    let upper = Spelling { piece: spelling.piece.with_side(Side::First), ..spelling };
    let mut kinds = (0..game.kinds.len()).filter(|&index| {
        let kind = &game.kinds[index];
        kind.characters.is_none() && kind.spellings.contains(&upper)
    });
    let not_in_game = match kinds.next() {
        None => NotInGame::Piece(spelling),
        Some(_) if kinds.next().is_some() => NotInGame::SharedSpelling(spelling),
        Some(index) => return Ok(PieceId::new(index, spelling.piece.side())),
    };
    Err(cursor.error_at(BadPosition::NotInGame(game, not_in_game), 0, text.len()))
}

/// Reads a piece of FEEN, or a letter with `~` after it.
pub(crate) fn scan_spelling(text: &str) -> Result<Spelling, TextError<BadToken>> {
    match *text.as_bytes() {
        [letter @ (b'A'..=b'Z' | b'a'..=b'z'), b'~'] => {
            Ok(Spelling { tilde: true, ..Spelling::promoted(letter) })
        }
        _ => Ok(Spelling { piece: Piece::scan_whole(&mut Cursor::new(text))?, tilde: false }),
    }
}
