//! What `diagram()` writes for a declared game reads back, along a seeded random walk.

use fastrand::Rng;
use sashite::{Side, Style};

use crate::chess_and_shogi::{chess, shogi};
use crate::in_feen::{cross, go, hexagon, strip, tafl, vast};
use crate::in_fen::{capablanca, crazyhouse, long, three_check, uci, usi, wide, xiangqi};
use crate::{grammar_of, in_plain, usual_text, with_keys};

/// Changes one part of `$position` at random. The games differ in which parts they have.
macro_rules! change {
    (hands, $position:ident, $random:ident, $piece:ident) => {
        $position.with_in_hand(any_side(&mut $random), $piece, $random.usize(..12))
    };
    (styles, $position:ident, $random:ident, $piece:ident) => {{
        let letter = $random.choice(["W", "J", "M", "w", "j", "m"]).unwrap();
        $position.with_style(Style::parse(letter).unwrap())
    }};
    (number, $position:ident, $random:ident, $piece:ident) => {
        $position.with_move_number($random.u32(..))
    };
    (wall, $position:ident, $random:ident, $piece:ident) => {
        $position.with_wall($random.choice(Square::ALL).unwrap())
    };
    (passes, $position:ident, $random:ident, $piece:ident) => {
        $position.with_passes($random.u32(..))
    };
    (short_names, $position:ident, $random:ident, $piece:ident) => {
        $position.with_a($random.u32(..)).with_b($random.u32(..)).with_last($random.u32(..))
    };
    (fen, $position:ident, $random:ident, $piece:ident) => {{
        let checks = $random.bool().then(|| [$random.u8(..), $random.u8(..)]);
        match $random.u8(..6) {
            0 => $position.with_castling($random.choice(["", "KQkq", "Ba"]).unwrap()).unwrap(),
            1 => $position.with_en_passant($random.choice(Square::ALL).filter(|_| $random.bool())),
            2 => $position.with_counting_limit($random.u32(..)),
            3 => $position.with_checks_left(checks),
            4 => $position.with_checks_given(checks),
            _ => $position.with_halfmove_clock($random.u32(..)),
        }
    }};
}

macro_rules! walks {
    ($($name:ident: $($module:ident)::+, $kind:ident, $steps:literal, [$($part:ident)*];)+) => {$(
        #[test]
        fn $name() {
            use $($module)::+::{$kind as Kind, Piece, Position, Square};

            let mut random = Rng::with_seed(5);
            let mut position = Position::EMPTY;
            let mut changes = 0;
            for _ in 0..$steps {
                let kind = random.choice(Kind::ALL).unwrap();
                let piece = Piece { kind, side: any_side(&mut random) };
                let square = random.choice(Square::ALL).unwrap();
                let candidates = [
                    position.with(square, Some(piece)),
                    position.with(square, None),
                    $(change!($part, position, random, piece),)*
                ];
                let next = random.choice(candidates).unwrap().with_turn(any_side(&mut random));
                if next.check_partial().is_err() {
                    continue;
                }
                changes += 1;
                position = next;
                let picture = position.diagram().to_string();
                let text = usual_text(grammar_of::<Position>(), &picture);
                assert_eq!(Position::parse_partial(&text), Ok(position), "\n{picture}");
            }
            assert!(changes > $steps / 4, "{changes}");
        }
    )+};
}

fn any_side(random: &mut Rng) -> Side {
    random.choice(Side::ALL).unwrap()
}

walks! {
    chess_in_feen: chess, Kind, 300, [];
    shogi_in_feen: shogi, Kind, 300, [hands];
    go_with_prisoners: go, Kind, 300, [hands];
    tafl_with_a_marked_king: tafl, Kind, 300, [];
    several_styles: cross, Kind, 600, [hands styles];
    one_dimension: strip, Animal, 300, [hands];
    uneven_ranks: hexagon, Kind, 300, [];
    the_most_files: vast, Kind, 20, [hands];
    minishogi_in_sfen: usi::minishogi, Kind, 300, [hands number];
    minishogi_in_fen: uci::minishogi, Kind, 300, [hands number fen];
    long_usi_labels: wide, Kind, 300, [number];
    pockets_and_tildes: crazyhouse, Kind, 600, [hands number fen];
    tildes_in_pockets: long, Kind, 600, [hands number fen];
    check_counts: three_check, Kind, 300, [number fen];
    ten_files: capablanca, Kind, 300, [number fen];
    ten_ranks: xiangqi, Kind, 300, [number fen];
    ataxx_with_gaps: in_plain::ataxx, Kind, 300, [wall number];
    go_with_the_squares_of_gtp: in_plain::go19, Kind, 300, [passes];
    tafl_with_characters: in_plain::tafl, Kind, 300, [];
    othello_with_dashes: in_plain::othello, Kind, 300, [];
    draughts_on_dark_squares: in_plain::draughts, Kind, 300, [];
    numbers_for_the_turn: in_plain::fox_and_geese, Kind, 300, [];
    signs_in_hand: in_plain::mixed, Kind, 600, [hands wall short_names];
    a_duck: with_keys::duck_chess, Kind, 300, [wall number fen];
    ranks_from_zero: with_keys::xiangqi, Kind, 300, [number fen];
    the_squares_of_usi_in_fen: with_keys::pockets, Kind, 300, [hands number fen];
}
