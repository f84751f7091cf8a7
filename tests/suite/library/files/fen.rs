//! Forsyth–Edwards notation.

use hsqueens::position_file::{self, Format};
use proptest::prelude::*;

use super::checks::{
    assert_each_is_the_solution, assert_refusals, by_row, check_disguises, loaded,
};
use super::writing::any_size;
use crate::positions::seeded;

#[test]
fn every_spelling_gives_the_same_solution() {
    assert_each_is_the_solution(&["[FEN \"1Q2/3Q/Q3/2Q1 w - - 0 1\"]"]);
}

#[test]
fn a_fault_is_refused_by_name() {
    assert_refusals(&[("8/8/8/3Q4/1Q7/8/8/8", "9 wide")]);
}

#[test]
fn nothing_has_to_be_assumed() {
    assert!(loaded("1Q2/3Q/Q3/2Q1").notes.is_empty());
}

proptest! {
    #![proptest_config(seeded(150))]

    #[test]
    fn what_we_write_reads_back(model in any_size()) {
        let board = model.board();
        check_disguises(&position_file::write(&board, Format::Fen), &by_row(&board))?;
    }
}
