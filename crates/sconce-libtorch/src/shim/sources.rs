//! The shim's sources, and their grouping into few translation units.
//!
//! libtorch's headers take seconds to parse, so a unit includes many `.cpp` files. The
//! hand-written ones form two fixed sets, so that they compile the same on every machine. The checks
//! and guards need few headers beyond those of the generated code, and share a unit with some of it.
//! The rest, which needs autograd's and TorchScript's, is a unit by itself.

use std::cmp::Reverse;
use std::collections::{BTreeMap, BTreeSet};
use std::path::{Component, Path, PathBuf};
use std::{fs, iter};

use super::{Result, declared, read, write};

/// The folder of a crate that holds its C++.
pub const FOLDER: &str = "shim";
const GENERATED: &str = "shim/generated";
const CHECKS: [&str; 2] = ["shim/checks", "shim/guards"];
/// More units would mostly parse the same headers again, at up to 1.4 GB of memory each.
const MAX_GENERATED_UNITS: usize = 4;
/// The time that each set of hand-written files takes, as a share of that of the generated code.
const CHECKS_PERCENT: usize = 60;
const REST_PERCENT: usize = 170;
/// If some files of a unit are generated or have this line, only those are optimized, which saves a
/// fifth of its time.
const HOT: &[u8] = b"// Speed matters here.";
const STOP_OPTIMIZING: &str = "#ifndef __clang__\n#pragma GCC optimize(\"O0\")\n#endif\n";

/// The text of each source, by its path in the crate.
#[derive(Hash)]
pub struct Sources(BTreeMap<PathBuf, Vec<u8>>);

/// Files that are compiled together.
pub(super) struct Unit<'a> {
    files: BTreeSet<&'a Path>,
    /// Those of them that are generated or have the line [`HOT`].
    hot: BTreeSet<&'a Path>,
}

impl Sources {
    /// Those of the crate that is being built.
    pub fn read() -> Result<Self> {
        let (mut files, mut folders) = (BTreeMap::new(), vec![PathBuf::from(FOLDER)]);
        while let Some(folder) = folders.pop() {
            for entry in fs::read_dir(folder)? {
                let path = entry?.path();
                if path.is_dir() {
                    folders.push(path);
                } else if path.is_file()
                    && (has_extension(&path, "cpp") || has_extension(&path, "h"))
                {
                    let text = read(&path)?;
                    files.insert(path, text);
                }
            }
        }
        Ok(Self(files))
    }

    /// Adds a file that is not in the crate.
    pub fn add(&mut self, path: impl Into<PathBuf>, text: Vec<u8>) {
        self.0.insert(path.into(), text);
    }

    /// Has the compiler compare the hand-written C++ with what these Rust files declare. `aliases` is
    /// a file whose types they use, `header` the path of `declared.h`, and `namespace` the innermost that
    /// the C++ defines any of it in.
    pub fn declare(
        &mut self,
        files: &[PathBuf],
        aliases: &Path,
        header: &str,
        namespace: &str,
    ) -> Result<()> {
        let text = |path: &Path| {
            println!("cargo::rerun-if-changed={}", path.display());
            read(path).map(|bytes| String::from_utf8_lossy(&bytes).into_owned())
        };
        let own = files
            .iter()
            .map(|path| text(path))
            .collect::<Result<String>>()?;
        let assertions = declared::assertions(&own, &text(aliases)?);
        let text = format!("#include \"../{header}\"\nnamespace {namespace} {{\n{assertions}}}\n");
        // It sorts last in its unit, and so follows every definition.
        self.add("verify/declared.cpp", text.into_bytes());
        Ok(())
    }

    /// The compiler reads this copy, so that an edit made meanwhile is not cached as the old text.
    pub(super) fn copy_to(&self, folder: &Path) -> Result<()> {
        self.0
            .iter()
            .try_for_each(|(path, text)| write(&folder.join(path), text))
    }

    /// Units that keep `jobs` compilers busy for about equally long, in the order to start them.
    ///
    /// How the generated files are grouped depends on nothing but them and `jobs`.
    pub(super) fn units(&self, jobs: usize) -> Vec<Unit<'_>> {
        let (mut generated, hand_written): (Vec<_>, Vec<_>) = (self.0.keys().map(PathBuf::as_path))
            .filter(|path| has_extension(path, "cpp"))
            .partition(|path| path.starts_with(GENERATED));
        let (checks, rest): (Vec<_>, Vec<_>) = (hand_written.into_iter())
            .partition(|path| CHECKS.iter().any(|folder| path.starts_with(folder)));

        let total: usize = generated.iter().map(|path| self.0[*path].len()).sum();
        let mut groups = vec![(0, Vec::new()); jobs.clamp(1, MAX_GENERATED_UNITS)];
        // A job that compiles hand-written files gets that much less generated code, if any.
        let last = groups.len() - 1;
        groups[0] = (total * CHECKS_PERCENT / 100, checks);
        groups[last].0 += total * REST_PERCENT / 100;
        generated.sort_by_key(|path| Reverse(self.0[*path].len()));
        for path in generated {
            if let Some((size, files)) = groups.iter_mut().min_by_key(|(size, _)| *size) {
                *size += self.0[path].len();
                files.push(path);
            }
        }
        (iter::once(rest).chain(groups.into_iter().map(|(_, files)| files)))
            .filter(|files| !files.is_empty())
            .map(|files| Unit {
                hot: files.iter().copied().filter(|it| self.is_hot(it)).collect(),
                files: files.into_iter().collect(),
            })
            .collect()
    }

    fn is_hot(&self, path: &Path) -> bool {
        let mut lines = self.0[path].split(|&it| it == b'\n');
        path.starts_with(GENERATED) || lines.any(|line| line.trim_ascii() == HOT)
    }

    /// The files of `unit`, and those of the shim that they reach by `#include "..."`.
    pub(super) fn inputs(&self, unit: &Unit) -> BTreeMap<&Path, &[u8]> {
        let mut inputs = BTreeMap::new();
        let mut pending: Vec<_> = unit.files.iter().map(PathBuf::from).collect();
        while let Some(path) = pending.pop() {
            if let Some((path, text)) = self.0.get_key_value(&path)
                && inputs.insert(path.as_path(), text.as_slice()).is_none()
            {
                let text = String::from_utf8_lossy(text);
                pending.extend(
                    text.lines()
                        .filter_map(included)
                        .map(|name| beside(path, name)),
                );
            }
        }
        inputs
    }
}

impl Unit<'_> {
    pub fn text(&self) -> String {
        let include = |path: &&Path| format!("#include \"{}\"\n", path.display());
        let stop = (!self.hot.is_empty()).then(|| STOP_OPTIMIZING.to_owned());
        (self.hot.iter().map(include).chain(stop))
            .chain(self.files.difference(&self.hot).map(include))
            .collect()
    }
}

fn has_extension(path: &Path, extension: &str) -> bool {
    path.extension().is_some_and(|found| found == extension)
}

fn included(line: &str) -> Option<&str> {
    let directive = line.trim_start().strip_prefix('#')?.trim_start();
    directive
        .strip_prefix("include")?
        .trim_start()
        .strip_prefix('"')?
        .split('"')
        .next()
}

/// What `name` means in the folder of `file`.
fn beside(file: &Path, name: &str) -> PathBuf {
    let mut path = file.parent().unwrap_or(file).to_owned();
    for component in Path::new(name).components() {
        match component {
            Component::ParentDir => drop(path.pop()),
            Component::Normal(part) => path.push(part),
            _ => {}
        }
    }
    path
}
