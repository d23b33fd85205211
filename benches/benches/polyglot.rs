//! What a Polyglot book costs: a look-up, a check of the crate, and the size of the program.

use std::cell::Cell;
use std::fs;
use std::hint::black_box;
use std::path::Path;
use std::time::Instant;

use benches::{Cost, Input, ROOT, ScratchCrate, compare};
use sashite::{Fen, Polyglot, include_polyglot};
use shakmaty::uci::UciMove;
use shakmaty::zobrist::Zobrist64;
use shakmaty::{CastlingMode, Chess, EnPassantMode, Position, Role, Square};

static BOOK: Polyglot = include_polyglot!(concat!(env!("OUT_DIR"), "/book.bin"));

const ENTRY_BYTES: usize = 16;
const ENTRIES_IN_3_MB: usize = 3_000_000 / ENTRY_BYTES;
/// Each time of a look-up is the best of this many passes over all positions.
const PASSES: usize = 300;

fn main() {
    look_ups();
    let user = ScratchCrate::with_books();
    checks(&user);
    size(&user);
}

/// The move and the weight of each entry for `position`, as an engine finds them with shakmaty.
fn peer_entries(position: &Chess) -> impl Iterator<Item = (u16, u64)> {
    let Zobrist64(key) = position.zobrist_hash(EnPassantMode::PseudoLegal);
    let (entries, _) = BOOK.as_bytes().as_chunks::<ENTRY_BYTES>();
    let key_of = |entry: &[u8; ENTRY_BYTES]| u64::from_be_bytes(*entry.first_chunk().unwrap());
    let first = entries.partition_point(|entry| key_of(entry) < key);
    entries[first..].iter().take_while(move |entry| key_of(entry) == key).map(|entry| {
        (
            u16::from_be_bytes([entry[8], entry[9]]),
            u16::from_be_bytes([entry[10], entry[11]]).into(),
        )
    })
}

/// The same, with each move held to the rules, as `Polyglot::moves` holds it.
fn peer_moves(position: &Chess) -> impl Iterator<Item = (shakmaty::Move, u64)> {
    peer_entries(position).filter_map(|(bits, weight)| {
        let square = |shift: u16| Square::new(u32::from(bits >> shift & 63));
        let promotion = (bits >> 12 > 0).then(|| Role::ALL[usize::from(bits >> 12)]);
        let written = UciMove::Normal { from: square(6), to: square(0), promotion };
        Some((written.to_move(position).ok()?, weight))
    })
}

/// The nanoseconds that one pass takes for each position, and the sum of the weights that it found.
fn pass<'p, P, M, I: Iterator<Item = (M, u64)>>(
    positions: &'p [P],
    look_up: impl Fn(&'p P) -> I,
) -> (f64, u64) {
    let start = Instant::now();
    let found = positions.iter().flat_map(|position| look_up(black_box(position)));
    let weights = found.map(|found| black_box(found).1).sum();
    (start.elapsed().as_secs_f64() * 1e9 / positions.len() as f64, weights)
}

fn look_ups() {
    let mut texts = Input::load().fen;
    fastrand::Rng::with_seed(1).shuffle(&mut texts);
    let (known, unknown): (Vec<_>, Vec<_>) =
        texts.iter().partition(|text| BOOK.moves(&text.parse().unwrap()).next().is_some());
    println!("a book of {} entries has {} of {} positions", BOOK.len(), known.len(), texts.len());

    for (name, texts) in
        [("all", texts.iter().collect()), ("in the book", known), ("not in it", unknown)]
    {
        let ours: Vec<Fen> = texts.iter().map(|text| text.parse().unwrap()).collect();
        let to_peer = |text: &&String| {
            let fen: shakmaty::fen::Fen = text.parse().unwrap();
            fen.into_position(CastlingMode::Standard).ok()
        };
        let Some(theirs) = texts.iter().map(to_peer).collect::<Option<Vec<Chess>>>() else {
            return println!("skipped: shakmaty refuses some of the positions");
        };
        let mut best = [f64::MAX; 3];
        for _ in 0..PASSES {
            let passes = [
                pass(&ours, |position| BOOK.moves(position)),
                pass(&theirs, peer_entries),
                pass(&theirs, peer_moves),
            ];
            assert_eq!(passes[0].1, passes[2].1);
            best = [0, 1, 2].map(|side| best[side].min(passes[side].0));
        }
        let [ours, bare, legal] = best;
        println!(
            "look-up, {name}: {ours:.0} ns; {:.2}x shakmaty's key and a search, {:.2}x those with legal moves",
            ours / bare,
            ours / legal,
        );
    }
}

/// Writes a book of this many entries, with the moves of `BOOK` and random keys. Gives its path.
fn write_book(entries: usize) -> String {
    let mut random = fastrand::Rng::with_seed(1);
    let mut keys: Vec<u64> = (0..entries).map(|_| random.u64(1..)).collect();
    keys.sort_unstable();
    let mut bytes = Vec::new();
    for (key, entry) in keys.iter().zip(BOOK.as_bytes().chunks(ENTRY_BYTES).cycle()) {
        bytes.extend(key.to_be_bytes());
        bytes.extend(&entry[size_of::<u64>()..]);
    }
    let path = Path::new(ROOT).join(format!("target/scratch/{entries}.bin"));
    fs::write(&path, bytes).unwrap();
    path.display().to_string()
}

fn polyglot(path: &str) -> String {
    format!("static ITEM: sashite::Polyglot = sashite::include_polyglot!({path:?});")
}

fn checks(user: &ScratchCrate) {
    let book = write_book(ENTRIES_IN_3_MB);
    let larger = write_book(10 * ENTRIES_IN_3_MB);
    let edits = Cell::new(0);
    let edit_and_check = |item: &str| {
        edits.set(edits.get() + 1);
        user.check_item(&format!("{item}\npub fn unrelated() -> u32 {{ {} }}", edits.get()))
    };
    // The first check fills the incremental cache, which held another book.
    let check = |item: &str| {
        edit_and_check(item);
        edit_and_check(item)
    };
    let by_clock = |cost: &Cost| cost.seconds;
    let bare = format!("static ITEM: &[u8] = include_bytes!({book:?});");
    compare("check: 3 MB, include_bytes!", by_clock, || check(&polyglot(&book)), || check(&bare));
    compare(
        "check: 30 MB, 3 MB",
        by_clock,
        || check(&polyglot(&larger)),
        || check(&polyglot(&book)),
    );
}

fn size(user: &ScratchCrate) {
    let [small, large] =
        [1, 1 + ENTRIES_IN_3_MB].map(|entries| user.binary_size(&polyglot(&write_book(entries))));
    println!(
        "the program grows by {:.2} bytes an entry",
        (large - small) as f64 / ENTRIES_IN_3_MB as f64
    );
}
