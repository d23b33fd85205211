//! `Sources` with shogi, FEEN and declared games, alone and together.

use sashite::{Fen, Position, Sfen, Sources};
use test_support::in_feen;
use test_support::in_fen::crazyhouse;
use test_support::in_plain::{ataxx, fox_and_geese, go5, tafl};
use test_support::with_keys::xiangqi;

use crate::package::Package;

type Read = fn(Sources) -> Sources;

sashite::game! {
    #[game(shape = [2, 4], notation = plain, turn = ["l", "r"])]
    mod toads {
        pub enum Kind {
            #[piece(first = "T", second = "F")]
            Jumper,
        }
    }
}

/// The first line of the one mistake in `string`, or `None` if it has a position and is sound.
fn mistake(read: Read, string: &str) -> Option<String> {
    let package = Package::of(&format!("{string:?}"));
    let mut mistakes = package.mistakes(&read(package.sources()));
    assert!(mistakes.len() <= 1, "{mistakes:?}");
    mistakes.pop()
}

#[track_caller]
fn assert_verdicts(read: Read, sound: &[&str], refused: &[(&str, &str)]) {
    for string in sound {
        assert_eq!(mistake(read, string), None, "{string}");
    }
    for (string, words) in refused {
        let mistake = mistake(read, string).unwrap_or_default();
        assert!(mistake.contains(words), "{string}: {mistake}");
    }
}

#[test]
fn a_declared_games_commands_are_checked_as_split_command_checks_them() {
    for command in [
        "position startpos moves g2 a1a3",
        "startpos moves pass g2",
        "position fen x5o/7/7/7/7/7/o5x x 0 1 moves",
        "startpos moves pass h2",
        "position fen x5o/7/7/7/7/7/o5x x 0 1 moves g2 a1a",
        "position fen x5o/7/7/7/7/7/o5 x 0 1 moves g2",
    ] {
        let expected = ataxx::Position::split_command(command).err();
        let expected = expected.map(|error| {
            let report = error.report(command).to_string();
            format!("lib.rs:1:{}: {}", error.span().start + 2, report.lines().next().unwrap())
        });
        assert_eq!(mistake(Sources::read::<ataxx::Position>, command), expected);
    }
}

#[test]
fn a_declared_games_limits_hold_even_for_a_board_alone() {
    assert_verdicts(
        Sources::read::<xiangqi::Position>,
        &["4k4/9/9/9/9/9/9/9/9/3K5", "4k4/9/9/9/9/9/9/9/9/3K5 w - - bm d0d1;"],
        &[
            ("4k4/9/9/9/9/9/9/9/9/K8", "General"),
            ("4k4/9/9/9/9/9/9/9/9/K8 w - - id \"a\";", "General"),
            ("4k4/9/9/9/9/9/9/9/9/3K5 w - - bm a0a1;", "a0"),
            ("4k4/9/9/9/9/9/9/9/9/9 w", "General"),
        ],
    );
    let partial: Read = |sources| sources.read::<xiangqi::Position>().partial();
    assert_verdicts(partial, &["4k4/9/9/9/9/9/9/9/9/9 w"], &[]);
    assert_verdicts(
        Sources::read::<in_feen::hexagon::Position>,
        &["M2/4/5/4/2m", "M2/4/5/4/2m / H/h"],
        &[("M2/4/4/4/2m", "squares"), ("MMM/M3/5/4/2m", "Marble")],
    );
}

#[test]
fn a_board_may_have_few_ranks_or_look_like_words() {
    assert_verdicts(
        Sources::read::<fox_and_geese::Position>,
        &["1f1/3/ggg", "1f1/3/ggg -1"],
        &[("1f1/3/gg", "rank"), ("1f1/3ggg 1", "rank")],
    );
    assert_verdicts(
        Sources::read::<toads::Position>,
        &["TTT1/1FFF l"],
        &[("TTT1/1FF r", "squares"), ("1/2 l", "found no position")],
    );
    assert_verdicts(
        Sources::read::<ataxx::Position>,
        &["xxxxxxx/ooooooo/xxxxxxx/ooooooo/-------/7/7"],
        &[("xxxxxxx/oooooo/xxxxxxx/ooooooo/-------/7/7", "rank 6")],
    );
}

#[test]
fn with_several_types_the_nearest_gives_the_error() {
    let all: Read = |sources| {
        let built_in = sources.read::<Position>().read::<Sfen>().read::<Fen>();
        let games = built_in.read::<tafl::Position>().read::<go5::Position>();
        games.read::<crazyhouse::Position>().read::<xiangqi::Position>()
    };
    assert_verdicts(
        all,
        &[
            "$P\n4k4/9/9/9/9/9/9/9/4K4 b G 1\nk2/3/2K / C/c",
            "4k3/8/8/8/8/8/8/4K3[Pn] w - - 0 1",
            "startpos moves 7g7f",
            "...../...../..b../...../..... w 0",
        ],
        &[
            ("$BAD", "invalid FEN"),
            ("4k3/8/8/88/8/8/4K3 w - -", "invalid FEN"),
            ("position sfen 4k4/9/9/9/9/9/9/9/4K3 b G 1", "invalid SFEN"),
            ("4k4/9/9/9/9/9/9/9/9/3K4 w", "xiangqi"),
            ("3ttt3/4t4/4T4/9/4K3/9/9/9/9 t", "tafl"),
            ("$P\n...../...../..b./...../..... w 0", "go5"),
            ("4k3/8/8/8/8/8/8/4K2 / C/c", "likely typo"),
            ("startpos moves e2e5", "chess"),
            ("startpos moves 7g7e", "shogi"),
        ],
    );
}

#[test]
fn the_nearest_type_judges_though_another_would_accept() {
    let both: Read = |sources| sources.read::<Fen>().read::<Position>();
    assert_verdicts(
        both,
        &["4k3/8/8/8/8/8/8/4K3", "4k3/8/8/8/8/8/4K3 / C/c", "k2/3/2K"],
        &[("4k3/8/8/8/8/8/4K3", "7 ranks"), ("4k3/8/8/8/8/8/8/3KK3", "second king")],
    );
}
