//! Reads a position of chess or shogi, holds it to the rules, and plays the moves after it.

use super::error::BadMoves;
use super::line_of_play::FirstNumber;
use super::play::{Movetext, Observer, ignore, starts_movetext};
use crate::board::CheckError;
use crate::game::{
    BadPosition, Extent, FenSpans, Game, GameOptions, PositionBuf, SmallPositionBuf,
};
use crate::rules::{BadPlay, BrokenRule, check_rules, remedy, scan_built_in};
use crate::text::{Cursor, Field, TextError, TextKind};
use crate::token::{Coordinate, Side};

/// The result `1/2-1/2` has this many.
const SLASHES_OF_DRAW: usize = 2;

/// Reads a position and any moves into an empty `buffer`. After a broken rule or a bad move, `buffer`
/// is the position at fault.
pub(crate) fn scan_with_moves(
    start: Cursor<'_>,
    text: &str,
    options: GameOptions,
    buffer: &mut SmallPositionBuf,
    observer: &mut dyn Observer,
) -> Result<Extent, TextError<BadMoves>> {
    let extent = scan_start_position(start, buffer).map_err(TextError::widen)?;
    // The usual position is known to be legal, and a file may start from it on every line. It is
    // written as `startpos` or left out, whereas a board that is spelt out has slashes.
    let has_own_board = text[..extent.end].contains('/');
    if has_own_board {
        let spans = FenSpans { game: buffer.game, board: start.moved_to(extent.board) };
        let is_named_by_file = |side: Side, rook: Coordinate| {
            spans.field(Field::Castling).word().contains(&side.case(b'a' + rook.file()))
        };
        let check = |options: GameOptions| {
            let needed = if extent.moves_follow { options.for_moves() } else { options };
            check_rules(buffer.get().view(), needed, &is_named_by_file)
        };
        check_with_remedy(options, &check, spans)?;
    }
    if !extent.moves_follow {
        return Ok(extent);
    }
    let movetext = Movetext {
        start: extent.end,
        text_kind: start.text_kind,
        options,
        first_number: if has_own_board { FirstNumber::Any } else { FirstNumber::One },
        ..Movetext::new(text)
    };
    let end = movetext.play(buffer, observer)?;
    Ok(Extent { end, counter_may_follow: false, ..extent })
}

/// Checks a literal that may also be a board alone, which passes if it does so with either side to
/// move.
pub(crate) fn check_literal_or_board(
    game: &'static Game,
    options: GameOptions,
    text: &str,
) -> Result<(), TextError<BadMoves>> {
    let start = Cursor::bounded(text, TextKind::Literal)?;
    let mut buffer = SmallPositionBuf::new(game);
    let Err(error) = scan_with_moves(start, text, options, &mut buffer, &mut ignore) else {
        return Ok(());
    };
    let lacks_turn =
        matches!(error.own(), Some(BadMoves::Play(BadPlay::Position(BadPosition::NoTurn))));
    if !lacks_turn || !text[error.end..].trim_ascii().is_empty() {
        return Err(error);
    }

    // The reader has filled in the board by the time that it misses the side to move.
    let check_as = |turn: Side, options: GameOptions| {
        let position: &mut PositionBuf = &mut buffer.clone();
        position.set_turn(turn);
        check_rules(position.view(), options, &|_, _| false)
    };
    let check = |options: GameOptions| match check_as(Side::First, options) {
        Err(CheckError { reason: BadPlay::Rule(BrokenRule::WaitingInCheck { .. }), .. }) => {
            check_as(Side::Second, options)
        }
        checked => checked,
    };
    let last_blank = text[..error.end].rfind(|blank: char| blank.is_ascii_whitespace());
    let board = start.moved_to(last_blank.map_or(0, |at| at + 1));
    check_with_remedy(options, &check, FenSpans { game, board })
}

/// Runs `check` with `options`. An error points into `spans`, and names the option that would help.
fn check_with_remedy(
    options: GameOptions,
    check: &dyn Fn(GameOptions) -> Result<(), CheckError<BadPlay>>,
    spans: FenSpans<'_>,
) -> Result<(), TextError<BadMoves>> {
    let Err(CheckError { reason, place }) = check(options) else { return Ok(()) };
    let reason = BadMoves::Broken(reason, remedy(options, &|relaxed| check(relaxed).is_ok()));
    Err(TextError { field: Field::Position, ..spans.locate(CheckError { reason, place }) })
}

/// Reads the position before any moves. Moves may stand alone, and then follow `startpos`.
fn scan_start_position(
    start: Cursor<'_>,
    buffer: &mut SmallPositionBuf,
) -> Result<Extent, TextError<BadPlay>> {
    let error = match scan_built_in(start, buffer) {
        Ok(extent) => return Ok(extent),
        Err(error) => error,
    };
    let game = buffer.game;
    let plays_moves = matches!(start.text_kind, TextKind::Literal | TextKind::Line);
    if !plays_moves || starts_with_ranks(start) || !starts_movetext(start, game) {
        return Err(error);
    }
    *buffer = SmallPositionBuf::new(game);
    scan_built_in(Cursor::new(game.start.expect("chess and shogi have a start")), buffer)?;
    Ok(Extent { board: 0, end: start.at, moves_follow: true, counter_may_follow: false })
}

/// Whether the first word has ranks, as `4.k3/8/8` has, whatever it starts like. Only a comment puts
/// so many slashes among moves.
fn starts_with_ranks(mut start: Cursor<'_>) -> bool {
    start.skip_blanks();
    let before_comment = start.word().iter().take_while(|&&byte| byte != b'{');
    let is_comment_line = start.rest().starts_with(b"//") || start.rest().starts_with(b"#");
    let slashes = before_comment.filter(|&&byte| byte == b'/').count();
    !is_comment_line && slashes > SLASHES_OF_DRAW
}
