//! Keeps what existing calls mean when upstream changes a schema.

use std::collections::HashMap;

use crate::functionals::Functionals;
use crate::ops_file::{Entry, Fields};
use crate::plan::{Api, Kind, Plan, Source};
use crate::schema::{Argument, Literal, Schema};

/// Amends `after`, which starts with the entries of `before` as the import has changed them. `api` is
/// that of `before`, and `can_be_option` tells whether a new argument could be one.
pub(super) fn keep_calls(
    before: &[Entry],
    api: &Api,
    after: &mut [Entry],
    can_be_option: impl Fn(&Argument) -> bool,
) {
    let plans: HashMap<String, &Plan> = api
        .plans
        .iter()
        .map(|plan| (plan.schema.name(), plan))
        .collect();
    for (old, new) in before
        .iter()
        .zip(&mut *after)
        .filter(|(old, new)| old.schema != new.schema)
    {
        let plan = plans.get(&old.schema.name());
        if let Some(plan) = plan
            .filter(|plan| !only_adds(&old.schema, &new.schema, &plan.signature, &can_be_option))
        {
            new.fields.signature = Some(plan.signature.clone());
        }
    }

    // A form whose arguments no longer match its functional overload's takes along what it inherited.
    let (functionals, now) = (Functionals::new(before), Functionals::new(after));
    let followed = |functionals: &Functionals<'_>, entry: &Entry| {
        functionals
            .followed_by(entry)
            .map(|functional| functional.signature().name())
    };
    let parted: Vec<usize> = (0..before.len())
        .filter(|&index| {
            let functional = followed(&functionals, &before[index]);
            functional.is_some() && functional != followed(&now, &after[index])
        })
        .collect();
    for index in parted {
        let signature = after[index].fields.signature.take();
        after[index].fields = Fields {
            signature,
            ..functionals.resolve(&before[index])
        };
    }
}

/// Whether `new` is `old` with more options, none of which the signature has in another way.
fn only_adds(
    old: &Schema,
    new: &Schema,
    signature: &Schema,
    can_be_option: impl Fn(&Argument) -> bool,
) -> bool {
    let (kept, added): (Vec<_>, Vec<_>) = new
        .arguments
        .iter()
        .partition(|it| old.position(&it.name).is_some());
    let results = |schema: &Schema| {
        Vec::from_iter(
            schema
                .returns
                .iter()
                .map(|it| (concrete(&it.ty), it.name.clone())),
        )
    };
    let lacks_none = signature
        .arguments
        .iter()
        .all(|it| new.position(&it.name).is_some());
    let agrees = |new: &Argument| {
        signature
            .position(&new.name)
            .is_none_or(|index| is_same(&signature.arguments[index], new))
    };
    old.name() == new.name()
        && results(old) == results(new)
        && kept.len() == old.arguments.len()
        && old.arguments.iter().zip(kept).all(|(was, is)| is_same(was, is))
        && added.iter().all(|it| can_be_option(it) && agrees(it))
        && (lacks_none || added.is_empty())
        // The first may be the receiver.
        && (old.arguments.is_empty() || new.position(&old.arguments[0].name) == Some(0))
}

fn concrete(ty: &crate::schema::Type) -> Option<Kind> {
    Kind::of(ty).as_ref().map(Kind::concrete)
}

fn has_same_default(a: &Argument, b: &Argument) -> bool {
    match (a.implied(), b.implied()) {
        (Some(a), Some(b)) => Literal::parse(a).means(&Literal::parse(b)),
        (a, b) => a == b,
    }
}

fn is_same(a: &Argument, b: &Argument) -> bool {
    a.name == b.name
        && concrete(&a.ty) == concrete(&b.ty)
        && has_same_default(a, b)
        && a.is_out() == b.is_out()
}

/// What a person should confirm of the way that `plan` is called with one of its schemas.
pub(super) fn notes(plan: &Plan, schema: &Schema) -> Vec<String> {
    let Some(variant) = plan
        .variants
        .iter()
        .find(|variant| variant.schema == *schema)
    else {
        return Vec::new();
    };
    let (mut notes, mut required) = (Vec::new(), Vec::new());
    if schema.name() != plan.name() {
        notes.push(format!(
            "`{}` is taken for the same overload as `{}`",
            schema.name(),
            plan.name()
        ));
    }
    for (argument, source) in schema.arguments.iter().zip(&variant.arguments) {
        let &Source::Param { index, .. } = source else {
            notes.push(format!(
                "`{argument}` cannot be an option, so it is always given one value"
            ));
            continue;
        };
        let (own, param) = (&plan.signature.arguments[index], &plan.params[index]);
        if own.name != argument.name {
            let (name, own) = (&argument.name, &own.name);
            notes.push(format!("`{name}` is taken for `{own}`; if it means something else, set `is` or `absent` under `args`"));
        }
        if param.is_option() && argument.implied().is_some() && !has_same_default(own, argument) {
            notes.push(format!("it has `{argument}`, and calls keep `{own}`; to follow upstream, change `signature`"));
        }
        required.extend((!param.is_option()).then_some(index));
    }
    notes.extend(plan.renamed_results(variant).map(|(own, name)| {
        format!("the result `{name}` is taken for `{own}`; if it means something else, change `signature`")
    }));
    if !required.is_sorted() || !variant.results.is_sorted() {
        notes.push("it has another order, and calls keep theirs, by name; to follow upstream, change `signature`".to_owned());
    }
    notes
}
