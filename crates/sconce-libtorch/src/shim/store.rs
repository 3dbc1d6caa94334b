//! Compiled shims and objects, kept in the user's cache under the hash of their inputs.

use std::cmp::Reverse;
use std::fs::{self, File};
use std::hash::{DefaultHasher, Hash, Hasher};
use std::io::{self, Write};
use std::path::{Path, PathBuf};
use std::time::SystemTime;

use crate::layout;

/// Beyond this many bytes, the files that were used longest ago go.
const LIMIT: u64 = 200_000_000;
const LOCK: &str = "lock";

/// The name of the file that `inputs` give.
pub fn name(inputs: impl Hash, extension: &str) -> String {
    let mut hasher = DefaultHasher::new();
    inputs.hash(&mut hasher);
    format!("{:016x}.{extension}", hasher.finish())
}

/// Reads a file of the user's cache. It takes no lock, since a file there is whole or absent.
pub fn peek(name: &str) -> Option<Vec<u8>> {
    get(&user_folder()?, name)
}

/// The sole right to write to a folder of compiled files.
pub struct Store {
    folder: PathBuf,
    _lock: File,
}

impl Store {
    /// Waits for the user's cache, or takes `fallback` if that cannot be written.
    pub fn lock(fallback: &Path) -> io::Result<Self> {
        let lock = |folder: PathBuf| {
            fs::create_dir_all(&folder)?;
            let lock = File::create(folder.join(LOCK))?;
            lock.lock()?;
            Ok(Self {
                folder,
                _lock: lock,
            })
        };
        match user_folder().map(lock) {
            Some(Ok(store)) => Ok(store),
            _ => lock(fallback.to_owned()),
        }
    }

    pub fn get(&self, name: &str) -> Option<Vec<u8>> {
        get(&self.folder, name)
    }

    /// Stores a file if it can: a full cache slows the next build, but does not stop this one.
    pub fn put(&self, name: &str, bytes: &[u8]) {
        let partial = self.folder.join(format!("{name}.partial"));
        let stored = File::create(&partial).and_then(|mut file| {
            file.write_all(bytes)?;
            file.sync_all()?;
            fs::rename(&partial, self.folder.join(name))
        });
        if stored.is_err() {
            let _ = fs::remove_file(partial);
        }
    }

    pub fn prune(&self) {
        let mut files: Vec<_> = (fs::read_dir(&self.folder).into_iter().flatten().flatten())
            .filter(|entry| entry.file_name() != LOCK)
            .filter_map(|entry| Some((entry.metadata().ok()?, entry.path())))
            .collect();
        files.sort_by_key(|(metadata, _)| Reverse(metadata.modified().ok()));
        let mut total = 0;
        for (metadata, path) in files {
            total += metadata.len();
            if total > LIMIT {
                let _ = fs::remove_file(path);
            }
        }
    }
}

fn user_folder() -> Option<PathBuf> {
    Some(layout::user_cache()?.join("shim"))
}

fn get(folder: &Path, name: &str) -> Option<Vec<u8>> {
    let path = folder.join(name);
    // Marks it as used, for `prune`. A read-only cache is still of use.
    let _ = File::open(&path).and_then(|file| file.set_modified(SystemTime::now()));
    fs::read(path).ok()
}
