//! The spellings of a chess move: SAN, long algebraic and UCI, which are one grammar.

use core::fmt::Write;

use super::board::Step;
use crate::rules::error::BadSpelling;
use crate::rules::move_names::Wing;
use crate::text::StackText;

/// What a move's text says, before any board is looked at.
#[derive(Clone, Copy)]
pub(crate) enum WrittenMove {
    Castling(Wing),
    Step(Step),
}

/// Whether `word` has the form of a move.
pub(crate) fn is_chess_move(word: &[u8]) -> bool {
    read_written_move(word).is_some()
}

/// Whether `word` is one of the ways in which programs write a turn that is passed.
pub(crate) fn is_null_move(word: &[u8]) -> bool {
    matches!(without_suffixes(word), b"--" | b"---" | b"Z0" | b"0000" | b"@@@@" | b"null")
}

/// `word` without its signs, and without the `ep` of `gxf6ep`.
const fn without_suffixes(mut word: &[u8]) -> &[u8] {
    while let [rest @ .., b'+' | b'#' | b'!' | b'?'] | [rest @ .., b'e', b'p'] = word {
        word = rest;
    }
    word
}

/// Whether `word` ends as most moves do, with no sign and no promotion after its target.
#[inline]
pub(crate) const fn ends_in_rank(word: &[u8]) -> bool {
    matches!(word, [.., b'1'..=b'8'])
}

const fn is_piece_letter(letter: u8) -> bool {
    matches!(letter, b'K' | b'Q' | b'R' | b'B' | b'N' | b'P')
}

// Inlined, the parts of a move stay in registers, and are not written out byte by byte.
#[inline(always)]
pub(crate) fn read_written_move(mut word: &[u8]) -> Option<WrittenMove> {
    let mut promotion = None;
    if !ends_in_rank(word) {
        word = without_suffixes(word);
        match word {
            b"O-O" | b"0-0" | b"o-o" => return Some(WrittenMove::Castling(Wing::King)),
            b"O-O-O" | b"0-0-0" | b"o-o-o" => return Some(WrittenMove::Castling(Wing::Queen)),
            [rest @ .., b'=', last] | [rest @ .., last @ b'A'..=b'z'] => {
                let upper = last.to_ascii_uppercase();
                if !is_piece_letter(upper) {
                    return None;
                }
                promotion = Some(upper);
                word = rest;
            }
            _ => {}
        }
    }
    Some(WrittenMove::Step(read_step(word, promotion)?))
}

/// Takes the parts off both ends of `word`, until at most an `x` or a `-` is left.
#[inline(always)]
fn read_step(mut word: &[u8], promotion: Option<u8>) -> Option<Step> {
    let mut letter = None;
    if let [first, rest @ ..] = word
        && is_piece_letter(*first)
    {
        letter = Some(*first);
        word = rest;
    }
    let [origin @ .., to_file @ b'a'..=b'h', to_rank @ b'1'..=b'8'] = word else { return None };
    word = origin;
    let mut from_file = None;
    if let [file @ b'a'..=b'h', rest @ ..] = word {
        from_file = Some(*file - b'a');
        word = rest;
    }
    // A pawn's move starts with a file. Otherwise `1e4`, which is a move number without its dot,
    // and `xd5`, which has lost its first letter, would pass for steps of a pawn.
    if !word.is_empty() && letter.is_none() && from_file.is_none() {
        return None;
    }
    let mut from_rank = None;
    if let [rank @ b'1'..=b'8', rest @ ..] = word {
        from_rank = Some(*rank - b'1');
        word = rest;
    }
    let takes = match word {
        [b'x'] => true,
        [] | [b'-'] => false,
        _ => return None,
    };
    let to_file = *to_file - b'a';
    let to_rank = *to_rank - b'1';
    Some(Step { letter, from_file, from_rank, to_file, to_rank, promotion, takes })
}

/// Why `word` is not a move. A guess is given only if mending that one thing makes it a move.
#[cold]
pub(crate) fn misspelling(word: &[u8]) -> BadSpelling {
    if is_null_move(word) {
        return BadSpelling::NullMove;
    }
    let guess = |word| foreign_letter(word).or_else(|| square_off_board(word));
    str::from_utf8(word).ok().and_then(guess).unwrap_or(BadSpelling::Chess)
}

/// No move is longer than this, even in figurines.
type MendedMove = StackText<24>;

/// Finds a figurine, as in `♘f3`, or the letter of another language, as in `Sf3` and `e8=D`.
fn foreign_letter(word: &str) -> Option<BadSpelling> {
    let is_foreign = |character: char| match u8::try_from(character) {
        Ok(letter @ ..=0x7F) => letter.is_ascii_uppercase() && !is_piece_letter(letter),
        _ => character.is_alphabetic() || ('♔'..='♟').contains(&character),
    };
    let start = word.find(is_foreign)?;
    // Russian writes the king with two letters.
    let after = word[start..].trim_start_matches(is_foreign);
    let mended = MendedMove::format(format_args!("{}N{after}", &word[..start])).ok()?;
    let found = word[start..].chars().next()?;
    is_chess_move(mended.as_str().as_bytes()).then_some(BadSpelling::PieceLetter(found))
}

/// Finds the first letter and number that are not a square, as in `Ke9` and `i2i4`.
fn square_off_board(word: &str) -> Option<BadSpelling> {
    let mut first_found = None;
    let mut mended = MendedMove::new();
    let mut rest = word;
    while let Some(file) = rest.chars().next() {
        let after_file = &rest[file.len_utf8()..];
        let after_rank = after_file.trim_start_matches(|digit: char| digit.is_ascii_digit());
        let digits = &after_file[..after_file.len() - after_rank.len()];
        match digits.parse::<u16>() {
            Ok(rank) if is_off_board(file, rank) => {
                first_found.get_or_insert(BadSpelling::ChessSquare { file, rank });
                mended.write_str("a1").ok()?;
                rest = after_rank;
            }
            _ => {
                mended.write_char(file).ok()?;
                rest = after_file;
            }
        }
    }
    first_found.filter(|_| is_chess_move(mended.as_str().as_bytes()))
}

/// An `x` is the sign of a capture, and not a file.
fn is_off_board(file: char, rank: u16) -> bool {
    file.is_ascii_lowercase() && file != 'x' && (file > 'h' || !(1..=8).contains(&rank))
}
