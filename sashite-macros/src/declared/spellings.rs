//! A kind's spellings, and the checks that each can be written and means only that kind.

use sashite_syntax::game::{Game, KindSpec, Spelling};
use sashite_syntax::read;
use sashite_syntax::token::{Letters, Piece, Side, State};
use syn::{Error, Result};

use crate::arguments::text::TextArgument;

/// Reads the spelling and the alias of a kind that has `styles`, and follows `earlier_kinds`.
pub(super) fn read(
    texts: &[TextArgument],
    styles: Letters,
    game: &Game,
    earlier_kinds: &[KindSpec],
) -> Result<Vec<Spelling>> {
    let mut spellings = Vec::new();
    for text in texts {
        let refuse = |problem: String| Error::new(text.span, problem);
        let spelling = read::spelling(&text.value)
            .map_err(|error| Error::new(text.span, error.report(&text.value)))?;
        check_notation(spelling, &text.value, game).map_err(refuse)?;
        if includes(&spellings, spelling.piece) {
            let message = "this alias is the same piece as the kind's own spelling";
            return Err(Error::new(text.span, message));
        }
        check_unambiguous(spelling, styles, game, earlier_kinds).map_err(refuse)?;
        spellings.push(spelling);
    }
    Ok(spellings)
}

/// Checks that the spelling is in upper case, and has only marks that the game's notation writes.
fn check_notation(
    spelling: Spelling,
    written: &str,
    game: &Game,
) -> std::result::Result<(), String> {
    let piece = spelling.piece;
    if piece.side() == Side::Second {
        let upper_case = written.to_uppercase();
        let mut problem =
            format!("a spelling is given in upper case for both sides; write {upper_case:?}");
        if game.notation.plain().is_some() {
            problem += "\nhelp: for a character of each player's own, write `first = \"x\", second = \"o\"`";
        }
        return Err(problem);
    }
    let is_feen = game.notation.is_feen();
    let needs_feen =
        piece.state() == State::Diminished || piece.is_terminal() || piece.is_derived();
    if needs_feen && !is_feen {
        return Err("only FEEN writes \"-\", \"^\" or \"'\"; use `notation = feen`".to_owned());
    }
    let writes_tilde = game.notation.has_variant_fields();
    if spelling.tilde && !writes_tilde {
        return Err(format!("only FEN writes \"~\"; write \"{piece}\""));
    }
    Ok(())
}

/// Checks that no earlier kind that shares one of `styles` can be written in the same way.
fn check_unambiguous(
    spelling: Spelling,
    styles: Letters,
    game: &Game,
    earlier_kinds: &[KindSpec],
) -> std::result::Result<(), String> {
    let piece = spelling.piece;
    let rivals = earlier_kinds
        .iter()
        .filter(|kind| styles.iter().any(|letter| kind.styles.contains(letter)));
    for rival in rivals.clone() {
        if includes(rival.spellings, piece) {
            return Err(format!(
                "\"{spelling}\" already spells `{}`\nhelp: two kinds can share a spelling only with different `style`s",
                rival.name
            ));
        }
    }
    for rival in rivals {
        if clashes_when_derived(piece, styles, rival, game) {
            return Err(format!(
                "this and `{}` would both be written \"{}\": a side adds \"'\" to a kind that its style lacks",
                rival.name,
                piece.with_derived(true)
            ));
        }
    }
    Ok(())
}

/// True if `piece` and a spelling of `rival` differ only by `'`, and the one without it can gain
/// it.
///
/// A side adds `'` to a kind that its style lacks. So a kind `K` that some style lacks is sometimes
/// written `K'`, and could not be told from a kind that is always spelled so.
fn clashes_when_derived(piece: Piece, styles: Letters, rival: &KindSpec, game: &Game) -> bool {
    let twin = piece.with_derived(!piece.is_derived());
    if !includes(rival.spellings, twin) {
        return false;
    }
    let styles_of_unmarked = if piece.is_derived() { rival.styles } else { styles };
    game.styles.chars().any(|letter| !styles_of_unmarked.contains(letter))
}

fn includes(spellings: &[Spelling], piece: Piece) -> bool {
    spellings.iter().any(|spelling| spelling.piece == piece)
}
