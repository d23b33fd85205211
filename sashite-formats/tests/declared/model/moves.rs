//! Moves on a flat board, read by trying every name that the game has.

use super::{Game, Kind, Names, Notation};

/// Squares and kinds are given by their numbers.
#[derive(Clone, Debug, PartialEq)]
pub(crate) enum Move {
    /// The text is what the promotion is written as, or empty.
    Step(usize, usize, String),
    Drop(usize, usize),
    Pass,
}

impl Game {
    pub(crate) fn read_move(&self, text: &str) -> Option<Move> {
        if text == "0000" || text.eq_ignore_ascii_case("pass") {
            return Some(Move::Pass);
        }
        if let Some((name, rest)) = text.split_once(self.drop_sign())
            && let Some((to, "")) = self.take_square(rest)
        {
            let is_named = |kind: &Kind| names(kind).contains(&name.to_ascii_uppercase());
            let has_character = |kind: &Kind| characters(kind).any(|own| own == name);
            let kind = self.kinds.iter().position(|kind| is_named(kind) || has_character(kind))?;
            return self.droppable().contains(&kind).then_some(Move::Drop(kind, to));
        }
        let (from, rest) = self.take_square(text)?;
        if rest.is_empty() {
            return (self.kinds.len() == 1).then_some(Move::Drop(0, from));
        }
        let (to, suffix) = self.take_square(rest.strip_prefix('-').unwrap_or(rest))?;
        let promotions = self.promotions();
        let promotion = match suffix.strip_prefix('=') {
            Some(name) if !name.is_empty() && !promotions.contains(&"+".to_owned()) => name,
            _ => suffix,
        };
        let promotion = promotion.to_ascii_lowercase();
        promotions.contains(&promotion).then_some(Move::Step(from, to, promotion))
    }

    pub(crate) fn write_move(&self, written: &Move) -> String {
        let name = |index: &usize| self.square_name(self.squares()[*index]);
        match written {
            Move::Step(from, to, promotion) => format!("{}{}{promotion}", name(from), name(to)),
            Move::Drop(_, to) if self.kinds.len() == 1 => name(to),
            Move::Drop(kind, to) => {
                let kind = &self.kinds[*kind];
                let kind = characters(kind).next().unwrap_or(kind.spellings[0].to_owned());
                format!("{kind}{}{}", self.drop_sign(), name(to))
            }
            Move::Pass if self.notation == Notation::Sfen || self.names == Names::Gtp => {
                "pass".to_owned()
            }
            Move::Pass => "0000".to_owned(),
        }
    }

    /// All that may follow the squares of a step, including nothing.
    pub(crate) fn promotions(&self) -> Vec<String> {
        let promoted = self.kinds.iter().filter(|kind| kind.from.is_some());
        let suffix = |kind: &Kind| match kind.spellings[0] {
            spelling if spelling.starts_with('+') => "+".to_owned(),
            spelling => spelling.to_lowercase(),
        };
        promoted.map(suffix).chain([String::new()]).collect()
    }

    pub(crate) fn droppable(&self) -> Vec<usize> {
        let has_no_supply = self.notation == Notation::Plain && !self.has_hands();
        let may_drop = |&index: &usize| has_no_supply || self.kinds[index].sides[0].held_by_owner;
        (0..self.kinds.len()).filter(may_drop).collect()
    }

    fn drop_sign(&self) -> char {
        if self.notation == Notation::Sfen { '*' } else { '@' }
    }

    /// The square that `text` starts with, and the rest.
    fn take_square<'t>(&self, text: &'t str) -> Option<(usize, &'t str)> {
        self.squares().into_iter().enumerate().find_map(|(index, square)| {
            let name = self.square_name(square);
            let (start, rest) = text.split_at_checked(name.len())?;
            let is_name =
                start == name || (self.names == Names::Gtp && start.eq_ignore_ascii_case(&name));
            // `a1` does not start `a10`.
            let ends =
                self.names == Names::Usi || !rest.starts_with(|next: char| next.is_ascii_digit());
            (is_name && ends).then_some((index, rest))
        })
    }
}

fn names(kind: &Kind) -> Vec<String> {
    let spellings = kind.spellings.iter().filter(|_| kind.characters.is_none());
    spellings.map(|&spelling| spelling.to_owned()).collect()
}

fn characters(kind: &Kind) -> impl Iterator<Item = String> {
    kind.characters.into_iter().flatten().flatten().map(String::from)
}
