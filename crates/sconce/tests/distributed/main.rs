//! Process groups on loopback. Most tests run their ranks as threads, and some as processes.

mod collectives;
mod faults;
mod gpu;
mod joining;
mod python;
mod ranks;
mod training;
