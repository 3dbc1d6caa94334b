//! `upgrade`. Changes are built and tested in a copy, and reach the checkout only once the build has
//! worked, so neither a failure nor an interruption leaves it half upgraded.

mod edits;
mod tasks;
mod trial;

use std::collections::BTreeSet;

use sconce_gen::coverage::Counts;
use sconce_gen::diff::Report;
use sconce_gen::ops_file::{Entry, OpsFile};
use sconce_gen::target::Emitter;
use sconce_gen::{Error, Release, Result, write};

use crate::import::{self, Merged, Purpose, UNTRIED};
use crate::print;
use crate::project::{OPS_FILE, Project};
use edits::Edits;
use tasks::Tasks;
use trial::{Trial, Verdict};

pub fn run(project: &Project, source: Option<&str>, is_quick: bool) -> Result<()> {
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
    eprintln!("upgrade: importing libtorch {source}");
    let Merged {
        libtorch,
        mut file,
        imported,
        summary,
    } = import::merge(project, file, &source, Purpose::Run)?;
    let (release, mut tasks) = (libtorch.release(), Tasks::default());
    tasks.after_import(OPS_FILE, &imported);
    let mut edits = Edits::default();
    edits.import_kernels(root, &libtorch, &mut tasks)?;
    if file.releases.last() == Some(&release) {
        edits.set_pytorch(root, &libtorch, file.wheels.get(&release));
    }

    // An op that cannot be called yet would only fail the tests.
    let is_quick = is_quick || tasks.is_blocked();
    let is_untried = |entry: &Entry| entry.fields.unsafe_.as_deref() == Some(UNTRIED);
    let mut tried = file.clone();
    for entry in tried
        .entries
        .iter_mut()
        .filter(|it| is_untried(it) && !is_quick)
    {
        entry.fields.unsafe_ = None;
    }
    eprintln!("upgrade: building, and running real ops");
    let trial = Trial::prepare(project, &tried, &edits, &libtorch, is_quick)?;
    let output = trial.run_example()?;
    let mut verdict = Verdict::default();
    if !is_quick {
        let untried = file.entries.iter().filter(|it| is_untried(it));
        let mut names = BTreeSet::from_iter(
            untried
                .filter_map(|it| it.schema_in(release))
                .map(|it| it.name()),
        );
        names.extend(changed_in(&file, release));
        verdict = trial.test(&file.releases, &names)?;
    }
    for entry in file.entries.iter_mut().filter(|it| is_untried(it)) {
        if (entry.schema_in(release)).is_some_and(|it| verdict.passed.contains(&it.name())) {
            entry.fields.unsafe_ = None;
        }
    }

    let (text, api) = import::read_back(project, &file)?;
    let files = project.aten.files(&api)?;
    edits.set(&project.ops, text);
    verdict
        .files
        .iter()
        .for_each(|(path, text)| edits.set(path, text.clone()));
    let changed = edits.write(root)? + write::sync(root, &files)?.len();

    let counts = Counts::of(&api, release);
    let (generated, manual, skipped) = (counts.generated(), counts.manual, counts.skipped);
    let summary = summary.lines().next().unwrap_or_default();
    print(&format!(
        "\n{summary}\n{generated} generated, {manual} manual, {skipped} skipped\n{output}"
    ))?;
    print(&match changed {
        0 => "The checkout is up to date: no file changed.\n".to_owned(),
        _ => {
            let report = Report::between_files(&before, &api).markdown("before", "after");
            format!("Files changed: {changed}.\n\n{report}")
        }
    })?;
    tasks.after_tests(verdict, &file, &api, is_quick);
    tasks.show()
}

/// The overloads that `release` has added or changed, against the listed release beside it.
fn changed_in(file: &OpsFile, release: Release) -> impl Iterator<Item = String> {
    let older = file.releases.iter().rfind(|it| **it < release);
    let beside = older.or(file.releases.iter().find(|it| **it > release));
    file.entries.iter().filter_map(move |entry| {
        let schema = entry.schema_in(release)?;
        (entry.schema_in(*beside?) != Some(schema)).then(|| schema.name())
    })
}
