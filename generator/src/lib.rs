//! Turns `ops.yaml` into sconce's C shim, FFI layer and safe methods, and a library's ops file into
//! a Rust module.
//!
//! The pipeline is [`ops_file`] (parse), `lower` (check, and make one [`plan`] for each op), an
//! [emitter](target) (plans to text) and [`write`](mod@write). [`import`] merges a libtorch release into the
//! file, and [`diff`] and [`coverage`] report on it.
//!
//! The `sconce-gen` command and the format of `ops.yaml` are stable. This library is the command's
//! implementation, and changes with any release.

pub mod coverage;
pub mod diff;
mod error;
mod functionals;
pub mod import;
mod lower;
pub mod names;
pub mod ops_file;
pub mod plan;
mod problem;
pub mod schema;
pub mod target;
mod text;
pub mod write;

pub use error::{Error, Result};
pub use sconce_libtorch::Release;
pub use text::one_line;

use ops_file::OpsFile;
use plan::Api;
use problem::Problem;
use target::aten::Aten;

/// Parses, checks and lowers the bytes of an ops file. `name` is what errors call the file. `aten` is
/// the emitter, unless the file is a library's.
///
/// # Errors
/// Every mistake in the file, at once.
pub fn load(aten: &Aten, name: &str, bytes: &[u8]) -> Result<(OpsFile, Api)> {
    let (text, fault) = ops_file::decode(bytes);
    if let Some(problem) = fault {
        return Err(problem::report(name, &text, vec![problem]));
    }
    let mut problems = Vec::new();
    let file = OpsFile::read(&text, &mut problems);
    let api = lower::lower(
        target::choose(aten, file.namespace.as_deref()),
        &file,
        &mut problems,
    );
    if problems.is_empty() {
        Ok((file, api))
    } else {
        Err(problem::report(name, &text, problems))
    }
}

/// [`load`] for a file on disk.
///
/// # Errors
/// If it cannot be read, or has mistakes.
pub fn load_path(aten: &Aten, path: &std::path::Path) -> Result<(OpsFile, Api)> {
    use std::io::Read;

    let mut bytes = Vec::new();
    std::fs::File::open(path)
        .and_then(|file| {
            file.take(ops_file::MAX_BYTES as u64 + 1)
                .read_to_end(&mut bytes)
        })
        .map_err(|error| Error::io("read", path, &error))?;
    load(aten, &path.display().to_string(), &bytes)
}
