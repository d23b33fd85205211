//! The texts of tokens, and of positions and moves in chess and shogi.

use sashite::{Coordinate, Piece};
use sashite_formats::picture::report_missing_option;
use sashite_syntax::game::{Game, GameOptions, RuleSet};
use sashite_syntax::grammar::Grammar;
use sashite_syntax::read;
use sashite_syntax::rules::{CHESS, SHOGI};
use sashite_syntax::text::TextKind;

use crate::{Case, check_recorded};

#[rustfmt::skip]
const TOKENS: &[Case] = &[
    ("cell_too_large", cell, "a257"),
    ("piece_curly_quote", epin, "K’"),
    ("piece_marks_in_wrong_order", epin, "K'^"),
    ("piece_without_letter", epin, "+"),
    ("usi_given_a_move", usi, "7g7f"),
    ("usi_off_the_board", usi, "7j"),
];

#[rustfmt::skip]
const POSITIONS: &[Case] = &[
    ("fen_castling_without_rook", fen, "4k3/8/8/8/8/8/8/4K2R w KQ - 0 1"),
    ("fen_counter_too_large", fen, "4k3/8/8/8/8/8/8/4K3 w - - 4294967296 1"),
    ("fen_crazyhouse", fen, "4k3/8/8/8/8/8/8/4K3[Nq] w - - 0 1"),
    ("fen_en_passant_names_the_pawn", fen, "4k3/8/8/1pP5/8/8/8/4K3 w - b5 0 2"),
    ("fen_short_rank", fen, "4k3/8/8/6/8/8/8/4K3 w - - 0 1"),
    ("fen_tilde_after_count", fen, "4k3/8/8/8/8/8/8/4~K3 w - - 0 1"),
    ("fen_with_moves", fen, "position startpos moves e2e5"),
    ("legal_bishops_of_one_colour", fen, "4k3/8/8/8/8/8/PPPPPPPP/2B1K1B1 w - - 0 1"),
    ("legal_chess960_without_option", fen, "1r4k1/8/8/8/8/8/8/2R3K1 w Qq - 0 1"),
    ("legal_en_passant_origin_occupied", fen, "4k3/3n4/8/3pP3/8/8/8/4K3 w - d6 0 1"),
    ("legal_false_with_two_kings", unchecked_fen, "4k3/8/8/8/8/8/8/K3K3 w - - 0 1 moves Ka2"),
    ("legal_missing_king", fen, "8/8/8/8/8/8/4P3/4K3 w - - 0 1"),
    ("legal_ninth_pawn", fen, "4k3/8/8/8/4P3/8/PPPPPPPP/4K3 w - - 0 1"),
    ("legal_partial_and_chess960", fen, "8/8/8/8/8/8/8/4K1R1 w K - 0 1"),
    ("legal_pawn_on_last_rank", fen, "P3k3/8/8/8/8/8/8/4K3 w - - 0 1"),
    ("legal_queen_without_promotion", fen, "3qkq2/pppppppp/8/8/8/8/8/4K3 w - - 0 1"),
    ("legal_second_king", fen, "4k3/8/8/8/8/8/8/K3K3 w - - 0 1"),
    ("legal_shogi_no_move_left", sfen, "4k4/7N1/9/9/9/9/9/9/4K4 b - 1"),
    ("legal_shogi_promoted_third_rook", sfen, "4k4/1r7/9/9/9/9/9/7R1/4K2+R1 b - 1"),
    ("legal_shogi_second_king", sfen, "4k4/9/9/9/9/9/9/9/4k4 b - 1"),
    ("legal_shogi_too_many_in_hand", sfen, "4k4/9/9/9/9/9/9/9/4K4 b 99R 1"),
    ("legal_shogi_waiting_side_in_check", sfen, "4k4/9/9/9/4L4/9/9/9/4K4 b - 1"),
    ("legal_three_checks", fen, "4k3/8/3N1N2/8/8/8/4R3/4K3 b - - 0 1"),
    ("legal_waiting_side_in_check", fen, "4k3/8/8/1B6/8/8/8/4K3 w - - 0 1"),
    ("partial_left_out_before_moves", fen, "8/8/8/4p3/3P4/8/8/8 w - - 0 1 moves d4e5"),
    ("reachable_check_before_double_step", reachable_fen, "4k3/8/8/3pP3/8/5n2/8/4K3 w - d6 0 1"),
    ("reachable_double_check", reachable_fen, "4k3/8/8/8/8/3n1n2/8/4K3 w - - 0 1"),
    ("sfen_count_after_piece", sfen, "8k/9/9/9/9/9/9/9/K8 b G3 1"),
    ("sfen_plus_after_letter", sfen, "4k4/P+8/9/9/9/9/9/9/4K4 b"),
    ("sfen_promoted_gold", sfen, "8k/9/3+G5/9/9/9/9/9/K8 b - 1"),
    ("str_fen_short_rank", fen, "4k3/8/8/7/8/8/8/4K3 w - - 0 1"),
    ("str_sfen_illegal_move", sfen, "startpos moves 7g7e"),
];

#[rustfmt::skip]
const MOVES: &[Case] = &[
    ("after_result", fen, "1. f3 e5 2. g4 Qh4# 0-1 3. Kf2"),
    ("ambiguous", fen, "1. d4 d5 2. Nf3 Nf6 3. Nd2"),
    ("blocked", fen, "1. d4 d5 2. Bc4"),
    ("castling_through_check", fen, "4k3/8/b7/8/8/8/8/4K2R w K - 0 1 moves O-O"),
    ("castling_without_right", fen, "4k3/8/8/8/8/8/8/R3K2R w Q - 0 1 moves O-O"),
    ("comment_not_closed", fen, "1. e4 {the king's pawn e5 2. Nf3"),
    ("doubt_before_illegal_move", fen, "1. e4 e5 3. Bb5 a6 4. Ba4 Nf6 5. O-O"),
    ("doubt_brace_in_comment", fen, "1. e4 {best e5 2. Nf3 {solid} e5"),
    ("doubt_capture", fen, "1. e4 e5 2. Nxf3"),
    ("doubt_check", fen, "1. e4 e5 2. Nf3+"),
    ("doubt_in_str", fen, "1. e4 e5 3. Bb5"),
    ("doubt_mate", fen, "1. e4 f5 2. Qh5#"),
    ("doubt_mate_is_draw", fen, "1. e4 e5 2. Bc4 Nc6 3. Qh5 Nf6 4. Qxf7# 1/2-1/2"),
    ("doubt_mated_player_wins", fen, "1. e4 e5 2. Bc4 Nc6 3. Qh5 Nf6 4. Qxf7# 0-1"),
    ("doubt_move_number", fen, "1. e4 e5 3. Bb5"),
    ("doubt_moves_in_comment", fen, "1. e4 e5; 2. Nf3 Nc6"),
    ("doubt_number_of_white", fen, "1. e4 1. e5"),
    ("doubt_tag_in_comment", fen, "1. e4 {as in\n[Event \"Final\"]\n} e5"),
    ("drop_not_in_hand", sfen, "startpos moves 7g7f 3c3d 8h2b+ B*5e"),
    ("drop_on_piece", sfen, "startpos moves 7g7f 3c3d 8h2b+ 3a2b B*3d"),
    ("drop_pawn_mate", sfen, "7nk/9/7G1/9/9/9/9/9/K8 b P 1 moves P*1b"),
    ("drop_second_pawn", sfen, "k8/9/9/9/9/9/2P6/9/K8 b P 1 moves P*7c"),
    ("drop_with_no_move_left", sfen, "k8/9/9/9/9/9/9/9/K8 b N 1 moves N*5b"),
    ("from_empty_square", fen, "startpos moves e2e4 e7e5 e2e3"),
    ("from_impossible_start", fen, "8/8/8/8/8/8/4P3/4K3 w - - 0 1 moves e4"),
    ("in_german", fen, "1. e4 e5 2. Sf3"),
    ("leaves_check", fen, "1. e4 e5 2. Nf3 Nc6 3. Bb5 d6 4. d4 Nxd4"),
    ("misspelt", fen, "1. e4 e5 2. nf3"),
    ("no_piece_there", fen, "1. Ncf3"),
    ("no_such_piece", fen, "4k3/8/8/8/8/8/8/4K2R w K - 0 1 moves Qd1"),
    ("null", fen, "startpos moves e2e4 0000"),
    ("off_the_board", fen, "1. e4 e5 2. Ke9"),
    ("onto_own_piece", fen, "1. Nd2"),
    ("out_of_reach", fen, "1. e4 Nf3"),
    ("pawn_takes_nothing", fen, "1. e4 e5 2. exd5"),
    ("promotion_missing", fen, "3r3k/4P3/8/8/8/8/8/K7 w - - 0 1 moves exd8"),
    ("promotion_to_king", fen, "7k/4P3/8/8/8/8/8/K7 w - - 0 1 moves e8=K"),
    ("promotion_too_early", fen, "7k/8/4P3/8/8/8/8/K7 w - - 0 1 moves e6e7q"),
    ("shogi_gold_promoted", sfen, "k8/9/9/4G4/9/9/9/9/K8 b - 1 moves 5d5c+"),
    ("shogi_misspelt", sfen, "startpos moves 7g7f 3c-3d"),
    ("shogi_off_the_board", sfen, "startpos moves 7g7j"),
    ("shogi_promotion_missing", sfen, "k8/6P2/9/9/9/9/9/9/K8 b - 1 moves 3b3a"),
    ("shogi_promotion_outside_zone", sfen, "startpos moves 7g7f+"),
    ("shogi_without_start", sfen, "7g7f 3c3e"),
    ("variation_illegal", fen, "1. e4 e5 (1... Nf3) 2. Nc3"),
    ("variation_not_closed", fen, "1. e4 e5 (1... c5 2. Nf3 2. Nf3 Nc6"),
    ("variation_not_opened", fen, "1. e4 e5 2. Nf3) Nc6"),
    ("variation_too_early", fen, "1. (d4) e4"),
    ("with_figurine", fen, "1. e4 e5 2. ♘f3"),
    ("without_the_word_moves", fen, "position startpos e2e4"),
];

#[test]
fn messages_are_as_recorded() {
    check_recorded("macro_literals.txt", &[TOKENS, POSITIONS, MOVES].concat());
}

fn cell(text: &str) -> String {
    Coordinate::parse(text).unwrap_err().report(text).to_string()
}

fn epin(text: &str) -> String {
    Piece::parse(text).unwrap_err().report(text).to_string()
}

fn usi(text: &str) -> String {
    read::square(&SHOGI, text).unwrap_err().report(text).to_string()
}

fn fen(text: &str) -> String {
    position(&CHESS, GameOptions::DEFAULT, text)
}

fn unchecked_fen(text: &str) -> String {
    position(&CHESS, GameOptions::FORM_ONLY, text)
}

fn reachable_fen(text: &str) -> String {
    position(&CHESS, GameOptions { rules: RuleSet::Reachable, ..GameOptions::DEFAULT }, text)
}

fn sfen(text: &str) -> String {
    position(&SHOGI, GameOptions::DEFAULT, text)
}

/// The message of a macro for positions, which first asks whether the text is a picture.
pub(crate) fn position(game: &'static Game, options: GameOptions, text: &str) -> String {
    let grammar = Grammar::Game(game, options);
    let error = grammar.reader(TextKind::Literal).read::<()>(text).err().expect(text);
    match report_missing_option(text, grammar) {
        Some(report) => report.to_string(),
        None => error.report(text).to_string(),
    }
}
