//! The `help:` line: the corrections of a text, or a hint.

use core::fmt::{self, Formatter};

use super::corrections::Corrections;
use crate::error::{
    BadCastling, BadMove, BrokenLimit, BrokenRule, Expected, Found, Missing, NotInGame, ParseError,
    RankName, Reason,
};
use crate::game::SHOGI;
use crate::layout::{HandView, Store};
use crate::notation::{Outline, feen};
use crate::play::is_move;
use crate::value::{
    Coordinate, FeenOptions, Field, Game, GameOptions, Grammar, Piece, Reader, Source, StackText,
};

pub(super) fn write(f: &mut Formatter<'_>, error: &ParseError, text: &str) -> fmt::Result {
    if let Reason::UnorderedHand = error.detail.reason
        && let Ok(hand) = feen::read_hand::<AnyHand>(&text[error.span()])
    {
        f.write_str("\nhelp: write this hand as \"")?;
        feen::write_hand(f, HandView(hand.bytes()))?;
        return f.write_str("\"");
    }
    let corrections = Corrections::of(error, text);
    if let Some(corrections) = &corrections {
        write!(f, "\nhelp: write {corrections}")?;
    }
    if let Some(square) = shogi_square(error, text) {
        write!(
            f,
            "\nhelp: shogi's own names are not CELL; its {text} is \"{square}\", and `usi!` reads it"
        )
    } else if let Reason::Rule(BrokenRule::Chess960Castling { .. }) = error.detail.reason {
        let right = text[error.span()].escape_debug();
        write!(
            f,
            "\nhelp: drop the right \"{right}\" if its king or rook has moved, or add the option `chess960`"
        )
    } else if let Reason::MissingField(Missing::Hands) = error.detail.reason {
        f.write_str("\nhelp: if these are the hands, add the styles after them, such as \"C/c\"")
    } else if let (None, Some(hint)) = (corrections, hint(error, text)) {
        write!(f, "\nhelp: {hint}")
    } else {
        Ok(())
    }
}

/// Room for any hand, and how much of it is used.
struct AnyHand([u8; Piece::COUNT * 4], usize);

impl Store for AnyHand {
    fn copy_of(bytes: &[u8]) -> Self {
        Self::filled(bytes.len(), &mut |room| room.copy_from_slice(bytes))
    }

    fn filled(len: usize, fill: &mut dyn FnMut(&mut [u8])) -> Self {
        let mut bytes = [0; Piece::COUNT * 4];
        fill(&mut bytes[..len]);
        Self(bytes, len)
    }

    fn bytes(&self) -> &[u8] {
        &self.0[..self.1]
    }
}

/// The square that shogi players call `text`. Its files run from the right and its ranks from
/// the top, so swapping the two characters would name another square.
fn shogi_square(error: &ParseError, text: &str) -> Option<Coordinate> {
    let Grammar::Cell = error.grammar else { return None };
    SHOGI.read_square(text).ok().map(|index| SHOGI.coordinate(index))
}

fn hint(error: &ParseError, text: &str) -> Option<&'static str> {
    const COMMENTS: &str = "a comment is a whole line that starts with \"#\"";
    const MOVES: &str = "if these are moves, write the word \"moves\" before them";
    const VARIANTS: &str =
        "for another game or variant, declare it with `game!`, or write FEEN for `feen!`";
    let Reader { grammar, source } = error.reader();
    let (engine, in_file) = (
        matches!(grammar, Grammar::Game(Game { built_in: Some(_), .. }, _)),
        source == Source::Line,
    );
    let has_digit = text.bytes().take(100).any(|byte| byte.is_ascii_digit());
    Some(match error.detail.reason {
        Reason::Move(..) => return move_hint(error, text),
        Reason::MixedCase(..) | Reason::Unexpected(_, Expected::NameLetter) if has_digit => {
            "a name has one case and no digits, so spell a number out or drop it"
        }
        Reason::Unexpected(Found(None), Expected::Colon) => {
            "an actor is a style and a piece, as in \"CHESS:K\""
        }
        Reason::Zero if matches!(error.detail.field, Field::Placement | Field::Board) => {
            "where no square is empty, leave the count out"
        }
        Reason::RankWidth { rank: RankName::Written(_), found: 11.., .. }
            if has_touching_digits(&text[error.span()]) =>
        {
            "digits that touch are one count; ranks are counted in the order written"
        }
        Reason::RankWidth { rank: RankName::Written(_), .. }
        | Reason::Separator { rank: RankName::Written(_), .. } => {
            "ranks are counted in the order written"
        }
        Reason::TouchingCounts => {
            "add the digits up, or put back the piece that stood between them"
        }
        Reason::EngineTurn => {
            "in FEEN the styles say whose turn it is: \"/ C/c\" is empty hands and the first player to move"
        }
        Reason::Unexpected(Found(Some('#')), _) if in_file => COMMENTS,
        _ if in_file && ["//", ";", "%"].iter().any(|mark| text.trim_start().starts_with(mark)) => {
            COMMENTS
        }
        Reason::Unexpected(
            Found(Some('A'..='Z' | 'a'..='z' | '"')),
            Expected::CastlingRight | Expected::EnPassant | Expected::Passed,
        ) if in_file => "before an operation, write \";\" or all four fields",
        _ if source != Source::Bare
            && error.detail.field == Field::Board
            && starts_with_move(grammar, text) =>
        {
            "before these moves, write a position such as \"startpos\", and the word \"moves\""
        }
        Reason::Variant(_) | Reason::NotInGame(_, NotInGame::Piece(_)) if engine => VARIANTS,
        Reason::RankWidth { .. } | Reason::RankCount { .. } if engine && is_another_board(text) => {
            VARIANTS
        }
        Reason::CommandWord if !engine => {
            "a declared game has no `startpos`, and `FromStr` takes no command"
        }
        Reason::CommandWord if source == Source::Bare => {
            "`parse_command` reads what an engine's log holds"
        }
        Reason::CommandWord => {
            "`fen` comes before chess positions and `sfen` before shogi positions, once, after `position`"
        }
        Reason::AfterStartpos if source == Source::Literal => MOVES,
        Reason::ExtraField
            if source == Source::Literal && starts_with_move(grammar, &text[error.span()]) =>
        {
            MOVES
        }
        Reason::Castling(BadCastling::Kings(..)) => {
            "if this board is meant, drop that side's castling rights"
        }
        Reason::Limit(..) | Reason::Rule(_)
            if matches!(grammar, Grammar::Game(_, GameOptions { legal: false, .. })) && engine =>
        {
            "moves are played only from a position that passes `legal`, even without the option"
        }
        Reason::Moves if engine => {
            "`split_command` gives the position and its moves, and `play` plays them"
        }
        Reason::Moves => "a declared game has no moves, so give the position after the last one",
        Reason::Limit(_, BrokenLimit::TooFew { .. }) if !engine => {
            "the option `partial`, or `parse_partial`, allows a position that lacks pieces"
        }
        Reason::Unexpected(Found(Some('A'..='Z' | 'a'..='z' | ';')), Expected::Digit)
        | Reason::ExtraField
            if engine && !in_file && text.contains(';') =>
        {
            "EPD operations are read only from files, by `include_fen!` and `include_sfen!`"
        }
        _ => return None,
    })
}

pub(super) fn move_hint(error: &ParseError, text: &str) -> Option<&'static str> {
    let (Grammar::Game(game, _), Reason::Move(_, BadMove::Misspelt)) =
        (error.grammar, error.detail.reason)
    else {
        return None;
    };
    let word = text.get(error.span())?;
    let capital = word.chars().next()?.to_ascii_uppercase();
    let mended = StackText::<16>::format(format_args!("{capital}{}", word.get(1..)?));
    if capital == ',' {
        Some("only blanks stand between moves")
    } else {
        is_move(game, mended.ok()?.as_str().as_bytes())
            .then_some("a piece's letter is in upper case, for both players")
    }
}

/// Whether `text` starts with a move of the game that `grammar` reads.
fn starts_with_move(grammar: Grammar, text: &str) -> bool {
    let word = text.split_ascii_whitespace().next().unwrap_or_default().as_bytes();
    matches!(grammar, Grammar::Game(game, _) if is_move(game, word))
}

/// Whether the board is a whole one of another size, and not the game's own with a slip.
fn is_another_board(text: &str) -> bool {
    let board = text.split_ascii_whitespace().find(|word| word.contains('/')).unwrap_or_default();
    feen::read_placement::<()>(board, FeenOptions::NONE)
        .is_ok_and(|parsed| parsed.outline == Outline::AsExpected)
}

fn has_touching_digits(rank: &str) -> bool {
    rank.as_bytes().windows(2).any(|pair| matches!(pair, [b'1'..=b'9', b'1'..=b'9']))
}
