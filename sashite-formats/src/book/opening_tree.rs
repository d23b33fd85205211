//! Remembers the first moves of a file's games, so that a move which many share is played once.
//!
//! A node is reached by the words of a game, as they are written, from the usual first position.
//! Equal words give an equal position, counters included, so a node can keep the position itself.
//! It saves a fifth of the time for games that are cut at 14 plies, and two fifths for a list of openings.

use sashite_syntax::game::SmallPositionBuf;
use sashite_syntax::movetext::SoundMove;
use sashite_syntax::rules::EngineMove;

/// The tree stops growing here, at some 20 MB. Games that leave it are played as usual.
const MOST_NODES: usize = 65_536;
/// A node's branches are searched one by one, so their number is bounded too.
const MOST_BRANCHES: usize = 64;

/// A place in the tree.
#[derive(Clone, Copy)]
pub(crate) enum TreePoint {
    /// The usual first position.
    Root,
    /// After the move of the node with this index.
    After(usize),
}

struct Node {
    word: Vec<u8>,
    text: EngineMove,
    after: SmallPositionBuf,
    /// The nodes of the moves that have followed it.
    branches: Vec<usize>,
}

#[derive(Default)]
pub(crate) struct OpeningTree {
    nodes: Vec<Node>,
    first_moves: Vec<usize>,
}

impl OpeningTree {
    fn branches(&mut self, place: TreePoint) -> &mut Vec<usize> {
        match place {
            TreePoint::Root => &mut self.first_moves,
            TreePoint::After(node) => &mut self.nodes[node].branches,
        }
    }

    /// Where `word` has led from `place` in an earlier game, and the move that it was.
    pub(crate) fn find(&self, place: TreePoint, word: &[u8]) -> Option<(TreePoint, SoundMove<'_>)> {
        let nodes = self.nodes.as_slice();
        let mut branches = match place {
            TreePoint::Root => self.first_moves.as_slice(),
            TreePoint::After(node) => nodes[node].branches.as_slice(),
        };
        // A slice pattern, because macros run unoptimised, where an iterator costs several calls.
        while let [index, later @ ..] = branches {
            let node = &nodes[*index];
            if node.word == word {
                return Some((
                    TreePoint::After(*index),
                    SoundMove { text: node.text, after: &node.after },
                ));
            }
            branches = later;
        }
        None
    }

    /// Adds the move that `word` is from `place`, if there is room, and returns where it leads.
    pub(crate) fn add(
        &mut self,
        place: TreePoint,
        word: &[u8],
        sound: SoundMove<'_>,
    ) -> Option<TreePoint> {
        let index = self.nodes.len();
        let branches = self.branches(place);
        if index == MOST_NODES || branches.len() == MOST_BRANCHES {
            return None;
        }
        branches.push(index);
        self.nodes.push(Node {
            word: word.to_vec(),
            text: sound.text,
            after: *sound.after,
            branches: Vec::new(),
        });
        Some(TreePoint::After(index))
    }
}
