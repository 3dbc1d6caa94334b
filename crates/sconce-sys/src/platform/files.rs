//! What saving and loading need of files beyond the portable part of `std`.

use std::ffi::CString;
use std::fs::{File, Metadata, Permissions};
use std::io;
use std::os::unix::fs::{FileTypeExt, MetadataExt, OpenOptionsExt, PermissionsExt, fchown};
use std::path::Path;

pub use std::os::fd::IntoRawFd;
pub use std::os::unix::fs::{FileExt, symlink};

/// Whether `path` is a named pipe.
pub fn is_pipe(path: &Path) -> bool {
    path.metadata()
        .is_ok_and(|found| found.file_type().is_fifo())
}

/// Makes a file, which only its owner may read if it `is_private`.
pub fn create_new(path: &Path, is_private: bool) -> io::Result<File> {
    File::options()
        .write(true)
        .create_new(true)
        .mode(if is_private { 0o600 } else { 0o666 })
        .open(path)
}

/// Opens a file to write, without following a link or waiting for a pipe's reader.
pub fn open_plain(path: &Path) -> io::Result<File> {
    File::options()
        .write(true)
        .custom_flags(libc::O_NOFOLLOW | libc::O_NONBLOCK)
        .open(path)
}

/// This machine's name, padded with zeros.
pub fn host_name() -> [u8; 256] {
    let mut name = [0; 256];
    // SAFETY: the buffer has this length. After a failure it is still a name.
    unsafe { libc::gethostname(name.as_mut_ptr().cast(), name.len()) };
    name
}

/// Whether this user may write to `path`.
pub fn may_write(path: &Path) -> bool {
    // SAFETY: the path is a C string.
    let access = |path: CString| unsafe { libc::access(path.as_ptr(), libc::W_OK) };
    CString::new(path.as_os_str().as_encoded_bytes()).is_ok_and(|path| access(path) == 0)
}

/// Gives a private file the owner, group and permissions of the old one, as far as this user and the
/// file system can. It is never more open than that was.
pub fn inherit(file: &File, old: &Metadata) {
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

/// Whether `path` still names the open `file`.
pub fn is_same_file(file: &File, path: &Path) -> bool {
    let identity = |found: Metadata| (found.dev(), found.ino());
    matches!((file.metadata().map(identity), path.symlink_metadata().map(identity)), (Ok(a), Ok(b)) if a == b)
}
