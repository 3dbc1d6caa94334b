//! Downloads wheels with pip, so that the user's mirror, proxy and certificates apply.

use std::fs;
use std::path::{Path, PathBuf};

use super::progress::{say, watch};
use super::python::Python;
use crate::error::{InCache, SET_LIBTORCH};
use crate::{Error, Platform, Result, Wheel, layout};

/// Whose wheel is pinned. The libraries and headers are the same for every Python.
const PYTHON_VERSION: &str = "312";

/// Among pip's arguments, it stands for that file in the folder of the run.
const REPORT: &str = "report.json";

/// One is in the error for a wheel that the index lacks, and in no other.
pub(crate) const NO_SUCH: [&str; 2] = ["has no wheel of this", "has no such release"];

pub(crate) struct Pip<'a> {
    pub python: Python,
    /// A folder for the wheels, and for pip's temporary files, so that they go when it goes.
    scratch: &'a Path,
}

impl<'a> Pip<'a> {
    pub fn find(scratch: &'a Path) -> Result<Self> {
        Python::find().map(|python| Self { python, scratch })
    }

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

    /// Downloads the newest wheel for a platform that meets `requirement`.
    pub fn newest(&self, requirement: &str, platform: Platform) -> Result<PathBuf> {
        let what = format!("{requirement} for {}", platform.name);
        self.download(&what, requirement, PYTHON_VERSION, &platform.tags())
    }

    /// The wheels that meet `requirements` on a platform, and those that they need. pip downloads them only if the
    /// index does not give their metadata.
    pub fn resolved(&self, requirements: &[String], platform: Platform) -> Result<Vec<Wheel>> {
        let what = format!("NVIDIA's libraries for {}", platform.name);
        say("Resolving", &what);
        let action = &format!("install --dry-run --ignore-installed --report {REPORT} --target");
        let folder = self.run(
            action,
            &what,
            &requirements.join("\n"),
            PYTHON_VERSION,
            &platform.tags(),
        )?;
        self.python.pins(&folder.join(REPORT))
    }

    fn download(
        &self,
        what: &str,
        line: &str,
        python: &str,
        platforms: &[String],
    ) -> Result<PathBuf> {
        say("Downloading", what);
        let folder = self.run("download --no-deps --dest", what, line, python, platforms)?;
        layout::entries(&folder)
            .into_iter()
            .find(|path| path.extension().is_some_and(|extension| extension == "whl"))
            .ok_or_else(|| failure(what, "it ended well, but saved no wheel"))
    }

    /// Runs pip for `lines`, and gives the new folder that it has as the last argument of `action`.
    fn run(
        &self,
        action: &str,
        what: &str,
        lines: &str,
        python: &str,
        platforms: &[String],
    ) -> Result<PathBuf> {
        let count = layout::entries(self.scratch).len();
        let folder = self.scratch.join(format!("pip-{count}"));
        fs::create_dir(&folder).or_cannot("create", &folder)?;
        let requirements = folder.join("requirements.txt");
        fs::write(&requirements, lines).or_cannot("write", &requirements)?;

        let mut command = self.python.command();
        command
            .args(["-m", "pip"])
            .args(action.split(' ').map(|it| match it {
                REPORT => folder.join(it),
                word => word.into(),
            }))
            .arg(&folder)
            .args(["--only-binary=:all:", "--no-cache-dir", "--no-input"])
            .args(["--disable-pip-version-check", "--progress-bar=off"])
            .args(["--implementation=cp", "--python-version", python])
            .args(
                platforms
                    .iter()
                    .map(|platform| format!("--platform={platform}")),
            )
            .arg("--requirement")
            .arg(&requirements)
            .env("TMPDIR", &folder)
            // These are for what the user installs, and override the configuration files too.
            .envs(["PIP_CONSTRAINT", "PIP_REQUIREMENT"].map(|name| (name, "/dev/null")))
            .envs(["PIP_REQUIRE_VIRTUALENV", "PIP_REQUIRE_HASHES"].map(|name| (name, "0")));
        let output = (watch(&folder, || command.output()))
            .map_err(|error| failure(what, &error.to_string()))?;
        if !output.status.success() {
            let said = String::from_utf8_lossy(&output.stderr);
            return Err(failure(
                what,
                &format!("{}\n{}", said.trim(), output.status),
            ));
        }
        Ok(folder)
    }
}

/// Names the cause that pip's words point to, and quotes their end.
fn failure(what: &str, said: &str) -> Error {
    const INDEX: &str =
        "check the network, and the index, proxy and certificates that `pip config list` shows";
    #[rustfmt::skip]
    const CAUSES: [(&str, &str, &str); 6] = [
        ("DO NOT MATCH THE HASHES", "the file does not have the pinned SHA-256 sum, so it was cut short or altered",
            "try again; if it happens again, check the mirror that `pip config list` shows"),
        ("No space left", "the disk is full", "free 2 GB (9 GB for CUDA), or set XDG_CACHE_HOME to a folder on another disk"),
        ("is invalid|BadZipFile", "the file is corrupt", "try again"),
        ("Connection|ProxyError|SSLError|timed out|IncompleteRead", "the package index cannot be reached", INDEX),
        ("from versions: none", "the package index cannot be reached, or has no wheel of this package", INDEX),
        ("No matching distribution", "the package index has no such release",
            "check the version, and the index that `pip config list` shows"),
    ];
    let found = CAUSES
        .into_iter()
        .find(|(signs, ..)| signs.split('|').any(|sign| said.contains(sign)));
    let (_, cause, remedy) = found.unwrap_or(("", "pip failed", "try again"));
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
