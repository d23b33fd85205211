//! The fixed sentences of advice for an error that has no correction.

use super::moves;
use crate::board::{BadBoard, RankName};
use crate::error::{ParseError, Reason};
use crate::feen::{BadFeen, FeenOptions, Outline};
use crate::game::{BadPosition, BrokenLimit, NotInGame};
use crate::grammar::{Grammar, ReadAs};
use crate::read;
use crate::rules::{BadCastling, is_move};
use crate::text::{BadText, Expected, Field, Found, TextKind};
use crate::token::BadToken;

/// Only this much of a text is searched for a digit, because the text may be of any length.
const BYTES_SEARCHED_FOR_DIGIT: usize = 100;
/// The least count that two digits from 1 to 9 can spell.
const LEAST_TOUCHING_COUNT: u32 = 11;
/// These start a comment in other notations.
const FOREIGN_COMMENT_MARKS: [&str; 2] = ["//", ";"];

const ANOTHER_GAME: &str =
    "for another game or variant, declare it with `game!`, or write FEEN for `feen!`";

/// The advice for `error`. Where several hints apply, the first one is given.
pub(crate) fn hint(error: &ParseError, text: &str) -> Option<&'static str> {
    if moves::is_about_move(error.reason) {
        return moves::move_hint(error, text);
    }
    spelling_hint(error, text)
        .or_else(|| file_hint(error, text))
        .or_else(|| missing_position_hint(error, text))
        .or_else(|| variant_hint(error, text))
        .or_else(|| command_hint(error, text))
        .or_else(|| rule_hint(error))
}

/// The advice that is about a position, and not about its spelling.
pub(crate) fn position_hint(error: &ParseError) -> Option<&'static str> {
    let has_unknown_piece =
        matches!(error.reason, Reason::Position(BadPosition::NotInGame(_, NotInGame::Piece(_))));
    if has_unknown_piece && is_built_in(error.read_as) {
        return Some(ANOTHER_GAME);
    }
    rule_hint(error)
}

/// Advice on how a name, a rank or the turn is written.
fn spelling_hint(error: &ParseError, text: &str) -> Option<&'static str> {
    let has_digit = text.bytes().take(BYTES_SEARCHED_FOR_DIGIT).any(|byte| byte.is_ascii_digit());
    Some(match error.reason {
        Reason::Token(BadToken::MixedCase(..))
        | Reason::Text(BadText::Unexpected(_, Expected::NameLetter))
            if has_digit =>
        {
            "a name has one case and no digits, so spell a number out or drop it"
        }
        Reason::Text(BadText::Unexpected(Found(None), Expected::Colon)) => {
            "an actor is a style and a piece, as in \"CHESS:K\""
        }
        Reason::Text(BadText::Zero) if matches!(error.field, Field::Placement | Field::Board) => {
            "where no square is empty, leave the count out"
        }
        Reason::Board(BadBoard::RankWidth {
            rank: RankName::Written(_),
            found: LEAST_TOUCHING_COUNT..,
            ..
        }) if has_touching_digits(&text[error.span()]) => {
            "digits that touch are one count; ranks are counted in the order written"
        }
        Reason::Board(BadBoard::RankWidth { rank: RankName::Written(_), .. })
        | Reason::Board(BadBoard::Separator { rank: RankName::Written(_), .. }) => {
            "ranks are counted in the order written"
        }
        Reason::Position(BadPosition::TouchingCounts) => {
            "add the digits up, or put back the piece that stood between them"
        }
        Reason::Feen(BadFeen::EngineTurn) => {
            "in FEEN the styles say whose turn it is: \"/ C/c\" is empty hands and the first player to move"
        }
        _ => return None,
    })
}

/// Advice for a line of a file that holds a comment or an EPD operation.
fn file_hint(error: &ParseError, text: &str) -> Option<&'static str> {
    const COMMENTS: &str = "a comment is a whole line that starts with \"#\"";
    if error.text_kind != TextKind::Line {
        return None;
    }
    let line = text.trim_start();
    if FOREIGN_COMMENT_MARKS.iter().any(|mark| line.starts_with(mark)) {
        return Some(COMMENTS);
    }
    Some(match error.reason {
        Reason::Text(BadText::Unexpected(Found(Some('#')), _)) => COMMENTS,
        Reason::Text(BadText::Unexpected(
            Found(Some('A'..='Z' | 'a'..='z' | '"')),
            Expected::CastlingRight | Expected::EnPassant | Expected::DeclaredEnPassant,
        )) => "before an operation, write \";\" or all four fields",
        _ => return None,
    })
}

/// Advice for a text that has moves where its board belongs.
fn missing_position_hint(error: &ParseError, text: &str) -> Option<&'static str> {
    let ParseError { read_as, text_kind, .. } = *error;
    let lacks_position = text_kind != TextKind::Bare
        && error.field == Field::Board
        && starts_with_move(read_as, text);
    lacks_position.then_some(
        "before these moves, write a position such as \"startpos\", and the word \"moves\"",
    )
}

/// Advice for FEN or SFEN that seems to be of another game than chess or shogi.
fn variant_hint(error: &ParseError, text: &str) -> Option<&'static str> {
    if !is_built_in(error.read_as) {
        return None;
    }
    let is_another_game = match error.reason {
        Reason::Position(BadPosition::Variant(_))
        | Reason::Position(BadPosition::NotInGame(_, NotInGame::Piece(_))) => true,
        Reason::Board(BadBoard::RankWidth { .. }) | Reason::Board(BadBoard::RankCount { .. }) => {
            is_another_board(text)
        }
        _ => false,
    };
    is_another_game.then_some(ANOTHER_GAME)
}

/// Advice on what may stand around a position: an engine's command, moves, or EPD operations.
fn command_hint(error: &ParseError, text: &str) -> Option<&'static str> {
    const MOVES: &str = "if these are moves, write the word \"moves\" before them";
    let ParseError { read_as, text_kind, .. } = *error;
    let built_in = is_built_in(read_as);
    let in_file = text_kind == TextKind::Line;
    Some(match error.reason {
        Reason::Position(BadPosition::CommandWord) if !built_in => {
            "`startpos` needs the key `start` in the declaration, and `FromStr` takes no command"
        }
        Reason::Position(BadPosition::CommandWord) if text_kind == TextKind::Bare => {
            "`parse_command` reads what an engine's log holds"
        }
        Reason::Position(BadPosition::CommandWord) => {
            "`fen` comes before chess positions and `sfen` before shogi positions, once, after `position`"
        }
        Reason::Position(BadPosition::AfterStartpos) if text_kind == TextKind::Literal => MOVES,
        Reason::Position(BadPosition::ExtraField)
            if text_kind == TextKind::Literal && starts_with_move(read_as, &text[error.span()]) =>
        {
            MOVES
        }
        Reason::Position(BadPosition::Moves) => {
            "a declared game's moves are not played, so give the position after the last one"
        }
        Reason::Text(BadText::Unexpected(
            Found(Some('A'..='Z' | 'a'..='z' | ';')),
            Expected::Digit,
        ))
        | Reason::Position(BadPosition::ExtraField)
            if built_in && !in_file && text.contains(';') =>
        {
            "EPD operations are read only from files, by `include_fen!` and `include_sfen!`"
        }
        _ => return None,
    })
}

/// Advice for a position that is well spelt, but breaks a rule of its game.
fn rule_hint(error: &ParseError) -> Option<&'static str> {
    let read_as = error.read_as;
    let built_in = is_built_in(read_as);
    Some(match error.reason {
        Reason::Castling(BadCastling::Kings(..)) => {
            "if this board is meant, drop that side's castling rights"
        }
        Reason::Position(BadPosition::Limit(_, BrokenLimit::TooFew { .. })) if !built_in => {
            "the option `partial`, or `parse_partial`, allows a position that lacks pieces"
        }
        _ => return None,
    })
}

/// True for FEN and SFEN, and false for a declared game and for every other notation.
const fn is_built_in(read_as: ReadAs) -> bool {
    matches!(read_as.game(), Some(game) if game.notation.is_built_in())
}

/// True if `text` starts with a move of the game that it was read as a position of.
fn starts_with_move(read_as: ReadAs, text: &str) -> bool {
    let word = text.split_ascii_whitespace().next().unwrap_or_default().as_bytes();
    matches!(read_as, ReadAs::Position(Grammar::Game(game, _)) if is_move(game, word))
}

/// True if the board is a whole one of another size, and not the game's own with a typo.
fn is_another_board(text: &str) -> bool {
    let board = text.split_ascii_whitespace().find(|word| word.contains('/')).unwrap_or_default();
    read::placement::<()>(board, FeenOptions::NONE)
        .is_ok_and(|parsed| parsed.outline == Outline::AsExpected)
}

fn has_touching_digits(rank: &str) -> bool {
    rank.as_bytes().windows(2).any(|pair| matches!(pair, [b'1'..=b'9', b'1'..=b'9']))
}
