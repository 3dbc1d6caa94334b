//! The generator's tests, in one binary because each binary costs a link.
//!
//! `UPDATE_EXPECT=1 cargo test -p sconce-gen` rewrites the snapshots; read the diff before keeping it.

mod bundle;
mod checkout;
mod command;
mod diff;
mod fixtures;
mod history;
mod import;
mod inert_text;
mod manual;
mod mistakes;
mod reading;
mod reserved;
mod schemas;
mod support;
mod upgrade;
