//! Making, changing and converting a `Qi`, and its limits.

use std::collections::BTreeMap;

use sashite::Side::{First, Second};
use sashite::{Nested, Position, Qi, QiError, Token, cell, epin, feen, gan, sin, snn};
use test_support::values::{empty_board, hash};

type Text<'a> = Qi<&'a str, &'a str>;

fn empty<'a>(shape: &[usize]) -> Text<'a> {
    Qi::new(shape, "C", "c").unwrap()
}

fn from_feen(text: &str) -> Result<Qi, QiError> {
    Qi::try_from(&text.parse::<Position>().unwrap())
}

#[test]
fn a_new_position_is_empty() {
    let qi = empty(&[8, 8]);
    assert_eq!((qi.board(), qi.shape(), qi.turn()), (&[None; 64][..], &[8, 8][..], First));
    assert!(qi.first_player_hand().is_empty() && qi.second_player_hand().is_empty());
    assert_eq!((*qi.first_player_style(), *qi.second_player_style()), ("C", "c"));
    assert_eq!((qi.toggle().turn(), qi.toggle().toggle()), (Second, qi));
    assert_eq!(Text::new(&[5, 5, 5], "R", "r").unwrap().board().len(), 125);
}

#[test]
fn the_chess_start_is_one_diff() {
    let pieces = "rnbqkbnrppppppppPPPPPPPPRNBQKBNR".chars().map(|letter| Some(letter.to_string()));
    let qi = Qi::new(&[8, 8], "C".to_owned(), "c".to_owned())
        .unwrap()
        .board_diff((0..16).chain(48..64).zip(pieces))
        .unwrap();
    assert_eq!((qi.turn(), qi.piece_count(), qi.first_player_hand().len()), (First, 32, 0));
    assert_eq!(
        [qi.at(cell!("e1")), qi.at(cell!("a8"))].map(|piece| piece.unwrap().as_str()),
        ["K", "r"]
    );
    assert_eq!([qi.index_of(cell!("e2")), qi.index_of(cell!("e9"))], [Some(52), None]);
    assert_eq!([qi.coordinate_of(52), qi.coordinate_of(64)], [Some(cell!("e2")), None]);
}

#[test]
fn changes_chain_and_leave_the_old_position() -> Result<(), QiError> {
    let qi =
        empty(&[8, 8]).board_diff([(12, Some("C:P"))])?.first_player_hand_diff([("S:B", 1)])?;
    let next = qi
        .board_diff([(12, None), (28, Some("C:P"))])?
        .first_player_hand_diff([("c:p", 1)])?
        .toggle();
    assert_eq!(
        (qi.board()[12], next.board()[12], next.board()[28], next.turn()),
        (Some("C:P"), None, Some("C:P"), Second)
    );
    assert_eq!(next.first_player_hand(), &BTreeMap::from([("S:B", 1), ("c:p", 1)]));
    assert_eq!(
        qi.first_player_hand_diff([("S:P", 1), ("S:B", -1)])?.hand(First),
        &BTreeMap::from([("S:P", 1)])
    );
    assert_eq!(
        qi.second_player_hand_diff([("c:p", 1)])?.second_player_hand(),
        &BTreeMap::from([("c:p", 1)])
    );
    Ok(())
}

#[test]
fn the_board_is_flat_or_nested() -> Result<(), QiError> {
    let line = empty(&[4]).board_diff([(0, Some("k")), (3, Some("K"))])?;
    assert_eq!(line.board(), [Some("k"), None, None, Some("K")]);
    assert_eq!(line.to_nested(), Nested::One(line.board().to_vec()));
    let ends = [(0, Some("a")), (5, Some("b"))];
    assert_eq!(
        empty(&[2, 3]).board_diff(ends)?.to_nested(),
        Nested::Two(vec![vec![Some("a"), None, None], vec![None, None, Some("b")]])
    );
    let layers = vec![
        vec![vec![Some("a")], vec![None], vec![None]],
        vec![vec![None], vec![None], vec![Some("b")]],
    ];
    assert_eq!(empty(&[2, 3, 1]).board_diff(ends)?.to_nested(), Nested::Three(layers));
    assert_eq!(
        format!("{line:?}"),
        r#"Qi { shape: [4], turn: First, board: {0: "k", 3: "K"}, hands: [{}, {}], styles: ["C", "c"] }"#
    );
    Ok(())
}

#[test]
fn only_a_board_diff_copies_the_board() {
    let qi = empty(&[8, 8]);
    assert!(std::ptr::eq(qi.board(), qi.toggle().hand_diff(Second, [("p", 1)]).unwrap().board()));
}

#[test]
fn an_emptied_hand_equals_one_that_was_never_filled() -> Result<(), QiError> {
    let qi = empty(&[2]);
    let emptied = qi.hand_diff(First, [("P", 2), ("B", 0)])?.hand_diff(First, [("P", -2)])?;
    assert_eq!((&emptied, hash(&emptied)), (&qi, hash(&qi)));
    assert_ne!(empty(&[2, 1]), empty(&[1, 2]));
    Ok(())
}

#[test]
fn shapes_have_limits() {
    let new = |shape: &[usize]| Text::new(shape, "C", "c").map(|qi| qi.board().len());
    assert_eq!(
        [Qi::MAX_DIMENSIONS, Qi::MAX_DIMENSION_SIZE, Qi::MAX_SQUARE_COUNT],
        [3, 255, 65_025]
    );
    assert_eq!([new(&[1]), new(&[1, 255, 255])], [Ok(1), Ok(65_025)]);
    assert_eq!(new(&[]), Err(QiError::Dimensions { found: 0, limit: 3 }));
    assert_eq!(new(&[1; 4]), Err(QiError::Dimensions { found: 4, limit: 3 }));
    for size in [0, 256, usize::MAX] {
        assert_eq!(new(&[2, size]), Err(QiError::DimensionSize { dimension: 1, size, limit: 255 }));
    }
    assert_eq!(
        new(&[2, 61, 13 * 41]),
        Err(QiError::DimensionSize { dimension: 2, size: 533, limit: 255 })
    );
    assert_eq!(new(&[26, 41, 61]), Err(QiError::TooManySquares { squares: 65_026, limit: 65_025 }));
}

#[test]
fn text_has_a_limit_in_bytes() {
    assert_eq!([Qi::MAX_PIECE_BYTESIZE, Qi::MAX_STYLE_BYTESIZE], [255; 2]);
    let (fits, long) = (&*"x".repeat(255), &*"é".repeat(128));
    let qi = Text::new(&[4], fits, fits).unwrap().board_diff([(0, Some(fits))]).unwrap();
    assert_eq!(qi.hand_diff(First, [(fits, 1), (long, 0)]).unwrap().piece_count(), 2);

    let too_long = |entry| Some(QiError::PieceTooLong { entry, bytes: 256, limit: 255 });
    assert_eq!(qi.board_diff([(0, None), (1, Some(long))]).err(), too_long(Some(1)));
    assert_eq!(qi.hand_diff(Second, [(long, 1)]).err(), too_long(Some(0)));
    assert_eq!(qi.map_pieces(|_| long.to_owned()).err(), too_long(None));
    assert_eq!(qi.map_pieces(|&piece| (piece, "y")).err(), too_long(None));
    let too_long = |side| Some(QiError::StyleTooLong { side, bytes: 256, limit: 255 });
    assert_eq!(
        [Text::new(&[1], "C", long).err(), qi.map_styles(|_| long).err()],
        [too_long(Second), too_long(First)]
    );
}

#[test]
fn errors_carry_their_values() {
    let qi = empty(&[2]).hand_diff(First, [("P", 2)]).unwrap();
    for (result, message) in [
        (
            qi.board_diff([(1, None), (2, None)]),
            "entry 1 of the diff: index 2 is outside the board of 2 squares",
        ),
        (
            qi.hand_diff(First, [("P", -1), ("P", -2), ("P", 5)]),
            "entry 1 of the diff: cannot take 2 of a piece from a hand that holds 1",
        ),
        (
            qi.board_diff([(0, Some("K"))]),
            "the board and hands would hold 3 pieces, more than the 2 squares",
        ),
        (
            qi.hand_diff(Second, [("p", 1)]),
            "the board and hands would hold 3 pieces, more than the 2 squares",
        ),
    ] {
        assert_eq!(result.unwrap_err().to_string(), message);
    }
}

#[test]
fn the_total_is_checked_at_the_end_and_never_overflows() {
    let qi = empty(&[2]).hand_diff(First, [("P", 2)]).unwrap();
    assert_eq!(qi.board_diff([(0, Some("K")), (0, None)]).as_ref(), Ok(&qi));
    let (most, least) = (("P", i64::MAX), ("P", -i64::MAX));
    assert_eq!(qi.hand_diff(First, [most, most, most, least, least, least]).as_ref(), Ok(&qi));
    assert_eq!(
        qi.hand_diff(First, [most; 3]),
        Err(QiError::TooManyPieces { pieces: u64::MAX, squares: 2 })
    );
    assert_eq!(
        qi.hand_diff(First, [("P", i64::MIN)]),
        Err(QiError::NotEnoughInHand { entry: 0, held: 2, asked: 1 << 63 })
    );
}

#[test]
fn a_position_converts_and_comes_back() {
    for text in [
        "k2/1+P1/2K 2Pb/R^ s/C",
        "K / C/c",
        "1/1//1/K 3P/ C/c",
        &format!("{} / C/c", empty_board(&[255, 255])),
    ] {
        let back = Position::try_from(&from_feen(text).unwrap());
        assert_eq!(back, Ok(text.parse().unwrap()));
    }
    let qi = from_feen("k1K /p s/C").unwrap();
    assert_eq!((qi.turn(), *qi.style(First), qi.hand(Second)[&epin!("p")]), (Second, sin!("C"), 1));
}

#[test]
fn each_side_names_what_it_cannot_hold() {
    assert_eq!(from_feen("2/3 / C/c"), Err(QiError::Irregular));
    assert_eq!(
        from_feen("256 / C/c"),
        Err(QiError::DimensionSize { dimension: 0, size: 256, limit: 255 })
    );
    assert_eq!(
        from_feen(&format!("{} / C/c", empty_board(&[2; 4]))),
        Err(QiError::Dimensions { found: 4, limit: 3 })
    );
    assert_eq!(from_feen("K1 P/p C/c"), Err(QiError::TooManyPieces { pieces: 3, squares: 2 }));

    let to_feen = |shape: &[usize], first, second| {
        Position::try_from(&Qi::new(shape, first, second).unwrap())
    };
    let (upper, lower) = (sin!("C"), sin!("c"));
    assert_eq!(to_feen(&[1, 8], upper, lower), Err(QiError::UnspellableShape { dimension: 0 }));
    assert_eq!(to_feen(&[2, 1, 3], upper, lower), Err(QiError::UnspellableShape { dimension: 1 }));
    assert_eq!(
        to_feen(&[1], lower, lower),
        Err(QiError::StyleSide { style: lower, expected: First })
    );
    assert_eq!(
        to_feen(&[1], upper, upper),
        Err(QiError::StyleSide { style: upper, expected: Second })
    );
}

#[test]
fn pieces_and_styles_map_to_other_types() -> Result<(), QiError> {
    #[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
    enum Kind {
        King,
        Other,
    }
    impl Token for Kind {}

    let qi = Qi::try_from(&feen!("K9 2PB/ s/S"))?;
    let kinds = qi.map_pieces(|piece| {
        (piece.side(), if piece.letter() == 'K' { Kind::King } else { Kind::Other })
    })?;
    assert_eq!((kinds.at(cell!("a")), kinds.turn()), (Some(&(First, Kind::King)), Second));
    assert_eq!(kinds.hand(First), &BTreeMap::from([((First, Kind::Other), 3)]));

    let named = qi
        .map_styles(|style| snn!("SHOGI").with_side(style.side()))?
        .map_pieces(|_| gan!("SHOGI:K"))?;
    assert_eq!((*named.style(Second), named.piece_count()), (snn!("shogi"), 4));
    Ok(())
}

#[test]
#[should_panic = "a board of shape [8, 8] has no square i1"]
fn at_panics_off_the_board() {
    let _ = empty(&[8, 8]).at(cell!("i1"));
}

#[test]
fn coordinates_and_boxed_text_are_tokens() {
    let qi = Qi::<sashite::Coordinate, Box<str>>::new(&[1], "C".into(), "c".into()).unwrap();
    assert_eq!(qi.board_diff([(0, Some(cell!("e4")))]).unwrap().board(), [Some(cell!("e4"))]);
    assert!(qi.map_styles(|style| Box::<str>::from(style.repeat(256))).is_err());
}

#[test]
fn layers_nest_by_both_inner_sizes() {
    let Nested::Three(layers) = Qi::try_from(&feen!("3/3//3/2K / C/c")).unwrap().to_nested() else {
        panic!("the board has three dimensions")
    };
    assert_eq!(layers[1], [[None; 3], [None, None, Some(epin!("K"))]]);
}

#[test]
fn only_text_has_a_length() {
    assert_eq!((epin!("K").text_len(), Box::<str>::from("ab").text_len()), (None, Some(2)));
    let empty: Qi<String, char> = Qi::new(&[1], 'C', 'c').unwrap();
    let error = empty.board_diff([(0, Some("x".repeat(256)))]).unwrap_err();
    assert!(error.to_string().starts_with("entry 0 of the diff: a piece is 256 bytes"), "{error}");
}
