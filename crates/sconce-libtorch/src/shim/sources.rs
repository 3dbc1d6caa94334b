//! The shim's sources, and their grouping into two translation units.
//!
//! libtorch's headers take seconds to parse, so a unit includes many `.cpp` files. The generated code,
//! the checks and the guards need few headers, and form one unit. The rest needs autograd's and
//! TorchScript's too, and forms the other. Both take about equally long to compile.

use std::collections::BTreeMap;
use std::fs;
use std::path::{Component, Path, PathBuf};

use super::{Result, declared, read, write};

/// The folder of a crate that holds its C++.
pub const FOLDER: &str = "shim";
/// The folder of the stand-ins for headers that libtorch does not ship.
pub(super) const UNSHIPPED: &str = "empty";
/// The folders of the operators' unit.
const OPERATORS: [&str; 3] = ["shim/checks", "shim/generated", "shim/guards"];

/// The text of each source, by its path in the crate.
#[derive(Default, Hash)]
pub struct Sources(BTreeMap<PathBuf, Vec<u8>>);

/// Files that are compiled together.
pub(super) struct Unit<'a>(Vec<&'a Path>);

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

    /// Adds an empty file for each of these headers, which libtorch's include but which it does not ship.
    pub fn stand_in_for(&mut self, headers: &[&str]) {
        for name in headers {
            self.add(Path::new(UNSHIPPED).join(name), Vec::new());
        }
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
        let items = |path: &Path| -> Result<_> {
            println!("cargo::rerun-if-changed={}", path.display());
            let file = syn::parse_file(&String::from_utf8(read(path)?)?);
            Ok(file
                .map_err(|error| format!("{}: {error}", path.display()))?
                .items)
        };
        let mut own = Vec::new();
        for path in files {
            own.extend(items(path)?);
        }
        let assertions = declared::assertions(&own, &items(aliases)?)?;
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

    /// The units that have files.
    pub(super) fn units(&self) -> Vec<Unit<'_>> {
        let (operators, rest) = (self.0.keys().map(PathBuf::as_path))
            .filter(|path| has_extension(path, "cpp"))
            .partition(|path| OPERATORS.iter().any(|folder| path.starts_with(folder)));
        let units = [Unit(rest), Unit(operators)].into_iter();
        units.filter(|unit| !unit.0.is_empty()).collect()
    }

    /// The files of `unit`, and those of the shim that they reach by `#include "..."`.
    pub(super) fn inputs(&self, unit: &Unit) -> BTreeMap<&Path, &[u8]> {
        let mut inputs = BTreeMap::new();
        let mut pending: Vec<_> = unit.0.iter().map(PathBuf::from).collect();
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
        self.0.iter().map(include).collect()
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
