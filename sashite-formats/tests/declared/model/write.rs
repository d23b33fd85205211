//! The notations, written canonically or with the liberties that they allow.

use std::cmp::Reverse;

use super::{Game, Notation, Piece, Position, WALL};

/// The default is canonical text.
#[derive(Clone, Copy, Default)]
pub(crate) struct Liberties {
    pub(crate) aliases: bool,
    pub(crate) hands_reversed: bool,
    pub(crate) pockets_as_rank: bool,
    /// Counts of empty squares, in a game that has a character for them.
    pub(crate) counts: bool,
}

impl Game {
    pub(crate) fn write(&self, position: &Position, liberties: Liberties) -> String {
        let Position { turn, styles, fields, .. } = position;
        let board = self.write_board(position, liberties);
        let [first, second] = [0, 1].map(|holder| self.write_hand(position, holder, liberties));
        let both = format!("{first}{second}");
        match self.notation {
            Notation::Feen => {
                let styles = [styles[0], styles[1].to_ascii_lowercase()];
                format!("{board} {first}/{second} {}/{}", styles[*turn], styles[1 - turn])
            }
            Notation::Fen => {
                let pockets = match (self.has_hands(), liberties.pockets_as_rank) {
                    (false, _) => both,
                    (true, false) => format!("[{both}]"),
                    (true, true) => format!("/{both}"),
                };
                format!("{board}{pockets} {}{fields}", ["w", "b"][*turn])
            }
            Notation::Plain => {
                let pockets = if self.has_hands() { format!("[{both}]") } else { both };
                format!("{board}{pockets} {}{fields}", self.turns[*turn])
            }
            Notation::Sfen => {
                let hands = if both.is_empty() { "-" } else { &both };
                format!("{board} {} {hands}{fields}", ["b", "w"][*turn])
            }
        }
    }

    /// The text of its `sashite::Position`.
    pub(crate) fn write_feen(&self, position: &Position) -> String {
        Self { notation: Notation::Feen, empty: None, ..self.clone() }
            .write(position, Liberties::default())
    }

    fn write_board(&self, position: &Position, liberties: Liberties) -> String {
        let mut squares = position.board.iter();
        let mut rank = |&width: &usize| {
            let rank: Vec<_> = squares.by_ref().take(width).collect();
            let runs = rank.chunk_by(|a, b| a.is_none() && b.is_none()).map(|run| match *run[0] {
                Some(piece) => self.spell(piece, position, liberties),
                None => match self.empty {
                    Some(empty) if !liberties.counts => empty.to_string().repeat(run.len()),
                    _ => run.len().to_string(),
                },
            });
            runs.collect::<String>()
        };
        let layers =
            (0..self.layers).map(|_| Vec::from_iter(self.widths.iter().map(&mut rank)).join("/"));
        Vec::from_iter(layers).join("//")
    }

    fn write_hand(&self, position: &Position, holder: usize, liberties: Liberties) -> String {
        let held = position.hands[holder].iter().filter(|(_, count)| **count > 0);
        let mut items: Vec<(String, usize)> =
            held.map(|(&piece, &count)| (self.spell(piece, position, liberties), count)).collect();
        if self.notation == Notation::Feen {
            items.sort_by_key(|(spelling, count)| {
                let letter = spelling.chars().find(char::is_ascii_alphabetic).unwrap();
                let sign = "-+".find(&spelling[..1]).unwrap_or(2);
                let marks = (sign, spelling.contains('^'), spelling.contains('\''));
                (Reverse(*count), letter.to_ascii_uppercase(), letter, marks)
            });
        }
        if liberties.hands_reversed {
            items.reverse();
        }
        let item = |(spelling, count): (String, usize)| match self.notation {
            Notation::Feen | Notation::Sfen if count > 1 => format!("{count}{spelling}"),
            _ => spelling.repeat(count),
        };
        items.into_iter().map(item).collect()
    }

    fn spell(&self, (kind, side): Piece, position: &Position, liberties: Liberties) -> String {
        let is_feen = self.notation == Notation::Feen;
        if let (WALL, Some((character, letter))) = ((kind, side), self.wall) {
            return if is_feen { letter } else { character }.to_string();
        }
        let kind = &self.kinds[kind];
        if let Some(characters) = kind.characters.filter(|_| !is_feen) {
            return characters[side].unwrap_or('?').to_string();
        }
        let given = kind.spellings[if liberties.aliases { kind.spellings.len() - 1 } else { 0 }];
        let mut spelling = match given.strip_suffix('~') {
            Some(letter) if self.notation == Notation::Feen => format!("+{letter}"),
            _ => given.to_owned(),
        };
        if kind.styles.is_some_and(|styles| !styles.contains(position.styles[side])) {
            spelling.push('\'');
        }
        if side == 0 { spelling } else { spelling.to_lowercase() }
    }
}
