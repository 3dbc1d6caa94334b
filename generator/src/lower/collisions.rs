//! Finds Rust names that are used twice.

use std::collections::HashMap;

use super::Context;
use crate::names;
use crate::plan::{Like, Plan};

/// The overload that has each name, by whether it is in `sconce::internal`.
#[derive(Default)]
pub(super) struct Names(HashMap<(bool, String), String>);

impl Names {
    /// Takes all of an op's names.
    pub fn claim(&mut self, plan: &Plan, context: &mut Context<'_>) {
        let rule = (plan.like == Like::Rule).then(|| names::rule(&plan.rust));
        let names = names::family(&plan.rust).into_iter().chain(rule);
        let keys = Vec::from_iter(names.map(|name| (plan.is_internal(), name)));
        let file = context.file;
        let is_reserved = |(is_internal, name): &(bool, String)| match &**name {
            "register" if file.has_kernels => true,
            "register_gradients" => file.entries.iter().any(|it| !it.fields.gradient.is_empty()),
            _ => context.emitter.is_reserved(name, *is_internal),
        };
        let taken = keys.iter().find_map(|key| match self.0.get(key) {
            None if !is_reserved(key) => None,
            owner => Some((&key.1, owner)),
        });
        let Some((name, owner)) = taken else {
            (self.0).extend(keys.into_iter().map(|key| (key, plan.schema.name())));
            return;
        };
        let known = context.problems.len();
        let message = match owner {
            Some(op) => format!("the Rust name `{name}` also belongs to `{op}`"),
            None => format!("the Rust name `{name}` belongs to a hand-written item"),
        };
        let fix = match owner {
            Some(_) => "give one of the two another `rust` name",
            None if context.is_library() => "give the op another `rust` name",
            None => "give the op another `rust` name, or mark it `manual`",
        };
        context.report("rust", message, fix);
        if let Some(problem) = context.problems.get_mut(known) {
            problem.rival = owner.cloned();
        }
    }
}
