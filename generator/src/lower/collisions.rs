//! Finds Rust names that are used twice.

use std::collections::HashMap;

use super::Context;
use crate::names;
use crate::plan::Plan;

/// The functions that the generated code of `sconce::internal` calls.
const INTERNAL_HELPERS: [&str; 7] = [
    "call",
    "identity",
    "must",
    "raw_tensors_mut",
    "require",
    "run",
    "to_shape",
];

/// Who has each name, by whether it is in `sconce::internal`. `None` is hand-written code.
pub(super) struct Names(HashMap<(bool, String), Option<String>>);

impl Names {
    pub fn new() -> Self {
        let public = names::reserved().map(|name| (false, name));
        let reserved = public.chain(INTERNAL_HELPERS.map(|name| (true, name)));
        Self(
            reserved
                .map(|(internal, name)| ((internal, name.to_owned()), None))
                .collect(),
        )
    }

    /// Takes all of an op's names. Those of its `_with` form are taken even while it has no
    /// options, since upstream may add one.
    pub fn claim(&mut self, plan: &Plan, context: &mut Context<'_>) {
        let (rust, with) = (&plan.rust, names::with(&plan.rust));
        let keys = [
            rust.clone(),
            names::must(rust),
            names::must(&with),
            with,
            names::options(rust),
        ]
        .map(|name| (plan.is_internal(), name));
        let Some(((_, name), owner)) = keys.iter().find_map(|key| self.0.get_key_value(key)) else {
            self.0
                .extend(keys.map(|key| (key, Some(plan.schema.name()))));
            return;
        };
        let known = context.problems.len();
        let message = match owner {
            Some(op) => format!("the Rust name `{name}` also belongs to `{op}`"),
            None => format!("the Rust name `{name}` belongs to a hand-written item"),
        };
        let fix = match owner {
            Some(_) => "give one of the two another `rust` name",
            None => "give the op another `rust` name, or mark it `manual`",
        };
        context.report("rust", message, fix);
        if let Some(problem) = context.problems.get_mut(known) {
            problem.rival.clone_from(owner);
        }
    }
}
