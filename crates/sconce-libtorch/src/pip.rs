//! Downloads wheels with pip, so that the user's mirror, proxy and certificates apply.

use std::fs;
use std::path::{Path, PathBuf};

use crate::error::{InCache, SET_LIBTORCH};
use crate::progress::Progress;
use crate::python::Python;
use crate::{Error, Result, Wheel};

/// Whose wheel is pinned. The libraries and headers are the same for every Python.
const PYTHON_VERSION: &str = "312";

pub(crate) struct Pip<'a> {
    pub python: &'a Python,
    /// A folder for the wheels, and for pip's temporary files, so that they go when it goes.
    pub scratch: &'a Path,
    pub progress: Progress,
}

impl Pip<'_> {
    /// Downloads exactly `wheel`. pip checks its sum.
    pub fn pinned(&self, wheel: &Wheel) -> Result<PathBuf> {
        let name = wheel.name()?;
        let line = format!(
            "{}==={} --hash=sha256:{}",
            name.package, name.version, wheel.sha256
        );
        let platforms: Vec<_> = name.platforms().map(str::to_owned).collect();
        let python = name.python_version().unwrap_or(PYTHON_VERSION);
        self.download(&wheel.file, &line, python, &platforms)
    }

    /// Downloads the newest wheel for this platform that meets `requirement`.
    pub fn newest(&self, requirement: &str) -> Result<PathBuf> {
        if !cfg!(all(target_os = "linux", target_arch = "x86_64")) {
            let cause = "a new release can be pinned only on Linux x86-64";
            return Err(Error::new(
                cause,
                "name a libtorch folder in place of the version",
            ));
        }
        // pip takes each tag literally, and prefers the first: the glibc that torch itself needs.
        let glibcs = (17..=28)
            .rev()
            .chain(29..=39)
            .map(|minor| format!("manylinux_2_{minor}"));
        let platforms: Vec<_> = glibcs
            .chain(["manylinux2014".to_owned()])
            .map(|tag| tag + "_x86_64")
            .collect();
        self.download(requirement, requirement, PYTHON_VERSION, &platforms)
    }

    fn download(
        &self,
        what: &str,
        line: &str,
        python: &str,
        platforms: &[String],
    ) -> Result<PathBuf> {
        self.progress.say("Downloading", what);
        let count = fs::read_dir(self.scratch)
            .or_cannot("read", self.scratch)?
            .count();
        let folder = self.scratch.join(format!("pip-{count}"));
        fs::create_dir(&folder).or_cannot("create", &folder)?;
        let requirements = folder.join("requirements.txt");
        fs::write(&requirements, line).or_cannot("write", &requirements)?;

        let mut command = self.python.command();
        command
            .args([
                "-m",
                "pip",
                "download",
                "--no-deps",
                "--only-binary=:all:",
                "--no-cache-dir",
            ])
            .args([
                "--disable-pip-version-check",
                "--no-input",
                "--progress-bar=off",
            ])
            .args(["--implementation=cp", "--python-version", python])
            .args(
                platforms
                    .iter()
                    .map(|platform| format!("--platform={platform}")),
            )
            .arg("--requirement")
            .arg(&requirements)
            .arg("--dest")
            .arg(&folder)
            .env("TMPDIR", &folder)
            .env("PIP_REQUIRE_VIRTUALENV", "0");
        let output = (self.progress.watch(&folder, || command.output()))
            .map_err(|error| failure(what, &error.to_string()))?;
        if !output.status.success() {
            let said = String::from_utf8_lossy(&output.stderr);
            return Err(failure(
                what,
                &format!("{}\n{}", said.trim(), output.status),
            ));
        }
        (fs::read_dir(&folder).or_cannot("read", &folder)?.flatten())
            .map(|entry| entry.path())
            .find(|path| path.extension().is_some_and(|extension| extension == "whl"))
            .ok_or_else(|| failure(what, "it ended well, but saved no wheel"))
    }
}

/// Names the cause that pip's words point to, and quotes their end.
fn failure(what: &str, said: &str) -> Error {
    let mentions = |signs: &[&str]| signs.iter().any(|sign| said.contains(sign));
    let (cause, remedy) = if mentions(&["DO NOT MATCH THE HASHES"]) {
        (
            "the file does not have the pinned SHA-256 sum, so it was cut short or altered",
            "try again; if it happens again, check the mirror that `pip config list` shows",
        )
    } else if mentions(&["No space left"]) {
        (
            "the disk is full",
            "free 2 GB, or set XDG_CACHE_HOME to a folder on another disk",
        )
    } else if mentions(&["is invalid", "BadZipFile"]) {
        ("the file is corrupt", "try again")
    } else if mentions(&[
        "Connection",
        "ProxyError",
        "SSLError",
        "timed out",
        "IncompleteRead",
    ]) {
        (
            "the package index cannot be reached",
            "check the network, and pip's proxy and certificates (`pip config list`)",
        )
    } else if mentions(&["from versions: none"]) {
        (
            "the package index cannot be reached, or has no wheel of this package",
            "check the network, and the index that `pip config list` shows",
        )
    } else if mentions(&["No matching distribution"]) {
        (
            "the package index has no such release",
            "check the version, and the index that `pip config list` shows",
        )
    } else {
        ("pip failed", "try again")
    };
    let lines: Vec<_> = said
        .lines()
        .filter(|line| !line.trim().is_empty())
        .collect();
    let end = lines[lines.len().saturating_sub(6)..].join("\n  pip: ");
    Error::new(
        format!("cannot download {what}: {cause}\n  pip: {end}"),
        format!("{remedy}; or {SET_LIBTORCH}"),
    )
}
