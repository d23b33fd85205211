//! What YaneuraOu's books and books of `pos` lines share: a position has a line, and each move from
//! it has a line below.

use std::ops::Range;

use sashite_syntax::rules::EngineMove;

use super::entry::LineEntry;
use crate::book::{Collector, GameRecord, Line, Notes, Reported, SharedNotes, apply};
use crate::line::{KnownOperations, MoveOrder, MoveValue, Operation, Reached};

/// The position whose moves are being read.
pub(crate) struct ListedMoves<'t> {
    line: Line<'t>,
    /// `None` if the position was refused, in which case its moves are skipped.
    entry: Option<LineEntry<'t>>,
    /// The line's notes, which are stored for its moves to share once it has one.
    shared: Option<SharedNotes>,
}

impl<'t> ListedMoves<'t> {
    /// Reads the position on `line`.
    pub(crate) fn open(line: Line<'t>, collector: &mut Collector<'_>) -> Self {
        Self { line, entry: LineEntry::read(line, collector).ok(), shared: None }
    }

    /// The position and the first notes of one more move, unless the position was refused.
    pub(crate) fn next_move(
        &mut self,
        collector: &mut Collector<'_>,
    ) -> Option<(&LineEntry<'t>, Notes<'static>)> {
        let entry = self.entry.as_ref()?;
        let shared = *self.shared.get_or_insert_with(|| {
            entry.count_plies(self.line, collector);
            collector.share(&entry.notes)
        });
        Some((entry, Notes { shared: Some(shared), ..Notes::default() }))
    }

    /// A position with no moves is an entry too, so that no line is lost.
    pub(crate) fn close(list: Option<Self>, collector: &mut Collector<'_>) {
        if let Some(Self { line, entry: Some(entry), shared: None }) = list {
            entry.add(line, collector);
        }
    }
}

/// The move at `word` of `line`, which must be legal in the position of `entry`. It is `None` for a
/// turn that is passed.
pub(crate) fn legal_move(
    line: Line<'_>,
    word: Range<usize>,
    entry: &LineEntry<'_>,
    collector: &mut Collector<'_>,
) -> Result<Option<EngineMove>, Reported> {
    let (game, options) =
        collector.request.game().expect("only chess and shogi have these layouts");
    let value = MoveValue { position: entry.view(game), options, text: line.text };
    let moves = value.read_span(word, MoveOrder::Alternatives);
    let moves = moves.map_err(|bad| collector.refuse(line.start + bad.offset(), &bad))?;
    Ok(moves.into_iter().find(|&played| played != EngineMove::NULL))
}

/// Checks the column `name` of a move's `line` as moves, if the option `moves` or `played` names it.
pub(crate) fn check_named(
    name: &str,
    line: Line<'_>,
    value: Range<usize>,
    entry: &LineEntry<'_>,
    collector: &mut Collector<'_>,
) -> Result<(), Reported> {
    let request = collector.request;
    if !request.line_options().names(name) {
        return Ok(());
    }
    let position = request.grammar.game().map(|game| entry.view(game));
    let reached = Reached { position, ending: GameRecord::EMPTY.ending };
    let operation = Operation { name, line: line.text, value };
    apply(&mut KnownOperations::default(), &operation, line.start, reached, collector)
}
