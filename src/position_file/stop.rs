//! How the reading of a large file is given up.

use crate::Error;

/// Asks the caller whether to stop. Each stage that can take long checks it as it goes.
#[derive(Clone, Copy)]
pub struct Stop<'a>(pub &'a dyn Fn() -> bool);

impl Stop<'_> {
    pub fn check(self) -> Result<(), Error> {
        let Self(is_wanted) = self;
        if is_wanted() {
            Err(Error::Cancelled)
        } else {
            Ok(())
        }
    }
}
