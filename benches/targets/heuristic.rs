//! What "fewest choices first" is worth: the nodes that plain depth-first search visits.

use hsqueens::search::Effort;
use hsqueens::{Board, Order, Watch, Zipper};

const MOST_NODES: u64 = 5_000_000;

pub fn run() {
    println!("\nNodes visited by depth-first search on its way to a full board");
    println!("size{:>12}{:>12}{:>12}", "fewest", "original", "plain");
    for size in 4..=12 {
        let cells = [Order::Fewest, Order::Original, Order::Plain].map(|order| {
            let root = Zipper::new(Board::new(size).unwrap(), order);
            let (mut walked, mut searched, mut nodes) = (root.clone(), root, 0);
            if !walk(&mut walked, &mut nodes) {
                return format!("{:>12}", format!(">{MOST_NODES}"));
            }
            searched
                .auto(size, Effort::Exact, &Watch::default())
                .unwrap();
            assert_eq!(walked, searched);
            format!("{nodes:>12}")
        });
        println!("{size:>4}{}", cells.concat());
    }
}

/// Whether it reached a full board, where it then stays.
fn walk(zipper: &mut Zipper, nodes: &mut u64) -> bool {
    *nodes += 1;
    for choice in zipper.choices() {
        if *nodes >= MOST_NODES {
            break;
        }
        zipper.place(choice).unwrap();
        if walk(zipper, nodes) {
            return true;
        }
        zipper.up(1).unwrap();
    }
    zipper.board().is_full()
}
