//! What `diagram()` writes reads back as an equal value, for seeded random positions.

use std::fmt::Debug;
use std::str::FromStr;

use fastrand::Rng;
use sashite::{Fen, ParseError, Placement, Position, Sfen};
use sashite_syntax::grammar::Grammar;

use crate::{FEEN, FEN, SFEN, read, usual_text};

const CASES: usize = 300;

#[track_caller]
fn assert_reads_back<T>(grammar: Grammar, picture: impl ToString, value: &T)
where
    T: FromStr<Err = ParseError> + Debug + Eq,
{
    let picture = picture.to_string();
    assert_eq!(&usual_text(grammar, &picture).parse::<T>().unwrap(), value, "\n{picture}");
}

/// The first column of a vector file that holds a position of the type `T`, for each row.
fn vectors<T: FromStr>(file: &str) -> Vec<T> {
    let rows = file.lines().skip(1);
    rows.filter_map(|row| row.split('\t').find_map(|column| column.parse().ok())).collect()
}

#[test]
fn chess_and_chess960_along_random_games() {
    let mut random = Rng::with_seed(1);
    let mut with_en_passant = 0;
    for _ in 0..CASES / 10 {
        let mut board = cozy_chess::Board::chess960_startpos(random.u32(..960));
        for _ in 0..60 {
            let fen: Fen = format!("{board:#}").parse().unwrap();
            assert_reads_back(FEN, fen.diagram(), &fen);
            with_en_passant += usize::from(fen.en_passant().is_some());
            let mut moves = Vec::new();
            board.generate_moves(|found| {
                moves.extend(found);
                false
            });
            let Some(chosen) = random.choice(moves) else { break };
            board.play(chosen);
        }
    }
    assert!(with_en_passant > 20, "{with_en_passant}");
}

#[test]
fn the_vectors_of_chess_and_shogi() {
    let chess = vectors::<Fen>(include_str!("../../../tests/vectors/chess.tsv"));
    let shogi = vectors::<Sfen>(include_str!("../../../tests/vectors/shogi.tsv"));
    assert_eq!([chess.len(), shogi.len()], [1000, 1000]);
    for fen in chess {
        assert_reads_back(FEN, fen.diagram(), &fen);
    }
    for sfen in shogi {
        assert_reads_back(SFEN, sfen.diagram(), &sfen);
    }
}

/// A board in FEEN's spelling, each of whose squares is empty or one of `pieces`.
fn random_board(random: &mut Rng, [ranks, files]: [usize; 2], pieces: &[String]) -> String {
    let density = random.u8(..);
    let mut square = || {
        let piece = (random.u8(..) <= density).then(|| random.choice(pieces).unwrap());
        piece.map(|piece| piece.parse().unwrap())
    };
    let squares: Vec<_> = (0..ranks * files).map(|_| square()).collect();
    let shape: &[usize] = if ranks == 1 { &[files] } else { &[ranks, files] };
    Placement::new(shape, &squares).unwrap().to_string()
}

fn random_hand(random: &mut Rng, pieces: &[String]) -> String {
    let items = 0..random.usize(..4);
    items.map(|_| format!("{}{}", random.usize(1..20), random.choice(pieces).unwrap())).collect()
}

fn words(text: &str) -> Vec<String> {
    text.split(' ').map(str::to_owned).collect()
}

/// The bishop and the gold are also the labels of two ranks.
#[test]
fn shogi_with_any_pieces() {
    let mut random = Rng::with_seed(2);
    let piece_sets = [words("b g"), words("K r b g S n L p +R +b +s +N +l +P")];
    for _ in 0..CASES {
        let pieces = random.choice(&piece_sets).unwrap();
        let board = random_board(&mut random, [9, 9], pieces);
        let hands = random_hand(&mut random, &words("R B G P r s n l p"));
        let hands = if hands.is_empty() { "-" } else { &hands };
        let turn = random.choice(['b', 'w']).unwrap();
        let sfen: Sfen = format!("{board} {turn} {hands} {}", random.u32(..)).parse().unwrap();
        assert_reads_back(SFEN, sfen.diagram(), &sfen);
    }
}

/// The first set of pieces spells the labels of small boards.
#[test]
fn feen_of_any_size_with_any_marks() {
    let mut random = Rng::with_seed(3);
    let piece_sets = [words("a b c"), words("a Z +p -P k^ K' +r^' -Q^'")];
    for _ in 0..CASES * 3 {
        let pieces = random.choice(&piece_sets).unwrap();
        let most = random.choice([2, 3, 3, 12, 30]).unwrap();
        let size = [random.usize(1..=most), random.usize(1..=most)];
        let placement: Placement = random_board(&mut random, size, pieces).parse().unwrap();
        assert_reads_back(FEEN, placement.diagram(), &placement);

        let [first, second] = [(); 2].map(|()| random_hand(&mut random, pieces));
        let styles = random.choice(["C/c", "s/C", "X/o"]).unwrap();
        let position: Position = format!("{placement} {first}/{second} {styles}").parse().unwrap();
        assert_reads_back(FEEN, position.diagram(), &position);
    }
}

#[test]
fn boards_that_look_like_their_labels_or_are_too_large_for_any() {
    let tall = |ranks| vec!["abc"; ranks].join("/");
    let small = ["a", "abc", "a/a", "abc/abc", "layerA/6", "turn/4"].map(str::to_owned);
    let large = ["255K/256".to_owned(), "K256/257".to_owned(), tall(256), tall(257), tall(258)];
    for text in small.iter().chain(&large) {
        let placement: Placement = text.parse().unwrap();
        assert_reads_back(FEEN, placement.diagram(), &placement);
    }
}

/// A square too few or too many must never read as another position.
#[test]
fn a_square_that_is_left_out_or_doubled_is_refused_on_its_line() {
    let mut random = Rng::with_seed(4);
    let chess = vectors::<Fen>(include_str!("../../../tests/vectors/chess.tsv"));
    let shogi = vectors::<Sfen>(include_str!("../../../tests/vectors/shogi.tsv"));
    for (fen, sfen) in chess.iter().zip(&shogi).take(CASES) {
        for (grammar, picture, rank_lines) in [
            (FEN, fen.diagram().to_string(), 0..8),
            (FEEN, fen.position().diagram().to_string(), 0..8),
            (SFEN, sfen.diagram().to_string(), 1..10),
        ] {
            let mut lines: Vec<String> = picture.lines().map(str::to_owned).collect();
            let changed = random.usize(rank_lines);
            let mut squares: Vec<&str> = lines[changed].split_whitespace().collect();
            let slip = random.usize(1..squares.len());
            if random.bool() {
                squares.remove(slip);
            } else {
                squares.insert(slip, squares[slip]);
            }
            lines[changed] = squares.join(" ");
            let text = lines.join("\n");
            let error = read(grammar, &text).expect_err(&text);
            assert!(error.to_string().contains(" squares, expected "), "{error}\n{text}");
            assert_eq!(text[..error.span.start].matches('\n').count(), changed, "{text}");
        }
    }
}
