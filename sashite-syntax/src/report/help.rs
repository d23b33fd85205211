//! The `help:` line: the notation that the text is in, its correction, or a hint.

use core::fmt::{self, Formatter};

use super::repair::{repair, scan};
use crate::engine::fen::Chess;
use crate::engine::sfen::Shogi;
use crate::error::{Expected, Fault, Found, RankName};
use crate::notation::{Field, Notation, Source};
use crate::{Coordinate, ParseError, Side, feen, write};

pub(super) fn write(f: &mut Formatter<'_>, error: &ParseError, text: &str) -> fmt::Result {
    if error.fault == Fault::UnorderedHand
        && let Ok(hand) = feen::scan_hand(&text[error.span()])
    {
        return write!(f, "\nhelp: write this hand as \"{hand}\"");
    }
    if let Some(notation) = other_notation(error, text) {
        return use_instead(f, notation, error, text);
    }
    let [first, second] = [Side::First, Side::Second].map(|choice| repair(error, text, choice));
    match (first.as_ref().map(|text| text.as_str()), second.as_ref().map(|text| text.as_str())) {
        (Some(one), Some(other)) if one != other => {
            write!(f, "\nhelp: write \"{one}\" or \"{other}\"")
        }
        (Some(one), _) | (_, Some(one)) => write!(f, "\nhelp: write \"{one}\""),
        (None, None) => match (shogi_square(error, text), hint(error, text)) {
            (Some(square), _) => {
                write!(f, "\nhelp: shogi's own names are not CELL; its {text} is \"{square}\"")
            }
            (None, Some(hint)) => write!(f, "\nhelp: {hint}"),
            (None, None) => Ok(()),
        },
    }
}

/// The notation in which `text` is valid, of those that it is easily mistaken for.
fn other_notation(error: &ParseError, text: &str) -> Option<Notation> {
    let others: &[Notation] = match error.notation {
        // `startpos` is valid in both engine notations, and only needs `parse_command`.
        _ if error.fault == Fault::CommandWord && error.source_kind == Source::Bare => &[],
        Notation::Snn | Notation::Epin => &[Notation::Gan],
        Notation::Sin => &[Notation::Snn],
        Notation::Feen => &[Notation::Fen, Notation::Sfen],
        Notation::Fen => &[Notation::Feen, Notation::Sfen],
        Notation::Sfen => &[Notation::Feen, Notation::Fen],
        Notation::Placement => &[Notation::Feen],
        Notation::Gan | Notation::Cell | Notation::Hand => &[],
    };
    others.iter().copied().find(|&other| scan(other, widest(error.source_kind), text).is_ok())
}

/// The macros take commands, whatever the failed parser took.
fn widest(source: Source) -> Source {
    if source == Source::Line { source } else { Source::Command }
}

fn use_instead(
    f: &mut Formatter<'_>,
    notation: Notation,
    error: &ParseError,
    text: &str,
) -> fmt::Result {
    let (name, type_name) = match notation {
        Notation::Gan => ("gan", "Actor"),
        Notation::Fen => ("fen", "Fen"),
        Notation::Sfen => ("sfen", "Sfen"),
        Notation::Feen => ("feen", "Position"),
        _ => ("snn", "StyleName"),
    };
    if error.source_kind == Source::Line {
        return write!(f, "\nhelp: this is {notation}, which `include_{name}!` reads");
    }
    write!(f, "\nhelp: this is {notation}, which `{name}!` and `{type_name}` read")?;
    let (mut chess, mut shogi) = (Chess::BLANK, Shogi::BLANK);
    let position = match (error.notation, notation) {
        (Notation::Feen, Notation::Fen) => {
            chess.scan(text, Source::Command).map(|_| chess.position())
        }
        (Notation::Feen, _) => shogi.scan(text, Source::Command).map(|_| shogi.position()),
        _ => return Ok(()),
    };
    let Ok(position) = position else { return Ok(()) };
    f.write_str("\nhelp: in FEEN, write \"")?;
    write::feen(f, position)?;
    f.write_str("\"")
}

/// The square that shogi players call `text`. Its files run from the right and its ranks from
/// the top, so swapping the two characters would name another square.
fn shogi_square(error: &ParseError, text: &str) -> Option<Coordinate> {
    match (error.notation, text.as_bytes()) {
        (Notation::Cell, &[file @ b'1'..=b'9', rank @ b'a'..=b'i']) => {
            Some(Coordinate::flat(b'9' - file, b'i' - rank))
        }
        _ => None,
    }
}

fn hint(error: &ParseError, text: &str) -> Option<&'static str> {
    const COMMENTS: &str = "a comment is a whole line that starts with \"#\"";
    const VARIANTS: &str =
        "for another game or variant, write the position in FEEN and use `feen!`";
    let engine = matches!(error.notation, Notation::Fen | Notation::Sfen);
    let in_file = error.source_kind == Source::Line;
    let has_digit = text.bytes().take(100).any(|byte| byte.is_ascii_digit());
    Some(match error.fault {
        Fault::MixedCase(..) | Fault::Unexpected(_, Expected::NameLetter) if has_digit => {
            "a name has one case and no digits, so spell a number out or drop it"
        }
        Fault::Unexpected(Found(None), Expected::Colon) => {
            "an actor is a style and a piece, as in \"CHESS:K\""
        }
        Fault::Zero if matches!(error.field, Field::Placement | Field::Board) => {
            "where no square is empty, leave the count out"
        }
        Fault::RankWidth { rank: RankName::Written(_), found: 11.., .. }
            if has_touching_digits(&text[error.span()]) =>
        {
            "digits that touch are one count; ranks are counted in the order written"
        }
        Fault::RankWidth { rank: RankName::Written(_), .. } | Fault::Separator { .. } => {
            "ranks are counted in the order written"
        }
        Fault::EngineTurn => {
            "in FEEN the styles say whose turn it is: \"/ C/c\" is empty hands and the first player to move"
        }
        Fault::Unexpected(Found(Some('#')), _) if in_file => COMMENTS,
        _ if in_file && (text.starts_with("//") || text.starts_with([';', '%'])) => COMMENTS,
        Fault::Castling(_) if in_file && !is_castling(&text[error.start..]) => {
            "before an operation, write \";\" or all four fields"
        }
        Fault::Variant(_) | Fault::UnknownPiece(..) if engine => VARIANTS,
        Fault::RankWidth { .. } | Fault::RankCount { .. } if engine && is_another_board(text) => {
            VARIANTS
        }
        Fault::CommandWord if error.source_kind == Source::Bare => {
            "`parse_command` reads what an engine's log holds"
        }
        Fault::CommandWord => {
            "`fen` comes before chess positions and `sfen` before shogi positions, once, after `position`"
        }
        Fault::Moves => "give the position after the last move instead",
        Fault::Unexpected(Found(Some('A'..='Z' | 'a'..='z' | ';')), Expected::Digit)
        | Fault::ExtraField
            if engine && !in_file && text.contains(';') =>
        {
            "EPD operations are read only from files, by `include_fen!` and `include_sfen!`"
        }
        _ => return None,
    })
}

/// Whether the board is a whole one of another size, and not the game's own with a slip.
fn is_another_board(text: &str) -> bool {
    let board = text.split_ascii_whitespace().find(|word| word.contains('/')).unwrap_or_default();
    feen::scan_placement(board, &mut []).is_ok_and(|board| board.is_regular())
}

fn is_castling(rest: &str) -> bool {
    rest.bytes()
        .take_while(u8::is_ascii_alphabetic)
        .all(|byte| b"KQABCDEFGH".contains(&byte.to_ascii_uppercase()))
}

fn has_touching_digits(rank: &str) -> bool {
    rank.as_bytes().windows(2).any(|pair| matches!(pair, [b'1'..=b'9', b'1'..=b'9']))
}
