//! The lines below the board of a picture. Each gives one fact, as in `turn: Black`.

use core::fmt::Display;

use super::error::{BadPicture, PictureError};
use super::labels::is_digit;
use super::snippet::Snippet;
use crate::game::CHESS;
use crate::layout::{BoardView, ExtraFields, GameView, HandView, PositionView, VariantFields};
use crate::report::facts::Fact;
use crate::report::subject::Subject;
use crate::value::{Game, Side};

/// The lines below a board.
#[derive(Clone, Copy)]
pub(super) struct Caption<'t> {
    /// The game, or `None` for FEEN.
    pub(super) game: Option<&'static Game>,
    /// The whole picture.
    picture: Snippet<'t>,
    lines: Snippet<'t>,
}

impl<'t> Caption<'t> {
    /// Splits a picture into its board and its caption.
    pub(super) fn split_off(
        picture: Snippet<'t>,
        game: Option<&'static Game>,
    ) -> (Snippet<'t>, Self) {
        let mut caption = Self { game, picture, lines: picture.at_end() };
        if let Some(first) = picture.drawn_lines().find(|&line| caption.could_start_with(line)) {
            caption.lines = picture.slice(first.start..picture.end());
        }
        (picture.before(caption.lines), caption)
    }

    fn could_start_with(&self, line: Snippet<'_>) -> bool {
        self.has_colon_of_fact(line) || self.starts_with_name(line)
    }

    /// Where a game writes a square as a colon, only a known name before the colon and a number
    /// after it make the line a fact, and not a rank.
    fn has_colon_of_fact(&self, line: Snippet<'_>) -> bool {
        let Some(FactLine { name, value }) = FactLine::of(line) else { return false };
        if !line.is_own_sign(':') {
            return true;
        }
        self.facts().any(|fact| name.is_word(fact)) && value.text.starts_with(is_digit)
    }

    /// A line that lacks its colon, as `turn first` does, must not pass for a rank of nine pieces.
    /// A counter with a name of one letter does not count, since a rank may start with that letter.
    fn starts_with_name(&self, line: Snippet<'_>) -> bool {
        let is_one_letter =
            |fact| matches!(fact, Fact::Counter(counter, _) if counter.name.len() == 1);
        let ends_name = |character: char| character.is_whitespace() || character == ':';
        let starts_with =
            |fact| line.strip_word(fact).is_some_and(|rest| rest.text.starts_with(ends_name));
        self.facts().any(|fact| !is_one_letter(fact) && starts_with(fact))
    }

    pub(super) const fn is_empty(&self) -> bool {
        self.lines.text.is_empty()
    }

    /// Its first line or, if it has none, the place where that would start.
    pub(super) fn first_line(&self) -> Snippet<'t> {
        self.lines.drawn_lines().next().unwrap_or(self.at_end())
    }

    /// The place after the last character of the picture.
    pub(super) fn at_end(&self) -> Snippet<'t> {
        self.picture.trim().at_end()
    }

    /// A position with an empty board, in which every fact but the turn has its default.
    fn blank_position(&self, turn: Side) -> Subject<'static> {
        // The facts of FEEN do not depend on the board or the styles, so any game's will do.
        let game = self.game.unwrap_or(&CHESS);
        let position = PositionView {
            board: BoardView(game.board),
            hands: [HandView(&[]); 2],
            styles: game.default_styles(turn),
        };
        if self.game.is_none() {
            return Subject::Position(position);
        }
        let extras = ExtraFields::DEFAULT;
        Subject::Game(GameView { game, position, extras, fields: VariantFields::DEFAULT })
    }

    /// The facts that may have a line.
    pub(super) fn facts(&self) -> impl Iterator<Item = Fact> + use<> {
        self.blank_position(Side::First).possible_facts()
    }

    /// What a diagram shows for `fact` if the text of its position left that out.
    pub(super) fn default_of(&self, fact: Fact) -> impl Display + use<> {
        self.blank_position(Side::First).value(fact)
    }

    /// What a diagram calls `side` on the line of the turn.
    pub(super) fn player_name(&self, side: Side) -> impl Display + use<> {
        self.blank_position(side).value(Fact::Turn)
    }

    /// Checks that each line has a value, and the name of a fact that no earlier line has.
    pub(super) fn check_names(&self) -> Result<(), PictureError> {
        for line in self.lines.drawn_lines() {
            let Some(FactLine { name, value }) = FactLine::of(line) else {
                return Err(line.error(BadPicture::NoColon));
            };
            let Some(fact) = self.facts().find(|fact| name.is_word(fact)) else {
                return Err(name.error(BadPicture::UnknownName));
            };
            if self.value(fact).is_some_and(|first| first.start != value.start) {
                return Err(name.error(BadPicture::RepeatedName));
            }
            if value.text.is_empty() {
                return Err(value.error(BadPicture::NoValue));
            }
        }
        Ok(())
    }

    /// The value on the line of `fact`, if there is one.
    pub(super) fn value(&self, fact: Fact) -> Option<Snippet<'t>> {
        let mut lines = self.lines.drawn_lines().filter_map(FactLine::of);
        lines.find(|line| line.name.is_word(fact)).map(|line| line.value)
    }
}

/// The text on each side of a line's colon.
struct FactLine<'t> {
    name: Snippet<'t>,
    value: Snippet<'t>,
}

impl<'t> FactLine<'t> {
    fn of(line: Snippet<'t>) -> Option<Self> {
        let (name, value) = line.text.split_once(':')?;
        Some(Self { name: line.part(name).trim(), value: line.part(value).trim() })
    }
}
