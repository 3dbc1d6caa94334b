//! Replaces a file in one step.

use std::fs::{self, File, TryLockError};
use std::io;
use std::path::{Path, PathBuf};

use sconce_core::{Error, ErrorKind, Result};
use sconce_sys::platform::files::{
    create_new, host_name, inherit, is_same_file, may_write, open_plain,
};

/// As many as Linux follows.
const MOST_LINKS: usize = 40;
/// The search for abandoned drafts ends after so many free names in a row.
const FREE_NAMES: usize = 16;

/// Has `write` fill a new file beside `path`, given open and by name, and then renames that.
pub fn replace(path: &Path, write: impl FnOnce(&File, &Path) -> Result<()>) -> Result<()> {
    let path = behind_links(path)?;
    let old = path.metadata().ok();
    let is_replaceable = old.as_ref().is_none_or(|old| old.is_file());
    let Some(folder) = path.parent().filter(|_| is_replaceable) else {
        return Err(Error::new(ErrorKind::Io, "it is not a regular file"));
    };
    // A rename would ask only the folder's permission.
    if old
        .as_ref()
        .is_some_and(|old| old.permissions().readonly() || !may_write(&path))
    {
        let message = "it is read-only; change its permissions or remove it first";
        return Err(Error::new(ErrorKind::Io, message));
    }
    let draft = Draft::create(folder, old.is_some())?;
    if let Some(old) = &old {
        inherit(&draft.file, old);
    }
    write(&draft.file, &draft.path)?;
    draft.file.sync_all()?;
    if !draft.is_in_place() {
        return Err(Error::new(
            ErrorKind::Io,
            "something removed its temporary file",
        ));
    }
    fs::rename(&draft.path, &path)?;
    // The new file is in place, so a folder that cannot be synced is no failure.
    let _ = File::open(folder).and_then(|folder| folder.sync_all());
    Ok(())
}

/// A link stays a link, also if its target is not there yet.
fn behind_links(path: &Path) -> Result<PathBuf> {
    let mut path = std::path::absolute(path)?;
    for _ in 0..MOST_LINKS {
        let Ok(target) = path.read_link() else {
            return Ok(path);
        };
        path.pop();
        path.push(target);
    }
    Err(Error::new(
        ErrorKind::Io,
        "its symbolic links go round in a circle",
    ))
}

/// A temporary file, which is removed unless it has been renamed.
///
/// Its writer holds a lock on it, so one without a lock was left by a process that was killed. Its
/// name has the machine's in it, since some network file systems keep each machine's locks apart.
struct Draft {
    file: File,
    path: PathBuf,
}

impl Draft {
    fn create(folder: &Path, is_private: bool) -> io::Result<Self> {
        let host = crc32fast::hash(&host_name());
        let name = |number: usize| folder.join(format!(".sconce-{host:08x}-{number}.tmp"));

        let (mut number, mut free) = (0, 0);
        while free < FREE_NAMES {
            free = if Self::remove_if_abandoned(name(number)) {
                0
            } else {
                free + 1
            };
            number += 1;
        }
        for path in (0..).map(name) {
            let file = match create_new(&path, is_private) {
                Err(error) if error.kind() == io::ErrorKind::AlreadyExists => continue,
                file => file?,
            };
            // Until the file is locked, another save may remove it as abandoned. On a file system without locks, no save does.
            if !matches!(file.try_lock(), Err(TryLockError::WouldBlock)) {
                let draft = Self { file, path };
                if draft.is_in_place() {
                    return Ok(draft);
                }
            }
        }
        Err(io::ErrorKind::AlreadyExists.into())
    }

    /// Tells whether the name was taken.
    fn remove_if_abandoned(path: PathBuf) -> bool {
        let found = open_plain(&path);
        let is_taken = found.is_ok() || path.symlink_metadata().is_ok();
        if let Some(file) = found.ok().filter(|file| file.try_lock().is_ok()) {
            drop(Self { file, path });
        }
        is_taken
    }

    fn is_in_place(&self) -> bool {
        is_same_file(&self.file, &self.path)
    }
}

impl Drop for Draft {
    fn drop(&mut self) {
        if self.is_in_place() {
            let _ = fs::remove_file(&self.path);
        }
    }
}
