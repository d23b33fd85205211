//! The modules of `sashite-syntax` and of `sashite-formats` are layers, each of which imports only those before it.

use std::fs;
use std::path::Path;

const SOURCE: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/sashite-syntax/src");
const LAYERS: &[&str] =
    &["value", "layout", "error", "scan", "check", "game", "play", "notation", "report"];

/// The first name of each path in `code` that starts at the crate's root.
fn imports(code: &str) -> Vec<&str> {
    let lines = code.lines().filter(|line| !line.trim_start().starts_with("//"));
    let paths = lines.flat_map(|line| line.split("crate::").skip(1));
    // `serde_as_text!` is defined in `value`, but an exported macro's path is at the root.
    let paths = paths.filter(|path| !path.starts_with("serde_as_text!"));
    paths.map(|path| path.split("::").next().unwrap()).collect()
}

fn check(folder: &Path, depth: usize, allowed: &[&str]) {
    for entry in fs::read_dir(folder).unwrap() {
        let path = entry.unwrap().path();
        if path.is_dir() {
            check(&path, depth + 1, allowed);
            continue;
        }
        let code = fs::read_to_string(&path).unwrap();
        for import in imports(&code) {
            assert!(allowed.contains(&import), "{} imports {import}", path.display());
        }
        let to_root = "super::".repeat(depth + usize::from(!path.ends_with("mod.rs")));
        assert!(!code.contains(&to_root), "{} leaves its layer by `super`", path.display());
    }
}

#[test]
fn each_layer_imports_only_those_before_it() {
    for (place, layer) in LAYERS.iter().enumerate() {
        check(&Path::new(SOURCE).join(layer), 1, &LAYERS[..=place]);
    }
}

#[test]
fn every_module_is_a_layer_and_the_root_passes_nothing_on() {
    assert_eq!(fs::read_dir(SOURCE).unwrap().count(), LAYERS.len() + 1);
    assert!(!fs::read_to_string(Path::new(SOURCE).join("lib.rs")).unwrap().contains("use "));
}

#[test]
fn imports_are_found_in_any_form() {
    let code = "use crate::scan::Cursor;\nuse crate::{a, b};\nlet _ = crate::Piece::COUNT; // x";
    assert_eq!(imports(code), ["scan", "{a, b};", "Piece"]);
}

/// The modules of `sashite-formats`, in the order of the table in its `lib.rs`.
fn file_modules(lib: &str) -> Vec<&str> {
    let rows = lib.lines().filter_map(|line| line.strip_prefix("//! | `"));
    rows.map(|row| row.split('`').next().unwrap()).collect()
}

#[test]
fn each_reader_of_files_imports_only_those_before_it() {
    let source = Path::new(env!("CARGO_MANIFEST_DIR")).join("sashite-formats/src");
    let lib = fs::read_to_string(source.join("lib.rs")).unwrap();
    let modules = file_modules(&lib);
    assert_eq!(fs::read_dir(&source).unwrap().count(), modules.len() + 1);
    for (place, module) in modules.iter().enumerate() {
        let code = fs::read_to_string(source.join(module).with_extension("rs")).unwrap();
        for path in code.split("use crate::").skip(1) {
            // This is one module with its items, or a list of modules in braces.
            let names = path.split([';', ':']).next().unwrap();
            for name in names.split(['{', '}', ',']).map(str::trim).filter(|name| !name.is_empty())
            {
                assert!(modules[..place].contains(&name), "{module} imports {name}");
            }
        }
    }
}
