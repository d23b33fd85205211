//! Positions of chess and shogi: FEN and SFEN, with `legal` and moves.

use core::fmt;

use super::fen::{self, Castling, Extent};
use super::moves::{self, FirstNumber, Movetext, Observer};
use super::out::padded;
use crate::error::{BrokenRule, CheckError, Missing, ParseError, Reason, TextError};
use crate::layout::{GameView, PositionBuf, SmallPositionBuf};
use crate::play::{check_rules, remedy};
use crate::scan::{Cursor, Spans};
use crate::value::{Coordinate, Dialect, Field, Game, GameOptions, Grammar, Side, Source};

const fn dialect(buffer: &PositionBuf) -> &'static Dialect {
    buffer.game.dialect.expect("chess and shogi have dialects")
}

/// Reads a position by the grammar alone into an empty `buffer`, and returns its moves unplayed.
pub fn read<'t>(
    text: &'t str,
    source: Source,
    buffer: &mut PositionBuf,
) -> Result<&'t str, ParseError> {
    let scanned =
        Cursor::bounded(text, source).and_then(|cursor| fen::scan(cursor, dialect(buffer), buffer));
    match scanned {
        Ok(extent) => Ok(&text[extent.end..]),
        Err(error) => Err(error.under(Grammar::Game(buffer.game, GameOptions::FORM_ONLY))),
    }
}

/// Writes FEN with file letters for the castling rights.
pub fn write_shredder(f: &mut fmt::Formatter<'_>, view: &GameView<'_>) -> fmt::Result {
    padded(f, &|out| fen::write(out, view, &Dialect::CHESS, Castling::Shredder))
}

/// Reads a literal that may also be a board alone, which passes if it does so with either side to
/// move.
pub fn check_literal_or_board(
    game: &'static Game,
    options: GameOptions,
    text: &str,
) -> Result<(), ParseError> {
    let refuse = |error: TextError| error.under(Grammar::Game(game, options));
    let start = Cursor::bounded(text, Source::Literal).map_err(refuse)?;
    let mut buffer = SmallPositionBuf::new(game);
    let Err(error) = scan(start, text, options, &mut buffer, &mut moves::ignore) else {
        return Ok(());
    };
    let lacks_turn = error.reason == Reason::MissingField(Missing::Turn);
    if !lacks_turn || !text[error.end..].trim_ascii().is_empty() {
        return Err(refuse(error));
    }

    // The reader has filled in the board by the time that it misses the side to move.
    let check_as = |turn: Side, options: GameOptions| {
        let position: &mut PositionBuf = &mut buffer.clone();
        position.set_turn(turn);
        check_rules(position.view(), options, &|_, _| false)
    };
    let check = |options: GameOptions| match check_as(Side::First, options) {
        Err(CheckError { reason: Reason::Rule(BrokenRule::WaitingInCheck { .. }), .. }) => {
            check_as(Side::Second, options)
        }
        checked => checked,
    };
    let last_blank = text[..error.end].rfind(|blank: char| blank.is_ascii_whitespace());
    let board = start.moved_to(last_blank.map_or(0, |at| at + 1)).within(Field::Board);
    check_with_remedy(options, &check, &|| Spans::new(board)).map_err(refuse)
}

/// Reads a position, holds it to the rules, and plays any moves. After a broken rule or a bad move,
/// `buffer` is the position at fault.
pub(super) fn scan(
    start: Cursor<'_>,
    text: &str,
    options: GameOptions,
    buffer: &mut SmallPositionBuf,
    observer: &mut dyn Observer,
) -> Result<Extent, TextError> {
    let extent = scan_start_position(start, buffer)?;
    // The usual position is known to be legal, and a file may start from it on every line. It is
    // written as `startpos` or left out, whereas a board that is spelt out has slashes.
    let has_own_board = text[..extent.end].contains('/');
    if has_own_board {
        let spans = || Spans::of_fields(start.moved_to(extent.board), dialect(buffer));
        let is_named_by_file = |side: Side, rook: Coordinate| {
            spans().castling.word().contains(&side.case(b'a' + rook.file()))
        };
        let check = |options: GameOptions| {
            let needed = if extent.has_moves { options.for_moves() } else { options };
            check_rules(buffer.get().view(), needed, &is_named_by_file)
        };
        check_with_remedy(options, &check, &spans)?;
    }
    if !extent.has_moves {
        return Ok(extent);
    }
    let movetext = Movetext {
        start: extent.end,
        source: start.source,
        options,
        first_number: if has_own_board { FirstNumber::Any } else { FirstNumber::One },
        ..Movetext::new(text)
    };
    let end = movetext.scan(buffer, observer)?;
    Ok(Extent { end, counter_may_follow: false, ..extent })
}

/// Runs `check` with `options`. An error points into `spans`, and names the option that would help.
fn check_with_remedy<'t>(
    options: GameOptions,
    check: &dyn Fn(GameOptions) -> Result<(), CheckError>,
    spans: &dyn Fn() -> Spans<'t>,
) -> Result<(), TextError> {
    let Err(error) = check(options) else { return Ok(()) };
    let remedy = remedy(options, &|relaxed| check(relaxed).is_ok());
    Err(TextError { remedy: Some(remedy), ..spans().locate(error) })
}

/// Reads the position before any moves. Moves may stand alone, and then follow `startpos`.
fn scan_start_position(
    start: Cursor<'_>,
    buffer: &mut SmallPositionBuf,
) -> Result<Extent, TextError> {
    let error = match fen::scan(start, dialect(buffer), buffer) {
        Ok(extent) => return Ok(extent),
        Err(error) => error,
    };
    let plays_moves = matches!(start.source, Source::Literal | Source::Line);
    let rules = buffer.game.built_in.expect("the game is chess or shogi");
    if !plays_moves || !moves::starts_movetext(start, rules) {
        return Err(error);
    }
    *buffer = SmallPositionBuf::new(buffer.game);
    fen::scan(Cursor::new(rules.startpos()), dialect(buffer), buffer)?;
    Ok(Extent { board: 0, end: start.at, has_moves: true, counter_may_follow: false })
}
