//! Files that Python writes are read here, and the files written here are read by Python.

mod bad_files;
mod checked;
mod describe;
mod foreign;
#[cfg(feature = "hub")]
mod hub;
mod oracle;
mod properties;
mod reading;
mod replacing;
mod scripts;
mod slow;
mod storages;
mod streams;
mod writing;
