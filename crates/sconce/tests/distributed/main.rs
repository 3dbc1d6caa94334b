//! Process groups on loopback. Most tests run their ranks as threads, and some as processes.

mod collectives;
mod faults;
mod gpu;
mod joining;
#[cfg(target_os = "linux")]
mod listening;
mod python;
mod ranks;
mod training;
