//! Keeps existing calls compiling when upstream changes a schema. It only ever adds to fields.

use crate::names;
use crate::ops_file::{Entry, Fields};
use crate::schema::{Form, Schema};
use crate::twins::Twins;

/// Amends `after`, which starts with the entries of `before` as the import has changed them.
pub(super) fn keep_calls(before: &[Entry], after: &mut [Entry]) {
    let twins = Twins::new(before);
    let resolved: Vec<Fields> = before.iter().map(|entry| twins.resolve(entry)).collect();
    let followed =
        |twins: &Twins<'_>, entry| twins.followed_by(entry).map(|twin| twin.schema.name());

    // A form whose arguments no longer match its twin's takes along what it inherited.
    let now = Twins::new(after);
    let parted: Vec<usize> = (0..before.len())
        .filter(|&index| {
            let twin = followed(&twins, &before[index]);
            twin.is_some() && twin != followed(&now, &after[index])
        })
        .collect();
    for index in parted {
        after[index].fields = resolved[index].clone();
    }

    // Twins go first, since their forms may then need nothing of their own.
    for functional in [true, false] {
        let twins = Twins::new(after);
        let changed: Vec<(usize, Fields)> = (before.iter().zip(&*after).enumerate())
            .filter(|(_, (old, new))| old.schema != new.schema)
            .filter(|(_, (_, new))| functional == (new.schema.form() == Form::Functional))
            .map(|(index, (_, new))| (index, twins.resolve(new)))
            .collect();
        for (index, resolved) in changed {
            keep_arguments(&before[index].schema, &resolved, &mut after[index]);
        }
    }
}

fn keep_arguments(old: &Schema, resolved: &Fields, entry: &mut Entry) {
    if resolved.skip.is_some() || resolved.manual.is_some() {
        return;
    }
    for (was, position) in old.arguments.iter().zip(old.align(&entry.schema)) {
        let Some(position) = position else { continue };
        let is = &entry.schema.arguments[position];
        let both = [&was.name, &is.name];
        let gained_default = was.implied().is_none() && is.implied().is_some();
        if gained_default && !both.iter().any(|name| resolved.positional.contains(name)) {
            entry.fields.positional.push(is.name.clone());
        }
        let rust = names::argument(old, &was.name);
        let is_pinned = both.iter().any(|name| {
            resolved
                .args
                .get(*name)
                .is_some_and(|args| args.rust.is_some())
        });
        if rust != names::argument(&entry.schema, &is.name) && !is_pinned {
            let inherited = resolved.args.get(&is.name).cloned().unwrap_or_default();
            entry
                .fields
                .args
                .entry(is.name.clone())
                .or_insert(inherited)
                .rust = Some(rust);
        }
    }
}
