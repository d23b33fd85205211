//! Writes the moves of a declared game, as its engines do.

use core::fmt::{self, Display, Write};

use crate::layout::BoardView;
use crate::value::{
    DeclaredMove, Game, GameNotation, Promotion, SquareName, SquareNaming, StackText,
};

const LONGEST_MOVE: usize = "iv256IViv256IV+k^'".len();
type DeclaredMoveText = StackText<LONGEST_MOVE>;

impl Game {
    /// The text of a move.
    pub fn move_text(&self, written: DeclaredMove) -> impl Display + use<> {
        self.spell_move(written).expect("there is room for the longest move")
    }

    /// Whether the text of a move is read as that move. One that was built by hand may name a kind
    /// that no text can, such as a promotion to a kind without `from`.
    pub fn reads_back(&'static self, written: DeclaredMove) -> bool {
        self.spell_move(written).is_ok_and(|text| self.read_move(text.as_str()) == Ok(written))
    }

    fn spell_move(&self, written: DeclaredMove) -> Result<DeclaredMoveText, fmt::Error> {
        let mut text = DeclaredMoveText::new();
        match written {
            DeclaredMove::Pass => {
                let has_word =
                    self.notation() == GameNotation::Sfen || self.naming == SquareNaming::Gtp;
                text.write_str(if has_word { "pass" } else { "0000" })?;
            }
            DeclaredMove::Drop { kind, to } => {
                if self.notation() == GameNotation::Sfen || !self.has_one_kind_each() {
                    let kind = self.kinds[usize::from(kind)].written_alone();
                    write!(text, "{kind}{}", char::from(self.drop_sign()))?;
                }
                write!(text, "{}", self.name_at(to))?;
            }
            DeclaredMove::Step { from, to, promotion } => {
                // On a board of one rank a square is only letters, which must not run together.
                let is_line = BoardView(self.board).dimension() == 1;
                let dash = if is_line { "-" } else { "" };
                write!(text, "{}{dash}{}", self.name_at(from), self.name_at(to))?;
                match promotion {
                    Promotion::None => {}
                    Promotion::Sign => text.write_char('+')?,
                    Promotion::To(kind) => {
                        let equals = if is_line { "=" } else { "" };
                        let kind = self.promotion_name(&self.kinds[usize::from(kind)]);
                        write!(text, "{equals}{kind}")?;
                    }
                }
            }
        }
        Ok(text)
    }

    fn name_at(&self, index: u16) -> SquareName {
        self.square_name(self.coordinate(usize::from(index)))
    }
}
