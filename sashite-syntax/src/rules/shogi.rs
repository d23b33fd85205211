//! Shogi: its table, and one move in USI. Its SFEN has nothing of its own, so `game::fen` reads it.

use core::iter;

use super::attacks::{
    AHEAD, AHEAD_DIAGONAL, AttackTable, DIAGONAL, JUMPS_AHEAD, NOWHERE, Reach, STRAIGHT,
};
use super::error::{BadMove, BadSpelling};
use super::move_names::EngineMove;
use crate::board::{HEADER_LEN, empty_board};
use crate::game::{
    Game, Holder, KindSpec, LookupTables, Notation, PositionBuf, SideLimits, Spelling, SquareNaming,
};
use crate::text::limits::HAND_PIECES;
use crate::token::{Piece, Side};

/// The number of ranks, and of files.
pub(super) const SIZE: usize = 9;
const SQUARE_COUNT: usize = SIZE * SIZE;
/// The bytes of an empty board: a header, and one for each square.
const BOARD_LEN: usize = HEADER_LEN + SQUARE_COUNT;

// These are indices into `KINDS`.
const ROOK: usize = 1;
const BISHOP: usize = 2;
const SILVER: usize = 4;
const KNIGHT: usize = 5;
const LANCE: usize = 6;
const PAWN: usize = 7;

/// A kind that its owner may hold in hand, and of which the game has `total`.
const fn droppable(name: &'static str, spellings: &'static [Spelling], total: u32) -> KindSpec {
    KindSpec {
        total: Some(total),
        ..KindSpec::new(name, spellings, SideLimits { hand: Holder::Owner, ..SideLimits::NONE })
    }
}

/// Gives, in words, the ranks where each side may have a kind that only moves forward. On the
/// other ranks it would have no move left. The table `forbidden` in [`SHOGI`] must agree.
const fn on_ranks(mut kind: KindSpec, first: &'static str, second: &'static str) -> KindSpec {
    kind.limits[Side::First as usize].on = first;
    kind.limits[Side::Second as usize].on = second;
    kind
}

/// Allows each side only one piece of `kind` on a file.
const fn one_per_file(mut kind: KindSpec) -> KindSpec {
    kind.limits[Side::First as usize].per_file = Some(1);
    kind.limits[Side::Second as usize].per_file = Some(1);
    kind
}

/// A kind that counts towards the `total` of the kind that it was promoted `from`.
const fn promoted(name: &'static str, spellings: &'static [Spelling], from: usize) -> KindSpec {
    KindSpec { from: Some(from as u8), ..KindSpec::new(name, spellings, SideLimits::NONE) }
}

/// The kinds of piece, in the order in which SFEN writes a hand, with the limits that a position
/// must keep.
const KINDS: &[KindSpec] = &[
    KindSpec::new(
        "king",
        &[Spelling::plain(b'K')],
        SideLimits { max: Some(1), ..SideLimits::NONE },
    ),
    droppable("rook", &[Spelling::plain(b'R')], 2),
    droppable("bishop", &[Spelling::plain(b'B')], 2),
    droppable("gold", &[Spelling::plain(b'G')], 4),
    droppable("silver", &[Spelling::plain(b'S')], 4),
    on_ranks(droppable("knight", &[Spelling::plain(b'N')], 4), "ranks c to i", "ranks a to g"),
    on_ranks(droppable("lance", &[Spelling::plain(b'L')], 4), "ranks b to i", "ranks a to h"),
    one_per_file(on_ranks(
        droppable("pawn", &[Spelling::plain(b'P')], 18),
        "ranks b to i",
        "ranks a to h",
    )),
    promoted("dragon", &[Spelling::promoted(b'R')], ROOK),
    promoted("horse", &[Spelling::promoted(b'B')], BISHOP),
    promoted("promoted silver", &[Spelling::promoted(b'S')], SILVER),
    promoted("promoted knight", &[Spelling::promoted(b'N')], KNIGHT),
    promoted("promoted lance", &[Spelling::promoted(b'L')], LANCE),
    promoted("promoted pawn", &[Spelling::promoted(b'P')], PAWN),
];

/// Shogi, in SFEN.
pub static SHOGI: Game = Game {
    name: "shogi",
    board: &empty_board::<BOARD_LEN>(SIZE),
    size: [SIZE as u16; 2],
    styles: "S",
    kinds: KINDS,
    notation: Notation::Shogi,
    naming: SquareNaming::Usi,
    has_wall: false,
    start: Some("lnsgkgsnl/1r5b1/ppppppppp/9/9/9/PPPPPPPPP/1B5R1/LNSGKGSNL b"),
    moves: None,
    forbidden: &Game::forbid_ranks::<{ SQUARE_COUNT * Game::forbidden_row(KINDS.len()) }>(
        SIZE,
        &[(PAWN, 0), (LANCE, 0), (KNIGHT, 0), (KNIGHT, 1)],
    ),
    tables: LookupTables::of(KINDS),
};

/// How each of `KINDS` attacks. The last four are promoted pieces that move as a gold does.
pub(crate) static SHOGI_ATTACKS: AttackTable = {
    let king = Reach::new(STRAIGHT | DIAGONAL, NOWHERE);
    let rook = Reach::new(NOWHERE, STRAIGHT);
    let bishop = Reach::new(NOWHERE, DIAGONAL);
    let gold = Reach::new(STRAIGHT | AHEAD_DIAGONAL, NOWHERE);
    let silver = Reach::new(AHEAD | DIAGONAL, NOWHERE);
    let knight = Reach::new(JUMPS_AHEAD, NOWHERE);
    let lance = Reach::new(NOWHERE, AHEAD);
    let pawn = Reach::new(AHEAD, NOWHERE);
    let dragon = Reach::new(DIAGONAL, STRAIGHT);
    let horse = Reach::new(STRAIGHT, DIAGONAL);
    AttackTable::new(
        &SHOGI,
        &[
            king, rook, bishop, gold, silver, knight, lance, pawn, dragon, horse, gold, gold, gold,
            gold,
        ],
    )
};

/// A piece is promoted on the opponent's three ranks.
const ZONE_SQUARES: usize = 3 * SIZE;

type ShogiSquares = [u8; SQUARE_COUNT];

/// Whether `word` has the form of a move.
pub const fn is_shogi_move(word: &[u8]) -> bool {
    matches!(
        word,
        [b'1'..=b'9', b'a'..=b'i', b'1'..=b'9', b'a'..=b'i']
            | [b'1'..=b'9', b'a'..=b'i', b'1'..=b'9', b'a'..=b'i', b'+']
            | [b'A'..=b'Z', b'*', b'1'..=b'9', b'a'..=b'i']
    )
}

/// Plays the move that `word` spells. A refused one changes nothing.
pub(crate) fn play_shogi(buffer: &mut PositionBuf, word: &[u8]) -> Result<EngineMove, BadMove> {
    let turn = buffer.turn();
    let mut squares = [0; SQUARE_COUNT];
    squares.copy_from_slice(buffer.squares());
    match *word {
        [letter @ (b'R' | b'B' | b'G' | b'S' | b'N' | b'L' | b'P'), b'*', file, rank] => {
            let piece = Piece::plain(turn.case(letter));
            let to = read_square(file, rank)?;
            if buffer.hand(turn).count(piece) == 0 {
                let kind = SHOGI_ATTACKS.kind(piece.byte());
                return Err(BadMove::NotInHand { player: SHOGI.player(turn), kind });
            }
            drop_piece(&mut squares, piece, to)?;
            buffer.change_hand(turn, piece, -1);
            buffer.set_piece_count(buffer.board().piece_count() + 1);
        }
        [from_file, from_rank, to_file, to_rank, ref suffix @ ..]
            if matches!(suffix, [] | [b'+']) =>
        {
            let from = read_square(from_file, from_rank)?;
            let to = read_square(to_file, to_rank)?;
            let promotes = !suffix.is_empty();
            if let Some(taken) = step(&mut squares, turn, from, to, promotes)? {
                if buffer.hand(turn).piece_count() == HAND_PIECES {
                    return Err(BadMove::HandFull { player: SHOGI.player(turn) });
                }
                buffer.change_hand(turn, taken.normalize().flip(), 1);
                buffer.count_capture();
            }
        }
        _ => return Err(BadSpelling::Shogi.into()),
    }
    buffer.squares().copy_from_slice(&squares);
    buffer.common.move_number = buffer.common.move_number.saturating_add(1);
    buffer.set_turn(!turn);
    Ok(EngineMove::new(word))
}

/// The index of a square, from the two characters of its name.
fn read_square(file: u8, rank: u8) -> Result<usize, BadSpelling> {
    match [file, rank] {
        [b'1'..=b'9', b'a'..=b'i'] => {
            Ok(usize::from(rank - b'a') * SIZE + usize::from(b'9' - file))
        }
        [b'0'..=b'9', b'a'..=b'z'] => {
            Err(BadSpelling::ShogiSquare { file: char::from(file), rank: char::from(rank) })
        }
        _ => Err(BadSpelling::Shogi),
    }
}

/// Moves a piece, and returns the one that it takes.
fn step(
    squares: &mut ShogiSquares,
    turn: Side,
    from: usize,
    to: usize,
    promotes: bool,
) -> Result<Option<Piece>, BadMove> {
    let mover = Piece::from_bytes(squares[from], 0).filter(|piece| piece.side() == turn);
    let Some(piece) = mover else {
        let player = SHOGI.player(turn);
        return Err(BadMove::NothingToMove { player, from: SHOGI_ATTACKS.name(from) });
    };
    SHOGI_ATTACKS.check_path(squares, turn, from, to)?;
    SHOGI_ATTACKS.check_target(squares, turn, to)?;
    let arriving = if promotes { promote(piece, from, to)? } else { unpromoted(piece, to)? };
    let taken = Piece::from_bytes(squares[to], 0);
    squares[from] = 0;
    squares[to] = arriving.byte();
    SHOGI_ATTACKS.check_king(squares, turn)?;
    Ok(taken)
}

/// The promoted `piece`, if it may be promoted on this move.
fn promote(piece: Piece, from: usize, to: usize) -> Result<Piece, BadMove> {
    let kind = SHOGI_ATTACKS.kind(piece.byte());
    let promoted = piece.enhance();
    if promoted == piece || SHOGI.kind_of(promoted).is_none() {
        return Err(BadMove::NeverPromoted { kind });
    }
    let in_zone = |index: usize| match piece.side() {
        Side::First => index < ZONE_SQUARES,
        Side::Second => index >= SIZE * SIZE - ZONE_SQUARES,
    };
    if !in_zone(from) && !in_zone(to) {
        return Err(BadMove::PromotionOutsideZone { kind, to: SHOGI_ATTACKS.name(to) });
    }
    Ok(promoted)
}

/// `piece`, if it may arrive on `to` as it is.
fn unpromoted(piece: Piece, to: usize) -> Result<Piece, BadMove> {
    if SHOGI.allows(SHOGI_ATTACKS.id(piece.byte()), to) {
        return Ok(piece);
    }
    Err(BadMove::MustPromote { kind: SHOGI_ATTACKS.kind(piece.byte()), to: SHOGI_ATTACKS.name(to) })
}

fn drop_piece(squares: &mut ShogiSquares, piece: Piece, to: usize) -> Result<(), BadMove> {
    let target = SHOGI_ATTACKS.name(to);
    if squares[to] != 0 {
        return Err(BadMove::DropOnPiece { to: target });
    }
    if !SHOGI.allows(SHOGI_ATTACKS.id(piece.byte()), to) {
        return Err(BadMove::DropWithoutMove {
            kind: SHOGI_ATTACKS.kind(piece.byte()),
            to: target,
        });
    }
    let is_pawn = piece.letter() == 'P';
    let mut file = (to % SIZE..SIZE * SIZE).step_by(SIZE);
    if is_pawn && let Some(other) = file.find(|&index| squares[index] == piece.byte()) {
        return Err(BadMove::SecondPawn { other: SHOGI_ATTACKS.name(other) });
    }
    squares[to] = piece.byte();
    SHOGI_ATTACKS.check_king(squares, piece.side())?;
    if is_pawn && pawn_mates(squares, to, !piece.side()) {
        return Err(BadMove::PawnDropMate { to: target });
    }
    Ok(())
}

/// Whether the pawn on `pawn` gives a check that `defender` cannot answer. It stands next to the
/// king, so nothing can be put in between.
fn pawn_mates(squares: &ShogiSquares, pawn: usize, defender: Side) -> bool {
    let Some(king) = SHOGI_ATTACKS.king(squares, defender) else { return false };
    if SHOGI_ATTACKS.check_king(squares, defender).is_ok() {
        return false;
    }
    let answers_check = |from: usize, to: usize| {
        let mut after = *squares;
        after[from] = 0;
        after[to] = squares[from];
        !SHOGI_ATTACKS.owns(defender, squares[to])
            && SHOGI_ATTACKS.check_king(&after, defender).is_ok()
    };
    let next_taker = |after| SHOGI_ATTACKS.attacker(squares, pawn, defender, after);
    let mut takers = iter::successors(next_taker(None), |&taker| next_taker(Some(taker)));
    let king_escapes = SHOGI_ATTACKS.neighbours(king).any(|to| answers_check(king, to));
    !king_escapes && !takers.any(|taker| answers_check(taker.from, pawn))
}
