//! One bad rank, square or line, put anywhere into a sound picture, never vanishes.

use fastrand::Rng;
use sashite_syntax::grammar::Grammar;

use crate::in_fen::crazyhouse;
use crate::in_plain::ataxx;
use crate::{FEEN, FEN, SFEN, grammar_of, read, usual_text};

const CASES: usize = 4000;
const BAD_SQUARES: [&str; 12] = ["-", "+", "?", "0", "*", "_", "é", "/", ":", "^", "#", "Z"];
const BAD_LINES: [&str; 9] = [
    "turn second",
    "turn = second",
    "turn: Blue",
    "turn: second",
    "turn:",
    "colour: red",
    "move number: 7x",
    "first hand: ?",
    "castling - -",
];

/// The parts of a picture, and the style in which they are drawn.
#[derive(Clone)]
struct Sketch {
    grammar: Grammar,
    /// The label and the squares of each rank.
    ranks: Vec<(String, Vec<&'static str>)>,
    caption: &'static str,
    between_squares: &'static str,
    is_labelled: bool,
    is_framed: bool,
}

impl Sketch {
    fn random(random: &mut Rng) -> Self {
        let any_size = [random.usize(2..6), random.usize(1..6)];
        let (grammar, [height, width], pieces, caption) = match random.u8(..6) {
            0 => (FEN, [8, 8], ["N", "b"], "halfmove clock: 3"),
            1 => (SFEN, [9, 9], ["+P", "g"], "second hand: 2p"),
            2 => (grammar_of::<crazyhouse::Position>(), [8, 8], [".", "."], "first hand: P"),
            3 => (grammar_of::<ataxx::Position>(), [7, 7], ["x", "o"], ""),
            4 => (FEEN, any_size, ["X", "-o"], ""),
            _ => (FEEN, any_size, ["K^", "r"], "first style: C\nsecond style: c"),
        };
        let label = |index: usize| {
            let letter = char::from(b'a' + index as u8);
            if grammar == SFEN { letter.to_string() } else { (height - index).to_string() }
        };
        let mut square = || random.choice([".", pieces[0], pieces[1]]).unwrap();
        let ranks = (0..height).map(|index| (label(index), (0..width).map(|_| square()).collect()));
        Self {
            grammar,
            ranks: ranks.collect(),
            caption,
            between_squares: random.choice(["", " ", " | "]).unwrap(),
            is_labelled: random.bool(),
            is_framed: random.bool(),
        }
    }

    fn lines(&self) -> Vec<String> {
        let bar = if self.is_framed { "|" } else { "" };
        let mut lines = Vec::new();
        for (label, squares) in &self.ranks {
            let label = if self.is_labelled { label } else { "" };
            lines.push(format!("{label} {bar}{}{bar}", squares.join(self.between_squares)));
        }
        if self.is_framed {
            lines.insert(0, "+-------+".to_owned());
            lines.push("+-------+".to_owned());
        }
        lines.extend(self.caption.lines().map(str::to_owned));
        lines
    }

    /// Writes `.` for each other way to draw an empty square, and says whether there was any.
    fn redraw_empty_squares(&mut self) -> bool {
        let is_chess = self.grammar == FEN;
        let squares = self.ranks.iter_mut().flat_map(|(_, squares)| squares);
        let empty = squares.filter(|square| **square == " " || (is_chess && **square == "-"));
        empty.map(|square| *square = ".").count() > 0
    }

    /// A rank of signs that could be taken for a frame. Blanks alone would be no line at all.
    fn bad_rank(&self, random: &mut Rng) -> Vec<&'static str> {
        let width = self.ranks[0].1.len();
        let has_boxes = self.between_squares.contains('|') && width > 1;
        let blank = if has_boxes { " " } else { "-" };
        vec![random.choice(["-", "+", "_", "*", blank]).unwrap(); width]
    }
}

#[test]
fn a_slip_is_refused_or_shows_in_the_result() {
    let mut random = Rng::with_seed(6);
    for _ in 0..CASES {
        let mut sketch = Sketch::random(&mut random);
        let sound = usual_text(sketch.grammar, &sketch.lines().join("\n"));
        let rank = random.usize(..sketch.ranks.len());
        let file = random.usize(..sketch.ranks[rank].1.len());
        let bad_square = random.choice(BAD_SQUARES).unwrap();
        let bad_rank = sketch.bad_rank(&mut random);

        let mut bad_line = None;
        match random.u8(..5) {
            0 => sketch.ranks[rank].1[file] = bad_square,
            1 => sketch.ranks[rank].1.insert(file, bad_square),
            // Where a game has all its ranks, one more line of dashes can only be a frame.
            2 if sketch.grammar == FEEN => {
                sketch.ranks.insert(rank, (sketch.ranks[rank].0.clone(), bad_rank));
            }
            2 | 3 => sketch.ranks[rank].1 = bad_rank,
            _ => bad_line = random.choice(BAD_LINES),
        }
        let mut lines = sketch.lines();
        if let Some(line) = bad_line {
            lines.insert(random.usize(..=lines.len()), line.to_owned());
        }

        let text = lines.join("\n");
        let Ok(usual) = read(sketch.grammar, &text) else { continue };
        if sketch.redraw_empty_squares() {
            assert_eq!(usual, usual_text(sketch.grammar, &sketch.lines().join("\n")), "\n{text}");
            continue;
        }
        assert_ne!(usual, sound, "\n{text}");
        let board = usual.split(' ').next().unwrap();
        assert!(board.split('/').count() >= sketch.ranks.len(), "{usual}\n{text}");
    }
}
