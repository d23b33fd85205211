//! Holds a position of chess or shogi to a `RuleSet`. The set `Legal` is the limits in the game's
//! table, and then the rules that a table cannot say.
//!
//! Each rule is a function here and a variant of `BrokenRule`, which has its message.

use super::attacks::{AttackTable, CHESS_ATTACKS, SHOGI_ATTACKS};
use super::reachable::check_last_move;
use crate::check::limits::check_limits;
use crate::check::resolve::resolve;
use crate::error::{
    BrokenLimit, BrokenRule, CheckError, Location, Place, PositionError, Reason, Remedy, Scope,
};
use crate::game::castling::BackRank;
use crate::game::chess::{self, BISHOP, PAWN, SIZE};
use crate::game::{CHESS, SHOGI};
use crate::layout::{GameState, GameView, state_len};
use crate::value::{BuiltIn, Coordinate, GameOptions, PieceId, RuleSet, Side, Wing};

/// The bytes in a state of shogi, which is larger than one of chess.
const STATE_ROOM: usize = state_len(&SHOGI);
/// The index of the king among the kinds, in chess and in shogi.
const KING: usize = 0;

/// Whether a text writes a side's right to castle with a rook as that rook's file, as in `HAha`.
/// Such a right cannot be a stale `K` or `Q`, so it needs no option `chess960`.
pub(crate) type IsNamedByFile<'a> = &'a dyn Fn(Side, Coordinate) -> bool;

/// Refuses a position of chess or shogi that breaks a rule which `options` ask for.
pub fn legal(view: GameView<'_>, options: GameOptions) -> Result<(), PositionError> {
    check_rules(view, options, &|_, _| false).map_err(|error| error.into_position_error(view.game))
}

/// Like [`legal`], for a caller that has the position's text, and can point at the place in it.
pub(crate) fn check_rules(
    view: GameView<'_>,
    options: GameOptions,
    is_named_by_file: IsNamedByFile<'_>,
) -> Result<(), CheckError> {
    match options.rules {
        RuleSet::Form => Ok(()),
        RuleSet::Playable => check_playable(view),
        RuleSet::Reachable if view.game.built_in == Some(BuiltIn::Chess) => {
            check_legal(view, options, is_named_by_file)?;
            check_last_move(view)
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
fn check_playable(view: GameView<'_>) -> Result<(), CheckError> {
    let game = view.game;
    let attacks =
        if game.built_in == Some(BuiltIn::Shogi) { &SHOGI_ATTACKS } else { &CHESS_ATTACKS };
    let squares = view.position.board.bytes();
    for side in Side::ALL {
        let piece = PieceId::new(KING, side);
        let mut kings = (0..squares.len()).filter(|&index| attacks.id(squares[index]) == piece);
        if let Some(second) = kings.nth(1) {
            let location = Location::Square(game.coordinate(second));
            let counted_as = KING as u8;
            let limit = BrokenLimit::TooMany { piece, location, counted_as, scope: Scope::Player };
            return Place::Square(second).refuse(Reason::Limit(game, limit));
        }
    }
    check_waiting_side(attacks, squares, view.position.styles.turn())
}

fn check_legal(
    view: GameView<'_>,
    options: GameOptions,
    is_named_by_file: IsNamedByFile<'_>,
) -> Result<(), CheckError> {
    let game = view.game;
    let state: &mut GameState = &mut GameState::<[u8; STATE_ROOM]>::empty(game);
    resolve(game, view.position, state)?;
    check_limits(game, state, options.partial)?;

    let squares = view.position.board.bytes();
    let turn = view.position.styles.turn();
    if game.built_in == Some(BuiltIn::Shogi) {
        return check_waiting_side(&SHOGI_ATTACKS, squares, turn);
    }
    for side in Side::ALL {
        check_bishops(state.piece_ids(game), side)?;
    }
    check_waiting_side(&CHESS_ATTACKS, squares, turn)?;
    check_checkers(squares, turn)?;
    if let Some(passed) = view.extras.en_passant {
        check_pawn_origin(squares, turn, passed)?;
    }
    if !options.chess960 {
        check_standard_castling(squares, is_named_by_file)?;
    }
    Ok(())
}

/// The side that has just moved cannot be in check.
fn check_waiting_side(attacks: &AttackTable, squares: &[u8], turn: Side) -> Result<(), CheckError> {
    let Some(king) = attacks.king(squares, !turn) else { return Ok(()) };
    let Some(checker) = attacks.attacker(squares, king, turn, None) else { return Ok(()) };
    let rule = BrokenRule::WaitingInCheck {
        attacker: attacks.kind(squares[checker.from]),
        from: attacks.name(checker.from),
        king: attacks.name(king),
        mover: attacks.game.player(turn),
    };
    Place::Square(checker.from).refuse(Reason::Rule(rule))
}

/// A move gives at most two checks: one by the piece that moves, and one that it uncovers.
fn check_checkers(squares: &[u8], turn: Side) -> Result<(), CheckError> {
    let Some(king) = CHESS_ATTACKS.king(squares, turn) else { return Ok(()) };
    let checker_after = |previous| CHESS_ATTACKS.attacker(squares, king, !turn, previous);
    let Some(first) = checker_after(None) else { return Ok(()) };
    let Some(second) = checker_after(Some(first)) else { return Ok(()) };
    let Some(third) = checker_after(Some(second)) else { return Ok(()) };
    let rule = BrokenRule::TripleCheck(
        CHESS.coordinate(first.from),
        CHESS.coordinate(second.from),
        CHESS.coordinate(third.from),
    );
    Place::Square(third.from).refuse(Reason::Rule(rule))
}

/// A pawn that has just made a double step has left its first square empty.
fn check_pawn_origin(squares: &[u8], turn: Side, passed: Coordinate) -> Result<(), CheckError> {
    let origin = chess::index(passed.file(), chess::rank_of(!turn, 1));
    if squares[origin] == 0 {
        return Ok(());
    }
    let occupant = CHESS_ATTACKS.kind(squares[origin]);
    let rule = BrokenRule::PawnOriginOccupied { occupant, square: CHESS.coordinate(origin) };
    Place::EnPassant.refuse(Reason::Rule(rule))
}

/// The table allows any two bishops. If all of a side's share a colour, one more was a pawn.
fn check_bishops(piece_ids: &[u8], side: Side) -> Result<(), CheckError> {
    let PieceId(bishop) = PieceId::new(BISHOP, side);
    let mut on_colour = [0; 2];
    let mut last_bishop = 0;
    // A plain loop, since macros run this unoptimised for every position.
    let mut index = 0;
    while index < SIZE * SIZE {
        if piece_ids[index] == bishop {
            on_colour[(index + index / SIZE) % 2] += 1;
            last_bishop = index;
        }
        index += 1;
    }
    let share_a_colour = matches!(on_colour, [0, (2..)] | [(2..), 0]);
    if !share_a_colour || pawns_and_promoted(piece_ids, side) < SIZE as u32 {
        return Ok(());
    }
    let rule = BrokenRule::BishopColour(CHESS.coordinate(last_bishop));
    Place::Square(last_bishop).refuse(Reason::Rule(rule))
}

/// The number of a side's pawns, and of its pieces beyond those that it starts with.
fn pawns_and_promoted(piece_ids: &[u8], side: Side) -> u32 {
    let mut total = 0;
    for (index, kind) in CHESS.kinds.iter().enumerate() {
        let PieceId(wanted) = PieceId::new(index, side);
        let count = piece_ids.iter().filter(|&&id| id == wanted).count() as u32;
        let at_start = kind.limits[side as usize].max.unwrap_or(0);
        total += if index == PAWN { count } else { count.saturating_sub(at_start) };
    }
    total
}

/// Outside Chess960, a right needs its king on the e-file and its rook in the corner.
fn check_standard_castling(
    squares: &[u8],
    is_named_by_file: IsNamedByFile<'_>,
) -> Result<(), CheckError> {
    for side in Side::ALL {
        let back_rank = BackRank::new(squares, side);
        for wing in [Wing::King, Wing::Queen] {
            if let Some(rook) = back_rank.rook(wing)
                && !back_rank.is_standard(rook)
                && !is_named_by_file(side, rook)
            {
                let player = CHESS.player(side);
                let rule =
                    BrokenRule::Chess960Castling { player, wing, king: back_rank.king(), rook };
                return Place::Right(side, wing, rook.file()).refuse(Reason::Rule(rule));
            }
        }
    }
    Ok(())
}
