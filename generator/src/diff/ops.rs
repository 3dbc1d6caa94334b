//! Finds and classes what differs between two versions of one op or enum.

use std::collections::BTreeSet;

use sconce_libtorch::Wheel;

use super::Class::{self, Additive, Behaviour, Breaking};
use super::Notes;
use crate::Release;
use crate::ops_file::Mode;
use crate::plan::{
    Call, Kind, Like, Listing, Param, Passed, Plan, Role, Safety, Source, Value, Variant,
};

/// `shared` is the releases that both sides list.
pub(super) fn function(old: &Plan, new: &Plan, shared: &[Release]) -> Notes {
    let mut notes = Notes::new();
    let mut note = |applies: bool, class: Class, text: &str| {
        notes.extend(applies.then(|| (class, text.to_owned())))
    };
    note(old.path() != new.path(), Breaking, "renamed");
    match (&old.safety, &new.safety) {
        (Safety::Safe, Safety::Safe) => {}
        (Safety::Safe, _) => note(true, Breaking, "now `unsafe`"),
        (_, Safety::Safe) => note(true, Behaviour, "no longer `unsafe`"),
        (was, is @ (Safety::Unsafe(contract) | Safety::Internal(contract))) => {
            note(
                was != is,
                Behaviour,
                &format!("has another safety contract: {contract}"),
            );
        }
    }
    let returns = |plan: &Plan| {
        (
            Vec::from_iter(plan.outputs.iter().map(Kind::concrete)),
            plan.returns_self(),
        )
    };
    note(
        returns(old) != returns(new),
        Breaking,
        "returns another type",
    );
    let policies = [old, new].map(|plan| calls(plan, &plan.policies));
    notes.extend(listed("the policy", policies));
    let formulas = |plan: &Plan| plan.gradient.iter().map(|it| it.written.clone()).collect();
    notes.extend(listed("the gradient", [old, new].map(formulas)));
    notes.extend(like(old, new));
    notes.extend(releases(old, new, shared));
    let results = |plan: &Plan| {
        Vec::from_iter(
            plan.signature.returns[..plan.outputs.len()]
                .iter()
                .map(|it| it.name.clone().unwrap_or_default()),
        )
    };
    notes.extend(
        displaced(&results(old), &results(new))
            .map(|text| (Breaking, format!("the result {text}"))),
    );
    notes.extend(required(
        &Vec::from_iter(old.required()),
        &Vec::from_iter(new.required()),
    ));
    notes.extend(options(old, new));
    notes.extend(narrowed(old, new, shared));
    // A reviewer should confirm that this is the same argument, and not a new one in its place.
    let (before, after) = (upstream_names(old), upstream_names(new));
    for (rust, was) in before {
        let is = after
            .iter()
            .find(|(other, is)| *other == rust && *is != was);
        notes.extend(is.map(|(_, is)| (Additive, format!("upstream renamed `{was}` to `{is}`"))));
    }
    let known = Vec::from_iter(old.renamed_results(&old.variants[0]));
    let renamed = new.renamed_results(&new.variants[0]);
    notes.extend(
        renamed
            .filter(|names| !known.contains(names))
            .map(|(was, is)| {
                let note = format!("upstream renamed the result `{was}` to `{is}`");
                (Additive, note)
            }),
    );
    if notes.is_empty() && old.schema != new.schema {
        notes.push((
            Additive,
            "its schema changed, and calls stay the same".to_owned(),
        ));
    }
    notes
}

/// A rule is a method of the trait, so one that comes or goes breaks the implementation.
fn like(old: &Plan, new: &Plan) -> Notes {
    let words = |plan: &Plan| match &plan.like {
        Like::Unknown | Like::Functional(_) => Vec::new(),
        Like::Rule => vec!["rust".to_owned()],
        Like::Arguments(all) => {
            vec![Vec::from_iter(all.iter().map(|it| &*plan.params[*it].name)).join(", ")]
        }
    };
    let breaks = (old.like == Like::Rule) != (new.like == Like::Rule);
    let notes = listed("the `like`", [old, new].map(words)).into_iter();
    let classed = notes.map(|(class, text)| (if breaks { Breaking } else { class }, text));
    classed.collect()
}

/// What the table of ops says, which holds whether or not the op has a function.
pub(super) fn listing(old: &Listing, new: &Listing) -> Notes {
    let of_plan = |field: fn(&Plan) -> &[Call]| {
        [old, new].map(|it| {
            it.checked
                .as_ref()
                .map_or(Vec::new(), |plan| calls(plan, field(plan)))
        })
    };
    let field = |values: fn(&Listing) -> Vec<String>| [old, new].map(values);
    [
        ("the check", of_plan(|plan| &plan.checks)),
        ("the guard", of_plan(|plan| &plan.guards)),
        (
            "the `mutates`",
            field(|it| Vec::from_iter(it.mutates.clone())),
        ),
        (
            "the `active_if`",
            field(|it| Vec::from_iter(it.active_if.clone())),
        ),
        (
            "the fact",
            field(|it| it.facts.iter().map(|it| it.name().to_owned()).collect()),
        ),
    ]
    .into_iter()
    .flat_map(|(what, sides)| listed(what, sides))
    .collect()
}

/// Names what a list of checks or the like has lost and gained.
pub(super) fn listed(what: &str, [old, new]: [Vec<String>; 2]) -> Notes {
    let mut notes = Notes::new();
    for (when, own, other) in [("no longer", &old, &new), ("now", &new, &old)] {
        let only = own.iter().filter(|it| !other.contains(it));
        notes.extend(only.map(|it| (Behaviour, format!("{when} has {what} `{it}`"))));
    }
    if notes.is_empty() && old != new {
        notes.push((
            Behaviour,
            format!("now has {what} `{}`, in this order", new.join("; ")),
        ));
    }
    notes
}

/// The checks or guards, as an entry would write them.
fn calls(plan: &Plan, calls: &[Call]) -> Vec<String> {
    let word = |passed: &Passed| match passed {
        Passed::Param(index) => plan.params[*index].name.clone(),
        Passed::Result => "result".to_owned(),
        Passed::Constant(Value::Int(int)) => int.to_string(),
        Passed::Constant(flag) => (*flag == Value::Bool(true)).to_string(),
    };
    let call = |call: &Call| {
        let words = Vec::from_iter(call.arguments.iter().map(word));
        format!("{}({})", call.function, words.join(", "))
    };
    calls.iter().map(call).collect()
}

/// Each parameter's name in Rust, and in the newest schema that it is passed to.
fn upstream_names(plan: &Plan) -> Vec<(&str, &str)> {
    let newest = &plan.variants[0];
    let pairs = newest.arguments.iter().zip(&newest.schema.arguments);
    let names = pairs.filter_map(|(source, argument)| match source {
        Source::Param { index, .. } => Some((&*plan.params[*index].rust, &*argument.name)),
        Source::Constant(_) => None,
    });
    names.collect()
}

fn releases(old: &Plan, new: &Plan, shared: &[Release]) -> Notes {
    let mut found: Vec<(Class, &str, Release)> = Vec::new();
    let mut is_newest_same = None;
    for &release in shared.iter().rev() {
        let [was, is] = [old, new].map(|plan| {
            plan.variants
                .iter()
                .find(|it| it.releases.contains(&release))
        });
        let note = match (was, is) {
            (None, None) => None,
            (Some(_), None) => Some((Breaking, "no longer works on")),
            (None, Some(_)) => Some((Additive, "now works on")),
            // A change of the newest schema shows in the function itself.
            (Some(was), Some(is)) => match (
                *is_newest_same.get_or_insert(was.schema == is.schema),
                was.schema == is.schema,
            ) {
                (true, false) => Some((Behaviour, "has another schema on")),
                (_, true) if passed(old, was) != passed(new, is) => {
                    Some((Behaviour, "is given other values on"))
                }
                _ => None,
            },
        };
        found.extend(note.map(|(class, text)| (class, text, release)));
    }
    let unserved = new.unserved().filter(|release| !shared.contains(release));
    found.extend(unserved.map(|release| {
        (
            Breaking,
            "needs a field in the ops file to work on",
            release,
        )
    }));
    found.sort();
    let note = |group: &[(Class, &str, Release)]| {
        let releases = Vec::from_iter(group.iter().map(|(.., release)| release.to_string()));
        (
            group[0].0,
            format!("{} {}", group[0].1, releases.join(", ")),
        )
    };
    found.chunk_by(|a, b| a.1 == b.1).map(note).collect()
}

/// The parameters that may have only one value where they could have others: on a shared release, or else on the newest.
fn narrowed(old: &Plan, new: &Plan, shared: &[Release]) -> Notes {
    fn fixed(plan: &Plan, release: Option<Release>) -> Option<BTreeSet<&str>> {
        let mut variants = plan.variants.iter();
        let variant = variants.find(|it| release.is_none_or(|own| it.releases.contains(&own)))?;
        let names = variant.assumed.iter().map(|it| &*plan.params[it.0].rust);
        Some(names.collect())
    }
    let releases = (shared.iter().copied().map(Some)).chain(shared.is_empty().then_some(None));
    let sides = releases.filter_map(|it| fixed(old, it).zip(fixed(new, it)));
    let names = BTreeSet::from_iter(sides.flat_map(|(was, is)| &is - &was));
    let note = |name| (Breaking, format!("`{name}` may now have only one value"));
    names.into_iter().map(note).collect()
}

/// How a variant is called: each argument's source, the assumed and the ignored parameters, and the
/// positions of the results.
fn passed(plan: &Plan, variant: &Variant) -> Vec<String> {
    let source = |source: &Source| match source {
        Source::Param {
            index, is_negated, ..
        } => format!("{is_negated} {}", plan.params[*index].name),
        Source::Constant(value) => format!("{value:?}"),
    };
    let assumed = (variant.assumed.iter())
        .map(|(index, value)| format!("{} {value:?}", plan.params[*index].name));
    let is_tolerated =
        |index: &usize| !variant.takes(*index) && plan.params[*index].only_in.is_none();
    let tolerated = (0..plan.params.len())
        .filter(is_tolerated)
        .map(|index| plan.params[index].name.clone());
    (variant
        .arguments
        .iter()
        .map(source)
        .chain(assumed)
        .chain(tolerated))
    .chain([format!("{:?}", variant.results)])
    .collect()
}

/// The names that have taken the place of another. Calls still compile, and swap their values.
fn displaced(old: &[String], new: &[String]) -> impl Iterator<Item = String> {
    let moved = old
        .iter()
        .zip(new)
        .filter(|(was, is)| was != is && !is.is_empty() && old.contains(is));
    moved.map(|(was, is)| format!("`{is}` is in the place of `{was}`"))
}

/// Even a wider type is another: an argument such as `d.try_into()?` would no longer infer.
fn is_same_type(old: &Param, new: &Param) -> bool {
    old.kind.concrete() == new.kind.concrete()
        && (old.role == Role::Receiver) == (new.role == Role::Receiver)
}

fn required(old: &[&Param], new: &[&Param]) -> Notes {
    if old.len() != new.len() || !old.iter().zip(new).all(|(was, is)| is_same_type(was, is)) {
        return vec![(Breaking, "takes other arguments".to_owned())];
    }
    let [old, new] =
        [old, new].map(|params| Vec::from_iter(params.iter().map(|param| param.rust.clone())));
    let renamed = old.iter().zip(&new).filter(|(_, is)| !old.contains(is));
    let renamed = renamed.map(|(was, is)| (Additive, format!("`{was}` is now called `{is}`")));
    displaced(&old, &new)
        .map(|text| (Breaking, text))
        .chain(renamed)
        .collect()
}

/// The options that can be set on some release.
fn settable(plan: &Plan) -> impl Iterator<Item = &Param> {
    plan.options()
        .filter(|param| param.only_in.as_ref().is_none_or(|only| !only.is_empty()))
}

fn options(old: &Plan, new: &Plan) -> Notes {
    let mut notes = Notes::new();
    for was in settable(old) {
        let name = &was.rust;
        let Some(is) = settable(new).find(|is| is.rust == *name) else {
            notes.push((Breaking, format!("the option `{name}` is gone")));
            continue;
        };
        if !is_same_type(was, is) {
            notes.push((Breaking, format!("the option `{name}` has another type")));
        }
        if let (
            Role::Option {
                written: from,
                default: before,
            },
            Role::Option {
                written: to,
                default: after,
            },
        ) = (&was.role, &is.role)
            && before != after
        {
            let (from, to) = match (before, after) {
                (Value::Variant(from), Value::Variant(to)) => (from, to),
                _ => (from, to),
            };
            notes.push((
                Behaviour,
                format!("the default of `{name}` went from `{from}` to `{to}`"),
            ));
        }
    }
    let added = settable(new).filter(|is| settable(old).all(|was| was.rust != is.rust));
    notes.extend(added.map(|is| (Additive, format!("new option `{}`", is.rust))));
    notes
}

/// The downloads of one release, which are code that users run.
pub(super) fn wheels(old: &[Wheel], new: &[Wheel]) -> Notes {
    let find = |wheels: &[Wheel], file: &str| {
        wheels
            .iter()
            .find(|it| it.file == file)
            .map(|it| it.sha256.clone())
    };
    let gone = old.iter().filter(|was| find(new, &was.file).is_none());
    let gone: Notes = gone
        .map(|was| (Behaviour, format!("no longer downloads `{}`", was.file)))
        .collect();
    let others = new.iter().filter_map(|is| match find(old, &is.file) {
        None => Some((Additive, format!("now downloads `{}`", is.file))),
        Some(sum) => {
            (sum != is.sha256).then(|| (Behaviour, format!("`{}` has another checksum", is.file)))
        }
    });
    gone.into_iter().chain(others).collect()
}

pub(super) fn mode(old: Option<&Mode>, new: Option<&Mode>) -> Notes {
    let (old, new) = match (old, new) {
        (Some(old), Some(new)) => (&old.values, &new.values),
        (Some(_), None) => return vec![(Breaking, "removed".to_owned())],
        (None, _) => return vec![(Additive, "added".to_owned())],
    };
    let mut notes = Notes::new();
    for (variant, was) in old {
        match new.iter().find(|(name, _)| name == variant) {
            None => notes.push((Breaking, format!("the variant `{variant}` is gone"))),
            Some((_, is)) if is != was => {
                notes.push((
                    Behaviour,
                    format!("`{variant}` went from `{was}` to `{is}`"),
                ));
            }
            Some(_) => {}
        }
    }
    let added = new
        .iter()
        .filter(|(variant, _)| old.iter().all(|(name, _)| name != variant));
    notes.extend(added.map(|(variant, _)| (Additive, format!("new variant `{variant}`"))));
    notes
}
