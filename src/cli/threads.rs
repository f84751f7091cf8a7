//! The threads that search: as many as are wanted, or else as many as can start.
//!
//! Left to itself, rayon panics if one of them cannot.

use std::sync::mpsc::{self, SyncSender};
use std::{env, hint, io, thread};

use rayon::{ThreadBuilder, ThreadPoolBuilder};

pub const MAX_THREADS: usize = 1024;

/// No thread is started that would leave the work itself less memory than this.
const SPARE_BYTES: usize = 256 << 20;

/// Fills rayon's global pool, and returns the number of its threads.
pub fn start(wanted: Option<usize>) -> usize {
    let wanted = wanted.unwrap_or_else(default_count).min(MAX_THREADS);
    let idle: Vec<_> = (0..wanted).map_while(|_| idle_thread()).collect();
    let count = idle.len().max(1);
    let pool = ThreadPoolBuilder::new().num_threads(count);
    // Building fails only if there is a pool already, or if an idle thread has died.
    let _ = if idle.is_empty() {
        pool.use_current_thread().build_global()
    } else {
        let hand_over = |worker: ThreadBuilder| {
            let sent = idle[worker.index()].send(Some(worker));
            sent.map_err(|_| io::ErrorKind::Other.into())
        };
        pool.spawn_handler(hand_over).build_global()
    };
    count
}

/// What rayon itself would choose.
fn default_count() -> usize {
    match env::var("RAYON_NUM_THREADS").map(|count| count.parse()) {
        Ok(Ok(count)) if count > 0 => count,
        _ => thread::available_parallelism().map_or(1, usize::from),
    }
}

/// A thread that is running, and waits to be made a worker.
fn idle_thread() -> Option<SyncSender<Option<ThreadBuilder>>> {
    hint::black_box(&mut Vec::<u8>::new())
        .try_reserve(SPARE_BYTES)
        .ok()?;
    let (sender, receiver) = mpsc::sync_channel(0);
    let work = move || {
        for worker in receiver.into_iter().flatten() {
            ThreadBuilder::run(worker);
        }
    };
    thread::Builder::new().spawn(work).ok()?;
    // This waits until it has taken the memory that it needs to start.
    sender.send(None).ok()?;
    Some(sender)
}
