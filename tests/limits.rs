//! Memory: what allocates nothing, and that input past a limit is refused before it is allocated
//! for.
//!
//! CI runs this program again under a cap of 256 MiB.

use std::fmt::Write;
use std::hint::black_box;

use allocation_counter::measure;
use sashite::{
    Actor, Book, Checks, Coordinate, ErrorKind, Fen, Hand, ParseError, Piece, Placement, Position,
    Qi, Sfen,
};
use sashite::{Select, Side, Style, StyleName, feen, fen, include_fen, sfen};

const CHESS: &str = "+rnbq+kbn+r/+p+p+p+p+p+p+p+p/8/8/8/8/+P+P+P+P+P+P+P+P/+RNBQ+KBN+R / C/c";
const MIB: usize = 1 << 20;

fn allocations<T>(work: impl FnOnce() -> T) -> u64 {
    measure(|| _ = black_box(work())).count_total
}

#[test]
fn the_counter_counts() {
    assert_eq!(allocations(|| (Box::new(1), Box::new(2))), 2);
}

#[test]
fn constants_allocate_nothing() {
    const POSITION: Position = feen!("k2/3/2K 2P/b S/s");
    let used = || {
        (
            POSITION.toggle().clone(),
            POSITION.placement().pieces().count(),
            POSITION.hand(Side::First).iter().count(),
        )
    };
    assert_eq!(allocations(used), 0);
}

#[test]
fn validation_allocates_nothing() {
    let valid = || {
        assert!(
            Position::is_valid(CHESS)
                && Position::is_valid("99999/3///K/k//r PB2P/p C/c")
                && !Position::is_valid("8/0")
        );
        assert!(Placement::is_valid("5/5//5/5") && Hand::is_valid("2Pb"));
        assert!(
            Fen::is_valid("4k3/8/8/8/8/8/8/4K2R w K")
                && Sfen::is_valid("8k/9/9/9/9/9/9/9/K8 b 2Pb")
        );
        assert!(Checks::new().strict().shape(&[2, 9]).validate("9/9 2PB/ S/s").is_ok());
    };
    assert_eq!(allocations(valid), 0);
}

#[test]
fn tokens_allocate_nothing() {
    let parsed = || {
        let names = ("CHESS".parse::<StyleName>().unwrap(), "C".parse::<Style>().unwrap());
        (
            names,
            "+K^".parse::<Piece>().unwrap(),
            "GO:S".parse::<Actor>().unwrap(),
            "e4".parse::<Coordinate>().unwrap(),
        )
    };
    assert_eq!(allocations(parsed), 0);
}

#[test]
fn books_allocate_nothing() {
    static BOOK: Book<Fen> = include_fen!("tests/books/files/clean.epd");
    let position: Position = CHESS.parse().unwrap();
    assert_eq!(
        allocations(|| BOOK
            .find(&position)
            .map(|entry| (entry.value(), entry.operation("id").unwrap()))
            .unwrap()),
        0
    );
}

#[test]
fn legal_allocates_nothing() {
    let count = allocations(|| {
        let random = fen!("4k3/8/8/8/8/8/8/4K1R1 w K", chess960);
        assert!(fen!("startpos").legal().is_ok() && random.legal().is_err());
        assert!(random.legal_chess960().is_ok());
        assert!(fen!("4k3/8/8/8/8/3n1n2/8/4K3 w").reachable().is_err());
        assert!(fen!("kk6/8/8/8/8/8/8/K7 w", legal = false).legal_chess960().is_err());
        assert!(sfen!("startpos").legal().is_ok());
        assert!(sfen!("9/9/9/9/9/9/9/9/9 b 3R", legal = false).legal().is_err());
    });
    assert_eq!(count, 0);
}

#[test]
fn play_and_commands_allocate_only_their_result() {
    let fen = allocations(|| _ = "4k3/8/8/8/8/8/8/4K3 w".parse::<Fen>().unwrap());
    let sfen = allocations(|| _ = "9/9/9/9/9/9/9/9/9 b Bb".parse::<Sfen>().unwrap());
    let line = "1. e4 {!} e5 (1... c5 2. Nf3 (2. c3)) 2. Nf3 Nc6 3. Bb5 a6 4. Bxc6 dxc6 5. O-O *";
    assert_eq!(allocations(|| _ = fen!("startpos").play(line).unwrap()), fen);
    assert_eq!(allocations(|| _ = sfen!("startpos").play("7g7f 3c3d 8h2b+ 3a2b").unwrap()), sfen);
    assert_eq!(allocations(|| _ = Fen::split_command("startpos moves e2e4").unwrap()), fen);
    let command = "9/9/9/9/9/9/9/9/9 b Bb moves B*5e";
    assert_eq!(allocations(|| _ = Sfen::split_command(command).unwrap()), sfen);
    assert_eq!(allocations(|| _ = Fen::parse_command("startpos moves e2e4").unwrap()), fen);
}

#[test]
fn a_refusal_allocates_nothing() {
    let count = allocations(|| {
        assert!(fen!("startpos").play("e4 e5 (c5 Ke3)").is_err());
        assert!(sfen!("startpos").play("7g7f 3c3d 8h2b+ 3a2b P*5e").is_err());
        assert!(Fen::split_command("startpos e2e4").is_err());
    });
    assert_eq!(count, 0);
}

#[test]
fn reading_and_drawing_a_board_allocate_nothing() {
    let mut out = String::with_capacity(4096);
    let count = allocations(|| {
        let (start, open) = (fen!("startpos"), fen!("1. e4"));
        assert_eq!(start.pieces().count(), 32);
        assert_eq!(start.bitboard(Select::side(Side::First)), 0xffff);
        write!(out, "{}{}", start.diagram(), start.diff(&open)).unwrap();
    });
    assert_eq!(count, 0);
}

#[test]
fn a_regular_position_with_empty_hands_allocates_once() {
    let go = format!("{} / G/g", ["19"; 19].join("/"));
    for text in [CHESS, &go, "5/5//5/5 / C/c", "1048576 / C/c"] {
        assert_eq!(allocations(|| text.parse::<Position>().unwrap()), 1, "{text}");
    }
    assert_eq!(allocations(|| Fen::parse_command("startpos").unwrap()), 1);
}

#[test]
fn a_usual_position_is_written_with_one_allocation() {
    let position: Position = CHESS.parse().unwrap();
    assert_eq!(allocations(|| position.to_string()), 1);
}

#[test]
fn the_deepest_regular_board_has_a_shape() {
    let text = (1..17).fold("1".to_owned(), |part, run| [part.as_str(); 2].join(&"/".repeat(run)));
    assert_eq!(text.parse::<Placement>().unwrap().shape().unwrap()[..16], [2; 16]);
}

fn refused<T: std::fmt::Debug>(
    text: &str,
    parse: fn(&str) -> Result<T, ParseError>,
    kind: ErrorKind,
) {
    assert_eq!(allocations(|| assert_eq!(parse(text).unwrap_err().kind(), kind)), 0, "{kind:?}");
    let error = parse(text).unwrap_err();
    let report = error.report(text).to_string();
    assert!(report.contains("limit of") && report.contains('^') && report.len() < 500, "{report}");
}

#[test]
fn input_past_a_limit_is_refused_without_allocating() {
    let position = str::parse::<Position>;
    refused(&"A".repeat(MIB), StyleName::parse, ErrorKind::NameTooLong);
    refused(&"a".repeat(MIB), Coordinate::parse, ErrorKind::CoordinateTooLarge);
    refused(&format!("{} / C/c", "K".repeat(MIB + 1)), position, ErrorKind::TooManySquares);
    refused(&format!("{} / C/c", "9".repeat(MIB)), position, ErrorKind::TooManySquares);
    refused(&format!("{} / C/c", "1/".repeat(65_536)), position, ErrorKind::TooManyRanks);
    refused(&format!("1{}1 / C/c", "/".repeat(255)), position, ErrorKind::TooManyDimensions);
    refused(&format!("1048576 /{} C/c", "p".repeat(MIB + 1)), position, ErrorKind::HandTooLarge);

    // The limit falls in the middle of a character.
    let long = format!("K{}", "é".repeat(16 * MIB));
    refused(&long, position, ErrorKind::TextTooLong);
    refused(&long, str::parse::<Placement>, ErrorKind::TextTooLong);
    refused(&long, str::parse::<Hand>, ErrorKind::TextTooLong);
    refused(&long, Fen::parse_command, ErrorKind::TextTooLong);
    refused(&long, Sfen::parse_command, ErrorKind::TextTooLong);
    assert_eq!(position(&long).unwrap_err().span(), 32 * MIB - 1..long.len());
    assert_eq!(position(&long[1..]).unwrap_err().kind(), ErrorKind::NonAscii);
}

#[test]
fn a_qi_past_a_limit_is_refused_without_allocating() {
    let wide: Position = "1048576 / C/c".parse().unwrap();
    assert_eq!(
        allocations(|| (
            Qi::<u8, u8>::new(&[255; 3], 0, 1).unwrap_err(),
            Qi::try_from(&wide).unwrap_err()
        )),
        0
    );
}

#[test]
fn stored_input_past_a_limit_is_refused_before_it_is_allocated_for() {
    let peak = |read: &dyn Fn() -> bool| measure(|| assert!(!read())).bytes_max;
    let squares = format!(r#"{{"shape":[1],"board":[{}null]}}"#, "null,".repeat(MIB));
    assert!(peak(&|| serde_json::from_str::<Qi>(&squares).is_ok()) < 256 << 10);
    let text = format!("\"{}\"", "K".repeat(2 * MIB));
    assert!(peak(&|| serde_json::from_str::<Placement>(&text).is_ok()) < 1 << 10);
    let piece = format!(r#"{{"shape":[1],"board":[{text}]}}"#);
    assert!(peak(&|| serde_json::from_str::<Qi<String, String>>(&piece).is_ok()) < 1 << 10);
    assert!(peak(&|| serde_json::from_str::<Qi<Box<str>, Box<str>>>(&piece).is_ok()) < 1 << 10);
    // Postcard tells a list's length only if the bytes for it are there.
    let claimed = postcard::to_allocvec(&(&[1_u8][..], vec![None::<Piece>; MIB])).unwrap();
    assert!(peak(&|| postcard::from_bytes::<Qi>(&claimed).is_ok()) < 1 << 10);
}

#[test]
fn the_largest_position_is_read_and_written_back() {
    let board = vec!["+K^'".repeat(16); 65_536].join(&"/".repeat(254));
    let hand = "-p^'".repeat(MIB);
    let position: Position = format!("{board} {hand}/{hand} C/c").parse().unwrap();
    let placement = position.placement();
    assert_eq!(
        (placement.square_count(), placement.rank_count(), placement.dimension()),
        (MIB, 65_536, 255)
    );
    assert_eq!(position.piece_count(), 3 * MIB);
    assert!(position.to_string() == format!("{board} 1048576-p^'/1048576-p^' C/c"));
}
