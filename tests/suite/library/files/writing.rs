//! Random positions, and ways to write them that share no code with the product.

use hsqueens::Square;
use proptest::prelude::*;

use crate::model::Model;
use crate::positions::scattered;

/// Small boards are the likeliest to be taken for something else, so they come often.
pub fn any_size() -> impl Strategy<Value = Model> {
    prop_oneof![scattered(1..=5, 0..=5), scattered(1..=30, 0..=30)]
}

pub fn partial() -> impl Strategy<Value = Model> {
    scattered(4..=14, 0..=10).prop_filter("it has a queen", |model| !model.queens.is_empty())
}

pub fn rows(model: &Model, [queen, light, dark]: [&str; 3], separator: &str) -> Vec<String> {
    let cell = |column, row| {
        if model.queens.contains(&Square { column, row }) {
            queen
        } else if (column + row) % 2 == 0 {
            light
        } else {
            dark
        }
    };
    let row = |row| {
        let cells: Vec<&str> = (1..=model.size).map(|column| cell(column, row)).collect();
        cells.join(separator)
    };
    (1..=model.size).map(row).collect()
}

pub fn entries(model: &Model, first: usize, gap: &str) -> Vec<String> {
    let mut entries = vec![gap.to_owned(); model.size];
    for queen in &model.queens {
        entries[queen.row - 1] = (queen.column - 1 + first).to_string();
    }
    entries
}

/// Each queen by `pattern`, in which `C` and `R` stand for its column and its row.
pub fn pairs(model: &Model, pattern: &str, first: usize) -> Vec<String> {
    let number = |from_one: usize| (from_one - 1 + first).to_string();
    let pair = |queen: &Square| {
        let with_column = pattern.replace('C', &number(queen.column));
        with_column.replace('R', &number(queen.row))
    };
    model.queens.iter().map(pair).collect()
}

/// `model` in one of the forms that give their own size.
pub fn written(model: &Model, form: usize) -> String {
    match form {
        0 => rows(model, ["Q", ".", "."], " ").join("\n"),
        1 => format!("{:?}", rows(model, ["Q", ".", "."], "")),
        2 => format!("q = [{}];", entries(model, 1, "_").join(", ")),
        _ => format!("n = {}\n{}", model.size, pairs(model, "(C,R)", 1).join(" ")),
    }
}
