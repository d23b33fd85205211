//! `legal`: the limits in the game's table, and the rules that a table cannot say.

use super::attacks::{AttackTable, CHESS_ATTACKS, SHOGI_ATTACKS};
use super::cell;
use crate::check::limits::check_limits;
use crate::check::resolve::resolve;
use crate::error::{BrokenRule, CheckError, Place, PositionError, Reason};
use crate::game::CHESS;
use crate::game::castling::BackRank;
use crate::game::chess::{self, BISHOP, PAWN};
use crate::layout::{GameState, GameView};
use crate::value::{BuiltIn, PieceId, Side, Wing};

/// Refuses a position of chess or shogi that fails the tests of `legal`.
pub fn legal(view: GameView<'_>, chess960: bool) -> Result<(), PositionError> {
    check_legal(view, chess960).map_err(|failed| failed.of_position(view.game))
}

pub(crate) fn check_legal(view: GameView<'_>, chess960: bool) -> Result<(), CheckError> {
    /// A state of shogi, which is the larger.
    const ROOM: usize = 354;
    let (game, state): (_, &mut GameState) =
        (view.game, &mut GameState::<[u8; ROOM]>::empty(view.game));
    resolve(game, view.position, state)?;
    check_limits(game, state, false)?;
    let (squares, turn) = (view.position.board.bytes(), view.position.styles.turn());
    if game.built_in == Some(BuiltIn::Shogi) {
        return check_waiting_side(&SHOGI_ATTACKS, squares, turn);
    }
    Side::ALL.into_iter().try_for_each(|side| check_bishops(state.piece_ids(game), side))?;
    check_waiting_side(&CHESS_ATTACKS, squares, turn)?;
    check_checkers(squares, turn)?;
    if let Some(passed) = view.extras.en_passant {
        let origin = chess::index(passed.file(), chess::rank_of(turn, 6));
        if squares[origin] != 0 {
            let rule = BrokenRule::PawnOriginOccupied {
                occupant: &game.kinds[cell(game, squares[origin]).kind()],
                square: game.coordinate(origin),
            };
            return Place::EnPassant.refuse(Reason::Rule(rule));
        }
    }
    if chess960 { Ok(()) } else { check_standard_castling(squares) }
}

fn check_waiting_side(army: &AttackTable, squares: &[u8], turn: Side) -> Result<(), CheckError> {
    let game = army.game;
    let Some(king) = army.king(squares, !turn) else { return Ok(()) };
    let Some(found) = army.attacker(squares, king, turn, None) else { return Ok(()) };
    let (attacker, from) = (cell(game, squares[found.from]), game.coordinate(found.from));
    let rule = BrokenRule::WaitingInCheck {
        king: game.square_name(game.coordinate(king)),
        attacker: &game.kinds[attacker.kind()],
        from: game.square_name(from),
        mover: game.player(turn),
    };
    Place::Square(found.from).refuse(Reason::Rule(rule))
}

fn check_checkers(squares: &[u8], turn: Side) -> Result<(), CheckError> {
    let three = || {
        let king = CHESS_ATTACKS.king(squares, turn)?;
        let first = CHESS_ATTACKS.attacker(squares, king, !turn, None)?;
        let second = CHESS_ATTACKS.attacker(squares, king, !turn, Some(first))?;
        Some([
            first.from,
            second.from,
            CHESS_ATTACKS.attacker(squares, king, !turn, Some(second))?.from,
        ])
    };
    let Some(from @ [.., last]) = three() else { return Ok(()) };
    Place::Square(last).refuse(Reason::Rule(BrokenRule::TripleCheck(
        CHESS.coordinate(from[0]),
        CHESS.coordinate(from[1]),
        CHESS.coordinate(last),
    )))
}

/// The table allows any two bishops. If all of a side's share a colour, one more was a pawn.
fn check_bishops(cells: &[u8], side: Side) -> Result<(), CheckError> {
    let (mut colours, mut last, mut index) = ([0; 2], 0, 0);
    let bishop = PieceId::new(BISHOP, side).0;
    while index < 64 {
        if cells[index] == bishop {
            colours[(index + index / 8) % 2] += 1;
            last = index;
        }
        index += 1;
    }
    if !matches!(colours, [0, (2..)] | [(2..), 0]) {
        return Ok(());
    }
    let were_pawns = CHESS.kinds.iter().enumerate().map(|(index, kind)| {
        let count =
            cells.iter().filter(|&&cell| cell == PieceId::new(index, side).0).count() as u32;
        if index == PAWN { count } else { count.saturating_sub(kind.limits[0].max.unwrap_or(0)) }
    });
    match were_pawns.sum() {
        0..8_u32 => Ok(()),
        _ => Place::Square(last)
            .refuse(Reason::Rule(BrokenRule::BishopColour(CHESS.coordinate(last)))),
    }
}

fn check_standard_castling(squares: &[u8]) -> Result<(), CheckError> {
    for side in Side::ALL {
        let rank = BackRank::new(squares, side);
        for wing in [Wing::King, Wing::Queen] {
            if let Some(rook) = rank.rook(wing)
                && !rank.is_standard(rook)
            {
                let rule = BrokenRule::Chess960Castling {
                    player: CHESS.player(side),
                    wing,
                    king: rank.king(),
                    rook,
                };
                return Place::Right(side, wing, rook.file()).refuse(Reason::Rule(rule));
            }
        }
    }
    Ok(())
}
