//! Replaces a file in one step.

use std::ffi::CString;
use std::fs::{self, File, Metadata, Permissions, TryLockError};
use std::io;
use std::os::unix::fs::{MetadataExt, OpenOptionsExt, PermissionsExt, fchown};
use std::path::{Path, PathBuf};

use sconce_core::{Error, ErrorKind, Result};

/// As many as Linux follows.
const MOST_LINKS: usize = 40;
/// The search for abandoned drafts ends after so many free names in a row.
const FREE_NAMES: usize = 16;

/// Has `write` fill a new file beside `path`, given open and by name, and then renames that.
pub(crate) fn replace(path: &Path, write: impl FnOnce(&File, &Path) -> Result<()>) -> Result<()> {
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
    let draft = Draft::create(folder, if old.is_some() { 0o600 } else { 0o666 })?;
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

fn may_write(path: &Path) -> bool {
    // SAFETY: the path is a C string.
    let access = |path: CString| unsafe { libc::access(path.as_ptr(), libc::W_OK) };
    CString::new(path.as_os_str().as_encoded_bytes()).is_ok_and(|path| access(path) == 0)
}

/// Gives a private file the owner, group and permissions of the old one, as far as this user and the
/// file system can. It is never more open than that was.
fn inherit(file: &File, old: &Metadata) {
    let _ = fchown(file, Some(old.uid()), Some(old.gid()))
        .or_else(|_| fchown(file, None, Some(old.gid())));
    let has_group = file.metadata().is_ok_and(|new| new.gid() == old.gid());
    // The members of another group get no more than everyone had.
    let allowed = if has_group {
        0o777
    } else {
        0o707 | (old.mode() & 0o007) << 3
    };
    let _ = file.set_permissions(Permissions::from_mode(old.mode() & allowed));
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
    fn create(folder: &Path, mode: u32) -> io::Result<Self> {
        let mut host = [0u8; 256];
        // SAFETY: the buffer has this length. After a failure it is still a name.
        unsafe { libc::gethostname(host.as_mut_ptr().cast(), host.len()) };
        let host = crc32fast::hash(&host);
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
            let file = match File::options()
                .write(true)
                .create_new(true)
                .mode(mode)
                .open(&path)
            {
                Err(error) if error.kind() == io::ErrorKind::AlreadyExists => continue,
                file => file?,
            };
            // Another save may take it for abandoned until it is locked. Without locks none does.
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
        let flags = libc::O_NOFOLLOW | libc::O_NONBLOCK;
        let found = File::options().write(true).custom_flags(flags).open(&path);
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

/// Whether `path` still names the open `file`.
pub(crate) fn is_same_file(file: &File, path: &Path) -> bool {
    let identity = |found: Metadata| (found.dev(), found.ino());
    matches!((file.metadata().map(identity), path.symlink_metadata().map(identity)), (Ok(a), Ok(b)) if a == b)
}
