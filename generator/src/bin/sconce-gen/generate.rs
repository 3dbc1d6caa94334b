//! `generate`

use std::fmt::Write;
use std::path::PathBuf;

use sconce_gen::target;
use sconce_gen::{Error, Result, coverage, write};

use crate::project::{Project, quoted};
use crate::{library, print};

/// How many files a failed check names.
const NAMED: usize = 20;

pub fn run(project: &Project, check: bool, out: Option<PathBuf>) -> Result<()> {
    let (_, api) = project.load()?;
    coverage::questions(&api)
        .iter()
        .for_each(|question| eprintln!("warning: {question}"));
    if let Some(namespace) = &api.namespace {
        library::check_folder(namespace, out.as_deref())?;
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
