use std::fs;
use std::path::Path;

use sashite::{Fen, Sfen, fen};

use crate::ROOT;

/// Positions as canonical text: real openings where that corpus is at hand, or else the vectors.
#[derive(Debug)]
pub struct Input {
    /// Where they come from.
    pub source: &'static str,
    /// Chess in FEEN.
    pub chess: Vec<String>,
    /// The same in a seeded order, so that a search gains nothing from the order of the file.
    pub shuffled_chess: Vec<String>,
    /// Shogi in FEEN.
    pub shogi: Vec<String>,
    /// Chess in FEN.
    pub fen: Vec<String>,
    /// Shogi in SFEN, after the word `sfen`.
    pub sfen: Vec<String>,
    /// Chess openings as moves, such as `1. e4 c5`.
    pub movetext: Vec<String>,
}

impl Input {
    /// Reads the files.
    pub fn load() -> Self {
        let corpus = Path::new(ROOT).join("../shared/corpus");
        let vectors = Path::new(ROOT).join("tests/vectors");
        let (source, fen, sfen) = if corpus.is_dir() {
            (
                "corpus",
                fields(&corpus.join("openings.epd"), 0, 4),
                fields(&corpus.join("shogi-openings.epd"), 0, 5),
            )
        } else {
            (
                "vectors",
                fields(&vectors.join("chess.tsv"), 1, 6),
                fields(&vectors.join("shogi.tsv"), 1, 4),
            )
        };
        let fen: Vec<Fen> = fen.iter().map(|text| text.parse().unwrap()).collect();
        let sfen: Vec<Sfen> = sfen.iter().map(|text| Sfen::parse_command(text).unwrap()).collect();
        let games =
            if corpus.is_dir() { corpus.join("openings.tsv") } else { vectors.join("moves.tsv") };
        let games = fs::read_to_string(games).unwrap();
        let movetext = games.split(['\n', '\t']).filter(|cell| cell.starts_with("1. "));
        let chess: Vec<String> = fen.iter().map(|fen| fen.position().to_string()).collect();
        let mut shuffled_chess = chess.clone();
        fastrand::Rng::with_seed(1).shuffle(&mut shuffled_chess);
        Self {
            source,
            movetext: movetext
                .filter(|text| fen!("startpos").play(text).is_ok())
                .map(str::to_owned)
                .collect(),
            chess,
            shuffled_chess,
            shogi: sfen.iter().map(|sfen| sfen.position().to_string()).collect(),
            fen: fen.iter().map(Fen::to_string).collect(),
            sfen: sfen.iter().map(|sfen| format!("sfen {sfen}")).collect(),
        }
    }

    /// `count` games of PGN, each with one tag and the moves of an opening.
    pub fn openings_as_pgn(&self, count: usize) -> String {
        let openings = self.movetext.iter().cycle().take(count);
        openings.map(|moves| format!("[Event \"?\"]\n\n{moves} *\n\n")).collect()
    }

    /// Whole games of PGN, or the openings where the corpus is not at hand.
    pub fn whole_games(&self) -> String {
        let corpus = fs::read_to_string(Path::new(ROOT).join("../shared/corpus/games.pgn"));
        corpus.unwrap_or_else(|_| self.openings_as_pgn(self.movetext.len()))
    }

    /// `count` chess positions, repeated if there are fewer.
    pub fn chess_lines(&self, count: usize) -> Vec<&str> {
        self.chess.iter().cycle().take(count).map(String::as_str).collect()
    }
}

/// The first `count` fields of each line after the `header` lines.
fn fields(path: &Path, header: usize, count: usize) -> Vec<String> {
    let text = fs::read_to_string(path).unwrap();
    let lines = text.lines().skip(header).filter(|line| !line.starts_with('#'));
    lines.map(|line| line.split_whitespace().take(count).collect::<Vec<_>>().join(" ")).collect()
}
