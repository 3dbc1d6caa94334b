//! Turns a version into pins, by downloading it.

use std::fs;
use std::path::{Path, PathBuf};

use super::{Cache, Pins};
use crate::error::InCache;
use crate::metadata::{is_metapackage, runtime_requirements};
use crate::pip::Pip;
use crate::python::Python;
use crate::release::number;
use crate::wheel::WheelName;
use crate::{Error, Libtorch, Release, Result, Wheel};

/// Lists the wheels that a cached folder was made of, as `sha256sum` would.
const RECORD: &str = "SHA256SUMS";

impl Cache {
    /// Downloads a release that has no pins yet, and gives its pins: torch's wheel, then NVIDIA's.
    ///
    /// `version` is `latest`, a release such as `2.14` for its newest patch, or a full version
    /// such as `2.14.1`, which needs no network if it is cached. The cache is left as
    /// [`Self::fetch`] would leave it.
    pub fn resolve(&self, version: &str) -> Result<(Libtorch, Vec<Wheel>)> {
        let numbers: Option<Vec<u8>> = version.split('.').map(number).collect();
        let requirement = match numbers.as_deref() {
            Some([_, _]) => format!("torch=={version}.*"),
            Some([_, _, _]) => match self.recorded(version) {
                Some(found) => return Ok(found),
                None => format!("torch==={version}"),
            },
            _ if version == "latest" => "torch".to_owned(),
            _ => {
                let cause = format!("{version:?} is not a version of libtorch");
                return Err(Error::new(cause, "write 2.16, 2.16.0 or `latest`"));
            }
        };
        let staging = self.stage()?;
        let python = Python::find()?;
        let files = download(&staging.pip(&python, self.progress), &requirement)?;
        let pin = |file: &PathBuf| {
            Ok(Wheel {
                file: file_name(file),
                sha256: python.sha256(file)?,
            })
        };
        let wheels: Vec<Wheel> = files.iter().map(pin).collect::<Result<_>>()?;

        let version = wheels[0].name()?.version.to_owned();
        let release = Release::of_version(&version).ok_or_else(|| {
            Error::new(
                format!("{} has no release number", wheels[0].file),
                "name another version",
            )
        })?;
        let pins = Pins {
            release,
            version,
            wheels,
        };
        let libtorch = match Libtorch::open_complete(&self.folder(&pins)) {
            Ok(libtorch) => libtorch,
            Err(_) => self.install(&staging, &python, &pins, &files)?,
        };
        Ok((libtorch, pins.wheels))
    }

    /// The cached download of exactly `version`, with its pins.
    fn recorded(&self, version: &str) -> Option<(Libtorch, Vec<Wheel>)> {
        let prefix = format!("{version}-");
        let mut folders: Vec<_> = (fs::read_dir(self.releases()).ok()?.flatten())
            .map(|entry| entry.path())
            .filter(|folder| file_name(folder).starts_with(&prefix))
            .collect();
        folders.sort();
        folders.iter().find_map(|folder| {
            let record = fs::read_to_string(folder.join(RECORD)).ok()?;
            let wheels: Vec<_> = (record.lines().filter_map(|line| line.split_once("  ")))
                .map(|(sha256, file)| Wheel {
                    file: file.into(),
                    sha256: sha256.into(),
                })
                .collect();
            let libtorch = self.cached(Release::of_version(version)?, &wheels).ok()??;
            Some((libtorch, wheels))
        })
    }
}

pub(super) fn record(folder: &Path, wheels: &[Wheel]) -> Result<()> {
    let lines = wheels
        .iter()
        .map(|wheel| format!("{}  {}\n", wheel.sha256, wheel.file));
    let path = folder.join(RECORD);
    fs::write(&path, lines.collect::<String>()).or_cannot("write", &path)
}

/// Downloads torch, then its [`runtimes`].
fn download(pip: &Pip, requirement: &str) -> Result<Vec<PathBuf>> {
    let torch = pip.newest(requirement)?;
    let runtimes = runtimes(pip, &torch)?;
    Ok([vec![torch], runtimes].concat())
}

/// Downloads the wheels of NVIDIA's that a wheel of torch needs on the CPU.
pub(super) fn runtimes(pip: &Pip, torch: &Path) -> Result<Vec<PathBuf>> {
    let needs = |wheel: &Path| Ok(runtime_requirements(&pip.python.metadata(wheel)?));
    let mut runtimes = Vec::new();
    for requirement in needs(torch)? {
        let wheel = pip.newest(&requirement)?;
        if is_metapackage(WheelName::parse(&file_name(&wheel))?.package) {
            for requirement in needs(&wheel)? {
                runtimes.push(pip.newest(&requirement)?);
            }
        } else {
            runtimes.push(wheel);
        }
    }
    runtimes.sort_by_key(|wheel| file_name(wheel));
    runtimes.dedup_by_key(|wheel| file_name(wheel));
    Ok(runtimes)
}

fn file_name(path: &Path) -> String {
    path.file_name()
        .unwrap_or_default()
        .to_string_lossy()
        .into_owned()
}
