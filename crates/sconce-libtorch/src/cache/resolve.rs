//! Turns a version into pins, by downloading it.

use std::fs;
use std::path::{Path, PathBuf};

use super::metadata::{cuda_requirements, is_metapackage, is_only_for_gpus, runtime_requirements};
use super::pip::{NO_SUCH, Pip};
use super::progress::say;
use super::{Cache, Pins};
use crate::error::InCache;
use crate::release::number;
use crate::wheel::WheelName;
use crate::{Error, Libtorch, Platform, Release, Result, Wheel, layout};

/// Lists the wheels of a cached folder's version for every platform, as `sha256sum` would.
const RECORD: &str = "PINS";

/// The first release whose headers give its version.
const OLDEST: [u8; 2] = [2, 10];

impl Cache {
    /// Downloads a release that has no pins yet, and gives its pins for each platform that has it:
    /// torch's wheel, then NVIDIA's.
    ///
    /// `version` is `latest`, a release such as `2.14` for its newest patch, or a full version
    /// such as `2.14.1`, which needs no network if it is cached. The cache is left as
    /// [`Self::fetch`] would leave it.
    pub fn resolve(&self, version: &str) -> Result<(Libtorch, Vec<Wheel>)> {
        let recorded = self.recorded(version);
        recorded.map_or_else(|| self.download_version(version, true), Ok)
    }

    /// A cached libtorch of such a `version`, or else a download for this platform alone.
    pub fn any_of_version(&self, version: &str) -> Result<Libtorch> {
        let fits = |it: &Libtorch| it.version() == version || it.release().to_string() == version;
        let cached = self.all().rfind(fits);
        cached.map_or_else(|| Ok(self.download_version(version, false)?.0), Ok)
    }

    /// The pins come only `with_pins`, which takes the other platforms' wheels too.
    fn download_version(&self, version: &str, with_pins: bool) -> Result<(Libtorch, Vec<Wheel>)> {
        let numbers: Option<Vec<u8>> = version.split('.').map(number).collect();
        let requirement = match numbers.as_deref() {
            Some(numbers @ [_, _, ..]) if *numbers < OLDEST[..] => {
                let cause = format!("libtorch {version} is too old for sconce");
                return Err(Error::new(cause, "name 2.10 or a later release"));
            }
            Some([_, _]) => format!("torch=={version}.*"),
            Some([_, _, _]) => format!("torch==={version}"),
            _ if version == "latest" => "torch".to_owned(),
            _ => {
                let cause = format!("{version:?} is not a version of libtorch");
                return Err(Error::new(cause, "write 2.16, 2.16.0 or `latest`"));
            }
        };
        let staging = self.stage()?;
        let (pip, own) = (Pip::find(&staging.folder)?, own_platform()?);
        let files = download(&pip, &requirement, own)?;
        let pin = |file: &PathBuf| {
            Ok(Wheel {
                file: file_name(file),
                sha256: pip.python.sha256(file)?,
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
        let mut all = Vec::new();
        if with_pins {
            all = [wheels.clone(), gpu_pins(&pip, &files[0], own)?].concat();
        }
        for platform in (Platform::ALL.into_iter()).filter(|it| with_pins && *it != own) {
            match download(&pip, &format!("torch==={version}"), platform) {
                Ok(files) => {
                    all.extend(files.iter().map(pin).collect::<Result<Vec<_>>>()?);
                    all.extend(gpu_pins(&pip, &files[0], platform)?);
                }
                Err(error) if NO_SUCH.iter().any(|it| error.to_string().contains(it)) => {
                    say("Skipping", platform.name)
                }
                Err(error) => return Err(error),
            }
        }
        let pins = Pins {
            release,
            version,
            wheels,
        };
        let libtorch = match Libtorch::open_complete(&self.folder(&pins)) {
            Ok(libtorch) => libtorch,
            Err(_) => self.install(&staging, &pip.python, &pins, &files)?,
        };
        if with_pins {
            record(libtorch.root(), &all)?;
        }
        Ok((libtorch, all))
    }

    /// The cached download of exactly `version`, with its pins.
    fn recorded(&self, version: &str) -> Option<(Libtorch, Vec<Wheel>)> {
        let prefix = format!("{version}-");
        let mut folders = layout::entries(&self.releases())
            .into_iter()
            .filter(|folder| file_name(folder).starts_with(&prefix));
        folders.find_map(|folder| {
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

pub(super) fn own_platform() -> Result<Platform> {
    let remedy = "name a libtorch folder in place of the version";
    Platform::wanted().ok_or_else(|| Error::new("PyTorch has no wheel for this platform", remedy))
}

/// Downloads torch, then its [`runtimes`].
fn download(pip: &Pip, requirement: &str, platform: Platform) -> Result<Vec<PathBuf>> {
    let torch = pip.newest(requirement, platform)?;
    let runtimes = runtimes(pip, &torch, platform)?;
    Ok([vec![torch], runtimes].concat())
}

/// Downloads the wheels of NVIDIA's that a wheel of torch needs on the CPU.
pub(super) fn runtimes(pip: &Pip, torch: &Path, platform: Platform) -> Result<Vec<PathBuf>> {
    let needs = |wheel: &Path| Ok(runtime_requirements(&pip.python.metadata(wheel)?));
    let mut runtimes = Vec::new();
    for requirement in needs(torch)?.into_iter().filter(|_| platform.is_linux()) {
        let wheel = pip.newest(&requirement, platform)?;
        if is_metapackage(WheelName::parse(&file_name(&wheel))?.package) {
            for requirement in needs(&wheel)? {
                runtimes.push(pip.newest(&requirement, platform)?);
            }
        } else {
            runtimes.push(wheel);
        }
    }
    runtimes.sort_by_key(|wheel| file_name(wheel));
    runtimes.dedup_by_key(|wheel| file_name(wheel));
    Ok(runtimes)
}

/// The pins of the other wheels of NVIDIA's that a wheel of torch needs, for the feature `cuda`.
fn gpu_pins(pip: &Pip, torch: &Path, platform: Platform) -> Result<Vec<Wheel>> {
    let requirements = cuda_requirements(&pip.python.metadata(torch)?);
    if !platform.is_linux() || requirements.is_empty() {
        return Ok(Vec::new());
    }
    let mut wheels = pip.resolved(&requirements, platform)?;
    wheels.retain(|wheel| {
        wheel
            .name()
            .is_ok_and(|name| is_only_for_gpus(name.package))
    });
    wheels.sort_by(|a, b| a.file.cmp(&b.file));
    Ok(wheels)
}

fn file_name(path: &Path) -> String {
    path.file_name()
        .unwrap_or_default()
        .to_string_lossy()
        .into_owned()
}
