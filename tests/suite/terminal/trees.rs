//! The row trees and `compare`, at a terminal.

use super::pty::{Pty, Setup, USUAL};
use crate::program::assert_has;

#[test]
fn the_board_numbers_one_row_and_the_status_names_each_setting() {
    let mut pty = Pty::of_size("4");
    let screen = pty.enter("branch rows, order plain");
    assert_has(&screen, "1  0 1 2 3 \n2  _ _ _ _ \n");
    assert_has(
        &screen,
        "0 of 4 queens, 4 choices, branch rows, order plain\n",
    );
    assert_has(
        &pty.enter("order fewest, shuffle 7"),
        "branch rows, shuffle 7\n",
    );
}

#[test]
fn a_dead_end_shows_the_row_that_ran_out() {
    let mut pty = Pty::of_size("8");
    for branching in ["forward", "mrv"] {
        let screen = pty.enter(&format!(
            "clear, top, branch {branching}, (1,1) (3,2) (5,3) (2,4)"
        ));
        assert_has(&screen, "6  x x x x x x x x \n");
        assert_has(&screen, "dead end: row 6 ran out");
    }
}

#[test]
fn compare_is_a_table_that_is_rounded_or_listed_to_fit() {
    for (columns, row) in [
        (80, "squares  20,853,440  1,219,734  2,023,368  4,350,624"),
        (40, "squares   2.1e7     1.2e6  2.0e6  4.4e6"),
        (30, "squares: fewest=2.1e7"),
    ] {
        let mut pty = Pty::open(Setup { columns, ..USUAL });
        pty.enter("size 12");
        assert_has(&pty.enter("compare"), row);
    }
}

#[test]
fn settings_that_do_not_fit_go_on_a_second_line() {
    let mut pty = Pty::open(Setup {
        columns: 50,
        rows: 20,
        ..USUAL
    });
    let screen =
        pty.enter("branch forward, order plain, shuffle 436912385, (1,1) (3,2) (5,3) (2,4)");
    assert_has(
        &screen,
        "ran out\nbranch forward, order plain, shuffle 436912385\n",
    );
}
