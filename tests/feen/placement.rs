//! A board alone: its shape, its squares and its bitboards.

use sashite::{Coordinate, Piece, Placement, Select, Side, cell, epin, feen};
use test_support::values::{empty_board, hash};

const CHESS: Placement = feen!("+rnbq+kbn+r/+p+p+p+p+p+p+p+p/8/8/8/8/+P+P+P+P+P+P+P+P/+RNBQ+KBN+R");
const SHOGI: Placement = feen!("lnsgkgsnl/1r5b1/ppppppppp/9/9/9/PPPPPPPPP/1B5R1/LNSGKGSNL");

fn parse(text: &str) -> Placement {
    text.parse().unwrap()
}

#[test]
fn structure_is_kept() {
    /// The text, its ranks' widths, its separators, its dimension and its number of pieces.
    type Case = (&'static str, &'static [usize], &'static [usize], usize, usize);
    const CASES: &[Case] = &[
        ("8/8/8/8/8/8/8/8", &[8; 8], &[1; 7], 2, 0),
        ("8/8/8", &[8; 3], &[1; 2], 2, 0),
        ("K2P", &[4], &[], 1, 2),
        ("K2P3k", &[8], &[], 1, 3),
        ("5/5//5/5", &[5; 4], &[1, 2, 1], 3, 0),
        ("1/1//1/1//1/1///1/1//1/1//1/K^", &[1; 12], &[1, 2, 1, 2, 1, 3, 1, 2, 1, 2, 1], 4, 1),
        ("99999/3///K/k//r", &[99999, 3, 1, 1, 1], &[1, 3, 1, 2], 4, 3),
        ("+K^'12-k'/b^", &[14, 1], &[1], 2, 3),
        ("K///", &[1, 0], &[3], 4, 1),
        ("/", &[0, 0], &[1], 2, 0),
        ("", &[0], &[], 1, 0),
    ];
    for &(text, widths, separators, dimension, pieces) in CASES {
        let board = parse(text);
        assert_eq!(board.ranks().map(|rank| rank.len()).collect::<Vec<_>>(), widths, "{text}");
        assert_eq!((0..).map_while(|rank| board.rank_width(rank)).collect::<Vec<_>>(), widths);
        assert_eq!(board.separators().collect::<Vec<_>>(), separators);
        assert_eq!((0..).map_while(|rank| board.separator(rank)).collect::<Vec<_>>(), separators);
        assert_eq!(
            (board.dimension(), board.rank_count(), board.piece_count()),
            (dimension, widths.len(), pieces)
        );
        assert_eq!((board.square_count(), board.to_string().as_str()), (widths.iter().sum(), text));
    }
    assert_eq!((CHESS.square_count(), CHESS.piece_count(), CHESS.dimension()), (64, 32, 2));
}

#[test]
fn only_regular_boards_have_a_shape() {
    for shape in [
        &[1][..],
        &[300],
        &[2, 1],
        &[10, 9],
        &[2, 2, 5],
        &[3, 4, 2],
        &[4, 3, 2, 20],
        &[2, 3, 2, 3, 1],
    ] {
        let board = parse(&empty_board(shape));
        assert_eq!(
            (board.shape().as_deref(), board.to_string()),
            (Some(shape), empty_board(shape))
        );
    }
    let deep = format!("1{}1", "/".repeat(40));
    for text in [
        "",
        "/",
        "3/4",
        "3//3",
        "1/1//1",
        "1//1/1",
        "1/1///1/1",
        "1/1//1/1/1/1",
        "1/1//1//1/1/1",
        "1/1//1//1",
        "1/1//1/2",
        &deep,
    ] {
        assert_eq!(parse(text).shape(), None, "{text}");
    }
    let shape = SHOGI.shape().unwrap();
    assert!(shape == [9, 9] && shape != [9] && format!("{shape:?}") == "[9, 9]");
}

#[test]
fn squares_are_numbered_as_written() {
    const BOARD: Placement = feen!("K1/+p//1k");
    const SQUARES: [Option<Piece>; 5] = BOARD.to_array().unwrap();
    assert_eq!(SQUARES, [Some(epin!("K")), None, Some(epin!("+p")), None, Some(epin!("k"))]);
    assert!(BOARD.squares().eq(SQUARES) && BOARD.ranks().flatten().eq(SQUARES));
    assert!((0..).map_while(|index| BOARD.get(index)).eq(SQUARES));
    assert!(BOARD.pieces().eq([(0, epin!("K")), (2, epin!("+p")), (4, epin!("k"))]));
    assert_eq!(BOARD.get(usize::MAX), None);
    assert!(BOARD.to_array::<4>().is_none() && BOARD.to_array::<6>().is_none());
}

#[test]
fn boards_of_every_size_are_laid_out_alike() {
    // Somewhere on the way, each of these outgrows the buffers on the stack.
    for empty in 1..140 {
        for text in [
            format!("K{empty}+k'"),
            format!("K^/{empty}+k'"),
            format!("{empty}/{empty}//{empty}/{empty}"),
        ] {
            assert_eq!(parse(&text).to_string(), text);
        }
        let text = vec!["-K^'".repeat(empty % 11 + 1); empty / 4 + 1].join("/");
        assert_eq!(parse(&text).to_string(), text);
    }
}

#[test]
fn coordinates_name_each_square_once() {
    for (text, names) in [
        ("3", "a b c"),
        ("3/3", "a2 b2 c2 a1 b1 c1"),
        ("2/2/2//2/2/2", "a3A b3A a2A b2A a1A b1A a3B b3B a2B b2B a1B b1B"),
        ("/1/3/2/", "a4 a3 b3 c3 a2 b2"),
        ("2/1//3//1/1/2", "a2A b2A a1A a1B b1B c1B a3C a2C a1C b1C"),
        ("", ""),
    ] {
        let board = parse(text);
        let names: Vec<Coordinate> =
            names.split_whitespace().map(|name| name.parse().unwrap()).collect();
        assert_eq!(
            (0..20).map_while(|index| board.coordinate_of(index)).collect::<Vec<_>>(),
            names
        );
        for number in 0..216 {
            for parts in 1..=3 {
                let coordinate =
                    Coordinate::new(&[number % 6, number / 6 % 6, number / 36][..parts]).unwrap();
                assert_eq!(
                    board.index_of(coordinate),
                    names.iter().position(|&name| name == coordinate),
                    "{text}"
                );
            }
        }
    }
    assert_eq!([CHESS.at(cell!("e1")), CHESS.at(cell!("e4"))], [Some(epin!("+K")), None]);
}

#[test]
fn some_squares_have_no_coordinate() {
    for text in [&empty_board(&[2, 2, 2, 2]), "1///1"] {
        assert_eq!(
            (parse(text).coordinate_of(0), parse(text).index_of(cell!("a1A"))),
            (None, None)
        );
    }
    for (shape, last_named, name, first_unnamed) in
        [(&[257][..], 255, "iv", 256), (&[257, 1], 1, "a256", 0), (&[257, 2, 1], 511, "a1IV", 512)]
    {
        let board = parse(&empty_board(shape));
        assert_eq!(
            (board.coordinate_of(last_named), board.coordinate_of(first_unnamed)),
            (name.parse().ok(), None)
        );
    }
}

#[test]
#[should_panic = "no square at this coordinate"]
fn at_panics_off_the_board() {
    let _ = CHESS.at(cell!("i1"));
}

#[test]
fn bit_zero_is_bottom_left() {
    const PAWNS: u64 = CHESS.bitboard(Select::ignoring_marks(epin!("P"))).unwrap();
    assert_eq!(PAWNS, 0xff00);
    assert_eq!(CHESS.bitboard(Select::exactly(epin!("P"))), Some(0));
    assert_eq!(CHESS.bitboard(Select::exactly(epin!("+r"))), Some(0x81 << 56));
    assert_eq!(CHESS.bitboard(Select::ignoring_marks(epin!("-k^"))), Some(1 << 60));
    assert_eq!(CHESS.bitboard(Select::side(Side::Second)), Some(0xffff << 48));
    assert_eq!(SHOGI.bitboard128(Select::exactly(epin!("b"))), Some(1 << (7 * 9 + 7)));
    assert_eq!(feen!("K2/2K").bitboard(Select::side(Side::First)), Some(0b001_100));
}

#[test]
fn bitboards_are_never_cut_short() {
    let all = Select::side(Side::First);
    assert_eq!([feen!("63K").bitboard(all), feen!("64K").bitboard(all)], [Some(1 << 63), None]);
    assert_eq!(
        [feen!("127K").bitboard128(all), feen!("128K").bitboard128(all)],
        [Some(1 << 127), None]
    );
    assert_eq!(
        [feen!("K/2").bitboard(all), feen!("K/1//1/1").bitboard(all), parse("").bitboard(all)],
        [None; 3]
    );
}

#[test]
fn selections_show_how_they_were_made() {
    let selections = [
        Select::exactly(epin!("+P")),
        Select::ignoring_marks(epin!("+P")),
        Select::side(Side::Second),
    ];
    assert_eq!(
        format!("{selections:?}"),
        r#"[Select::exactly(Piece("+P")), Select::ignoring_marks(Piece("P")), Select::side(Second)]"#
    );
}

#[test]
fn a_placement_is_built_from_its_squares() {
    use sashite::PartsError::{Shape, SquareCount};
    let board = feen!("k^1/2//2/1+P");
    let squares: Vec<_> = board.squares().collect();
    assert_eq!(Placement::new(&[2, 2, 2], &squares), Ok(board));
    assert_eq!(Placement::new(&[8], &squares), Ok(feen!("k^6+P")));
    assert_eq!(Placement::new(&[3, 3], &squares), Err(SquareCount { found: 8, expected: 9 }));
    for shape in [&[][..], &[1, 8], &[0], &[usize::MAX, 2]] {
        assert_eq!(Placement::new(shape, &squares), Err(Shape));
    }
}

#[test]
fn a_look_up_off_the_board_gives_none() {
    let found = [cell!("a2"), cell!("a1"), cell!("c1"), cell!("a")]
        .map(|square| feen!("k1/2").get_at(square));
    assert_eq!(found, [Some(Some(epin!("k"))), Some(None), None, None]);
}

#[test]
#[should_panic = "the board has no square at this coordinate: aa100C"]
fn a_panic_names_the_square() {
    _ = feen!("k1/2").at(cell!("aa100C"));
}

#[test]
fn different_boards_hash_differently() {
    assert_ne!(hash(feen!("K1")), hash(feen!("1K")));
}

#[test]
fn many_short_ranks_are_written_whole_wherever_the_buffer_fills() {
    for piece in ["P", "+P", "+P^'"] {
        for empty in 1..=8 {
            let first = format!("{empty}{}", piece.repeat(9 - empty));
            let text = first + &format!("/{}", piece.repeat(9)).repeat(300);
            assert_eq!(text.parse::<Placement>().unwrap().to_string(), text);
        }
    }
}
