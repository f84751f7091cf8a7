//! `cost` and `levels` at a terminal: figures with bars beside them.

use hsqueens::search::Level;

use crate::cli::run::Costs;
use crate::cli::show::prose;
use crate::cli::show::style::{Role, Style};
use crate::cli::show::window::Window;

const LONGEST_BAR: usize = 50;

/// A line of a chart.
struct Bar {
    /// What stands before the bar. In one chart these are all as wide.
    figures: String,
    /// From 0 to 1.
    length: f64,
    role: Role,
}

/// A bar for each order, on a log scale.
pub fn cost(costs: &Costs, style: Style, window: Window) -> Vec<String> {
    let queens = costs.queens;
    let title = if costs.found {
        format!("Steps to the first node with {queens} queens, on a log scale:")
    } else {
        format!("No node has {queens} queens. Steps to the last node, on a log scale:")
    };
    let mut lines = window.paragraph(&title);
    let steps = || costs.steps.iter().map(|&(_, steps)| steps);
    let least = steps().min().unwrap_or(0);
    let most = steps().max().unwrap_or(0);
    let names = costs.steps.iter().map(|(order, _)| order.name());
    let name_width = names.map(str::len).max().unwrap_or(0);
    let digits = prose::grouped(most).len();
    let log = |steps: u128| (steps as f64).ln_1p();
    for &(order, steps) in &costs.steps {
        let bar = Bar {
            figures: format!("{order:name_width$} {:>digits$}", prose::grouped(steps)),
            length: log(steps) / log(most.max(1)),
            role: if steps == least {
                Role::Good
            } else {
                Role::Quiet
            },
        };
        lines.extend(bar.lines(style, window));
    }
    lines
}

/// A bar for each level, in proportion to its nodes, so that the chart has the tree's shape.
pub fn levels(levels: &[Level], style: Style, window: Window) -> Vec<String> {
    let nodes: u128 = levels.iter().map(|level| level.nodes).sum();
    let boards: u128 = levels.iter().map(|level| level.boards).sum();
    let widest = levels.iter().map(|level| level.nodes).max().unwrap_or(1);
    let node_width = prose::grouped(nodes).len().max("nodes".len());
    let board_width = prose::grouped(boards).len().max("boards".len());
    // Where no board comes twice, a column of boards would only repeat that of the nodes.
    let row = |queens: &str, level_nodes: &str, level_boards: &str| {
        let mut row = format!("{queens:>6}  {level_nodes:>node_width$}");
        if boards != nodes {
            row += &format!("  {level_boards:>board_width$}");
        }
        row
    };
    let figures =
        |queens: &str, nodes, boards| row(queens, &prose::grouped(nodes), &prose::grouped(boards));

    let heading = row("queens", "nodes", "boards");
    let mut lines = vec![style.paint(Role::Quiet, window.clip(&heading))];
    for level in levels {
        let bar = Bar {
            figures: figures(&level.queens.to_string(), level.nodes, level.boards),
            length: level.nodes as f64 / widest as f64,
            role: Role::Quiet,
        };
        lines.extend(bar.lines(style, window));
    }
    lines.extend(window.paragraph(&figures("total", nodes, boards)));
    lines
}

impl Bar {
    /// One line, unless even the figures are wider than the window.
    fn lines(&self, style: Style, window: Window) -> Vec<String> {
        let room = LONGEST_BAR.min(window.columns.saturating_sub(self.figures.len() + 1));
        let length = (room as f64 * self.length).round() as usize;
        let bar = style.paint(self.role, style.either("▇", "#").repeat(length));
        window.paragraph(&format!("{} {bar}", self.figures))
    }
}
