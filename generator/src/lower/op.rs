//! Makes the plan of one op.

use super::Context;
use crate::error::suggest;
use crate::plan::{Param, Plan, Safety, Variant};
use crate::schema::{Form, Schema};
use crate::types::{self, Output};
use crate::{Release, names};

/// As many as `sconce-sys` has tuples and signatures for.
const MAX_ARGUMENTS: usize = 32;
const MAX_RESULTS: usize = 12;

pub(super) const UNKNOWN_TYPE_FIX: &str =
    "correct the type, or add a row for it to generator/src/types/mod.rs";

impl Context<'_> {
    pub(super) fn plan(&mut self) -> Option<Plan> {
        let schema = &self.entry.schema;
        if schema.arguments.len() > MAX_ARGUMENTS || schema.returns.len() > MAX_RESULTS {
            let message = format!("it has over {MAX_ARGUMENTS} arguments or {MAX_RESULTS} results");
            self.report(
                "schema",
                message,
                "raise the limit in sconce-sys and the generator",
            );
            return None;
        }
        if matches!(&*schema.symbol(), "_" | "crate" | "self" | "Self" | "super") {
            self.report(
                "schema",
                "Rust has no way to write this name",
                "give the op a `skip`",
            );
            return None;
        }
        let topic = self.topic();
        let (rust, slots, outputs) = (self.rust_name(), self.slots(), self.outputs());
        let checks = self.checks(slots.as_deref()?);
        let guards = self.guards(slots.as_deref()?, outputs.as_deref()?);
        let (rust, slots, outputs, checks, guards) = (rust?, slots?, outputs?, checks?, guards?);

        let (mut variants, mut unserved) = (Vec::new(), Vec::new());
        for (schema, releases) in self.schemas() {
            match self
                .call(schema, &slots)
                .filter(|_| same_results(schema, &self.entry.schema))
            {
                Some(arguments) => variants.push(Variant {
                    schema: schema.clone(),
                    releases,
                    arguments,
                }),
                None => unserved.extend(releases),
            }
        }
        unserved.sort();
        let releases = releases_of(variants.iter());
        let params = slots.into_iter().enumerate().map(|(index, slot)| {
            let takes =
                |variant: &&Variant| variant.arguments.iter().any(|(used, _)| *used == index);
            let taking = releases_of(variants.iter().filter(takes));
            Param {
                only_in: (taking != releases).then_some(taking),
                ..slot.param
            }
        });
        Some(Plan {
            schema: schema.clone(),
            rust,
            doc: self.fields.doc.clone(),
            topic,
            follows_twin: self.twin.is_some(),
            safety: self.safety(),
            params: params.collect(),
            outputs,
            checks,
            guards,
            variants,
            releases,
            unserved,
        })
    }

    /// Each of the overload's schemas with the releases that have it, newest first.
    fn schemas(&self) -> Vec<(&Schema, Vec<Release>)> {
        let mut schemas: Vec<(&Schema, Vec<Release>)> = Vec::new();
        for &release in self.file.releases.iter().rev() {
            let Some(schema) = self.entry.schema_in(release) else {
                continue;
            };
            match schemas.iter_mut().find(|(known, _)| *known == schema) {
                Some((_, releases)) => releases.insert(0, release),
                None => schemas.push((schema, vec![release])),
            }
        }
        schemas
    }

    fn rust_name(&mut self) -> Option<String> {
        let schema = &self.entry.schema;
        let (message, fix) = match &self.fields.rust {
            Some(rust) if names::is_function_name(rust) => return Some(rust.clone()),
            // Its twin's name is at fault, or the twin could not be read.
            Some(_) if self.twin.is_some() => return None,
            None if self.twin.is_some_and(|twin| twin.fields.manual.is_none()) => return None,
            None if self
                .file
                .unreadable
                .contains(schema.family().trim_matches('_')) =>
            {
                return None;
            }
            Some(rust) => (
                format!("`{rust}` cannot name a Rust function"),
                "use lower-case letters, digits and `_`, and no keyword",
            ),
            None if schema.form() == Form::Functional => {
                ("the op has no Rust name".to_owned(), "add `rust: NAME`")
            }
            None => (
                "the op has no Rust name, and no functional twin to take one from".to_owned(),
                "add `rust: NAME`",
            ),
        };
        self.report("rust", message, fix);
        None
    }

    fn topic(&mut self) -> Option<String> {
        let topic = self.fields.topic.clone()?;
        let known = || self.file.topics.iter().map(|topic| &*topic.name);
        if known().any(|known| known == topic) {
            return Some(topic);
        }
        let fix = suggest(&topic, known());
        self.report("topic", format!("`{topic}` is not in `topics`"), fix);
        None
    }

    fn safety(&self) -> Safety {
        match (self.fields.internal.clone(), self.fields.unsafe_.clone()) {
            (Some(internal), Some(reason)) => {
                Safety::Internal(format!("{}. {reason}", internal.trim_end_matches('.')))
            }
            (Some(reason), None) => Safety::Internal(reason),
            (None, Some(reason)) => Safety::Unsafe(reason),
            (None, None) => Safety::Safe,
        }
    }

    fn outputs(&mut self) -> Option<Vec<Output>> {
        let returns = &self.entry.schema.returns;
        let positions: Vec<String> = (0..returns.len()).map(|index| index.to_string()).collect();
        let labels = |index: usize| returns[index].name.iter().chain([&positions[index]]);
        let known = || (0..returns.len()).flat_map(labels).map(String::as_str);
        let optional = self.fields.optional.clone();
        for label in optional
            .iter()
            .filter(|label| !known().any(|known| known == *label))
        {
            let message = format!("`optional` names `{label}`, which is not a result");
            self.report("optional", message, suggest(label, known()));
        }
        if returns.iter().all(|result| result.ty.is_written()) {
            return Some(Vec::new());
        }
        let outputs = returns.iter().enumerate().map(|(index, result)| {
            let is_optional = labels(index).any(|label| optional.contains(label));
            let output = types::result(&result.ty, is_optional).filter(|_| !result.ty.is_written());
            if output.is_none() && is_optional && types::result(&result.ty, false).is_some() {
                let message = format!("a result of type `{}` is never undefined", result.ty);
                self.report("optional", message, "remove it from `optional`");
            } else if output.is_none() {
                self.report(
                    "schema",
                    format!("unknown result type `{}`", result.ty),
                    UNKNOWN_TYPE_FIX,
                );
            }
            output
        });
        outputs.collect::<Vec<_>>().into_iter().collect()
    }
}

fn releases_of<'a>(variants: impl Iterator<Item = &'a Variant>) -> Vec<Release> {
    let mut releases: Vec<Release> = variants
        .flat_map(|variant| &variant.releases)
        .copied()
        .collect();
    releases.sort();
    releases
}

fn same_results(a: &Schema, b: &Schema) -> bool {
    let outline = |schema: &Schema| -> Vec<_> {
        let types = schema.returns.iter().map(|result| &result.ty);
        types.map(|ty| (ty.outline(), ty.is_written())).collect()
    };
    outline(a) == outline(b)
}
