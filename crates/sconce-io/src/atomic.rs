//! Replaces a file in one step.

use std::fs::{self, File};
use std::path::{Path, PathBuf};
use std::sync::atomic::{AtomicU64, Ordering};
use std::{io, process};

use sconce_core::{Error, ErrorKind, Result};

/// Has `write` fill a new file beside `path`, given open and by name, and then renames that.
pub(crate) fn replace(path: &Path, write: impl FnOnce(&File, &Path) -> Result<()>) -> Result<()> {
    // A link stays a link.
    let path = path.canonicalize().or_else(|_| std::path::absolute(path))?;
    let old = path.metadata().ok();
    let is_replaceable = old.as_ref().is_none_or(|old| old.is_file());
    let Some(folder) = path.parent().filter(|_| is_replaceable) else {
        return Err(Error::new(ErrorKind::Io, "it is not a regular file"));
    };
    let (file, draft) = Draft::create(folder)?;
    write(&file, &draft.0)?;
    if let Some(old) = old {
        // Some file systems have no permissions to set.
        let _ = file.set_permissions(old.permissions());
    }
    file.sync_all()?;
    fs::rename(&draft.0, &path)?;
    // The new file is in place, so a folder that cannot be synced is no failure.
    let _ = File::open(folder).and_then(|folder| folder.sync_all());
    Ok(())
}

/// A temporary file, which is removed unless it has been renamed.
struct Draft(PathBuf);

impl Draft {
    fn create(folder: &Path) -> io::Result<(File, Self)> {
        static NEXT: AtomicU64 = AtomicU64::new(0);
        loop {
            let number = NEXT.fetch_add(1, Ordering::Relaxed);
            let path = folder.join(format!(".sconce-{}-{number}.tmp", process::id()));
            match File::create_new(&path) {
                Err(error) if error.kind() == io::ErrorKind::AlreadyExists => {}
                file => return Ok((file?, Self(path))),
            }
        }
    }
}

impl Drop for Draft {
    fn drop(&mut self) {
        let _ = fs::remove_file(&self.0);
    }
}
