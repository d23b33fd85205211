//! One more position, game or move is put anywhere into a sound file. It is refused or read, and
//! never lost.

use cozy_chess::Board;
use fastrand::Rng;
use sashite_formats::{Request, compile};

use crate::random_games::{Turn, numbered, play};
use crate::read::{FEN, Row, SFEN, TABLE, cut, rows};

const FILES: u64 = 25;

const BAD_CHESS: &[&str] = &[
    "4k3/8/8/8/8/8/8/4K2 w - -",
    "4k3/8/8/8/8/8/4K3 w - - 0 1",
    "4k3/8/8/8/8/8/8/K3K3 w - - 0 1",
    "startpos moves e2e5",
];
const BAD_SHOGI: &[&str] = &["sfen 4k4/9/9/9/9/9/9/9/4K3 b - 1", "startpos moves 7g7e"];
const SHOGI_START: &str = "sfen lnsgkgsnl/1r5b1/ppppppppp/9/9/9/PPPPPPPPP/1B5R1/LNSGKGSNL b - 1";

/// In a record's text, this marks the places where a move is expected.
const MOVE_PLACE: char = '¦';

/// A layout of file, and what is planted in it.
struct Layout {
    request: Request<'static>,
    heading: &'static str,
    /// Writes one sound line, game or row, with no line break at its end.
    record: fn(&mut Rng) -> String,
    bad_positions: &'static [&'static str],
    bad_moves: &'static [&'static str],
}

fn pick(options: &[&'static str], random: &mut Rng) -> &'static str {
    options[random.usize(..options.len())]
}

fn game(random: &mut Rng) -> Vec<Turn> {
    play(&Board::default(), random.usize(2..9), usize::MAX, random)
}

fn position(random: &mut Rng) -> String {
    game(random).last().unwrap().after().to_string()
}

fn with_move_places(moves: &str) -> String {
    format!("{moves} ").replace(' ', &format!("{MOVE_PLACE} ")).trim_end().to_owned()
}

fn line_with_position(random: &mut Rng) -> String {
    let rests = ["", " id \"a b\";", " id \"a\"", " ;D1 20 ;D2 400", " [0.5]", ",15,66", " | 3"];
    format!("{}{MOVE_PLACE}{}", position(random), pick(&rests, random))
}

fn line_with_moves(random: &mut Rng) -> String {
    let turns = game(random);
    let uci = turns.iter().map(Turn::uci).collect::<Vec<_>>().join(" ");
    let moves = match random.bool() {
        true => format!("startpos moves {}", with_move_places(&uci)),
        false => with_move_places(&numbered(&turns)),
    };
    moves + pick(&["; id \"a\";", "; id \"a\"", "; eco C20;", "; eco C20", "; count 3;"], random)
}

fn pgn_game(random: &mut Rng) -> String {
    let tags = pick(&["", "[Event \"a\"]\n[Site \"b\"]\n\n", "[Event \"a\"] "], random);
    let moves = with_move_places(&numbered(&game(random)));
    format!("{tags}{moves}{}", pick(&["", " *", " {end}", " * {end}"], random))
}

fn row_that_starts_with_a_position(random: &mut Rng) -> String {
    format!(
        "{}{MOVE_PLACE},{}",
        position(random),
        pick(&["a,1500", "a,", ",", "\"a, b\",1"], random)
    )
}

fn row_that_ends_with_moves(random: &mut Rng) -> String {
    format!(
        "{},{}",
        pick(&["a", "", "\"a, b\""], random),
        with_move_places(&numbered(&game(random)))
    )
}

fn yaneuraou_position(random: &mut Rng) -> String {
    let moves = ["", "\n7g7f", "\n7g7f 3c3d 30 24 120¦\n2g2f none¦ 0 1 2¦", "\n2g2f none¦"];
    format!("{SHOGI_START}{MOVE_PLACE}{}", pick(&moves, random))
}

fn shogi_line(random: &mut Rng) -> String {
    let moves = pick(&["7g7f¦ 3c3d¦", "startpos moves 2g2f¦ 8c8d¦ 2f2e¦"], random);
    format!("{moves}{}", pick(&["", "; id \"a\";", "; id \"a\"", " resign"], random))
}

const LINES: Layout = Layout {
    request: FEN,
    heading: "",
    record: line_with_position,
    bad_positions: BAD_CHESS,
    bad_moves: &["Ka5", "a1h8", "Qxh8+"],
};

impl Layout {
    /// The entries of `text`, unless it is refused.
    fn read(&self, text: &str) -> Option<Vec<Row>> {
        let text = text.replace(MOVE_PLACE, "");
        compile(&self.request, text.as_bytes()).ok()?;
        Some(rows(&self.request, &text))
    }

    fn check(&self) {
        for seed in 0..FILES {
            let mut random = Rng::with_seed(seed);
            let records: Vec<String> = (0..3).map(|_| (self.record)(&mut random)).collect();
            let file = format!("{}{}\n", self.heading, records.join("\n"));
            assert!(self.read(&file).is_some(), "a sound file is refused:\n{file}");
            self.plant_a_position(&file, &mut random);
            self.plant_a_move(&file, &mut random);
            self.lose_a_line_break(&file);
        }
    }

    #[track_caller]
    fn check_refused(&self, file: &str, at: usize, planted: &str) {
        let text = format!("{}{planted}{}", &file[..at], &file[at..]);
        assert!(self.read(&text).is_none(), "{planted:?} is lost in:\n{text}");
    }

    /// Puts a bad position on a line of its own, and at either end of each line.
    fn plant_a_position(&self, file: &str, random: &mut Rng) {
        let bad = pick(self.bad_positions, random);
        let is_table = self.request.column.is_some();
        if bad.contains('/') || !is_table {
            self.check_refused(file, 0, &format!("{bad}\n"));
        }
        for (end, _) in file.match_indices('\n') {
            self.check_refused(file, end, &format!("\n{bad}"));
            // At the edge of a row it would be the text of some other cell.
            if !is_table {
                self.check_refused(file, end, &format!("{}{bad}", pick(&["", " "], random)));
                self.check_refused(file, end + 1, &format!("{bad} "));
            }
        }
    }

    fn plant_a_move(&self, file: &str, random: &mut Rng) {
        for (at, _) in file.match_indices(MOVE_PLACE) {
            let bad = pick(self.bad_moves, random);
            // A name with a `;` after it is an operation, even if it is spelt like a move.
            let rest_of_line = file[at..].lines().next().unwrap_or_default();
            let is_name =
                file[..at].rsplit('\n').next().unwrap().contains('/') && rest_of_line.contains(';');
            if !is_name {
                self.check_refused(file, at, &format!(" {bad}"));
            }
        }
    }

    /// Joins each line to the next. If the file is still read, it has the same entries.
    fn lose_a_line_break(&self, file: &str) {
        let content = |rows: Vec<Row>| -> Vec<_> {
            rows.into_iter().map(|row| (row.position, row.operations)).collect()
        };
        let whole = self.read(file).map(content);
        for (end, _) in file.match_indices('\n').filter(|&(end, _)| end >= self.heading.len()) {
            for joint in ["", " "] {
                let text = format!("{}{joint}{}", &file[..end], &file[end + 1..]);
                let joined = self.read(&text).map(content);
                assert!(joined.is_none() || joined == whole, "a line is lost in:\n{text}");
            }
        }
    }
}

#[test]
fn in_lines_with_positions() {
    LINES.check();
}

#[test]
fn in_lines_with_moves() {
    Layout { record: line_with_moves, ..LINES }.check();
}

#[test]
fn in_pgn() {
    Layout { record: pgn_game, ..LINES }.check();
}

#[test]
fn in_games_that_are_cut() {
    // Past the cut, a move is checked only for its form.
    let bad_moves = &["Qz9", "e9", "Queen"];
    Layout { request: cut(&FEN, 2), record: pgn_game, bad_moves, ..LINES }.check();
    Layout { request: cut(&FEN, 2), record: line_with_moves, bad_moves, ..LINES }.check();
}

#[test]
fn in_tables() {
    Layout {
        request: TABLE,
        heading: "fen,id,n\n",
        record: row_that_starts_with_a_position,
        ..LINES
    }
    .check();
    Layout { request: TABLE, heading: "id,fen\n", record: row_that_ends_with_moves, ..LINES }
        .check();
}

const SHOGI_LINES: Layout = Layout {
    request: SFEN,
    heading: "",
    record: shogi_line,
    bad_positions: BAD_SHOGI,
    bad_moves: &["5e5d", "R*5e"],
};

#[test]
fn in_lines_of_shogi() {
    SHOGI_LINES.check();
}

#[test]
fn in_yaneuraou_books() {
    Layout { record: yaneuraou_position, ..SHOGI_LINES }.check();
    let bad_positions = &["5e5d none 0 1 2"];
    Layout { record: yaneuraou_position, bad_positions, ..SHOGI_LINES }.check();
}
