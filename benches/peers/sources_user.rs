//! Times `Sources` on one file, beside a peer that only reads and lexes a second one. It prints the two times,
//! and what was found.

use std::hint::black_box;
use std::time::Instant;
use std::{env, fs};

use proc_macro2::TokenStream;
use sashite::{Fen, Sources};

/// Each figure is the best of the rounds that start within this time.
const SECONDS_OF_ROUNDS: f64 = 2.0;

fn best_seconds(mut work: impl FnMut()) -> f64 {
    let first_start = Instant::now();
    let mut best = f64::MAX;
    while first_start.elapsed().as_secs_f64() < SECONDS_OF_ROUNDS {
        let start = Instant::now();
        work();
        best = best.min(start.elapsed().as_secs_f64());
    }
    best
}

fn main() {
    let path = env::args().nth(1).expect("the path of a file");
    let code = env::args().nth(2).expect("the path of a Rust file");
    let mut outcome = String::new();
    let ours = best_seconds(|| {
        outcome = match Sources::at(&path).read::<Fen>().check() {
            Ok(coverage) => coverage.to_string(),
            Err(errors) => errors.to_string(),
        };
    });
    let peer = best_seconds(|| {
        black_box(fs::read_to_string(&code).unwrap().parse::<TokenStream>().unwrap());
    });
    println!("{ours} {peer} {}", outcome.lines().next().unwrap_or_default());
}
