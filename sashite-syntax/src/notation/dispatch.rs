//! From a grammar to the code that reads it.

use super::fen::Extent;
use super::moves::{self, Observer};
use super::{Parsed, built_in, declared, feen};
use crate::error::{ParseError, TextError};
use crate::layout::{OwnedPosition, PositionBuf, SmallPositionBuf, Store, with_room};
use crate::scan::Cursor;
use crate::value::{
    Actor, Coordinate, Game, GameOptions, Grammar, Piece, Reader, Side, Style, StyleName,
};

impl Reader {
    /// Reads `text`. Literals and lines of files come through here.
    pub fn read<S: Store>(self, text: &str) -> Result<Parsed<S>, ParseError> {
        self.read_observed(text, &mut moves::ignore)
    }

    /// Like [`read`](Self::read), and tells `observer` of each move.
    pub fn read_observed<S: Store>(
        self,
        text: &str,
        observer: &mut dyn Observer,
    ) -> Result<Parsed<S>, ParseError> {
        match self.grammar {
            Grammar::Placement(options) => return feen::read_placement(text, options),
            Grammar::Feen(options) => return feen::read_checked(text, self.source, options),
            Grammar::Game(game, options) => {
                let parsed = Cursor::bounded(text, self.source)
                    .and_then(|cursor| scan_game(game, options, cursor, text, observer, keep));
                return parsed.map_err(|error| error.under(self.grammar));
            }
            // These are not positions. They come here only for a report to test its corrections.
            Grammar::Side => _ = text.parse::<Side>()?,
            Grammar::Snn => _ = StyleName::parse(text)?,
            Grammar::Sin => _ = Style::parse(text)?,
            Grammar::Epin => _ = Piece::parse(text)?,
            Grammar::Gan => _ = Actor::parse(text)?,
            Grammar::Cell => _ = Coordinate::parse(text)?,
            Grammar::Square(game) => _ = game.read_square(text)?,
            Grammar::Piece(game) => _ = game.read_piece(text)?,
            Grammar::Move(game) => _ = game.read_move(text)?,
            Grammar::Hand => feen::read_hand(text)?,
        }
        let no_position = OwnedPosition::of_board(S::copy_of(&[]));
        Ok(Parsed::new(no_position, text.len()))
    }
}

/// Reads a position of any game into a buffer on the stack, and gives `finish` the result with
/// that buffer. After a broken rule or an illegal move, the buffer holds the position at fault.
pub(crate) fn scan_game<R>(
    game: &'static Game,
    options: GameOptions,
    cursor: Cursor<'_>,
    text: &str,
    observer: &mut dyn Observer,
    finish: impl FnOnce(Result<Extent, TextError>, &PositionBuf) -> R,
) -> R {
    if game.built_in.is_some() {
        let mut buffer = SmallPositionBuf::new(game);
        let scanned = built_in::scan(cursor, text, options, &mut buffer, observer);
        return finish(scanned, &buffer);
    }
    with_room(game, |buffer, state| {
        let scanned = declared::scan(cursor, text, options, buffer, state);
        let has_aliases = game.kinds.iter().any(|kind| kind.spellings.len() > 1);
        if scanned.is_ok() && has_aliases {
            // Equal positions must have equal bytes, so each piece takes its first spelling.
            buffer.set(state);
        } else if scanned.is_ok() && game.has_hands() && game.dialect.is_none() {
            // FEEN's hands were read into the state alone.
            buffer.set_hands(state);
        }
        finish(scanned, buffer)
    })
}

/// Copies a position that was read from its buffer into the caller's store.
fn keep<S: Store>(
    scanned: Result<Extent, TextError>,
    buffer: &PositionBuf,
) -> Result<Parsed<S>, TextError> {
    let extent = scanned?;
    Ok(Parsed {
        extras: buffer.extras,
        fields: buffer.fields,
        counter_may_follow: extent.counter_may_follow,
        ..Parsed::new(OwnedPosition::copy_of(buffer.position()), extent.end)
    })
}
