//! What the tests share: small ops files, fake releases, and the command.

use std::collections::BTreeMap;
use std::fs;
use std::path::{Path, PathBuf};
use std::process::Command;

use sconce_gen::Release;
use sconce_gen::import::{Declarations, Imported, merge};
use sconce_gen::ops_file::OpsFile;
use sconce_gen::plan::{Api, Plan};
use sconce_gen::target::Emitter;
use sconce_gen::target::aten::Aten;
use sconce_libtorch::{Cache, Libtorch};

pub fn checkout() -> &'static Path {
    Path::new(env!("CARGO_MANIFEST_DIR")).parent().unwrap()
}

pub fn checked_in() -> (OpsFile, Api) {
    load_path(&checkout().join("ops.yaml"))
}

pub fn load_path(path: &Path) -> (OpsFile, Api) {
    sconce_gen::load_path(&Aten::in_checkout(checkout()), path)
        .unwrap_or_else(|error| panic!("{error}"))
}

/// Any check or guard passes for a declared one.
pub fn try_load(bytes: &[u8]) -> sconce_gen::Result<(OpsFile, Api)> {
    sconce_gen::load(&Aten::default(), "ops.yaml", bytes)
}

/// The generated text, by path.
pub fn texts(api: &Api) -> BTreeMap<String, String> {
    Aten::default().files(api).unwrap().texts
}

/// Merges the release 2.`minor`, which a second time must change nothing.
pub fn import(file: &mut OpsFile, minor: u8, schemas: &[impl AsRef<str>]) -> (Imported, Api) {
    let declared = Declarations {
        schemas: schemas
            .iter()
            .map(|schema| schema.as_ref().parse().unwrap())
            .collect(),
        ..Declarations::default()
    };
    let merge = |file: &mut OpsFile| {
        merge(&Aten::default(), file, Release::new(2, minor), &declared)
            .unwrap_or_else(|error| panic!("{error}"))
    };
    let imported = merge(file);
    let text = file.to_string();
    let (mut again, api) = load(&text);
    merge(&mut again);
    assert_eq!(again.to_string(), text, "a second import changed the file");
    (imported, api)
}

/// The real libtorch that `ops.yaml` pins.
pub fn real(release: Release) -> Libtorch {
    Cache::user()
        .unwrap()
        .fetch(release, &checked_in().0.wheels[&release])
        .unwrap()
}

/// An ops file for 2.15 and 2.16 with these entries, the first on line 4.
pub fn ops(entries: &str) -> String {
    format!(
        "format: 1\nreleases: [\"2.15\", \"2.16\"]\nops:\n{}",
        entries.trim_start_matches('\n')
    )
}

pub fn load(text: &str) -> (OpsFile, Api) {
    try_load(text.as_bytes()).unwrap_or_else(|error| panic!("{error}"))
}

pub fn mistakes(bytes: impl AsRef<[u8]>) -> String {
    try_load(bytes.as_ref())
        .expect_err("it has no mistake")
        .to_string()
        + "\n"
}

pub fn plan<'a>(api: &'a Api, name: &str) -> &'a Plan {
    api.plans
        .iter()
        .find(|plan| plan.name() == name)
        .unwrap_or_else(|| panic!("no `{name}`"))
}

pub fn write(path: &Path, text: &str) {
    fs::create_dir_all(path.parent().unwrap()).unwrap();
    fs::write(path, text).unwrap();
}

/// A folder that passes for libtorch 2.`minor`, with these schemas and no code.
pub fn fake_libtorch(folder: &Path, minor: u8, schemas: &[&str]) -> PathBuf {
    let root = folder.join(format!("libtorch-2.{minor}"));
    let declare = |schema| {
        let comment = serde_json::json!({ "schema": format!("aten::{schema}") });
        format!("void op(); // {comment}\n")
    };
    let version = format!(
        "#define TORCH_VERSION_MAJOR 2\n#define TORCH_VERSION_MINOR {minor}\n#define TORCH_VERSION_PATCH 0\n"
    );
    let declarations: String = schemas.iter().map(declare).collect();
    write(
        &root.join("include/ATen/RegistrationDeclarations.h"),
        &declarations,
    );
    write(&root.join("include/torch/headeronly/version.h"), &version);
    write(
        &root.join("include/torch/csrc/api/include/torch/version.h"),
        &version,
    );
    write(&root.join("lib/libtorch_cpu.so"), "");
    write(&root.join("lib/libc10.so"), "");
    root
}

/// Every file under a folder but `target` and `.git`, with its bytes.
pub fn contents(folder: &Path) -> Vec<(PathBuf, Vec<u8>)> {
    let paths = sconce_gen::write::files_under(folder, Path::new(""))
        .unwrap()
        .into_iter();
    let paths = paths.filter(|path| !path.starts_with("target") && !path.starts_with(".git"));
    paths
        .map(|path| (path.clone(), fs::read(folder.join(path)).unwrap()))
        .collect()
}

pub struct Outcome {
    pub succeeded: bool,
    pub stdout: String,
    pub stderr: String,
}

impl Outcome {
    pub fn of(command: &mut Command) -> Self {
        let output = command.output().unwrap();
        Self {
            succeeded: output.status.success(),
            stdout: String::from_utf8(output.stdout).unwrap(),
            stderr: String::from_utf8(output.stderr).unwrap(),
        }
    }

    #[track_caller]
    pub fn ok(self) -> String {
        assert!(self.succeeded, "{}{}", self.stdout, self.stderr);
        self.stdout
    }

    #[track_caller]
    pub fn failed(self, cause: &str) -> String {
        assert!(!self.succeeded, "it succeeded: {}", self.stdout);
        assert!(
            self.stderr.contains(cause),
            "no `{cause}` in: {}",
            self.stderr
        );
        self.stderr
    }
}

pub fn command(folder: &Path, arguments: &[&str]) -> Command {
    let mut command = Command::new(env!("CARGO_BIN_EXE_sconce-gen"));
    command
        .current_dir(folder)
        .args(arguments)
        .env_remove("CARGO_TARGET_DIR");
    command
}

pub fn run(folder: &Path, arguments: &[&str]) -> Outcome {
    Outcome::of(&mut command(folder, arguments))
}

pub fn git(folder: &Path, arguments: &[&str]) -> String {
    let settings = [
        "-c",
        "user.name=test",
        "-c",
        "user.email=test@example.invalid",
        "-c",
        "commit.gpgsign=false",
    ];
    Outcome::of(
        Command::new("git")
            .current_dir(folder)
            .args(settings)
            .args(arguments),
    )
    .ok()
}

/// Commits all that is in `folder`, which becomes a repository if it is none.
pub fn commit(folder: &Path) {
    git(folder, &["init", "--quiet"]);
    git(folder, &["add", "--all"]);
    git(
        folder,
        &["commit", "--quiet", "--allow-empty", "--message", "Change"],
    );
}

/// Makes `root` a repository with the checkout's files.
pub fn copy_checkout(root: &Path) {
    for path in git(
        checkout(),
        &["ls-files", "--cached", "--others", "--exclude-standard"],
    )
    .lines()
    {
        if checkout().join(path).exists() {
            fs::create_dir_all(root.join(path).parent().unwrap()).unwrap();
            fs::copy(checkout().join(path), root.join(path)).unwrap();
        }
    }
    commit(root);
}
