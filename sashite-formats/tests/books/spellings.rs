//! Random games, written in every spelling and joined in every way, read back as the same games.

use cozy_chess::{Board, Color, GameStatus};
use fastrand::Rng;
use sashite_formats::{PlyOptions, Request};

use crate::random_games::{Turn, play};
use crate::read::{FEN, games, summary};

const BLANKS: &[&str] = &[" ", " ", " ", "  ", "\t", "\n", "\r\n"];
const ANNOTATIONS: &[&str] = &[
    "$1",
    "+-",
    "-+",
    "+/-",
    "-/+",
    "+=",
    "=+",
    "+/=",
    "=/+",
    "=",
    "±",
    "∓",
    "⩲",
    "⩱",
    "∞",
    "N",
    "D",
    "!",
    "?",
    "{a note}",
    "{1-0 (\n1. e4}",
    "{[%clk 0:01:00]}",
    "; 1-0 {\n",
    "\n% 1. d4\n",
];
const RESULTS: &[&str] =
    &["1-0", "0-1", "1/2-1/2", "1/2", "½-½", "½–½", "*", "1-0 1-0", "1-0 {x} *"];
const TAGS: &[&str] = &[
    r#"[Event "The "Big" One"]"#,
    r#"[Time-Control "5"]"#,
    r#"[Site "C:\"]"#,
    r#"[White "a \"b\""]"#,
    "[Round \"1\"]\n[Round \"1\"]",
];
/// What may stand between any two games.
const LINE_JOINS: &[&str] =
    &["\n", "\r\n", "\r", "\n\n", "\n\u{feff}", "\n% note\n", "\n\n{Closed} ", "\n  "];

struct Writer {
    random: Rng,
    text: String,
}

impl Writer {
    fn pick(&mut self, options: &[&'static str]) -> &'static str {
        options[self.random.usize(..options.len())]
    }

    fn write_one_of(&mut self, options: &[&'static str]) {
        let picked = self.pick(options);
        self.text += picked;
    }

    fn one_in(&mut self, count: usize) -> bool {
        self.random.usize(..count) == 0
    }

    fn write_move(&mut self, turn: &Turn, needs_number: bool) {
        let number = turn.before.fullmove_number();
        let dots = match turn.before.side_to_move() {
            Color::White if needs_number || !self.one_in(5) => Some(self.pick(&[".", ". "])),
            Color::Black if self.one_in(4) => {
                Some(self.pick(&["...", "... ", ". ...", ".. ", "…"]))
            }
            _ => None,
        };
        if let Some(dots) = dots {
            self.text += &format!("{number}{dots}");
        }
        let san = turn.san();
        let takes_in_passing = san.contains('x') && turn.before.piece_on(turn.played.to).is_none();
        let written = match self.random.usize(..5) {
            0 => turn.uci(),
            1 => san.replace(['+', '#'], ""),
            2 => san.replace('O', "0") + self.pick(&["", "!", "?!"]),
            3 if takes_in_passing => san.replace(['+', '#'], "") + "e.p.",
            _ => san,
        };
        self.text += &written;
    }

    fn write_line(&mut self, turns: &[Turn], nesting: usize) {
        for (index, turn) in turns.iter().enumerate() {
            if index > 0 {
                self.write_one_of(BLANKS);
            }
            self.write_move(turn, index == 0);
            if self.one_in(6) {
                self.text.push(' ');
                self.write_one_of(ANNOTATIONS);
            }
            if nesting < 2 && self.one_in(10) {
                self.write_variation(&turn.before, nesting + 1);
            }
        }
    }

    fn write_variation(&mut self, start: &Board, nesting: usize) {
        self.write_one_of(&[" (", "( ", "\n("]);
        let passed = start.null_move().filter(|_| self.one_in(3));
        if passed.is_some() {
            self.write_one_of(&["-- ", "--- ", "Z0 "]);
        }
        let turns = play(passed.as_ref().unwrap_or(start), 3, usize::MAX, &mut self.random);
        self.write_line(&turns, nesting);
        self.text.push(')');
    }

    fn write_tags(&mut self) {
        let mut tags = TAGS.to_vec();
        self.random.shuffle(&mut tags);
        for tag in &tags[..self.random.usize(1..=TAGS.len())] {
            self.text += tag;
            self.write_one_of(&["\n", "\n", "\r\n", "\n\n", " ", ""]);
        }
    }

    /// Writes a game, and what separates it from the next.
    fn write_game(&mut self, turns: &[Turn]) {
        if self.one_in(2) {
            self.write_tags();
        }
        self.write_line(turns, 0);
        let has_result = !self.one_in(3);
        if has_result {
            self.write_one_of(BLANKS);
            let is_mate = turns.last().unwrap().after().status() == GameStatus::Won;
            self.write_one_of(if is_mate { &["*"] } else { RESULTS });
        }
        let shares_line = has_result && self.one_in(3);
        self.write_one_of(if shares_line { &[" "] } else { LINE_JOINS });
    }
}

#[test]
fn games_in_any_spelling_are_read_back() {
    for seed in 0..400 {
        let mut writer = Writer { random: Rng::with_seed(seed), text: String::new() };
        let mut expected = Vec::new();
        for _ in 0..4 {
            // After one ply and a comment, `1. e5` could as well be Black's reply.
            let plies = writer.random.usize(2..40);
            let turns = play(&Board::default(), plies, usize::MAX, &mut writer.random);
            writer.write_game(&turns);
            expected.push(turns.iter().map(Turn::uci).collect::<Vec<_>>().join(" "));
        }
        writer.write_one_of(&["", "\u{1a}"]);
        assert_eq!(games(&FEN, &writer.text), expected, "seed {seed}:\n{}", writer.text);

        // Passing over the later moves must find the same games.
        let options = PlyOptions { depth: 2, mainline: true, ..PlyOptions::ALL };
        let entries = summary(&Request { plies: Some(options), ..FEN }, &writer.text);
        let count = |entry: &String| entry.rsplit('=').next().unwrap().parse::<usize>().unwrap();
        assert_eq!(entries.iter().map(count).sum::<usize>(), 2 * expected.len(), "seed {seed}");
    }
}
