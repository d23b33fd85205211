//! The readers and writers of whole positions, and the one dispatch to them.

pub mod built_in;
pub mod declared;
pub mod feen;
pub(crate) mod fen;
pub mod moves;
pub(crate) mod out;

use core::fmt;
use core::ops::ControlFlow;

use self::fen::Extent;
use self::moves::{Observer, Played};
use crate::error::{AtFault, ParseError, ReadBy, Referee, TextError, Warning};
use crate::layout::{
    ExtraFields, GameView, OwnedPosition, PositionBuf, SmallPositionBuf, Store, VariantFields,
    state_len, with_room,
};
use crate::scan::Cursor;
use crate::value::{
    Actor, Coordinate, Game, GameOptions, Grammar, Piece, Reader, Side, Source, Style, StyleName,
    Styles,
};

/// What a text turned out to hold. Whatever its notation lacks is empty.
#[derive(Debug)]
pub struct Parsed<S> {
    /// The board, hands and styles, after any moves.
    pub position: OwnedPosition<S>,
    /// What FEN and SFEN add.
    pub extras: ExtraFields,
    /// What a declared game's FEN adds.
    pub fields: VariantFields,
    /// The position of a declared game, in its own terms.
    pub state: S,
    /// Where the rest of a line starts.
    pub end: usize,
    /// Whether a counter could have stood there.
    pub open: bool,
    /// Whether the board has a shape, or is meant to have none.
    pub(crate) plausible: bool,
    /// A likely typo in FEEN.
    pub warning: Option<Warning>,
}

impl<S: Store> Parsed<S> {
    fn of(position: OwnedPosition<S>, end: usize) -> Self {
        let (extras, fields, state) =
            (ExtraFields::DEFAULT, VariantFields::DEFAULT, S::copy_of(&[]));
        Self { position, extras, fields, state, end, open: false, plausible: true, warning: None }
    }

    fn empty(text: &str) -> Self {
        Self::of(board_alone(S::copy_of(&[])), text.len())
    }

    fn of_buffer(buffer: &PositionBuf, Extent { end, open, .. }: Extent) -> Self {
        Self {
            extras: buffer.extras,
            fields: buffer.fields,
            open,
            ..Self::of(OwnedPosition::copy_of(buffer.position()), end)
        }
    }

    /// The position, if it was read as one of `game`.
    pub fn view(&self, game: &'static Game) -> GameView<'_> {
        GameView { game, position: self.position.view(), extras: self.extras, fields: self.fields }
    }
}

impl Reader {
    /// Reads `text`. Literals and lines of files all come through here.
    pub fn read<S: Store>(self, text: &str) -> Result<Parsed<S>, ParseError> {
        self.read_observed(text, &mut |_| ControlFlow::Continue(()))
    }

    /// Like [`read`](Self::read), and tells `observer` of each move.
    pub fn read_observed<S: Store>(
        self,
        text: &str,
        observer: Observer<'_>,
    ) -> Result<Parsed<S>, ParseError> {
        self.dispatch(text, |game, options| {
            let referee = Referee::new(game, options, |referee, text, source, at_fault| {
                let observer = &mut |_: Played<'_>| ControlFlow::Continue(());
                read_game::<()>(referee, text, source, observer, at_fault).map(drop)
            });
            read_game(referee, text, self.source, observer, &mut |_, _| {})
                .map_err(|mistake| referee.refuse(mistake))
        })
    }

    /// Reads chess and shogi by the grammar alone, and keeps nothing.
    pub(crate) fn read_without_rules(self, text: &str) -> Result<Parsed<()>, ParseError> {
        self.dispatch(text, |game, _| {
            built_in::read(text, self.source, &mut SmallPositionBuf::new(game))
                .map(|_| Parsed::empty(text))
        })
    }

    fn dispatch<S: Store>(
        self,
        text: &str,
        read_game: impl FnOnce(&'static Game, GameOptions) -> Result<Parsed<S>, ParseError>,
    ) -> Result<Parsed<S>, ParseError> {
        match self.grammar {
            Grammar::Side => _ = text.parse::<Side>()?,
            Grammar::Snn => _ = StyleName::parse(text)?,
            Grammar::Sin => _ = Style::parse(text)?,
            Grammar::Epin => _ = Piece::parse(text)?,
            Grammar::Gan => _ = Actor::parse(text)?,
            Grammar::Cell => _ = Coordinate::parse(text)?,
            Grammar::Square(game) => _ = game.read_square(text)?,
            Grammar::Piece(game) => _ = game.read_piece(text)?,
            Grammar::Hand => feen::read_hand(text)?,
            Grammar::Placement(options) => return feen::read_placement(text, options),
            Grammar::Feen(options) => return feen::read_checked(text, self.source, options),
            Grammar::Game(game, options) => return read_game(game, options),
        }
        Ok(Parsed::empty(text))
    }
}

impl ParseError {
    /// Reads another text in the way that the refused one was read.
    pub(crate) fn read_instead(&self, text: &str) -> Result<Parsed<()>, Self> {
        let source = self.mistake.source;
        match self.read_by {
            ReadBy::Grammar(grammar) => grammar.from(source).read_without_rules(text),
            ReadBy::Referee(referee) => {
                referee.read(text, source, &mut |_, _| {}).map(|()| Parsed::empty(text))
            }
        }
    }
}

fn read_game<S: Store>(
    Referee { game, options, .. }: Referee,
    text: &str,
    source: Source,
    observer: Observer<'_>,
    at_fault: AtFault<'_>,
) -> Result<Parsed<S>, TextError> {
    let cursor = Cursor::bounded(text, source)?;
    if game.built_in.is_some() {
        let mut buffer = SmallPositionBuf::new(game);
        let extent = built_in::scan(cursor, options, &mut buffer, observer)
            .inspect_err(|mistake| at_fault(mistake, &buffer))?;
        return Ok(Parsed::of_buffer(&buffer, extent));
    }
    with_room(game, |buffer, state| {
        let extent = declared::scan(cursor, text, options, buffer, state)
            .inspect_err(|mistake| at_fault(mistake, buffer))?;
        if game.kinds.iter().any(|kind| kind.spellings.len() > 1) {
            buffer.set(state);
        } else if game.has_hands() && game.dialect.is_none() {
            buffer.set_hands(state);
        }
        Ok(Parsed {
            state: S::copy_of(&state.0[..state_len(game)]),
            ..Parsed::of_buffer(buffer, extent)
        })
    })
}

fn board_alone<S: Store>(board: S) -> OwnedPosition<S> {
    OwnedPosition { board, hands: [S::copy_of(&[]), S::copy_of(&[])], styles: Styles::from_code(0) }
}

/// Writes the canonical text, in the game's notation.
impl fmt::Display for GameView<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.game.dialect {
            Some(dialect) => out::padded(f, &|out| fen::write_any(out, self, dialect)),
            None => feen::write(f, self.position),
        }
    }
}
