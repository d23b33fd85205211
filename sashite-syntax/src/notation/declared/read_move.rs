//! Reads the moves of a declared game. They are checked for their form, and never played.

use crate::error::{BadDeclaredMove, Expected, NotInGame, ParseError, Reason, TextError};
use crate::layout::PositionView;
use crate::scan::Cursor;
use crate::value::{
    DeclaredMove, Field, Game, Grammar, KindSpec, PieceId, Promotion, Source, Spelling,
};

impl Game {
    /// Reads a text that is one move.
    pub fn read_move(&'static self, text: &str) -> Result<DeclaredMove, ParseError> {
        let read = Cursor::bounded(text, Source::Bare).and_then(|start| {
            let mut cursor = start.within(Field::Move);
            let found = self.scan_move(&mut cursor)?;
            cursor.end(Expected::EndOfMove)?;
            Ok(found)
        });
        read.map_err(|error| error.under(Grammar::Move(self)))
    }

    /// Reads a text that is one move, and checks that a step starts on a piece of the side to move
    /// in `position`, which must be a position of this game. An error's span is in `text`.
    pub fn read_move_from(
        &'static self,
        text: &str,
        position: PositionView<'_>,
    ) -> Result<DeclaredMove, ParseError> {
        let found = self.read_move(text)?;
        let DeclaredMove::Step { from, .. } = found else { return Ok(found) };
        let index = usize::from(from);
        let mover = position.styles.turn();
        let piece =
            position.board.piece(index).and_then(|piece| self.id_of(piece, position.styles));
        let is_movers = |piece: PieceId| piece.side() == mover && Some(piece) != self.wall();
        if piece.is_some_and(is_movers) {
            return Ok(found);
        }
        let problem = BadDeclaredMove::NoPieceToMove(self.coordinate(index), mover);
        let cursor = Cursor::new(text).within(Field::Move);
        Err(cursor.error_at_word(Reason::DeclaredMove(self, problem)).under(Grammar::Move(self)))
    }

    /// Checks the moves in `text` from the offset `start` on, which have blanks between them.
    pub fn read_moves<'t>(
        &'static self,
        text: &'t str,
        start: usize,
    ) -> Result<MoveList<'t>, ParseError> {
        let refuse = |error: TextError| error.under(Grammar::Move(self));
        let cursor = Cursor::bounded(text, Source::Bare).map_err(refuse)?;
        let moves = MoveList { game: self, cursor: cursor.moved_to(start).within(Field::Move) };
        let mut unchecked = moves.clone();
        while unchecked.scan_next().map_err(refuse)?.is_some() {}
        Ok(moves)
    }

    /// Reads one move, and stops after it.
    fn scan_move(&'static self, cursor: &mut Cursor<'_>) -> Result<DeclaredMove, TextError> {
        let word = move_word(*cursor);
        let start = cursor.at;
        let end = start + word.len();
        if word == b"0000" || word.eq_ignore_ascii_case(b"pass") {
            cursor.at = end;
            return Ok(DeclaredMove::Pass);
        }
        if let Some(name) = self.dropped_name(word) {
            let kind = self.dropped_kind(*cursor, name)?;
            cursor.at += name.len() + 1;
            return Ok(DeclaredMove::Drop { kind, to: self.scan_destination(cursor)? });
        }

        let from = match self.scan_square(cursor) {
            Ok(index) => index as u16,
            // Nothing here was a part of a square, so the error says what a whole move is.
            Err(TextError { reason: Reason::Unexpected(..) | Reason::Empty(_), .. })
                if cursor.at == start =>
            {
                let expected =
                    if self.uses_usi() { Expected::UsiMove } else { Expected::EngineMove };
                return Err(cursor.unexpected(expected));
            }
            Err(error) => return Err(error),
        };
        if cursor.at == end && self.has_one_kind_each() {
            return Ok(DeclaredMove::Drop { kind: 0, to: from });
        }
        cursor.eat(b'-');
        let to = self.scan_destination(cursor)?;
        let promotion = self.promotion(*cursor, &cursor.text[cursor.at..end])?;
        cursor.at = end;
        Ok(DeclaredMove::Step { from, to, promotion })
    }

    fn scan_destination(&'static self, cursor: &mut Cursor<'_>) -> Result<u16, TextError> {
        if cursor.at_field_end() {
            return Err(cursor.unexpected(Expected::Destination));
        }
        Ok(self.scan_square(cursor)? as u16)
    }

    /// What stands before the sign, if `word` is a drop. A kind's own character may be that sign,
    /// so one that comes first, or after a square's digit, does not count.
    fn dropped_name<'t>(&self, word: &'t [u8]) -> Option<&'t [u8]> {
        let sign = self.drop_sign();
        let sign_at = 1 + word.get(1..)?.iter().position(|&byte| byte == sign)?;
        let name = &word[..sign_at];
        (!name.iter().any(u8::is_ascii_digit)).then_some(name)
    }

    /// The kind that a drop calls `name`, which is the text at `cursor`.
    fn dropped_kind(&'static self, cursor: Cursor<'_>, name: &[u8]) -> Result<u8, TextError> {
        let found = self.only_kind(|kind| kind.is_named(name) && self.may_drop(kind));
        let reason = match found {
            Ok(Some(kind)) => return Ok(kind),
            Ok(None) => Reason::DeclaredMove(self, BadDeclaredMove::DroppedKind),
            Err(shared) => Reason::NotInGame(self, NotInGame::SharedSpelling(shared)),
        };
        Err(cursor.error_at(reason, cursor.at, cursor.at + name.len()))
    }

    /// What `suffix` says, which is the text of a step from `cursor` on, after its squares.
    fn promotion(&'static self, cursor: Cursor<'_>, suffix: &[u8]) -> Result<Promotion, TextError> {
        if suffix.is_empty() {
            return Ok(Promotion::None);
        }
        let found = if self.promotes_by_sign() {
            let promotes = suffix == b"+" && self.promoted_kinds().next().is_some();
            Ok(promotes.then_some(Promotion::Sign))
        } else {
            self.promoted_kind(suffix).map(|kind| kind.map(Promotion::To))
        };
        let reason = match found {
            Ok(Some(promotion)) => return Ok(promotion),
            Ok(None) => Reason::DeclaredMove(self, BadDeclaredMove::Promotion),
            Err(shared) => Reason::NotInGame(self, NotInGame::SharedSpelling(shared)),
        };
        Err(cursor.error_at(reason, cursor.at, cursor.at + suffix.len()))
    }

    /// The kind that a suffix such as `q` or `=Q` promotes to.
    fn promoted_kind(&self, suffix: &[u8]) -> Result<Option<u8>, Spelling> {
        let named = |name: &[u8]| self.only_kind(|kind| kind.from.is_some() && kind.is_named(name));
        let name = match suffix {
            [b'=', name @ ..] if !name.is_empty() => name,
            _ => suffix,
        };
        match named(name)? {
            // Engines leave out the `~` of a promoted piece.
            None if name.len() == 1 => named(&[name[0], b'~']),
            found => Ok(found),
        }
    }

    /// The index of the kind that is `wanted`. If kinds of several styles are, the error is the
    /// spelling that they share.
    fn only_kind(&self, wanted: impl Fn(&KindSpec) -> bool) -> Result<Option<u8>, Spelling> {
        let mut kinds = self.piece_kinds().iter().enumerate().filter(|(_, kind)| wanted(kind));
        let Some((index, kind)) = kinds.next() else { return Ok(None) };
        if kinds.next().is_some() { Err(kind.spellings[0]) } else { Ok(Some(index as u8)) }
    }
}

/// The text from `cursor` on that could belong to one move.
fn move_word(cursor: Cursor<'_>) -> &[u8] {
    let rest = cursor.rest();
    let ends_move = |byte: &u8| !byte.is_ascii_graphic() || matches!(byte, b',' | b';' | b'"');
    &rest[..rest.iter().position(ends_move).unwrap_or(rest.len())]
}

/// Moves that have been checked. They are read again as they are asked for, so none is stored.
#[derive(Clone)]
pub struct MoveList<'t> {
    game: &'static Game,
    cursor: Cursor<'t>,
}

impl MoveList<'_> {
    fn scan_next(&mut self) -> Result<Option<DeclaredMove>, TextError> {
        self.cursor.skip_blanks();
        if self.cursor.peek().is_none() {
            return Ok(None);
        }
        let found = self.game.scan_move(&mut self.cursor)?;
        if !self.cursor.at_field_end() {
            return Err(self.cursor.unexpected(Expected::NextMove));
        }
        Ok(Some(found))
    }
}

impl Iterator for MoveList<'_> {
    type Item = DeclaredMove;

    fn next(&mut self) -> Option<DeclaredMove> {
        self.scan_next().ok()?
    }
}
