//! Compares generated files with those on disk, and writes the difference.

use std::collections::HashSet;
use std::fmt;
use std::fs::{self, File};
use std::io::{self, ErrorKind, Write};
use std::path::{Path, PathBuf};

use crate::target::Files;
use crate::{Error, Result};

/// How a file on disk differs from what is generated.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Drift {
    /// It has other content.
    Stale,
    /// It does not exist.
    Missing,
    /// It is in a generated folder, but nothing generates it.
    Orphaned,
}

impl fmt::Display for Drift {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(match self {
            Self::Stale => "stale",
            Self::Missing => "missing",
            Self::Orphaned => "orphaned",
        })
    }
}

/// The files under `root` that are not as in `files`, by their paths from `root`.
///
/// # Errors
/// If a file or a folder cannot be read.
pub fn drift(root: &Path, files: &Files) -> Result<Vec<(PathBuf, Drift)>> {
    let mut drift = Vec::new();
    for (path, text) in &files.texts {
        match fs::read(root.join(path)) {
            Ok(bytes) if bytes == text.as_bytes() => {}
            Ok(_) => drift.push((path.into(), Drift::Stale)),
            Err(error) if error.kind() == ErrorKind::NotFound => {
                drift.push((path.into(), Drift::Missing))
            }
            Err(error) => return Err(Error::io("read", &root.join(path), &error)),
        }
    }
    let generated: HashSet<&Path> = files.texts.keys().map(Path::new).collect();
    for folder in files.folders {
        let orphans = files_under(root, Path::new(folder))?.into_iter();
        drift.extend(
            orphans
                .filter(|path| !generated.contains(&**path))
                .map(|path| (path, Drift::Orphaned)),
        );
    }
    Ok(drift)
}

/// Makes the generated folders under `root` hold exactly `files`, touching only what differs.
///
/// # Errors
/// If a file cannot be read, written or removed.
pub fn sync(root: &Path, files: &Files) -> Result<Vec<(PathBuf, Drift)>> {
    let drift = drift(root, files)?;
    for (path, _) in &drift {
        let target = root.join(path);
        match path.to_str().and_then(|path| files.texts.get(path)) {
            Some(text) => replace(&target, text)?,
            None => {
                fs::remove_file(&target).map_err(|error| Error::io("remove", &target, &error))?
            }
        }
    }
    Ok(drift)
}

/// Writes a file through a rename, so that no reader and no crash ever sees half of it.
///
/// # Errors
/// If the file or its folder cannot be written.
pub fn replace(path: &Path, text: &str) -> Result<()> {
    // A link's target is replaced, and the link stays.
    let path = &fs::canonicalize(path).unwrap_or_else(|_| path.to_owned());
    let write = || -> io::Result<()> {
        let folder = std::path::absolute(path)?.with_file_name("");
        fs::create_dir_all(&folder)?;
        let mut draft = tempfile::Builder::new().make_in(folder, |path| File::create_new(path))?;
        draft.write_all(text.as_bytes())?;
        if let Ok(old) = path.metadata() {
            draft.as_file().set_permissions(old.permissions())?;
        }
        Ok(draft.persist(path).map(drop)?)
    };
    write().map_err(|error| Error::io("write", path, &error))
}

/// The files under `root/folder`, sorted, by their paths from `root`. Links are not followed.
///
/// # Errors
/// If a folder exists but cannot be read.
pub fn files_under(root: &Path, folder: &Path) -> Result<Vec<PathBuf>> {
    let failed = |error| Error::io("read", &root.join(folder), &error);
    let entries = match fs::read_dir(root.join(folder)) {
        Err(error) if error.kind() == ErrorKind::NotFound => return Ok(Vec::new()),
        entries => entries.map_err(failed)?,
    };
    let mut paths = Vec::new();
    for entry in entries {
        let entry = entry.map_err(failed)?;
        let path = folder.join(entry.file_name());
        if entry.file_type().map_err(failed)?.is_dir() {
            paths.extend(files_under(root, &path)?);
        } else {
            paths.push(path);
        }
    }
    paths.sort();
    Ok(paths)
}
