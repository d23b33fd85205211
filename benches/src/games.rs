use std::fs;
use std::path::Path;

use cozy_chess::Board;
use fastrand::Rng;

use crate::{Input, ROOT};

const CHESS960_STARTS: u32 = 960;
const RANDOM_PLIES: usize = 60;
/// This stands in for the games of shogi where the corpus is not at hand.
const SHOGI_LINE: &str = "7g7f 3c3d 8h2b+ 3a2b B*4e 6a5b 4e3d B*6e";

/// Lists of moves that are longer than an opening of chess, or of another game.
#[derive(Debug)]
pub struct Games {
    /// Whole games of chess, such as `1. e4 c5`, with no result.
    pub chess: Vec<String>,
    /// Each start of Chess960 in FEN, then `moves`, then seeded random moves in UCI.
    pub chess960: Vec<String>,
    /// Openings of shogi in USI.
    pub shogi: Vec<String>,
}

impl Games {
    /// Reads the files.
    pub fn load(input: &Input) -> Self {
        let shogi = fs::read_to_string(Path::new(ROOT).join("../shared/corpus/shogi-lines.sfen"));
        let shogi = shogi.as_deref().unwrap_or(SHOGI_LINE);
        Self {
            chess: input.whole_games().split("[Event ").skip(1).map(moves_of_game).collect(),
            chess960: (0..CHESS960_STARTS).map(random_game).collect(),
            shogi: shogi.lines().map(|line| line.replace("startpos moves ", "")).collect(),
        }
    }
}

/// The moves of a `game` of PGN, with one space between all words.
fn moves_of_game(game: &str) -> String {
    let lines = game.lines().skip(1).filter(|line| !line.starts_with('['));
    let words = lines.flat_map(str::split_whitespace).flat_map(|word| word.split_inclusive('.'));
    let mut words: Vec<&str> = words.collect();
    // The last word is the result.
    words.pop();
    words.join(" ")
}

fn random_game(start: u32) -> String {
    let mut random = Rng::with_seed(start.into());
    let mut board = Board::chess960_startpos(start);
    let mut command = format!("{board:#} moves");
    for _ in 0..RANDOM_PLIES {
        let mut legal = Vec::new();
        board.generate_moves(|moves| {
            legal.extend(moves);
            false
        });
        let Some(chosen) = random.choice(legal) else { break };
        command += &format!(" {chosen}");
        board.play_unchecked(chosen);
    }
    command
}
