//! The games of these tests, declared a second time.

use super::Notation::{Feen, Fen, Plain, Sfen};
use super::{Game, Kind, Limits, Names, Notation};

const FREE: Limits = Limits {
    min: 0,
    max: None,
    per_file: usize::MAX,
    on: |_, _| true,
    held_by_owner: false,
    held_by_opponent: false,
};
const HELD: Limits = Limits { held_by_owner: true, ..FREE };
const ONE: Limits = Limits { min: 1, ..most(1) };

const fn most(max: usize) -> Limits {
    Limits { max: Some(max), ..FREE }
}

fn kind(spellings: &'static str, limits: Limits) -> Kind {
    let spellings = spellings.split(' ').collect();
    Kind {
        spellings,
        characters: None,
        styles: None,
        from: None,
        total: usize::MAX,
        sides: [limits; 2],
    }
}

fn from(origin: &'static str, spellings: &'static str, limits: Limits) -> Kind {
    Kind { from: Some(origin), ..kind(spellings, limits) }
}

fn total(total: usize, spellings: &'static str, limits: Limits) -> Kind {
    Kind { total, ..kind(spellings, limits) }
}

fn game(
    notation: Notation,
    [ranks, files]: [usize; 2],
    styles: &'static str,
    kinds: Vec<Kind>,
) -> Game {
    Game {
        notation,
        layers: 1,
        widths: vec![files; ranks],
        styles,
        kinds,
        names: if notation == Sfen { Names::Usi } else { Names::Cell },
        rotated: false,
        wall: None,
        turns: ["w", "b"],
        empty: None,
        counters: Vec::new(),
    }
}

/// A kind that has characters, and `letter` in FEEN.
fn drawn(characters: [Option<char>; 2], letter: &'static str, limits: Limits) -> Kind {
    Kind { characters: Some(characters), ..kind(letter, limits) }
}

pub(crate) fn chess() -> Game {
    let back_rank = Limits { on: |_, rank| rank == 1, ..FREE };
    let kinds = vec![
        kind("K", ONE),
        from("K", "+K", back_rank),
        from("P", "Q", most(1)),
        from("P", "R", most(2)),
        from("R", "+R", back_rank),
        from("P", "B", most(2)),
        from("P", "N", most(2)),
        kind("P", Limits { on: |_, rank| (3..=7).contains(&rank), ..most(8) }),
        from("P", "+P", Limits { on: |_, rank| rank == 2, ..FREE }),
        Kind { total: 1, ..from("P", "-P", Limits { on: |_, rank| rank == 4, ..FREE }) },
    ];
    game(Feen, [8, 8], "C", kinds)
}

pub(crate) fn shogi() -> Game {
    let mut kinds = vec![
        kind("K", ONE),
        total(2, "R", HELD),
        total(2, "B", HELD),
        total(4, "G", HELD),
        total(4, "S", HELD),
        total(4, "N", Limits { on: |_, rank| rank < 8, ..HELD }),
        total(4, "L", Limits { on: |_, rank| rank < 9, ..HELD }),
        total(18, "P", Limits { on: |_, rank| rank < 9, per_file: 1, ..HELD }),
    ];
    kinds.extend(["+R", "+B", "+S", "+N", "+L", "+P"].map(|text| from(&text[1..], text, FREE)));
    game(Feen, [9, 9], "S", kinds)
}

fn minishogi(notation: Notation) -> Game {
    let mut kinds = vec![kind("K", ONE)];
    kinds.extend(["R", "B", "G", "S"].map(|text| total(2, text, HELD)));
    kinds.push(total(2, "P", Limits { on: |_, rank| rank < 5, per_file: 1, ..HELD }));
    kinds.extend(["+R D", "+B", "+S", "+P"].map(|text| from(&text[1..2], text, FREE)));
    game(notation, [5, 5], "M", kinds)
}

pub(crate) fn minishogi_in_sfen() -> Game {
    minishogi(Sfen)
}

pub(crate) fn minishogi_in_fen() -> Game {
    minishogi(Fen)
}

pub(crate) fn crazyhouse() -> Game {
    let mut kinds = vec![kind("K", ONE), total(2, "Q", HELD)];
    kinds.extend(["R", "B", "N"].map(|text| total(4, text, HELD)));
    kinds.push(total(16, "P", Limits { on: |_, rank| rank != 1 && rank != 8, ..HELD }));
    kinds.extend(["Q~", "R~", "B~", "N~"].map(|text| from("P", text, FREE)));
    game(Fen, [8, 8], "H", kinds)
}

pub(crate) fn capablanca() -> Game {
    let mut kinds = vec![kind("K", ONE)];
    kinds.extend(["Q", "C", "A"].map(|text| from("P", text, most(1))));
    kinds.extend(["R", "B", "N"].map(|text| from("P", text, most(2))));
    kinds.push(kind("P", Limits { on: |_, rank| rank != 1 && rank != 8, ..most(10) }));
    game(Fen, [8, 10], "C", kinds)
}

pub(crate) fn xiangqi() -> Game {
    fn palace(file: usize, rank: usize) -> bool {
        file.abs_diff(5) < 2 && rank < 4
    }
    let elephant = |file, rank| matches!((file, rank), (3 | 7, 1 | 5) | (1 | 5 | 9, 3));
    let kinds = vec![
        kind("K", Limits { on: palace, ..ONE }),
        kind(
            "A",
            Limits { on: |file, rank| palace(file, rank) && (file + rank) % 2 == 1, ..most(2) },
        ),
        kind("B E", Limits { on: elephant, ..most(2) }),
        kind("N H", most(2)),
        kind("R", most(2)),
        kind("C", most(2)),
        kind("P", Limits { on: |file, rank| rank > 5 || rank > 3 && file % 2 == 1, ..most(5) }),
    ];
    game(Fen, [10, 9], "X", kinds)
}

pub(crate) fn go() -> Game {
    game(Feen, [9, 9], "G", vec![kind("S", Limits { held_by_opponent: true, ..HELD })])
}

pub(crate) fn tafl() -> Game {
    let on = |file, rank| !matches!((file, rank), (1 | 7, 1 | 7));
    let warriors = [Limits { on, ..most(4) }, Limits { on, min: 2, ..most(8) }];
    let kinds = vec![
        Kind { sides: [ONE, most(0)], ..kind("K^", FREE) },
        Kind { sides: warriors, ..kind("T", FREE) },
    ];
    game(Feen, [7, 7], "T", kinds)
}

pub(crate) fn hexagon() -> Game {
    let kinds = vec![
        kind("M", Limits { per_file: 2, ..most(3) }),
        kind("F", Limits { on: |file, rank| file < 4 && rank < 3 || file == 5, ..FREE }),
    ];
    Game { widths: vec![3, 4, 5, 4, 3], ..game(Feen, [0, 0], "H", kinds) }
}

pub(crate) fn space() -> Game {
    let kinds = vec![
        kind("K", Limits { on: |_, rank| rank == 1, ..most(1) }),
        kind("U", Limits { per_file: 1, ..FREE }),
    ];
    Game { layers: 2, ..game(Feen, [3, 4], "R", kinds) }
}

pub(crate) fn cross() -> Game {
    let bear = Limits { max: Some(1), held_by_opponent: true, ..HELD };
    let kinds = vec![
        kind("K", most(1)),
        Kind { styles: Some("W"), ..kind("B", Limits { max: Some(2), ..HELD }) },
        Kind { styles: Some("JM"), ..kind("B", bear) },
        Kind { styles: Some("J"), ..total(3, "L Y", HELD) },
    ];
    game(Feen, [4, 4], "WJM", kinds)
}

pub(crate) fn ataxx() -> Game {
    let plain = game(Plain, [7, 7], "A", vec![drawn([Some('x'), Some('o')], "X", FREE)]);
    Game { turns: ["x", "o"], wall: Some(('-', 'W')), counters: vec![0, 1], ..plain }
}

fn go_with_gtp(size: usize) -> Game {
    let plain = game(Plain, [size; 2], "G", vec![drawn([Some('b'), Some('w')], "B", FREE)]);
    Game { turns: ["b", "w"], empty: Some('.'), counters: vec![0], names: Names::Gtp, ..plain }
}

pub(crate) fn go5() -> Game {
    go_with_gtp(5)
}

pub(crate) fn go19() -> Game {
    go_with_gtp(19)
}

pub(crate) fn plain_tafl() -> Game {
    let on = |file, rank| (file, rank) != (5, 5);
    let soldiers = [Limits { on, ..most(16) }, Limits { on, ..most(8) }];
    let kinds = vec![
        Kind { sides: soldiers, ..drawn([Some('t'), Some('T')], "T", FREE) },
        drawn([None, Some('K')], "K", most(1)),
    ];
    Game { turns: ["t", "T"], ..game(Plain, [9, 9], "T", kinds) }
}

pub(crate) fn othello() -> Game {
    let kinds = vec![drawn([Some('X'), Some('O')], "X", Limits { min: 1, ..FREE })];
    Game { turns: ["X", "O"], empty: Some('-'), ..game(Plain, [8, 8], "O", kinds) }
}

pub(crate) fn draughts() -> Game {
    let kinds = vec![
        kind("M", Limits { on: |file, rank| (file + rank) % 2 == 0 && rank < 8, ..most(12) }),
        from("M", "K", Limits { on: |file, rank| (file + rank) % 2 == 0, ..FREE }),
    ];
    Game { rotated: true, ..game(Plain, [8, 8], "D", kinds) }
}

pub(crate) fn mixed() -> Game {
    let kinds = vec![
        kind("S", Limits { min: 1, ..most(2) }),
        total(3, "W", Limits { per_file: 1, ..HELD }),
        from("W", "+W", FREE),
        Kind { total: 4, ..drawn([Some('@'), Some('-')], "A", HELD) },
    ];
    Game {
        turns: ["red", "blue"],
        wall: Some(('*', 'B')),
        counters: vec![0, 7, 0, u32::MAX],
        ..game(Plain, [3, 12], "M", kinds)
    }
}

pub(crate) fn duck_chess() -> Game {
    let mut kinds = vec![kind("K", ONE), from("P", "Q", most(1))];
    kinds.extend(["R", "B", "N"].map(|text| from("P", text, most(2))));
    kinds.push(kind("P", Limits { on: |_, rank| rank != 1 && rank != 8, ..most(8) }));
    Game { wall: Some(('*', 'W')), ..game(Fen, [8, 8], "D", kinds) }
}

pub(crate) fn xiangqi_with_ucci() -> Game {
    Game { names: Names::Ucci, ..xiangqi() }
}

pub(crate) fn minishogi_with_usi() -> Game {
    minishogi(Sfen)
}
