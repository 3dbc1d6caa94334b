//! The locked scratch folder in which a release is put together.

use std::fs::{self, File, TryLockError};
use std::path::{self, Path, PathBuf};
use std::process;
use std::time::{Duration, SystemTime};

use super::progress::say;
use crate::error::InCache;
use crate::{Libtorch, Result, layout};

const PREFIX: &str = "partial-";

/// The sole right to write to the cache, and a folder that is removed with it.
pub(super) struct Staging {
    pub folder: PathBuf,
    _lock: File,
}

impl Staging {
    /// Waits for the lock on `releases`, then clears away what killed processes left there.
    pub fn begin(releases: &Path) -> Result<Self> {
        let releases = &path::absolute(releases).or_cannot("find", releases)?;
        fs::create_dir_all(releases).or_cannot("create", releases)?;
        let path = releases.join("lock");
        let lock = File::create(&path).or_cannot("create", &path)?;
        if let Err(TryLockError::WouldBlock) = lock.try_lock() {
            say("Waiting", "for another process that is fetching libtorch");
        }
        lock.lock().or_cannot("lock", &path)?;

        for entry in fs::read_dir(releases)
            .or_cannot("read", releases)?
            .flatten()
        {
            if entry.file_name().to_string_lossy().starts_with(PREFIX) {
                // The pip of a killed process may still be writing there; the next run gets it.
                let _ = fs::remove_dir_all(entry.path());
            }
        }
        let folder = releases.join(format!("{PREFIX}{}", process::id()));
        fs::create_dir(&folder).or_cannot("create", &folder)?;
        Ok(Self {
            folder,
            _lock: lock,
        })
    }

    /// The folder to unpack into.
    pub fn tree(&self) -> PathBuf {
        self.folder.join("tree")
    }

    /// Renames the tree to `folder`, in place of any damaged one.
    pub fn publish(&self, folder: &Path) -> Result<Libtorch> {
        self.settle_libraries()?;
        if folder.exists() {
            fs::rename(folder, self.folder.join("damaged")).or_cannot("replace", folder)?;
        }
        fs::rename(self.tree(), folder).or_cannot("create", folder)?;
        Libtorch::open(folder)
    }

    /// Flushes the libraries, and dates them before this build. The build script watches one, and
    /// Cargo would run it again, rebuilding all above it, for a file newer than its own start.
    fn settle_libraries(&self) -> Result<()> {
        let yesterday = SystemTime::now() - Duration::from_secs(24 * 60 * 60);
        for path in layout::entries(&self.tree().join("lib")) {
            (File::options().write(true).open(&path))
                .and_then(|file| file.set_modified(yesterday).and_then(|()| file.sync_all()))
                .or_cannot("write", &path)?;
        }
        Ok(())
    }
}

impl Drop for Staging {
    fn drop(&mut self) {
        // What cannot be removed now is removed by the next `begin`.
        let _ = fs::remove_dir_all(&self.folder);
    }
}
