//! Builds and tests an upgraded copy of the checkout.

use std::collections::{BTreeMap, BTreeSet};
use std::fs;
use std::path::PathBuf;
use std::process::{Command, Stdio};

use sconce_gen::ops_file::OpsFile;
use sconce_gen::target::Emitter;
use sconce_gen::{Error, Release, Result, write};
use sconce_libtorch::Libtorch;
use serde::Deserialize;

use super::edits::Edits;
use crate::import::read_back;
use crate::project::{OPS_FILE, Project, cargo};
use crate::stage::mirror;

/// The example of the `sconce` crate that must run.
const EXAMPLE: &str = "operators";
const FEATURES: &str = "--features=distributed,export,func,profiler";
/// The checkout's program that runs all other tests.
const TESTS: &str = "tests/upgrade/check";

/// What that program has found.
#[derive(Default, Deserialize)]
pub struct Verdict {
    /// The overloads that agree with PyTorch, and that the sweep could not crash.
    pub passed: BTreeSet<String>,
    /// Tasks that must be done before a release.
    pub blocking: Vec<String>,
    pub others: Vec<String>,
    /// New texts for files of the checkout.
    pub files: BTreeMap<PathBuf, String>,
}

pub struct Trial<'a> {
    folder: PathBuf,
    checkout: PathBuf,
    libtorch: &'a Libtorch,
    is_quick: bool,
}

impl<'a> Trial<'a> {
    pub fn prepare(
        project: &Project,
        file: &OpsFile,
        edits: &Edits,
        libtorch: &'a Libtorch,
        is_quick: bool,
    ) -> Result<Self> {
        let folder = project.target_folder().join("upgrade");
        let (checkout, (text, api)) = (folder.join("checkout"), read_back(project, file)?);
        mirror(&project.root, &checkout, &project.aten.files(&api)?)?;
        edits.write(&checkout)?;
        write::replace(&checkout.join(OPS_FILE), &text)?;
        Ok(Self {
            folder,
            checkout,
            libtorch,
            is_quick,
        })
    }

    /// Builds the shims and the crates, runs real ops, and returns what those printed.
    pub fn run_example(&self) -> Result<String> {
        let mut cargo = cargo(&self.checkout);
        cargo.args(["run", "--package", "sconce", "--example", EXAMPLE]);
        cargo.args((!self.is_quick).then_some(FEATURES));
        self.run(&mut cargo)
    }

    /// Runs each feature, compares the ops with PyTorch, and sweeps the `changed` ones.
    pub fn test(&self, releases: &[Release], changed: &BTreeSet<String>) -> Result<Verdict> {
        let path = self.folder.join("verdict.json");
        let mut check = Command::new(self.checkout.join(TESTS));
        check
            .current_dir(&self.checkout)
            .arg(&path)
            .arg(self.libtorch.version());
        check.arg(Vec::from_iter(releases.iter().map(Release::to_string)).join(","));
        self.run(check.args(changed))?;
        let bytes = fs::read(&path).map_err(|error| Error::io("read", &path, &error))?;
        serde_json::from_slice(&bytes)
            .map_err(|error| Error(format!("{}: {error}", path.display())))
    }

    fn run(&self, command: &mut Command) -> Result<String> {
        command.env("LIBTORCH", self.libtorch.root());
        command.env("CARGO_TARGET_DIR", self.folder.join("target"));
        command.env("CARGO_PROFILE_DEV_DEBUG", "false");
        // A strict build fails at an undefined symbol or an empty shim.
        command.envs((!self.is_quick).then_some(("SCONCE_WERROR", "1")));
        let program = command.get_program().to_string_lossy().into_owned();
        let output = command.stderr(Stdio::inherit()).output();
        let output = output.map_err(|error| Error(format!("cannot run {program}: {error}")))?;
        if !output.status.success() {
            return Err(Error(format!(
                "sconce did not build or run against libtorch {}, for the reason above. Nothing was \
                 changed; the attempt is in {}. To fix it in the checkout, use `import` and `generate`",
                self.libtorch.version(),
                self.checkout.display()
            )));
        }
        Ok(String::from_utf8_lossy(&output.stdout).into_owned())
    }
}
