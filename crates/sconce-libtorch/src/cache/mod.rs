//! The user's cache of unpacked releases.

mod metadata;
mod pip;
mod progress;
mod python;
mod resolve;
mod staging;
#[cfg(feature = "unpack")]
mod unpack;

use std::path::{Path, PathBuf};

use crate::error::SET_LIBTORCH;
use crate::{Error, Libtorch, Platform, Release, Result, Wheel, layout};
use pip::Pip;
use progress::say;
use python::Python;
use staging::Staging;

/// A folder of unpacked releases, which any number of processes may share.
///
/// A release appears in it whole or not at all, and is never changed afterwards.
#[derive(Debug, Clone)]
pub struct Cache {
    root: PathBuf,
    cuda: bool,
}

impl Cache {
    /// The folder `sconce` in `$XDG_CACHE_HOME`, or else in `~/.cache`.
    pub fn user() -> Result<Self> {
        layout::user_cache().map(Self::at).ok_or_else(|| {
            let cause = "there is no home folder to keep a cache in";
            Error::new(cause, "set XDG_CACHE_HOME to an absolute path")
        })
    }

    /// The cache in `root`, which is created when something is first stored.
    pub fn at(root: PathBuf) -> Self {
        Self { root, cuda: false }
    }

    /// The same cache, from which [`Self::fetch`] gives a release with or without its CUDA libraries.
    pub fn with_cuda(self, cuda: bool) -> Self {
        Self { cuda, ..self }
    }

    /// The cache's folder.
    pub fn root(&self) -> &Path {
        &self.root
    }

    /// The libtorch that is made of those of `wheels` that fit this platform.
    ///
    /// Unless it is cached, pip downloads the wheels and checks their sums.
    pub fn fetch(&self, release: Release, wheels: &[Wheel]) -> Result<Libtorch> {
        let pins = Pins::select(release, wheels, self.cuda)?.ok_or_else(|| {
            let platform = Platform::wanted().map_or("this platform", |it| it.name);
            let kind = if self.cuda { " with CUDA" } else { "" };
            let cause = format!("no download of libtorch {release}{kind} is pinned for {platform}");
            Error::new(cause, SET_LIBTORCH)
        })?;
        let folder = self.folder(&pins);
        if let Ok(libtorch) = Libtorch::open_complete(&folder) {
            return Ok(libtorch);
        }
        let staging = self.stage()?;
        // Whoever held the lock may have fetched the same release.
        if let Ok(libtorch) = Libtorch::open_complete(&folder) {
            return Ok(libtorch);
        }
        let pip = Pip::find(&staging.folder)?;
        let files: Vec<_> = pins
            .wheels
            .iter()
            .map(|wheel| pip.pinned(wheel))
            .collect::<Result<_>>()?;
        let libtorch = self.install(&staging, &pip.python, &pins, &files)?;
        if !self.cuda
            && wheels
                .iter()
                .filter(|it| it.file.starts_with("torch-"))
                .count()
                == Platform::ALL.len()
        {
            resolve::record(libtorch.root(), wheels)?;
        }
        Ok(libtorch)
    }

    /// Unpacks the headers and CPU libraries of a local wheel or libtorch `.zip`, without Python.
    ///
    /// The wheel of a CUDA build lacks NVIDIA's runtime, so the result can be read and compiled
    /// against, but runs only where the system has that runtime.
    #[cfg(feature = "unpack")]
    pub fn unpack(&self, archive: &Path) -> Result<Libtorch> {
        self.unpack_local(archive, false)
    }

    /// Like [`Self::unpack`], but pip also fetches the runtime that a wheel's metadata asks for.
    #[cfg(feature = "unpack")]
    pub fn unpack_to_run(&self, archive: &Path) -> Result<Libtorch> {
        let is_wheel = archive.extension().is_some_and(|end| end == "whl");
        self.unpack_local(archive, is_wheel)
    }

    #[cfg(feature = "unpack")]
    fn unpack_local(&self, archive: &Path, with_runtime: bool) -> Result<Libtorch> {
        let mut zip = unpack::Archive::open(archive)?;
        let (key, kind) = (
            zip.fingerprint()?,
            if with_runtime { "-runtime" } else { "" },
        );
        let folder = self.releases().join(format!("local-{key:016x}{kind}"));
        let staging = self.stage()?;
        if let Ok(libtorch) = Libtorch::open(&folder) {
            return Ok(libtorch);
        }
        say("Unpacking", archive.display());
        zip.extract(&staging.tree())?;
        if Libtorch::open(&staging.tree()).is_err() {
            return Err(Error::new(
                format!(
                    "{} is not a libtorch: it lacks libtorch's headers",
                    archive.display()
                ),
                "name a wheel of `torch` or a libtorch archive",
            ));
        }
        if with_runtime {
            let pip = Pip::find(&staging.folder)?;
            for wheel in resolve::runtimes(&pip, archive, resolve::own_platform()?)? {
                pip.python.extract(&wheel, &staging.tree(), false)?;
            }
        }
        staging.publish(&folder)
    }

    /// The latest of its releases that this platform can run.
    pub fn newest(&self) -> Option<Libtorch> {
        self.all().max_by_key(Libtorch::release)
    }

    fn all(&self) -> impl DoubleEndedIterator<Item = Libtorch> {
        let folders = layout::entries(&self.releases()).into_iter();
        folders.filter_map(|folder| Libtorch::open_for_target(&folder).ok())
    }

    /// What [`Self::fetch`] would give, if it is here already.
    pub(crate) fn cached(&self, release: Release, wheels: &[Wheel]) -> Result<Option<Libtorch>> {
        let pins = Pins::select(release, wheels, self.cuda)?;
        Ok(pins.and_then(|pins| Libtorch::open_complete(&self.folder(&pins)).ok()))
    }

    /// Unpacks `files`, the downloads of `pins`, and moves the result into place.
    fn install(
        &self,
        staging: &Staging,
        python: &Python,
        pins: &Pins,
        files: &[PathBuf],
    ) -> Result<Libtorch> {
        say("Unpacking", format_args!("libtorch {}", pins.version));
        for file in files {
            python.extract(file, &staging.tree(), self.cuda)?;
        }
        let found = Libtorch::open_complete(&staging.tree())
            .ok()
            .map(|found| found.release());
        if found != Some(pins.release) {
            return Err(Error::new(
                format!(
                    "the wheel of torch {} does not hold libtorch {}",
                    pins.version, pins.release
                ),
                SET_LIBTORCH,
            ));
        }
        staging.publish(&self.folder(pins))
    }

    fn stage(&self) -> Result<Staging> {
        Staging::begin(&self.releases())
    }

    fn releases(&self) -> PathBuf {
        self.root.join("libtorch")
    }

    /// Named after the sums as well, so that a changed pin is never served from the cache.
    fn folder(&self, pins: &Pins) -> PathBuf {
        let words = pins
            .wheels
            .iter()
            .flat_map(|wheel| wheel.sha256.as_bytes().chunks(8));
        let key = words.fold(0_u32, |key, digits| {
            let word = str::from_utf8(digits)
                .ok()
                .and_then(|hex| u32::from_str_radix(hex, 16).ok());
            key.wrapping_add(word.unwrap_or(0))
        });
        self.releases().join(format!("{}-{key:08x}", pins.version))
    }
}

/// The valid wheels of one release for this platform.
struct Pins {
    release: Release,
    version: String,
    wheels: Vec<Wheel>,
}

impl Pins {
    /// `None` if no wheel of torch fits this platform, or if `cuda` is wanted and not pinned.
    fn select(release: Release, pinned: &[Wheel], cuda: bool) -> Result<Option<Self>> {
        let (mut version, mut wheels, mut has_cuda) = (None, Vec::new(), false);
        for wheel in pinned {
            let name = wheel.name()?;
            if name.package == "torch" && Release::of_version(name.version) != Some(release) {
                return Err(Error::new(
                    format!(
                        "{} is pinned for libtorch {release}, but is another release",
                        wheel.file
                    ),
                    format!("pin the release again with `cargo gen upgrade {release}`"),
                ));
            }
            if Platform::wanted().is_some_and(|it| name.platforms().any(|tag| it.takes(tag))) {
                if name.package == "torch" {
                    version = Some(name.version.to_owned());
                }
                let is_for_gpus = metadata::is_only_for_gpus(name.package);
                has_cuda |= is_for_gpus;
                wheels.extend((cuda || !is_for_gpus).then(|| wheel.clone()));
            }
        }
        Ok(version.filter(|_| has_cuda || !cuda).map(|version| Self {
            release,
            version,
            wheels,
        }))
    }
}
