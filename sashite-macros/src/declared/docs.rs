//! The sentences that `game!` adds to the documentation of what it declares.
//!
//! Each starts with a space, as the text of a `///` comment does.

use quote::ToTokens;
use sashite_syntax::board::BoardView;
use sashite_syntax::game::{Game, KindSpec, Notation};
use sashite_syntax::token::Side;
use syn::MetaList;

use super::declaration::ItemHead;

/// The sentence for the module, the enum or a variant. It quotes any `#[game]` or `#[piece]`.
pub(super) fn of_item(head: &ItemHead) -> String {
    // The enum alone has no keys.
    if head.key_lists.is_empty() {
        return " Each kind of piece has its own spelling.".to_owned();
    }
    let quoted: Vec<String> = head.key_lists.iter().map(quoted_attribute).collect();
    format!(" Declared as {}.", quoted.join(" and "))
}

/// The attribute as a code span of Markdown. A span ends at the next run of backticks that is as
/// long as its first, so the fence is longer than any run in the user's text.
fn quoted_attribute(list: &MetaList) -> String {
    let attribute = format!("#[{}({})]", list.path.to_token_stream(), list.tokens);
    let one_line = attribute.replace(['\n', '\r'], " ");
    let longest_run = one_line.split(|character| character != '`').map(str::len).max();
    let fence = "`".repeat(longest_run.unwrap_or(0) + 1);
    format!("{fence}{one_line}{fence}")
}

/// The sentences for `Position`. They repeat the keys of `#[game]` in words, because a rule crate may
/// re-export the type without the module.
pub(super) fn of_position(game: &Game) -> String {
    let board = BoardView(game.board);
    let outline = match board.shape().as_deref() {
        Some(sizes) => format!("the shape `{sizes:?}`"),
        None => {
            let widths: Vec<usize> =
                (0..board.rank_count()).map(|rank| board.rank(rank).len()).collect();
            format!("ranks of the widths `{widths:?}`")
        }
    };
    let notation = match game.notation {
        Notation::Feen => format!("FEEN, with the styles `{}`", game.styles),
        Notation::Chess | Notation::DeclaredFen => "FEN".to_owned(),
        Notation::Shogi | Notation::DeclaredSfen => "SFEN".to_owned(),
        Notation::Plain(_) => "its own notation".to_owned(),
    };
    let mut doc = format!(" Its board has {outline}, and it is written in {notation}.");
    if !game.notation.is_feen() {
        let style = game.styles;
        doc += &format!(" As a `sashite::Position`, which is FEEN, it has the style `{style}`.");
    }
    for kind in game.piece_kinds().iter().filter(|kind| kind.characters.is_some()) {
        doc += &format!(" There `{kind}` is {}.", feen_letters(kind));
    }
    if let Some(wall) = game.wall() {
        doc += &format!(" There a wall is {}.", feen_letters(&game.kinds[wall.kind()]));
    }
    doc
}

/// What a kind is in FEEN, for each side that has it, such as "`X` or `x`".
fn feen_letters(kind: &KindSpec) -> String {
    let sides = Side::ALL.into_iter().filter(|&side| kind.exists_for(side));
    let letters: Vec<String> =
        sides.map(|side| format!("`{}`", kind.spellings[0].piece.with_side(side))).collect();
    letters.join(" or ")
}

#[cfg(test)]
mod tests {
    use super::quoted_attribute;

    #[test]
    fn no_text_ends_the_code_span_early() {
        for (attribute, quoted) in [
            (r#"game("x")"#, r#"`#[game("x")]`"#),
            (r#"game("`<b>")"#, r#"``#[game("`<b>")]``"#),
            (r#"piece("`a```")"#, r#"````#[piece("`a```")]````"#),
            ("game(\"a\n\n<b>\")", r#"`#[game("a  <b>")]`"#),
        ] {
            assert_eq!(quoted_attribute(&syn::parse_str(attribute).unwrap()), quoted);
        }
    }
}
