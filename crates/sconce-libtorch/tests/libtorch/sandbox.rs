//! An environment in which pip sees only our index, and the user's cache is a temporary folder.

use std::ffi::{OsStr, OsString};
use std::path::{Path, PathBuf};
use std::sync::{Mutex, MutexGuard, PoisonError};
use std::{env, fs};

use sconce_libtorch::{Cache, Wheel};
use tempfile::TempDir;

use crate::fixtures::FakeWheel;
use crate::index::Index;

/// The environment is the process's, so tests that depend on it take turns.
static TURN: Mutex<()> = Mutex::new(());

pub struct Sandbox {
    pub index: Index,
    folder: TempDir,
    saved: Vec<(OsString, Option<OsString>)>,
    _turn: MutexGuard<'static, ()>,
}

impl Sandbox {
    pub fn new() -> Self {
        let mut sandbox = Self {
            _turn: TURN.lock().unwrap_or_else(PoisonError::into_inner),
            index: Index::start(),
            folder: TempDir::new().unwrap(),
            saved: Vec::new(),
        };
        for (name, _) in env::vars_os() {
            let upper = name.to_string_lossy().to_uppercase();
            let steers_the_search = ["LIBTORCH", "VIRTUAL_ENV", "CONDA_PREFIX"].contains(&&*upper);
            if steers_the_search || upper.starts_with("PIP_") || upper.ends_with("_PROXY") {
                sandbox.replace(&name, None);
            }
        }
        sandbox.set("PIP_CONFIG_FILE", "/dev/null");
        sandbox.set("PIP_RETRIES", "1");
        sandbox.set("PIP_INDEX_URL", sandbox.index.url.clone());
        sandbox.set("XDG_CACHE_HOME", sandbox.path("cache"));
        sandbox
    }

    pub fn set(&mut self, name: &str, value: impl AsRef<OsStr>) {
        self.replace(name.as_ref(), Some(value.as_ref()));
    }

    pub fn path(&self, name: &str) -> PathBuf {
        self.folder.path().canonicalize().unwrap().join(name)
    }

    pub fn cache(&self) -> Cache {
        Cache::at(self.path("cache/sconce"))
    }

    /// Adds `wheels` to the index, and gives their pins.
    pub fn publish(&self, wheels: &[FakeWheel]) -> Vec<Wheel> {
        self.index.state().wheels.extend_from_slice(wheels);
        wheels.iter().map(FakeWheel::pin).collect()
    }

    pub fn downloads(&self) -> usize {
        self.index.state().downloads
    }

    /// Asserts that the cache holds these folders and nothing else.
    #[track_caller]
    pub fn assert_cached(&self, expected: &[&Path]) {
        let mut found: Vec<_> = (fs::read_dir(self.path("cache/sconce/libtorch"))
            .into_iter()
            .flatten())
        .map(|entry| entry.unwrap().path())
        .filter(|path| !path.ends_with("lock"))
        .collect();
        found.sort();
        assert_eq!(found, expected);
    }

    fn replace(&mut self, name: &OsStr, value: Option<&OsStr>) {
        self.saved.push((name.into(), env::var_os(name)));
        put(name, value);
    }
}

impl Drop for Sandbox {
    fn drop(&mut self) {
        for (name, value) in self.saved.iter().rev() {
            put(name, value.as_deref());
        }
    }
}

fn put(name: &OsStr, value: Option<&OsStr>) {
    // SAFETY: these tests read the environment only through `std`, which locks it.
    unsafe {
        match value {
            Some(value) => env::set_var(name, value),
            None => env::remove_var(name),
        }
    }
}
