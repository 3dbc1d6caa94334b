//! A generator with faults put in on purpose, to show that the conformance replay can fail.
//!
//! `faulty-gen COPY [swap:OP | default:OP | sound:OP]...` rewrites the generated code and the table
//! in `COPY`, a copy of the checkout. To compile quickly, that has only the named ops and those that
//! hand-written code mentions.

use std::collections::HashSet;
use std::error::Error;
use std::fs;
use std::path::Path;

use sconce_gen::plan::{Plan, Role, Value};
use sconce_gen::target::Emitter;
use sconce_gen::target::aten::Aten;
use sconce_gen::write;

const HAND_WRITTEN: [&str; 3] = [
    "crates/sconce-core/src",
    "crates/sconce-sys/src",
    "tests/conformance/src",
];

/// Makes the shim pass libtorch the last two arguments of one type in each other's place.
fn swap(plan: &mut Plan) -> Option<()> {
    let kind = |index: usize| &plan.params[index].kind;
    let mut pairs =
        (0..plan.params.len()).flat_map(|second| (0..second).map(move |first| (first, second)));
    let (first, second) = pairs.rfind(|&(first, second)| kind(first) == kind(second))?;
    plan.variants[0].arguments.swap(first, second);
    Some(())
}

/// Changes the default of the last option that is a flag, `long` or a number with a 1.
fn change_default(plan: &mut Plan) -> Option<()> {
    plan.params.iter_mut().rev().find_map(|param| {
        let Role::Option { default, .. } = &mut param.role else {
            return None;
        };
        match default {
            Value::Bool(flag) => *flag = !*flag,
            Value::Int(int @ 1) => *int = 2,
            Value::Float(float) if format!("{float:?}").contains('1') => *float *= 2.,
            Value::Ints(ints) if ints.contains(&1) => ints[0] = 2,
            Value::Variant(name) if name == "I64" => "I32".clone_into(name),
            _ => return None,
        }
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
    let (_, mut api) = sconce_gen::load_path(&Aten::default(), &root.join("ops.yaml"))?;
    let requests: Option<Vec<_>> = requests
        .iter()
        .map(|request| request.split_once(':'))
        .collect();
    let (requests, kept) = (requests.ok_or("expected FAULT:OP")?, mentioned(root)?);
    let requested = api
        .plans
        .iter()
        .filter(|plan| requests.iter().any(|(_, name)| *name == plan.name()));
    let kept = &kept
        | &requested
            .map(|plan| plan.rust.replace("_with", ""))
            .collect();
    api.plans.retain(|plan| {
        [&plan.signature.op, &plan.rust, &plan.signature.symbol()]
            .iter()
            .any(|word| kept.contains(&word.replace("_with", "")))
    });
    let sound = api.clone();
    for (fault, name) in requests {
        let plan = api.plans.iter_mut().find(|plan| plan.name() == name);
        let plan = plan.ok_or_else(|| format!("`{name}` is not generated"))?;
        let done = match fault {
            "swap" => swap(plan),
            "default" => change_default(plan),
            "sound" => Some(()),
            _ => None,
        };
        done.ok_or_else(|| format!("cannot put the fault `{fault}` into `{name}`"))?;
    }
    write::sync(root, &Aten::default().files(&api)?)?;
    Ok(write::replace(
        &root.join("table.rs"),
        &sconce_dispatch_emit::table(&sound, None),
    )?)
}
