//! Downloads one file into the cache, which it enters only with the size and the sum that were
//! announced.

use std::fs::{self, File};
use std::io::{self, IsTerminal, Read, Seek, Write};
use std::path::Path;

use sconce_core::Result;
use sha2::{Digest, Sha256};

use super::http::{Failure, Retries, failed};
use crate::error::bad;
use sconce_sys::platform::files::is_same_file;

pub(super) type Report = Box<dyn FnMut(u64, Option<u64>) + Send>;

pub(super) struct Download<'a> {
    /// What the progress calls it.
    pub label: &'a str,
    pub size: Option<u64>,
    pub sha256: Option<&'a str>,
    pub path: &'a Path,
    /// Held while it is written, as Python's client does.
    pub lock: &'a Path,
}

/// The bytes so far.
struct Partial {
    file: File,
    len: u64,
    sum: Sha256,
}

impl Partial {
    fn clear(&mut self) -> io::Result<()> {
        (self.len, self.sum) = (0, Sha256::new());
        self.file.set_len(0).and_then(|()| self.file.rewind())
    }
}

impl Download<'_> {
    /// Whether the file is there. One of another size is what a faulty download has left.
    pub fn is_done(&self, path: &Path) -> bool {
        (path.metadata())
            .is_ok_and(|found| found.is_file() && self.size.is_none_or(|size| size == found.len()))
    }

    /// `get` asks for the file from a byte on.
    pub fn run(
        mut self,
        get: impl Fn(u64) -> Result<ureq::Response, Failure>,
        report: &mut Option<Report>,
    ) -> Result<()> {
        if self.is_done(self.path) {
            return Ok(());
        }
        let _lock = lock(self.lock)?;
        if self.is_done(self.path) {
            return Ok(());
        }
        let mut draft = self.path.as_os_str().to_owned();
        draft.push(".incomplete");
        let mut partial = self.resume(draft.as_ref())?;
        let mut meter = Meter {
            label: self.label,
            report,
            shown: None,
        };
        let (mut retries, mut farthest) = (Retries::default(), partial.len);
        loop {
            let was_resumed = partial.len > 0;
            let failure = match self.transfer(&get, &mut partial, &mut meter) {
                Err(failure) => failure,
                Ok(()) => match self.verify(&partial) {
                    Ok(()) => break,
                    // The two parts may not belong together, so one whole transfer decides.
                    Err(error) if was_resumed => {
                        partial.clear()?;
                        Failure {
                            error,
                            ..Failure::passing("")
                        }
                    }
                    Err(error) => partial.clear().map(|()| error.into())?,
                },
            };
            if partial.len > farthest {
                (retries, farthest) = (Retries::default(), partial.len);
            }
            if let Err(error) = retries.wait(failure) {
                if partial.len == 0 || self.sha256.is_none() {
                    let _ = fs::remove_file(&draft);
                }
                return Err(error);
            }
        }
        partial.file.sync_all()?;
        Ok(fs::rename(&draft, self.path)?)
    }

    /// What an earlier process has fetched is used only if a checksum will verify it.
    fn resume(&self, draft: &Path) -> io::Result<Partial> {
        draft.parent().map_or(Ok(()), fs::create_dir_all)?;
        let mut options = File::options();
        options
            .read(true)
            .write(true)
            .create(true)
            .truncate(self.sha256.is_none());
        let (mut file, mut sum) = (options.open(draft)?, Sha256::new());
        let len = io::copy(&mut file, &mut sum)?;
        Ok(Partial { file, len, sum })
    }

    fn transfer(
        &mut self,
        get: impl Fn(u64) -> Result<ureq::Response, Failure>,
        partial: &mut Partial,
        meter: &mut Meter,
    ) -> Result<(), Failure> {
        if partial.len > 0 && self.size.is_some_and(|size| partial.len >= size) {
            return Ok(());
        }
        let response = get(partial.len)?;
        let range = response.header("content-range").and_then(|range| {
            let (start, rest) = range.strip_prefix("bytes ")?.split_once('-')?;
            Some((
                start.parse::<u64>().ok()?,
                rest.split_once('/')?.1.parse().ok(),
            ))
        });
        let total = match (response.status(), range) {
            // The server ignores `Range`.
            (200, _) | (206, Some((0, _))) => {
                partial.clear()?;
                let len = response
                    .header("content-length")
                    .and_then(|len| len.parse().ok());
                range.map_or(len, |(_, total)| total)
            }
            (206, Some((start, total))) if start == partial.len => total,
            (206 | 416, _) => {
                partial.clear()?;
                return Err(Failure::passing(
                    "the server sends another part than was asked for",
                ));
            }
            (status, _) => return Err(failed(format!("status {status}")).into()),
        };
        self.size = self.size.or(total);
        let (mut input, mut piece) = (response.into_reader(), vec![0; 1 << 16]);
        while let len @ 1.. = input.read(&mut piece).map_err(Failure::passing)? {
            partial.file.write_all(&piece[..len])?;
            partial.sum.update(&piece[..len]);
            partial.len += len as u64;
            if self.size.is_some_and(|size| partial.len > size) {
                return Ok(());
            }
            meter.show(partial.len, self.size);
        }
        match self.size.filter(|&size| partial.len < size) {
            Some(size) => Err(Failure::passing(format!(
                "it ends after {} of its {size} bytes",
                partial.len
            ))),
            None => Ok(()),
        }
    }

    fn verify(&self, partial: &Partial) -> Result<()> {
        if let Some(size) = self.size.filter(|&size| size != partial.len) {
            return Err(bad(format!(
                "the server sends more than the {size} bytes that it announced"
            )));
        }
        let found = format!("{:x}", partial.sum.clone().finalize());
        match self
            .sha256
            .filter(|wanted| !wanted.eq_ignore_ascii_case(&found))
        {
            Some(wanted) => Err(bad(format!(
                "its SHA-256 sum is {found}, but should be {wanted}"
            ))),
            None => Ok(()),
        }
    }
}

/// Waits for as long as another process has the lock. A file system without locks gives none.
fn lock(path: &Path) -> io::Result<File> {
    path.parent().map_or(Ok(()), fs::create_dir_all)?;
    loop {
        let file = File::options().append(true).create(true).open(path)?;
        // The last holder may have removed the file, and a lock on a removed file excludes nobody.
        if file.lock().is_err() || is_same_file(&file, path) {
            return Ok(file);
        }
    }
}

/// Passes progress to the caller, or shows it if there is a terminal.
struct Meter<'a> {
    label: &'a str,
    report: &'a mut Option<Report>,
    shown: Option<u64>,
}

impl Meter<'_> {
    fn show(&mut self, done: u64, total: Option<u64>) {
        let megabytes = done / 1_000_000;
        if let Some(report) = self.report {
            report(done, total);
        } else if self.shown != Some(megabytes) && io::stderr().is_terminal() {
            let total = total.map(|total| format!(" of {}", total / 1_000_000));
            eprint!(
                "\r{}: {megabytes}{} MB",
                self.label,
                total.unwrap_or_default()
            );
            self.shown = Some(megabytes);
        }
    }
}

impl Drop for Meter<'_> {
    fn drop(&mut self) {
        if self.shown.is_some() {
            eprintln!();
        }
    }
}
