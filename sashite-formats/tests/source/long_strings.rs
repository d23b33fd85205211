//! Seeded strings of many lines: one mistake anywhere is refused, and no text makes a panic.

use fastrand::Rng;
use sashite_formats::source::{StringUse, check_string};
use sashite_syntax::grammar::Grammar;

use test_support::in_plain::{ataxx, go5};
use test_support::with_keys::hexagon;

use crate::verdict::{FEEN, LEGAL_FEN, LEGAL_SFEN, Verdict, declared, verdict};

const STRINGS: usize = 400;

/// The parts that the strings of one notation are made of.
struct Parts {
    notation: Grammar,
    position: &'static str,
    bad_positions: &'static [&'static str],
    /// Legal from the position, one after another.
    moves: &'static [&'static str],
    /// Legal nowhere in that line.
    bad_moves: &'static [&'static str],
    /// In these, `@` stands for the position, and each `%` for the next move.
    layouts: &'static [&'static str],
}

const LAYOUTS_OF_GAMES: &[&str] = &[
    "@",
    "  @ ;D1 15 ;D2 66",
    "@ [0.5]",
    "@ | 12 | draw",
    "@; @",
    "name,@,15",
    "name\t@\tnote",
    "pos @",
    "\"@\",",
    "@ bm %; id \"a; b\";",
    "@ id \"a\"; am %; c0 \"1... x\";",
    "@ pv % % %;",
    "isready\nposition @ moves % % % %\ngo depth 3",
    "position @\nmoves %\n  % %\n  %",
    "@ moves % %; go; position @ moves %",
];

const CHESS: Parts = Parts {
    notation: LEGAL_FEN,
    position: "4k3/8/8/8/8/8/8/4K2R w K - 0 1",
    bad_positions: &[
        "4k3/8/8/8/8/8/8/4K1R w K - 0 1",
        "4k3/8/8/8/8/8/4K2R w K - 0 1",
        "4K3/8/8/8/8/8/8/4K2R w K - 0 1",
        "4k3/8/8/8/8/8/8/4K2X w K - 0 1",
        "4k3/8/8/8/8/8/8/4K2R x K - 0 1",
        "4k3/8/8/8/8/8/8/4K2R w Q - 0 1",
        "4k3/8/8/8/8/8/8/4K2R w K e9 0 1",
        "4k3/8/8/8/8/8/8/4K2R w K - 1O 1",
        "4k3/8/8/88/8/8/4K2R w K - 0 1",
        "4k3 8/8/8/8/8/8/4K2R w K - 0 1",
        "4k3/8/8/8/8/8/8 4K2R w K - 0 1",
    ],
    moves: &["Rh2", "e8e7", "Kd1", "Kd6"],
    bad_moves: &["Qh8", "a1a2", "Rh9", "Kd", "e8e", "Zh2"],
    layouts: LAYOUTS_OF_GAMES,
};

const SHOGI: Parts = Parts {
    notation: LEGAL_SFEN,
    position: "4k4/9/9/9/9/9/9/9/4K4 b G 1",
    bad_positions: &[
        "4k4/9/9/9/9/9/9/9/4K3 b G 1",
        "4k4/9/9/9/9/9/9/4K4 b G 1",
        "4k4/9/9/9/9/9/9/9/3KK4 b G 1",
        "4k4/9/9/9/9/9/9/9/4K4 b 5G 1",
        "4k4/9/9/9/9/9/9/9/4K4 b X 1",
    ],
    moves: &["G*5e", "5a4a", "5i5h", "4a3a"],
    bad_moves: &["R*5e", "1a1b", "5i5", "5z5h"],
    layouts: LAYOUTS_OF_GAMES,
};

const ANY_GAME: Parts = Parts {
    notation: FEEN,
    position: "k3/4/4/3K P/p C/c",
    bad_positions: &[
        "k3/4/3/3K P/p C/c",
        "k3/4/04/3K P/p C/c",
        "k3/4/4/3K P/p/ C/c",
        "k3/4/4/3? P/p C/c",
    ],
    moves: &[],
    bad_moves: &[],
    layouts: &["@", "@ ; note", "@; @", "name,@,15", "\"@\",", "go\n@"],
};

const ATAXX: Parts = Parts {
    notation: declared::<ataxx::Position>(),
    position: "x5o/7/2-1-2/7/7/7/o5x x 0 1",
    bad_positions: &[
        "x5o/7/2-1-2/7/7/7/o4x x 0 1",
        "x5o/7/2-1-2/7/7/o5x x 0 1",
        "x5o/7/2-1-2/7/7/7/o5k x 0 1",
        "x5o/7/2-1-2/7/7/7/o5x x O 1",
    ],
    moves: &["pass", "a7a5", "g2", "0000"],
    bad_moves: &["h8", "a1a9", "g0"],
    layouts: &["@", "@ [0.5]", "name,@,15", "go\nposition fen @ moves % % % %", "@ moves %\n% %"],
};

const GO: Parts = Parts {
    notation: declared::<go5::Position>(),
    position: "...../.b.../...../...w./..... b 0",
    bad_positions: &["...../.b../...../...w./..... b 0", "...../.b.../...../...w./..x.. b 0"],
    moves: &["C3", "pass"],
    bad_moves: &["F1", "A6"],
    layouts: &["@", "@; @", "@ moves % %"],
};

const HEXAGON: Parts = Parts {
    notation: declared::<hexagon::Position>(),
    position: "1c/3/4/3/C1 / H/h",
    bad_positions: &["1c/3/3/3/C1 / H/h", "1z/3/4/3/C1 / H/h", "1c/3/4/3/C1 / C/c"],
    moves: &["a1a2", "pass"],
    bad_moves: &["a1a9", "e1a1"],
    layouts: &["@", "@; @", "position feen @ moves % %"],
};

const GAMES: [Parts; 6] = [CHESS, SHOGI, ANY_GAME, ATAXX, GO, HEXAGON];

impl Parts {
    /// Fills in `template`. The part with the number `bad_index` is a bad one.
    fn fill(&self, template: &str, bad_index: Option<usize>, random: &mut Rng) -> String {
        let mut string = String::new();
        let mut part_count = 0;
        let mut moves = self.moves.iter();
        for character in template.chars() {
            let (sound, bad) = match character {
                '@' => {
                    moves = self.moves.iter();
                    (self.position, self.bad_positions)
                }
                '%' => (*moves.next().unwrap(), self.bad_moves),
                _ => {
                    string.push(character);
                    continue;
                }
            };
            let is_bad = bad_index == Some(part_count);
            string += if is_bad { bad[random.usize(..bad.len())] } else { sound };
            part_count += 1;
        }
        string
    }

    fn template(&self, random: &mut Rng) -> String {
        let line_count = random.usize(1..5);
        let layouts = (0..line_count).map(|_| self.layouts[random.usize(..self.layouts.len())]);
        let lines = layouts.collect::<Vec<_>>().join("\n");
        lines.replace('\n', ["\n", "\r\n", "\n\n    "][random.usize(..3)])
    }
}

#[test]
fn one_bad_position_or_move_anywhere_is_refused() {
    let mut random = Rng::with_seed(27);
    for parts in GAMES {
        for _ in 0..STRINGS {
            let template = parts.template(&mut random);
            let sound = parts.fill(&template, None, &mut random);
            assert_eq!(verdict(parts.notation, &sound), Verdict::Sound, "{sound:?}");
            for index in 0..template.matches(['@', '%']).count() {
                let bad = parts.fill(&template, Some(index), &mut random);
                assert!(matches!(verdict(parts.notation, &bad), Verdict::Refused(_)), "{bad:?}");
            }
        }
    }
}

#[test]
fn each_bad_line_has_a_mistake_of_its_own() {
    for parts in GAMES {
        let string = parts.bad_positions.join("\n");
        let checked = check_string(parts.notation, &string, StringUse::Other);
        let line_of = |offset: usize| string[..offset].matches('\n').count();
        let lines = checked.mistakes.iter().map(|mistake| line_of(mistake.offset()));
        assert!(lines.eq(0..parts.bad_positions.len()), "{string}");
    }
}

#[test]
fn any_text_gives_mistakes_inside_it_and_no_panic() {
    let signs = " \t\n\r;,|\"\\{}<>[]()./:#*=-1é–…♔\u{a0}\u{feff}\u{2028}\0";
    let mut pieces: Vec<String> = signs.chars().map(String::from).collect();
    pieces.extend(["{}", "...", " moves ", "startpos", " bm ", "fen ", "pos "].map(String::from));
    let mut random = Rng::with_seed(22);
    for parts in GAMES {
        for _ in 0..STRINGS * 5 {
            let sound = parts.fill(&parts.template(&mut random), None, &mut random);
            let mut characters: Vec<String> = sound.chars().map(String::from).collect();
            for _ in 0..random.usize(1..12) {
                let at = random.usize(..characters.len());
                characters[at] = pieces[random.usize(..pieces.len())].clone();
            }
            let string = characters.concat();
            for notation in [parts.notation, LEGAL_FEN, FEEN] {
                for mistake in check_string(notation, &string, StringUse::Other).mistakes {
                    assert!(string.is_char_boundary(mistake.offset()), "{string:?}");
                }
            }
        }
    }
}
