//! Downloads one file, checks its sum, and reports the progress.

use std::fs;
use std::io::{IsTerminal, Read, Write};
use std::path::Path;
use std::time::Duration;

use hf_hub::api::Progress;
use sconce_core::Result;
use sha2::{Digest, Sha256};

use super::failed;
use crate::atomic;
use crate::error::bad;

pub(super) type Report = Box<dyn FnMut(u64, Option<u64>) + Send>;

pub(super) fn agent() -> ureq::AgentBuilder {
    ureq::builder()
        .try_proxy_from_env(true)
        .timeout_read(Duration::from_secs(60))
}

pub(super) fn download(
    request: ureq::Request,
    label: &str,
    sha256: Option<&str>,
    path: &Path,
    progress: &mut Option<Report>,
) -> Result<()> {
    let response = request.call().map_err(failed)?;
    let mut meter = Meter::new(label, progress);
    meter.total = response
        .header("content-length")
        .and_then(|len| len.parse().ok());
    path.parent().map_or(Ok(()), fs::create_dir_all)?;
    atomic::replace(path, |mut file, _| {
        let (mut input, mut sum, mut piece) =
            (response.into_reader(), Sha256::new(), vec![0; 1 << 16]);
        while let len @ 1.. = input.read(&mut piece)? {
            file.write_all(&piece[..len])?;
            sum.update(&piece[..len]);
            meter.update(len);
        }
        let found = format!("{:x}", sum.finalize());
        match sha256.filter(|wanted| !wanted.eq_ignore_ascii_case(&found)) {
            Some(wanted) => Err(bad(format!(
                "its SHA-256 sum is {found}, but should be {wanted}"
            ))),
            None => Ok(()),
        }
    })
}

/// Passes progress to the caller, or shows it if there is a terminal.
pub(super) struct Meter<'a> {
    name: &'a str,
    report: &'a mut Option<Report>,
    done: u64,
    total: Option<u64>,
    shown: Option<u64>,
}

impl<'a> Meter<'a> {
    pub(super) fn new(name: &'a str, report: &'a mut Option<Report>) -> Self {
        Self {
            name,
            report,
            done: 0,
            total: None,
            shown: None,
        }
    }
}

impl Progress for Meter<'_> {
    fn init(&mut self, size: usize, _: &str) {
        (self.done, self.total) = (0, Some(size as u64));
    }

    fn update(&mut self, size: usize) {
        self.done += size as u64;
        let megabytes = self.done / 1_000_000;
        if let Some(report) = self.report {
            report(self.done, self.total);
        } else if self.shown != Some(megabytes) && std::io::stderr().is_terminal() {
            let total = self.total.map(|total| format!(" of {}", total / 1_000_000));
            eprint!(
                "\r{}: {megabytes}{} MB",
                self.name,
                total.unwrap_or_default()
            );
            self.shown = Some(megabytes);
        }
    }

    fn finish(&mut self) {}
}

impl Drop for Meter<'_> {
    fn drop(&mut self) {
        if self.shown.is_some() {
            eprintln!();
        }
    }
}
