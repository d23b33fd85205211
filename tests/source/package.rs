//! A package that a test writes, for `Sources` to read.

use std::fs;
use std::path::{Path, PathBuf};
use std::sync::atomic::{AtomicUsize, Ordering};

use sashite::{Fen, Sources};

/// A folder that is removed at the end of its test.
pub(crate) struct Package(pub(crate) PathBuf);

impl Package {
    pub(crate) fn empty() -> Self {
        static COUNT: AtomicUsize = AtomicUsize::new(0);
        let name =
            format!("sources-{}-{}", std::process::id(), COUNT.fetch_add(1, Ordering::Relaxed));
        let folder = Path::new(env!("CARGO_TARGET_TMPDIR")).join(name);
        fs::create_dir_all(&folder).unwrap();
        Self(folder)
    }

    /// One whose only file is `lib.rs`.
    pub(crate) fn of(code: &str) -> Self {
        Self::empty().with("lib.rs", code)
    }

    /// Adds a file. `$P` is a sound position, `$BAD` has a short last rank, and `$ONE` has one king.
    pub(crate) fn with(self, path: &str, code: &str) -> Self {
        let path = self.0.join(path);
        fs::create_dir_all(path.parent().unwrap()).unwrap();
        fs::write(path, with_positions(code)).unwrap();
        self
    }

    pub(crate) fn sources(&self) -> Sources {
        Sources::at(&self.0)
    }

    pub(crate) fn chess(&self) -> Sources {
        self.sources().read::<Fen>()
    }

    /// The first line of each mistake, without the package's folder.
    pub(crate) fn mistakes(&self, sources: &Sources) -> Vec<String> {
        let report = sources.check().err().map(|errors| errors.to_string()).unwrap_or_default();
        let folder = self.0.display().to_string();
        let lines = report.lines().filter_map(|line| line.strip_prefix(&folder));
        lines.map(|line| line.trim_start_matches(['/', '\\']).replace('\\', "/")).collect()
    }
}

impl Drop for Package {
    fn drop(&mut self) {
        fs::remove_dir_all(&self.0).unwrap();
    }
}

pub(crate) fn with_positions(code: &str) -> String {
    code.replace("$P", "4k3/8/8/8/8/8/8/4K2R w K -")
        .replace("$BAD", "4k3/8/8/8/8/8/8/4K2 w - -")
        .replace("$ONE", "8/8/8/8/8/8/8/4K3 w - -")
}

/// Asserts that the lines of `code` with a mistake are those with `$BAD`. `$HID` is the same position,
/// where it must not be reported.
#[track_caller]
pub(crate) fn assert_bad_lines_are_reported(code: &str) {
    let package = Package::of(&code.replace("$HID", "$BAD"));
    let mistakes = package.mistakes(&package.chess());
    let line_of = |mistake: &String| mistake.split(':').nth(1).unwrap().parse().unwrap_or(0);
    let reported: Vec<usize> = mistakes.iter().map(line_of).collect();
    let bad = (1..).zip(code.lines()).filter(|(_, line)| line.contains("$BAD"));
    assert_eq!(
        reported,
        bad.map(|(number, _)| number).collect::<Vec<_>>(),
        "{code}\n{mistakes:#?}"
    );
}
