//! Waiting for a pipe, which may never answer.

use std::io;
use std::sync::mpsc::{self, RecvTimeoutError};
use std::time::Duration;

use crate::cli::run::Abort;
use crate::cli::show::console::Console;

/// How long Ctrl-C or the time limit may go unnoticed.
pub const MOMENT: Duration = Duration::from_millis(20);

/// Has another thread do `work`, while this one minds Ctrl-C and the time limit.
pub fn wait_for<T: Send + 'static>(
    console: &Console,
    work: impl FnOnce() -> io::Result<T> + Send + 'static,
) -> Result<T, Abort> {
    let (sender, receiver) = mpsc::channel();
    let waiting = std::thread::Builder::new().spawn(move || sender.send(work()));
    waiting.map_err(failed)?;
    loop {
        match receiver.recv_timeout(MOMENT) {
            Ok(result) => return result.map_err(failed),
            Err(RecvTimeoutError::Timeout) => console.check_interrupt()?,
            Err(error) => return Err(failed(error)),
        }
    }
}

/// `Abort::from` would take an `io::Error` for a failure of standard output.
pub fn failed(cause: impl ToString) -> Abort {
    Abort::Error(cause.to_string())
}
