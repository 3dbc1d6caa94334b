//! Where the checkout and its ops file are.

use std::path::{Path, PathBuf};
use std::process::Command;

use sconce_gen::ops_file::OpsFile;
use sconce_gen::plan::Api;
use sconce_gen::target::aten::Aten;
use sconce_gen::{Error, Result};

pub const OPS_FILE: &str = "ops.yaml";

pub struct Project {
    /// The nearest folder upwards that has an ops file or the crates; else the current one.
    pub root: PathBuf,
    pub ops: PathBuf,
    /// The target, unless the ops file is a library's.
    pub aten: Aten,
    /// Whether `--ops` was given.
    pub ops_is_custom: bool,
}

impl Project {
    pub fn find(ops: Option<PathBuf>) -> Result<Self> {
        let here =
            std::env::current_dir().map_err(|error| Error::io("read", Path::new("."), &error))?;
        let is_root = |folder: &&Path| {
            folder.join(OPS_FILE).is_file() || folder.join("crates/sconce-sys").is_dir()
        };
        let root = here.ancestors().find(is_root).unwrap_or(&here).to_owned();
        let default = if root == here {
            OPS_FILE.into()
        } else {
            root.join(OPS_FILE)
        };
        Ok(Self {
            aten: Aten::in_checkout(&root),
            root,
            ops_is_custom: ops.is_some(),
            ops: ops.unwrap_or(default),
        })
    }

    pub fn load(&self) -> Result<(OpsFile, Api)> {
        if !self.ops.exists() {
            return Err(Error(format!(
                "there is no {}; name an ops file with `--ops`, or make one with `{}`",
                self.ops.display(),
                self.command("import <LIBTORCH>"),
            )));
        }
        sconce_gen::load_path(&self.aten, &self.ops)
    }

    /// [`load`](Self::load), where a missing file is an empty one.
    pub fn load_or_start(&self) -> Result<(OpsFile, Api)> {
        if self.ops.exists() {
            self.load()
        } else {
            Ok(Default::default())
        }
    }

    /// Whether the root has sconce's crates.
    pub fn is_checkout(&self) -> bool {
        self.root.join("crates/sconce/Cargo.toml").is_file()
    }

    /// Where cargo builds.
    pub fn target_folder(&self) -> PathBuf {
        let custom = std::env::var_os("CARGO_TARGET_DIR")
            .and_then(|folder| std::path::absolute(folder).ok());
        custom.unwrap_or_else(|| self.root.join("target"))
    }

    /// The command line that runs `subcommand` on the same ops file.
    pub fn command(&self, subcommand: &str) -> String {
        let ops = self
            .ops_is_custom
            .then(|| format!(" --ops {}", quoted(&self.ops)));
        let program = std::env::var_os("CARGO").map_or("sconce-gen", |_| "cargo gen");
        format!("{program} {subcommand}{}", ops.unwrap_or_default())
    }

    /// Fails if `file` is a library's, for which `subcommand` has no use.
    pub fn refuse_library(&self, file: &OpsFile, subcommand: &str) -> Result<()> {
        file.namespace.as_ref().map_or(Ok(()), |namespace| {
            Err(Error(format!(
                "{} describes the namespace `{namespace}`, and `{subcommand}` is for sconce's own operators; use \
                 `import` and `generate`",
                self.ops.display()
            )))
        })
    }
}

/// A path as one word of a shell's command line.
pub fn quoted(path: &Path) -> String {
    let text = path.display().to_string();
    if text
        .chars()
        .all(|c| c.is_alphanumeric() || "/._-+".contains(c))
    {
        text
    } else {
        format!("'{}'", text.replace('\'', "'\\''"))
    }
}

/// The cargo that runs this command, if one does.
pub fn cargo(folder: &Path) -> Command {
    let mut cargo = Command::new(std::env::var_os("CARGO").unwrap_or_else(|| "cargo".into()));
    cargo.current_dir(folder);
    cargo
}
