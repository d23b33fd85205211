//! The lines below the board of a picture. Each gives one fact, as in `turn: Black`.

use sashite_syntax::game::Game;
use sashite_syntax::report::{Fact, Shown};
use sashite_syntax::token::Side;

use super::error::{Flaw, Problem};
use super::snippet::{Snippet, is_digit};

/// The lines below a board, before they are read.
pub(super) struct Caption<'t> {
    /// The game, or `None` for FEEN.
    pub(super) game: Option<&'static Game>,
    pub(super) lines: Vec<Snippet<'t>>,
    /// The place after the last character of the picture.
    pub(super) end: Snippet<'t>,
    /// The facts that may have a line, in the order of the usual text's fields.
    names: Vec<(Fact, String)>,
}

/// What a caption says.
pub(super) struct Facts<'t> {
    pub(super) game: Option<&'static Game>,
    /// Each fact that may have a line, and the value on that line if there is one.
    pub(super) values: Vec<(Fact, Option<Snippet<'t>>)>,
    /// The place after the last character of the picture.
    pub(super) end: Snippet<'t>,
}

impl<'t> Caption<'t> {
    /// Takes the caption off the `lines` of a picture, which leaves those of its board.
    pub(super) fn split_off(
        lines: &mut Vec<Snippet<'t>>,
        game: Option<&'static Game>,
        end: Snippet<'t>,
    ) -> Self {
        let facts = Shown::blank(game, Side::First).possible_facts();
        let names = facts.map(|fact| (fact, fact.to_string().trim().to_owned())).collect();
        let mut caption = Self { game, lines: Vec::new(), end, names };
        let is_fact =
            |&line: &Snippet<'_>| caption.has_colon_of_fact(line) || caption.starts_with_name(line);
        if let Some(first) = lines.iter().position(is_fact) {
            caption.lines = lines.split_off(first);
        }
        caption
    }

    /// Where a game writes a square as a colon, only a known name before the colon and a number
    /// after it make the line a fact, and not a rank.
    fn has_colon_of_fact(&self, line: Snippet<'_>) -> bool {
        let Some((name, value)) = split_at_colon(line) else { return false };
        !line.is_own_sign(':')
            || (self.index_of(name).is_some() && value.text.starts_with(is_digit))
    }

    /// A line that lacks its colon, as `turn first` does, must not pass for a rank of nine pieces.
    /// A counter with a name of one letter does not count, since a rank may start with that letter.
    fn starts_with_name(&self, line: Snippet<'_>) -> bool {
        let ends_name = |character: char| character.is_whitespace() || character == ':';
        let long_names = self.names.iter().map(|(_, name)| name).filter(|name| name.len() > 1);
        let mut rests = long_names.filter_map(|name| line.strip_word(name));
        rests.any(|rest| rest.text.starts_with(ends_name))
    }

    fn index_of(&self, name: Snippet<'_>) -> Option<usize> {
        self.names.iter().position(|(_, known)| name.is_word(known))
    }

    /// Each line must have a value, and the name of a fact that no earlier line has.
    pub(super) fn read(&self) -> Result<Facts<'t>, Flaw> {
        let mut values: Vec<_> = self.names.iter().map(|&(fact, _)| (fact, None)).collect();
        for &line in &self.lines {
            let Some((name, value)) = split_at_colon(line) else {
                return Err(line.error(Problem::NoColon));
            };
            let Some(index) = self.index_of(name) else {
                let names = self.names.iter().map(|(_, name)| name.clone()).collect();
                return Err(name.error(Problem::UnknownName { names }));
            };
            let (_, given) = &mut values[index];
            if given.is_some() {
                return Err(name.error(Problem::RepeatedName));
            }
            if value.text.is_empty() {
                return Err(value.error(Problem::NoValue));
            }
            *given = Some(value);
        }
        Ok(Facts { game: self.game, values, end: self.end })
    }
}

impl<'t> Facts<'t> {
    /// The value on the line of `fact`, if there is one.
    pub(super) fn value(&self, fact: Fact) -> Option<Snippet<'t>> {
        self.values.iter().find(|(known, _)| *known == fact).and_then(|&(_, value)| value)
    }

    /// What a diagram shows for `fact` if the text of its position left that out.
    pub(super) fn default_of(&self, fact: Fact) -> String {
        match fact {
            Fact::Counter(counter, _) => counter.default.to_string(),
            _ => Shown::blank(self.game, Side::First).value(fact).to_string(),
        }
    }

    /// What a diagram calls `side` on the line of the turn.
    pub(super) fn player_name(&self, side: Side) -> String {
        Shown::blank(self.game, side).value(Fact::Turn).to_string()
    }
}

/// The name and the value of a line.
fn split_at_colon(line: Snippet<'_>) -> Option<(Snippet<'_>, Snippet<'_>)> {
    let (name, value) = line.text.split_once(':')?;
    Some((line.part(name).trim(), line.part(value).trim()))
}
