//! [`Sources`] and its results. `sashite_formats::source::folder` does the work.

extern crate std;

use core::fmt;
use std::env;
use std::path::{Path, PathBuf};
use std::string::String;

use sashite_formats::source::folder::{Counts, Settings, check_folder};
use sashite_syntax::feen::FeenOptions;
use sashite_syntax::game::GameOptions;
use sashite_syntax::grammar::Grammar;
use sashite_syntax::rules::{CHESS, SHOGI};
use sashite_syntax::text::Count;

use crate::declared::Declared;
use crate::{Checks, Fen, Position, Sfen};

/// Checks every position in a package, in its Rust strings and in its data files, from one test.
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
/// In Rust it finds the strings that [`check_fen`](crate::check_fen) finds, and also those in quotes in doc
/// comments. It reads the files as text, so `cfg` plays no part. A string or a file in one of this crate's
/// macros is left to that, and so is a string under one of its attributes, unless that is in a `cfg_attr`.
/// [The guide](crate::guide::fixtures) says what is taken for a position.
///
/// # Exceptions
///
/// ```no_run
/// # use sashite::{Fen, Sources};
/// Sources::new()
///     .read::<Fen>()
///     .exclude("tests/data/invalid.fens")
///     .allow("1k6/8/8/8/8/8/8/R3K2R w KQkq") // a stale right, on purpose
///     .check()?;
/// # Ok::<(), sashite::SourceErrors>(())
/// ```
///
/// In Rust, a comment can make an exception too. It takes `skip`, and the options of the notation's macro.
///
/// ```
/// let short_rank = "4k3/8/8/8/8/8/8/4K2 w - - 0 1"; // sashite: skip
///
/// // sashite: partial, legal = false
/// let studies = ["8/8/8/4p3/3P4/8/8/8 w - - 0 1", "P7/8/8/8/8/8/8/8 w - - 0 1"];
/// ```
#[derive(Clone)]
#[must_use = "nothing is checked until `check` is called"]
pub struct Sources(Settings);

impl Sources {
    /// The files under the folder of the package that is being tested. These are read:
    ///
    /// - Each `.rs` file.
    /// - Each *data file*, as one long string. That is a file whose extension, in any case, is `epd`, `fen`,
    ///   `fens`, `sfen`, `sfens`, `feen`, `perft`, `txt`, `csv` or `tsv`, or one that an `include_str!` names
    ///   by a literal or from `CARGO_MANIFEST_DIR`.
    ///
    /// Cargo's output, vendored crates and git submodules are left out, and so is all whose name starts with
    /// a dot. Links are followed. If Cargo did not start the program, the folder is the working one.
    pub fn new() -> Self {
        Self(Settings::at(
            env::var_os("CARGO_MANIFEST_DIR").map_or_else(|| ".".into(), PathBuf::from),
        ))
    }

    /// Like [`new`](Self::new), for another folder or for one file of any name. A relative path starts at
    /// the package's folder.
    pub fn at(path: impl AsRef<Path>) -> Self {
        Self(Settings::at(Self::new().0.root.join(path)))
    }

    /// Looks for positions of the type `T`: [`Fen`], [`Sfen`], [`Position`] for FEEN, or the
    /// `Position` of a [`game!`](crate::game).
    ///
    /// After several calls, a position is judged by the type whose board is nearest. If several are as
    /// near, one of them must accept it. The moves in a command are played in chess and shogi, and
    /// checked for their form in a game that is declared with `moves`.
    pub fn read<T: Readable>(mut self) -> Self {
        self.0.grammars.push(T::NOTATION);
        self
    }

    /// Leaves out a file or a folder, even if `include_str!` names it. A relative path starts at the folder
    /// that is being read. It need not exist.
    pub fn exclude(mut self, path: impl AsRef<Path>) -> Self {
        self.0.excluded.push(path.as_ref().to_path_buf());
        self
    }

    /// Counts a refused position as skipped, if its line contains `text`. Each refusal shows the call that
    /// would accept it.
    pub fn allow(mut self, text: impl Into<String>) -> Self {
        self.0.allowed.push(text.into());
        self
    }

    /// Holds the positions of `read::<Position>()` to `checks` too. They add to any earlier ones.
    pub fn checks(mut self, checks: Checks) -> Self {
        self.0.options.feen = checks.options.added_to(self.0.options.feen);
        self.0.needs_whole_feen |= checks.whole;
        self
    }

    /// Allows a side with no king, or with fewer pieces than a declared game's `min`.
    pub const fn partial(mut self) -> Self {
        self.0.options.partial = true;
        self
    }

    /// Allows the castling rights `KQkq` with a king or rook off its usual square.
    pub const fn chess960(mut self) -> Self {
        self.0.options.chess960 = true;
        self
    }

    /// With `false`, allows a position of chess or shogi that breaks the rules.
    pub const fn legal(mut self, is_required: bool) -> Self {
        self.0.options.legal = Some(is_required);
        self
    }

    /// Also refuses a position of chess that [`Fen::reachable`] refuses.
    pub const fn reachable(mut self) -> Self {
        self.0.options.reachable = true;
        self
    }

    /// Allows text that can be read but looks like a mistake, such as a move with a wrong number.
    pub const fn lenient(mut self) -> Self {
        self.0.options.lenient = true;
        self
    }

    /// Reads the files, and checks their positions.
    ///
    /// # Errors
    ///
    /// - A position is refused, as its macro would refuse it. A data file shows its first 10 mistakes.
    /// - A `// sashite:` comment has an unknown option or covers no position, or an
    ///   [`allow`](Self::allow) matches no refused one.
    /// - A file or folder cannot be read, or an `include_str!` names none. A file has at most 64 MiB, and is
    ///   not in UTF-16. Rust must be UTF-8 and, if it has a position, made of Rust's tokens with at most 256
    ///   brackets inside one another.
    /// - There is no position at all, or [`read`](Self::read) was not called, so the test could never
    ///   fail.
    /// - The options contradict each other, as `reachable()` and `legal(false)` do.
    pub fn check(&self) -> Result<Coverage, SourceErrors> {
        check_folder(&self.0).map(Coverage).map_err(SourceErrors)
    }
}

impl Default for Sources {
    fn default() -> Self {
        Self::new()
    }
}

impl fmt::Debug for Sources {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Settings { root, options, excluded, allowed, .. } = &self.0;
        let mut fields = f.debug_struct("Sources");
        fields.field("root", root).field("options", options);
        fields.field("excluded", excluded).field("allowed", allowed).finish_non_exhaustive()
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

    /// The number of positions that `skip` covers, or that [`Sources::allow`] accepts.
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
