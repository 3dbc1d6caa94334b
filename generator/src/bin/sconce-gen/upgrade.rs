//! `upgrade`. Changes are built and run in a copy, and reach the checkout only once that has
//! worked, so neither a failure nor an interruption leaves it half upgraded.

use std::collections::HashSet;
use std::fs;
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};

use sconce_gen::coverage::Counts;
use sconce_gen::diff::{Report, Surface};
use sconce_gen::emit::{self, FOLDERS, Files};
use sconce_gen::{Error, Result, write};
use sconce_libtorch::Libtorch;

use crate::import;
use crate::print;
use crate::project::Project;

/// The example of the `sconce` crate that must run.
const SMOKE_TEST: &str = "operators";

pub fn run(project: &Project, source: Option<&str>) -> Result<()> {
    let root = &project.root;
    if !root.join("crates/sconce/Cargo.toml").is_file() {
        return Err(Error::Other(format!(
            "{} is not a checkout of sconce, which `upgrade` builds; run it in one, or use \
             `import` and `generate`",
            root.display()
        )));
    }
    let (file, before) = project.load_or_start()?;
    let source = source.map_or_else(|| import::newest(&file), str::to_owned);
    eprintln!("[1/3] importing libtorch {source}");
    let merged = import::merge(file, &source, import::Purpose::Run)?;
    eprintln!("[2/3] generating");
    let files = emit::files(&merged.api)?;
    let (drift, is_saved) = (
        write::drift(root, &files)?,
        import::is_saved(project, &merged),
    );

    eprintln!("[3/3] building, and running real ops");
    let output = if drift.is_empty() {
        smoke_test(root, None, &merged.libtorch)?
    } else {
        let stage = target_folder(root).join("upgrade");
        let checkout = stage.join("checkout");
        mirror(root, &checkout, &files)?;
        smoke_test(&checkout, Some(&stage.join("target")), &merged.libtorch)?
    };
    if !is_saved {
        write::replace(&project.ops, &merged.text)?;
    }
    write::sync(root, &files)?;

    let counts = Counts::of(&merged.api, merged.libtorch.release());
    let (generated, manual, skipped) = (counts.generated(), counts.manual, counts.skipped);
    print(&format!(
        "\n{}{generated} generated, {manual} manual, {skipped} skipped\n{output}",
        merged.summary
    ))?;
    let changed = drift.len() + usize::from(!is_saved);
    if changed == 0 {
        return print("The checkout is up to date: no file changed.\n");
    }
    let report = Report::between_files(&Surface::of(&before), &Surface::of(&merged.api));
    print(&format!(
        "Files changed: {changed}.\n\n{}",
        report.markdown("before", "after")
    ))
}

fn target_folder(root: &Path) -> PathBuf {
    let custom =
        std::env::var_os("CARGO_TARGET_DIR").and_then(|folder| std::path::absolute(folder).ok());
    custom.unwrap_or_else(|| root.join("target"))
}

/// Makes `copy` the checkout with `files` generated. Unchanged files keep their times, so that a
/// second attempt rebuilds little.
fn mirror(root: &Path, copy: &Path, files: &Files) -> Result<()> {
    let mut sources = Vec::new();
    list_sources(root, Path::new(""), &mut sources)?;
    for path in &sources {
        let (from, to) = (root.join(path), copy.join(path));
        let bytes = fs::read(&from).map_err(|error| Error::io("read", &from, &error))?;
        if fs::read(&to).ok().as_ref() != Some(&bytes) {
            (to.parent().map_or(Ok(()), fs::create_dir_all))
                .and_then(|()| fs::write(&to, bytes))
                .map_err(|error| Error::io("write", &to, &error))?;
        }
    }
    let (sources, mut copied): (HashSet<_>, _) = (sources.into_iter().collect(), Vec::new());
    list_sources(copy, Path::new(""), &mut copied)?;
    for path in copied
        .iter()
        .filter(|path| !sources.contains(*path))
        .map(|path| copy.join(path))
    {
        fs::remove_file(&path).map_err(|error| Error::io("remove", &path, &error))?;
    }
    write::sync(copy, files).map(drop)
}

/// Lists the files under `root/folder`, without generated ones, history, builds and environments.
fn list_sources(root: &Path, folder: &Path, sources: &mut Vec<PathBuf>) -> Result<()> {
    let failed = |error| Error::io("read", &root.join(folder), &error);
    for entry in fs::read_dir(root.join(folder)).map_err(failed)? {
        let entry = entry.map_err(failed)?;
        let (path, full) = (folder.join(entry.file_name()), entry.path());
        let is_left_out = entry.file_name() == ".git"
            || FOLDERS.iter().any(|generated| path == Path::new(generated))
            || full == target_folder(root)
            || ["CACHEDIR.TAG", "pyvenv.cfg", "conda-meta", "build-version"]
                .iter()
                .any(|mark| full.join(mark).exists());
        if is_left_out {
            continue;
        }
        if entry.file_type().map_err(failed)?.is_dir() {
            list_sources(root, &path, sources)?;
        } else if full.is_file() {
            sources.push(path);
        }
    }
    Ok(())
}

/// Builds and runs the example, and returns what it printed.
fn smoke_test(checkout: &Path, target: Option<&Path>, libtorch: &Libtorch) -> Result<String> {
    let mut cargo = Command::new(std::env::var_os("CARGO").unwrap_or_else(|| "cargo".into()));
    cargo
        .args(["run", "--package", "sconce", "--example", SMOKE_TEST])
        .current_dir(checkout);
    cargo
        .env("LIBTORCH", libtorch.root())
        .envs(target.map(|target| ("CARGO_TARGET_DIR", target)));
    let output = cargo.stderr(Stdio::inherit()).output();
    let output = output.map_err(|error| Error::Other(format!("cannot run cargo: {error}")))?;
    if !output.status.success() {
        return Err(Error::Other(format!(
            "sconce did not build or run against libtorch {}, for the reason above. Nothing was \
             changed; the attempt is in {}. To mend it in the checkout, use `import` and `generate`",
            libtorch.version(),
            checkout.display()
        )));
    }
    Ok(String::from_utf8_lossy(&output.stdout).into_owned())
}
