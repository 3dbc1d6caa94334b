//! Our side of `tests/benchmark.py`: `time_load FILE [mmap]` prints what that script's own
//! `measure` does.

use std::time::Instant;

use sconce_core::{Result, Tensor};
use sconce_io::Value;

fn status(field: &str) -> Result<f64> {
    let status = std::fs::read_to_string("/proc/self/status")?;
    let value = status
        .split_whitespace()
        .skip_while(|word| *word != field)
        .nth(1);
    Ok(1024.
        * value
            .and_then(|kibibytes| kibibytes.parse().ok())
            .unwrap_or(f64::NAN))
}

fn main() -> Result<()> {
    let arguments: Vec<_> = std::env::args().skip(1).collect();
    Tensor::ones([1 << 16])?.sum()?;
    let (before, start) = (status("VmRSS:")?, Instant::now());
    // SAFETY: nothing writes to the benchmark's files once they are made.
    let value = sconce_io::load_with(&arguments[0], |o| unsafe { o.mmap(arguments.len() > 1) })?;
    let (loaded, peak) = (start.elapsed().as_secs_f64(), status("VmHWM:")? - before);
    let entries = value
        .as_dict()
        .unwrap_or_default()
        .iter()
        .map(|(_, value)| value);
    for tensor in entries.chain([&value]).filter_map(Value::as_tensor) {
        tensor.sum()?;
    }
    println!("{loaded} {} {peak}", start.elapsed().as_secs_f64());
    Ok(())
}
