//! `diff`

use std::fs::{self, File};
use std::path::{Path, PathBuf};
use std::thread;

use clap::{Args, ValueEnum};
use sconce_gen::diff::code::{Sources, is_source};
use sconce_gen::diff::{Class, Report};
use sconce_gen::plan::Api;
use sconce_gen::target::aten::Aten;
use sconce_gen::target::{Emitter, Files};
use sconce_gen::{Error, Release, Result};

use crate::project::Project;
use crate::{git, print, rustdoc, stage};

/// How many subjects a refusal gives.
const NAMED: usize = 20;

#[derive(Args)]
pub struct Options {
    /// An ops file, a git revision, or a listed release
    old: String,
    /// The same [default: the working tree, or its newest release]
    new: Option<String>,
    /// Markdown fits a screen; JSON has every change
    #[arg(long, value_enum, default_value = "markdown")]
    format: Format,
    /// Exits with an error if there is a change of this class, or of a graver one
    #[arg(long, value_enum, value_name = "CLASS")]
    deny: Option<Deny>,
    /// Makes `--deny` accept the changes whose subjects stand in backticks after `Breaking:` on a line of this file's first `##` section
    #[arg(long, value_name = "FILE", requires = "deny")]
    unless_named_in: Option<PathBuf>,
    /// Compares the ops files and lists changed code, but leaves out the compiled items, which need a build
    #[arg(long)]
    ops_only: bool,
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
    let (mut report, new) = match (release(old), new.map(release)) {
        (Some(old), None) => between_releases(project, old, None)?,
        (Some(old), Some(Some(new))) => between_releases(project, old, Some(new))?,
        (None, None | Some(None)) => {
            let old = Side::named(project, old)?;
            let has_code = matches!(old.source, Source::Commit(_))
                && project.is_checkout()
                && !project.ops_is_custom;
            let new = match new {
                Some(new) => Side::named(project, new)?,
                None => Side::working(project, has_code)?,
            };
            let sides = [old, new];
            let mut report = Report::between_files(&sides[0].api, &sides[1].api);
            if has_code && !matches!(sides[1].source, Source::OpsFile) {
                let [old, new] = sides.each_ref().map(|side| side.sources(&project.root));
                report.add_code(&old?, &new?);
                if !options.ops_only {
                    add_items(project, &sides, &mut report)?;
                }
            }
            (report, sides[1].name.clone())
        }
        _ => {
            return Err(Error(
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
    report.changes.retain(|change| Some(change.class) <= denied);
    let mut unnamed = String::new();
    if let Some(path) = &options.unless_named_in {
        let text = fs::read_to_string(path).map_err(|error| Error::io("read", path, &error))?;
        let newest = text.split("\n## ").nth(1).unwrap_or(&text);
        let announced = newest.lines().filter_map(|it| it.split_once("Breaking:"));
        let announced = String::from_iter(announced.map(|(_, rest)| rest));
        (report.changes).retain(|change| !announced.contains(&format!("`{}`", change.subject)));
        let subjects = Vec::from_iter(
            report
                .changes
                .iter()
                .take(NAMED)
                .map(|change| &*change.subject),
        );
        unnamed = format!(
            " that no `Breaking:` in {} names: `{}`",
            path.display(),
            subjects.join("`, `")
        );
    }
    report.changes.first().map_or(Ok(()), |gravest| {
        let (class, count) = (gravest.class.name(), report.count(gravest.class));
        Err(Error(format!(
            "`--deny` refuses the {class} changes ({count}){unnamed}"
        )))
    })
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
        return Err(Error(format!(
            "{} does not list {unlisted}, only {}; add it with `{}`",
            project.ops.display(),
            listed.join(", "),
            project.command(&match api.namespace {
                Some(_) => format!("import {unlisted}"),
                None => format!("upgrade {unlisted}"),
            }),
        )));
    }
    Ok((Report::between_releases(&api, old, new), new.to_string()))
}

struct Side {
    name: String,
    api: Api,
    source: Source,
}

enum Source {
    OpsFile,
    Commit(String),
    /// With its files generated anew, so that a change of the generator shows before anyone has run it.
    WorkingTree(Files),
}

impl Side {
    fn working(project: &Project, has_code: bool) -> Result<Self> {
        let name = if project.ops_is_custom {
            project.ops.display().to_string()
        } else {
            "the working tree".to_owned()
        };
        let api = project.load()?.1;
        let source = match has_code {
            true => Source::WorkingTree(project.aten.files(&api)?),
            false => Source::OpsFile,
        };
        Ok(Self { name, api, source })
    }

    fn sources(&self, root: &Path) -> Result<Sources> {
        let generated = match &self.source {
            Source::OpsFile => return Ok(Sources::new()),
            Source::Commit(commit) => return git::texts(root, commit, is_source),
            Source::WorkingTree(generated) => generated,
        };
        let mut sources = generated.texts.clone();
        sources.retain(|path, _| is_source(path));
        for path in git::sources(root)? {
            let name = path.to_string_lossy();
            if is_source(&name) && !generated.folders.iter().any(|it| path.starts_with(it)) {
                let bytes =
                    fs::read(root.join(&path)).map_err(|error| Error::io("read", &path, &error))?;
                sources.insert(
                    name.into_owned(),
                    String::from_utf8_lossy(&bytes).into_owned(),
                );
            }
        }
        Ok(sources)
    }

    /// The ops file at a path, or the project at a git revision.
    fn named(project: &Project, side: &str) -> Result<Self> {
        // The checks that it names need not be declared in today's shim.
        let (aten, name) = (Aten::default(), side.to_owned());
        if Path::new(side).is_file() {
            let (_, api) = sconce_gen::load_path(&aten, Path::new(side))?;
            return Ok(Self {
                name,
                api,
                source: Source::OpsFile,
            });
        }
        let ops = std::path::absolute(&project.ops)
            .map_err(|error| Error::io("read", &project.ops, &error))?;
        let (folder, file) = (
            ops.parent().unwrap_or(&ops),
            ops.file_name().unwrap_or_default().to_string_lossy(),
        );
        let commit = git::commit(folder, side).map_err(|why| {
            Error(format!(
                "`{side}` is not a file, a git revision or a release such as 2.16; {why}"
            ))
        })?;
        let bytes = git::file(folder, &commit, &file)
            .map_err(|_| Error(format!("the revision `{side}` has no {file}")))?;
        let (_, api) = sconce_gen::load(&aten, &format!("{side}:{file}"), &bytes)?;
        Ok(Self {
            name,
            api,
            source: Source::Commit(commit),
        })
    }
}

/// Builds each side in a copy, and compares their items.
fn add_items(project: &Project, [old, new]: &[Side; 2], report: &mut Report) -> Result<()> {
    let folder = project.target_folder().join("api");
    let lock = fs::create_dir_all(&folder).and_then(|()| File::create(folder.join("lock")));
    let _lock = lock
        .and_then(|file| file.lock().map(|()| file))
        .map_err(|error| Error::io("lock", &folder, &error))?;
    let describe = |side: &Side, place: (u8, &str)| {
        eprintln!("reading the API of {}", side.name);
        let (number, copy) = if matches!(side.source, Source::Commit(_)) {
            place
        } else {
            (3, "working")
        };
        let copy = folder.join(copy);
        match &side.source {
            Source::Commit(commit) => git::check_out(&project.root, commit, &copy)?,
            Source::WorkingTree(files) => stage::mirror(&project.root, &copy, files)?,
            Source::OpsFile => unreachable!("an ops file has no items"),
        }
        rustdoc::describe(&copy, number, &folder.join("target"), &side.name)
    };
    let first = describe(old, (1, "old"))?;
    let (old, new) = thread::scope(|scope| {
        let old = scope.spawn(|| first.read());
        let new = describe(new, (2, "new")).and_then(rustdoc::Described::read);
        (
            old.join()
                .unwrap_or_else(|panic| std::panic::resume_unwind(panic)),
            new,
        )
    });
    match (old?, new) {
        (old, Ok(new)) => report.add_items(&old, &new),
        (_, Err(error)) => {
            report.add_broken_build(
                rustdoc::compile_error(&error).ok_or_else(|| Error(error.to_string()))?,
            );
            eprintln!("warning: {error}");
        }
    }
    Ok(())
}
