//! The square of each queen: `b4 D5`, `Qb4, Qd5`, `(2,5) (4,4)`, `queen(2,5)` or `2/5`.

use crate::position_file::fault::{crowded_line, fault_at, not_a_queen};
use crate::position_file::notation::Notation;
use crate::position_file::setup::Setup;
use crate::position_file::text::spelling::{
    heading_has_row_first, is_pair_heading, regex, stated_size,
};
use crate::position_file::text::tokens::{Meaning, whole};
use crate::{Error, Square};

/// What squares do not say themselves, and titles may.
#[derive(Clone, Copy, Default)]
pub struct Convention {
    pub size: usize,
    pub row_first: bool,
    pub size_is_stated: bool,
    /// Under a heading, a pair needs no brackets.
    pub has_heading: bool,
    /// CSPLib lists excluded diagonals in the way that others list queens.
    pub names_diagonals: bool,
}

impl Convention {
    /// Takes in a title or a label, and tells whether it gave the size or the order.
    pub fn learn(&mut self, remark: &str) -> bool {
        if let Some((size, _)) = stated_size(remark) {
            (self.size, self.size_is_stated) = (size, true);
        }
        if let Some(row_first) = heading_has_row_first(remark) {
            self.row_first = row_first;
        }
        self.has_heading |= is_pair_heading(remark);
        self.names_diagonals = regex!(r"(?i)^diag\w*\s*=$").is_match(remark);
        self.size_is_stated || self.has_heading
    }
}

pub fn read(line: usize, text: &str, convention: Convention) -> Result<Setup, Error> {
    let (size, row_first) = (convention.size, convention.row_first);
    if convention.names_diagonals {
        let cause = "diags are not queens, but diagonals to keep clear";
        return Err(fault_at(line, cause));
    }
    let two_numbers = regex!(r"(?m)^[^\w\n]*(\d+)(?:\.0+)?[^\w\n.-]+(\d+)(?:\.0+)?[^\w\n]*$");
    let text = match convention.has_heading {
        true => two_numbers.replace_all(text, "$1/$2"),
        false => text.into(),
    };
    let tokens = whole(line, &text)?;
    let pairs = Vec::from_iter(tokens.iter().filter_map(|token| match token.meaning {
        Meaning::Pair(pair) => Some(pair),
        _ => None,
    }));
    let from_zero = pairs.as_flattened().contains(&0);
    let mut setup = Setup::new(size);
    if pairs.is_empty() {
        setup.notation = Notation::Chess;
    } else {
        let order = ["column,row", "row,column"][usize::from(row_first)];
        let base = if from_zero { ", counted from 0" } else { "" };
        setup.note(format!("pairs are read as ({order}){base}"));
        setup.notation = Notation::Pairs {
            row_first,
            from_zero,
        };
    }
    setup.note(match convention.size_is_stated {
        true => format!("the size is {size}, as stated"),
        false => format!("the size is taken to be {size}"),
    });
    for token in tokens {
        let off_board = || token.is_not(&format!("square of the {size}x{size} board"));
        let queen = match token.meaning {
            Meaning::Chess(name) if name.is_queen() => name.square(size).ok_or_else(off_board),
            Meaning::Chess(name) => Err(not_a_queen(name.piece, token.line)),
            Meaning::Pair(pair) => match pair.map(|it| it.saturating_add(from_zero.into())) {
                [row, column] if row_first => Ok(Square { column, row }),
                [column, row] => Ok(Square { column, row }),
            },
            _ if token.text == "[" && !setup.queens().is_empty() => Err(crowded_line(token.line)),
            _ if token.meaning == Meaning::Sign || matches!(token.text, "♛" | "♕") => continue,
            _ => Err(token.is_not("square such as (2,5) or b4")),
        };
        setup.add(queen?, token.line)?;
    }
    Ok(setup)
}
