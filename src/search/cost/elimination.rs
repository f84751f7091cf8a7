//! Chooses the order in which a sweep takes the lines: its *elimination order*.
//!
//! Any order gives the same count. But the frontier must tell apart the placements
//! that differ on a line with squares both behind it and ahead, so a good order
//! cuts few lines at a time. This one is greedy.

use crate::Square;
use crate::search::cells::{ByLine, FreeCell, LineId, Numbering};

/// With this many squares on one side, a line is as likely as not to matter there.
const EVEN_ODDS: f64 = 2.0;

/// How many squares of a line are behind the frontier, and how many ahead.
#[derive(Clone, Copy, Default)]
struct Straddle {
    behind: u32,
    ahead: u32,
}

impl Straddle {
    /// From 0 to 1, about how much the frontier must remember of this line.
    fn width(self) -> f64 {
        let matters = |squares: u32| f64::from(squares) / (f64::from(squares) + EVEN_ODDS);
        matters(self.behind) * matters(self.ahead)
    }

    fn past_one(self) -> Self {
        Self {
            behind: self.behind + 1,
            ahead: self.ahead - 1,
        }
    }
}

/// All of `squares`, in runs that each lie on one line, in the order to sweep them.
pub(super) fn lines(size: usize, squares: &[Square]) -> Vec<Vec<Square>> {
    let (numbering, mut ahead) = Numbering::of(size, squares.iter().copied());
    let mut straddles = ByLine::new(numbering.families, Straddle::default());
    for &line in ahead.as_flattened() {
        straddles[line].ahead += 1;
    }
    let mut lines = Vec::new();
    while let Some(line) = narrowest(&ahead, &straddles) {
        let cells: Vec<_> = ahead.extract_if(.., |cell| cell.contains(&line)).collect();
        for &line in cells.as_flattened() {
            straddles[line] = straddles[line].past_one();
        }
        lines.push(cells.iter().map(|&cell| numbering.square(cell)).collect());
    }
    lines
}

/// The line that widens the frontier least for each square that it decides.
fn narrowest(ahead: &[FreeCell], straddles: &ByLine<Straddle>) -> Option<LineId> {
    // A line that is swept is cut no more, and each line that crosses it moves past one square.
    let mut growth = straddles.map(|straddle| -straddle.width());
    for &lines in ahead {
        let changes =
            lines.map(|line| straddles[line].past_one().width() - straddles[line].width());
        for (line, own) in lines.into_iter().zip(changes) {
            growth[line] += changes.iter().sum::<f64>() - own;
        }
    }
    let per_square = |line: LineId| growth[line] / f64::from(straddles[line].ahead);
    let lines = ahead.as_flattened().iter().copied();
    lines.min_by(|&a, &b| per_square(a).total_cmp(&per_square(b)))
}
