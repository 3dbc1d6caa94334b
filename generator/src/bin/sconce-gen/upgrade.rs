//! `upgrade`. Changes are built and run in a copy, and reach the checkout only once that has
//! worked, so neither a failure nor an interruption leaves it half upgraded.

use std::path::Path;
use std::process::Stdio;

use sconce_gen::coverage::Counts;
use sconce_gen::diff::Report;
use sconce_gen::target::Target;
use sconce_gen::{Error, Result, write};
use sconce_libtorch::Libtorch;

use crate::project::{OPS_FILE, Project, cargo};
use crate::stage::mirror;
use crate::{generate, import, library, print};

/// The example of the `sconce` crate that must run.
const SMOKE_TEST: &str = "operators";
/// Each folder in it is a module that binds a namespace of libtorch's, with its ops file.
const KERNELS: &str = "crates/sconce-export/src/kernels";

pub fn run(project: &Project, source: Option<&str>) -> Result<()> {
    let root = &project.root;
    let (file, before) = project.load_or_start()?;
    project.refuse_library(&file, "upgrade")?;
    if !project.is_checkout() {
        return Err(Error(format!(
            "{} is not a checkout of sconce, which `upgrade` builds; run it in one, or use \
             `import` and `generate`",
            root.display()
        )));
    }
    let source = source.map_or_else(|| import::newest(&file), str::to_owned);
    eprintln!("[1/3] importing libtorch {source}");
    let merged = import::merge(project, file, &source, import::Purpose::Run)?;
    eprintln!("[2/3] generating");
    let files = project.aten.files(&merged.api)?;
    let (drift, is_saved) = (
        write::drift(root, &files)?,
        import::is_saved(project, &merged.text),
    );

    eprintln!("[3/3] building, and running real ops");
    let output = if drift.is_empty() {
        smoke_test(root, None, &merged.libtorch)?
    } else {
        let stage = project.target_folder().join("upgrade");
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
    let changed = drift.len() + usize::from(!is_saved) + import_kernels(root, &merged.libtorch)?;
    if changed == 0 {
        return print("The checkout is up to date: no file changed.\n");
    }
    let report = Report::between_files(&before, &merged.api).markdown("before", "after");
    print(&format!("Files changed: {changed}.\n\n{report}"))?;
    merged.ask(project)
}

/// Imports a new release's private kernels, and returns how many ops files lacked it.
fn import_kernels(root: &Path, libtorch: &Libtorch) -> Result<usize> {
    // Only such a libtorch has them.
    if std::env::consts::ARCH != "x86_64" {
        return Ok(0);
    }
    let modules = std::fs::read_dir(root.join(KERNELS)).into_iter().flatten();
    let mut count = 0;
    for module in modules
        .flatten()
        .map(|it| it.path())
        .filter(|it| it.is_dir())
    {
        let project = Project::find(Some(module.join(OPS_FILE)))?;
        let (file, _) = project.load()?;
        if !file.releases.contains(&libtorch.release()) {
            library::merge(&project, file, libtorch, None, None)?;
            generate::run(&project, false, Some(module))?;
            count += 1;
        }
    }
    Ok(count)
}

/// Builds and runs the example, and returns what it printed.
fn smoke_test(checkout: &Path, target: Option<&Path>, libtorch: &Libtorch) -> Result<String> {
    let mut cargo = cargo(checkout);
    cargo.args(["run", "--package", "sconce", "--example", SMOKE_TEST]);
    cargo
        .env("LIBTORCH", libtorch.root())
        .envs(target.map(|target| ("CARGO_TARGET_DIR", target)));
    let output = cargo.stderr(Stdio::inherit()).output();
    let output = output.map_err(|error| Error(format!("cannot run cargo: {error}")))?;
    if !output.status.success() {
        return Err(Error(format!(
            "sconce did not build or run against libtorch {}, for the reason above. Nothing was \
             changed; the attempt is in {}. To fix it in the checkout, use `import` and `generate`",
            libtorch.version(),
            checkout.display()
        )));
    }
    Ok(String::from_utf8_lossy(&output.stdout).into_owned())
}
