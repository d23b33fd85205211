//! The source is in layers: no circle of imports joins two files or two folders, and the helper
//! crates keep the order of the table in their `lib.rs`.

use std::collections::{BTreeMap, BTreeSet};
use std::fs;
use std::path::Path;

use proc_macro2::{Delimiter, TokenStream, TokenTree};

const CRATES: [&str; 4] = ["sashite", "sashite-formats", "sashite-macros", "sashite-syntax"];

/// The names that lead from a crate's root to a module or an item.
type Names = Vec<String>;

/// For each file or folder, those beside it that it imports.
type Imports = BTreeMap<Names, BTreeSet<Names>>;

/// What a folder's own file, `mod.rs` or `lib.rs`, is called among the files beside it.
const OWN_FILE: &str = "mod";

#[derive(Default)]
struct Module {
    /// The paths into the crate that its code names.
    uses: Vec<Names>,
    /// The paths that it only passes on, with `pub use`.
    passes_on: Vec<Names>,
}

#[derive(Default)]
struct Crate(BTreeMap<Names, Module>);

impl Crate {
    fn on_disk(name: &str) -> Self {
        let mut files = Vec::new();
        collect_files(&source_folder(name), &[], &mut files);
        Self::of(&files)
    }

    fn of(files: &[(Names, String)]) -> Self {
        let mut read = Self(files.iter().map(|(at, _)| (at.clone(), Module::default())).collect());
        for (at, code) in files {
            let mut module = Module::default();
            read.find_paths(code.parse().unwrap(), at, &mut module);
            read.0.insert(at.clone(), module);
        }
        read
    }

    fn find_paths(&self, code: TokenStream, at: &Names, module: &mut Module) {
        let tokens: Vec<TokenTree> = code.into_iter().collect();
        let word = |index: usize| tokens.get(index).map(ToString::to_string).unwrap_or_default();
        let mut index = 0;
        while index < tokens.len() {
            let before = |steps: usize| index.checked_sub(steps).map(word).unwrap_or_default();
            let is_child = self.0.contains_key(&joined(at, &word(index)));
            let is_root = is_child || ["crate", "super", "self"].contains(&&*word(index));
            // A path at `$crate` belongs to an expansion, which stands in the user's crate.
            let starts_path = is_root && word(index + 1) == ":" && word(index + 2) == ":";
            if starts_path && before(1) != "$" && before(1) != ":" {
                let is_passed_on = before(1) == "use" && (before(2) == "pub" || before(3) == "pub");
                let paths = if is_passed_on { &mut module.passes_on } else { &mut module.uses };
                index += read_path(&tokens[index..], at.clone(), paths);
                continue;
            }
            // The `super` of an inner module, such as one of tests, is the file itself.
            if let TokenTree::Group(group) = &tokens[index]
                && before(2) != "mod"
            {
                self.find_paths(group.stream(), at, module);
            }
            index += 1;
        }
    }

    /// The file that defines what `path` names, or `None` if that is another crate's.
    fn home(&self, path: &[String]) -> Option<Names> {
        let depth = (0..=path.len()).rfind(|&depth| self.0.contains_key(&path[..depth]))?;
        let (module, rest) = path.split_at(depth);
        let is_item = |passed: &&Names| passed.last() == rest.first() && passed[..] != *path;
        match self.0[module].passes_on.iter().find(is_item) {
            Some(passed) => self.home(passed),
            None if module.is_empty() => None,
            None => Some(module.to_vec()),
        }
    }

    /// An import between two files counts between the two folders where their paths part.
    fn imports(&self) -> Imports {
        let mut imports = Imports::new();
        for (at, module) in &self.0 {
            for home in module.uses.iter().filter_map(|path| self.home(path)) {
                let from = joined(at, OWN_FILE);
                let to = joined(&home, OWN_FILE);
                if let Some(parting) = from.iter().zip(&to).position(|(one, other)| one != other) {
                    let imported = imports.entry(from[..=parting].to_vec()).or_default();
                    imported.insert(to[..=parting].to_vec());
                }
            }
        }
        imports
    }
}

fn source_folder(name: &str) -> std::path::PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join(name).join("src")
}

fn joined(module: &[String], name: &str) -> Names {
    [module, &[name.to_owned()]].concat()
}

fn collect_files(folder: &Path, module: &[String], files: &mut Vec<(Names, String)>) {
    for entry in fs::read_dir(folder).unwrap() {
        let path = entry.unwrap().path();
        let stem = path.file_stem().unwrap().to_str().unwrap();
        if path.is_dir() {
            collect_files(&path, &joined(module, stem), files);
        } else if path.extension().is_some_and(|extension| extension == "rs") {
            let at =
                if ["mod", "lib"].contains(&stem) { module.to_vec() } else { joined(module, stem) };
            files.push((at, fs::read_to_string(&path).unwrap()));
        }
    }
}

/// Adds the path that `tokens` start with, or each path of a list in braces. Gives the number of
/// tokens that it took.
fn read_path(tokens: &[TokenTree], mut path: Names, paths: &mut Vec<Names>) -> usize {
    let is_colon = |token: &TokenTree| token.to_string() == ":";
    let mut taken = 0;
    loop {
        match &tokens[taken] {
            TokenTree::Group(list) if list.delimiter() == Delimiter::Brace => {
                let list: Vec<TokenTree> = list.stream().into_iter().collect();
                let entries = list.split(|token| token.to_string() == ",");
                for entry in entries.filter(|entry| !entry.is_empty()) {
                    read_path(entry, path.clone(), paths);
                }
                return taken + 1;
            }
            TokenTree::Ident(name) if name == "crate" => path.clear(),
            TokenTree::Ident(name) if name == "super" => _ = path.pop(),
            TokenTree::Ident(name) if name == "self" => {}
            name => path.push(name.to_string()),
        }
        taken += 1;
        if !tokens.get(taken..taken + 2).is_some_and(|next| next.iter().all(is_colon)) {
            paths.push(path);
            return taken;
        }
        taken += 2;
    }
}

/// The files and folders that lie on a circle of imports, or between two circles.
fn in_circles(mut imports: Imports) -> Vec<String> {
    loop {
        let before = imports.clone();
        imports.retain(|module, imported| {
            let imports_one = imported.iter().any(|other| before.contains_key(other));
            imports_one && before.values().any(|others| others.contains(module))
        });
        if imports.len() == before.len() {
            return imports.keys().map(|module| module.join("/")).collect();
        }
    }
}

#[test]
fn no_imports_form_a_circle() {
    let circles = CRATES.map(|name| (name, in_circles(Crate::on_disk(name).imports())));
    assert_eq!(circles, CRATES.map(|name| (name, Vec::<String>::new())));
}

#[test]
fn a_module_imports_only_those_above_it_in_its_crates_table() {
    for name in ["sashite-formats", "sashite-syntax"] {
        let lib = fs::read_to_string(source_folder(name).join("lib.rs")).unwrap();
        let rows = lib.lines().filter_map(|line| line.strip_prefix("//! | `"));
        let order: Vec<&str> = rows.map(|row| row.split('`').next().unwrap()).collect();
        let read = Crate::on_disk(name);
        let modules = read.0.keys().filter_map(|module| module.first().map(String::as_str));
        assert_eq!(BTreeSet::from_iter(modules), order.iter().copied().collect(), "{name}");

        let imports = read.imports();
        for (place, &module) in order.iter().enumerate() {
            for imported in imports.get(&vec![module.to_owned()]).into_iter().flatten() {
                let imported = imported[0].as_str();
                assert!(order[..place].contains(&imported), "{name}: {module} imports {imported}");
            }
        }
    }
}

#[test]
fn a_circle_is_found_through_any_form_of_import() {
    let circles_with = |code_of_c: &str| {
        let files = [
            ("", "pub use crate::a::A;"),
            ("a", "pub use self::inner::A;"),
            ("a inner", "use crate::{b::{self, B}, b::Other};"),
            ("b", "fn f() { super::c::run() }"),
            ("c", code_of_c),
        ];
        let names = |path: &str| path.split_whitespace().map(str::to_owned).collect();
        in_circles(Crate::of(&files.map(|(path, code)| (names(path), code.to_owned()))).imports())
    };
    assert_eq!(circles_with("use crate::A;"), ["a", "b", "c"]);
    assert_eq!(circles_with("type T = Vec<crate::b::B>;"), ["b", "c"]);
    assert!(circles_with("macro_rules! m { () => { $crate::A } }").is_empty());
}
