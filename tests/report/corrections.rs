//! A correction must not guess.

use sashite::{Checks, Fen, ParseError, Position, Sfen};
use test_support::slips::slip;
use test_support::vectors::{self, rows};

/// The texts that the report offers.
fn offered(error: ParseError, text: &str) -> Vec<String> {
    let report = error.report(text).to_string();
    let line = report.lines().find_map(|line| line.strip_prefix("help: write \""));
    line.map_or(Vec::new(), |line| {
        line.strip_suffix('"').unwrap().split("\" or \"").map(str::to_owned).collect()
    })
}

fn for_feen(text: &str) -> Vec<String> {
    offered(text.parse::<Position>().unwrap_err(), text)
}

#[test]
fn every_likely_reading_is_offered() {
    let fen = "4k3/8/8/8/43P/8/8/4K3 w";
    let readings = ["7P", "4P3"].map(|rank| fen.replace("43P", rank));
    assert_eq!(offered(fen.parse::<Fen>().unwrap_err(), fen), readings);
    assert_eq!(for_feen("9 2P3p S/s"), ["9 2P3p/ S/s", "9 2P/3p S/s", "9 /2P3p S/s"]);
    assert_eq!(for_feen("4k4/9/4K4P/p S/s"), ["4k4/9/4K4 P/p S/s", "4k4/9/4K4 /p S/s"]);
    assert_eq!(for_feen("8/8 W/w"), ["8/8 / W/w"]);
    let sfen = "9/9/9/9/9/9/9/9/LN+2p3L b";
    let readings = ["L+N2p3L", "LN2+p3L", "LN2p3L"].map(|rank| sfen.replace("LN+2p3L", rank));
    assert_eq!(offered(sfen.parse::<Sfen>().unwrap_err(), sfen), readings);
}

#[test]
fn exchanged_neighbours_are_put_back() {
    for (typed, meant) in [
        ("P43 w", "4P3 w"),
        ("8 w-  -", "8 w - -"),
        ("8 w  --", "8 w - -"),
        ("8 w  -- 0 1", "8 w - - 0 1"),
        ("R3K2R wK Q - 0 1", "R3K2R w KQ - 0 1"),
        ("R3K2R wxKQ - 0 1", "R3K2R w KQ - 0 1"),
    ] {
        let [typed, meant] = [typed, meant].map(|end| format!("4k3/8/8/8/8/8/8/{end}"));
        let offered = offered(typed.parse::<Fen>().unwrap_err(), &typed);
        assert!(offered.contains(&meant), "{typed}: {offered:?}");
    }
    assert!(for_feen("+-KP / C/c").contains(&"+K-P / C/c".to_owned()));
}

#[test]
fn nothing_is_offered_where_a_piece_may_be_lost() {
    assert_eq!(for_feen("9 02P/ S/s"), [""; 0]);
    let sfen = "4k4/9/9/9/9/9/9/9/4K4 b  1";
    assert_eq!(offered(sfen.parse::<Sfen>().unwrap_err(), sfen), [""; 0]);
}

#[test]
fn a_correction_is_neither_empty_nor_a_likely_typo() {
    let with = |text| offered(Checks::new().validate(text).unwrap_err(), text);
    assert_eq!(with("8/8/8/K’7"), ["8/8/8/K'7"]);
    assert_eq!([with("8/8/8/K’6"), with("“”")], [[""; 0]; 2]);
}

#[test]
fn a_correction_undoes_six_stray_characters_at_most() {
    let with = |count| for_feen(&format!("{} / C/c", "K’".repeat(count)));
    assert_eq!(with(6), ["K'K'K'K'K'K' / C/c"]);
    assert_eq!(with(7), [""; 0]);
}

#[test]
fn a_correction_passes_the_options_in_force() {
    let with = |checks: Checks, text| offered(checks.validate(text).unwrap_err(), text);
    assert_eq!(with(Checks::new(), "K’1"), ["K'1"]);
    for checks in [Checks::new().pieces("Q"), Checks::new().shape(&[3])] {
        assert_eq!(with(checks, "K’1"), [""; 0]);
    }
    assert_eq!(with(Checks::new().shape(&[2, 2, 1]), "1/1//1/K’"), ["1/1//1/K'"]);
    assert_eq!(with(Checks::new().hand("P"), "9 P+ C/c"), [""; 0]);
    assert_eq!(with(Checks::new().strict(), "9 pP C/c"), ["9 p/P C/c", "9 p/ C/c"]);
}

#[test]
fn a_correction_escapes_control_characters() {
    let text = "8/8/8/8/8/8/8/8\tW\r\n";
    assert_eq!(offered(text.parse::<Fen>().unwrap_err(), text), [r"8/8/8/8/8/8/8/8\tw\r\n"]);
}

/// A slip of one key, or two neighbours exchanged.
fn slip_or_swap(text: &str, random: &mut fastrand::Rng) -> String {
    if random.u8(..5) > 0 {
        return slip(text, random);
    }
    let (mut bytes, at) = (text.as_bytes().to_vec(), random.usize(1..text.len()));
    bytes.swap(at - 1, at);
    String::from_utf8(bytes).unwrap()
}

#[test]
fn a_lone_correction_is_the_original() {
    type Read = fn(&str) -> Option<ParseError>;
    let (chess, shogi) = (vectors::CHESS, vectors::SHOGI);
    let cases: [(&str, &str, usize, Read); 4] = [
        ("FEN", chess, 0, |text| text.parse::<Fen>().err()),
        ("SFEN", shogi, 0, |text| text.parse::<Sfen>().err()),
        ("chess in FEEN", chess, 1, |text| text.parse::<Position>().err()),
        ("shogi in FEEN", shogi, 1, |text| text.parse::<Position>().err()),
    ];
    let mut random = fastrand::Rng::with_seed(1);
    for (name, file, column, read) in cases {
        let (mut lone, mut wrong) = (0_u32, Vec::new());
        for original in rows(file).flat_map(|row| [row[column]; 40]) {
            let text = slip_or_swap(original, &mut random);
            let Some(error) = read(&text) else { continue };
            if let [only] = offered(error, &text).as_slice() {
                lone += 1;
                wrong.extend((only != original).then(|| format!("{original}\n{text}\n{only}\n")));
            }
        }
        let share = 100.0 - 100.0 * wrong.len() as f64 / f64::from(lone);
        println!("{name}: {share:.1}% of {lone} lone corrections are the original");
        assert!(lone >= 100 && share >= 99.0, "{}", wrong[..wrong.len().min(20)].join("\n"));
    }
}
