//! `legal` against `cozy-chess`, on positions from random games that have then been spoiled.

use std::collections::BTreeMap;

use cozy_chess::{
    BitBoard, Board, BoardBuilder, Color, FenParseError, File, Piece, Rank, Square, get_king_moves,
};
use fastrand::Rng;
use sashite::{Fen, PositionError};
use test_support::cozy::legal_moves;

/// Every way in which the two disagree.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
enum Difference {
    /// Only we refuse it. The peer counts 8 pawns and 16 pieces, but not what was promoted.
    TooManyPromotions,
    /// Only we refuse it. The peer does not count a king as giving check.
    TouchingKings,
    /// Only we refuse it, and only without `chess960`. The peer has no such option.
    CastlingOfChess960,
    /// Only the peer refuses it: a check that the double step just made could not have given.
    /// `legal` does not look for the last move.
    CheckBeforeTheDoubleStep,
    /// Only the peer refuses it. The fifty-move rule ends a game only if a player claims it.
    ClockPast100,
    /// Only the peer refuses it. We read it as 1, since many programs write it.
    MoveNumberZero,
}

#[test]
fn legal_differs_from_cozy_chess_only_in_the_listed_ways() {
    let (mut random, mut differences) = (Rng::with_seed(960), BTreeMap::new());
    let mut agreed = [0; 2];
    for board in games(&mut random) {
        for _ in 0..4 {
            let mut spoiled = Spoiled::of(&board);
            (0..random.u8(1..=3)).for_each(|_| spoiled.spoil(&mut random));
            let text = spoiled.text();
            let (ours, theirs) = (text.parse::<Fen>().ok(), Board::from_fen(&text, true));
            let verdicts = ours.map(|fen| (fen.legal_chess960(), fen.legal()));
            let difference = match (verdicts, theirs) {
                (None | Some((Err(_), Err(_))), Err(_)) => {
                    agreed[0] += 1;
                    continue;
                }
                (Some((Ok(()), Ok(()))), Ok(board)) => {
                    assert!(!has_rights_of_chess960(&board), "{text}");
                    assert!(!has_too_many_promotions(&board) && !kings_touch(&board), "{text}");
                    agreed[1] += 1;
                    continue;
                }
                (Some((_, Err(error))), Ok(board)) => only_we_refuse(&board, error, verdicts),
                (Some((Ok(()), _)), Err(error)) => only_the_peer_refuses(&spoiled, error),
                _ => None,
            };
            let difference = difference.unwrap_or_else(|| panic!("{text}: {verdicts:?}"));
            *differences.entry(difference).or_insert(0) += 1;
        }
    }
    println!("both refuse and both accept: {agreed:?}\n{differences:#?}");
    assert!(agreed.iter().all(|&count| count > 2000), "{agreed:?}");
    use Difference::*;
    assert_eq!(
        differences.into_keys().collect::<Vec<_>>(),
        [
            TooManyPromotions,
            TouchingKings,
            CastlingOfChess960,
            CheckBeforeTheDoubleStep,
            ClockPast100,
            MoveNumberZero
        ]
    );
}

type Verdict = Result<(), PositionError>;

/// Each is confirmed on the peer's board, so that a wrong message cannot pass for a known case.
fn only_we_refuse(
    board: &Board,
    error: PositionError,
    verdicts: Option<(Verdict, Verdict)>,
) -> Option<Difference> {
    let says = |words| error.to_string().contains(words);
    if says("ninth pawn") && has_too_many_promotions(board) {
        Some(Difference::TooManyPromotions)
    } else if says("gives check") && kings_touch(board) {
        Some(Difference::TouchingKings)
    } else if says("castle") && has_rights_of_chess960(board) && verdicts?.0.is_ok() {
        (!has_too_many_promotions(board) && !kings_touch(board))
            .then_some(Difference::CastlingOfChess960)
    } else {
        None
    }
}

/// Each is confirmed by mending that one thing, after which the peer must agree.
fn only_the_peer_refuses(spoiled: &Spoiled, error: FenParseError) -> Option<Difference> {
    let mut mended = spoiled.clone();
    let difference = match error {
        FenParseError::InvalidEnPassant => {
            let passed = mended.0.en_passant.take()?;
            let origin =
                Square::new(passed.file(), Rank::Seventh.relative_to(mended.0.side_to_move));
            (mended.0.halfmove_clock, mended.0.fullmove_number) = (0, 1);
            let board = Board::from_fen(&mended.text(), true).ok()?;
            return (!board.checkers().is_empty() && !board.occupied().has(origin))
                .then_some(Difference::CheckBeforeTheDoubleStep);
        }
        FenParseError::InvalidHalfMoveClock if mended.0.halfmove_clock > 100 => {
            Difference::ClockPast100
        }
        FenParseError::InvalidFullmoveNumber if mended.0.fullmove_number == 0 => {
            Difference::MoveNumberZero
        }
        _ => return None,
    };
    (mended.0.halfmove_clock, mended.0.fullmove_number) = (0, 1);
    Board::from_fen(&mended.text(), true).is_ok().then_some(difference)
}

fn has_too_many_promotions(board: &Board) -> bool {
    Color::ALL.into_iter().any(|side| {
        let beyond = |piece, on: BitBoard, start: u32| {
            (board.colored_pieces(side, piece) & on).len().saturating_sub(start)
        };
        let were_pawns = beyond(Piece::Pawn, BitBoard::FULL, 0)
            + beyond(Piece::Queen, BitBoard::FULL, 1)
            + beyond(Piece::Rook, BitBoard::FULL, 2)
            + beyond(Piece::Knight, BitBoard::FULL, 2)
            + beyond(Piece::Bishop, BitBoard::DARK_SQUARES, 1)
            + beyond(Piece::Bishop, BitBoard::LIGHT_SQUARES, 1);
        were_pawns > 8
    })
}

fn kings_touch(board: &Board) -> bool {
    get_king_moves(board.king(Color::White)).has(board.king(Color::Black))
}

fn has_rights_of_chess960(board: &Board) -> bool {
    Color::ALL.into_iter().any(|side| {
        let rights = board.castle_rights(side);
        let mut rooks = rights.short.into_iter().chain(rights.long);
        rooks.any(|rook| board.king(side).file() != File::E || !matches!(rook, File::A | File::H))
    })
}

fn games(random: &mut Rng) -> Vec<Board> {
    let mut all = Vec::new();
    for game in 0..40 {
        let mut board = match game % 3 {
            0 => Board::chess960_startpos(random.u32(..960)),
            _ => Board::default(),
        };
        for _ in 0..90 {
            let Some(chosen) = random.choice(legal_moves(&board)) else { break };
            board.play_unchecked(chosen);
            all.push(board.clone());
        }
    }
    all
}

#[derive(Clone)]
struct Spoiled(BoardBuilder);

impl Spoiled {
    fn of(board: &Board) -> Self {
        Self(BoardBuilder::from_board(board))
    }

    fn spoil(&mut self, random: &mut Rng) {
        let (board, square) = (&mut self.0, Square::index(random.usize(..64)));
        let (side, file) = (Color::index(random.usize(..2)), Some(square.file()));
        let king = board.board.iter().position(|&piece| piece == Some((Piece::King, side)));
        match random.u8(..24) {
            0..=6 => *board.square_mut(square) = Some((Piece::index(random.usize(..6)), side)),
            7..=9 => *board.square_mut(square) = None,
            10..=12 => board.board.swap(square as usize, random.usize(..64)),
            13..=15 => board.board.swap(square as usize, king.unwrap_or(0)),
            16 | 17 => board.side_to_move = !board.side_to_move,
            18 => board.castle_rights_mut(side).short = file,
            19 => board.castle_rights_mut(side).long = file,
            20 | 21 => {
                let rank = Rank::Sixth.relative_to(board.side_to_move);
                board.en_passant = Some(Square::new(square.file(), rank));
            }
            22 => board.halfmove_clock = random.u8(95..105),
            _ => board.fullmove_number = random.u16(..2),
        }
    }

    /// In Shredder-FEN, which leaves no doubt about the rook that a right means.
    fn text(&self) -> String {
        let board = &self.0;
        let cased = |letter: char, side| match side {
            Color::White => letter.to_ascii_uppercase(),
            Color::Black => letter,
        };
        let ranks = board.board.chunks(8).rev().map(|rank| {
            let letter = |square: &Option<(Piece, Color)>| {
                square.map_or('1', |(piece, side)| cased(piece.into(), side))
            };
            let rank: String = rank.iter().map(letter).collect();
            (2..=8).rev().fold(rank, |rank, run| rank.replace(&"1".repeat(run), &run.to_string()))
        });
        let rights = Color::ALL.into_iter().flat_map(|side| {
            let rights = board.castle_rights(side);
            rights.short.into_iter().chain(rights.long).map(move |file| cased(file.into(), side))
        });
        let or_dash = |field: String| if field.is_empty() { "-".to_owned() } else { field };
        format!(
            "{} {} {} {} {} {}",
            ranks.collect::<Vec<_>>().join("/"),
            board.side_to_move,
            or_dash(rights.collect()),
            or_dash(board.en_passant.iter().map(Square::to_string).collect()),
            board.halfmove_clock,
            board.fullmove_number
        )
    }
}
