//! For `tests/benchmark.py`: `time_save FILE NEW_FILE` prints the seconds that the save takes.

use std::time::Instant;

fn main() -> sconce_core::Result<()> {
    let arguments: Vec<_> = std::env::args().skip(1).collect();
    let value = sconce_io::load(&arguments[0])?;
    let start = Instant::now();
    sconce_io::save(&value, &arguments[1])?;
    println!("{}", start.elapsed().as_secs_f64());
    Ok(())
}
