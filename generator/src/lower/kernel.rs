//! Checks an op whose kernel is written in Rust, and lowers its `like`.

use super::Context;
use crate::plan::{Kind, Like};
use crate::problem::suggest;
use crate::schema::{Return, Suffix, Type};

/// The `like` of an op that has a rule, unless an argument has this name.
const RULE: &str = "rust";

impl Context<'_> {
    /// Reports what the dispatcher could not be told, or a kernel could not keep to.
    pub(super) fn check_kernel(&mut self) {
        let schema = &self.entry.schema;
        let set = |ty: &Type| {
            ty.suffixes
                .iter()
                .find(|it| matches!(it, Suffix::Note(_)))
                .cloned()
        };
        let types = || schema.arguments.iter().map(|it| &it.ty);
        let is_argument = |result: &Return| types().any(|it| *it == result.ty && set(it).is_some());
        let (returned, new): (Vec<_>, Vec<_>) =
            schema.returns.iter().partition(|it| it.ty.is_aliased());
        let mut sets = Vec::from_iter(types().filter_map(set));
        let count = sets.len();
        sets.sort();
        sets.dedup();
        let (message, fix) = if types().any(|it| it.is_aliased() && !it.is_written()) {
            (
                "a kernel in Rust cannot return a view",
                "remove the annotation; a result that shares memory is copied",
            )
        } else if sets.len() < count {
            (
                "two written arguments have the same letter",
                "give each its own, as in `Tensor(a!)` and `Tensor(b!)`",
            )
        } else if !returned.iter().all(|it| is_argument(it)) {
            (
                "a result's annotation is that of no argument",
                "write the result's type as that of the argument which it is",
            )
        } else if !returned.is_empty() && !new.is_empty() {
            (
                "it returns both new results and its arguments",
                "leave the written arguments out of the results",
            )
        } else {
            return;
        };
        self.report("schema", message, fix);
    }

    pub(super) fn like(&mut self) -> Like {
        let (schema, names) = (&self.entry.schema, self.fields.like.clone());
        if names.is_empty() {
            return Like::Unknown;
        }
        let is_new_tensor = |it: &Return| it.ty.base == "Tensor" && !it.ty.is_written();
        if schema.returns.is_empty() || !schema.returns.iter().all(is_new_tensor) {
            let message = "`like` is for an op whose results are all new tensors";
            self.report("like", message, "remove it");
            return Like::Unknown;
        }
        if names == [RULE] && schema.position(RULE).is_none() {
            return Like::Rule;
        }
        if names.len() != schema.returns.len() {
            let (given, wanted) = (names.len(), schema.returns.len());
            let message = format!("`like` has {given} names, but the op has {wanted} results");
            self.report("like", message, "name an argument for each, as in `[x, x]`");
            return Like::Unknown;
        }
        let positions = names.iter().zip(&schema.returns).map(|(name, result)| {
            let unwritten = |ty| {
                Kind::of(ty).map(|it| Kind {
                    is_written: false,
                    ..it
                })
            };
            let fitting =
                (schema.arguments.iter()).filter(|it| unwritten(&it.ty) == unwritten(&result.ty));
            let known = Vec::from_iter(fitting.map(|it| &*it.name).chain([RULE]));
            let position = schema
                .position(name)
                .filter(|_| known[..known.len() - 1].contains(&&**name));
            if position.is_none() {
                let message = format!(
                    "`like` names `{name}`, which is no argument of the type `{}`",
                    result.ty
                );
                self.report("like", message, suggest(name, known));
            }
            position
        });
        let positions: Vec<_> = positions.collect();
        Like::Arguments(positions.into_iter().flatten().collect())
    }
}
