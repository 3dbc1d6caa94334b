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

pub fn say(verb: &str, what: impl Display) {
    // A closed stderr is no reason to give up a download.
    let _ = writeln!(io::stderr(), "{verb:>12} {what}");
    // Cargo hides a build script's stderr. The line takes the place of its bar, which it redraws.
    if env::var_os("CARGO_CFG_TARGET_OS").is_some() {
        let terminal = fs::File::options().write(true).open("/dev/tty");
        let line = format!("\r\x1b[K{verb:>12} {what}\n");
        let _ = terminal.and_then(|mut it| it.write_all(line.as_bytes()));
    }
}

/// Runs `work`, and reports the size of the largest file in `folder` as it grows.
pub fn watch<T>(folder: &Path, work: impl FnOnce() -> T) -> T {
    thread::scope(|scope| {
        let (_running, finished) = mpsc::channel::<()>();
        scope.spawn(move || {
            while finished.recv_timeout(INTERVAL) == Err(RecvTimeoutError::Timeout) {
                say("", format_args!("{} MB", largest_file(folder) / 1_000_000));
            }
        });
        work()
    })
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
