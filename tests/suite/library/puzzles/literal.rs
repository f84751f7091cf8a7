//! The three rules, word for word, with no logic of the library's.

use hsqueens::Square;
use hsqueens::puzzle::reasons::RowOrColumn;

use crate::model::Model;

/// A position, and the squares that the rules have closed.
#[derive(Clone)]
pub struct Sheet {
    pub model: Model,
    pub closed: Vec<Square>,
}

impl Sheet {
    pub fn new(model: &Model) -> Self {
        Self {
            model: model.clone(),
            closed: Vec::new(),
        }
    }

    pub fn with(&self, queen: Square) -> Self {
        Self {
            model: self.model.with(queen),
            closed: self.closed.clone(),
        }
    }

    fn squares(&self, line: RowOrColumn) -> impl Iterator<Item = Square> {
        (1..=self.model.size).map(move |along| match line {
            RowOrColumn::Row(row) => Square::new(along, row),
            RowOrColumn::Column(column) => Square::new(column, along),
        })
    }

    /// The empty rows and columns.
    pub fn lines(&self) -> Vec<RowOrColumn> {
        let all = (1..=self.model.size)
            .flat_map(|number| [RowOrColumn::Row(number), RowOrColumn::Column(number)]);
        all.filter(|&line| {
            !self
                .squares(line)
                .any(|square| self.model.queens.contains(&square))
        })
        .collect()
    }

    pub fn open(&self, line: RowOrColumn) -> Vec<Square> {
        self.squares(line)
            .filter(|square| self.model.is_free(*square) && !self.closed.contains(square))
            .collect()
    }

    pub fn is_blocked(&self) -> bool {
        self.lines()
            .into_iter()
            .any(|line| self.open(line).is_empty())
    }

    pub fn rule_1(&self) -> Option<Square> {
        let mut all = self.lines().into_iter().map(|line| self.open(line));
        all.find(|open| open.len() == 1).map(|open| open[0])
    }

    fn rule_2(&self, square: Square) -> bool {
        let with_queen = self.model.with(square);
        let is_attacked = |&open: &Square| open != square && !with_queen.is_free(open);
        self.lines()
            .into_iter()
            .any(|line| self.open(line).iter().all(is_attacked))
    }

    fn rule_3(&self, square: Square) -> bool {
        self.with(square).after(1).is_blocked()
    }

    /// Uses the first so many `rules`, one square at a time, until nothing changes or some
    /// line has no open square.
    pub fn after(mut self, rules: usize) -> Self {
        while !self.is_blocked() {
            if let Some(queen) = self.rule_1() {
                self = self.with(queen);
                continue;
            }
            let mut open = self.model.free();
            open.retain(|square| !self.closed.contains(square));
            let closes = |&square: &Square| {
                (rules >= 2 && self.rule_2(square)) || (rules >= 3 && self.rule_3(square))
            };
            match open.into_iter().find(closes) {
                Some(square) => self.closed.push(square),
                None => break,
            }
        }
        self
    }
}

/// How many rules it takes to fill the board.
pub fn rules_needed(model: &Model) -> Option<usize> {
    (1..=3).find(|&rules| Sheet::new(model).after(rules).lines().is_empty())
}
