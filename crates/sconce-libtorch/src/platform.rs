//! The platforms that PyTorch has wheels for.

use std::env::{self, consts};
use std::fs::File;
use std::io::Read;
use std::path::Path;

/// A platform that downloads are pinned for. Any other needs `LIBTORCH`.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Platform {
    /// Its name in messages.
    pub name: &'static str,
    os: &'static str,
    arch: &'static str,
    /// Its libraries have these bytes at this offset.
    mark: (usize, &'static [u8]),
}

impl Platform {
    /// All of them.
    #[rustfmt::skip]
    pub const ALL: [Self; 3] = [
        Self { name: "Linux on x86-64", os: "linux", arch: "x86_64", mark: (16, b"\x03\0\x3e\0") },
        Self { name: "Linux on Arm", os: "linux", arch: "aarch64", mark: (16, b"\x03\0\xb7\0") },
        Self { name: "macOS on Arm", os: "macos", arch: "aarch64", mark: (0, b"\xcf\xfa\xed\xfe\x0c\0\0\x01") },
    ];

    /// Cargo's target in a build script, and elsewhere this machine.
    pub(crate) fn wanted() -> Option<Self> {
        let is = |name, own: &str, value| env::var(name).as_deref().unwrap_or(own) == value;
        Self::ALL.into_iter().find(|it| {
            is("CARGO_CFG_TARGET_OS", consts::OS, it.os)
                && is("CARGO_CFG_TARGET_ARCH", consts::ARCH, it.arch)
        })
    }

    /// The one that a shared library is for.
    pub(crate) fn of_library(path: &Path) -> Option<Self> {
        let mut head = [0; 20];
        File::open(path)
            .and_then(|mut file| file.read_exact(&mut head))
            .ok()?;
        Self::ALL
            .into_iter()
            .find(|it| head[it.mark.0..].starts_with(it.mark.1))
    }

    pub(crate) fn is_linux(self) -> bool {
        self.os == "linux"
    }

    /// Whether a wheel with this platform tag runs on it.
    pub(crate) fn takes(self, tag: &str) -> bool {
        let is_own = match self.is_linux() {
            true => tag.trim_start_matches("many").starts_with("linux") && tag.ends_with(self.arch),
            false => tag.starts_with("macosx") && tag.ends_with("arm64"),
        };
        is_own || tag == "any"
    }

    /// The tags to ask pip for. It prefers the first, which has the glibc that torch itself needs.
    pub(crate) fn tags(self) -> Vec<String> {
        if !self.is_linux() {
            // pip adds those of the earlier systems.
            return vec!["macosx_26_0_arm64".to_owned()];
        }
        let glibcs = (17..=28)
            .rev()
            .chain(29..=39)
            .map(|minor| format!("_2_{minor}"));
        let versions = glibcs.chain(["2014".to_owned()]);
        versions
            .map(|version| format!("manylinux{version}_{}", self.arch))
            .collect()
    }
}
