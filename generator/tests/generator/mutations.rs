//! Seeded changes of real schemas: a call means the same afterwards, or the import asks about it.

use std::collections::BTreeMap;

use fastrand::Rng;
use sconce_gen::Release;
use sconce_gen::diff::{Class, Report};
use sconce_gen::plan::{Plan, Source, Value};
use sconce_gen::schema::{Argument, Schema};

use crate::support::{checked_in, import, load, texts};

const NEWEST: Release = Release::new(2, 16);

/// A changed schema, and what the test knows of it.
struct Mutant {
    schema: Schema,
    /// Each new argument's name, with the old one's whose value it must get.
    means: BTreeMap<String, String>,
    /// Whether no rule can know what to do.
    is_hard: bool,
}

fn argument(text: &str) -> Argument {
    format!("f({text}) -> ()")
        .parse::<Schema>()
        .unwrap()
        .arguments
        .remove(0)
}

const KINDS: usize = 11;

fn mutate(old: &Schema, kind: usize, rng: &mut Rng) -> Option<Mutant> {
    let (mut schema, mut means, mut is_hard) = (old.clone(), BTreeMap::new(), false);
    let mut pick = |wanted: &dyn Fn(&Argument) -> bool| {
        rng.choice(Vec::from_iter(
            (1..old.arguments.len()).filter(|&at| wanted(&old.arguments[at])),
        ))
    };
    let has = |types: &'static [&str]| {
        move |it: &Argument| types.contains(&&*it.ty.to_string()) && it.name != "reduction"
    };
    let end = old
        .arguments
        .iter()
        .position(|it| it.keyword_only)
        .unwrap_or(old.arguments.len());
    let arguments = &mut schema.arguments;
    match kind {
        0 => schema.overload += "_again",
        1 => arguments[pick(&has(&["float"]))?].ty = argument("Scalar x").ty,
        2 => arguments[pick(&has(&["int"]))?].ty = argument("int[1] x").ty,
        3 => {
            let ty = &mut arguments[pick(&has(&["int", "float", "bool", "Scalar", "Tensor"]))?].ty;
            *ty = argument(&format!("{ty}? x")).ty;
        }
        4 => arguments.insert(end, argument("SymFloat novel=1.5")),
        5 => {
            arguments[pick(&|it| it.default.as_deref() == Some("False"))?].default =
                Some("True".into())
        }
        6 => {
            let at = pick(&|it| !it.keyword_only).filter(|at| *at > 1)?;
            arguments.swap(at - 1, at);
        }
        7 => {
            let at = pick(&has(&["int", "float", "Scalar", "Tensor"]))?;
            means.insert(
                "novel".to_owned(),
                std::mem::replace(&mut arguments[at].name, "novel".into()),
            );
        }
        8 => {
            arguments.insert(end, argument("int novel"));
            is_hard = true;
        }
        9 => {
            arguments.remove(pick(&|it| it.implied().is_none() && !it.keyword_only)?);
            is_hard = true;
        }
        _ => {
            let at = pick(&|it| has(&["bool"])(it) && it.default.as_deref() == Some("True"))?;
            (arguments[at].name, arguments[at].default) = ("opposite".into(), Some("False".into()));
            is_hard = true;
        }
    }
    Some(Mutant {
        schema,
        means,
        is_hard,
    })
}

/// The Rust parameter or the constant that each argument gets on a release.
fn given(plan: &Plan, release: Release) -> Option<BTreeMap<String, String>> {
    let variant = plan
        .variants
        .iter()
        .find(|it| it.releases.contains(&release))?;
    let word = |source: &Source| match source {
        Source::Param {
            index, is_negated, ..
        } => format!(
            "{is_negated} {} {:?}",
            plan.params[*index].rust, plan.params[*index].role
        ),
        Source::Constant(value) => format!("{value:?}"),
    };
    let names = variant.schema.arguments.iter().map(|it| it.name.clone());
    Some(names.zip(variant.arguments.iter().map(word)).collect())
}

#[test]
fn no_call_changes_its_meaning() {
    let (full, _) = checked_in();
    let (mut rng, mut counts) = (Rng::with_seed(7), [0; KINDS]);
    for round in 0..8 {
        // Whole families, since forms inherit from their functional overloads.
        let mut file = full.clone();
        file.entries.retain(|entry| {
            entry
                .schema
                .family()
                .bytes()
                .map(usize::from)
                .sum::<usize>()
                % 8
                == round
        });
        let (mut file, before) = load(&file.to_string());
        let (mut mutants, mut schemas) = (BTreeMap::new(), Vec::new());
        let mut renamed = Vec::new();
        for old in file
            .entries
            .iter()
            .filter_map(|entry| entry.schema_in(NEWEST))
        {
            let kind = rng.usize(..KINDS);
            // Two of one op that lose their labels at once may be past telling apart.
            let is_free = kind > 0 || !renamed.contains(&&old.op);
            renamed.extend((kind == 0).then_some(&old.op));
            let mutant =
                mutate(old, kind, &mut rng).filter(|_| is_free && !old.arguments.is_empty());
            counts[kind] += usize::from(mutant.is_some());
            schemas.push(mutant.as_ref().map_or(old, |it| &it.schema).to_string());
            mutants.extend(mutant.map(|mutant| (old.name(), mutant)));
        }
        let (imported, after) = import(&mut file, 17, &schemas);
        assert_eq!((imported.added, imported.skipped), (vec![], vec![]));
        texts(&after);

        let report = Report::between_files(&before, &after);
        for change in report
            .changes
            .iter()
            .filter(|change| change.class < Class::Additive)
        {
            assert!(
                mutants.get(&change.subject).is_some_and(|it| it.is_hard),
                "{change:?}"
            );
            assert_eq!(change.before, change.after);
        }
        assert_eq!(before.plans.len(), after.plans.len());
        for (old, new) in before.plans.iter().zip(&after.plans) {
            for &release in &before.releases {
                assert_eq!(given(new, release), given(old, release), "{}", old.schema);
            }
            let (was, is) = (given(old, NEWEST), given(new, Release::new(2, 17)));
            let Some(mutant) = mutants.get(&old.name()) else {
                assert_eq!(is, was, "{}", old.schema);
                continue;
            };
            let is_asked = imported
                .questions
                .iter()
                .any(|it| it.starts_with(&format!("`{}`", old.name())));
            assert_eq!(
                (is_asked, is.is_none()),
                (mutant.is_hard, mutant.is_hard),
                "{}\n{}\n{:?}",
                old.schema,
                mutant.schema,
                new.questions
            );
            for (name, word) in is.into_iter().flatten() {
                let wanted = was
                    .as_ref()
                    .unwrap()
                    .get(mutant.means.get(&name).unwrap_or(&name));
                assert_eq!(
                    &word,
                    wanted.unwrap_or(&format!("{:?}", Value::Float(1.5))),
                    "{}",
                    mutant.schema
                );
            }
        }
    }
    assert!(counts.iter().all(|count| *count >= 5), "{counts:?}");
}
