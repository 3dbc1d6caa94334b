//! Which of a libtorch's libraries a program needs.

use std::collections::{BTreeMap, BTreeSet};
use std::fs;
use std::path::{Path, PathBuf};

use sconce_gen::{Error, Result};

use super::linkage::Linkage;

pub const CPU: &str = "libtorch_cpu.so";
pub const CUDA: &str = "libtorch_cuda.so";

/// A library, and how the names start of those that it opens without being linked to them.
const OPENED_LATER: [(&str, &[&str]); 4] = [
    (CUDA, &["libtorch_cuda_linalg.", "libcaffe2_nvrtc."]),
    ("libcudnn.", &["libcudnn_"]),
    ("libnvrtc.", &["libnvrtc-builtins."]),
    ("libmkl_core.", &["libmkl_"]),
];

#[derive(Default)]
pub struct Libraries {
    /// The files to copy, by the names that they are opened by.
    pub files: BTreeMap<String, PathBuf>,
    /// The names of those that the libtorch leaves to the system.
    pub system: BTreeSet<String>,
}

impl Libraries {
    pub fn collect(lib_dir: &Path, cuda: bool) -> Result<Self> {
        let mut libraries = Self::default();
        for name in [CPU].into_iter().chain(cuda.then_some(CUDA)) {
            libraries.add(name, lib_dir, &[])?;
        }
        match libraries.system.iter().find(|it| is_libtorchs_own(it)) {
            None => Ok(libraries),
            Some(name) => Err(Error(format!(
                "{} has no {name}\nhelp: install or unpack this libtorch again",
                lib_dir.display()
            ))),
        }
    }

    /// Adds a library and all that it needs. `inherited` is where its user looked for it.
    fn add(&mut self, name: &str, folder: &Path, inherited: &[PathBuf]) -> Result<()> {
        if self.files.contains_key(name) {
            return Ok(());
        }
        let file = folder.join(name);
        let bytes = fs::read(&file).map_err(|error| Error::io("read", &file, &error))?;
        let linkage = Linkage::parse(&bytes).map_err(|error| {
            let file = file.display();
            Error(format!("{file} is truncated or no library: {error}"))
        })?;
        drop(bytes);
        self.system.remove(name);
        self.files.insert(name.to_owned(), file);

        // A wheel keeps NVIDIA's libraries in other packages, and names those relative to itself.
        let relative = linkage.rpath.iter().filter_map(|entry| {
            let rest = (entry.strip_prefix("$ORIGIN")).or(entry.strip_prefix("${ORIGIN}"))?;
            Some(folder.join(rest.trim_start_matches('/')))
        });
        let folders: Vec<_> = relative
            .chain([folder.to_owned()])
            .chain(inherited.iter().cloned())
            .collect();
        for needed in linkage.needed.into_iter().chain(opened_by(name, folder)) {
            // A name with a slash is opened as it stands, so a copy would be of no use.
            let holds = |folder: &&PathBuf| !needed.contains('/') && folder.join(&needed).is_file();
            if let Some(folder) = folders.iter().find(holds) {
                self.add(&needed, folder, &folders)?;
            } else if !self.files.contains_key(&needed) {
                self.system.insert(needed);
            }
        }
        Ok(())
    }
}

/// As opposed to a library that libtorch brings along.
pub fn is_libtorchs_own(name: &str) -> bool {
    name.starts_with("libtorch") || name.starts_with("libc10")
}

/// The libraries beside `name` that it opens by itself.
fn opened_by(name: &str, folder: &Path) -> Vec<String> {
    let Some((_, starts)) = OPENED_LATER.iter().find(|(user, _)| name.starts_with(user)) else {
        return Vec::new();
    };
    (fs::read_dir(folder).into_iter().flatten().flatten())
        .filter_map(|entry| entry.file_name().into_string().ok())
        .filter(|other| {
            other.contains(".so") && starts.iter().any(|start| other.starts_with(start))
        })
        .collect()
}
