//! Holds a position of chess or shogi to a `RuleSet`. The set `Legal` is the limits in the game's
//! table, and then the rules that a table cannot say.
//!
//! Each rule is a function, here or in `chess`, and a variant of `BrokenRule`, which has its message.

use super::attacks::AttackTable;
use super::chess::{
    CHESS_ATTACKS, IsNamedByFile, check_bishops, check_checkers, check_last_move,
    check_pawn_origin, check_standard_castling,
};
use super::error::{BadPlay, BrokenRule, Remedy};
use super::shogi::{SHOGI, SHOGI_ATTACKS};
use crate::board::{CheckError, Place};
use crate::game::{
    BadPosition, BrokenLimit, GameOptions, GameState, GameView, PieceId, RuleSet, Scope,
    Whereabouts, check_limits, resolve, state_len,
};
use crate::token::Side;

/// The bytes in a state of shogi, which is larger than one of chess.
const STATE_ROOM: usize = state_len(&SHOGI);
/// The index of the king among the kinds, in chess and in shogi.
const KING: usize = 0;

/// Refuses a position of chess or shogi that breaks a rule which `options` ask for.
pub(crate) fn check_rules(
    view: GameView<'_>,
    options: GameOptions,
    is_named_by_file: IsNamedByFile<'_>,
) -> Result<(), CheckError<BadPlay>> {
    match options.rules {
        RuleSet::Form => Ok(()),
        RuleSet::Playable => check_playable(view),
        RuleSet::Reachable if view.game.notation.is_chess() => {
            check_legal(view, options, is_named_by_file)?;
            check_last_move(view).map_err(CheckError::widen)
        }
        RuleSet::Legal | RuleSet::Reachable => check_legal(view, options, is_named_by_file),
    }
}

/// The narrowest change to `options` under which a refused position `passes`.
#[cold]
pub(crate) fn remedy(options: GameOptions, passes: &dyn Fn(GameOptions) -> bool) -> Remedy {
    let legal = GameOptions { rules: RuleSet::Legal, ..options };
    let narrowest_first = [
        (Remedy::NotReachable, legal),
        (Remedy::Partial, GameOptions { partial: true, ..legal }),
        (Remedy::Chess960, GameOptions { chess960: true, ..legal }),
        (Remedy::PartialChess960, GameOptions { partial: true, chess960: true, ..legal }),
        (Remedy::NotLegal, GameOptions { rules: RuleSet::Form, ..options }),
    ];
    let found = narrowest_first.into_iter().find(|&(_, relaxed)| passes(relaxed));
    found.map_or(Remedy::Impossible, |(remedy, _)| remedy)
}

/// With two kings it is not clear which must be kept safe, and a king in check could be taken.
fn check_playable(view: GameView<'_>) -> Result<(), CheckError<BadPlay>> {
    let game = view.game;
    let attacks = if game.notation.is_shogi() { &SHOGI_ATTACKS } else { &CHESS_ATTACKS };
    let squares = view.position.board.bytes();
    for side in Side::ALL {
        let piece = PieceId::new(KING, side);
        let mut kings = (0..squares.len()).filter(|&index| attacks.id(squares[index]) == piece);
        if let Some(second) = kings.nth(1) {
            let location = Whereabouts::Square(game.coordinate(second));
            let counted_as = KING as u8;
            let limit = BrokenLimit::TooMany { piece, location, counted_as, scope: Scope::Player };
            return Place::Square(second)
                .refuse(BadPlay::Position(BadPosition::Limit(game, limit)));
        }
    }
    check_waiting_side(attacks, squares, view.position.styles.turn())
}

pub(crate) fn check_legal(
    view: GameView<'_>,
    options: GameOptions,
    is_named_by_file: IsNamedByFile<'_>,
) -> Result<(), CheckError<BadPlay>> {
    let game = view.game;
    let state: &mut GameState = &mut GameState::<[u8; STATE_ROOM]>::empty(game);
    resolve(game, view.position, state).map_err(CheckError::widen)?;
    check_limits(game, state, options.partial).map_err(CheckError::widen)?;

    let squares = view.position.board.bytes();
    let turn = view.position.styles.turn();
    if !game.notation.is_chess() {
        return check_waiting_side(&SHOGI_ATTACKS, squares, turn);
    }
    for side in Side::ALL {
        check_bishops(state.piece_ids(game), side).map_err(CheckError::widen)?;
    }
    check_waiting_side(&CHESS_ATTACKS, squares, turn)?;
    check_checkers(squares, turn).map_err(CheckError::widen)?;
    if let Some(passed) = view.common.en_passant {
        check_pawn_origin(squares, turn, passed).map_err(CheckError::widen)?;
    }
    if !options.chess960 {
        check_standard_castling(squares, is_named_by_file).map_err(CheckError::widen)?;
    }
    Ok(())
}

/// The side that has just moved cannot be in check.
fn check_waiting_side(
    attacks: &AttackTable,
    squares: &[u8],
    turn: Side,
) -> Result<(), CheckError<BadPlay>> {
    let Some(king) = attacks.king(squares, !turn) else { return Ok(()) };
    let Some(checker) = attacks.attacker(squares, king, turn, None) else { return Ok(()) };
    let rule = BrokenRule::WaitingInCheck {
        attacker: attacks.kind(squares[checker.from]),
        from: attacks.name(checker.from),
        king: attacks.name(king),
        mover: attacks.game.player(turn),
    };
    Place::Square(checker.from).refuse(BadPlay::Rule(rule))
}
