//! What is read before it is judged.

use hsqueens::position_file::Reader;
use hsqueens::{Error, Square};
use proptest::prelude::*;
use proptest::sample::Index;

use super::checks::{OTHER_SIZE, assert_shows};
use super::writing::written;
use crate::data::squares;
use crate::positions::{lifted, seeded};

#[test]
fn a_clash_is_read_and_only_then_judged() {
    let setup = Reader::new(8).setup(b"Q...\n....\n..Q.\n....").unwrap();
    assert_eq!(setup.queens(), squares("(1,1) (3,3)"));
    let Err(Error::PositionFile { line, clash, .. }) = setup.board() else {
        panic!("the queens share a diagonal");
    };
    assert_eq!(line, Some(3));
    assert_eq!(clash, Some([Square::new(1, 1), Square::new(3, 3)]));
}

#[test]
fn a_setup_names_any_square_as_its_file_would() {
    for (text, name) in [
        ("b4 d5", "c8"),
        ("8/8/8/3Q4/1Q6/8/8/8", "c8"),
        ("(2,5)", "(3,1)"),
        ("(0,5)", "(2,0)"),
        ("row,col\n2,5", "(1,3)"),
        ("letting n = 8\nletting init = [[4,1]]", "(0,2)"),
        ("1 3 0 2", "(3,1)"),
        (".Q..\n...Q\nQ...\n..Q.", "(3,1)"),
        // The square is off this board, and so has no name in chess.
        ("Q1/2", "(3,1)"),
    ] {
        let setup = Reader::new(8).setup(text.as_bytes()).expect(text);
        assert_eq!(setup.square_name(Square::new(3, 1)), name, "{text}");
    }
}

proptest! {
    #![proptest_config(seeded(200))]

    #[test]
    fn a_clash_comes_back_as_data(
        mut model in lifted(5..=14, 1..=1),
        victim: Index,
        form in 0..4usize,
    ) {
        let is_empty = |row: &usize| model.queens.iter().all(|queen| queen.row != *row);
        let row = (1..).find(is_empty).unwrap();
        let intruder = Square::new(victim.get(&model.queens).column, row);
        model.queens.push(intruder);
        let text = written(&model, form);
        assert_shows(&text, &model);
        let read = Reader::new(OTHER_SIZE).read(text.as_bytes());
        let Err(Error::PositionFile { clash: Some(clash), .. }) = read else {
            panic!("{text} gives {read:?}");
        };
        prop_assert!(clash.contains(&intruder) && clash[0] != clash[1]);
        prop_assert!(clash.iter().all(|queen| model.queens.contains(queen)));
    }
}
