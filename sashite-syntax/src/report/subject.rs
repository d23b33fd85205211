//! What a diagram or a diff shows: a board of any notation, and what stands on its squares.

use core::fmt::{self, Display, Formatter};

use crate::game::CHESS;
use crate::layout::{BoardView, ExtraFields, GameView, HandView, PositionView, VariantFields};
use crate::value::{BuiltIn, Coordinate, Game, Side, Spelling, StackText, State, WrittenPiece};

/// Room for the name of any square, or for a part of one.
pub(super) type SquareLabel = StackText<8>;

/// A board, with as much of the rest of a position as its notation has.
#[derive(Clone, Copy)]
#[expect(missing_docs, reason = "they are named after the public types")]
pub enum Subject<'a> {
    Placement(BoardView<'a>),
    Position(PositionView<'a>),
    Game(GameView<'a>),
}

impl<'a> Subject<'a> {
    /// An empty position of `game`, or of FEEN, in which every fact but the turn has its default.
    pub fn blank(game: Option<&'static Game>, turn: Side) -> Self {
        // The facts of FEEN do not depend on the board or the styles, so any game's will do.
        let table = game.unwrap_or(&CHESS);
        let position = PositionView {
            board: BoardView(table.board),
            hands: [HandView(&[]); 2],
            styles: table.default_styles(turn),
        };
        let Some(game) = game else { return Self::Position(position) };
        let extras = ExtraFields::DEFAULT;
        Self::Game(GameView { game, position, extras, fields: VariantFields::DEFAULT })
    }

    pub(super) const fn board(&self) -> BoardView<'a> {
        match self {
            Self::Placement(board) | Self::Position(PositionView { board, .. }) => *board,
            Self::Game(view) => view.position.board,
        }
    }

    pub(super) const fn position(&self) -> Option<PositionView<'a>> {
        match self {
            Self::Placement(_) => None,
            Self::Position(position) | Self::Game(GameView { position, .. }) => Some(*position),
        }
    }

    pub(super) const fn game(&self) -> Option<&'static Game> {
        if let Self::Game(view) = self { Some(view.game) } else { None }
    }

    pub(super) fn is_chess(&self) -> bool {
        self.game().is_some_and(|game| game.built_in == Some(BuiltIn::Chess))
    }

    /// What stands on a square, as the notation spells it.
    pub(super) fn occupant(&self, index: usize) -> Occupant {
        let Some(piece) = self.board().piece(index) else { return Occupant(None) };
        let written = match self.game() {
            // A chess diagram shows plain letters, without the marks that FEEN would add.
            Some(game) if self.is_chess() => game.written(piece.unmarked()),
            Some(game) => game.written(piece),
            None => WrittenPiece::Spelled(Spelling { piece, tilde: false }),
        };
        Occupant(Some(written))
    }

    /// The game's own name for a square, or its name in CELL if there is no game.
    pub(super) fn square_name(&self, square: Coordinate) -> SquareLabel {
        let name = match self.game() {
            Some(game) => SquareLabel::format(format_args!("{}", game.square_name(square))),
            None => SquareLabel::format(format_args!("{square}")),
        };
        name.expect("no square has a longer name")
    }
}

/// What stands on a square. An empty one displays as `.`, or as `empty` with `{:#}`.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) struct Occupant(pub(super) Option<WrittenPiece>);

impl Occupant {
    /// Its spelling, unless it is a single character with no marks.
    const fn spelling(self) -> Option<Spelling> {
        if let Some(WrittenPiece::Spelled(spelling)) = self.0 { Some(spelling) } else { None }
    }

    /// The number of characters before the letter.
    pub(super) fn prefix_width(self) -> usize {
        match self.spelling() {
            None | Some(Spelling { tilde: true, .. }) => 0,
            Some(Spelling { piece, .. }) => usize::from(piece.state() != State::Normal),
        }
    }

    /// The number of characters after the letter.
    pub(super) fn suffix_width(self) -> usize {
        match self.spelling() {
            None => 0,
            Some(Spelling { tilde: true, .. }) => 1,
            // Each suffix that the piece has is one bit.
            Some(Spelling { piece, .. }) => piece.suffixes().count_ones() as usize,
        }
    }
}

impl Display for Occupant {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        match self.0 {
            Some(written) => write!(f, "{written}"),
            None => f.write_str(if f.alternate() { "empty" } else { "." }),
        }
    }
}
