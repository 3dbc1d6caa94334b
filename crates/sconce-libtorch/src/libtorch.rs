//! A folder that holds libtorch, and the ways in which one is laid out.

use std::fs;
use std::path::{Path, PathBuf};

use crate::{Error, Platform, Release, Result, layout};

const API_INCLUDE: &str = "include/torch/csrc/api/include";
const DECLARATIONS: &str = "include/ATen/RegistrationDeclarations.h";
const VERSION_HEADER: &str = "include/torch/headeronly/version.h";

/// A libtorch on disk.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Libtorch {
    root: PathBuf,
    release: Release,
    version: String,
}

impl Libtorch {
    /// Opens a wheel's `torch` folder, an unpacked libtorch archive, or a conda prefix or
    /// virtualenv that holds PyTorch. Only the headers need be there.
    pub fn open(path: &Path) -> Result<Self> {
        let not_libtorch = |why: String| {
            Error::new(
                format!("{} is not a libtorch: {why}", path.display()),
                "name a wheel's `torch` folder, an unpacked libtorch archive, or a conda prefix \
                 or virtualenv that holds PyTorch",
            )
        };
        let folder = fs::canonicalize(path).map_err(|error| not_libtorch(error.to_string()))?;
        if !folder.is_dir() {
            return Err(not_libtorch("it is a file, not a folder".into()));
        }
        let root = layout::roots(&folder)
            .find(|root| root.join(DECLARATIONS).is_file())
            .ok_or_else(|| not_libtorch(format!("it has no {DECLARATIONS}")))?;
        let header = fs::read_to_string(root.join(VERSION_HEADER)).unwrap_or_default();
        let [major, minor, patch] = version_in(&header).ok_or_else(|| {
            not_libtorch(format!(
                "it has no version in {VERSION_HEADER}, as every release from 2.10 on has"
            ))
        })?;
        let version = format!("{major}.{minor}.{patch}");
        Ok(Self {
            root,
            release: Release::new(major, minor),
            version,
        })
    }

    /// The absolute path of the folder that holds `include` and `lib`: a value for `LIBTORCH`.
    pub fn root(&self) -> &Path {
        &self.root
    }

    /// The release, such as 2.16.
    pub fn release(&self) -> Release {
        self.release
    }

    /// The full version, such as `2.16.0`.
    pub fn version(&self) -> &str {
        &self.version
    }

    /// The folder of the shared libraries.
    pub fn lib_dir(&self) -> PathBuf {
        self.root.join("lib")
    }

    /// The folders that a C++ compiler must search.
    pub fn include_dirs(&self) -> Vec<PathBuf> {
        vec![self.root.join("include"), self.root.join(API_INCLUDE)]
    }

    /// The header that holds every operator's schema.
    pub fn declarations(&self) -> PathBuf {
        self.root.join(DECLARATIONS)
    }

    /// The two libraries that the shim is linked to: `libtorch_cpu`, then `libc10`.
    pub fn libraries(&self) -> [PathBuf; 2] {
        let file = |name, extension| self.lib_dir().join(name).with_extension(extension);
        let extension = if file("libtorch_cpu", "dylib").exists() {
            "dylib"
        } else {
            "so"
        };
        ["libtorch_cpu", "libc10"].map(|name| file(name, extension))
    }

    /// As [`Self::open`], for a libtorch that a program is to be built against.
    pub(crate) fn open_complete(path: &Path) -> Result<Self> {
        let libtorch = Self::open(path)?;
        let libraries = libtorch.libraries();
        if let Some(library) = libraries.iter().find(|library| !library.is_file()) {
            return Err(Error::new(
                format!(
                    "libtorch has its headers, but {} is missing",
                    library.display()
                ),
                "install or unpack it again, with its shared libraries",
            ));
        }
        Ok(libtorch)
    }

    /// As [`Self::open_complete`], and for the platform that is being built for.
    pub(crate) fn open_for_target(path: &Path) -> Result<Self> {
        let libtorch = Self::open_complete(path)?;
        match Platform::of_library(&libtorch.libraries()[0]) {
            Some(found) if Some(found) != Platform::wanted() => Err(Error::new(
                format!(
                    "{} is for {}, which is not the build's target",
                    path.display(),
                    found.name
                ),
                "name a libtorch for the target, or unset LIBTORCH to download one",
            )),
            _ => Ok(libtorch),
        }
    }
}

fn version_in(header: &str) -> Option<[u8; 3]> {
    let define = |name: &str| {
        header.lines().find_map(
            |line| match line.split_whitespace().collect::<Vec<_>>()[..] {
                ["#define", key, value] if key.strip_prefix("TORCH_VERSION_") == Some(name) => {
                    value.parse().ok()
                }
                _ => None,
            },
        )
    };
    Some([define("MAJOR")?, define("MINOR")?, define("PATCH")?])
}
