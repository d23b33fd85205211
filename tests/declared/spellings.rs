//! Which kind a spelling is: marks, aliases and styles.

use sashite::ErrorKind::{BrokenRule, UnknownPiece, UnknownStyle};
use sashite::Side::{First, Second};

use crate::chess_and_shogi::{chess, shogi};
use crate::expect::{keeps, refuses, writes};
use crate::in_feen::{cross, strip, tafl};
use crate::in_fen::{crazyhouse, usi, xiangqi};

#[test]
fn a_letter_that_no_variant_has_is_an_error() {
    refuses::<xiangqi::Position>(
        "4k4/9/9/9/9/9/9/9/9/3«Q»K4 w",
        UnknownPiece,
        r#"xiangqi board: found "Q", expected one of the letters "KABNRCP", in either case"#,
    );
    refuses::<chess::Position>(
        "4k3/8/8/8/8/8/8/«x»3K3 / C/c",
        UnknownPiece,
        r#"chess position: found "x", expected one of "K +K Q R +R B N P +P -P", in either case"#,
    );
}

#[test]
fn so_is_a_mark_that_no_variant_has() {
    refuses::<xiangqi::Position>(
        "4k4/9/9/9/9/9/9/9/9/3«+A»K4 w",
        UnknownPiece,
        r#"xiangqi position: found "+A", expected one of the letters "KABNRCP", in either case"#,
    );
    refuses::<xiangqi::Position>(
        "3«a~»k4/9/9/9/9/9/9/9/9/4K4 w",
        UnknownPiece,
        r#"xiangqi position: found "a~", expected one of the letters "KABNRCP", in either case"#,
    );
    refuses::<usi::minishogi::Position>(
        "4k/5/5/5/«+G»3K b",
        UnknownPiece,
        r#"minishogi position: found "+G", expected one of "K R B G S P +R +B +S +P", in either case"#,
    );
    refuses::<chess::Position>(
        "4k3/8/8/8/8/8/8/4«K^»3 / C/c",
        UnknownPiece,
        r#"chess position: found "K^", expected one of "K +K Q R +R B N P +P -P", in either case"#,
    );
    refuses::<chess::Position>(
        "4k3/8/8/8/8/8/8/«-R»3K3 / C/c",
        UnknownPiece,
        r#"chess position: found "-R", expected one of "K +K Q R +R B N P +P -P", in either case"#,
    );
    refuses::<tafl::Position>(
        "7/7/7/3«K»3/7/7/1tt4 / T/t",
        UnknownPiece,
        r#"tafl position: found "K", expected one of "K^ T", in either case"#,
    );
}

#[test]
fn a_tilde_and_a_plus_are_not_read_for_each_other() {
    keeps::<crazyhouse::Position>("n~3k3/8/8/8/8/8/8/Q~Q2K2R~[] w - - 0 1");
    refuses::<crazyhouse::Position>(
        "4k3/8/8/8/8/8/8/«+Q»3K3[] w",
        UnknownPiece,
        r#"crazyhouse position: found "+Q", expected one of "K Q R B N P Q~ R~ B~ N~", in either case"#,
    );
    refuses::<usi::minishogi::Position>(
        "4k/5/5/5/«P~»3K b",
        UnknownPiece,
        r#"minishogi position: found "P~", expected one of "K R B G S P +R +B +S +P", in either case"#,
    );
}

#[test]
fn an_alias_is_read_and_never_written() {
    writes::<xiangqi::Position>(
        "1he1k4/9/9/9/9/9/9/9/9/1NE1K1BH1 w - - 0 1",
        "1nb1k4/9/9/9/9/9/9/9/9/1NB1K1BN1 w - - 0 1",
    );
    writes::<usi::minishogi::Position>("d3k/5/5/5/K3D b - 1", "+r3k/5/5/5/K3+R b - 1");
    writes::<cross::Position>("y'3/4/4/4 YL/ J/w", "l'3/4/4/4 2L/ J/w");
    refuses::<xiangqi::Position>(
        "4k4/9/9/9/9/9/9/9/9/NH«N»K5 w",
        BrokenRule,
        "xiangqi position: a third Horse, on c1; a player has at most 2",
    );
}

#[test]
fn a_side_has_one_of_the_styles() {
    keeps::<cross::Position>("4/4/4/4 / m/J");
    refuses::<shogi::Position>(
        "4k4/9/9/9/9/9/9/9/4K4 / «C»/s",
        UnknownStyle,
        r#"shogi styles: found the style "C", expected "S", in either case"#,
    );
    refuses::<shogi::Position>(
        "4k4/9/9/9/9/9/9/9/4K4 P/ «c»/S",
        UnknownStyle,
        r#"shogi styles: found the style "c", expected "S", in either case"#,
    );
    refuses::<cross::Position>(
        "4/4/4/4 / j/«X»",
        UnknownStyle,
        r#"cross styles: found the style "X", expected one of "WJM", in either case"#,
    );
}

/// The side and kind of each piece, in the order written.
fn kinds(text: &str) -> Vec<(sashite::Side, cross::Kind)> {
    keeps::<cross::Position>(text).pieces().map(|(_, piece)| (piece.side, piece.kind)).collect()
}

#[test]
fn the_style_says_which_kind_a_letter_is() {
    use cross::Kind::{Bear, Bishop};

    assert_eq!(kinds("Bb2/4/4/4 / W/j"), [(First, Bishop), (Second, Bear)]);
    assert_eq!(kinds("Bb2/4/4/4 / w/M"), [(First, Bear), (Second, Bishop)]);
    assert_eq!(
        kinds("BBbb/4/4/4 / W/w"),
        [First, First, Second, Second].map(|side| (side, Bishop))
    );
    refuses::<cross::Position>(
        "BBb«b»/4/4/4 / W/j",
        BrokenRule,
        "cross position: a second Bear, on d4; a player has at most 1",
    );
    refuses::<cross::Position>(
        "«L»3/4/4/4 / W/j",
        UnknownPiece,
        r#"cross position: found "L", which is no piece of the style "W" in this game"#,
    );
    refuses::<cross::Position>(
        "4/4/4/4 /«l» J/m",
        UnknownPiece,
        r#"cross position: found "l", which is no piece of the style "M" in this game"#,
    );
}

#[test]
fn a_derived_piece_is_looked_up_in_the_opponents_style() {
    use cross::Kind::{Bear, Bishop, Lance};

    assert_eq!(kinds("B'b'L'1/4/4/4 / W/j"), [(First, Bear), (Second, Bishop), (First, Lance)]);
    refuses::<cross::Position>(
        "«L'»3/4/4/4 / W/m",
        UnknownPiece,
        r#"cross position: found "L'", which is no piece of the style "M" in this game"#,
    );
}

#[test]
fn a_kind_of_the_sides_own_style_takes_no_derived_mark() {
    refuses::<cross::Position>(
        "«K'»3/4/4/4 / W/j",
        UnknownPiece,
        r#"cross position: found "K'", expected one of the letters "KBL", in either case"#,
    );
    refuses::<cross::Position>(
        "«B'»3/4/4/4 / J/m",
        UnknownPiece,
        r#"cross position: found "B'", expected one of the letters "KBL", in either case"#,
    );
}

#[test]
fn a_derived_mark_may_be_part_of_a_spelling() {
    let owls = keeps::<strip::Position>("OO'3o' / S/s");
    let kinds: Vec<_> = owls.pieces().map(|(_, piece)| piece.kind).collect();
    assert_eq!(kinds, [strip::Animal::Owl, strip::Animal::OtherOwl, strip::Animal::OtherOwl]);
}
