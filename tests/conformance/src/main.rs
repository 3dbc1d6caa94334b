//! Replays the cases that `record` made from PyTorch, and prints how many overloads agree.
//!
//! usage: `replay [--verbose] FILE [OVERLOAD...]`
//!
//! With names such as `add.Tensor`, only they are replayed, and only a mismatch fails. `--verbose` prints each case
//! before it runs, which shows the one that kills the process.

mod arguments;
mod compare;
mod differences;
mod observe;
mod ops;
mod record;
mod report;

use std::process::ExitCode;

use record::Fields;
use report::Report;

type Result<T> = std::result::Result<T, Box<dyn std::error::Error>>;

fn run(mut arguments: Vec<String>) -> Result<bool> {
    let verbose = arguments
        .extract_if(.., |argument| argument == "--verbose")
        .count()
        > 0;
    let (path, only) = arguments
        .split_first()
        .ok_or("usage: replay [--verbose] FILE [OVERLOAD...]")?;
    if sconce_dispatch::omitted().is_empty() {
        return Err(
            "the dispatcher is empty: build this with `tests/dispatch/build sconce-conformance`"
                .into(),
        );
    }
    let mut report = Report::default();
    for record in
        record::read(path.as_ref()).map_err(|error| format!("cannot read {path}: {error}"))?
    {
        let record = record?;
        let name = record["name"].text();
        if !only.is_empty() && !only.iter().any(|wanted| wanted == name) {
            continue;
        }
        let overload = sconce_dispatch::find(name);
        let mut agreements = Vec::new();
        let mut mismatches = Vec::new();
        for (overload, case) in overload.into_iter().cycle().zip(record["cases"].list()) {
            let call = || format!("{name}({})", record::describe(&case["arguments"]));
            if verbose {
                println!("{}", call());
            }
            match compare::replay(overload, case) {
                Ok(agreement) => agreements.push(agreement),
                Err(mismatch) => mismatches.push(format!("{}\n    {mismatch}", call())),
            }
        }
        report.add(&record, overload, &agreements, mismatches);
    }
    Ok(report.print(only.is_empty()))
}

fn main() -> ExitCode {
    // The order of a sum depends on the number of threads. The recorder also uses one.
    for name in ["OMP_NUM_THREADS", "MKL_NUM_THREADS"] {
        // SAFETY: no other thread has started.
        unsafe { std::env::set_var(name, "1") };
    }
    match run(std::env::args().skip(1).collect()) {
        Ok(true) => ExitCode::SUCCESS,
        Ok(false) => ExitCode::FAILURE,
        Err(error) => {
            eprintln!("replay: {error}");
            ExitCode::from(2)
        }
    }
}
