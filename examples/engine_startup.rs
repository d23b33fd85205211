//! What a chess engine sets up at start, computed wholly by the compiler.

use sashite::{Fen, Piece, Position, Select, Side, Wing, epin, fen};

const START: Fen = fen!("startpos");
const KINDS: [Piece; 6] = [epin!("P"), epin!("N"), epin!("B"), epin!("R"), epin!("Q"), epin!("K")];

/// A bitboard for each piece, indexed by side and then by kind. Bit 0 is a1.
const BITBOARDS: [[u64; 6]; 2] =
    [bitboards(START.position(), Side::First), bitboards(START.position(), Side::Second)];
const OCCUPIED: u64 =
    occupied(START.position(), Side::First) | occupied(START.position(), Side::Second);
/// The piece on each square. Index 0 is a8.
const MAILBOX: [Option<Piece>; 64] = START.position().placement().to_array().unwrap();
const KEY: u64 = zobrist(&START);

const fn bitboards(position: &Position, side: Side) -> [u64; 6] {
    let mut boards = [0; 6];
    let mut kind = 0;
    while kind < KINDS.len() {
        let select = Select::ignoring_marks(KINDS[kind].with_side(side));
        boards[kind] = position.placement().bitboard(select).unwrap();
        kind += 1;
    }
    boards
}

const fn occupied(position: &Position, side: Side) -> u64 {
    position.placement().bitboard(Select::side(side)).unwrap()
}

/// A fixed random number for each feature of a position. The constants and shifts are those of the
/// generator SplitMix64, which needs no state and so suits a `const fn`.
const fn random(feature: usize) -> u64 {
    let mut bits = (feature as u64 + 1).wrapping_mul(0x9e37_79b9_7f4a_7c15);
    bits = (bits ^ (bits >> 30)).wrapping_mul(0xbf58_476d_1ce4_e5b9);
    bits = (bits ^ (bits >> 27)).wrapping_mul(0x94d0_49bb_1331_11eb);
    bits ^ (bits >> 31)
}

/// Features 0 and 1 are the side to move. The rest are each a piece on a square.
const FIRST_PIECE_FEATURE: usize = 2;

/// The Zobrist key of a position: the XOR of the random numbers of all its features.
///
/// Castling rights and a usable en passant square are marks on pieces, so hashing the pieces and
/// the turn covers the whole position.
const fn zobrist(fen: &Fen) -> u64 {
    let board = fen.position().placement();
    let mut key = random(fen.turn() as usize);
    let mut index = 0;
    while let Some(square) = board.get(index) {
        if let Some(piece) = square {
            key ^= random(FIRST_PIECE_FEATURE + index * Piece::COUNT + piece.index());
        }
        index += 1;
    }
    key
}

// These assertions are evaluated while compiling, so a wrong table stops the build.
const _: () = {
    let white_pawns = BITBOARDS[0][0];
    let black_king = BITBOARDS[1][5];
    assert!(white_pawns == 0xff00);
    assert!(black_king == 1 << 60);
    assert!(OCCUPIED == 0xffff_0000_0000_ffff);
    assert!(matches!(MAILBOX[0], Some(epin!("+r"))));
    assert!(START.castling_rook(Side::Second, Wing::Queen).is_some());
    assert!(KEY != zobrist(&fen!("rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w KQk")));
};

fn main() -> Result<(), sashite::ParseError> {
    for side in [Side::First, Side::Second] {
        for (kind, board) in KINDS.iter().zip(BITBOARDS[side as usize]) {
            println!("{:<8} {board:#018x}", kind.with_side(side));
        }
    }
    println!("occupied {OCCUPIED:#018x}\nkey      {KEY:#018x}");
    println!("mailbox  {} pieces", MAILBOX.iter().flatten().count());

    // The same function serves positions that arrive at run time.
    assert_eq!(zobrist(&Fen::parse_command("position startpos")?), KEY);
    Ok(())
}
