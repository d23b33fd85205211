//! [`Sources`] and its results. `sashite_formats::source::folder` does the work.

extern crate std;

use core::fmt;
use std::env;
use std::path::{Path, PathBuf};
use std::string::String;
use std::vec::Vec;

use sashite_formats::source::folder::{Counts, SourceOption, check_folder};
use sashite_syntax::feen::FeenOptions;
use sashite_syntax::game::GameOptions;
use sashite_syntax::grammar::Grammar;
use sashite_syntax::rules::{CHESS, SHOGI};
use sashite_syntax::text::Count;

use crate::declared::Declared;
use crate::{Fen, Position, Sfen};

/// Checks every position among the strings of a package's Rust files, from one test.
///
/// ```no_run,test_harness
/// use sashite::{Fen, Sources};
///
/// #[test]
/// fn every_position_is_sound() {
///     let coverage = Sources::new().read::<Fen>().check().unwrap();
///     println!("{coverage}"); // 547 positions in 16 files; 2 skipped
/// }
/// ```
///
/// It finds the strings that [`check_fen`](crate::check_fen) finds, and also those in quotes in doc
/// comments. It reads the files as text, so `cfg` plays no part. A string in one of this crate's
/// macros, or under one of its attributes, is left to that.
/// [The guide](crate::guide::fixtures) says which strings are taken for positions.
///
/// # Exceptions
///
/// ```
/// let short_rank = "4k3/8/8/8/8/8/8/4K2 w - - 0 1"; // sashite: skip
///
/// // sashite: partial, legal = false
/// let studies = ["8/8/8/4p3/3P4/8/8/8 w - - 0 1", "P7/8/8/8/8/8/8/8 w - - 0 1"];
/// ```
///
/// At the end of a line, the comment covers that line. On a line of its own, it covers the next item,
/// statement or element of a list. It takes `skip`, the options that have a method here, and FEEN's
/// `irregular`. They add to the options around it.
#[derive(Clone)]
#[must_use = "nothing is checked until `check` is called"]
pub struct Sources {
    root: PathBuf,
    notations: Vec<Grammar>,
    options: Vec<SourceOption>,
}

impl Sources {
    /// Every `.rs` file under the folder of the package that is being tested.
    ///
    /// Cargo's output is left out, and so is all whose name starts with a dot. Links are followed. If
    /// Cargo did not start the program, the folder is the working one.
    pub fn new() -> Self {
        let root = env::var_os("CARGO_MANIFEST_DIR").map_or_else(|| ".".into(), PathBuf::from);
        Self { root, notations: Vec::new(), options: Vec::new() }
    }

    /// Like [`new`](Self::new), for another folder or for one file. A relative path starts at the
    /// package's folder.
    pub fn at(path: impl AsRef<Path>) -> Self {
        let package = Self::new();
        Self { root: package.root.join(path), ..package }
    }

    /// Looks for positions of the type `T`: [`Fen`], [`Sfen`], [`Position`] for FEEN, or the
    /// `Position` of a [`game!`](crate::game).
    ///
    /// After several calls, a position passes if one type accepts it. If none does, the error is that
    /// of the type whose board is nearest. The moves in a command are played in chess and shogi, and
    /// checked for their form in a game that is declared with `moves`.
    pub fn read<T: Readable>(mut self) -> Self {
        self.notations.push(T::NOTATION);
        self
    }

    /// Allows a side with no king, or with fewer pieces than a declared game's `min`.
    pub fn partial(self) -> Self {
        self.with(SourceOption::Partial)
    }

    /// Allows the castling rights `KQkq` with a king or rook off its usual square.
    pub fn chess960(self) -> Self {
        self.with(SourceOption::Chess960)
    }

    /// With `false`, allows a position of chess or shogi that breaks the rules.
    pub fn legal(self, is_required: bool) -> Self {
        self.with(SourceOption::Legal(is_required))
    }

    /// Also refuses a position of chess that [`Fen::reachable`] refuses.
    pub fn reachable(self) -> Self {
        self.with(SourceOption::Reachable)
    }

    /// Allows moves that can be played but look like a mistake, such as one with a wrong number.
    pub fn lenient(self) -> Self {
        self.with(SourceOption::Lenient)
    }

    fn with(mut self, option: SourceOption) -> Self {
        self.options.push(option);
        self
    }

    /// Reads the files, and checks their positions.
    ///
    /// # Errors
    ///
    /// - A position is refused, as its macro would refuse it.
    /// - A `// sashite:` comment has an unknown option, or covers no position.
    /// - A file or folder cannot be read. A file must be UTF-8 and made of Rust's tokens, with at most
    ///   64 MiB and 256 brackets inside one another.
    /// - There is no position at all, or [`read`](Self::read) was not called, so the test could never
    ///   fail.
    /// - Both `reachable()` and `legal(false)` were called.
    pub fn check(&self) -> Result<Coverage, SourceErrors> {
        check_folder(&self.root, &self.notations, &self.options).map(Coverage).map_err(SourceErrors)
    }
}

impl Default for Sources {
    fn default() -> Self {
        Self::new()
    }
}

impl fmt::Debug for Sources {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let mut fields = f.debug_struct("Sources");
        fields.field("root", &self.root).field("options", &self.options).finish_non_exhaustive()
    }
}

/// What [`Sources::read`] takes. Other crates cannot name this trait, so cannot implement it.
#[diagnostic::on_unimplemented(
    message = "`{Self}` is not a type of position that `Sources` can read",
    label = "expected `Fen`, `Sfen`, `Position`, or the `Position` of a `game!`"
)]
pub trait Readable {
    /// The notation of its text.
    const NOTATION: Grammar;
}

impl Readable for Fen {
    const NOTATION: Grammar = Grammar::Game(&CHESS, GameOptions::DEFAULT);
}

impl Readable for Sfen {
    const NOTATION: Grammar = Grammar::Game(&SHOGI, GameOptions::DEFAULT);
}

impl Readable for Position {
    const NOTATION: Grammar = Grammar::Feen(FeenOptions::NONE);
}

#[diagnostic::do_not_recommend]
impl<P: Declared> Readable for P {
    const NOTATION: Grammar = Grammar::Game(P::GAME, GameOptions::DEFAULT);
}

/// How much [`Sources::check`] has checked. It displays as `547 positions in 16 files; 2 skipped`.
#[derive(Clone, Copy, PartialEq, Eq)]
pub struct Coverage(Counts);

impl Coverage {
    /// The number of positions that were checked.
    #[must_use]
    pub const fn checked(&self) -> usize {
        self.0.checked
    }

    /// The number of positions that `// sashite: skip` covers.
    #[must_use]
    pub const fn skipped(&self) -> usize {
        self.0.skipped
    }
}

impl fmt::Display for Coverage {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Counts { checked, skipped, files } = self.0;
        write!(f, "{} in {}; {skipped} skipped", Count(checked, "position"), Count(files, "file"))
    }
}

impl fmt::Debug for Coverage {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "Coverage({self})")
    }
}

/// Every mistake that [`Sources::check`] has found.
///
/// Each is shown as `path:line:column: ` and then the message of the position's macro. `Debug` shows
/// the same as `Display`, so `unwrap` and `?` in a test print it as it should be read.
#[derive(Clone, PartialEq, Eq, thiserror::Error)]
#[error("{0}")]
pub struct SourceErrors(String);

impl fmt::Debug for SourceErrors {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.0)
    }
}
