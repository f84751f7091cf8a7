//! Random positions, written under each rule of `docs/files.md` and read back.

use hsqueens::position_file::Reader;
use hsqueens::{Error, Square};
use proptest::prelude::*;
use proptest::sample::{Index, select};

use crate::model::Model;
use crate::positions::{lifted, scattered, seeded};
use crate::program::assert_has;

/// A size that no position here has, so that it shows if the reader falls back on it.
const OTHER_SIZE: usize = 30;

fn partial() -> impl Strategy<Value = Model> {
    scattered(4..=14, 0..=10).prop_filter("it has a queen", |model| !model.queens.is_empty())
}

fn sorted(queens: &[Square]) -> Vec<Square> {
    let mut queens = queens.to_vec();
    queens.sort_by_key(|queen| (queen.row, queen.column));
    queens
}

/// Gives the notes.
#[track_caller]
fn assert_reads(reader: Reader, text: &str, size: usize, queens: &[Square]) -> String {
    let setup = reader.setup(text.as_bytes()).expect(text);
    let read = (setup.size(), sorted(setup.queens()));
    assert_eq!(read, (size, sorted(queens)), "{text}");
    setup.notes().join("; ")
}

#[track_caller]
fn assert_shows(text: &str, model: &Model) -> String {
    assert_reads(Reader::new(OTHER_SIZE), text, model.size, &model.queens)
}

fn rows(model: &Model, [queen, light, dark]: [&str; 3], separator: &str) -> Vec<String> {
    let cell = |column, row| match model.queens.contains(&Square { column, row }) {
        true => queen,
        false => [light, dark][(column + row) % 2],
    };
    let row = |row| Vec::from_iter((1..=model.size).map(|column| cell(column, row)));
    Vec::from_iter((1..=model.size).map(|number| row(number).join(separator)))
}

fn entries(model: &Model, first: usize, gap: &str) -> Vec<String> {
    let mut entries = vec![gap.to_owned(); model.size];
    for queen in &model.queens {
        entries[queen.row - 1] = (queen.column - 1 + first).to_string();
    }
    entries
}

/// Each queen by `pattern`, in which `C` and `R` stand for its column and its row.
fn pairs(model: &Model, pattern: &str, first: usize) -> Vec<String> {
    let number = |from_one: usize| (from_one - 1 + first).to_string();
    let pair = |queen: &Square| {
        let with_column = pattern.replace('C', &number(queen.column));
        with_column.replace('R', &number(queen.row))
    };
    model.queens.iter().map(pair).collect()
}

/// `model` in one of the forms that give their own size.
fn written(model: &Model, form: usize) -> String {
    match form {
        0 => rows(model, ["Q", ".", "."], " ").join("\n"),
        1 => format!("{:?}", rows(model, ["Q", ".", "."], "")),
        2 => format!("q = [{}];", entries(model, 1, "_").join(", ")),
        _ => format!("n = {}\n{}", model.size, pairs(model, "(C,R)", 1).join(" ")),
    }
}

proptest! {
    #![proptest_config(seeded(200))]

    #[test]
    fn beside_a_known_queen_other_marks_are_empty(
        model in partial(),
        queen in select(&["Q", "q", "♛", "♕"][..]),
        [light, dark] in select(&[["*", "*"], ["+", "+"], ["⭘", "⭘"], [".", "#"], ["□", "■"]][..]),
        separator in select(&["", " ", ",", " | "][..]),
    ) {
        assert_shows(&rows(&model, [queen, light, dark], separator).join("\n"), &model);
    }

    #[test]
    fn dark_squares_may_be_shaded(model in partial(), dark in select(&["###", "▓▓▓", ":::"][..])) {
        let rows = rows(&model, [" Q ", "   ", dark], "|");
        assert_shows(&format!("|{}|", rows.join("|\n|")), &model);
    }

    #[test]
    fn of_two_unknown_marks_the_one_that_stands_apart_is_the_queen(
        model in partial(),
        queen in select(&["#", "*", "@", "o", "●"][..]),
        empty in select(&[".", "-", "+", "□"][..]),
        separator in select(&["", " ", ","][..]),
    ) {
        let text = rows(&model, [queen, empty, empty], separator).join("\n");
        assert_has(&assert_shows(&text, &model), &format!("`{queen}` is read as a queen"));
    }

    #[test]
    fn a_name_before_a_grid_is_a_label(
        model in partial(),
        name in select(&["Q = ", "board: ", "Q =\n"][..]),
        between in select(&["], [", "],\n ["][..]),
    ) {
        let rows = rows(&model, ["1", "0", "0"], ", ");
        assert_shows(&format!("{name}[[{}]]", rows.join(between)), &model);
    }

    #[test]
    fn a_list_may_have_words_before_it_and_a_stop_after_it(
        model in lifted(4..=14, 0..=0),
        first in 0..2usize,
        frame in select(&["@.", "First is [@]", "The answer is @.", "Qs = [@].", "{\"q\": [@]}"][..]),
    ) {
        let text = frame.replace('@', &entries(&model, first, "").join(", "));
        assert_has(&assert_shows(&text, &model), "read as the column of each row");
    }

    #[test]
    fn a_list_may_have_empty_rows(
        model in partial().prop_filter("a gap repeats", |it| it.queens.len() + 2 <= it.size),
        (first, gap) in select(&[(0, "-1"), (1, "_"), (1, "0")][..]),
        frame in select(&["@", "[@]", "q = [@];"][..]),
        separator in select(&[" ", ", "][..]),
    ) {
        assert_shows(&frame.replace('@', &entries(&model, first, gap).join(separator)), &model);
    }

    #[test]
    fn a_list_may_be_indexed(model in lifted(4..=14, 0..=0), first in 0..2usize) {
        let entries = (first..).zip(entries(&model, first, ""));
        let entries = Vec::from_iter(entries.map(|(row, column)| format!("{row}: {column}")));
        assert_shows(&format!("q = [{}];", entries.join(", ")), &model);
    }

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

    #[test]
    fn each_of_several_positions_can_be_picked(
        models in prop::collection::vec(partial(), 2..5),
        form in 0..4usize,
        between in select(&["\n\nNext solution\n", "\n==========\n"][..]),
    ) {
        let text = Vec::from_iter(models.iter().map(|model| written(model, form))).join(between);
        let reader = Reader::new(OTHER_SIZE);
        for (number, model) in (1..).zip(&models) {
            assert_reads(reader.pick(number), &text, model.size, &model.queens);
        }
        for reader in [reader, reader.pick(0), reader.pick(models.len() + 1)] {
            let refusal = reader.read(text.as_bytes()).expect_err(&text).to_string();
            assert_has(&refusal, &format!("holds {} positions", models.len()));
        }
    }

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
