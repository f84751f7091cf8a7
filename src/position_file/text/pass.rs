//! A pass over many lines that can be stopped.

use crate::{Error, Watch};

/// What `look` makes of each item. It checks `watch` before each.
pub fn map_watched<T, U>(
    items: impl IntoIterator<Item = T>,
    watch: &Watch,
    mut look: impl FnMut(T) -> U,
) -> Result<Vec<U>, Error> {
    let checked = items
        .into_iter()
        .map(|item| watch.check().map(|()| look(item)));
    checked.collect()
}
