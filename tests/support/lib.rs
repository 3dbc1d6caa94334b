//! Finds the files that tests need, and starts their other processes.

use std::path::{Path, PathBuf};
use std::process::Command;
use std::{env, thread};

/// A file of the checkout, or of the copy in `SCONCE_TEST_CHECKOUT` where the tests were built on
/// another machine.
pub fn file(path: &str) -> PathBuf {
    let built_in = Path::new(env!("CARGO_MANIFEST_DIR")).join("../..");
    (env::var_os("SCONCE_TEST_CHECKOUT").map_or(built_in, PathBuf::from)).join(path)
}

/// A path in the folder `tmp` of the target folder that the test runs from.
pub fn scratch(name: &str) -> PathBuf {
    let program = env::current_exe().unwrap();
    program.ancestors().nth(3).unwrap().join("tmp").join(name)
}

/// Whether the GPUs are those of `tests/gpu/simulated`. The oracle then runs on the CPU.
pub fn is_simulated() -> bool {
    env::var_os("SCONCE_TEST_SIMULATED").is_some()
}

/// The Python that has the oracle, PyTorch.
pub fn python() -> Command {
    Command::new(file("tests/python"))
}

/// That Python, about to run a script of the checkout.
pub fn script(path: &str) -> Command {
    let mut command = python();
    command.arg(file(path));
    command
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
