//! The puzzle that was set, and what its picture says of it.

use hsqueens::Board;
use hsqueens::puzzle::Grade;

use super::notation::Notation;

#[derive(Clone, Copy)]
pub struct Puzzle {
    pub seed: u64,
    /// `None` where the three rules do not suffice.
    pub grade: Option<Grade>,
}

impl Puzzle {
    pub fn grade_name(self) -> &'static str {
        self.grade.map_or("expert", Grade::name)
    }

    /// For a picture of `board`. Unless that is full, it sets the task too.
    pub fn caption(self, board: &Board) -> String {
        let title = format!("Puzzle {}, {}", self.seed, self.grade_name());
        let queens = match board.size() - board.queens().len() {
            0 => return title,
            1 => "1 queen".to_owned(),
            more => format!("{more} queens"),
        };
        let task = format!("Add {queens}, so that no two share a row, a column or a diagonal.");
        let notation = Notation::chess_if_possible(board.size());
        let form = match notation {
            Notation::Chess { .. } => "by its square",
            Notation::Pairs => "as (column,row)",
        };
        // A given queen makes an example that gives nothing away.
        let example = match board.queens().first() {
            Some(&queen) => format!(", such as {}", notation.square(queen)),
            None => String::new(),
        };
        let answer = format!("List every queen, given or added, {form}{example}.");
        [title, task, answer].join("\n")
    }
}
