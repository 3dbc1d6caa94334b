//! Progress as plain lines on stderr, which suit a terminal and a log alike.

use std::fmt::Display;
use std::fs;
use std::io::{self, Write};
use std::path::Path;
use std::sync::mpsc::{self, RecvTimeoutError};
use std::thread;
use std::time::Duration;

const INTERVAL: Duration = Duration::from_secs(3);

#[derive(Debug, Clone, Copy)]
pub(crate) struct Progress {
    pub shown: bool,
}

impl Progress {
    pub fn say(self, verb: &str, what: impl Display) {
        if self.shown {
            // A closed stderr is no reason to give up a download.
            let _ = writeln!(io::stderr(), "{verb:>12} {what}");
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

fn largest_file(folder: &Path) -> u64 {
    let size = |entry: fs::DirEntry| match entry.metadata() {
        Ok(metadata) if metadata.is_dir() => largest_file(&entry.path()),
        Ok(metadata) => metadata.len(),
        Err(_) => 0,
    };
    fs::read_dir(folder)
        .into_iter()
        .flatten()
        .flatten()
        .map(size)
        .max()
        .unwrap_or(0)
}
