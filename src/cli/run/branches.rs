//! The part of the tree that `tree` shows, cut to a number of lines.
//!
//! Each node takes a line, and so does each count of choices left out. All nodes
//! show the same number of choices: the largest for which the lines suffice.

use hsqueens::search::{self, MAX_EMPTY_ROWS};
use hsqueens::{Error, Square, Watch, Zipper};

use super::abort::Abort;
use super::rules::Sorting;

pub struct Node {
    /// Its number of choices.
    pub choices: usize,
    leads_to_solution: bool,
    is_solution: bool,
    /// Its first choices, in order.
    pub branches: Vec<(Square, Node)>,
    /// How many more would be shown, given room.
    pub omitted: usize,
}

#[derive(Clone, Copy)]
pub enum Prospect {
    Solved,
    Solvable,
    /// With choices, but no completion.
    Hopeless,
    DeadEnd,
}

impl Node {
    pub fn prospect(&self) -> Prospect {
        match self.choices {
            _ if self.is_solution => Prospect::Solved,
            _ if self.leads_to_solution => Prospect::Solvable,
            0 => Prospect::DeadEnd,
            _ => Prospect::Hopeless,
        }
    }
}

impl Prospect {
    pub fn has_completion(self) -> bool {
        matches!(self, Self::Solved | Self::Solvable)
    }

    pub fn word(self) -> &'static str {
        match self {
            Self::Solved => "solved",
            Self::Solvable => "solvable",
            Self::Hopeless => "hopeless",
            Self::DeadEnd => "dead end",
        }
    }
}

/// The levels that are asked for, and how far they are cut.
#[derive(Clone, Copy)]
struct Shape {
    depth: usize,
    shown_depth: usize,
    width: usize,
}

pub fn grow(
    zipper: &Zipper<Sorting>,
    depth: usize,
    lines: usize,
    watch: &Watch,
) -> Result<Node, Abort> {
    let board = zipper.board();
    board.check_empty_rows(MAX_EMPTY_ROWS)?;
    let sketch = |shown_depth, width| {
        let shape = Shape {
            depth,
            shown_depth,
            width,
        };
        sketch(&mut zipper.clone(), shape, &mut lines.clone(), watch)
    };
    let deepest = depth.min(board.size() - board.queens().len());
    let shown_depth = largest(deepest, |depth| sketch(depth, 1).is_some());
    let width = largest(lines, |width| sketch(shown_depth, width).is_some());
    judged(sketch(shown_depth, width), zipper, watch)?
        .ok_or_else(|| Abort::error("the window has no room for a tree"))
}

/// All of `depth` levels, unless they hold more than `most` nodes.
pub fn uncut(
    zipper: &Zipper<Sorting>,
    depth: usize,
    most: usize,
    watch: &Watch,
) -> Result<Node, Abort> {
    zipper.board().check_empty_rows(MAX_EMPTY_ROWS)?;
    let shape = Shape {
        depth,
        shown_depth: depth,
        width: usize::MAX,
    };
    let root = sketch(&mut zipper.clone(), shape, &mut most.clone(), watch);
    judged(root, zipper, watch)?.ok_or(Abort::Error(format!(
        "to depth {depth} the tree has over {most} nodes: give a smaller depth, or place more queens"
    )))
}

fn judged(
    mut root: Option<Node>,
    zipper: &Zipper<Sorting>,
    watch: &Watch,
) -> Result<Option<Node>, Error> {
    match &mut root {
        Some(root) => judge(root, &mut zipper.clone(), watch)?,
        None => watch.check()?,
    }
    Ok(root)
}

/// The largest number up to `most` that `fits`, or 0.
fn largest(most: usize, fits: impl Fn(usize) -> bool) -> usize {
    Vec::from_iter(1..=most).partition_point(|&number| fits(number))
}

/// The nodes, as yet unjudged. `None` if they take more than `lines`, or `watch` stops it.
fn sketch(
    zipper: &mut Zipper<Sorting>,
    shape: Shape,
    lines: &mut usize,
    watch: &Watch,
) -> Option<Node> {
    watch.check().ok()?;
    let choices = zipper.choices();
    let total = choices.len();
    let shown = if shape.shown_depth > 0 {
        total.min(shape.width)
    } else {
        0
    };
    let omitted = if shape.depth > 0 { total - shown } else { 0 };
    *lines = lines.checked_sub(1 + usize::from(omitted > 0))?;
    let mut branches = Vec::new();
    for square in choices.take(shown) {
        let below = Shape {
            depth: shape.depth - 1,
            shown_depth: shape.shown_depth - 1,
            ..shape
        };
        zipper.place(square).ok()?;
        branches.push((square, sketch(zipper, below, lines, watch)?));
        zipper.up(1).ok()?;
    }
    Some(Node {
        choices: total,
        leads_to_solution: false,
        is_solution: zipper.board().is_full(),
        branches,
        omitted,
    })
}

fn judge(node: &mut Node, zipper: &mut Zipper<Sorting>, watch: &Watch) -> Result<(), Error> {
    node.leads_to_solution = search::has_completion(zipper.board(), watch)?;
    // Below a node with no completion, none has one.
    if node.leads_to_solution {
        for (square, child) in &mut node.branches {
            zipper.place(*square)?;
            judge(child, zipper, watch)?;
            zipper.up(1)?;
        }
    }
    Ok(())
}
