//! What YaneuraOu's books and books of `pos` lines share: a position has a line, and each move from
//! it has a line below.

use std::ops::Range;

use sashite_syntax::rules::EngineMove;

use super::entry::{LineEntry, each_line};
use crate::book::{Collector, Line, Notes, Reported, SharedNotes};
use crate::line::{KnownOperations, MoveOrder, MoveValue, Operation, Reached};

/// What a line of such a book gives, without any keyword or comment of the layout's own.
pub(super) enum Listed<'t> {
    Position(Line<'t>),
    Move(Line<'t>),
}

/// Reads the line of one move from the position of an entry, and adds it as an entry of its own.
type ReadMove = fn(Line<'_>, &LineEntry<'_>, Notes<'_>, &mut Collector<'_>) -> Result<(), Reported>;

/// Reads the collector's file, whose lines `classify` tells apart.
pub(super) fn read(
    collector: &mut Collector<'_>,
    classify: fn(Line<'_>) -> Listed<'_>,
    read_move: ReadMove,
) {
    let mut current: Option<ListedMoves<'_>> = None;
    each_line(collector, &mut |line, collector| match (classify(line), &mut current) {
        (Listed::Position(line), _) => {
            ListedMoves::close(current.take(), collector);
            let entry = LineEntry::read(line, collector).ok();
            current = Some(ListedMoves { line, entry, shared: None });
        }
        (Listed::Move(line), Some(list)) => list.add_move(line, read_move, collector),
        (Listed::Move(line), None) => {
            let message = "expected the line of a position before any move";
            collector.refuse_in(line, line.refusal(message));
        }
    });
    ListedMoves::close(current, collector);
}

/// The position whose moves are being read.
struct ListedMoves<'t> {
    line: Line<'t>,
    /// `None` if the position was refused, in which case its moves are skipped.
    entry: Option<LineEntry<'t>>,
    /// The line's notes, which are stored for its moves to share once it has one.
    shared: Option<SharedNotes>,
}

impl ListedMoves<'_> {
    fn add_move(&mut self, line: Line<'_>, read_move: ReadMove, collector: &mut Collector<'_>) {
        let Some(entry) = &self.entry else { return };
        if self.shared.is_none() {
            entry.count_plies(self.line, collector);
            self.shared = Some(collector.share(&entry.notes));
        }
        _ = read_move(line, entry, Notes { shared: self.shared, ..Notes::default() }, collector);
    }

    /// A position with no moves is an entry too, so that no line is lost.
    fn close(list: Option<Self>, collector: &mut Collector<'_>) {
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
    let reached = Reached::with_no_result(request.grammar.game().map(|game| entry.view(game)));
    let operation = Operation { name, line: line.text, value };
    collector.apply(&mut KnownOperations::default(), &operation, line.start, reached)
}
