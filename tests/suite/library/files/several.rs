//! Files that hold more than one position.

use hsqueens::position_file::Reader;
use proptest::prelude::*;
use proptest::sample::select;

use super::checks::{OTHER_SIZE, assert_reads, assert_refusals};
use super::writing::{partial, written};
use crate::positions::seeded;
use crate::program::assert_has;

#[test]
fn two_positions_are_never_taken_for_one() {
    assert_refusals(&[
        (
            "{\"size\":4,\"queens\":[]}\n{\"size\":4,\"queens\":[]}",
            "2 positions",
        ),
        (
            ".Q..\n...Q\nQ...\n..Q.\n\n..Q.\nQ...\n...Q\n.Q..",
            "2 positions",
        ),
        ("b4 d5\n-----\na7 h2", "2 positions"),
        ("2 4 1 3\nother: b1 d2 a3 c4", "2 positions"),
        (".Q..\n...Q\nQ...\n..Q.\n3 1 4 2", "2 positions"),
        ("Qb4 Qd3\nletting n = 4\nletting init = []", "2 positions"),
        ("1Q2/4/4/4 w - - 0 1 Q3/4/4/4 w - - 0 1", "2 positions"),
        ("[2 4 1 3] [3 1 4 2]", "2 positions share this line"),
        ("2 4 1 3\n3 1 4 2\n2", "the file holds 2 positions"),
    ]);
}

proptest! {
    #![proptest_config(seeded(200))]

    #[test]
    fn each_of_several_positions_can_be_picked(
        models in prop::collection::vec(partial(), 2..5),
        form in 0..4usize,
        between in select(&["\n\nNext solution\n", "\n==========\n"][..]),
    ) {
        let texts: Vec<String> = models.iter().map(|model| written(model, form)).collect();
        let text = texts.join(between);
        let reader = Reader::new(OTHER_SIZE);
        for (number, model) in (1..).zip(&models) {
            assert_reads(reader.pick(number), &text, model.size, &model.queens);
        }
        for reader in [reader, reader.pick(0), reader.pick(models.len() + 1)] {
            let refusal = reader.read(text.as_bytes()).expect_err(&text).to_string();
            assert_has(&refusal, &format!("holds {} positions", models.len()));
        }
    }
}
