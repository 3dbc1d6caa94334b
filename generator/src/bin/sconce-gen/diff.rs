//! `diff`

use std::path::Path;
use std::process::Command;

use clap::{Args, ValueEnum};
use sconce_gen::diff::{Class, Report, Surface};
use sconce_gen::plan::Api;
use sconce_gen::{Error, Release, Result};

use crate::print;
use crate::project::Project;

#[derive(Args)]
pub struct Options {
    /// An ops file, a git revision, or a listed release
    old: String,
    /// The same [default: the ops file as it is now, or its newest release]
    new: Option<String>,
    /// Markdown fits a screen; JSON has every change
    #[arg(long, value_enum, default_value = "markdown")]
    format: Format,
    /// Exits with an error if there is a change of this class, or of a graver one
    #[arg(long, value_enum, value_name = "CLASS")]
    deny: Option<Deny>,
}

#[derive(Clone, Copy, ValueEnum)]
enum Format {
    Markdown,
    Json,
}

#[derive(Clone, Copy, ValueEnum)]
enum Deny {
    Breaking,
    BehaviourChanging,
    Additive,
}

pub fn run(project: &Project, options: &Options) -> Result<()> {
    let (old, new) = (&options.old, options.new.as_deref());
    let release = |side: &str| {
        side.parse::<Release>()
            .ok()
            .filter(|_| !Path::new(side).is_file())
    };
    let (report, new) = match (release(old), new.map(release)) {
        (Some(old), None) => between_releases(project, old, None)?,
        (Some(old), Some(Some(new))) => between_releases(project, old, Some(new))?,
        (None, None | Some(None)) => {
            let before = Surface::of(&version(project, old)?);
            let after = new.map_or_else(|| Ok(project.load()?.1), |new| version(project, new))?;
            let name = new.map_or(project.ops.display().to_string(), str::to_owned);
            (Report::between_files(&before, &Surface::of(&after)), name)
        }
        _ => {
            return Err(Error::Other(
                "a release can be compared only with another release".to_owned(),
            ));
        }
    };
    print(&match options.format {
        Format::Markdown => report.markdown(old, &new),
        Format::Json => report.json(old, &new),
    })?;
    let denied = options.deny.map(|deny| match deny {
        Deny::Breaking => Class::Breaking,
        Deny::BehaviourChanging => Class::Behaviour,
        Deny::Additive => Class::Additive,
    });
    match report
        .changes
        .first()
        .filter(|gravest| Some(gravest.class) <= denied)
    {
        Some(gravest) => Err(Error::Other(format!(
            "`--deny` refuses the {} changes ({})",
            gravest.class.name(),
            report.count(gravest.class)
        ))),
        None => Ok(()),
    }
}

fn between_releases(
    project: &Project,
    old: Release,
    new: Option<Release>,
) -> Result<(Report, String)> {
    let (_, api) = project.load()?;
    let new = new.or(api.releases.last().copied()).unwrap_or(old);
    if let Some(unlisted) = [old, new]
        .into_iter()
        .find(|release| !api.releases.contains(release))
    {
        let listed: Vec<String> = api.releases.iter().map(Release::to_string).collect();
        return Err(Error::Other(format!(
            "{} does not list {unlisted}, only {}; add it with `{}`",
            project.ops.display(),
            listed.join(", "),
            project.command(&format!("upgrade {unlisted}")),
        )));
    }
    let [before, after] = [old, new].map(|release| Surface::in_release(&api, release));
    Ok((Report::between_releases(&before, &after), new.to_string()))
}

/// The API of the ops file at a path, or of the project's at a git revision.
fn version(project: &Project, side: &str) -> Result<Api> {
    if Path::new(side).is_file() {
        return Ok(sconce_gen::load_path(Path::new(side))?.1);
    }
    let ops = std::path::absolute(&project.ops)
        .map_err(|error| Error::io("read", &project.ops, &error))?;
    let name = ops.file_name().unwrap_or_default().to_string_lossy();
    let git = |arguments: &[&str]| {
        let output = Command::new("git")
            .current_dir(ops.parent().unwrap_or(&ops))
            .args(arguments)
            .output();
        let output = output.map_err(|error| {
            Error::Other(format!(
                "`{side}` is not a file, and git, which reads revisions, did not run: {error}"
            ))
        })?;
        Ok::<_, Error>(output.status.success().then_some(output.stdout))
    };
    let commit = git(&[
        "rev-parse",
        "--verify",
        "--quiet",
        "--end-of-options",
        &format!("{side}^{{commit}}"),
    ])?;
    let commit = commit.ok_or_else(|| {
        Error::Other(format!(
            "`{side}` is not a file, a git revision or a release such as 2.16"
        ))
    })?;
    let commit = String::from_utf8_lossy(&commit);
    let bytes = git(&["cat-file", "blob", &format!("{}:./{name}", commit.trim())])?
        .ok_or_else(|| Error::Other(format!("the revision `{side}` has no {name}")))?;
    Ok(sconce_gen::load(&format!("{side}:{name}"), &bytes)?.1)
}
