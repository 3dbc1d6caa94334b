//! Proposes the fields of new entries. This is the only place where rules look at names; what they
//! decide is written to the file, where a person can overrule it.

use std::collections::{HashMap, HashSet};

use heck::ToSnakeCase;

use crate::functionals::Functionals;
use crate::names;
use crate::ops_file::Entry;
use crate::schema::{Form, Schema};

const VENDORS: [&str; 7] = [
    "cudnn_",
    "fbgemm_",
    "miopen_",
    "mkldnn_",
    "mps_",
    "slow_conv",
    "thnn_",
];

/// Words in an overload's label that say nothing a Rust signature does not.
const NOISE: [&str; 7] = ["tensor", "int", "list", "self", "other", "opt", "out"];

/// Fills in `entries[first_new..]`. `declared` is the release's header, in order.
pub(super) fn propose(entries: &mut [Entry], first_new: usize, declared: &[Schema]) {
    // PyTorch appends the overloads that it derives by itself, and none of those is in place.
    let last_in_place = declared
        .iter()
        .rposition(|schema| schema.form() == Form::InPlace);
    let in_place: HashSet<&str> = declared
        .iter()
        .filter(|schema| schema.form() == Form::InPlace)
        .map(Schema::family)
        .collect();
    let derived: HashSet<String> = (declared[last_in_place.map_or(0, |last| last + 1)..].iter())
        .filter(|schema| in_place.contains(schema.family().trim_end_matches("_functional")))
        .map(Schema::name)
        .collect();
    let functionals: Vec<Option<usize>> = {
        let functionals = Functionals::new(entries);
        entries
            .iter()
            .map(|entry| functionals.of(&entry.schema))
            .collect()
    };
    let mut order: Vec<usize> = (first_new..entries.len()).collect();
    order.sort_by_cached_key(|&index| names::sort_key(&entries[index].schema));

    let mut roots = Vec::new();
    for index in order {
        let schema = &entries[index].schema;
        let internal = why_internal(schema, derived.contains(&schema.name()));
        let follows = functionals[index].is_some_and(|functional| {
            let functional = &entries[functional].fields;
            // An in-place op stays public when its functional overload is not: `zero_` and `zero`.
            let stands_alone = schema.form() == Form::InPlace
                && functional.internal.is_some()
                && internal.is_none();
            !stands_alone && (functional.manual.is_none() || functional.rust.is_some())
        });
        if !follows {
            entries[index].fields.internal = internal.map(str::to_owned);
            roots.push(index);
        }
    }
    name(entries, &roots);
    let (old, new) = entries.split_at_mut(first_new);
    for index in roots {
        let Entry { schema, fields, .. } = &mut new[index - first_new];
        if fields.internal.is_none() {
            fields.topic = nearest_topic(schema.family(), old);
        }
    }
}

/// The topic of the op whose name starts with the most of the same words, if any does.
fn nearest_topic(family: &str, entries: &[Entry]) -> Option<String> {
    let candidates = entries.iter().filter_map(|entry| {
        let (topic, other) = (entry.fields.topic.as_ref()?, entry.schema.family());
        let words = family.split('_').zip(other.split('_'));
        let shared = words.take_while(|(a, b)| a == b).count();
        (shared > 0).then_some((shared, other == family, topic))
    });
    candidates.max().map(|(.., topic)| topic.clone())
}

fn why_internal(schema: &Schema, is_derived: bool) -> Option<&'static str> {
    let family = schema.family();
    if family.contains("backward") {
        Some("A backward kernel.")
    } else if family.starts_with('_') {
        Some("Private to PyTorch.")
    } else if VENDORS.iter().any(|vendor| family.starts_with(vendor)) {
        Some("A kernel of one backend.")
    } else if is_derived {
        Some("The functional overload of an in-place operator.")
    } else {
        None
    }
}

/// Names the entries at `roots`, leaving every name that is already given where it is.
fn name(entries: &mut [Entry], roots: &[usize]) {
    let functionals = Functionals::new(entries);
    let mut taken: HashSet<(bool, String)> =
        (entries.iter().map(|entry| functionals.resolve(entry)))
            .filter_map(|fields| Some((fields.internal.is_some(), fields.rust?)))
            .collect();
    let rivals = rivals(roots.iter().map(|&index| &entries[index]));
    let mut proposed = Vec::new();
    for Entry { schema, fields, .. } in roots.iter().map(|&index| &entries[index]) {
        let stems = stems(
            names::snake_case(schema.family()),
            schema,
            &rivals[&(schema.family(), schema.form())],
        );
        let names = Vec::from_iter(stems.map(|stem| names::of_form(&stem, schema.form())));
        // With none free, lowering reports the collision.
        let free = names
            .iter()
            .find(|name| taken.insert((fields.internal.is_some(), (*name).clone())));
        proposed.push(free.unwrap_or(&names[0]).clone());
    }
    for (&index, name) in roots.iter().zip(proposed) {
        entries[index].fields.rust = Some(name);
    }
}

/// The overloads that compete for each bare name.
pub(super) fn rivals<'a>(
    entries: impl Iterator<Item = &'a Entry>,
) -> HashMap<(&'a str, Form), Vec<&'a Schema>> {
    let mut rivals = HashMap::<_, Vec<_>>::new();
    for Entry { schema, .. } in entries {
        rivals
            .entry((schema.family(), schema.form()))
            .or_default()
            .push(schema);
    }
    rivals
}

/// The names for an overload of `op`, the best first. `rivals` are those of the same form, itself included.
pub(super) fn stems(
    op: String,
    schema: &Schema,
    rivals: &[&Schema],
) -> impl Iterator<Item = String> + use<> {
    let labelled = [Some(labelled(&op, schema)), fully_labelled(&op, schema)];
    let bare = deserves_bare_name(schema, rivals).then_some(op);
    bare.into_iter().chain(labelled.into_iter().flatten())
}

fn deserves_bare_name(schema: &Schema, rivals: &[&Schema]) -> bool {
    let labelled = |label| rivals.iter().find(|rival| rival.overload == label);
    let winner = ["", "out", "Tensor", "Tensor_Tensor"]
        .into_iter()
        .find_map(labelled);
    rivals.len() == 1 || winner == Some(&schema)
}

/// The name of an overload that does not get the bare one.
fn labelled(op: &str, schema: &Schema) -> String {
    let types: Vec<&str> = schema
        .arguments
        .iter()
        .map(|argument| &*argument.ty.base)
        .collect();
    if types.first() == Some(&"Scalar") && types.get(1) == Some(&"Tensor") {
        return format!("scalar_{op}");
    }
    let label = schema
        .overload
        .to_snake_case()
        .replace("scalar_list", "scalars");
    let words: Vec<&str> = label
        .split('_')
        .filter(|word| !word.is_empty() && *word != "out")
        .collect();
    let meaningful: Vec<&str> = words
        .iter()
        .copied()
        .filter(|word| !NOISE.contains(word))
        .collect();
    let mut words = if meaningful.is_empty() {
        words
    } else {
        meaningful
    };
    words.dedup();
    words.insert(0, op);
    words.join("_")
}

/// The name of one whose label tells it apart only with its noise.
fn fully_labelled(op: &str, schema: &Schema) -> Option<String> {
    let label = schema.overload.to_snake_case();
    (!label.is_empty()).then(|| format!("{op}_{}", label.trim_end_matches("_out")))
}
