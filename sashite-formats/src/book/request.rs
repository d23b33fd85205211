//! How a file is to be read: its notation, and the options of the macro that includes it.

use std::fmt::Display;
use std::ops::ControlFlow;

use sashite_syntax::game::{Game, GameOptions, Notation};
use sashite_syntax::grammar::{Grammar, Reader};
use sashite_syntax::movetext::Played;
use sashite_syntax::text::{ErrorKind, TextKind};

use crate::line::LineOptions;

/// The options that refuse the least, for asking whether a text is a position at all.
const FORGIVING: GameOptions =
    GameOptions { partial: true, lenient: true, ..GameOptions::FORM_ONLY };

/// How [`compile`](crate::compile()) is to read a file.
pub struct Request<'a> {
    /// The file's path, as messages show it. The file is not opened.
    pub path: &'a str,
    /// The notation of the positions, and the checks that they must pass.
    pub grammar: Grammar,
    /// Whether doubts are passed over. Those in moves follow the options of `grammar`.
    pub lenient: bool,
    /// The file's encoding, unless that is UTF-8. A byte-order mark overrules it.
    pub encoding: Option<Encoding>,
    /// If given, the book has an entry for each distinct pair of a position and a move played from
    /// it, in place of one for each line or game.
    pub plies: Option<PlyOptions>,
    /// If the file is a table, the name of its column of positions, in any case.
    pub column: Option<&'a str>,
    /// The names of the operations whose values must be legal moves, separated by spaces or commas.
    pub moves: &'a str,
    /// Like `moves`, for the operations whose moves are played one after another.
    pub played: &'a str,
}

/// Which moves of a file's games become entries, and what an entry says about its move.
#[derive(Clone, Copy, PartialEq, Eq)]
pub struct PlyOptions {
    /// How many plies of each game are played.
    pub depth: usize,
    /// A move that is played fewer times from its position gives no entry.
    pub min_count: u64,
    /// Whether variations give no entries.
    pub mainline: bool,
    /// Whether an entry counts the games that its player won, drew and lost.
    pub results: bool,
}

impl PlyOptions {
    /// Every move gives an entry, with no results.
    pub const ALL: Self = Self { depth: usize::MAX, min_count: 0, mainline: false, results: false };
}

/// A character encoding, by one of the names that the web's Encoding Standard gives it.
#[derive(Clone, Copy)]
pub struct Encoding(pub(crate) &'static encoding_rs::Encoding);

impl Encoding {
    /// The encoding with this name, such as `latin1`, in any case.
    pub fn for_label(label: &str) -> Option<Self> {
        encoding_rs::Encoding::for_label_no_replacement(label.as_bytes()).map(Self)
    }
}

impl<'a> Request<'a> {
    /// A request with no options but those of `grammar`.
    pub const fn new(path: &'a str, grammar: Grammar) -> Self {
        Self {
            path,
            grammar,
            lenient: LineOptions::of(grammar).lenient,
            encoding: None,
            plies: None,
            column: None,
            moves: "",
            played: "",
        }
    }

    /// The messages for a file that is refused as a whole.
    pub(crate) fn refuse_file(&self, message: impl Display) -> Vec<String> {
        vec![format!("{}: {message}", self.path)]
    }

    /// The game and its options, unless the file is FEEN for any game.
    pub(crate) fn game(&self) -> Option<(&'static Game, GameOptions)> {
        let Grammar::Game(game, options) = self.grammar else { return None };
        Some((game, options))
    }

    /// The notation that positions are written in.
    pub(crate) const fn notation(&self) -> Notation {
        self.grammar.notation()
    }

    /// Whether the option `chess960` was given.
    pub(crate) const fn is_chess960(&self) -> bool {
        matches!(self.grammar, Grammar::Game(_, GameOptions { chess960: true, .. }))
    }

    /// The options that bear on one line.
    pub(crate) const fn line_options(&self) -> LineOptions<'a> {
        let Self { grammar, lenient, moves, played, .. } = *self;
        LineOptions { grammar, lenient, moves, played, counts_results: self.counts_results() }
    }

    /// Whether entries count the results of games.
    pub(crate) const fn counts_results(&self) -> bool {
        matches!(self.plies, Some(PlyOptions { results: true, .. }))
    }

    /// Whether `text` starts with a position in this request's notation. One that breaks a rule
    /// counts too, since it says as much about the file's layout.
    pub(crate) fn is_position(&self, text: &str) -> bool {
        self.forgiving_reader().read::<()>(text).is_ok()
    }

    /// Like [`is_position`](Self::is_position), but moves with a mistake among them count too. A
    /// title such as `1. Openings` has no move at all, and does not.
    pub(crate) fn is_meant_as_position(&self, text: &str) -> bool {
        let mut stop_at_first_move = |_: Played<'_>| ControlFlow::Break(());
        match self.forgiving_reader().read_observed::<()>(text, &mut stop_at_first_move) {
            Ok(_) => true,
            Err(error) => matches!(error.kind(), ErrorKind::IllegalMove | ErrorKind::AmbiguousMove),
        }
    }

    /// The reader of a line that refuses as little as the notation allows.
    pub(crate) fn forgiving_reader(&self) -> Reader {
        let grammar = self.game().map_or(self.grammar, |(game, _)| Grammar::Game(game, FORGIVING));
        grammar.reader(TextKind::Line)
    }
}
