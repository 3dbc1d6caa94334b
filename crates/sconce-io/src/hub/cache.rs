//! One model's part of the cache, laid out as `huggingface_hub` does it.

use std::fs;
use std::io::{self, Write};
use std::path::{Path, PathBuf};

use sconce_core::Result;
use sconce_sys::platform::files::symlink;

use crate::files::atomic;

pub(super) struct Cache {
    folder: PathBuf,
    locks: PathBuf,
}

pub(super) fn is_hexadecimal(text: &str) -> bool {
    !text.is_empty() && text.bytes().all(|digit| digit.is_ascii_hexdigit())
}

/// Whether a revision names a commit, and so never moves.
pub(super) fn is_commit(revision: &str) -> bool {
    revision.len() == 40 && is_hexadecimal(revision)
}

impl Cache {
    pub fn new(root: &Path, model: &str) -> Self {
        let name = format!("models--{}", model.replace('/', "--"));
        Self {
            folder: root.join(&name),
            locks: root.join(".locks").join(name),
        }
    }

    /// The commit that a branch or a tag was last seen at.
    pub fn commit(&self, revision: &str) -> Option<String> {
        if is_commit(revision) {
            return Some(revision.to_owned());
        }
        let text = fs::read_to_string(self.folder.join("refs").join(revision)).ok()?;
        Some(text.trim().to_owned()).filter(|commit| is_hexadecimal(commit))
    }

    pub fn set_commit(&self, revision: &str, commit: &str) -> Result<()> {
        if self.commit(revision).as_deref() == Some(commit) {
            return Ok(());
        }
        let path = self.folder.join("refs").join(revision);
        path.parent().map_or(Ok(()), fs::create_dir_all)?;
        atomic::replace(&path, |mut file, _| Ok(file.write_all(commit.as_bytes())?))
    }

    /// Where a file of a commit is, if it is cached.
    pub fn file(&self, commit: &str, name: &str) -> PathBuf {
        self.folder.join("snapshots").join(commit).join(name)
    }

    /// Where the content with this tag is, and its lock.
    pub fn blob(&self, tag: &str) -> (PathBuf, PathBuf) {
        (
            self.folder.join("blobs").join(tag),
            self.locks.join(format!("{tag}.lock")),
        )
    }

    /// Makes a file of a commit stand for a blob.
    pub fn link(&self, commit: &str, name: &str, tag: &str) -> Result<()> {
        let path = self.file(commit, name);
        path.parent().map_or(Ok(()), fs::create_dir_all)?;
        let depth = Path::new(commit).join(name).components().count();
        let target = Path::new(&"../".repeat(depth)).join("blobs").join(tag);
        // Something else may be in its place, such as a file of the wrong size.
        if path.symlink_metadata().is_ok() && path.read_link().ok().as_ref() != Some(&target) {
            fs::remove_file(&path)?;
        }
        match symlink(&target, &path) {
            // Another process has just made the same link.
            Err(error) if error.kind() == io::ErrorKind::AlreadyExists => Ok(()),
            // The file system has no links.
            Err(_) => atomic::replace(&path, |mut file, _| {
                Ok(io::copy(&mut fs::File::open(self.blob(tag).0)?, &mut file).map(drop)?)
            }),
            Ok(()) => Ok(()),
        }
    }

    /// Remembers that a commit has no such file, which `transformers` asks when it is offline.
    pub fn note_absent(&self, commit: &str, name: &str) {
        let path = self.folder.join(".no_exist").join(commit).join(name);
        // The note only saves a later request, so failing to write it to a read-only cache is no error.
        let _ = path
            .parent()
            .map_or(Ok(()), fs::create_dir_all)
            .and_then(|()| fs::write(&path, ""));
    }
}
