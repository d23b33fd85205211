//! Tells the lines of a frame from ranks of empty squares, which may be drawn with the same signs.

use sashite_syntax::board::BoardView;
use sashite_syntax::game::Game;

use super::error::{Flaw, Problem};
use super::labels::FileLabels;
use super::rank::{DrawnRank, RankLabels, squares};
use super::snippet::{Snippet, is_gap};

/// Takes the ranks of empty squares out of `frame_lines`, which have only `+`, `-`, `|` and blanks.
/// `board_lines` are the board's other lines.
///
/// A picture that draws empty squares as dots would draw an empty rank so too. So only in one
/// without dots is `--------` a rank of chess, or `|   |   |` a rank of FEEN. In a game, such a line
/// of blanks is also a rank if the board is short of ranks without it, and is none among labelled ranks.
pub(super) fn take_empty_ranks<'t>(
    frame_lines: &mut Vec<Snippet<'t>>,
    board_lines: &[Snippet<'t>],
    game: Option<&Game>,
) -> Vec<Snippet<'t>> {
    let has_dots = board_lines.iter().any(|line| line.text.contains(|sign| line.is_dot(sign)));
    let is_unlabelled = |line: &Snippet<'_>| line.text.starts_with('|') && line.text.ends_with('|');
    let has_blank_ranks = match game {
        Some(game) => {
            lacks_ranks(game, board_lines) || (!has_dots && board_lines.iter().any(is_unlabelled))
        }
        None => !has_dots,
    };
    // `|     |` is room in a frame, unless the ranks have one square each.
    let has_one_file = match game {
        Some(game) => BoardView(game.board).square_count() == BoardView(game.board).rank_count(),
        None => {
            board_lines.iter().all(|&line| DrawnRank::new(line, RankLabels::Numbers).width == 1)
        }
    };
    let fewest_blanks = if has_one_file { 1 } else { 2 };

    let is_rank = |line: &mut Snippet<'_>| {
        if line.text.chars().all(is_gap) {
            has_blank_ranks && squares(*line).count() >= fewest_blanks
        } else {
            !has_dots && line.dashes_off_a_rank() == Some(0)
        }
    };
    let mut ranks: Vec<_> = frame_lines.extract_if(.., is_rank).collect();

    // If a rank is still missing, `-------` is that rank with a typo, and its error should say so.
    if !has_dots && game.is_some_and(|game| lacks_ranks(game, &[board_lines, &ranks].concat())) {
        ranks.extend(frame_lines.extract_if(.., |line| line.dashes_off_a_rank() == Some(1)));
    }
    ranks
}

/// True if `lines`, less any that label the files, are fewer than the game's ranks.
fn lacks_ranks(game: &Game, lines: &[Snippet<'_>]) -> bool {
    let board = BoardView(game.board);
    let file_count = (0..board.rank_count()).map(|rank| board.rank(rank).len()).max();
    let labels = FileLabels::new(Some(game), file_count.unwrap_or(0));
    let ranks = lines.iter().filter(|&&line| labels.check(line).is_err());
    ranks.count() < board.rank_count()
}

/// Refuses a rank that may have a blank square at an end with no bar. In `X |   |` and in `x | o |` the
/// last square is not seen, and where nothing gives the width, no check would miss it.
pub(super) fn check_no_blank_is_at_an_edge(ranks: &[DrawnRank<'_>]) -> Result<(), Flaw> {
    let is_blank = |square: Snippet<'_>| square.text.starts_with(char::is_whitespace);
    let has_blanks = ranks.iter().any(|rank| squares(rank.inside).flatten().any(is_blank));
    let has_bars_at_ends = ranks.iter().any(|rank| rank.bars_at_ends() != [false; 2]);
    let is_open = |rank: &&DrawnRank<'_>| {
        let may_have_blanks = has_blanks || rank.has_bar_beside_nothing();
        may_have_blanks && has_bars_at_ends && rank.bars_at_ends() != [true; 2]
    };
    ranks.iter().find(is_open).map_or(Ok(()), |open| Err(open.inside.error(Problem::OpenRank)))
}

/// Refuses a line of the frame that could as well be a rank of empty squares, such as `- - -` or
/// `|   |   |`. Where nothing gives the number of `ranks`, no other check would miss that rank.
pub(super) fn check_none_is_taken_for_frame(
    frame_lines: &[Snippet<'_>],
    ranks: &[DrawnRank<'_>],
    is_irregular: bool,
) -> Result<(), Flaw> {
    let (Some(first), Some(last)) = (ranks.first(), ranks.last()) else { return Ok(()) };
    // In `X-o`, the dash may be a mark or a square, so that rank may have two squares or three.
    let [most_dashes, most_pluses] = ['-', '+'].map(|sign| {
        let widths = ranks.iter().map(|rank| rank.width + rank.inside.text.matches(sign).count());
        widths.max().unwrap_or(0)
    });
    // A line with no bar but those at its ends is mere room, unless a blank rank would look so too.
    let has_few_bars = ranks.iter().any(|rank| {
        rank.width == 1 || (rank.inside.text.contains('|') && !rank.inside.text.starts_with('|'))
    });

    let could_be_rank = |line: &&Snippet<'_>| {
        let inside = line.text.trim_matches(is_gap);
        if inside.is_empty() {
            return has_few_bars || line.text.trim_matches('|').contains('|');
        }
        let sign_count = inside.matches(['+', '-']).count();
        let is_between_ranks = (first.inside.start..last.inside.start).contains(&line.start);
        let least = if is_between_ranks { 1 } else { first.width };
        let most = if inside.contains('-') { most_dashes } else { most_pluses };
        let fits =
            (least..=most).contains(&sign_count) || (is_irregular && !inside.contains(is_gap));
        let is_spaced = sign_count > 1 && inside.split(is_gap).all(|run| run.len() <= 1);
        let has_corners = inside.starts_with('+') && inside.ends_with('+') && inside.contains('-');
        (fits || is_spaced) && !has_corners
    };
    let Some(&line) = frame_lines.iter().find(could_be_rank) else { return Ok(()) };
    Err(squares(line).find_map(Result::err).unwrap_or(line.error(Problem::FrameOrRank)))
}
