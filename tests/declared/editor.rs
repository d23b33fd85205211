//! What rust-analyzer shows of a game's macros. Run this with `cargo test --test declared -- --ignored`.

use std::fs;
use std::io::{BufRead, BufReader, Read, Write};
use std::process::{Child, ChildStdout, Command, Stdio};

use serde_json::{Value, json};

const ROOT: &str = env!("CARGO_MANIFEST_DIR");
/// A rule crate that has two games, and a function with the name of a macro.
const RULES: &str = r#"
sashite::game! {
    #[game(shape = [3, 3], notation = fen, moves)]
    mod hexapawn {
        pub enum Kind { #[piece("P")] Pawn }
        pub fn moves() {}
    }
}
sashite::game! {
    #[game(shape = [2, 2], notation = fen)]
    pub mod duel {
        pub enum Kind { #[piece("K")] King }
    }
}
pub use self::hexapawn::*;
"#;
/// Both crates end with this. In the rule crate `hexapawn` is the module.
const USE: &str = r#"pub fn start() { let value = hexapawn::position!("ppp/3/PPP w"); }"#;

#[test]
#[ignore = "it needs rust-analyzer"]
fn a_macro_has_its_own_name_and_docs_in_both_crates() {
    let folder = concat!(env!("CARGO_TARGET_TMPDIR"), "/editor");
    let sashite = format!("sashite = {{ path = '{ROOT}/sashite' }}");
    let rule_crate = write_crate(folder, "hexapawn", &sashite, RULES);
    let user_crate = write_crate(folder, "player", "hexapawn = { path = '../hexapawn' }", "");
    let workspace = "[workspace]\nmembers = ['hexapawn', 'player']\nresolver = '3'";
    fs::write(format!("{folder}/Cargo.toml"), workspace).unwrap();
    fs::copy(format!("{ROOT}/Cargo.lock"), format!("{folder}/Cargo.lock")).unwrap();

    let mut editor = Editor::open(folder);
    for (file, line) in [(rule_crate, RULES.lines().count()), (user_crate, 0)] {
        let at = |word: &str| {
            let position = json!({ "line": line, "character": USE.find(word).unwrap() + 1 });
            json!({ "textDocument": { "uri": format!("file://{file}") }, "position": position })
        };
        let hover = editor.ask("textDocument/hover", at("position!")).to_string();
        assert!(hover.contains("macro_rules! position "), "{hover}");
        assert!(hover.contains("checked while compiling"), "{hover}");
        let hover = editor.ask("textDocument/hover", at("value")).to_string();
        assert!(hover.contains("value: Position"), "{hover}");

        let offers = editor.ask("textDocument/completion", at("position!"));
        let offers = offers["items"].as_array().unwrap().iter();
        let macros = offers.filter(|offer| offer["detail"].to_string().contains("macro_rules!"));
        let mut names: Vec<&str> = macros.map(|offer| offer["label"].as_str().unwrap()).collect();
        names.sort_unstable();
        assert_eq!(
            names,
            ["include_book", "moves", "mv", "piece", "position", "position_str", "square"]
        );
    }
}

/// Gives the path of the crate's `lib.rs`.
fn write_crate(folder: &str, name: &str, dependency: &str, items: &str) -> String {
    fs::create_dir_all(format!("{folder}/{name}/src")).unwrap();
    let manifest =
        format!("[package]\nname = '{name}'\nedition = '2024'\n[dependencies]\n{dependency}");
    fs::write(format!("{folder}/{name}/Cargo.toml"), manifest).unwrap();
    let file = format!("{folder}/{name}/src/lib.rs");
    fs::write(&file, format!("{items}{USE}")).unwrap();
    file
}

/// A client of the Language Server Protocol, which asks one question at a time.
struct Editor {
    server: Child,
    answers: BufReader<ChildStdout>,
}

impl Editor {
    /// Starts rust-analyzer, and waits until it has loaded the workspace in `folder`.
    fn open(folder: &str) -> Self {
        let mut command = Command::new("rust-analyzer");
        let mut server = command.stdin(Stdio::piped()).stdout(Stdio::piped()).spawn().unwrap();
        let answers = BufReader::new(server.stdout.take().unwrap());
        let mut editor = Self { server, answers };
        let settings = json!({
            "rootUri": format!("file://{folder}"),
            "capabilities": { "experimental": { "serverStatusNotification": true } },
            "initializationOptions": { "checkOnSave": false },
        });
        editor.ask("initialize", settings);
        editor.send(&json!({ "jsonrpc": "2.0", "method": "initialized", "params": {} }));
        while editor.receive()["params"]["quiescent"] != true {}
        editor
    }

    fn ask(&mut self, method: &str, parameters: Value) -> Value {
        self.send(&json!({ "jsonrpc": "2.0", "id": 0, "method": method, "params": parameters }));
        loop {
            let mut message = self.receive();
            if message["method"].is_null() {
                assert!(message["error"].is_null(), "{message}");
                return message["result"].take();
            }
        }
    }

    fn send(&mut self, message: &Value) {
        let body = message.to_string();
        let input = self.server.stdin.as_mut().unwrap();
        write!(input, "Content-Length: {}\r\n\r\n{body}", body.len()).unwrap();
    }

    fn receive(&mut self) -> Value {
        let mut header = String::new();
        while !header.ends_with("\r\n\r\n") {
            assert_ne!(self.answers.read_line(&mut header).unwrap(), 0, "rust-analyzer has ended");
        }
        let len = header.trim_start_matches("Content-Length:").trim().parse().unwrap();
        let mut body = vec![0; len];
        self.answers.read_exact(&mut body).unwrap();
        serde_json::from_slice(&body).unwrap()
    }
}

impl Drop for Editor {
    fn drop(&mut self) {
        _ = self.server.kill();
        _ = self.server.wait();
    }
}
