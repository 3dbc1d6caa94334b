//! Merges the schemas of one libtorch release into an ops file.

mod declarations;
mod identify;
mod keep;
mod library;
mod propose;

use std::collections::{HashMap, HashSet};

pub use declarations::{Declarations, declarations};

use crate::ops_file::{Entry, OpsFile};
use crate::plan::{Api, Kind};
use crate::schema::Argument;
use crate::target::Emitter;
use crate::text::one_line;
use crate::{Error, Problem, Release, Result, coverage, lower};

/// What an import did.
#[derive(Clone, Debug, Default)]
pub struct Imported {
    /// The overloads that got an entry.
    pub added: Vec<String>,
    /// The overloads that got a `skip`, each with the cause and the remedy.
    pub skipped: Vec<(String, String)>,
    /// The import's decisions about overloads, for a person to confirm.
    pub notes: Vec<(String, String)>,
    /// Every op that cannot be called on some listed release until a person sets a field, with that
    /// field. A question that an earlier import left open is here again.
    pub questions: Vec<String>,
}

/// Records that `release` has exactly the `declared` overloads.
///
/// What a person wrote stays, and so does the meaning of every call. A new overload that cannot be
/// generated gets a `skip`.
///
/// # Errors
/// If the result has a mistake that no `skip` fixes. `file` is then unchanged.
pub fn merge(
    emitter: &dyn Emitter,
    file: &mut OpsFile,
    release: Release,
    declared: &Declarations,
) -> Result<Imported> {
    let (mut imported, before) = (
        Imported::default(),
        lower::lower(emitter, file, &mut Vec::new()),
    );
    let mut merged = file.clone();
    if let Err(position) = merged.releases.binary_search(&release) {
        merged.releases.insert(position, release);
    }
    let found = identify::identify(file, release, &declared.schemas, &mut imported.notes);
    let (mut changed, mut renamed) = (HashMap::new(), HashMap::new());
    merged.entries.clear();
    for (entry, &schema) in file.entries.iter().zip(&found) {
        let mut history = entry.history(&file.releases);
        let new = schema.filter(|schema| history.values().all(|known| known != *schema));
        match schema {
            Some(schema) => history.insert(release, schema.clone()),
            None => history.remove(&release),
        };
        if history.is_empty() && file.namespace.is_none() {
            return Err(Error(format!(
                "`{}` has an entry for {release} alone, but this libtorch {release} lacks it; \
                 remove the entry, or import the build that it was made from",
                entry.schema.name()
            )));
        }
        let mut updated = entry.clone();
        updated.set_history(&merged.releases, &history);
        changed.extend(new.map(|schema| (updated.schema.name(), schema)));
        renamed.insert(entry.schema.name(), updated.schema.name());
        merged.entries.push(updated);
    }
    merged.comments.rename(&renamed);
    let known: HashSet<String> = found.iter().flatten().map(|schema| schema.name()).collect();
    for schema in declared
        .schemas
        .iter()
        .filter(|schema| !known.contains(&schema.name()))
    {
        let mut entry = Entry::new(schema.clone());
        entry.set_history(&merged.releases, &[(release, schema.clone())].into());
        merged.entries.push(entry);
        imported.added.push(schema.name());
    }
    let can_be_option = |argument: &Argument| can_be_option(emitter, argument);
    keep::keep_calls(&file.entries, &before, &mut merged.entries, can_be_option);
    if file.namespace.is_some() {
        library::mark_the_gone(
            &mut merged.entries,
            &found,
            &file.releases,
            release,
            &mut imported.notes,
        );
        library::propose(
            &mut merged.entries,
            file.entries.len(),
            declared.are_vouched_for,
        );
    } else {
        propose::propose(&mut merged.entries, file.entries.len(), &declared.schemas);
    }
    let api = skip_the_unfit(emitter, &mut merged, &mut imported)?;

    for plan in &api.plans {
        let notes = changed
            .get(&plan.schema.name())
            .map(|schema| keep::notes(plan, schema));
        imported.notes.extend(
            notes
                .into_iter()
                .flatten()
                .map(|note| (plan.schema.name(), one_line(&note))),
        );
    }
    imported.questions.extend(coverage::questions(&api));
    for (op, why) in &declared.unreadable {
        let fix = match file.namespace {
            Some(_) => "use `sconce::call`",
            None => "extend the grammar in generator/src/schema/parse.rs",
        };
        match renamed.contains_key(op) {
            true => imported.questions.push(format!(
                "`{op}` is taken as absent from {release}: {why}\n  help: {fix}"
            )),
            false => imported.skipped.push((
                op.clone(),
                format!("It has no entry, since {why}. Remedy: {fix}."),
            )),
        }
    }
    *file = merged;
    Ok(imported)
}

/// Whether an argument has a default, and the emitter's options can hold that.
fn can_be_option(emitter: &dyn Emitter, argument: &Argument) -> bool {
    let kind = Kind::of(&argument.ty).filter(|kind| emitter.stores_as_option(kind));
    kind.zip(argument.implied())
        .is_some_and(|(kind, text)| kind.value(text, None).is_some())
}

/// Gives a `skip` to each new entry that does not lower, until all do.
fn skip_the_unfit(
    emitter: &dyn Emitter,
    file: &mut OpsFile,
    imported: &mut Imported,
) -> Result<Api> {
    let added: HashSet<String> = imported.added.iter().cloned().collect();
    let names = file.entries.iter().map(|entry| entry.schema.name());
    let indices: HashMap<String, usize> = names.zip(0..).collect();
    loop {
        let mut problems = Vec::new();
        let api = lower::lower(emitter, file, &mut problems);
        let (open, problems): (Vec<_>, Vec<_>) = problems
            .into_iter()
            .partition(|it| it.message.starts_with(lower::OUTGROWN));
        if problems.is_empty() {
            imported.questions.extend(open.iter().map(|problem| {
                let op = problem.op.as_deref().unwrap_or_default();
                let [why, fix] = [&problem.message, &problem.fix].map(|it| one_line(it));
                format!("`{op}`: {why}\n  help: {fix}")
            }));
            return Ok(api);
        }
        let known = imported.skipped.len();
        for (op, reason) in problems.iter().filter_map(|problem| blame(problem, &added)) {
            let fields = &mut file.entries[indices[op]].fields;
            if fields.skip.is_none() {
                fields.skip = Some(reason.clone());
                imported.skipped.push((op.clone(), reason));
            }
        }
        if imported.skipped.len() == known {
            let lines = problems.iter().map(
                |Problem {
                     op, message, fix, ..
                 }| {
                    let op = op.as_deref().unwrap_or_default();
                    one_line(&format!(
                        "with this release, `{op}` would have a mistake: {message}; {fix}"
                    ))
                },
            );
            return Err(Error(Vec::from_iter(lines).join("\n")));
        }
    }
}

/// The entry that must give way for a problem, and why. An old op never yields its name.
fn blame<'a>(problem: &'a Problem, added: &HashSet<String>) -> Option<(&'a String, String)> {
    let op = problem.op.as_ref()?;
    let (op, cause) = match &problem.rival {
        Some(rival) if !added.contains(op) && added.contains(rival) => {
            (rival, format!("its Rust name collides with that of `{op}`"))
        }
        _ if added.contains(op) => (op, problem.message.clone()),
        _ => return None,
    };
    Some((
        op,
        one_line(&format!(
            "Not generated: {cause}. Remedy: {}, and remove this `skip`.",
            problem.fix
        )),
    ))
}
