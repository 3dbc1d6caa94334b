//! Merges the schemas of one libtorch release into an ops file.

mod declarations;
mod keep;
mod propose;

use std::collections::{HashMap, HashSet};

pub use declarations::declarations;

use crate::ops_file::{Entry, OpsFile};
use crate::schema::Schema;
use crate::text::one_line;
use crate::{Error, Problem, Release, Result};

/// What an import did.
#[derive(Clone, Debug, Default)]
pub struct Imported {
    /// The overloads that got an entry.
    pub added: Vec<String>,
    /// The overloads that it had to skip, each with the cause and the remedy.
    pub skipped: Vec<(String, String)>,
}

/// Records that `release` has exactly the overloads in `declared`, which is in its header's order.
///
/// What a person wrote stays. A new or changed overload that cannot be generated gets a `skip`.
///
/// # Errors
/// If the result has a mistake that no `skip` mends. `file` is then unchanged.
pub fn merge(file: &mut OpsFile, release: Release, declared: &[Schema]) -> Result<Imported> {
    let mut merged = file.clone();
    if let Err(position) = merged.releases.binary_search(&release) {
        merged.releases.insert(position, release);
    }
    let mut unseen: HashMap<String, &Schema> = declared
        .iter()
        .map(|schema| (schema.name(), schema))
        .collect();
    let mut touched = HashSet::new();
    merged.entries.clear();
    for entry in &file.entries {
        let mut history = entry.history(&file.releases);
        match unseen.remove(&entry.schema.name()) {
            Some(schema) => history.insert(release, schema.clone()),
            None => history.remove(&release),
        };
        if history.is_empty() {
            return Err(Error::Other(format!(
                "`{}` has an entry for {release} alone, but this libtorch {release} lacks it; \
                 remove the entry, or import the build that it was made from",
                entry.schema.name()
            )));
        }
        let mut updated = entry.clone();
        updated.set_history(&merged.releases, &history);
        if (&updated.schema, &updated.earlier) != (&entry.schema, &entry.earlier) {
            touched.insert(entry.schema.name());
        }
        merged.entries.push(updated);
    }
    let mut added = Vec::new();
    for schema in declared
        .iter()
        .filter(|schema| unseen.contains_key(&schema.name()))
    {
        let mut entry = Entry::new(schema.clone());
        entry.set_history(&merged.releases, &[(release, schema.clone())].into());
        merged.entries.push(entry);
        added.push(schema.name());
    }
    keep::keep_calls(&file.entries, &mut merged.entries);
    propose::propose(&mut merged.entries, file.entries.len(), declared);
    let skipped = skip_the_unfit(&mut merged, &added.iter().cloned().collect(), &touched)?;
    *file = merged;
    Ok(Imported { added, skipped })
}

/// Gives a `skip` to each new or touched entry that does not lower, until all do.
fn skip_the_unfit(
    file: &mut OpsFile,
    added: &HashSet<String>,
    touched: &HashSet<String>,
) -> Result<Vec<(String, String)>> {
    let indices: HashMap<String, usize> = file
        .entries
        .iter()
        .enumerate()
        .map(|(index, entry)| (entry.schema.name(), index))
        .collect();
    let mut skipped = Vec::new();
    loop {
        let mut problems = Vec::new();
        crate::lower::lower(file, &mut problems);
        if problems.is_empty() {
            return Ok(skipped);
        }
        let known = skipped.len();
        for problem in &problems {
            let Some((op, reason)) = blame(problem, added, touched) else {
                continue;
            };
            let fields = &mut file.entries[indices[op]].fields;
            if fields.skip.is_none() {
                fields.skip = Some(reason.clone());
                skipped.push((op.clone(), reason));
            }
        }
        if skipped.len() == known {
            return Err(Error::problems("the merged ops file", problems));
        }
    }
}

/// The entry that must give way for a problem, and why. An old op never yields its name.
fn blame<'a>(
    problem: &'a Problem,
    added: &HashSet<String>,
    touched: &HashSet<String>,
) -> Option<(&'a String, String)> {
    let op = problem.op.as_ref()?;
    let (op, cause) = match &problem.rival {
        Some(rival) if !added.contains(op) && added.contains(rival) => {
            (rival, format!("its Rust name collides with that of `{op}`"))
        }
        _ if added.contains(op) || touched.contains(op) => (op, problem.message.clone()),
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
