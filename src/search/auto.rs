//! The moves of a zipper that search.

use crate::search::{self, Effort, Found};
use crate::{Error, Heuristic, Watch, Zipper};

impl<H: Heuristic> Zipper<H> {
    /// Moves to the first node at or below this one, in depth-first order, that
    /// has at least `queens` queens. `None` means that there is none.
    ///
    /// ```
    /// use hsqueens::{Board, Order, Watch, Zipper, search::Effort};
    ///
    /// let mut zipper = Zipper::new(Board::new(4)?, Order::Fewest);
    /// let found = zipper.auto(4, Effort::Exact, &Watch::default())?;
    /// assert!(found.is_some());
    /// assert_eq!(zipper.board().to_string(), "..♛.\n♛...\n...♛\n.♛..\n");
    /// # Ok::<(), hsqueens::Error>(())
    /// ```
    ///
    /// # Errors
    /// [`Error::Cancelled`] or [`Error::TimedOut`].
    pub fn auto(
        &mut self,
        queens: usize,
        effort: Effort,
        watch: &Watch,
    ) -> Result<Option<Found>, Error> {
        let first = search::first_board(&self.focus, &self.heuristic, queens, effort, watch)?;
        Ok(first.map(|(board, found)| {
            self.focus = board;
            found
        }))
    }

    /// Moves to the next node with this many queens, in depth-first order,
    /// below this node's ancestor with `depth` queens. Returns whether there is one.
    ///
    /// It skips nodes whose board the tree has reached before, by another
    /// order of placing. After an exact [`auto`](Self::auto) that began at
    /// `depth`, calls to it visit each of the other boards once.
    ///
    /// # Errors
    /// [`Error::Cancelled`] or [`Error::TimedOut`].
    pub fn next_board(&mut self, depth: usize, watch: &Watch) -> Result<bool, Error> {
        let next = search::next_board(&self.focus, &self.heuristic, depth, watch)?;
        Ok(next.map(|board| self.focus = board).is_some())
    }
}
