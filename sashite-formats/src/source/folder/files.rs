//! Lists and reads the Rust files under a path.

use std::collections::HashSet;
use std::fs;
use std::io;
use std::path::{Path, PathBuf};

use sashite_syntax::text::limits::{FILE_MIB, MIB};
use walkdir::{DirEntry, WalkDir};

use crate::location::Location;

const BYTE_ORDER_MARK: char = '\u{feff}';

/// Why a file or a folder cannot be read. It displays as a whole message, which starts with the path.
#[derive(Debug, thiserror::Error)]
pub(super) enum Unreadable {
    #[error("{}: cannot read this: {}", .0.display(), .1)]
    System(PathBuf, io::Error),
    #[error("{}: this file is past the limit of {FILE_MIB} MiB", .0.display())]
    TooLarge(PathBuf),
    #[error(
        "{}:{location}: cannot read this file as Rust: it is not UTF-8\nhelp: save it as UTF-8",
        path.display()
    )]
    NotUtf8 { path: PathBuf, location: Location },
}

/// Each `.rs` file under `root`, in the order of their names. `root` may be one file.
///
/// Links are followed, since Cargo follows them too, and what several paths lead to is listed once.
pub(super) fn rust_files(root: &Path) -> impl Iterator<Item = Result<PathBuf, Unreadable>> {
    let mut seen = HashSet::new();
    let walk = WalkDir::new(root).follow_links(true).sort_by_file_name().into_iter();
    let wanted = walk.filter_entry(move |entry| {
        let real_path = || fs::canonicalize(entry.path()).unwrap_or_else(|_| entry.path().into());
        (entry.depth() == 0 || is_wanted(entry)) && seen.insert(real_path())
    });
    wanted.filter_map(move |entry| match entry {
        Ok(entry) => entry.file_type().is_file().then(|| Ok(entry.into_path())),
        Err(error) => {
            let path = error.path().unwrap_or(root).to_owned();
            let may_hide_code = !is_hidden(&path) && (is_rust(&path) || path.is_dir());
            let matters = error.depth() == 0 || may_hide_code;
            // A link back to a folder that is being read has no error of the system's, and hides nothing.
            let cause = error.into_io_error().filter(|_| matters)?;
            Some(Err(Unreadable::System(path, cause)))
        }
    })
}

fn is_wanted(entry: &DirEntry) -> bool {
    let path = entry.path();
    let is_folder = entry.file_type().is_dir();
    !is_hidden(path) && if is_folder { !is_output_of_cargo(path) } else { is_rust(path) }
}

fn is_hidden(path: &Path) -> bool {
    path.file_name().is_some_and(|name| name.as_encoded_bytes().starts_with(b"."))
}

fn is_rust(path: &Path) -> bool {
    path.extension().is_some_and(|extension| extension == "rs")
}

/// Cargo tags the folder of its output, but only if it made that folder itself. The name alone is not
/// enough, since a module may be called `target`.
fn is_output_of_cargo(folder: &Path) -> bool {
    let has_usual_place =
        folder.ends_with("target") && folder.with_file_name("Cargo.toml").exists();
    has_usual_place || folder.join("CACHEDIR.TAG").exists()
}

/// The text of a file as the compiler sees it: with no byte-order mark, and `\n` for each `\r\n`.
pub(super) fn read(path: &Path) -> Result<String, Unreadable> {
    let of_system = |error| Unreadable::System(path.to_owned(), error);
    if fs::metadata(path).map_err(of_system)?.len() > FILE_MIB as u64 * MIB {
        return Err(Unreadable::TooLarge(path.to_owned()));
    }
    let bytes = fs::read(path).map_err(of_system)?;
    let text = str::from_utf8(&bytes).map_err(|error| {
        let location = Location::START.after(&bytes[..error.valid_up_to()]);
        Unreadable::NotUtf8 { path: path.to_owned(), location }
    })?;
    Ok(text.trim_start_matches(BYTE_ORDER_MARK).replace("\r\n", "\n"))
}
