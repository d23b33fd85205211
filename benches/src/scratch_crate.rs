use std::fs;
use std::path::{Path, PathBuf};
use std::process::Command;
use std::time::Instant;

use crate::ROOT;

/// What one build took, by GNU `time`.
#[derive(Clone, Copy, Debug)]
pub struct Cost {
    /// By the clock, which GNU `time` gives only in hundredths.
    pub seconds: f64,
    /// User and system time of all processes.
    pub cpu_seconds: f64,
    /// The peak of the largest process.
    pub megabytes: f64,
}

/// One of cargo's two default profiles.
#[derive(Clone, Copy, Debug)]
pub enum Profile {
    /// That of `cargo build`.
    Debug,
    /// That of `cargo build --release`.
    Release,
}

/// What one run of cargo took, whether it succeeded, and what it printed.
struct Run {
    cost: Cost,
    built: bool,
    log: String,
}

impl Run {
    fn expect_success(self) -> Cost {
        assert!(self.built, "{}", self.log);
        self.cost
    }
}

/// A user's crate, written under `target/` and built with cargo's default profile.
#[derive(Debug)]
pub struct ScratchCrate {
    folder: PathBuf,
}

impl ScratchCrate {
    /// A crate with these lines under `[dependencies]`, in which `ROOT` is the repository.
    pub fn new(name: &str, dependencies: &str) -> Self {
        let this = Self { folder: Path::new(ROOT).join("target/scratch").join(name) };
        fs::create_dir_all(this.folder.join("src")).unwrap();
        let dependencies = dependencies.replace("ROOT", ROOT);
        let package = "[package]\nname = \"user\"\nedition = \"2024\"\n[workspace]";
        this.write("Cargo.toml", &format!("{package}\n[dependencies]\n{dependencies}\n"));
        fs::copy(Path::new(ROOT).join("Cargo.lock"), this.folder.join("Cargo.lock")).unwrap();
        this
    }

    /// A crate that depends on `sashite` with its file macros, which are already built.
    pub fn with_books() -> Self {
        let this =
            Self::new("books", r#"sashite = { path = "ROOT/sashite", features = ["book"] }"#);
        this.build("fn main() {}", &[]);
        this
    }

    /// Writes a file of FEEN, and returns the `ITEM` that includes it.
    pub fn book(&self, text: &str) -> &'static str {
        self.write("book.feen", text);
        r#"static ITEM: sashite::Book<sashite::Position> = sashite::include_feen!("book.feen");"#
    }

    /// Writes a file in the crate's folder.
    pub fn write(&self, path: &str, text: &str) {
        fs::write(self.folder.join(path), text).unwrap();
    }

    /// Builds a program that keeps `ITEM`, from nothing but the dependencies.
    pub fn build_item(&self, item: &str) -> Cost {
        self.remove("target/debug/incremental");
        self.build(&program(item), &[])
    }

    /// Builds a program that keeps `ITEM` once more, with whatever the last build has cached.
    pub fn rebuild_item(&self, item: &str) -> Cost {
        let main = program(item);
        if fs::read_to_string(self.folder.join("src/main.rs")).ok().as_ref() != Some(&main) {
            self.write("src/main.rs", &main);
        }
        self.run("build", &[]).expect_success()
    }

    /// Checks a program that keeps `ITEM`, with whatever the last check has cached.
    pub fn check_item(&self, item: &str) -> Cost {
        self.write("src/main.rs", &program(item));
        self.run("check", &[]).expect_success()
    }

    /// Builds a program that keeps `ITEM`, with all its dependencies.
    pub fn build_clean(&self, item: &str, profile: Profile) -> Cost {
        self.remove("target");
        // Cargo builds a path dependency incrementally, but never one from a registry.
        let mut arguments = vec!["--config", "build.incremental=false"];
        if let Profile::Release = profile {
            arguments.push("--release");
        }
        self.build(&program(item), &arguments)
    }

    /// Builds a program whose `item` is refused, up to the error that has these `words`.
    pub fn refuse_item(&self, item: &str, words: &str) -> Cost {
        self.write("src/main.rs", &program(item));
        let Run { cost, built, log } = self.run("build", &[]);
        assert!(!built && log.contains(words), "{log}");
        cost
    }

    /// The bytes in a stripped release build of a program that keeps `ITEM`.
    pub fn binary_size(&self, item: &str) -> u64 {
        self.build(&program(item), &["--release", "--config", "profile.release.strip=true"]);
        fs::metadata(self.folder.join("target/release/user")).unwrap().len()
    }

    fn remove(&self, folder: &str) {
        if self.folder.join(folder).exists() {
            fs::remove_dir_all(self.folder.join(folder)).unwrap();
        }
    }

    fn build(&self, main: &str, arguments: &[&str]) -> Cost {
        self.write("src/main.rs", main);
        self.run("build", arguments).expect_success()
    }

    /// Runs a `command` of cargo's.
    fn run(&self, command: &str, arguments: &[&str]) -> Run {
        let start = Instant::now();
        let output = Command::new("time")
            .args(["--format=%U %S %M", env!("CARGO"), command, "--quiet", "--target-dir=target"])
            .args(arguments)
            .current_dir(&self.folder)
            .output()
            .expect("GNU time is installed");
        let log = String::from_utf8_lossy(&output.stderr);
        let figures: Vec<f64> =
            log.lines().last().unwrap().split(' ').map(|figure| figure.parse().unwrap()).collect();
        let cost = Cost {
            seconds: start.elapsed().as_secs_f64(),
            cpu_seconds: figures[0] + figures[1],
            megabytes: figures[2] / 1024.0,
        };
        Run { cost, built: output.status.success(), log: log.into_owned() }
    }
}

fn program(item: &str) -> String {
    format!("{item}\nfn main() {{ std::hint::black_box(&ITEM); }}\n")
}
