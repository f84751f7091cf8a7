//! Without signals and job control, the line editor and `play` put all back by themselves.

use std::sync::Arc;

use super::Activity;

/// There never is one.
pub enum Tty {}

impl Tty {
    pub fn attach() -> Option<Arc<Self>> {
        None
    }

    pub fn begin(&self, _activity: Activity) {}

    pub fn follow(&self, _line: String) {}

    pub fn suspend(&self) {}

    pub fn has_resumed(&self) -> bool {
        false
    }
}
