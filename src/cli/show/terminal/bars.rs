//! `cost` at a terminal: a bar for each order, on a log scale.

use crate::cli::run::Costs;
use crate::cli::show::prose;
use crate::cli::show::style::{Role, Style};
use crate::cli::show::window::Window;

const LONGEST_BAR: usize = 50;

pub fn lines(costs: &Costs, style: Style, window: Window) -> Vec<String> {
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
    let room = LONGEST_BAR.min(window.columns.saturating_sub(name_width + digits + 2));
    let log = |steps: u128| (steps as f64).ln_1p();
    for &(order, steps) in &costs.steps {
        let length = (room as f64 * log(steps) / log(most.max(1))).round() as usize;
        let role = if steps == least {
            Role::Good
        } else {
            Role::Quiet
        };
        let bar = style.paint(role, style.either("▇", "#").repeat(length));
        lines.extend(window.paragraph(&format!(
            "{order:name_width$} {:>digits$} {bar}",
            prose::grouped(steps)
        )));
    }
    lines
}
