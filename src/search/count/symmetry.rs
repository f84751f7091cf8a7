//! The eight rotations and reflections of a board.

use crate::{Board, Square};

/// Transposes if bit 2 is set, then mirrors columns if bit 0 is and rows if bit 1 is.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Symmetry(u8);

impl Symmetry {
    pub(crate) const IDENTITY: Self = Self(0);
    /// Swaps left and right.
    pub(crate) const MIRROR: Self = Self(1);
    /// Swaps top and bottom.
    pub(crate) const FLIP: Self = Self(2);
    /// Swaps rows and columns.
    pub(crate) const TRANSPOSE: Self = Self(4);

    pub(crate) fn all() -> impl Iterator<Item = Self> + Clone {
        (0..8).map(Self)
    }

    /// Those that turn the queens of `board` into themselves.
    pub(crate) fn of(board: &Board) -> Vec<Self> {
        let queens = Self::IDENTITY.image(board.size(), board.queens());
        Self::all()
            .filter(|symmetry| symmetry.image(board.size(), &queens) == queens)
            .collect()
    }

    pub(super) fn reverses_columns(self) -> bool {
        self.0 & 1 != 0
    }

    pub(super) fn reverses_rows(self) -> bool {
        self.0 & 2 != 0
    }

    pub(super) fn transposes(self) -> bool {
        self.0 & 4 != 0
    }

    /// Only the two quarter turns do not undo themselves, and they undo each other.
    pub(crate) fn inverse(self) -> Self {
        let is_quarter_turn = self.transposes() && self.reverses_columns() != self.reverses_rows();
        Self(if is_quarter_turn { self.0 ^ 3 } else { self.0 })
    }

    pub(crate) fn apply(self, size: usize, square: Square) -> Square {
        let Square { column, row } = square;
        let (column, row) = if self.transposes() {
            (row, column)
        } else {
            (column, row)
        };
        let reverse = |line: usize, wanted: bool| if wanted { size + 1 - line } else { line };
        Square::new(
            reverse(column, self.reverses_columns()),
            reverse(row, self.reverses_rows()),
        )
    }

    /// Where `squares` go, sorted, so that equal sets compare equal.
    pub(super) fn image(self, size: usize, squares: &[Square]) -> Vec<Square> {
        let mut image: Vec<Square> = squares
            .iter()
            .map(|&square| self.apply(size, square))
            .collect();
        image.sort_unstable();
        image
    }
}
