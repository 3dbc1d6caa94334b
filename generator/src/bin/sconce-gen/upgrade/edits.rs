//! The files beside the generated layers that an upgrade changes.

use std::collections::BTreeMap;
use std::fs;
use std::path::{Path, PathBuf};

use sconce_gen::target::Emitter;
use sconce_gen::target::library::Library;
use sconce_gen::{Result, coverage, write};
use sconce_libtorch::{Libtorch, Wheel};

use super::tasks::Tasks;
use crate::library;
use crate::project::{OPS_FILE, Project};

/// Each folder in it is a module that binds a namespace of libtorch's, with its ops file.
const KERNELS: &str = "crates/sconce-export/src/kernels";
const REQUIREMENTS: &str = "tests/requirements.txt";

/// New texts, by their paths in the checkout.
#[derive(Default)]
pub struct Edits(BTreeMap<PathBuf, String>);

impl Edits {
    pub fn set(&mut self, path: impl Into<PathBuf>, text: String) {
        self.0.insert(path.into(), text);
    }

    /// Writes those that differ, and returns their number.
    pub fn write(&self, root: &Path) -> Result<usize> {
        let mut count = 0;
        for (path, text) in &self.0 {
            let path = root.join(path);
            if fs::read(&path).ok().as_deref() != Some(text.as_bytes()) {
                write::replace(&path, text)?;
                count += 1;
            }
        }
        Ok(count)
    }

    /// Merges the release's private kernels into their ops files, and generates their modules.
    pub fn import_kernels(
        &mut self,
        root: &Path,
        libtorch: &Libtorch,
        tasks: &mut Tasks,
    ) -> Result<()> {
        let modules = fs::read_dir(root.join(KERNELS)).into_iter().flatten();
        for module in modules
            .flatten()
            .filter(|it| it.path().join(OPS_FILE).is_file())
        {
            let folder = Path::new(KERNELS).join(module.file_name());
            let (ops, project) = (
                folder.join(OPS_FILE),
                Project::find(Some(module.path().join(OPS_FILE)))?,
            );
            let name = ops.display().to_string();
            let (file, mut api) = project.load()?;
            // Only a libtorch for x86-64 has them.
            if std::env::consts::ARCH == "x86_64" && !file.releases.contains(&libtorch.release()) {
                let merged = library::merge(&project, file, libtorch, &[], None)?;
                tasks.after_import(&name, &merged.imported);
                self.set(&ops, merged.text.clone());
                if !merged.imported.questions.is_empty() {
                    continue;
                }
                (_, api) = sconce_gen::load(&project.aten, &name, merged.text.as_bytes())?;
            } else {
                tasks.ask(&name, &coverage::questions(&api));
            }
            for (path, text) in Library.files(&api)?.texts {
                self.set(folder.join(path), text);
            }
        }
        Ok(())
    }

    /// Has the tests compare with this release of PyTorch, which needs NVIDIA's libraries in the pinned versions.
    pub fn set_pytorch(&mut self, root: &Path, libtorch: &Libtorch, wheels: Option<&Vec<Wheel>>) {
        let Ok(old) = fs::read_to_string(root.join(REQUIREMENTS)) else {
            return;
        };
        let version_of = |package: &str| {
            let prefix = format!("{}-", package.replace('-', "_"));
            let mut files = wheels.into_iter().flatten().map(|wheel| &wheel.file);
            let pinned = files.find_map(|file| file.strip_prefix(&prefix)?.split('-').next());
            (package == "torch").then(|| libtorch.version()).or(pinned)
        };
        let updated = |line: &str| {
            let (package, rest) = line.split_once("==")?;
            let markers = &rest[rest.find(';').unwrap_or(rest.len())..];
            Some(format!("{package}=={}{markers}", version_of(package)?))
        };
        let lines = old
            .lines()
            .map(|line| updated(line).unwrap_or_else(|| line.to_owned()) + "\n");
        self.set(REQUIREMENTS, lines.collect());
    }
}
