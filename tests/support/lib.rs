//! Starts the other processes that tests need.

use std::path::Path;
use std::process::Command;
use std::{env, thread};

/// The Python that has the oracle, PyTorch.
pub fn python() -> Command {
    Command::new(Path::new(env!("CARGO_MANIFEST_DIR")).with_file_name("python"))
}

/// The calling test alone, in a process of its own. It prints `1 passed` if it has run well.
pub fn this_test() -> Command {
    let mut command = Command::new(env::current_exe().unwrap());
    command.args([
        "--exact",
        thread::current().name().unwrap(),
        "--include-ignored",
        "--nocapture",
    ]);
    command
}
