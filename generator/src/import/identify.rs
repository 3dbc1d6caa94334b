//! Finds each entry's overload in a release, where it may have another label.

use std::collections::HashMap;

use crate::Release;
use crate::ops_file::{Entry, OpsFile};
use crate::plan::Kind;
use crate::schema::{Argument, Schema};

/// For each entry its schema among `declared`, if it has one. Adds to `notes` where that is in doubt.
pub(super) fn identify<'a>(
    file: &OpsFile,
    release: Release,
    declared: &'a [Schema],
    notes: &mut Vec<(String, String)>,
) -> Vec<Option<&'a Schema>> {
    // The release itself if it is listed, or else the one before it, or else the one after.
    let place = file.releases.partition_point(|listed| *listed <= release);
    let nearest = file.releases.get(place.saturating_sub(1));
    let near = |entry: &Entry| entry.schema_in(*nearest?).cloned();
    let mut unseen: HashMap<String, &Schema> = declared
        .iter()
        .map(|schema| (schema.name(), schema))
        .collect();
    let mut found: Vec<_> = (file.entries.iter())
        .map(|entry| unseen.remove(&near(entry)?.name()))
        .collect();
    for (entry, found) in file
        .entries
        .iter()
        .zip(&mut found)
        .filter(|(_, found)| found.is_none())
    {
        *found = entry
            .schemas()
            .find_map(|schema| unseen.remove(&schema.name()));
    }

    let mut new: HashMap<&str, Vec<&Schema>> = HashMap::new();
    for schema in declared
        .iter()
        .filter(|schema| unseen.contains_key(&schema.name()))
    {
        new.entry(&schema.op).or_default().push(schema);
    }
    // One that has changed in nothing else goes first.
    for is_exact in [true, false] {
        for (entry, found) in file
            .entries
            .iter()
            .zip(&mut found)
            .filter(|(_, found)| found.is_none())
        {
            let Some(old) = near(entry) else { continue };
            let Some(siblings) = new.get_mut(&*old.op) else {
                continue;
            };
            let fits = |index: &usize| match is_exact {
                true => {
                    (&siblings[*index].arguments, &siblings[*index].returns)
                        == (&old.arguments, &old.returns)
                }
                false => serves(&old, siblings[*index]),
            };
            if let [only] = Vec::from_iter((0..siblings.len()).filter(fits))[..] {
                *found = Some(siblings.remove(only));
            }
        }
    }
    for (entry, _) in file
        .entries
        .iter()
        .zip(&found)
        .filter(|(entry, found)| found.is_none() && entry.fields.skip.is_none())
    {
        let Some(old) = near(entry) else { continue };
        let siblings = new
            .get(&*old.op)
            .into_iter()
            .flatten()
            .filter(|it| it.form() == old.form());
        let names = Vec::from_iter(siblings.map(|it| it.name())).join("`, `");
        let note = format!(
            "taken as absent from {release}, which has `{names}`. If that is the same overload, join the two \
             entries: the older schema goes under `earlier`, and this one's is the `signature`"
        );
        notes.extend((!names.is_empty()).then(|| (old.name(), note)));
    }
    found
}

/// Whether the one has the other's results and arguments, by name, and needs no more.
fn serves(old: &Schema, new: &Schema) -> bool {
    let fits = |was: &Argument, is: &Argument| {
        let kinds = Kind::of(&was.ty).zip(Kind::of(&is.ty));
        was.ty.is_like(&is.ty) || kinds.is_some_and(|(was, is)| was.converts_to(&is))
    };
    let has = |was: &Argument| {
        new.position(&was.name)
            .is_some_and(|index| fits(was, &new.arguments[index]))
    };
    let results =
        |schema: &Schema| Vec::from_iter(schema.returns.iter().map(|it| it.ty.concrete_outline()));
    old.arguments.iter().all(has)
        && new
            .arguments
            .iter()
            .all(|is| is.implied().is_some() || old.position(&is.name).is_some())
        && results(old) == results(new)
}
