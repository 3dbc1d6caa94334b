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
    let ListFilesOptions {
        recursive,
        extensions,
    } = options(ListFilesOptions::default());
    let (mut files, mut parents) = (Vec::new(), Vec::new());
    let mut open = vec![(folder.as_ref().to_owned(), 0)];
    while let Some((folder, depth)) = open.pop() {
        let target = folder.canonicalize().map_err(at(&folder))?;
        parents.truncate(depth);
        if parents.contains(&target) {
            continue;
        }
        parents.push(target);
        for entry in fs::read_dir(&folder).map_err(at(&folder))? {
            let entry = entry.map_err(at(&folder))?;
            let (path, name) = (
                entry.path(),
                entry.file_name().to_string_lossy().to_lowercase(),
            );
            if path.is_dir() {
                open.extend(recursive.then_some((path, depth + 1)));
            } else if extensions.is_empty() || extensions.iter().any(|it| name.ends_with(it)) {
                files.push(path);
            }
        }
    }
    files.sort();
    Ok(files)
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
