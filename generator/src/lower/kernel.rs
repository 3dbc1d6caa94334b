//! Checks an op whose kernel is written in Rust, and lowers its `like`.

use super::Context;
use crate::plan::{Kind, Like};
use crate::problem::suggest;
use crate::schema::{Argument, Form, Return, Schema, Suffix, Type};

/// The `like` of an op that has a rule, unless an argument has this name.
const RULE: &str = "rust";

/// The words that libtorch's parser of schemas keeps for itself.
const KEYWORDS: &str = "False None True NoneType Ellipsis and as assert break class continue def del elif else for \
    global if import in is not or pass raise return while with";

/// The dispatcher takes no more.
const MAX_ARGUMENTS: usize = 64;

/// Why libtorch would not register an op with this schema, and the fix.
fn refusal(schema: &Schema) -> Option<(String, &'static str)> {
    let (arguments, returns) = (&schema.arguments, &schema.returns);
    let names = (arguments.iter().map(|it| &it.name)).chain(returns.iter().flat_map(|it| &it.name));
    let mut names = names.chain([&schema.op, &schema.overload]);
    let mut types = (arguments.iter().map(|it| &it.ty)).chain(returns.iter().map(|it| &it.ty));
    let positional = arguments.iter().filter(|it| !it.keyword_only);
    let mut after_default = positional.skip_while(|it| it.default.is_none());
    let is_unreadable = |it: &&Argument| {
        let default = it.default.as_deref().unwrap_or("None");
        let has_numbers = matches!(&*it.ty.base, "int" | "SymInt" | "float" | "bool");
        match default.starts_with('[') {
            true => !has_numbers || it.ty.suffixes.len() > 1,
            false => {
                ["inf", "-inf", "nan", "true", "false"].contains(&default)
                    || default.starts_with('+')
                    || default.starts_with("channels_last")
            }
        }
    };
    Some(if arguments.len() > MAX_ARGUMENTS {
        let message = format!("libtorch takes at most {MAX_ARGUMENTS} arguments");
        (message, "pass a list")
    } else if let Some(name) = names.find(|it| KEYWORDS.split_whitespace().any(|word| word == *it))
    {
        (format!("`{name}` is a keyword to libtorch"), "rename it")
    } else if schema.overload == "default" || schema.overload.starts_with("__") {
        let message = format!("libtorch allows no overload `{}`", schema.overload);
        (message, "leave the label out, or choose another")
    } else if types.any(|it| it.base == "SymFloat") {
        (
            "libtorch's schemas have no `SymFloat`".into(),
            "write `float`",
        )
    } else if let Some(it) = after_default.find(|it| it.default.is_none()) {
        let message = format!(
            "`{}` has no default, but follows an argument with one",
            it.name
        );
        (message, "move it, or put a `*` before it")
    } else {
        let it = arguments.iter().find(is_unreadable)?;
        let message = format!("libtorch cannot read the default of `{}`", it.name);
        (
            message,
            "make the argument optional, with the default `None`",
        )
    })
}

impl Context<'_> {
    /// Reports what the dispatcher could not be told, or a kernel could not keep to.
    pub(super) fn check_kernel(&mut self) {
        let schema = &self.entry.schema;
        if let Some((message, fix)) = refusal(schema) {
            return self.report("schema", message, fix);
        }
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

    /// The label of the overload whose results an `out` form writes.
    fn out_of(&self) -> Option<String> {
        let inputs = |schema: &Schema| {
            let inputs = schema.arguments.iter().filter(|it| !it.is_out());
            (
                schema.op.clone(),
                Vec::from_iter(inputs.map(|it| it.ty.clone())),
            )
        };
        let schema = &self.entry.schema;
        let candidates = self.overloads.range(schema.op.clone()..).map(|it| it.1);
        let mut family = candidates.take_while(|it| it.schema.op == schema.op);
        let functional = family.find(|it| {
            it.schema.form() == Form::Functional
                && it.fields.skip.is_none()
                && inputs(&it.schema) == inputs(schema)
        });
        functional.map(|it| it.schema.overload.clone())
    }

    pub(super) fn like(&mut self) -> Like {
        let (schema, names) = (&self.entry.schema, self.fields.like.clone());
        if names.is_empty() {
            let is_out = self.file.has_kernels && schema.form() == Form::Out;
            let functional = is_out.then(|| self.out_of()).flatten();
            return functional.map_or(Like::Unknown, Like::Functional);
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
