//! `Sources` in a debug build, as a test runs it: on 1 MB and 10 MB of code or data, beside
//! proc-macro2's lexer on as much ordinary code.

use std::process::Command;

use benches::{Input, ROOT, ScratchCrate};

const MB: usize = 1_000_000;
const WITH_SOURCES: &str = r#"sashite = { path = "ROOT/sashite", features = ["sources"] }"#;

/// A function as an engine's tests have it, in which `@` stands for a position.
const ORDINARY: &str = r#"
/// Counts the moves, as in `perft("@", 1)`.
#[test]
fn counts_the_moves() -> Result<(), Error> {
    let mut board = Board::from_fen("@")?;
    let mut total: u64 = 0;
    for (index, candidate) in board.legal_moves().into_iter().enumerate() {
        // Each move must be taken back.
        let undo = board.play(candidate);
        total += perft(&mut board, DEPTH - 1, &mut Table::with_capacity(1 << 16));
        board.undo(undo);
        assert!(board.is_consistent(), "move {index} of tests/data/suite.epd: {candidate}");
    }
    assert_eq!(total, EXPECTED[DEPTH]);
    Ok(())
}
"#;

/// A name, the text before and after, and what is repeated between them.
type Shape = (&'static str, [&'static str; 2], &'static str);

const CODE: &[Shape] = &[
    ("ordinary code", ["", ""], ORDINARY),
    (
        "examples in doc comments",
        ["", ""],
        "/// ```\n/// let board = parse(\"@\");\n/// ```\nfn f() {}\n",
    ),
    ("a table of positions", ["[", "]"], "(\"@\", 15),\n"),
    ("one string of many lines", ["\"", "\""], "@ ;D1 15\\n\\\n"),
    ("one line of many cells", ["\"", "\""], "@ {},"),
    ("a comment on every line", ["[\n", "]"], "// sashite: partial\n\"@\",\n"),
    ("a mistake on every line", ["[", "]"], "\"1@\",\n"),
    ("a skip above every case", ["", "fn f() {}"], "// sashite: skip\n#[case(\"@\")]\n"),
];

const DATA: &[Shape] = &[
    ("a position a line", ["", ""], "@\n"),
    ("a suite with counts", ["", ""], "@ ;D1 15 ;D2 66\n"),
    ("a table", ["id,fen,rating\n", ""], "a1,@,1500\n"),
    ("JSON on one line", ["[", "]"], "{\"fen\":\"@\"},"),
    ("data with a mistake on every line", ["", ""], "1@\n"),
];

fn code(size: usize, [before, after]: [&str; 2], repeated: &str, positions: &[String]) -> String {
    let mut code = before.to_owned();
    for position in positions.iter().cycle() {
        if code.len() >= size {
            break;
        }
        code += &repeated.replace('@', position);
    }
    code + after
}

/// The seconds of `Sources` on `text` in this `file`, those of the lexer, and what `Sources` found.
fn measure(user: &ScratchCrate, file: &str, text: &str) -> (f64, f64, String) {
    user.write(file, text);
    let output = Command::new(env!("CARGO"))
        .args(["run", "--quiet", "--target-dir=target", file, "ordinary.rs"])
        .current_dir(format!("{ROOT}/target/scratch/sources"))
        .output()
        .unwrap();
    assert!(output.status.success(), "{}", String::from_utf8_lossy(&output.stderr));
    let printed = String::from_utf8(output.stdout).unwrap();
    let mut fields = printed.trim().splitn(3, ' ');
    let mut next = || fields.next().unwrap();
    (next().parse().unwrap(), next().parse().unwrap(), next().to_owned())
}

fn main() {
    let positions = Input::load().fen;
    let user = ScratchCrate::new("sources", &format!("{WITH_SOURCES}\nproc-macro2 = \"1\""));
    user.write("src/main.rs", include_str!("../../peers/sources_user.rs"));
    user.write("ordinary.rs", &code(MB, ["", ""], ORDINARY, &positions));
    let no_position: Shape =
        ("code with no position", ["", ""], ORDINARY.replace('@', "a name").leak());
    let in_code = CODE.iter().chain([&no_position]).map(|shape| ("code.rs", shape));
    for (file, &(name, ends, repeated)) in
        in_code.chain(DATA.iter().map(|shape| ("data.txt", shape)))
    {
        let (ours, lexer, found) = measure(&user, file, &code(MB, ends, repeated, &positions));
        let (longer, ..) = measure(&user, file, &code(10 * MB, ends, repeated, &positions));
        println!(
            "{name:<34} 1 MB in {ours:.2} s, {:4.1}x the lexer; 10 MB in {:4.1}x that   ({found})",
            ours / lexer,
            longer / ours,
        );
    }
}
