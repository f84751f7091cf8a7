//! Backtracking with forward checking, over at most 32 rows and 32 columns, all
//! held in vector lanes.
//!
//! A state has a lane for each row, whose bits are its free columns, and a lane
//! for each column, whose bits are its free rows:
//!
//! ```text
//! lane    row 1  row 2  row 3  ...  | column 1  column 2  ...
//! state   0110   1001   0111        | 0010      1101
//! ```
//!
//! Placing a queen is one AND with a stored mask. A population count of every
//! lane then shows at once which lines have died and which has the fewest
//! squares left.

use super::cells::{ByLine, COLUMN, Families, FreeCell, ROW, SPARE_PENALTY};
use super::kernel::{Job, Kernel, Vector};
use super::meter::Budget;
use super::work;

/// The most rows, and the most columns, that fit.
pub(super) const MAX_LINES: usize = u32::BITS as usize;

/// Which line a node branches on.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum LineRule {
    /// The [tightest line](super::cells::tightest_line), found in all lanes at once.
    Tightest,
    /// The top row, which finds placements in ascending order.
    TopRow,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Event {
    /// [`Backtracker::placement`] is new.
    Found,
    /// Every placement has been found.
    Exhausted,
    /// The budget of the turn is used up.
    Paused,
}

#[derive(Clone, Copy, Default)]
struct ChoicePoint {
    lane: usize,
    untried: u32,
    /// Queens still to place, this line's among them.
    need: usize,
    /// Whether enough other lines live for this one to go without a queen.
    may_stay_empty: bool,
    /// The cell being tried, as `row * width + column`.
    tried: Option<usize>,
}

/// Finds, one by one, the ways to put some number of queens on given cells.
pub(super) struct Backtracker {
    /// The number of row lanes, and of column lanes.
    width: usize,
    rule: LineRule,
    /// By `row * width + column`: the cell, and the index of its mask.
    cells: Vec<(FreeCell, u16)>,
    /// States one after another: for each cell, all that a queen on it leaves free.
    masks: Vec<u32>,
    /// The state of each choice point, and one more for the child being looked at.
    states: Vec<u32>,
    stack: Vec<ChoicePoint>,
    /// The need of the root, until it has been looked at.
    unopened: Option<usize>,
}

/// A line's rank among the lines of its family that have a cell.
#[derive(Clone, Copy)]
struct Slot(usize);

impl Backtracker {
    /// `None` if the cells span too many rows or columns.
    pub(super) fn new(
        cells: &[FreeCell],
        families: Families,
        need: usize,
        rule: LineRule,
    ) -> Option<Self> {
        if cells.len() > MAX_LINES * MAX_LINES {
            return None;
        }
        let (slots, lines) = assign_slots(cells, families);
        let width = lines[ROW].max(lines[COLUMN]).next_multiple_of(8).max(8);
        if width > MAX_LINES {
            return None;
        }
        let lanes = 2 * width;
        let slot = |cell: FreeCell, family: usize| slots[cell[family]].0;
        let line_state = |cell: FreeCell, family: usize| {
            (lines[..family].iter().sum::<usize>() + slot(cell, family)) * lanes
        };

        let mut states = vec![0; (2 * MAX_LINES + 2) * lanes];
        // For each line, the state that has just its cells. A mask is the complement of four.
        let mut on_line = vec![0u32; lines.iter().sum::<usize>() * lanes];
        let mut by_place = vec![Default::default(); width * width];
        for (index, &cell) in cells.iter().enumerate() {
            let (row, column) = (slot(cell, ROW), slot(cell, COLUMN));
            by_place[row * width + column] = (cell, index as u16);
            let add_to = |state: &mut [u32]| {
                state[row] |= 1 << column;
                state[width + column] |= 1 << row;
            };
            add_to(&mut states);
            for family in 0..4 {
                add_to(&mut on_line[line_state(cell, family)..]);
            }
        }
        let mut masks = Vec::with_capacity(cells.len() * lanes);
        for &cell in cells {
            let [a, b, c, d] =
                [0, 1, 2, 3].map(|family| &on_line[line_state(cell, family)..][..lanes]);
            masks.extend((0..lanes).map(|lane| !(a[lane] | b[lane] | c[lane] | d[lane])));
        }
        Some(Self {
            width,
            rule,
            cells: by_place,
            masks,
            states,
            stack: Vec::with_capacity(2 * MAX_LINES),
            unopened: Some(need),
        })
    }

    /// Searches on, and charges each node that it visits to `turn`.
    pub(super) fn resume(&mut self, kernel: Kernel, turn: &mut Budget) -> Event {
        let allowed = turn.left() / work::NODE as u64;
        let mut nodes = allowed;
        let event = kernel.run(Resume(self, &mut nodes));
        turn.spend((allowed - nodes) * work::NODE as u64);
        event
    }

    /// The placement just found.
    pub(super) fn placement(&self) -> impl Iterator<Item = FreeCell> {
        let places = self.stack.iter().filter_map(|point| point.tried);
        places.map(|place| self.cells[place].0)
    }

    #[inline(always)]
    fn search<const LANES: usize>(&mut self, nodes: &mut u64) -> Event {
        let width = LANES / 2;
        let (masks, _) = self.masks.as_chunks::<LANES>();
        let (states, _) = self.states.as_chunks_mut::<LANES>();
        match self.unopened.take() {
            Some(0) => return Event::Found,
            Some(need) => match open(&states[0], need, self.rule) {
                Some(point) => self.stack.push(point),
                None => return Event::Exhausted,
            },
            None => {}
        }
        while *nodes > 0 {
            let depth = self.stack.len();
            let Some(point) = self.stack.last_mut() else {
                return Event::Exhausted;
            };
            let mut child = states[depth - 1];
            let mut need = point.need;
            if point.untried != 0 {
                let crossing = point.untried.trailing_zeros() as usize;
                point.untried &= point.untried - 1;
                let place = match point.lane.checked_sub(width) {
                    Some(column) => crossing * width + column,
                    None => point.lane * width + crossing,
                };
                point.tried = Some(place);
                need -= 1;
                if need == 0 {
                    *nodes -= 1;
                    return Event::Found;
                }
                let mask = &masks[usize::from(self.cells[place].1)];
                for lane in 0..LANES {
                    child[lane] &= mask[lane];
                }
            } else if std::mem::take(&mut point.may_stay_empty) {
                point.tried = None;
                child = without_line(child, point.lane);
            } else {
                self.stack.pop();
                continue;
            }
            *nodes -= 1;
            states[depth] = child;
            if let Some(point) = open(&states[depth], need, self.rule) {
                self.stack.push(point);
            }
        }
        Event::Paused
    }
}

/// The slot of each line that has a cell, and the number of those in each family.
fn assign_slots(cells: &[FreeCell], families: Families) -> (ByLine<Slot>, [usize; 4]) {
    let mut is_live = ByLine::new(families, false);
    for &line in cells.as_flattened() {
        is_live[line] = true;
    }
    let mut slots = ByLine::new(families, Slot(0));
    let counts = families.map(|lines| {
        let mut count = 0;
        for line in lines.ids() {
            slots[line] = Slot(count);
            count += usize::from(is_live[line]);
        }
        count
    });
    (slots, counts)
}

/// Picks the line to branch on, or `None` if too few lines live.
#[inline(always)]
fn open<const LANES: usize>(
    state: &[u32; LANES],
    need: usize,
    rule: LineRule,
) -> Option<ChoicePoint> {
    let width = LANES / 2;
    let live = |lanes: &[u32]| lanes.iter().map(|&lane| u32::from(lane != 0)).sum::<u32>() as usize;
    let (rows, columns) = (live(&state[..width]), live(&state[width..]));
    if rows.min(columns) < need {
        return None;
    }
    let lane = match rule {
        LineRule::TopRow => state.iter().position(|&lane| lane != 0)?,
        LineRule::Tightest => {
            // The count, less one so that dead lines wrap to the top, and then the lane.
            const LANE_BITS: u32 = 8;
            let key = |(&squares, lane): (&u32, u32)| {
                squares.count_ones().wrapping_sub(1) << LANE_BITS | lane
            };
            let least = |lanes: &[u32], first: u32| {
                lanes.iter().zip(first..).map(key).fold(u32::MAX, u32::min)
            };
            let spare = |live: usize| (SPARE_PENALTY * u32::from(live > need)) << LANE_BITS;
            let row = least(&state[..width], 0) + spare(rows);
            let column = least(&state[width..], width as u32) + spare(columns);
            row.min(column) as usize % (1 << LANE_BITS)
        }
    };
    Some(ChoicePoint {
        lane,
        untried: state[lane],
        need,
        may_stay_empty: if lane < width { rows } else { columns } > need,
        tried: None,
    })
}

#[inline(always)]
fn without_line<const LANES: usize>(mut state: [u32; LANES], lane: usize) -> [u32; LANES] {
    let width = LANES / 2;
    let crossing = if lane < width { width..LANES } else { 0..width };
    for squares in &mut state[crossing] {
        *squares &= !(1 << (lane % width));
    }
    state[lane] = 0;
    state
}

struct Resume<'a>(&'a mut Backtracker, &'a mut u64);

impl Job for Resume<'_> {
    type Output = Event;

    #[inline(always)]
    fn run<V: Vector>(self, _: V) -> Event {
        let Self(backtracker, nodes) = self;
        match backtracker.width {
            8 => backtracker.search::<16>(nodes),
            16 => backtracker.search::<32>(nodes),
            24 => backtracker.search::<48>(nodes),
            _ => backtracker.search::<64>(nodes),
        }
    }
}
