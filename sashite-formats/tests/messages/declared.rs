//! The texts of a declared game's positions, squares, pieces and moves.

use sashite::__private::declared::Declared;
use sashite_syntax::game::GameOptions;
use sashite_syntax::read;

use crate::{Case, check_recorded, literals};

#[rustfmt::skip]
const TEXTS: &[Case] = &[
    ("move_bad_promotion", mv::<fen_with_drops::Position>, "a2a3k"),
    ("move_drop_in_game_of_steps", mv::<ucci_steps::Position>, "K@b2"),
    ("move_drop_in_game_without", mv::<fen_without_drops::Position>, "K@b2"),
    ("move_ends_where_it_starts", mv::<fen_without_drops::Position>, "a1a1"),
    ("move_given_two", mv::<plain::Position>, "b2 a3a1"),
    ("move_in_san", mv::<fen_with_drops::Position>, "Kb2"),
    ("move_list_with_commas", moves::<plain::Position>, "b2, a3a1"),
    ("move_not_in_usi", mv::<sfen::Position>, "a1a2"),
    ("move_promotion_in_game_without", mv::<plain::Position>, "a2a3+"),
    ("move_step_in_game_of_drops", moves::<drops::Position>, "f5d6"),
    ("move_without_destination", mv::<fen_with_drops::Position>, "b2"),
    ("piece_of_two_kinds", piece::<two_styles::Position>, "B"),
    ("piece_unknown", piece::<feen::Position>, "+k"),
    ("plain_extra_counter", position::<plain::Position>, "x2/3/2o x 0 1 2"),
    ("plain_rank_too_short", position::<plain::Position>, "x2/-1/2o x 0 1"),
    ("plain_rule_after_wall", position::<plain::Position>, "x-1/1-x/2o"),
    ("plain_turn_in_upper_case", position::<plain::Position>, "x2/3/2o O 0 1"),
    ("plain_unknown_character", position::<plain::Position>, "x2/1*1/2o x 0 1"),
    ("plain_wall_in_pocket", position::<plain_pockets::Position>, "x2/3/2o[x-]"),
    ("plain_with_castling", position::<plain::Position>, "x2/3/2o x KQkq e3 0 1"),
    ("plain_wrong_turn", position::<plain::Position>, "x2/3/2o w 0 1"),
    ("position_piece_of_other_style", position::<two_styles::Position>, "l3/4/4/L3 / W/j"),
    ("position_unknown_spelling", position::<zoned::Position>, "k3/4/4/K+A2 / T/t"),
    ("position_unknown_style", position::<feen::Position>, "k3/4/4/K3 / C/c"),
    ("position_with_moves", position::<fen::Position>, "k3/4/4/K3 w moves a1a2"),
    ("position_with_unplayed_moves", position::<plain::Position>, "startpos moves b2"),
    ("position_without_pockets", position::<pockets::Position>, "4/p3/P3/4 w"),
    ("position_wrong_shape", position::<feen::Position>, "k3/4/3/K3 / T/t"),
    ("rule_from", position::<fen::Position>, "4/4/PP2/Q2Q w"),
    ("rule_hand", position::<pockets::Position>, "k3/4/4/4[PK] w"),
    ("rule_hand_of_opponent", position::<unequal::Position>, "S3/4/4/4 2s/ T/t"),
    ("rule_min", position::<feen::Position>, "k3/4/4/4 / T/t"),
    ("rule_of_kind_with_one_letter", position::<one_letter::Position>, "S1/2 / T/t"),
    ("rule_of_second_player", position::<unequal::Position>, "ttt1/4/4/T3 / T/t"),
    ("rule_on", position::<zoned::Position>, "4/4/1k2/1K2 / T/t"),
    ("rule_per_file", position::<sfen::Position>, "4/1P2/4/1P2 b - 1"),
    ("rule_total", position::<sfen::Position>, "g3/4/4/3G b G 1"),
    ("square_i_in_gtp", square::<gtp::Position>, "I5"),
    ("square_not_in_usi", square::<sfen::Position>, "a1"),
    ("square_off_board_in_ucci", square::<ucci_steps::Position>, "a3"),
];

#[test]
fn messages_are_as_recorded() {
    check_recorded("macro_declared.txt", TEXTS);
}

fn position<P: Declared>(text: &str) -> String {
    literals::position(P::GAME, GameOptions::DEFAULT, text)
}

fn square<P: Declared>(text: &str) -> String {
    read::square(P::GAME, text).unwrap_err().report(text).to_string()
}

fn piece<P: Declared>(text: &str) -> String {
    read::piece(P::GAME, text).unwrap_err().report(text).to_string()
}

fn mv<P: Declared>(text: &str) -> String {
    read::declared_move(P::GAME, text).err().expect(text).report(text).to_string()
}

fn moves<P: Declared>(text: &str) -> String {
    read::declared_moves(P::GAME, text).err().expect(text).report(text).to_string()
}

/// Declares `$module::Position`, for a game that messages call `tiny`.
macro_rules! tiny_game {
    ($module:ident: $(#$keys:tt)+ { $($kinds:tt)+ }) => {
        mod $module {
            sashite::game! { $(#$keys)+ mod tiny { pub enum Kind { $($kinds)+ } } }
            pub(super) use self::tiny::Position;
        }
    };
}

tiny_game! {
    feen:
    #[game(shape = [4, 4], styles = "T")]
    {
        #[piece("K", min = 1)] King,
    }
}

tiny_game! {
    zoned:
    #[game(shape = [4, 4], styles = "T")]
    {
        #[piece("K", on = "b1-c2")] General,
        #[piece("A")] Advisor,
    }
}

tiny_game! {
    unequal:
    #[game(shape = [4, 4], styles = "T")]
    {
        #[piece("S", hand)] Stone,
        #[piece("T", max = 1)] #[piece("t", max = 2)] Warrior,
    }
}

tiny_game! {
    one_letter:
    #[game(shape = [2, 2], styles = "T")]
    {
        #[piece("S", on = "b1")] S,
    }
}

tiny_game! {
    two_styles:
    #[game(shape = [4, 4], styles = "WJ")]
    {
        #[piece("B", style = "W")] Bishop,
        #[piece("B", style = "J")] Bear,
        #[piece("L", style = "J")] Lance,
    }
}

tiny_game! {
    fen:
    #[game(shape = [4, 4], notation = fen)]
    {
        #[piece("K")] King,
        #[piece("Q", max = 1, from = Pawn)] Queen,
        #[piece("P", max = 2)] Pawn,
    }
}

tiny_game! {
    pockets:
    #[game(shape = [4, 4], notation = fen)]
    {
        #[piece("K")] King,
        #[piece("P", hand)] Pawn,
    }
}

tiny_game! {
    fen_with_drops:
    #[game(shape = [3, 3], notation = fen, moves)]
    {
        #[piece("P", hand)] Pawn,
        #[piece("K")] King,
        #[piece("Q", from = Pawn)] Queen,
    }
}

tiny_game! {
    fen_without_drops:
    #[game(shape = [3, 3], notation = fen, moves)]
    {
        #[piece("K")] King,
        #[piece("P")] Pawn,
    }
}

tiny_game! {
    sfen:
    #[game(shape = [4, 4], notation = sfen, moves)]
    {
        #[piece("P", per_file = 1)] Pawn,
        #[piece("G", total = 2, hand)] Gold,
    }
}

tiny_game! {
    plain:
    #[game(shape = [3, 3], notation = plain, turn = ["x", "o"], wall = "-")]
    #[game(counters(halfmove_clock, move_number = 1), start = "x2/3/2o", moves)]
    {
        #[piece(first = "x", second = "o", max = 1)] Stone,
    }
}

tiny_game! {
    plain_pockets:
    #[game(shape = [3, 3], notation = plain, wall = "-")]
    {
        #[piece(first = "x", second = "o", hand)] Stone,
    }
}

tiny_game! {
    ucci_steps:
    #[game(shape = [3, 3], notation = plain, squares = ucci, moves = steps)]
    {
        #[piece("K")] King,
    }
}

tiny_game! {
    drops:
    #[game(shape = [8, 8], notation = plain, squares = from_top, moves = drops)]
    {
        #[piece(first = "X", second = "O")] Disc,
    }
}

tiny_game! {
    gtp:
    #[game(shape = [19, 19], notation = plain, squares = gtp)]
    {
        #[piece(first = "x", second = "o")] Stone,
    }
}
