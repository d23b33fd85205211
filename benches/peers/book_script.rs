//! The build script that an engine's author would write in place of `plies = 14`.
//!
//! It is compiled only in a scratch crate, since shakmaty is under the GPL.

use std::collections::BTreeMap;
use std::{env, fs};

use shakmaty::san::SanPlus;
use shakmaty::zobrist::Zobrist64;
use shakmaty::{CastlingMode, Chess, EnPassantMode, Position};

const PLIES: usize = 14;

fn main() {
    println!("cargo::rerun-if-changed=games.pgn");
    let text = fs::read_to_string("games.pgn").unwrap();
    let mut counts: BTreeMap<(u64, String), u32> = BTreeMap::new();
    for game in text.split("[Event ").skip(1) {
        let movetext = game.lines().skip(1).filter(|line| !line.starts_with('['));
        let words = movetext.flat_map(str::split_whitespace);
        let moves = words.filter_map(|word| word.rsplit('.').next()?.parse::<SanPlus>().ok());
        let mut position = Chess::default();
        for written in moves.take(PLIES) {
            let played = written.san.to_move(&position).unwrap();
            let Zobrist64(hash) = position.zobrist_hash(EnPassantMode::Legal);
            let uci = played.to_uci(CastlingMode::Standard).to_string();
            *counts.entry((hash, uci)).or_default() += 1;
            position.play_unchecked(played);
        }
    }

    // The records are sorted and of one size, so that the engine can search them.
    let mut book = Vec::new();
    for ((hash, uci), count) in counts {
        book.extend(hash.to_le_bytes());
        book.extend(format!("{uci:5}").bytes());
        book.extend(count.to_le_bytes());
    }
    fs::write(env::var("OUT_DIR").unwrap() + "/book.bin", book).unwrap();
}
