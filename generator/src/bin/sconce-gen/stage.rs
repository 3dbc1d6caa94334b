//! Copies the checkout with new generated files, to build it without touching it.

use std::collections::HashSet;
use std::fs;
use std::path::{Path, PathBuf};

use sconce_gen::target::Files;
use sconce_gen::{Error, Result, write};

use crate::git;

/// Makes `copy` the checkout with `files` generated. Unchanged files keep their times, so that a second
/// attempt rebuilds little.
pub fn mirror(root: &Path, copy: &Path, files: &Files) -> Result<()> {
    let is_written_by_hand =
        |path: &PathBuf| !files.folders.iter().any(|folder| path.starts_with(folder));
    let sources = git::sources(root)
        .map_err(|why| Error(format!("cannot list the checkout's files; {why}")))?;
    let sources: HashSet<PathBuf> = sources.into_iter().filter(is_written_by_hand).collect();
    for path in &sources {
        let (from, to) = (root.join(path), copy.join(path));
        let bytes = fs::read(&from).map_err(|error| Error::io("read", &from, &error))?;
        if fs::read(&to).ok().as_ref() != Some(&bytes) {
            (to.parent().map_or(Ok(()), fs::create_dir_all))
                .and_then(|()| fs::copy(&from, &to))
                .map_err(|error| Error::io("write", &to, &error))?;
        }
    }
    let copied = write::files_under(copy, Path::new(""))?
        .into_iter()
        .filter(is_written_by_hand);
    for path in copied
        .filter(|path| !sources.contains(path))
        .map(|path| copy.join(path))
    {
        fs::remove_file(&path).map_err(|error| Error::io("remove", &path, &error))?;
    }
    write::sync(copy, files).map(drop)
}
