//! `generate`

use std::fmt::Write;
use std::path::PathBuf;

use sconce_gen::ops_file::{Entry, OpsFile};
use sconce_gen::target;
use sconce_gen::{Error, Result, coverage, write};

use crate::project::{OPS_FILE, Project, quoted};
use crate::{library, print};

/// How many files a failed check names.
const NAMED: usize = 20;

pub fn run(project: &Project, check: bool, out: Option<PathBuf>) -> Result<()> {
    let (file, api) = project.load()?;
    coverage::questions(&api)
        .iter()
        .for_each(|question| eprintln!("warning: {question}"));
    if let Some(namespace) = &api.namespace {
        library::check_folder(namespace, out.as_deref())?;
    } else if (project.ops_is_custom || out.is_some()) && !is_libtorchs(project, &file) {
        return Err(Error(format!(
            "{} has no `namespace`, and its operators are not libtorch's; add `namespace: NAME`, with what \
             stands before `::` in their names",
            project.ops.display()
        )));
    }
    let files = target::choose(&project.aten, api.namespace.as_deref()).files(&api)?;
    let root = out.as_ref().unwrap_or(&project.root);
    let totals = format!(
        "{} overloads in {} file{}",
        api.plans.len(),
        files.texts.len(),
        if files.texts.len() == 1 { "" } else { "s" }
    );
    if !check {
        let changed = write::sync(root, &files)?.len();
        return print(&format!("{totals}; {changed} changed\n"));
    }
    let drift = write::drift(root, &files)?;
    if drift.is_empty() {
        return print(&format!("{totals}; all up to date\n"));
    }
    let mut message = format!(
        "the generated files do not match {}\n",
        project.ops.display()
    );
    for (path, drift) in drift.iter().take(NAMED) {
        let _ = writeln!(message, "  {drift:<8} {}", path.display());
    }
    if drift.len() > NAMED {
        let _ = writeln!(message, "  and {} more", drift.len() - NAMED);
    }
    let out = out
        .map(|out| format!(" --out {}", quoted(&out)))
        .unwrap_or_default();
    Err(Error(format!(
        "{message}run `{}{out}`",
        project.command("generate")
    )))
}

/// Tells a file of ATen's operators from a library's file that has lost its `namespace`.
fn is_libtorchs(project: &Project, file: &OpsFile) -> bool {
    let own = std::fs::read_to_string(project.root.join(OPS_FILE));
    let own = own.ok().filter(|_| project.is_checkout());
    // Every import of libtorch has `abs`, and the checkout knows the operators of a smaller file.
    let is_aten = |entry: &Entry| {
        let schema = entry.schema.to_string();
        schema == "abs(Tensor self) -> Tensor"
            || own
                .as_ref()
                .is_some_and(|it| it.contains(&format!("\"{schema}\"")))
    };
    !file.wheels.is_empty() || !file.topics.is_empty() || file.entries.iter().any(is_aten)
}
