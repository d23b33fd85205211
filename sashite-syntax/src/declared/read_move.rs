//! Reads the moves of a declared game. They are checked for their form, and never played.

use super::error::{BadDeclared, BadDeclaredMove};
use super::moves::{
    DeclaredMove, Promotion, drop_sign, has_one_kind_each, may_drop, promoted_kinds,
    promotes_by_sign, spell_move,
};
use crate::board::PositionView;
use crate::game::{BadPosition, Game, KindSpec, MoveForms, NotInGame, PieceId, scan_square};
use crate::text::{BadText, Cause, Cursor, Expected, Field, TextError, TextKind};

/// What becomes of a step that changes nothing, such as `a1a1`.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum IdleSteps {
    /// In a program's own text, it is a slip.
    Refused,
    /// At run time it may have been stored, or be how an engine passes, as in janggi.
    Kept,
}

/// Reads a text that is one move.
pub(crate) fn read_move(
    game: &'static Game,
    text: &str,
    idle_steps: IdleSteps,
) -> Result<DeclaredMove, TextError<BadDeclared>> {
    let mut cursor = Cursor::bounded(text, TextKind::Bare)?.within(Field::Move);
    let found = scan_move(game, &mut cursor, idle_steps)?;
    cursor.end(Expected::EndOfMove)?;
    Ok(found)
}

/// Reads a text that is one move, and checks that a step starts on a piece of the side to move
/// in `position`, which must be a position of this game. An error's span is in `text`.
pub(crate) fn read_move_from(
    game: &'static Game,
    text: &str,
    position: PositionView<'_>,
) -> Result<DeclaredMove, TextError<BadDeclared>> {
    let found = read_move(game, text, IdleSteps::Refused)?;
    let DeclaredMove::Step { from, .. } = found else { return Ok(found) };
    let index = usize::from(from);
    let mover = position.styles.turn();
    let piece = position.board.piece(index).and_then(|piece| game.id_of(piece, position.styles));
    let is_movers = |piece: PieceId| piece.side() == mover && Some(piece) != game.wall();
    if piece.is_some_and(is_movers) {
        return Ok(found);
    }
    let problem = BadDeclaredMove::NoPieceToMove(game.coordinate(index), mover);
    let cursor = Cursor::new(text).within(Field::Move);
    Err(cursor.error_at_word(BadDeclared::DeclaredMove(game, problem)))
}

/// Checks the moves in `text` from the offset `start` on, which have blanks between them.
pub(crate) fn read_moves<'t>(
    game: &'static Game,
    text: &'t str,
    start: usize,
    idle_steps: IdleSteps,
) -> Result<MoveList<'t>, TextError<BadDeclared>> {
    let cursor = Cursor::bounded(text, TextKind::Bare)?;
    let moves = MoveList { game, cursor: cursor.moved_to(start).within(Field::Move) };
    let mut unchecked = moves.clone();
    while unchecked.scan_next(idle_steps)?.is_some() {}
    Ok(moves)
}

/// Whether the text of a move is read as that move. One that was built by hand may name a kind
/// that no text can, such as a promotion to a kind without `from`.
pub fn reads_back(game: &'static Game, written: DeclaredMove) -> bool {
    let Ok(text) = spell_move(game, written) else { return false };
    read_move(game, text.as_str(), IdleSteps::Kept) == Ok(written)
}

/// Reads one move, and stops after it.
fn scan_move(
    game: &'static Game,
    cursor: &mut Cursor<'_>,
    idle_steps: IdleSteps,
) -> Result<DeclaredMove, TextError<BadDeclared>> {
    let word = move_word(*cursor);
    let start = cursor.at;
    let end = start + word.len();
    let forms = game.moves.unwrap_or(MoveForms::StepsAndDrops);
    let whole_word = *cursor;
    let refuse =
        |problem| Err(whole_word.error_at(BadDeclared::DeclaredMove(game, problem), start, end));
    if word == b"0000" || word.eq_ignore_ascii_case(b"pass") {
        cursor.at = end;
        return Ok(DeclaredMove::Pass);
    }
    if let Some(name) = dropped_name(game, word) {
        if !forms.has_drops() {
            return refuse(BadDeclaredMove::OnlySteps);
        }
        let kind = dropped_kind(game, name)
            .map_err(|reason| cursor.error_at(reason, start, start + name.len()))?;
        cursor.at += name.len() + 1;
        return Ok(DeclaredMove::Drop { kind, to: scan_destination(game, cursor)? });
    }

    let from = match scan_square(game, cursor) {
        Ok(index) => index as u16,
        // Nothing here was a part of a square, so the error says what a whole move is.
        Err(TextError {
            cause: Cause::Text(BadText::Unexpected(..) | BadText::Empty(_)), ..
        }) if cursor.at == start && forms.has_steps() => {
            let expected = if game.uses_usi() { Expected::UsiMove } else { Expected::EngineMove };
            return Err(cursor.unexpected(expected));
        }
        Err(error) => return Err(error.widen()),
    };
    if cursor.at == end && forms.has_drops() && has_one_kind_each(game) {
        return Ok(DeclaredMove::Drop { kind: 0, to: from });
    }
    if !forms.has_steps() {
        return refuse(BadDeclaredMove::OnlyDrops);
    }
    cursor.eat(b'-');
    let to = scan_destination(game, cursor)?;
    let promotion = promotion(game, &cursor.text[cursor.at..end])
        .map_err(|reason| cursor.error_at(reason, cursor.at, end))?;
    // A piece may promote where it stands, as in sittuyin.
    if from == to && promotion == Promotion::None && idle_steps == IdleSteps::Refused {
        return refuse(BadDeclaredMove::IdleStep);
    }
    cursor.at = end;
    Ok(DeclaredMove::Step { from, to, promotion })
}

fn scan_destination(
    game: &'static Game,
    cursor: &mut Cursor<'_>,
) -> Result<u16, TextError<BadDeclared>> {
    if cursor.at_field_end() {
        return Err(cursor.unexpected(Expected::Destination));
    }
    Ok(scan_square(game, cursor).map_err(TextError::widen)? as u16)
}

/// What stands before the sign, if `word` is a drop such as `P@e4`. A kind's own character may be
/// that sign too, so one that comes first, as in `@@e4`, or after a square's digit, as in `e7e8@`,
/// does not count.
fn dropped_name<'t>(game: &Game, word: &'t [u8]) -> Option<&'t [u8]> {
    let sign = drop_sign(game);
    let sign_at = 1 + word.get(1..)?.iter().position(|&byte| byte == sign)?;
    let name = &word[..sign_at];
    (!name.iter().any(u8::is_ascii_digit)).then_some(name)
}

/// The kind that a drop calls `name`.
fn dropped_kind(game: &'static Game, name: &[u8]) -> Result<u8, BadDeclared> {
    let found = only_kind(game, |kind| kind.is_named(name) && may_drop(game, kind))?;
    found.ok_or(BadDeclared::DeclaredMove(game, BadDeclaredMove::DroppedKind))
}

/// What `suffix` says, which is the text of a step after its squares.
fn promotion(game: &'static Game, suffix: &[u8]) -> Result<Promotion, BadDeclared> {
    if suffix.is_empty() {
        return Ok(Promotion::None);
    }
    let found = if promotes_by_sign(game) {
        let promotes = suffix == b"+" && promoted_kinds(game).next().is_some();
        promotes.then_some(Promotion::Sign)
    } else {
        promoted_kind(game, suffix)?.map(Promotion::To)
    };
    found.ok_or(BadDeclared::DeclaredMove(game, BadDeclaredMove::Promotion))
}

/// The kind that a suffix such as `q` or `=Q` promotes to.
fn promoted_kind(game: &'static Game, suffix: &[u8]) -> Result<Option<u8>, BadDeclared> {
    let named = |name: &[u8]| only_kind(game, |kind| kind.from.is_some() && kind.is_named(name));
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

/// The index of the kind that is `wanted`. If kinds of several styles are, the error names the
/// spelling that they share.
fn only_kind(
    game: &'static Game,
    wanted: impl Fn(&KindSpec) -> bool,
) -> Result<Option<u8>, BadDeclared> {
    let mut kinds = game.piece_kinds().iter().enumerate().filter(|(_, kind)| wanted(kind));
    let Some((index, kind)) = kinds.next() else { return Ok(None) };
    let shared = BadPosition::NotInGame(game, NotInGame::SharedSpelling(kind.spellings[0]));
    if kinds.next().is_some() { Err(shared.into()) } else { Ok(Some(index as u8)) }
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
    fn scan_next(
        &mut self,
        idle_steps: IdleSteps,
    ) -> Result<Option<DeclaredMove>, TextError<BadDeclared>> {
        self.cursor.skip_blanks();
        if self.cursor.peek().is_none() {
            return Ok(None);
        }
        let found = scan_move(self.game, &mut self.cursor, idle_steps)?;
        if !self.cursor.at_field_end() {
            return Err(self.cursor.unexpected(Expected::NextMove));
        }
        Ok(Some(found))
    }
}

impl Iterator for MoveList<'_> {
    type Item = DeclaredMove;

    fn next(&mut self) -> Option<DeclaredMove> {
        self.scan_next(IdleSteps::Kept).ok()?
    }
}
