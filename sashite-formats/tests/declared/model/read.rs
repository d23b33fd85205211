//! The notations, read by splitting strings.

use super::{Game, Notation, Piece, Position, Refusal, WALL};

impl Game {
    pub(crate) fn read(&self, text: &str, partial: bool) -> Result<Position, Refusal> {
        let position = self.read_unchecked(text).ok_or(Refusal::Text)?;
        self.check(&position, partial).map(|()| position)
    }

    pub(crate) fn read_unchecked(&self, text: &str) -> Option<Position> {
        let style = self.styles.chars().next()?;
        let mut position = Position {
            board: Vec::new(),
            hands: Default::default(),
            turn: 0,
            styles: [style; 2],
            fields: String::new(),
        };
        match self.notation {
            Notation::Feen => self.read_feen(text, &mut position),
            Notation::Fen => self.read_fen(text, &mut position),
            Notation::Sfen => self.read_sfen(text, &mut position),
            Notation::Plain => self.read_plain(text, &mut position),
        }?;
        Some(position)
    }

    fn read_feen(&self, text: &str, position: &mut Position) -> Option<()> {
        let [board, hands, styles] = text.split(' ').collect::<Vec<_>>()[..] else { return None };
        let [active, '/', waiting] = styles.chars().collect::<Vec<_>>()[..] else { return None };
        require(active.is_lowercase() != waiting.is_lowercase())?;
        position.turn = usize::from(active.is_lowercase());
        for style in [active, waiting] {
            require(self.styles.contains(style.to_ascii_uppercase()))?;
            position.styles[usize::from(style.is_lowercase())] = style.to_ascii_uppercase();
        }
        let (first, second) = hands.split_once('/')?;
        self.read_hand(first, Some(0), position)?;
        self.read_hand(second, Some(1), position)?;
        self.read_board(board, position)
    }

    fn read_sfen(&self, text: &str, position: &mut Position) -> Option<()> {
        let mut words = text.split_ascii_whitespace();
        self.read_board(words.next()?, position)?;
        let turn = words.next()?;
        position.turn = ["b", "w"].iter().position(|&letter| letter == turn)?;
        if let Some(hands) = words.next().filter(|&hands| hands != "-") {
            self.read_hand(hands, None, position)?;
        }
        position.fields = format!(" {}", words.next().map_or(Some(1), counter)?.max(1));
        require(words.next().is_none())
    }

    fn read_plain(&self, text: &str, position: &mut Position) -> Option<()> {
        let mut words = text.split_ascii_whitespace();
        let mut board = words.next()?;
        if let Some(turn) = words.next() {
            position.turn = self.turns.iter().position(|&word| word == turn)?;
        }
        for &default in &self.counters {
            position.fields += &format!(" {}", words.next().map_or(Some(default), counter)?);
        }
        require(words.next().is_none())?;
        if self.has_hands()
            && let Some(open) = board.strip_suffix(']')
        {
            let pockets;
            (board, pockets) = open.split_once('[')?;
            require(!pockets.contains(|found: char| found.is_ascii_digit()))?;
            self.read_hand(pockets, None, position)?;
        }
        self.read_board(board, position)
    }

    fn read_fen(&self, text: &str, position: &mut Position) -> Option<()> {
        let words: Vec<&str> = text.split_ascii_whitespace().collect();
        let &[mut board, turn @ ("w" | "r" | "b"), ref fields @ ..] = &words[..] else {
            return None;
        };
        position.turn = usize::from(turn == "b");
        position.fields = self.read_fields(fields)?;
        if self.has_hands() {
            let pockets;
            (board, pockets) = match board.strip_suffix(']') {
                Some(open) => open.split_once('[')?,
                None => board.rsplit_once('/')?,
            };
            require(!pockets.contains(|found: char| found.is_ascii_digit()))?;
            self.read_hand(if pockets == "-" { "" } else { pockets }, None, position)?;
        }
        self.read_board(board, position)
    }

    fn read_fields(&self, mut words: &[&str]) -> Option<String> {
        let is_counter = |word: &&str| counter(word).is_some();
        let mut written = String::from(if words.iter().any(is_counter) { "" } else { " - -" });
        if let [castling, passed, rest @ ..] = words
            && self.is_castling(castling)
        {
            require(*passed == "-" || plain_number(passed).is_some() || self.are_squares(passed))?;
            (written, words) = (format!(" {castling} {passed}"), rest);
        }
        if let [left, rest @ ..] = words
            && are_check_counts(left)
        {
            (written, words) = (format!("{written} {left}"), rest);
        }
        let mut given = String::new();
        if let [rest @ .., last] = words
            && last.strip_prefix('+').is_some_and(are_check_counts)
        {
            (given, words) = (format!(" {last}"), rest);
        }
        let (clock, number) = match words {
            [] => (0, 1),
            [clock] => (counter(clock)?, 1),
            [clock, number] => (counter(clock)?, counter(number)?.max(1)),
            _ => return None,
        };
        Some(format!("{written} {clock} {number}{given}"))
    }

    fn is_castling(&self, word: &str) -> bool {
        let files: String = ('a'..='z').take(self.widths[0]).chain(['k', 'q']).collect();
        let is_castling_letter = |letter: char| files.contains(letter.to_ascii_lowercase());
        word == "-"
            || word
                .chars()
                .all(|letter| is_castling_letter(letter) && word.matches(letter).count() == 1)
    }

    /// Whether `word` is one to three different squares, each of which starts with its one letter.
    fn are_squares(&self, word: &str) -> bool {
        let starts =
            (0..word.len()).filter(|&at| at == 0 || word.as_bytes()[at].is_ascii_alphabetic());
        let bounds: Vec<usize> = starts.chain([word.len()]).collect();
        let names: Vec<&str> = bounds.windows(2).map(|pair| &word[pair[0]..pair[1]]).collect();
        let named = self.squares().into_iter().map(|square| self.square_name(square));
        (1..=3).contains(&names.len())
            && named.filter(|name| names.contains(&name.as_str())).count() == names.len()
    }

    fn read_board(&self, text: &str, position: &mut Position) -> Option<()> {
        require(text.split("//").count() == self.layers)?;
        for layer in text.split("//") {
            require(layer.split('/').count() == self.widths.len())?;
            for (mut rank, width) in layer.split('/').zip(&self.widths) {
                let end = position.board.len() + width;
                while !rank.is_empty() {
                    if let Some(rest) = self.empty.and_then(|empty| rank.strip_prefix(empty)) {
                        position.board.push(None);
                        rank = rest;
                        continue;
                    }
                    if let Some(rest) = self.wall.and_then(|(wall, _)| rank.strip_prefix(wall)) {
                        position.board.push(Some(WALL));
                        rank = rest;
                        continue;
                    }
                    match take_count(&mut rank)? {
                        Some(empty) => position.board.extend(vec![None; empty.min(width + 1)]),
                        None => {
                            position.board.push(Some(self.take_piece(&mut rank, position.styles)?))
                        }
                    }
                }
                require(position.board.len() == end)?;
            }
        }
        Some(())
    }

    /// Without a `holder`, each piece is in its own side's hand.
    fn read_hand(
        &self,
        mut text: &str,
        holder: Option<usize>,
        position: &mut Position,
    ) -> Option<()> {
        while !text.is_empty() {
            let count = take_count(&mut text)?.unwrap_or(1);
            let piece @ (kind, side) = self.take_piece(&mut text, position.styles)?;
            let (holder, limits) = (holder.unwrap_or(side), self.kinds[kind].sides[side]);
            require(if holder == side { limits.held_by_owner } else { limits.held_by_opponent })?;
            *position.hands[holder].entry(piece).or_default() += count;
            require(position.hands[holder].values().sum::<usize>() <= 1 << 20)?;
        }
        Some(())
    }

    fn take_piece(&self, text: &mut &str, styles: [char; 2]) -> Option<Piece> {
        for (index, kind) in self.kinds.iter().enumerate() {
            for (side, character) in kind.characters.into_iter().flatten().enumerate() {
                if let Some(rest) = character.and_then(|character| text.strip_prefix(character)) {
                    *text = rest;
                    return Some((index, side));
                }
            }
        }
        let letter = text.find(|found: char| found.is_ascii_alphabetic())?;
        let rest = text[letter + 1..].trim_start_matches(['^', '\'', '~']);
        let (token, side) = (&text[..text.len() - rest.len()], text.as_bytes()[letter] >= b'a');
        let (token, side) = (token.to_ascii_uppercase(), usize::from(side));
        *text = rest;
        let kind = self.kinds.iter().position(|kind| {
            let has = |side: usize| kind.styles.is_none_or(|all| all.contains(styles[side]));
            let spelled =
                |token: &str| kind.characters.is_none() && kind.spellings.contains(&token);
            match token.strip_suffix('\'') {
                None => has(side) && spelled(&token),
                Some(plain) => has(1 - side) && (spelled(&token) || !has(side) && spelled(plain)),
            }
        });
        Some((kind?, side))
    }
}

fn require(holds: bool) -> Option<()> {
    holds.then_some(())
}

/// The count that starts `text`, if one does. It fails on one that starts with 0.
fn take_count(text: &mut &str) -> Option<Option<usize>> {
    let rest = text.trim_start_matches(|found: char| found.is_ascii_digit());
    let digits = &text[..text.len() - rest.len()];
    *text = rest;
    require(!digits.starts_with('0')).map(|()| digits.parse().ok())
}

fn counter(word: &str) -> Option<u32> {
    word.parse().ok().filter(|_| !word.starts_with('+'))
}

fn plain_number(word: &str) -> Option<u32> {
    counter(word).filter(|number| number.to_string() == word)
}

fn are_check_counts(word: &str) -> bool {
    let is_count = |word| plain_number(word).is_some_and(|count| count < 256);
    word.split_once('+').is_some_and(|(first, second)| is_count(first) && is_count(second))
}
