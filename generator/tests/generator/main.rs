//! The generator's tests, in one binary because each binary costs a link.
//!
//! `UPDATE_EXPECT=1 cargo test -p sconce-gen` rewrites the snapshots; read the diff before keeping it.

mod adapters;
mod bundle;
mod changed_code;
mod checkout;
mod command;
mod comments;
mod diff;
mod examples;
mod fixtures;
mod history;
mod import;
mod inert_text;
mod kernels;
mod library;
mod manual;
mod mistakes;
mod mutations;
mod reading;
mod reserved;
mod schemas;
#[cfg(target_os = "linux")]
mod shared_objects;
mod support;
mod table;
mod upgrade;
mod upstream;
mod whole_api;
mod whole_upgrade;
