//! Progress as plain lines on stderr, which suit a terminal and a log alike.

use std::fmt::Display;
use std::io::{self, Write};
use std::path::Path;
use std::sync::mpsc::{self, RecvTimeoutError};
use std::thread;
use std::time::Duration;
use std::{env, fs};

use crate::layout;

const INTERVAL: Duration = Duration::from_secs(3);

#[derive(Debug, Clone, Copy)]
pub(crate) struct Progress {
    pub shown: bool,
}

impl Progress {
    pub fn say(self, verb: &str, what: impl Display) {
        if !self.shown {
            return;
        }
        // A closed stderr is no reason to give up a download.
        let _ = writeln!(io::stderr(), "{verb:>12} {what}");
        // Cargo hides a build script's stderr. The line takes the place of its bar, which it redraws.
        if env::var_os("CARGO_CFG_TARGET_OS").is_some() {
            let terminal = fs::File::options().write(true).open("/dev/tty");
            let _ = terminal
                .and_then(|mut it| it.write_all(format!("\r\x1b[K{verb:>12} {what}\n").as_bytes()));
        }
    }

    /// Runs `work`, and reports the size of the largest file in `folder` as it grows.
    pub fn watch<T>(self, folder: &Path, work: impl FnOnce() -> T) -> T {
        if !self.shown {
            return work();
        }
        thread::scope(|scope| {
            let (_running, finished) = mpsc::channel::<()>();
            scope.spawn(move || {
                while finished.recv_timeout(INTERVAL) == Err(RecvTimeoutError::Timeout) {
                    self.say("", format_args!("{} MB", largest_file(folder) / 1_000_000));
                }
            });
            work()
        })
    }
}

fn largest_file(path: &Path) -> u64 {
    let inside = layout::entries(path)
        .into_iter()
        .map(|it| largest_file(&it));
    inside
        .chain(path.metadata().map(|it| it.len()))
        .max()
        .unwrap_or(0)
}
