//! `auto` and `next` where the oracle cannot help: they take the steps of the walk.

use super::meter::Meter;
use crate::tree::FreeCounts;
use crate::{Board, DepthFirst, Error, Fork, Heuristic, Watch, Zipper};

/// The first board at or below `start` with at least `target` queens.
pub(super) fn first_board(
    start: &Zipper<impl Heuristic>,
    target: usize,
    watch: &Watch,
) -> Result<Option<Board>, Error> {
    let meter = Meter::new(watch);
    let mut walk = DepthFirst::new(start.copy());
    dive(&mut walk, target, &meter)?;
    if walk.zipper.focus.queens().len() >= target {
        return Ok(Some(walk.zipper.focus));
    }
    walk_to(walk, target, &meter)
}

/// The next board with as many queens as `current`, below its ancestor at `depth`.
pub(super) fn next_board(
    current: &Zipper<impl Heuristic>,
    depth: usize,
    watch: &Watch,
) -> Result<Option<Board>, Error> {
    let mut walk = DepthFirst::new(current.copy());
    walk.forks = current.forks_from(depth, watch)?;
    walk.skip_subtree();
    walk_to(walk, current.board().queens().len(), &Meter::new(watch))
}

fn walk_to(
    mut walk: DepthFirst<impl Heuristic>,
    target: usize,
    meter: &Meter,
) -> Result<Option<Board>, Error> {
    while walk.watched_step(meter)? {
        if walk.zipper.focus.queens().len() == target {
            return Ok(Some(walk.zipper.focus));
        }
    }
    Ok(None)
}

/// The steps before the first dead end. On a large board they are most of the walk, and
/// here the free squares are counted once for all of them.
fn dive(walk: &mut DepthFirst<impl Heuristic>, target: usize, meter: &Meter) -> Result<(), Error> {
    let Zipper { focus, tree } = &mut walk.zipper;
    let mut free = FreeCounts::new(focus);
    while focus.queens().len() < target {
        meter.step(super::work::CHOICES_ROW * focus.size())?;
        let mut choices = tree.watched_choices(focus, &free, meter.watch())?;
        let choice_count = choices.len();
        let Some(queen) = choices.next() else {
            break;
        };
        walk.forks.push(Fork {
            choice: 0,
            choice_count,
        });
        focus.push(queen);
        free.place(queen);
    }
    Ok(())
}
