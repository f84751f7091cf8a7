//! Drives the real program through a pseudo-terminal, and sees what a person would.

use std::io::{Read, Write};
use std::num::NonZero;
use std::path::Path;
use std::sync::Arc;
use std::sync::mpsc::{self, Receiver};
use std::time::{Duration, Instant};

use portable_pty::{Child, CommandBuilder, MasterPty, PtySize, native_pty_system};
use signal_hook::consts::SIGTSTP;
use tempfile::TempDir;

use crate::program::{PATH, PATIENCE, shell};

pub const CTRL_C: &str = "\x03";
pub const CTRL_D: &str = "\x04";
pub const CTRL_V: &str = "\x16";
pub const CTRL_Z: &str = "\x1a";
pub const UP: &str = "\x1b[A";

/// The line editor sends this each time it starts to read.
const READY: &[u8] = b"\x1b[?2004h";

pub struct Setup<'a> {
    pub arguments: &'a [&'a str],
    pub columns: u16,
    pub rows: u16,
    pub variables: &'a [(&'a str, &'a str)],
    pub home: Option<&'a Path>,
    /// A shell script that starts the program, which is its `$0`.
    pub script: Option<&'a str>,
}

pub const USUAL: Setup = Setup {
    arguments: &[],
    columns: 80,
    rows: 24,
    variables: &[],
    home: None,
    script: None,
};

pub struct Pty {
    master: Box<dyn MasterPty + Send>,
    keys: Box<dyn Write + Send>,
    child: Box<dyn Child + Send + Sync>,
    output: Receiver<Vec<u8>>,
    parser: vt100::Parser,
    /// All that the program has sent.
    pub sent: Vec<u8>,
    modes_before: String,
    _home: TempDir,
}

/// The line above the prompt.
pub fn answer(screen: &str) -> &str {
    screen.lines().nth_back(1).unwrap().trim_end()
}

fn size(columns: u16, rows: u16) -> PtySize {
    PtySize {
        cols: columns,
        rows,
        ..PtySize::default()
    }
}

fn nonzero(length: u16) -> NonZero<u16> {
    NonZero::new(length).unwrap()
}

impl Pty {
    /// Starts it, and waits for the first prompt.
    pub fn open(setup: Setup) -> Self {
        let mut pty = Self::spawn(setup);
        pty.wait_for_prompt(1);
        pty
    }

    pub fn of_size(size: &str) -> Self {
        Self::open(Setup {
            arguments: &[size],
            ..USUAL
        })
    }

    pub fn spawn(setup: Setup) -> Self {
        // The program would inherit an ignored SIGTSTP. portable-pty resets the other signals.
        signal_hook::flag::register_conditional_default(SIGTSTP, Arc::new(true.into())).unwrap();
        let pair = native_pty_system()
            .openpty(size(setup.columns, setup.rows))
            .unwrap();
        let modes_before = format!("{:?}", pair.master.get_termios().unwrap());
        let own_home = tempfile::tempdir().unwrap();
        let home = setup.home.unwrap_or(own_home.path());
        let mut command = match setup.script {
            Some(script) => {
                let mut shell = CommandBuilder::new("/bin/sh");
                shell.args(["-c", script, PATH]);
                shell
            }
            None => CommandBuilder::new(PATH),
        };
        command.args(setup.arguments);
        command.cwd(home);
        command.env_clear();
        command.env("HOME", home);
        command.env("TERM", "xterm");
        command.env("LANG", "C.UTF-8");
        for (name, value) in setup.variables {
            command.env(name, value);
        }
        let child = pair.slave.spawn_command(command).unwrap();
        let mut reader = pair.master.try_clone_reader().unwrap();
        let (sender, output) = mpsc::channel();
        std::thread::spawn(move || {
            let mut buffer = [0; 4096];
            while let Ok(length @ 1..) = reader.read(&mut buffer) {
                let _ = sender.send(buffer[..length].to_vec());
            }
        });
        Self {
            keys: pair.master.take_writer().unwrap(),
            master: pair.master,
            child,
            output,
            parser: vt100::Parser::new(nonzero(setup.rows), nonzero(setup.columns), 0),
            sent: Vec::new(),
            modes_before,
            _home: own_home,
        }
    }

    pub fn screen(&self) -> &vt100::Screen {
        self.parser.screen()
    }

    pub fn text(&self) -> String {
        self.screen().contents()
    }

    pub fn press(&mut self, keys: impl AsRef<[u8]>) {
        self.keys.write_all(keys.as_ref()).unwrap();
    }

    /// Presses keys that lead to so many new prompts, and returns the screen at the last.
    pub fn press_for(&mut self, keys: impl AsRef<[u8]>, prompts: usize) -> String {
        let wanted = self.prompts() + prompts;
        self.press(keys);
        self.wait_for_prompt(wanted);
        self.text()
    }

    pub fn enter(&mut self, line: &str) -> String {
        self.press_for(format!("{line}\r"), 1)
    }

    pub fn resize(&mut self, columns: u16, rows: u16) {
        self.master.resize(size(columns, rows)).unwrap();
        self.parser
            .screen_mut()
            .set_size(nonzero(rows), nonzero(columns));
    }

    pub fn wait_for(&mut self, text: &str) {
        self.wait_until(text, |pty| pty.text().contains(text));
    }

    /// Waits for the end, checks that the terminal is as it was, and returns the status.
    pub fn ended(&mut self) -> u32 {
        let deadline = Instant::now() + PATIENCE;
        while self.receive(deadline) {}
        assert!(
            Instant::now() < deadline,
            "it is still running:\n{}",
            self.text()
        );
        self.assert_given_back();
        self.child.wait().unwrap().exit_code()
    }

    #[track_caller]
    pub fn assert_given_back(&self) {
        assert_eq!(
            format!("{:?}", self.master.get_termios().unwrap()),
            self.modes_before
        );
        assert!(!self.screen().hide_cursor() && !self.screen().bracketed_paste());
    }

    /// Sends the signal of this name to the job in the foreground.
    pub fn signal(&self, name: &str) {
        let job = self.master.process_group_leader().unwrap();
        assert_eq!(
            shell(Path::new("."), &format!("kill -{name} {job}"), ""),
            ""
        );
    }

    pub fn paste(&mut self, text: &str) -> String {
        self.enter(&format!("\x1b[200~{text}\x1b[201~"))
    }

    pub fn prompts(&self) -> usize {
        self.sent
            .windows(READY.len())
            .filter(|&bytes| bytes == READY)
            .count()
    }

    fn wait_for_prompt(&mut self, number: usize) {
        self.wait_until("a prompt", |pty| {
            let (row, column) = pty.screen().cursor_position();
            let line = pty.screen().contents_between(row, 0, row, column);
            pty.prompts() >= number && line.len() == "12:00:00> ".len() && line.ends_with("> ")
        });
    }

    pub fn wait_until(&mut self, what: &str, is_there: impl Fn(&Self) -> bool) {
        let deadline = Instant::now() + PATIENCE;
        while !is_there(self) {
            assert!(
                self.receive(deadline),
                "waited in vain for {what}:\n{}",
                self.text()
            );
        }
    }

    /// For what may or may not come.
    pub fn comes_soon(&mut self, is_there: impl Fn(&Self) -> bool) -> bool {
        let deadline = Instant::now() + Duration::from_millis(50);
        while !is_there(self) && self.receive(deadline) {}
        is_there(self)
    }

    fn receive(&mut self, deadline: Instant) -> bool {
        let left = deadline.checked_duration_since(Instant::now());
        let Some(bytes) = left.and_then(|left| self.output.recv_timeout(left).ok()) else {
            return false;
        };
        self.parser.process(&bytes);
        self.sent.extend(bytes);
        true
    }
}

impl Drop for Pty {
    fn drop(&mut self) {
        if matches!(self.child.try_wait(), Ok(None)) {
            let _ = self.child.kill();
        }
    }
}
