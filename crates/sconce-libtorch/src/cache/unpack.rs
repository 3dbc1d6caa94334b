//! Reads a local wheel or libtorch archive without Python.

use std::fmt::Display;
use std::fs::{self, File};
use std::hash::{DefaultHasher, Hash, Hasher};
use std::io::{BufReader, Read, Write};
use std::path::Path;

use zip::ZipArchive;

use crate::error::InCache;
use crate::{Error, Result, layout};

pub(crate) struct Archive<'a> {
    path: &'a Path,
    zip: ZipArchive<BufReader<File>>,
}

impl<'a> Archive<'a> {
    pub fn open(path: &'a Path) -> Result<Self> {
        let file = File::open(path).map_err(|error| {
            let cause = format!("cannot read {}: {error}", path.display());
            Error::new(cause, "name a wheel of `torch` or a libtorch archive")
        })?;
        let zip = ZipArchive::new(BufReader::new(file)).map_err(|error| damaged(path, error))?;
        Ok(Self { path, zip })
    }

    /// Tells archives apart by their members' names and checksums, without inflating any.
    pub fn fingerprint(&mut self) -> Result<u64> {
        let mut hasher = DefaultHasher::new();
        for index in 0..self.zip.len() {
            let member = self
                .zip
                .by_index_raw(index)
                .map_err(|error| damaged(self.path, error))?;
            let name = member.name().map_err(|error| damaged(self.path, error))?;
            (name, member.size(), member.crc32()).hash(&mut hasher);
        }
        Ok(hasher.finish())
    }

    /// Unpacks what the CPU needs into `folder`.
    pub fn extract(&mut self, folder: &Path) -> Result<()> {
        let mut buffer = vec![0; 1 << 20];
        for index in 0..self.zip.len() {
            let name = self.zip.name_for_index(index).and_then(|name| name.ok());
            let Some(destination) = name
                .as_deref()
                .and_then(|it| layout::destination(it, false))
            else {
                continue;
            };
            let mut member = self
                .zip
                .by_index(index)
                .map_err(|error| damaged(self.path, error))?;
            let path = folder.join(destination);
            let parent = path.parent().unwrap_or(folder);
            fs::create_dir_all(parent).or_cannot("create", parent)?;
            let mut file = File::create(&path).or_cannot("create", &path)?;
            // Not `io::copy`, which cannot tell a damaged archive from a full disk.
            loop {
                match member
                    .read(&mut buffer)
                    .map_err(|error| damaged(self.path, error))?
                {
                    0 => break,
                    count => file.write_all(&buffer[..count]).or_cannot("write", &path)?,
                }
            }
        }
        Ok(())
    }
}

fn damaged(path: &Path, error: impl Display) -> Error {
    Error::new(
        format!(
            "{} is truncated, corrupt or no zip archive: {error}",
            path.display()
        ),
        "download it again",
    )
}
