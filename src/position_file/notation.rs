//! The ways in which a file writes a square.

use crate::{Square, chess};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Notation {
    /// `b4`.
    Chess,
    /// `(2,5)`.
    Pairs { row_first: bool, from_zero: bool },
}

impl Notation {
    /// `(column,row)` from 1. It also serves the forms that write no squares, such as grids.
    pub const OURS: Self = Self::Pairs {
        row_first: false,
        from_zero: false,
    };

    /// The square that a pair of numbers stands for.
    pub fn square(self, pair: [usize; 2]) -> Square {
        let Self::Pairs {
            row_first,
            from_zero,
        } = self
        else {
            return Self::OURS.square(pair);
        };
        let [first, second] = pair.map(|number| number.saturating_add(usize::from(from_zero)));
        if row_first {
            Square::new(second, first)
        } else {
            Square::new(first, second)
        }
    }

    /// A square that chess has no name for, on a board of this size, is written our way.
    pub fn name(self, square: Square, size: usize) -> String {
        match self {
            Self::Chess => chess::name(square, size)
                .filter(|_| square.is_on_board(size))
                .unwrap_or_else(|| square.to_string()),
            Self::Pairs {
                row_first,
                from_zero,
            } => {
                let column = square.column.saturating_sub(usize::from(from_zero));
                let row = square.row.saturating_sub(usize::from(from_zero));
                if row_first {
                    format!("({row},{column})")
                } else {
                    format!("({column},{row})")
                }
            }
        }
    }
}
