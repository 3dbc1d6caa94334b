//! What an import decides for a library, whose names may be anything and whose versions have no numbers.

use std::collections::HashSet;

use super::can_be_option;
use super::propose::{rivals, stems};
use crate::functionals::Functionals;
use crate::ops_file::{ArgumentFields, Entry, Fields};
use crate::plan::Kind;
use crate::schema::{Form, Schema};
use crate::target::Emitter;
use crate::target::library::Library;
use crate::{Release, names};

/// The `skip` of an op that a later version has dropped. An import removes it when the op is back.
const GONE: &str = "The library no longer has it.";

const UNVOUCHED: &str = "libtorch may not check its arguments, so they must be valid.";

/// Skips the entries that only the version which is being replaced had, so that what a person wrote stays.
/// `found` has the schema of each old entry, and `listed` the releases before the import.
pub(super) fn mark_the_gone(
    entries: &mut [Entry],
    found: &[Option<&Schema>],
    listed: &[Release],
    release: Release,
    notes: &mut Vec<(String, String)>,
) {
    let is_gone = |index: usize, entry: &Entry| {
        found.get(index) == Some(&None) && entry.history(listed).keys().eq([&release])
    };
    let functionals = Functionals::new(entries);
    // A form that outlives its functional overload must not inherit that `skip`.
    let updated: Vec<Fields> = (entries.iter().zip(found).enumerate())
        .map(|(index, (entry, schema))| {
            let functional = functionals
                .of(entry.signature())
                .filter(|&functional| is_gone(functional, &entries[functional]));
            let mut fields = functional
                .and(*schema)
                .map_or_else(|| entry.fields.clone(), |_| functionals.resolve(entry));
            if schema.is_some() {
                fields.skip.take_if(|reason| reason == GONE);
            } else if is_gone(index, entry) && functionals.resolve(entry).skip.is_none() {
                fields.skip = Some(GONE.to_owned());
                notes.push((
                    entry.schema.name(),
                    "the library no longer has it, so it is skipped".to_owned(),
                ));
            }
            fields
        })
        .collect();
    for (entry, fields) in entries.iter_mut().zip(updated) {
        entry.fields = fields;
    }
}

/// Fills in `entries[first_new..]`, so that each generates unless a type is in the way.
pub(super) fn propose(entries: &mut [Entry], first_new: usize, is_vouched_for: bool) {
    let before = entries.to_vec();
    let functionals = Functionals::new(&before);
    let old = before[..first_new]
        .iter()
        .filter_map(|entry| functionals.resolve(entry).rust);
    let mut taken: HashSet<String> = old.flat_map(|rust| names::family(&rust)).collect();
    let mut take = |name: &String| {
        let family = names::family(name);
        let is_free = names::is_function_name(name)
            && family
                .iter()
                .all(|it| !taken.contains(it) && !Library.is_reserved(it, false));
        is_free.then(|| taken.extend(family)).is_some()
    };
    let rivals = rivals(before[first_new..].iter());
    // `scale` goes before `must_scale`, and a functional overload before its forms.
    let mut order = Vec::from_iter(first_new..entries.len());
    order.sort_by_cached_key(|&index| {
        let schema = &before[index].schema;
        (
            schema.family().len(),
            schema.op != schema.op.to_lowercase(),
            names::sort_key(schema),
        )
    });
    for index in order {
        let schema = &before[index].schema;
        let functional = functionals
            .of(schema)
            .and_then(|functional| entries[functional].fields.rust.as_ref());
        let follows = functional.is_some_and(|rust| take(&names::of_form(rust, schema.form())));
        let fields = &mut entries[index].fields;
        if !follows {
            fields.rust =
                candidates(schema, &rivals[&(schema.family(), schema.form())]).find(&mut take);
            fields.unsafe_ = (!is_vouched_for).then(|| UNVOUCHED.to_owned());
        }
        fields.signature = without_namesakes(schema);
        propose_arguments(
            &fields.signature.clone().unwrap_or_else(|| schema.clone()),
            fields,
        );
    }
}

/// Names without end, the best first.
fn candidates(schema: &Schema, rivals: &[&Schema]) -> impl Iterator<Item = String> + use<> {
    let form = schema.form();
    let family = match schema.family().strip_suffix("_out") {
        Some(stem) if form == Form::Out => stem,
        _ => schema.family(),
    };
    let mut stems = Vec::from_iter(stems(names::snake_case(family), schema, rivals));
    // Many libraries name an op so, and annotate nothing.
    let is_named_in_place = form == Form::Functional && family.ends_with('_');
    let form = if is_named_in_place {
        Form::InPlace
    } else {
        form
    };
    let best = stems[0].clone();
    if !names::is_function_name(&best) || Library.is_reserved(&best, false) {
        stems.insert(1, format!("{best}_op"));
    }
    let numbered = (2..).map(move |number| format!("{best}_op{number}"));
    stems
        .into_iter()
        .chain(numbered)
        .map(move |stem| names::of_form(&stem, form))
}

/// The schema with a name of its own for each argument, if some share one.
fn without_namesakes(schema: &Schema) -> Option<Schema> {
    let mut renamed = schema.clone();
    for (index, argument) in renamed.arguments.iter_mut().enumerate() {
        if schema.position(&argument.name) != Some(index) {
            argument.name += &format!("_arg{index}");
        }
    }
    (renamed != *schema).then_some(renamed)
}

/// Pins the names that Rust cannot have, and makes positional what no option can hold.
fn propose_arguments(schema: &Schema, fields: &mut Fields) {
    let usual = Vec::from_iter(
        schema
            .arguments
            .iter()
            .map(|it| names::argument(schema, &it.name)),
    );
    let mut seen = HashSet::new();
    for (index, (argument, name)) in schema.arguments.iter().zip(&usual).enumerate() {
        let Some(kind) = Kind::of(&argument.ty).filter(|kind| Library.takes(kind)) else {
            continue;
        };
        if !names::is_argument_name(name) || !seen.insert(name.clone()) {
            let mut numbered = (index..).map(|number| format!("arg{number}"));
            let rust = numbered.find(|it| !usual.contains(it) && seen.insert(it.clone()));
            fields.args.insert(
                argument.name.clone(),
                ArgumentFields {
                    rust,
                    ..Default::default()
                },
            );
        }
        if !kind.is_written && argument.implied().is_some() && !can_be_option(&Library, argument) {
            fields.positional.push(argument.name.clone());
        }
    }
}
