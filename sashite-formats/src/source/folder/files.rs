//! Lists and reads the files under a path.

use std::collections::HashSet;
use std::fs;
use std::io;
use std::path::{Component, Path, PathBuf};

use sashite_syntax::text::limits::{FILE_MIB, MIB};
use walkdir::{DirEntry, WalkDir};

use super::settings::Settings;
use crate::file_marks::{BYTE_ORDER_MARK, CTRL_Z};
use crate::location::Location;

const DATA_EXTENSIONS: [&str; 10] =
    ["epd", "fen", "fens", "sfen", "sfens", "feen", "perft", "txt", "csv", "tsv"];
/// `cargo vendor` puts this into the folder of each crate.
const VENDOR_MARK: &str = ".cargo-checksum.json";

/// Why a file or a folder cannot be read. It displays as what follows the path in a message.
#[derive(Debug, thiserror::Error)]
pub(super) enum Unreadable {
    #[error(": cannot read this: {0}")]
    System(#[from] io::Error),
    #[error(": this file is past the limit of {FILE_MIB} MiB")]
    TooLarge,
    #[error(":{0}: cannot read this file as Rust: it is not UTF-8\nhelp: save it as UTF-8")]
    NotUtf8(Location),
    #[error(": this file is in UTF-16, expected UTF-8\nhelp: save it as UTF-8")]
    Utf16,
}

/// The part of the file system that is checked.
pub(super) struct FileSet<'s> {
    root: &'s Path,
    /// The root, or the folder around it if it is a file.
    pub(super) folder: &'s Path,
    /// Their real paths.
    excluded: Vec<PathBuf>,
}

impl<'s> FileSet<'s> {
    pub(super) fn of(settings: &'s Settings) -> Self {
        let root = &*settings.root;
        let folder = root.parent().filter(|_| root.is_file()).unwrap_or(root);
        let excluded = settings.excluded.iter().map(|path| real_path(&folder.join(path))).collect();
        Self { root, folder, excluded }
    }

    pub(super) fn excludes(&self, path: &Path) -> bool {
        let real = real_path(path);
        self.excluded.iter().any(|excluded| real.starts_with(excluded))
    }

    /// The way from the folder to `path`, as `exclude` takes it.
    pub(super) fn relative(&self, path: &Path) -> PathBuf {
        if let Ok(inside) = path.strip_prefix(self.folder)
            && !inside.components().any(|part| part == Component::ParentDir)
        {
            return inside.components().collect();
        }
        let real = real_path(path);
        let from_ancestor = |(steps, ancestor): (usize, &Path)| {
            Some(Path::new(&"../".repeat(steps)).join(real.strip_prefix(ancestor).ok()?))
        };
        let relative = real_path(self.folder).ancestors().enumerate().find_map(from_ancestor);
        relative.unwrap_or(real)
    }

    /// Each file of Rust or of data, in the order of their names, or else why it cannot be reached.
    ///
    /// Links are followed, since Cargo follows them too, and what several paths lead to is listed once.
    pub(super) fn files(&self) -> impl Iterator<Item = (PathBuf, io::Result<()>)> {
        let mut seen = HashSet::new();
        let reads_vendor = is_made_by_cargo_vendor(self.root);
        let walk = WalkDir::new(self.root).follow_links(true).sort_by_file_name().into_iter();
        let wanted = walk.filter_entry(move |entry| {
            let is_named = entry.depth() == 0 || (entry.depth() == 1 && reads_vendor);
            (is_named || is_wanted(entry))
                && !self.excludes(entry.path())
                && seen.insert(real_path(entry.path()))
        });
        wanted.filter_map(move |entry| match entry {
            Ok(entry) => entry.file_type().is_file().then(|| (entry.into_path(), Ok(()))),
            Err(error) => {
                let path = error.path().unwrap_or(self.root).to_owned();
                let may_hide_code = !is_hidden(&path) && (is_rust(&path) || path.is_dir());
                let matters = (error.depth() == 0 || may_hide_code) && !self.excludes(&path);
                // A link back to a folder that is being read has no error of the system's, and hides nothing.
                Some((path, Err(error.into_io_error().filter(|_| matters)?)))
            }
        })
    }
}

/// `path` with its links and its `..` resolved, as far as it exists.
pub(super) fn real_path(path: &Path) -> PathBuf {
    fs::canonicalize(path).unwrap_or_else(|_| {
        let mut parts = path.components();
        let Some(last) = parts.next_back() else { return PathBuf::new() };
        let mut real = real_path(parts.as_path());
        if last == Component::ParentDir {
            real.pop();
        } else {
            real.push(last);
        }
        real
    })
}

pub(super) fn is_rust(path: &Path) -> bool {
    path.extension().is_some_and(|extension| extension == "rs")
}

fn is_wanted(entry: &DirEntry) -> bool {
    let path = entry.path();
    if entry.file_type().is_dir() {
        let is_not_the_users = path.join(VENDOR_MARK).exists() || path.join(".git").exists();
        return !is_hidden(path) && !is_output_of_cargo(path) && !is_not_the_users;
    }
    let extension = path.extension().unwrap_or_default();
    let is_data = DATA_EXTENSIONS.iter().any(|data| extension.eq_ignore_ascii_case(data));
    !is_hidden(path) && (is_rust(path) || is_data)
}

fn is_hidden(path: &Path) -> bool {
    path.file_name().is_some_and(|name| name.as_encoded_bytes().starts_with(b"."))
}

/// Cargo tags the folder of its output, but only if it made that folder itself. The name alone is not
/// enough, since a module may be called `target`.
fn is_output_of_cargo(folder: &Path) -> bool {
    let has_usual_place =
        folder.ends_with("target") && folder.with_file_name("Cargo.toml").exists();
    has_usual_place || folder.join("CACHEDIR.TAG").exists()
}

/// Whether `folder` has the crates that `cargo vendor` has copied, and nothing else.
fn is_made_by_cargo_vendor(folder: &Path) -> bool {
    let is_crate = |entry: io::Result<fs::DirEntry>| {
        entry.is_ok_and(|entry| entry.path().join(VENDOR_MARK).exists())
    };
    fs::read_dir(folder).is_ok_and(|mut entries| entries.all(is_crate))
}

/// The text of a Rust file as the compiler sees it: with no byte-order mark, and `\n` for each `\r\n`.
pub(super) fn read_rust(path: &Path) -> Result<String, Unreadable> {
    let bytes = read(path)?;
    let text = str::from_utf8(&bytes).map_err(|error| {
        Unreadable::NotUtf8(Location::START.after(&bytes[..error.valid_up_to()]))
    })?;
    Ok(text.trim_start_matches(BYTE_ORDER_MARK).replace("\r\n", "\n"))
}

/// The text of a data file. Positions are ASCII, so its other bytes need not be UTF-8.
pub(super) fn read_data(path: &Path) -> Result<String, Unreadable> {
    let bytes = read(path)?;
    // Each of several files that were joined may have had a byte-order mark.
    Ok(String::from_utf8_lossy(&bytes).trim_end_matches(CTRL_Z).replace(BYTE_ORDER_MARK, ""))
}

fn read(path: &Path) -> Result<Vec<u8>, Unreadable> {
    let metadata = fs::metadata(path)?;
    if !metadata.is_file() {
        return Err(io::Error::other("it is not a file").into());
    }
    if metadata.len() > FILE_MIB as u64 * MIB {
        return Err(Unreadable::TooLarge);
    }
    let bytes = fs::read(path)?;
    match bytes[..] {
        // UTF-16 starts with its byte-order mark, or else has a zero beside each letter.
        [0xFF, 0xFE, ..] | [0xFE, 0xFF, ..] => Err(Unreadable::Utf16),
        [b'\t'..=b'~', 0, b'\t'..=b'~', 0, ..] | [0, b'\t'..=b'~', 0, b'\t'..=b'~', ..] => {
            Err(Unreadable::Utf16)
        }
        _ => Ok(bytes),
    }
}
