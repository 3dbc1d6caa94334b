//! A generator with faults put in on purpose, to show that the conformance replay can fail.
//!
//! `faulty-gen COPY [swap:OP | default:OP | sound:OP]...` rewrites the generated code and the table
//! in `COPY`, a copy of the checkout. To compile quickly, that has only the named ops and those that
//! hand-written code mentions.

use std::collections::HashSet;
use std::error::Error;
use std::fs;
use std::path::Path;

use sconce_gen::plan::{Plan, Role};
use sconce_gen::{emit, write};

const HAND_WRITTEN: [&str; 3] = [
    "crates/sconce-core/src",
    "crates/sconce-sys/src",
    "tests/conformance/src",
];

/// Makes the shim pass libtorch the last two arguments of one type in each other's place.
fn swap(plan: &mut Plan) -> Option<()> {
    let kind = |index: usize| &plan.params[index].crossing.key;
    let mut pairs =
        (0..plan.params.len()).flat_map(|second| (0..second).map(move |first| (first, second)));
    let (first, second) = pairs.rfind(|&(first, second)| kind(first) == kind(second))?;
    plan.variants[0].arguments.swap(first, second);
    Some(())
}

/// Changes the default of the last option that is a flag, `long` or a number with a 1.
fn change_default(plan: &mut Plan) -> Option<()> {
    plan.params.iter_mut().rev().find_map(|param| {
        let Role::Option { initial, .. } = &mut param.role else {
            return None;
        };
        let changes = [
            ("true", "false"),
            ("false", "true"),
            ("1", "2"),
            ("I64", "I32"),
        ];
        let (from, to) = changes
            .into_iter()
            .find(|(from, _)| initial.contains(from))?;
        *initial = initial.replacen(from, to, 1);
        Some(())
    })
}

/// The words of the hand-written code, each also as the name of the op that it may be a form of.
fn mentioned(root: &Path) -> Result<HashSet<String>, Box<dyn Error>> {
    let mut words = HashSet::new();
    for folder in HAND_WRITTEN {
        for path in write::files_under(root, folder.as_ref())? {
            if path.iter().any(|part| part == "generated") {
                continue;
            }
            let text = fs::read_to_string(root.join(path))?;
            for word in text.split(|c: char| !c.is_alphanumeric() && c != '_') {
                words.insert(word.trim_start_matches("must_").replace("_with", ""));
            }
        }
    }
    Ok(words)
}

fn main() -> Result<(), Box<dyn Error>> {
    let arguments: Vec<String> = std::env::args().skip(1).collect();
    let (root, requests) = arguments
        .split_first()
        .ok_or("usage: faulty-gen COPY [FAULT:OP]...")?;
    let root = Path::new(root);
    let (_, mut api) = sconce_gen::load_path(&root.join("ops.yaml"))?;
    let mut kept = mentioned(root)?;
    for request in requests {
        let (fault, name) = request.split_once(':').ok_or("expected FAULT:OP")?;
        let plan = api.plans.iter_mut().find(|plan| plan.schema.name() == name);
        let plan = plan.ok_or_else(|| format!("`{name}` is not generated"))?;
        let done = match fault {
            "swap" => swap(plan),
            "default" => change_default(plan),
            "sound" => Some(()),
            _ => None,
        };
        done.ok_or_else(|| format!("cannot put the fault `{fault}` into `{name}`"))?;
        kept.insert(plan.rust.replace("_with", ""));
    }
    api.plans.retain(|plan| {
        let name = plan.schema.name();
        let op = name.split_once('.').map_or(&*name, |(op, _)| op);
        [op, &plan.rust, &plan.schema.symbol()]
            .iter()
            .any(|word| kept.contains(&word.replace("_with", "")))
    });
    write::sync(root, &emit::files(&api)?)?;
    Ok(write::replace(
        &root.join("table.rs"),
        &emit::dispatch::table(&api),
    )?)
}
