//! The record, in a built program, of the libtorch that it was built against.

use std::path::PathBuf;

use crate::Release;

const MARK: &[u8] = b"sconce was built against\0";

/// What the build script embeds for the loader, and `sconce-gen bundle` reads back.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Stamp {
    /// The release that the program needs.
    pub release: Release,
    /// The folder of its libraries at build time, or an empty path under `DOCS_RS`.
    pub lib_dir: PathBuf,
}

impl Stamp {
    /// A mark, the release and the folder, each ending in a NUL.
    pub fn to_bytes(&self) -> Vec<u8> {
        let release = self.release.to_string();
        let lib_dir = self.lib_dir.as_os_str().as_encoded_bytes();
        [MARK, release.as_bytes(), b"\0", lib_dir, b"\0"].concat()
    }

    /// The first stamp in the bytes of a program.
    pub fn find(program: &[u8]) -> Option<Self> {
        let starts = (0..program.len()).filter(|&at| program[at] == MARK[0]);
        starts
            .filter_map(|at| program[at..].strip_prefix(MARK))
            .find_map(|rest| {
                let mut fields = rest.split(|&byte| byte == 0);
                Some(Self {
                    release: str::from_utf8(fields.next()?).ok()?.parse().ok()?,
                    lib_dir: String::from_utf8_lossy(fields.next()?).as_ref().into(),
                })
            })
    }
}
