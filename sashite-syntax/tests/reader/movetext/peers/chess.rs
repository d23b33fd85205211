//! Chess and Chess960, against `cozy-chess`.

use std::collections::BTreeMap;

use cozy_chess::util::{display_san_move, parse_san_move};
use cozy_chess::{
    Board, BoardBuilder, CastleRights, Color, File, Move, Piece, Rank, Square, get_pawn_attacks,
};
use fastrand::Rng;
use sashite::Fen;
use sashite_syntax::rules::CHESS;
use test_support::cozy::legal_moves;

use super::{Tally, Trial};

const RUNS: u64 = 4;
const POSITIONS_IN_A_RUN: usize = 500;

#[test]
fn exactly_the_moves_and_results_of_cozy_chess() {
    // Each pair of squares, and after it each promotion.
    let words: Vec<[String; 5]> = Square::ALL
        .into_iter()
        .flat_map(|from| Square::ALL.map(|to| (from, to)))
        .map(|(from, to)| ["", "q", "r", "b", "n"].map(|piece| format!("{from}{to}{piece}")))
        .collect();
    let tally = Tally::of_runs(RUNS, |random, tally| {
        for board in positions(random) {
            let fen: Fen = format!("{board:#}").parse().unwrap();
            let trial = Trial::new(&CHESS, &fen.to_string());
            compare_uci(&board, &fen, &trial, &words);
            compare_san(&board, &fen, &trial, tally);
            note_cases(&board, tally);
        }
    });
    assert_eq!(tally.0["positions"], 2000);
    tally.assert_each_at_least(5);
}

fn compare_uci(board: &Board, fen: &Fen, trial: &Trial, words: &[[String; 5]]) {
    let mut expected = BTreeMap::new();
    for chosen in legal_moves(board) {
        expected.insert(chosen.to_string(), chosen);
        // The peer writes castling as the king taking its rook. From the e-file it has both forms.
        if castles(board, chosen) && chosen.from.file() == File::E {
            let file = if chosen.to > chosen.from { File::G } else { File::C };
            let to = Square::new(file, chosen.from.rank());
            expected.insert(Move { to, ..chosen }.to_string(), chosen);
        }
    }
    let mut found = Vec::new();
    for (from, words) in Square::ALL.into_iter().zip(words.chunks(Square::NUM)) {
        // Where the player has no piece, there is none to promote.
        let forms = if board.colors(board.side_to_move()).has(from) { 5 } else { 1 };
        for word in words {
            found.extend(word[..forms].iter().filter(|word| trial.accepts(word)));
        }
    }
    found.sort();
    assert_eq!(found, expected.keys().collect::<Vec<_>>(), "{fen}");
    for (word, &chosen) in &expected {
        let result = Ok(after(board, chosen));
        assert_eq!(fen.play(word), result, "{fen} {word}");
        let san = display_san_move(board, chosen).to_string();
        assert_eq!(fen.play(&san), result, "{fen} {san}");
    }
}

/// Each piece to each square, and where one can go, from each file and each rank.
fn compare_san(board: &Board, fen: &Fen, trial: &Trial, tally: &mut Tally) {
    let legal = legal_moves(board);
    let compare = |ours: &str, theirs: &str| {
        // The peer also reads `Kh1` as castling, which SAN does not.
        match parse_san_move(board, theirs).ok().filter(|&chosen| !castles(board, chosen)) {
            Some(chosen) => assert_eq!(fen.play(ours), Ok(after(board, chosen)), "{fen} {ours}"),
            None => assert!(!trial.accepts(ours), "{fen} {ours}"),
        }
    };
    for (piece, letter) in Piece::ALL.into_iter().zip(["", "N", "B", "R", "Q", "K"]) {
        for to in Square::ALL {
            let last = piece == Piece::Pawn && matches!(to.rank(), Rank::First | Rank::Eighth);
            let end = format!("{to}{}", if last { "=N" } else { "" });
            let word = format!("{letter}{end}");
            if piece == Piece::Pawn {
                // The peer lets `d5` mean a capture, so it is told the file that SAN implies.
                compare(&word, &format!("{}{end}", to.file()));
            } else {
                compare(&word, &word);
            }
            let arrives = |it: &&Move| it.to == to && board.pieces(piece).has(it.from);
            let movers = legal.iter().filter(arrives).count();
            tally.note("ambiguous SAN", piece != Piece::Pawn && movers > 1);
            let ranks = Rank::ALL.map(char::from).into_iter().filter(|_| piece != Piece::Pawn);
            for origin in File::ALL.map(char::from).into_iter().chain(ranks).filter(|_| movers > 0)
            {
                let word = format!("{letter}{origin}{end}");
                compare(&word, &word);
            }
        }
    }
    for word in ["O-O", "O-O-O"] {
        let expected = parse_san_move(board, word).ok().filter(|&chosen| castles(board, chosen));
        assert_eq!(fen.play(word).ok(), expected.map(|it| after(board, it)), "{fen} {word}");
    }
}

fn note_cases(board: &Board, tally: &mut Tally) {
    let (legal, turn) = (legal_moves(board), board.side_to_move());
    let castlings: Vec<_> = legal.iter().filter(|&&chosen| castles(board, chosen)).collect();
    let rights = board.castle_rights(turn);
    tally.note("positions", true);
    tally.note("castling from the e-file", castlings.iter().any(|it| it.from.file() == File::E));
    tally.note("castling from another file", castlings.iter().any(|it| it.from.file() != File::E));
    tally.note(
        "castling in which the king stays",
        castlings
            .iter()
            .any(|it| it.from.file() == if it.to > it.from { File::G } else { File::C }),
    );
    tally.note("a right that cannot be used", rights.short.is_some() && castlings.is_empty());
    tally.note("promotion", legal.iter().any(|chosen| chosen.promotion.is_some()));
    tally.note("double check", board.checkers().len() == 2);
    tally.note("a pin", !(board.pinned() & board.colors(turn)).is_empty());
    tally.note("en passant", en_passant_captures(board).any(|capture| board.is_legal(capture)));
    tally.note("en passant that exposes the king", en_passant_exposes_the_king(board));
}

fn castles(board: &Board, chosen: Move) -> bool {
    board.colors(board.side_to_move()).has(chosen.to)
}

/// Legal or not.
fn en_passant_captures(board: &Board) -> impl Iterator<Item = Move> {
    let turn = board.side_to_move();
    board.en_passant().into_iter().flat_map(move |file| {
        let to = Square::new(file, Rank::Sixth.relative_to(turn));
        let pawns = get_pawn_attacks(to, !turn) & board.colored_pieces(turn, Piece::Pawn);
        pawns.into_iter().map(move |from| Move { from, to, promotion: None })
    })
}

/// The peer's result. It names an en passant square after every double step, and we only if a pawn
/// stands ready.
fn after(board: &Board, chosen: Move) -> Fen {
    let mut next = board.clone();
    next.play_unchecked(chosen);
    let text = format!("{next:#}");
    let mut fields: Vec<&str> = text.split(' ').collect();
    if en_passant_captures(&next).next().is_none() {
        fields[3] = "-";
    }
    fields.join(" ").parse().unwrap()
}

/// Long games from the usual start and from those of Chess960, and short ones on thinned boards,
/// where castling, promotion and exposed kings are common.
fn positions(random: &mut Rng) -> Vec<Board> {
    let mut all = Vec::new();
    while all.len() < POSITIONS_IN_A_RUN {
        let start = match random.u8(..3) {
            0 => Board::default(),
            _ => Board::double_chess960_startpos(random.u32(..960), random.u32(..960)),
        };
        let (mut board, plies, one_in) = match random.u8(..10) {
            0 => (start, 150, 25),
            _ => (thinned(&start, random), 12, 20),
        };
        for _ in 0..plies {
            let mut legal = legal_moves(&board);
            random.shuffle(&mut legal);
            let rarity_after = |&chosen: &Move| {
                let mut next = board.clone();
                next.play_unchecked(chosen);
                rarity(&next)
            };
            let Some(chosen) = legal.into_iter().max_by_key(rarity_after) else { break };
            board.play_unchecked(chosen);
            // The peer's clock stops at 100.
            if board.halfmove_clock() < 100 && (rarity(&board) > 1 || random.u8(..one_in) == 0) {
                all.push(board.clone());
            }
        }
    }
    all.truncate(POSITIONS_IN_A_RUN);
    all
}

fn rarity(board: &Board) -> u8 {
    if board.checkers().len() == 2 || en_passant_exposes_the_king(board) {
        2
    } else {
        u8::from(en_passant_captures(board).next().is_some())
    }
}

fn en_passant_exposes_the_king(board: &Board) -> bool {
    en_passant_captures(board).any(|capture| !board.is_legal(capture))
}

/// Kings and rooks stay. Of the others, some are taken off and some put anywhere.
fn thinned(start: &Board, random: &mut Rng) -> Board {
    loop {
        let mut builder = BoardBuilder::from_board(start);
        builder.side_to_move = Color::ALL[random.usize(..2)];
        for square in start.occupied() ^ start.pieces(Piece::King) ^ start.pieces(Piece::Rook) {
            let piece = builder.square_mut(square).take();
            match random.u8(..4) {
                0 => *builder.square_mut(Square::index(random.usize(8..56))) = piece,
                1 if start.pieces(Piece::Pawn).has(square) => *builder.square_mut(square) = piece,
                _ => {}
            }
        }
        // A king in the open is the one that en passant can expose.
        let (side, open) = (!builder.side_to_move, Square::index(random.usize(24..40)));
        if random.bool() {
            *builder.square_mut(open) = builder.square_mut(start.king(side)).take();
            *builder.castle_rights_mut(side) = CastleRights::EMPTY;
        }
        // The peer's builder lets three checks through.
        if let Ok(board) = builder.build()
            && board.checkers().len() < 3
        {
            return board;
        }
    }
}
