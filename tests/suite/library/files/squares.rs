//! Chess names and pairs.

use hsqueens::position_file::Reader;
use proptest::prelude::*;
use proptest::sample::select;

use super::checks::{
    OTHER_SIZE, assert_each_is_the_solution, assert_reads, assert_refusals, assert_shows, loaded,
    refusal,
};
use super::writing::{pairs, partial};
use crate::data::squares;
use crate::positions::seeded;
use crate::program::assert_has;

#[test]
fn every_spelling_gives_the_same_solution() {
    assert_each_is_the_solution(&[
        "Queen 1: b4\nQueen 2: d3\nQueen 3: a2\nQueen 4: c1",
        "Qb4, Qd3, Qa2, Qc1",
        "[(2,1),(4,2),(1,3),(3,4)]",
        "- b4\n- d3\n- a2\n- c1",
        "1.\nQ1: (2,1)\nQ2: (4,2)\nQ3: (1,3)\nQ4: (3,4)",
        "Queen at (2, 1)\nQueen at (4, 2)\nQueen at (1, 3)\nQueen at (3, 4)",
        "x,y\n2,1\n4,2\n1,3\n3,4",
        "# row, col\n(1,2) (2,4) (3,1) (4,3)",
        "As (row, column) pairs\n(1,2) (2,4) (3,1) (4,3)",
    ]);
}

#[test]
fn a_fault_is_refused_by_name() {
    assert_refusals(&[
        ("b4 b4", "twice"),
        ("b4 d5\nand e7", "line 2"),
        ("Rb4", "R is not a queen"),
        ("Qb4\nQd", "line 2"),
        ("Qbb4\nQd5", "line 1"),
        ("Queen 1: (2,5)\nQueen 2: (4,4", "line 2"),
        ("Qb4, Qd5: f7", "line 1"),
        ("White: Qb4, Qd5\nBlack: Ke8", "K is not a queen"),
        ("row,col\nNaN,3\n2,6", "line 2: `NaN` is no square"),
        ("row,col\n1,3\n2,", "line 3: `2` is no square"),
    ]);
}

#[test]
fn pairs_have_the_column_first_unless_the_reader_is_told_otherwise() {
    assert_has(&loaded("(2,5)").notes.concat(), "(column,row)");
    let swapped = Reader::new(8).row_first(true).read(b"(2,5) b1").unwrap();
    assert_eq!(swapped.board.queens(), squares("(5,2) (2,8)"));
}

#[test]
fn a_slip_after_a_label_is_no_title() {
    assert_has(&refusal("Queen 1: b4\nQueen 2: dd5"), "line 2: `dd5`");
    assert_has(&refusal("Queen 1: cc4\nQueen 2: d5"), "line 1: `cc4`");
}

#[test]
fn excluded_diagonals_are_not_queens() {
    assert_has(&refusal("diags = [[5, 1]]"), "line 1: diags are not queens");
}

#[test]
fn the_note_names_the_size_that_pairs_are_given() {
    let pairs = "(3,1) (6,2) (2,3) (5,4) (1,5) (4,6)";
    let (assumed, stated) = (loaded(pairs), loaded(&format!("n = 6\n{pairs}")));
    assert_eq!((assumed.board.size(), stated.board.size()), (8, 6));
    assert_has(&assumed.notes.concat(), "the size is taken to be 8");
    assert_has(&stated.notes.concat(), "the size is 6, as stated");
}

proptest! {
    #![proptest_config(seeded(200))]

    #[test]
    fn pairs_count_from_0_if_any_number_is_0(
        model in partial(),
        pattern in select(&["(C,R)", "queen(C,R)", "[C, R]", "C/R"][..]),
        (frame, separator) in select(&[("@", " "), ("@", "\n"), ("[@]", ", ")][..]),
        wants_zero: bool,
        is_stated: bool,
    ) {
        let has_edge = model.queens.iter().any(|queen| queen.column == 1 || queen.row == 1);
        let pairs = pairs(&model, pattern, usize::from(!(wants_zero && has_edge)));
        let text = frame.replace('@', &pairs.join(separator));
        // That is the empty board of size 2, in FEN.
        prop_assume!(text != "2/2");
        if is_stated {
            assert_shows(&format!("n = {}\n{text}", model.size), &model);
        } else {
            let notes = assert_reads(Reader::new(OTHER_SIZE), &text, OTHER_SIZE, &model.queens);
            assert_has(&notes, &format!("the size is taken to be {OTHER_SIZE}"));
        }
    }

    #[test]
    fn a_heading_gives_the_order_of_bare_pairs(
        model in partial(),
        (heading, pattern) in select(&[("row,col", "R,C"), ("Column,Row", "C,R")][..]),
        separator in select(&[",", ";", "\t", " ", " | "][..]),
        row_first: bool,
    ) {
        let text = format!("{heading}\n{}", pairs(&model, pattern, 1).join("\n"));
        let reader = Reader::new(model.size).row_first(row_first);
        assert_reads(reader, &text.replace(',', separator), model.size, &model.queens);
    }
}
