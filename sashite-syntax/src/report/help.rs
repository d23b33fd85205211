//! The advice in a report: the corrections of a text, another notation in which it is valid, or else
//! a fixed sentence.

use core::fmt::{self, Formatter};

use super::corrections::Corrections;
use crate::board::{BadBoard, HAND_ITEM_LEN, HandView, RankName};
use crate::error::{ParseError, Reason};
use crate::feen::{BadFeen, FeenOptions, Outline, write_feen, write_hand};
use crate::game::{
    BadPosition, BrokenLimit, Game, GameOptions, NotInGame, Notation, PositionBuf, SmallPositionBuf,
};
use crate::grammar::{Grammar, ReadAs};
use crate::read;
use crate::rules::{BadCastling, BadMove, BadSpelling, CHESS, Remedy, SHOGI, is_move};
use crate::text::{BadText, ErrorKind, Expected, Field, Found, StackText, Store, TextKind};
use crate::token::{BadToken, Coordinate, Piece};

/// Writes each line of help for `error` after a line break. There may be none.
pub(crate) fn write_help(f: &mut Formatter<'_>, error: &ParseError, text: &str) -> fmt::Result {
    if let Some(hand) = ordered_hand(error, text) {
        return write_hand_advice(f, &hand);
    }
    let corrections = Corrections::of(error, text);
    if let Some(corrections) = &corrections {
        write!(f, "\nhelp: write {corrections}")?;
    }
    // The first three kinds of advice may follow a correction, but a hint may not.
    if let Some(square) = shogi_square(error, text) {
        write!(
            f,
            "\nhelp: shogi's own names are not CELL; its {text} is \"{square}\", and `usi!` reads it"
        )
    } else if let Some(remedy) = error.remedy {
        write_remedy(f, remedy, &text[error.span()])
    } else if let Reason::Feen(BadFeen::NoHands) = error.reason {
        f.write_str("\nhelp: if these are the hands, add the styles after them, such as \"C/c\"")
    } else if corrections.is_none() {
        write_hint(f, hint(error, text))
    } else {
        Ok(())
    }
}

/// Displays the lines of help that hold however a position is spelt, each after a line break.
pub struct PositionHelp<'a> {
    /// Why the position is refused.
    pub error: &'a ParseError,
    /// The text that the error's span is in.
    pub text: &'a str,
}

impl fmt::Display for PositionHelp<'_> {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        let Self { error, text } = self;
        if let Some(hand) = ordered_hand(error, text) {
            write_hand_advice(f, &hand)
        } else if let Some(remedy) = error.remedy {
            write_remedy(f, remedy, &text[error.span()])
        } else {
            write_hint(f, position_hint(error))
        }
    }
}

pub(crate) fn write_hint(f: &mut Formatter<'_>, hint: Option<&str>) -> fmt::Result {
    hint.map_or(Ok(()), |hint| write!(f, "\nhelp: {hint}"))
}

/// The hand that `error` finds out of order. Reading it on its own puts its pieces in order.
fn ordered_hand(error: &ParseError, text: &str) -> Option<AnyHand> {
    let Reason::Feen(BadFeen::UnorderedHand) = error.reason else { return None };
    read::hand(&text[error.span()]).ok()
}

fn write_hand_advice(f: &mut Formatter<'_>, hand: &AnyHand) -> fmt::Result {
    f.write_str("\nhelp: write this hand as \"")?;
    write_hand(f, HandView(hand.bytes()))?;
    f.write_str("\"")
}

/// Names the option that allows a broken rule. `at_fault` is the text under the carets.
fn write_remedy(f: &mut Formatter<'_>, remedy: Remedy, at_fault: &str) -> fmt::Result {
    if remedy == Remedy::Chess960 {
        let right = at_fault.escape_debug();
        write!(f, "\nhelp: drop the right \"{right}\" if its king or rook has moved")?;
    }
    write!(f, "\nhelp: {remedy}")
}

/// A hand has an item for each different piece.
const LONGEST_HAND_BYTES: usize = Piece::COUNT * HAND_ITEM_LEN;

/// Stores any hand on the stack, because this crate does not allocate.
struct AnyHand {
    bytes: [u8; LONGEST_HAND_BYTES],
    len: usize,
}

impl Store for AnyHand {
    fn copy_of(bytes: &[u8]) -> Self {
        Self::filled(bytes.len(), &mut |room| room.copy_from_slice(bytes))
    }

    fn filled(len: usize, fill: &mut dyn FnMut(&mut [u8])) -> Self {
        let mut bytes = [0; LONGEST_HAND_BYTES];
        fill(&mut bytes[..len]);
        Self { bytes, len }
    }

    fn bytes(&self) -> &[u8] {
        &self.bytes[..self.len]
    }
}

/// The square that shogi players call `text`. Shogi counts files from the right and ranks from
/// the top, so merely swapping the two characters would name another square in CELL.
fn shogi_square(error: &ParseError, text: &str) -> Option<Coordinate> {
    let ReadAs::Cell = error.read_as else { return None };
    read::square(&SHOGI, text).ok().map(|index| SHOGI.coordinate(index))
}

/// Only this much of a text is searched for a digit, because the text may be of any length.
const BYTES_SEARCHED_FOR_DIGIT: usize = 100;
/// The least count that two digits from 1 to 9 can spell.
const LEAST_TOUCHING_COUNT: u32 = 11;
/// These start a comment in other notations.
const FOREIGN_COMMENT_MARKS: [&str; 2] = ["//", ";"];

/// Room for a word that may be a move. No move is this long.
type MoveText = StackText<16>;

const ANOTHER_GAME: &str =
    "for another game or variant, declare it with `game!`, or write FEEN for `feen!`";

/// The advice for `error`. Where several hints apply, the first one is given.
pub(crate) fn hint(error: &ParseError, text: &str) -> Option<&'static str> {
    let is_about_move =
        matches!(error.reason, Reason::Move(_) | Reason::Movetext(_) | Reason::Doubt(_));
    if is_about_move || has_board(error.reason) {
        return move_hint(error, text);
    }
    spelling_hint(error, text)
        .or_else(|| file_hint(error, text))
        .or_else(|| missing_position_hint(error, text))
        .or_else(|| variant_hint(error, text))
        .or_else(|| command_hint(error, text))
        .or_else(|| rule_hint(error))
}

/// The advice that is about a position, and not about its spelling.
fn position_hint(error: &ParseError) -> Option<&'static str> {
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
        Reason::Board(BadBoard::RankWidth { .. } | BadBoard::RankCount { .. }) => {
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
    let built_in = is_built_in(error.read_as);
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

/// True if a move was refused for a reason that a board helps to explain.
pub(crate) const fn has_board(reason: Reason) -> bool {
    match reason {
        Reason::Doubt(doubt) => !doubt.is_about_comment(),
        Reason::Castling(reason) => matches!(reason.kind(), ErrorKind::IllegalMove),
        Reason::Move(BadMove::Spelling(BadSpelling::LookAlike { .. })) => false,
        _ => matches!(reason, Reason::Move(_)),
    }
}

/// Advice for a doubt, a null move or a misspelt move.
pub(crate) fn move_hint(error: &ParseError, text: &str) -> Option<&'static str> {
    let game = error.read_as.game()?;
    let is_run_time = error.text_kind == TextKind::Moves;
    Some(match error.reason {
        Reason::Doubt(_) | Reason::Move(BadMove::Spelling(BadSpelling::NullMove))
            if is_run_time =>
        {
            "if this is meant, `play_lenient` allows it"
        }
        Reason::Doubt(_) => "if this is meant, the option `lenient` allows it",
        Reason::Move(BadMove::Spelling(BadSpelling::NullMove)) => {
            "a variation may have one; the option `lenient` allows it in the main line too"
        }
        Reason::Move(BadMove::Spelling(BadSpelling::LookAlike { .. })) => {
            "type the plain character in its place"
        }
        Reason::Move(BadMove::Spelling(BadSpelling::Chess | BadSpelling::Shogi)) => {
            misspelling_hint(game, text.get(error.span())?)?
        }
        _ => return None,
    })
}

/// Advice for a `word` that starts with a comma, or with a piece's letter in lower case.
fn misspelling_hint(game: &Game, word: &str) -> Option<&'static str> {
    let capital = word.chars().next()?.to_ascii_uppercase();
    if capital == ',' {
        return Some("only blanks stand between moves");
    }
    let rest = word.get(1..)?;
    let capitalised = MoveText::format(format_args!("{capital}{rest}")).ok()?;
    is_move(game, capitalised.as_str().as_bytes())
        .then_some("a piece's letter is in upper case, for both players")
}

const FEEN: ReadAs = ReadAs::Position(Grammar::Feen(FeenOptions::NONE));
const FEN: ReadAs = ReadAs::Position(Grammar::Game(&CHESS, GameOptions::FORM_ONLY));
const SFEN: ReadAs = ReadAs::Position(Grammar::Game(&SHOGI, GameOptions::FORM_ONLY));

/// The notation in which a refused text is valid. It displays as the advice to use that one.
pub(crate) struct OtherNotation {
    read_as: ReadAs,
    text_kind: TextKind,
}

impl OtherNotation {
    /// The notation in which `text` is valid, of those that it is easily mistaken for.
    pub(crate) fn of(error: &ParseError, text: &str) -> Option<Self> {
        // The macros take commands, whatever the parser that failed took.
        let is_in_file = error.text_kind == TextKind::Line;
        let text_kind = if is_in_file { TextKind::Line } else { TextKind::Command };
        let is_valid = |&&read_as: &&ReadAs| read::validate(read_as, text_kind, text).is_ok();
        easily_mistaken(error).iter().find(is_valid).map(|&read_as| Self { read_as, text_kind })
    }

    /// If FEN or SFEN was given where FEEN was expected, writes a `help:` line with its FEEN.
    pub(crate) fn write_translation(
        &self,
        f: &mut Formatter<'_>,
        error: &ParseError,
        text: &str,
    ) -> fmt::Result {
        let Some(game) = self.read_as.game() else { return Ok(()) };
        if !matches!(error.read_as, ReadAs::Position(Grammar::Feen(_)))
            || self.text_kind != TextKind::Command
        {
            return Ok(());
        }
        let buffer: &mut PositionBuf = &mut SmallPositionBuf::new(game);
        read::built_in(text, TextKind::Command, buffer).expect("the same text was valid before");
        f.write_str("\nhelp: in FEEN, write \"")?;
        write_feen(f, buffer.position())?;
        f.write_str("\"")
    }
}

/// The notations that are easily mistaken for the one that gave `error`.
fn easily_mistaken(error: &ParseError) -> &'static [ReadAs] {
    let ParseError { read_as, text_kind, .. } = *error;
    // `startpos` is valid in both FEN and SFEN, and only needs `parse_command`.
    let is_command = matches!(error.reason, Reason::Position(BadPosition::CommandWord));
    if is_command && text_kind == TextKind::Bare {
        return &[];
    }
    // These errors come after the position has been read, so its notation is the right one.
    if matches!(error.field, Field::Move | Field::Position) {
        return &[];
    }
    match read_as {
        ReadAs::Snn | ReadAs::Epin => &[ReadAs::Gan],
        ReadAs::Sin => &[ReadAs::Snn],
        ReadAs::Position(Grammar::Feen(_)) => &[FEN, SFEN],
        ReadAs::Position(Grammar::Game(game, _)) => match game.notation {
            Notation::Chess => &[FEEN, SFEN],
            Notation::Shogi => &[FEEN, FEN],
            _ => &[],
        },
        ReadAs::Position(Grammar::Placement(_)) => &[FEEN],
        _ => &[],
    }
}

impl fmt::Display for OtherNotation {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        let (macro_name, type_name) = match self.read_as {
            ReadAs::Snn => ("snn", "StyleName"),
            ReadAs::Gan => ("gan", "Actor"),
            ReadAs::Position(Grammar::Game(game, _)) if game.notation.is_chess() => ("fen", "Fen"),
            ReadAs::Position(Grammar::Game(..)) => ("sfen", "Sfen"),
            _ => ("feen", "Position"),
        };
        write!(f, "this is {}, which ", self.read_as.name())?;
        match self.text_kind {
            TextKind::Line => write!(f, "`include_{macro_name}!` and `check_{macro_name}` read"),
            _ => write!(f, "`{macro_name}!` and `{type_name}` read"),
        }
    }
}
