//! A thread waits for the signals that end or stop the program, and tidies up first.

use std::io;
use std::sync::atomic::{AtomicBool, AtomicUsize, Ordering::SeqCst};
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};
use std::{panic, thread};

use crossterm::cursor;
use rustix::process::{Signal, getpgrp, getsid, kill_current_process_group};
use rustix::termios::{LocalModes, OptionalActions, Termios, tcgetattr, tcgetpgrp, tcsetattr};
use signal_hook::consts::{SIGCONT, SIGHUP, SIGINT, SIGQUIT, SIGTERM, SIGTSTP};
use signal_hook::iterator::Signals;
use signal_hook::{flag, low_level};

use super::Activity;
use crate::cli::show::interrupts::is_ignored;

const BRACKETED_PASTE_ON: &str = "\x1b[?2004h";
const BRACKETED_PASTE_OFF: &str = "\x1b[?2004l";

#[derive(Default)]
pub struct Tty {
    loan: Mutex<Loan>,
    /// The line editor tidies up for Ctrl-Z by itself, and counts on being stopped at once.
    is_editing: Arc<AtomicBool>,
    has_resumed: AtomicBool,
    /// The later of SIGTSTP and SIGCONT. The thread may hear of a stop only when it is over.
    last_job_signal: Arc<AtomicUsize>,
}

#[derive(Default)]
struct Loan {
    activity: Activity,
    /// The modes to give back, and those that are in force until then.
    shells: Option<Termios>,
    ours: Option<Termios>,
    /// The prompt and what has been typed at it.
    line: String,
}

impl Tty {
    pub fn attach() -> Option<Arc<Self>> {
        let tty = Arc::new(Self::default());
        let wanted = [SIGTERM, SIGHUP, SIGQUIT, SIGINT, SIGCONT];
        let mut signals =
            Signals::new(wanted.into_iter().filter(|&signal| !is_ignored(signal))).ok()?;
        // Without a shell that controls jobs, nobody could end a stop, and the system ignores it.
        if getsid(None) != Ok(getpgrp()) && !is_ignored(SIGTSTP) {
            for signal in [SIGTSTP, SIGCONT] {
                flag::register_usize(signal, tty.last_job_signal.clone(), signal as usize).ok()?;
            }
            flag::register_conditional_default(SIGTSTP, tty.is_editing.clone()).ok()?;
            signals.add_signal(SIGTSTP).ok()?;
        }
        let (on_signal, on_panic, report) = (tty.clone(), tty.clone(), panic::take_hook());
        panic::set_hook(Box::new(move |panic| {
            on_panic.loan().leave();
            report(panic);
        }));
        let listen = move || signals.forever().for_each(|signal| on_signal.obey(signal));
        thread::Builder::new().spawn(listen).ok()?;
        Some(tty)
    }

    fn obey(&self, signal: i32) {
        let (loan, is_editing) = (self.loan(), self.is_editing.load(SeqCst));
        match signal {
            SIGCONT => {
                loan.resume();
                self.has_resumed.store(true, SeqCst);
            }
            // Other terminals send the editor a key, so there it is a search's Ctrl-C, heard late.
            SIGINT if loan.activity == Activity::Reading => send(&format!("\n{}", loan.line)),
            SIGINT => {}
            SIGTSTP if is_editing || self.last_job_signal.load(SeqCst) == SIGCONT as usize => {}
            _ => {
                loan.leave();
                let _ = low_level::emulate_default_handler(signal);
            }
        }
    }

    fn loan(&self) -> MutexGuard<'_, Loan> {
        self.loan.lock().unwrap_or_else(PoisonError::into_inner)
    }

    /// Ends the last activity, and notes the shell's modes before the next one changes them.
    pub fn begin(&self, activity: Activity) {
        self.is_editing.store(false, SeqCst);
        let loan = &mut *self.loan();
        set(&std::mem::take(loan).shells);
        if activity == Activity::Idle {
            return;
        }
        self.has_resumed.store(false, SeqCst);
        loan.activity = activity;
        loan.shells = modes();
        if activity == Activity::Running {
            loan.ours = loan.shells.clone();
            if let Some(ours) = &mut loan.ours {
                ours.local_modes -= LocalModes::ECHO | LocalModes::ECHONL;
            }
            set(&loan.ours);
        }
        let is_editing = matches!(activity, Activity::Editing | Activity::Reading);
        self.is_editing.store(is_editing, SeqCst);
    }

    /// Notes the modes that the activity has set, and the line to draw again after a stop.
    pub fn follow(&self, line: String) {
        let loan = &mut *self.loan();
        loan.ours = loan.ours.take().or_else(modes);
        loan.line = line;
    }

    /// What Ctrl-Z does outside raw mode.
    pub fn suspend(&self) {
        let _ = kill_current_process_group(Signal::TSTP);
    }

    /// Whether it has been stopped and resumed since this was last asked.
    pub fn has_resumed(&self) -> bool {
        self.has_resumed.swap(false, SeqCst)
    }
}

impl Loan {
    fn leave(&self) {
        match self.activity {
            Activity::Editing => send(&format!("{BRACKETED_PASTE_OFF}\r\n")),
            Activity::Playing => send(&format!("{}\r\n", cursor::Show)),
            Activity::Idle | Activity::Running | Activity::Reading => {}
        }
        set(&self.shells);
    }

    fn resume(&self) {
        set(&self.ours);
        if self.activity == Activity::Editing {
            send(BRACKETED_PASTE_ON);
        }
        send(&self.line);
    }
}

/// A job in the background must leave the terminal alone.
fn is_in_foreground() -> bool {
    tcgetpgrp(io::stdin()).map_or(true, |group| group == getpgrp())
}

fn modes() -> Option<Termios> {
    tcgetattr(io::stdin()).ok().filter(|_| is_in_foreground())
}

fn set(modes: &Option<Termios>) {
    if let Some(modes) = modes.as_ref().filter(|_| is_in_foreground()) {
        let _ = tcsetattr(io::stdin(), OptionalActions::Now, modes);
    }
}

/// Past the lock on standard output, which the interrupted thread may hold.
fn send(text: &str) {
    if !text.is_empty() && is_in_foreground() {
        let _ = rustix::io::write(io::stdout(), text.as_bytes());
    }
}
