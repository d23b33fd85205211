//! Each rule of a position: its words, its square, and its place in the text.

use sashite::{ErrorKind, Sfen, fen};
use sashite_syntax::rules::{CHESS, SHOGI};
use test_support::reports::{assert_lines, message};
use test_support::values::{chess, shogi};

use crate::{literal_error, marked_square};

/// A position with `«` and `»` around the fault, the square at fault or "", and the rule.
type Case<'a> = (&'a str, &'a str, &'a str);

#[track_caller]
fn assert_broken(name: &str, cases: &[Case<'_>]) {
    for &(marked, square, rule) in cases {
        let span = marked.find('«').unwrap()..marked.find('»').unwrap() - '«'.len_utf8();
        let text = marked.replace(['«', '»'], "");
        let (game, error) = match name {
            "chess" => (&CHESS, chess(&text).legal().expect_err(marked)),
            _ => (&SHOGI, shogi(&text).legal().expect_err(marked)),
        };
        let named = error.square().map(|square| match name {
            "chess" => square.to_string(),
            _ => Sfen::square_name(square).unwrap().to_string(),
        });
        assert_eq!(error.to_string(), format!("invalid {name} position: {rule}"), "{marked}");
        assert_eq!((error.kind(), &*named.unwrap_or_default()), (ErrorKind::BrokenRule, square));

        assert_eq!(literal_error(game, "legal = false", &text), None, "{marked}");
        let located = literal_error(game, "", &text).unwrap();
        assert_eq!((message(&located), located.span()), (error.to_string(), span), "{marked}");
        let report = located.report(&text).to_string();
        assert_eq!(marked_square(&report).unwrap_or_default(), square, "{report}");
    }
}

#[test]
fn kings_and_pawn_ranks() {
    let cases = [
        ("4k3/8/8/8/8/8/8/K3«K»3 w", "e1", "a second king, on e1; a player has at most 1"),
        ("«4k3/8/8/8/8/8/8/8» w", "", "White has no king; a player has at least 1"),
        ("position fen «8/8/8/8/8/8/8/K7» w", "", "Black has no king; a player has at least 1"),
        ("«P»3k3/8/8/8/8/8/8/4K3 w", "a8", "a pawn on a8; White's may stand only on ranks 2 to 7"),
        ("4k3/8/8/8/8/8/8/4K2«P» w", "h1", "a pawn on h1; White's may stand only on ranks 2 to 7"),
        ("4k3/8/8/8/8/8/8/«p»3K3 w", "a1", "a pawn on a1; Black's may stand only on ranks 2 to 7"),
        ("4k2«p»/8/8/8/8/8/8/4K3 w", "h8", "a pawn on h8; Black's may stand only on ranks 2 to 7"),
    ];
    assert_broken("chess", &cases);
}

#[test]
fn material_in_chess() {
    let ninth = |piece| format!("{piece}, counts as a ninth pawn; a player has at most 8");
    let bishop = |on| ninth(format!("a second bishop on squares of one colour, on {on}"));
    let cases = [
        ("4k3/8/8/8/8/P7/PPPPPPP«P»/4K3 w", "h2", "a ninth pawn, on h2; a player has at most 8"),
        ("4k3/8/8/8/8/8/PPPPPPPP/Q«Q»2K3 w", "b1", &ninth("a queen, on b1".into())),
        ("4k3/8/8/8/8/8/PPPPPPPP/RR«R»1K3 w", "c1", &ninth("a rook, on c1".into())),
        ("nn«n»1k3/pppppppp/8/8/8/8/8/4K3 w", "c8", &ninth("a knight, on c8".into())),
        ("4k3/8/8/8/8/8/PPPPPPPP/BB«B»1K3 w", "c1", &ninth("a bishop, on c1".into())),
        ("4k3/8/8/8/8/8/PPPPPPPP/B1«B»1K3 w", "c1", &bishop("c1")),
        ("b3k3/1«b»pppppp/pp6/8/8/8/8/4K3 w", "b7", &bishop("b7")),
        ("4k3/8/8/8/8/8/PPPPPPP1/B1«B»1K1QQ w", "c1", &bishop("c1")),
    ];
    assert_broken("chess", &cases);
}

#[test]
fn checks_and_en_passant() {
    let cases = [
        (
            "4k3/8/8/1«B»6/8/8/8/4K3 w",
            "b5",
            "the bishop on b5 gives check to the king on e8, but it is White who is to move",
        ),
        (
            "8/8/8/8/8/8/4«k»3/4K3 b",
            "e2",
            "the king on e2 gives check to the king on e1, but it is Black who is to move",
        ),
        (
            "4k3/8/3«N»1N2/8/8/8/4R3/4K3 b",
            "d6",
            "the pieces on e2, f6 and d6 all give check; a move gives at most 2 checks",
        ),
        (
            "4k3/3n4/8/3p4/8/8/8/4K3 w - «d6»",
            "d7",
            "a knight stands on d7, which the pawn that passed the en passant square has just left",
        ),
        (
            "4k3/8/8/8/P7/8/P7/4K3 b - «a3» 0 1",
            "a2",
            "a pawn stands on a2, which the pawn that passed the en passant square has just left",
        ),
    ];
    assert_broken("chess", &cases);
}

#[test]
fn castling_that_only_chess960_has() {
    let rule = |side, wing, king, rook| {
        format!(
            "{side} has a right to castle on the {wing} side, but the king is on {king} and the \
             rook on {rook}; outside Chess960 they stand on the e-file and in the corner"
        )
    };
    let cases = [
        ("r3k2r/8/8/8/8/8/8/R3K1R1 b «K»Qkq -", "g1", &*rule("White", "king", "e1", "g1")),
        ("1r2k2r/8/8/8/8/8/8/R3K2R w KQk«q» -", "b8", &rule("Black", "queen", "e8", "b8")),
        ("4k3/8/8/8/8/8/8/R2K4 w «Q»", "a1", &rule("White", "queen", "d1", "a1")),
    ];
    assert_broken("chess", &cases);
    for (marked, ..) in cases {
        let text = marked.replace(['«', '»'], "");
        assert_eq!(chess(&text).legal_chess960(), Ok(()));
        assert_eq!(literal_error(&CHESS, "chess960", &text), None);
    }
    let error = fen!("8/8/8/8/8/8/8/R2K4 w A", partial).legal_chess960().unwrap_err();
    assert_eq!(
        format!("{error:?}"),
        "PositionError(BrokenRule, invalid chess position: Black has no king; a player has at least 1)"
    );
}

#[test]
fn stale_castling_says_which_right_to_drop() {
    let text = "r3k2r/8/8/8/8/8/8/R3K1R1 b KQkq -";
    let report = literal_error(&CHESS, "", text).unwrap().report(text).to_string();
    assert_lines(
        report.split_once('\n').unwrap().1,
        &[
            "  r3k2r/8/8/8/8/8/8/R3K1R1 b KQkq -",
            "                             ^",
            "  8  r . . . k . . r",
            "  7  . . . . . . . .",
            "  6  . . . . . . . .",
            "  5  . . . . . . . .",
            "  4  . . . . . . . .",
            "  3  . . . . . . . .",
            "  2  . . . . . . . .",
            "  1  R . . . K .[R].",
            "     a b c d e f g h",
            r#"help: drop the right "K" if its king or rook has moved"#,
            "help: if this is Chess960, add the option `chess960`",
        ],
    );
}

#[test]
fn kings_and_ranks_in_shogi() {
    let zone = |piece, side, ranks| {
        format!("a {piece}; the {side} player's may stand only on ranks {ranks}")
    };
    let cases = [
        ("k7«k»/9/9/9/9/9/9/9/9 b", "1a", "a second king, on 1a; a player has at most 1"),
        ("4«P»4/9/9/9/9/9/9/9/9 b", "5a", &zone("pawn on 5a", "first", "b to i")),
        ("«L»8/9/9/9/9/9/9/9/9 b", "9a", &zone("lance on 9a", "first", "b to i")),
        ("9/«N»8/9/9/9/9/9/9/9 b", "9b", &zone("knight on 9b", "first", "c to i")),
        ("9/9/9/9/9/9/9/9/8«p» b", "1i", &zone("pawn on 1i", "second", "a to h")),
        ("9/9/9/9/9/9/9/8«n»/9 b", "1h", &zone("knight on 1h", "second", "a to g")),
        (
            "9/2P6/9/9/9/9/2«P»6/9/9 b",
            "7g",
            "a second pawn on one file, on 7g; a player has at most 1 on a file",
        ),
        (
            "4k4/9/9/9/4«L»4/9/9/9/9 b",
            "5e",
            "the lance on 5e gives check to the king on 5a, but it is the first player who is to move",
        ),
    ];
    assert_broken("shogi", &cases);
}

#[test]
fn material_in_shogi() {
    let held = |nth, side, most| {
        format!("a {nth}, in the {side} player's hand; the game has at most {most}")
    };
    let cases = [
        ("9/9/9/9/9/9/9/9/9 b 99«R»", "", &*held("third rook", "first", 2)),
        ("+B8/9/9/9/9/9/9/9/9 b B«b»", "", &held("third bishop", "second", 2)),
        ("9/9/9/9/9/9/9/9/9 b 2G3«g»", "", &held("fifth gold", "second", 4)),
        ("9/9/9/9/9/9/9/9/9 b 5«S»", "", &held("fifth silver", "first", 4)),
        ("9/9/9/9/9/9/9/9/9 b 5«N»", "", &held("fifth knight", "first", 4)),
        ("9/9/9/9/9/9/9/9/9 b 5«L»", "", &held("fifth lance", "first", 4)),
        (
            "+p8/9/9/9/9/9/9/9/9 b 18«P»",
            "",
            "pawn number 19, in the first player's hand; the game has at most 18",
        ),
        (
            "Rr«+R»6/9/9/9/9/9/9/9/9 b",
            "7a",
            "a dragon, on 7a, counts as a third rook; the game has at most 2",
        ),
    ];
    assert_broken("shogi", &cases);
}
