//! One Python for all tests, since importing PyTorch takes seconds.

use std::io::{BufRead, BufReader, Write};
use std::path::PathBuf;
use std::process::{Child, Stdio};
use std::sync::{LazyLock, Mutex};

static FOLDER: LazyLock<PathBuf> = LazyLock::new(|| {
    let folder = sconce_test::scratch("files");
    std::fs::create_dir_all(&folder).unwrap();
    // Python removes it when this program ends.
    tempfile::tempdir_in(folder).unwrap().keep()
});

static PYTHON: LazyLock<Mutex<Child>> = LazyLock::new(|| {
    let mut python = sconce_test::script("crates/sconce-io/tests/files/oracle.py")
        .arg(&*FOLDER)
        .arg(std::env::consts::ARCH)
        .stdin(Stdio::piped())
        .stdout(Stdio::piped())
        .spawn()
        .unwrap();
    exchange(&mut python, &["write_all"]).unwrap();
    Mutex::new(python)
});

fn exchange(python: &mut Child, request: &[&str]) -> Result<String, String> {
    let request = serde_json::to_string(request).unwrap();
    writeln!(python.stdin.as_mut().unwrap(), "{request}").unwrap();
    let mut line = String::new();
    BufReader::new(python.stdout.as_mut().unwrap())
        .read_line(&mut line)
        .unwrap();
    let answer: Result<String, String> = serde_json::from_str(&line).expect("Python has ended");
    answer.inspect_err(|trace| eprintln!("{trace}"))
}

/// Calls a function of `oracle.py`, in the folder of the files.
pub fn ask(function: &str, argument: &str) -> String {
    let answer = exchange(&mut PYTHON.lock().unwrap(), &[function, argument]);
    answer.expect("Python raised an exception")
}

/// The path of a file that Python has written, or is to read.
pub fn path(name: &str) -> PathBuf {
    LazyLock::force(&PYTHON);
    FOLDER.join(name)
}
