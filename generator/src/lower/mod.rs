//! Checks an ops file and lowers each entry to a [`Plan`].

mod arguments;
mod checks;
mod collisions;
mod example;
mod gradient;
mod kernel;
mod op;
mod pairs;
mod params;
mod results;
mod table;

use std::collections::{BTreeMap, HashMap};

use crate::functionals::Functionals;
use crate::ops_file::{Entry, Fields, OpsFile};
use crate::plan::{Api, Omitted, Plan};
use crate::schema::Schema;
use crate::target::Emitter;
use crate::{Problem, names};

/// The start of the mistake that `import` asks as a question, when a library's op no longer fits its signature.
pub(crate) const OUTGROWN: &str = "the signature no longer fits the library";

/// Lowers every entry that it can, adding each mistake to `problems`.
pub(crate) fn lower(emitter: &dyn Emitter, file: &OpsFile, problems: &mut Vec<Problem>) -> Api {
    let mut api = Api {
        namespace: file.namespace.clone(),
        has_kernels: file.has_kernels,
        releases: file.releases.clone(),
        wheels: file.wheels.clone(),
        enums: file.enums.clone(),
        topics: file.topics.clone(),
        ..Api::default()
    };
    check_enums(emitter, file, problems);
    let functionals = Functionals::new(&file.entries);
    let mut names = collisions::Names::default();
    let mut entries = distinct(file, problems);
    entries.sort_by_cached_key(|entry| names::sort_key(entry.signature()));
    let overloads = entries.iter().map(|it| (it.schema.name(), *it)).collect();
    for entry in entries {
        let mut context = Context {
            emitter,
            file,
            overloads: &overloads,
            entry,
            fields: functionals.resolve(entry),
            functional: functionals.followed_by(entry),
            problems,
        };
        let omitted = context.omitted();
        let plan = omitted.is_none().then(|| context.plan()).flatten();
        api.omitted.extend(omitted);
        if !context.is_library() {
            let functional = functionals.of(entry.signature());
            let functional = functional.map(|index| &file.entries[index]);
            api.table.push(context.listing(plan.as_ref(), functional));
        }
        if let Some(mut plan) = plan {
            plan.example = context.example(&plan);
            names.claim(&plan, &mut context);
            api.plans.push(plan);
        }
    }
    name_siblings(&mut api.plans);
    api
}

/// Tells each overload the names of the others. The order of `plans` keeps them together.
fn name_siblings(plans: &mut [Plan]) {
    const MOST: usize = 12;
    let place = |plan: &Plan| (plan.signature.op.clone(), plan.signature.form());
    for overloads in plans.chunk_by_mut(|a, b| place(a) == place(b)) {
        let public = overloads.iter().filter(|plan| !plan.is_internal());
        let names: Vec<String> = public.take(MOST).map(|plan| plan.rust.clone()).collect();
        for plan in overloads.iter_mut().filter(|plan| !plan.is_internal()) {
            let others = names.iter().filter(|name| **name != plan.rust);
            plan.siblings = others.cloned().collect();
        }
    }
}

/// Why a release's schema does not fit the signature, and the field that would make it.
struct Mismatch {
    why: String,
    fix: String,
}

/// One entry while it is lowered.
struct Context<'a> {
    emitter: &'a dyn Emitter,
    file: &'a OpsFile,
    overloads: &'a BTreeMap<String, &'a Entry>,
    entry: &'a Entry,
    /// The entry's fields, with those that it inherits.
    fields: Fields,
    functional: Option<&'a Entry>,
    problems: &'a mut Vec<Problem>,
}

impl Context<'_> {
    /// Reports a mistake in the field `key`. If that is inherited, and the functional overload has
    /// reported the same, there is nothing to add.
    fn report(&mut self, key: &str, message: impl Into<String>, fix: impl Into<String>) {
        let op = self.entry.schema.name();
        let problem = Problem::new(self.entry.place.line_of(key), Some(&op), message, fix);
        let functional = self
            .functional
            .filter(|_| key != "schema")
            .map(|functional| functional.schema.name());
        // A functional overload sorts just before its forms, so its problems are among the last.
        let mut recent = self.problems.iter().rev().take(64);
        if !recent
            .any(|known| functional.is_some() && known.op == functional && known.fix == problem.fix)
        {
            self.problems.push(problem);
        }
    }

    fn is_library(&self) -> bool {
        self.file.namespace.is_some()
    }

    /// The last resort for a schema that does not fit the signature.
    fn give_up(&self) -> &'static str {
        if self.is_library() {
            "remove or change the op's `signature`, which breaks calls"
        } else {
            "mark the op `manual` and write it by hand, or change its `signature`, which breaks calls"
        }
    }

    /// The field that holds the schema which the Rust functions follow.
    fn signature_key(&self) -> &'static str {
        if self.fields.signature.is_some() {
            "signature"
        } else {
            "schema"
        }
    }

    fn omitted(&self) -> Option<Omitted> {
        let Fields {
            manual, skip, rust, ..
        } = &self.fields;
        Some(Omitted {
            name: self.entry.signature().name(),
            manual: manual.is_some(),
            rust: rust.clone().filter(|_| manual.is_some()),
            reason: manual.clone().or_else(|| skip.clone())?,
            releases: self
                .entry
                .history(&self.file.releases)
                .into_keys()
                .collect(),
        })
    }
}

/// The first entry of each overload.
fn distinct<'a>(file: &'a OpsFile, problems: &mut Vec<Problem>) -> Vec<&'a Entry> {
    let mut lines = HashMap::new();
    let mut distinct = Vec::new();
    // A library's ops have no symbols of their own.
    let key = file
        .namespace
        .as_ref()
        .map_or(Schema::symbol as fn(&Schema) -> String, |_| Schema::name);
    for entry in &file.entries {
        let symbols = [&entry.schema, entry.signature()].map(key);
        if let Some(first) = symbols.iter().find_map(|symbol| lines.get(symbol)) {
            let message = format!("this overload already has an entry, on line {first}");
            let name = entry.schema.name();
            problems.push(Problem::new(
                entry.place.line,
                Some(&name),
                message,
                "keep one of them",
            ));
        } else {
            lines.extend(symbols.map(|symbol| (symbol, entry.place.line)));
            distinct.push(entry);
        }
    }
    distinct
}

fn check_enums(emitter: &dyn Emitter, file: &OpsFile, problems: &mut Vec<Problem>) {
    for (name, mode) in &file.enums {
        let mut report =
            |message: String, fix| problems.push(Problem::new(mode.line, None, message, fix));
        let variants = mode.values.iter().map(|(variant, _)| variant);
        for word in variants
            .chain([name])
            .filter(|word| !names::is_type_name(word))
        {
            report(
                format!("`{word}` cannot name an enum or a variant"),
                "write it in CamelCase",
            );
        }
        let is_for_kernels = file.has_kernels
            && [
                "Definition",
                "Formula",
                "K",
                "Kernels",
                "Outline",
                "Size",
                "Term",
            ]
            .contains(&&**name);
        if name.ends_with("Options") || is_for_kernels || emitter.is_reserved(name, false) {
            report(
                format!("the enum `{name}` collides with another type"),
                "rename it",
            );
        }
    }
}
