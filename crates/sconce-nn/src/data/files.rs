//! Lists and opens the files that samples come from.

use std::fs::{self, File};
use std::io::{self, BufReader};
use std::path::{Path, PathBuf};

use sconce_core::{Error, ErrorKind, Result};

options! {
    /// The options of [`list_files_with`].
    pub struct ListFilesOptions {
        /// Looks in folders within the folder too. Off by default.
        recursive: bool = false,
        /// Keeps only names with one of these endings, such as `png` or `tar.gz`, in either case.
        /// By default all are kept.
        extensions: Vec<String> = Vec::new() => |extensions: impl IntoIterator<Item: AsRef<str>>| {
            let ending = |text: &str| format!(".{}", text.trim_start_matches('.').to_lowercase());
            extensions.into_iter().map(|text| ending(text.as_ref())).collect()
        },
    }
}

fn at(path: &Path) -> impl Fn(io::Error) -> Error {
    move |error| Error::new(ErrorKind::Io, format!("{}: {error}", path.display()))
}

/// The files in a folder, sorted by path so that the order is the same on every machine.
pub fn list_files(folder: impl AsRef<Path>) -> Result<Vec<PathBuf>> {
    list_files_with(folder, |o| o)
}

/// [`list_files`] with options. Links are followed, except back into a folder being listed.
pub fn list_files_with(
    folder: impl AsRef<Path>,
    options: impl FnOnce(ListFilesOptions) -> ListFilesOptions,
) -> Result<Vec<PathBuf>> {
    let mut files = Vec::new();
    walk(
        folder.as_ref(),
        &options(ListFilesOptions::default()),
        &mut Vec::new(),
        &mut files,
    )?;
    files.sort();
    Ok(files)
}

fn walk(
    folder: &Path,
    options: &ListFilesOptions,
    parents: &mut Vec<PathBuf>,
    files: &mut Vec<PathBuf>,
) -> Result<()> {
    let target = folder.canonicalize().map_err(at(folder))?;
    if parents.contains(&target) {
        return Ok(());
    }
    parents.push(target);
    for entry in fs::read_dir(folder).map_err(at(folder))? {
        let entry = entry.map_err(at(folder))?;
        let (path, name) = (
            entry.path(),
            entry.file_name().to_string_lossy().to_lowercase(),
        );
        let endings = &options.extensions;
        if path.is_dir() {
            if options.recursive {
                walk(&path, options, parents, files)?;
            }
        } else if endings.is_empty() || endings.iter().any(|ending| name.ends_with(ending)) {
            files.push(path);
        }
    }
    parents.pop();
    Ok(())
}

/// Opens each file for reading when its turn comes. An error names the path.
pub fn open_files(
    paths: impl IntoIterator<Item: Into<PathBuf>>,
) -> impl Iterator<Item = Result<(PathBuf, BufReader<File>)>> {
    paths.into_iter().map(|path| {
        let path: PathBuf = path.into();
        let file = File::open(&path).map_err(at(&path))?;
        Ok((path, BufReader::new(file)))
    })
}
