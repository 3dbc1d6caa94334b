//! `import` and `fetch`, and getting hold of the libtorch that an argument names.

use std::fmt::Write;
use std::path::Path;

use sconce_gen::import::{Declarations, Imported};
use sconce_gen::ops_file::OpsFile;
use sconce_gen::plan::{Api, Safety};
use sconce_gen::{Error, Release, Result, import, write};
use sconce_libtorch::{Cache, Libtorch};

use crate::print;
use crate::project::Project;

/// What a libtorch is wanted for. A wheel needs more to run than to be read.
#[derive(Clone, Copy)]
pub enum Purpose {
    Read,
    Run,
}

/// The `unsafe` of a new op, which `upgrade` removes once the op has passed its checks.
pub const UNTRIED: &str = "It has not passed sconce's tests yet, so any argument may crash it.";

/// An ops file with a release merged in, not yet written.
pub struct Merged {
    pub libtorch: Libtorch,
    pub file: OpsFile,
    pub imported: Imported,
    /// What was done, for the user.
    pub summary: String,
}

pub fn run(project: &Project, file: OpsFile, source: Option<&str>) -> Result<()> {
    let source = source.ok_or_else(|| {
        Error("name the libtorch to import, such as 2.16 or a folder; or give `--library` or `--namespace`".to_owned())
    })?;
    let merged = merge(project, file, source, Purpose::Read)?;
    let (text, _) = read_back(project, &merged.file)?;
    let next = merged.imported.questions.is_empty().then_some("generate");
    save(project, &text, &merged.summary, next)?;
    if next.is_some() {
        return Ok(());
    }
    Err(Error(format!(
        "the release is merged, but no rule can tell how to call these ops on it. They work as before on \
         the others. Set their fields in {}, and run `{}`.\n\n{}",
        project.ops.display(),
        project.command("generate"),
        merged.imported.questions.join("\n\n")
    )))
}

/// The text of the file, and the ops in that text. So what is saved is what is generated from.
pub fn read_back(project: &Project, file: &OpsFile) -> Result<(String, Api)> {
    let text = file.to_string();
    let (_, api) = sconce_gen::load(&project.aten, "the merged ops file", text.as_bytes())?;
    Ok((text, api))
}

/// Writes the ops file unless it is the same, and says so after `summary`. `next` is the command to run then.
pub fn save(project: &Project, text: &str, summary: &str, next: Option<&str>) -> Result<()> {
    let ops = project.ops.display();
    if is_saved(project, text) {
        return print(&format!("{summary}{ops} is unchanged\n"));
    }
    write::replace(&project.ops, text)?;
    let next = String::from_iter(next.map(|it| format!("; now run `{}`", project.command(it))));
    print(&format!("{summary}wrote {ops}{next}\n"))
}

/// What an import of `source` did.
pub fn summary(source: &str, declared: &Declarations, imported: &Imported) -> String {
    let mut summary = format!(
        "{source}: {} overloads, {} new\n",
        declared.schemas.len(),
        imported.added.len()
    );
    for (op, reason) in &imported.skipped {
        let _ = writeln!(summary, "  skipped {op}: {reason}");
    }
    for (op, note) in &imported.notes {
        let _ = writeln!(summary, "  confirm {op}: {note}");
    }
    summary
}

pub fn fetch(project: &Project, release: Option<&str>) -> Result<()> {
    let (mut file, _) = project.load()?;
    project.refuse_library(&file, "fetch")?;
    let source = release.map_or_else(|| newest(&file), str::to_owned);
    if pinned(&file, &source).is_none() {
        return Err(Error(format!(
            "{} pins no download of `{source}`; add it with `{}`",
            project.ops.display(),
            project.command(&format!("upgrade {source}")),
        )));
    }
    print(&format!(
        "{}\n",
        obtain(Some(&mut file), &source, Purpose::Run)?
            .root()
            .display()
    ))
}

/// The newest listed release, as an argument.
pub fn newest(file: &OpsFile) -> String {
    file.releases
        .last()
        .map_or("latest".to_owned(), Release::to_string)
}

fn is_saved(project: &Project, text: &str) -> bool {
    std::fs::read(&project.ops).is_ok_and(|bytes| bytes == text.as_bytes())
}

pub fn merge(
    project: &Project,
    mut file: OpsFile,
    source: &str,
    purpose: Purpose,
) -> Result<Merged> {
    let libtorch = obtain(Some(&mut file), source, purpose)?;
    let declared = import::declarations(&libtorch.declarations())?;
    let imported = import::merge(&project.aten, &mut file, libtorch.release(), &declared)?;
    let summary = summary(
        &format!("libtorch {}", libtorch.version()),
        &declared,
        &imported,
    );
    // A first import has nothing that was tried, and so nothing to set apart.
    if imported.added.len() < file.entries.len() {
        let (_, api) = read_back(project, &file)?;
        let safe = api.plans.iter().filter(|plan| plan.safety == Safety::Safe);
        let mut untried: Vec<String> = safe.map(|plan| plan.schema.name()).collect();
        untried.retain(|name| imported.added.contains(name));
        for entry in &mut file.entries {
            if untried.contains(&entry.schema.name()) {
                entry.fields.unsafe_ = Some(UNTRIED.to_owned());
            }
        }
    }
    Ok(Merged {
        libtorch,
        file,
        imported,
        summary,
    })
}

/// Opens, unpacks or downloads a libtorch. A first download is pinned in `file`, if there is one.
pub fn obtain(file: Option<&mut OpsFile>, source: &str, purpose: Purpose) -> Result<Libtorch> {
    let cache = Cache::user;
    let path = Path::new(source);
    let is_version =
        source == "latest" || source.split('.').all(|part| part.parse::<u32>().is_ok());
    if path.is_dir() {
        Ok(Libtorch::open(path)?)
    } else if path.exists() {
        Ok(match purpose {
            Purpose::Read => cache()?.unpack(path)?,
            Purpose::Run => cache()?.unpack_to_run(path)?,
        })
    } else if !is_version {
        Err(Error(format!(
            "`{source}` is not a folder, a file or a version; name a libtorch folder, a wheel, a zip \
             archive, a version such as 2.16, or `latest`"
        )))
    } else if let Some(file) = file {
        if let Some(release) = pinned(file, source) {
            return Ok(cache()?.fetch(release, &file.wheels[&release])?);
        }
        let (libtorch, wheels) = cache()?.resolve(source)?;
        file.wheels.insert(libtorch.release(), wheels);
        Ok(libtorch)
    } else {
        Ok(cache()?.any_of_version(source)?)
    }
}

/// The release that `version` names, if its pinned download is that version.
fn pinned(file: &OpsFile, version: &str) -> Option<Release> {
    let torch = format!("torch-{version}-");
    let mut pins = file.wheels.iter().filter(|(_, wheels)| !wheels.is_empty());
    let found = pins.find(|(release, wheels)| {
        release.to_string() == version || wheels.iter().any(|wheel| wheel.file.starts_with(&torch))
    });
    found.map(|(release, _)| *release)
}
