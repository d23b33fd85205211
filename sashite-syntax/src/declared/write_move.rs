//! Writes the moves of a declared game, as its engines do.

use core::fmt::{self, Display, Write};

use super::moves::{DeclaredMove, Promotion, drop_sign, has_one_kind_each, promotion_name};
use crate::board::BoardView;
use crate::game::{Game, Notation, SquareName, SquareNaming};
use crate::text::StackText;

const LONGEST_MOVE: usize = "iv256IViv256IV+k^'".len();
type DeclaredMoveText = StackText<LONGEST_MOVE>;

/// The text of a move.
pub fn move_text(game: &Game, written: DeclaredMove) -> impl Display + use<> {
    spell_move(game, written).expect("there is room for the longest move")
}

pub(super) fn spell_move(
    game: &Game,
    written: DeclaredMove,
) -> Result<DeclaredMoveText, fmt::Error> {
    let mut text = DeclaredMoveText::new();
    match written {
        DeclaredMove::Pass => {
            let has_word = game.notation.is_sfen() || game.naming == SquareNaming::Gtp;
            text.write_str(if has_word { "pass" } else { "0000" })?;
        }
        DeclaredMove::Drop { kind, to } => {
            // The engines that use FEN or SFEN refuse a lone square, even if it could mean no other.
            let needs_kind =
                matches!(game.notation, Notation::DeclaredFen | Notation::DeclaredSfen);
            if needs_kind || !has_one_kind_each(game) {
                let kind = game.kinds[usize::from(kind)].written_alone();
                write!(text, "{kind}{}", char::from(drop_sign(game)))?;
            }
            write!(text, "{}", name_at(game, to))?;
        }
        DeclaredMove::Step { from, to, promotion } => {
            // On a board of one rank a square is only letters, which must not run together.
            let is_line = BoardView(game.board).dimension() == 1;
            let dash = if is_line { "-" } else { "" };
            write!(text, "{}{dash}{}", name_at(game, from), name_at(game, to))?;
            match promotion {
                Promotion::None => {}
                Promotion::Sign => text.write_char('+')?,
                Promotion::To(kind) => {
                    let equals = if is_line { "=" } else { "" };
                    let kind = promotion_name(game, &game.kinds[usize::from(kind)]);
                    write!(text, "{equals}{kind}")?;
                }
            }
        }
    }
    Ok(text)
}

fn name_at(game: &Game, index: u16) -> SquareName {
    game.square_name(game.coordinate(usize::from(index)))
}
