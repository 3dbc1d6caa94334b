//! What a whole program prints and how it ends. Each case is a run of this one, with a `main` of its
//! own, since returning from that is one of the endings.

use std::process::{self, Command, ExitCode, Output};
use std::sync::{Arc, Barrier};
use std::{env, thread};

use sconce::data::{DataLoader, Dataset};
use sconce::prelude::*;

const CASE: &str = "SCONCE_TEST_CASE";
const STATUS: u8 = 7;

fn run(case: &str, backtrace: &str) -> (Output, String, String) {
    let mut command = Command::new(env::current_exe().unwrap());
    command.envs([(CASE, case), ("RUST_BACKTRACE", backtrace)]);
    let output = command.env_remove("RUST_LIB_BACKTRACE").output().unwrap();
    let [out, err] =
        [&output.stdout, &output.stderr].map(|it| String::from_utf8_lossy(it).into_owned());
    (output, out, err)
}

fn work() -> Result<Tensor> {
    let x = Tensor::rand([48, 48])?;
    x.matmul(&x)?.fft_fft()?.abs()?.softmax(0)?.linalg_svdvals()
}

struct Busy;

impl Dataset for Busy {
    type Item = Tensor;

    fn len(&self) -> usize {
        100_000
    }

    fn get(&self, _: usize) -> Result<Tensor> {
        work()
    }
}

fn start_busy_threads() {
    let started = Arc::new(Barrier::new(3));
    for started in [Arc::clone(&started), Arc::clone(&started)] {
        thread::spawn(move || {
            work().unwrap();
            started.wait();
            loop {
                work().unwrap();
            }
        });
    }
    started.wait();
}

/// `std` of one element warns at every call.
fn warn_twice() -> Result<()> {
    (0..2).try_for_each(|_| Tensor::ones([1])?.std().map(drop))
}

#[inline(never)]
fn seventeenth_block() -> Result<Tensor> {
    Tensor::ones([2])?.add(&Tensor::ones([3])?)
}

fn play(case: &str) -> Result<()> {
    extern "C" fn handler() {
        // SAFETY: the text ends with a zero. It stays in C's buffer until that is flushed.
        unsafe { libc::printf(c", then the handler".as_ptr()) };
    }
    // SAFETY: the handler lives as long as the program.
    unsafe { libc::atexit(handler) };
    print!("first the program");
    match case {
        "return" => start_busy_threads(),
        "return after joining" => drop(thread::spawn(work).join()),
        "exit in a loop" => {
            let loader = DataLoader::new_with(Busy, |o| o.num_workers(2).prefetch_factor(1000))?;
            let mut batches = loader.iter();
            batches.nth(3).unwrap()?;
            process::exit(STATUS.into());
        }
        "exit on a thread" | "exit on a bystander" => {
            start_busy_threads();
            let is_user = case == "exit on a thread";
            let end = move || {
                is_user.then(work);
                process::exit(STATUS.into())
            };
            thread::spawn(end).join().unwrap()
        }
        "warn" => warn_twice()?,
        "silence" => {
            sconce::set_warning_handler(|_| {});
            warn_twice()?;
        }
        "log" => {
            sconce::set_warning_handler(|warning| eprintln!("log: {warning}"));
            thread::spawn(warn_twice).join().unwrap()?;
            warn_twice()?;
        }
        _ => drop(seventeenth_block()?),
    }
    Ok(())
}

fn main() -> Result<ExitCode> {
    if let Ok(case) = env::var(CASE) {
        return play(&case).map(|()| STATUS.into());
    }
    let endings = [
        "return",
        "return after joining",
        "exit in a loop",
        "exit on a thread",
        "exit on a bystander",
    ];
    // Only glibc lets a program end among busy threads.
    let times = if cfg!(all(target_os = "linux", target_env = "gnu")) {
        4
    } else {
        0
    };
    for case in endings.repeat(times) {
        let (output, out, err) = run(case, "0");
        assert_eq!(
            output.status.code(),
            Some(STATUS.into()),
            "{case}: {output:?}"
        );
        assert_eq!(
            (&*out, &*err),
            ("first the program, then the handler", ""),
            "{case}"
        );
    }
    println!(
        "endings: {} runs ended with their own status",
        endings.len() * times
    );

    for (case, start) in [
        ("warn", "warning from libtorch: std()"),
        ("log", "log: std()"),
    ] {
        let (_, _, err) = run(case, "0");
        assert!(err.starts_with(start) && err.lines().count() == 1, "{err}");
    }
    assert_eq!(run("silence", "0").2, "");

    let (plain, traced) = (run("fail", "0").2, run("fail", "1").2);
    assert!(
        plain.contains("add.Tensor") && !plain.contains("endings.rs"),
        "{plain}"
    );
    assert!(
        traced.contains("seventeenth_block") && traced.contains("endings.rs:"),
        "{traced}"
    );
    println!("endings: warnings and backtraces are as asked for");
    Ok(ExitCode::SUCCESS)
}
