//! `play`: the steps of a search, drawn over one another.

use std::io::{self, Write};
use std::time::{Duration, Instant};

use crossterm::event::{self, Event, KeyCode, KeyEvent, KeyModifiers};
use crossterm::terminal::{self, Clear, ClearType};
use crossterm::{cursor, execute, queue};
use hsqueens::Watch;

use super::screen::Screen;
use crate::cli::command::{LONGEST_DELAY, Method};
use crate::cli::run::{Abort, State};
use crate::cli::show::console::{Activity, Console, Output};
use crate::cli::show::style::Role;
use crate::cli::show::window::Window;

/// A signal does not end the wait for a key, so the wait is cut into pieces.
const LONGEST_WAIT: Duration = Duration::from_millis(100);

/// In raw mode they come as keys, and not as signals.
const CTRL_C: KeyEvent = KeyEvent::new(KeyCode::Char('c'), KeyModifiers::CONTROL);
const CTRL_Z: KeyEvent = KeyEvent::new(KeyCode::Char('z'), KeyModifiers::CONTROL);

pub fn play(
    state: &mut State,
    method: Method,
    mut delay: Duration,
    console: &Console,
) -> Result<(), Abort> {
    let mut stage = Stage::open(console)?;
    while !state.board().is_full() {
        state.step_by(method, |stepping| stepping.run(1, &Watch::default()))?;
        let stepped = Instant::now();
        loop {
            stage.draw(state, delay)?;
            match stage.wait(stepped + delay)? {
                None => break,
                Some(Event::Key(key)) if key.is_press() => match key.code {
                    _ if key == CTRL_C => return Err(Abort::Interrupted),
                    KeyCode::Char('+' | '=') => {
                        delay = Duration::from_millis(delay.as_millis() as u64 / 2);
                    }
                    KeyCode::Char('-' | '_') => {
                        delay = (2 * delay).clamp(Duration::from_millis(1), LONGEST_DELAY);
                    }
                    _ => return Ok(()),
                },
                Some(_) => {}
            }
        }
    }
    Ok(())
}

/// The terminal in raw mode. Dropping it erases the frame and puts all back.
struct Stage<'a> {
    console: &'a Console,
    output: Output,
    window: Window,
    /// How far below the start of the frame the cursor is.
    rows: u16,
}

impl<'a> Stage<'a> {
    fn open(console: &'a Console) -> io::Result<Self> {
        console.tty(|tty| tty.begin(Activity::Playing));
        terminal::enable_raw_mode()?;
        console.tty(|tty| tty.follow(String::new()));
        let mut output = console.output();
        // Not with each frame: one under way would undo the tidying for a signal.
        queue!(output, cursor::Hide)?;
        Ok(Self {
            console,
            output,
            window: Window::now(),
            rows: 0,
        })
    }

    /// The first event before `deadline`.
    fn wait(&mut self, deadline: Instant) -> Result<Option<Event>, Abort> {
        loop {
            self.console.check_interrupt()?;
            if self.console.tty(|tty| tty.has_resumed()) == Some(true) {
                // The shell has written under the old frame.
                self.rows = 0;
                queue!(self.output, cursor::Hide)?;
                return Ok(Some(Event::FocusGained));
            }
            let left = deadline.saturating_duration_since(Instant::now());
            if event::poll(left.min(LONGEST_WAIT))? {
                match event::read()? {
                    Event::Key(key) if key == CTRL_Z => drop(self.console.tty(|tty| tty.suspend())),
                    event => return Ok(Some(event)),
                }
            } else if left <= LONGEST_WAIT {
                return Ok(None);
            }
        }
    }

    fn draw(&mut self, state: &State, delay: Duration) -> io::Result<()> {
        let style = self.console.style;
        let window = Window::now();
        if window != std::mem::replace(&mut self.window, window) {
            // The terminal has moved the old frame, and does not say where.
            queue!(self.output, Clear(ClearType::All), cursor::MoveTo(0, 0))?;
            self.rows = 0;
        }
        self.rewind()?;
        let lines = Screen {
            state,
            style,
            window: window.less(1),
        }
        .lines(0);
        for line in lines.iter().take(window.rows - 1) {
            write!(self.output, "{}{line}\r\n", Clear(ClearType::CurrentLine))?;
            self.rows += 1;
        }
        let keys = format!(
            "Any key stops; + and - change the speed ({} ms).",
            delay.as_millis()
        );
        queue!(self.output, Clear(ClearType::FromCursorDown))?;
        self.output
            .finish(&style.paint(Role::Quiet, window.clip(&keys)))
    }

    fn rewind(&mut self) -> io::Result<()> {
        match std::mem::take(&mut self.rows) {
            0 => write!(self.output, "\r"),
            rows => write!(self.output, "\r{}", cursor::MoveUp(rows)),
        }
    }
}

impl Drop for Stage<'_> {
    fn drop(&mut self) {
        // The rest of a burst of keys would otherwise land at the prompt.
        while event::poll(Duration::ZERO).unwrap_or(false) && event::read().is_ok() {}
        let _ = self.rewind();
        let _ = execute!(self.output, Clear(ClearType::FromCursorDown), cursor::Show);
        let _ = terminal::disable_raw_mode();
        self.console.tty(|tty| tty.begin(Activity::Idle));
    }
}
