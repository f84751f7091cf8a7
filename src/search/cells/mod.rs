//! What is left of a position: its free squares, and the lines they lie on.

mod numbering;

pub(super) use self::numbering::{
    ANTIDIAGONAL, ByLine, COLUMN, DIAGONAL, Families, FreeCell, LineId, Numbering, ROW, WholeBoard,
};

/// Whether two cells share a line.
#[inline]
pub(super) fn clash(a: FreeCell, b: FreeCell) -> bool {
    (a[0] == b[0]) | (a[1] == b[1]) | (a[2] == b[2]) | (a[3] == b[3])
}

/// Like [`Vec::retain`], but with no branch for the processor to guess wrong.
#[inline]
pub(super) fn retain(cells: &mut Vec<FreeCell>, keep: impl Fn(FreeCell) -> bool) {
    let mut kept = 0;
    let slots = cells.as_mut_slice();
    for i in 0..slots.len() {
        let cell = slots[i];
        slots[kept] = cell;
        kept += usize::from(keep(cell));
    }
    cells.truncate(kept);
}

/// Leaving a line empty is a branch too, and weighs about as much as this many squares.
pub(super) const SPARE_PENALTY: u32 = 4;

/// How little room a line has. The fields are compared in this order.
#[derive(PartialEq, Eq, PartialOrd, Ord)]
struct Tightness {
    branches: u32,
    family: usize,
    tie_break: usize,
    line: LineId,
}

/// The row or column with the fewest cells: the rule of *minimum remaining values*.
/// `None` if too few lines have a cell for `need` queens.
///
/// Ties go to rows, and then to the least `tie_break` of a line's rank among those with a cell.
pub(super) fn tightest_line(
    cells: &[FreeCell],
    families: Families,
    need: usize,
    tie_break: impl Fn(usize) -> usize,
) -> Option<LineId> {
    let mut counts = ByLine::new(families, 0u32);
    for &line in cells.as_flattened() {
        counts[line] += 1;
    }
    let live = |family: usize| families[family].ids().filter(|&line| counts[line] > 0);
    let live_counts = [0, 1, 2, 3].map(|family| live(family).count());
    if live_counts.iter().any(|&count| count < need) {
        return None;
    }
    let tightest_in = |family: usize| {
        let penalty = SPARE_PENALTY * u32::from(live_counts[family] > need);
        let lines = live(family).enumerate().map(|(rank, line)| Tightness {
            branches: counts[line] + penalty,
            family,
            tie_break: tie_break(rank),
            line,
        });
        lines.min()
    };
    Some(tightest_in(ROW).min(tightest_in(COLUMN))?.line)
}
