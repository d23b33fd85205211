use sashite::{Book, Fen, Placement, Position, Sfen, include_feen, include_fen, include_sfen};
use test_support::slips;

use crate::perft;

static LITERALS: &[(&str, Position)] = include!(concat!(env!("OUT_DIR"), "/openings.rs"));
static VARIANTS: &[(&str, Placement)] = include!(concat!(env!("OUT_DIR"), "/variants.rs"));

static FEEN: Book<Position> = include_feen!(concat!(env!("CORPUS"), "/openings.feen"));
pub(crate) static EPD: Book<Fen> = include_fen!(concat!(env!("CORPUS"), "/openings.epd"));
static STS: Book<Fen> = include_fen!(concat!(env!("CORPUS"), "/sts.epd"), moves = "bm");
static PERFT: Book<Fen> = include_fen!(concat!(env!("CORPUS"), "/perft.epd"));
static CHESS960: Book<Fen> = include_fen!(concat!(env!("CORPUS"), "/chess960.fen"), chess960);
static SHOGI: Book<Sfen> = include_sfen!(concat!(env!("CORPUS"), "/shogi-openings.epd"));

pub(crate) fn run() {
    assert_eq!((LITERALS.len(), VARIANTS.len()), (3807, 118));
    LITERALS.iter().for_each(|(text, position)| assert_eq!(position.to_string(), *text));
    VARIANTS.iter().for_each(|(text, placement)| assert_eq!(placement.to_string(), *text));
    println!("3807 openings and 118 variants, as feen! constants, are written back unchanged");

    let counts = [FEEN.len(), EPD.len(), STS.len(), PERFT.len(), CHESS960.len(), SHOGI.len()];
    assert_eq!(counts, [3807, 3807, 1500, 128, 960, 100]);
    for ((feen, epd), (_, literal)) in FEEN.iter().zip(&EPD).zip(LITERALS) {
        assert_eq!(
            (&feen.value(), epd.value().position()),
            (literal, literal),
            "line {}",
            feen.line()
        );
        assert!(EPD.find_all(literal).any(|found| found.line() == epd.line()));
    }
    assert!(STS.iter().all(|entry| entry.operation("id").is_some_and(|id| id.starts_with("STS"))));
    let written = include_str!(concat!(env!("CORPUS"), "/chess960.fen")).lines();
    assert!(written.eq(CHESS960.iter().map(|entry| entry.value().shredder().to_string())));
    println!("six books have the counts {counts:?}, and the EPD openings equal the FEEN ones");

    PERFT.iter().for_each(perft::check);
    println!("cozy-chess agrees with the counts of all 128 perft positions");

    let placements: Vec<String> =
        LITERALS.iter().map(|(_, position)| position.placement().to_string()).collect();
    println!("percent of slips reported: {:?}", slips::check(&placements));

    let openings: Vec<String> = EPD.iter().map(|entry| entry.value().to_string()).collect();
    let [wrong_case, wrong_piece] = slips::wrong_pieces_caught(&openings);
    println!("percent refused: {wrong_case} of wrong cases, {wrong_piece} of wrong pieces");
    // Half of all pieces are pawns, and a pawn typed as another piece passes for a promoted one.
    assert!(wrong_case >= 70.0 && wrong_piece >= 50.0);
}
