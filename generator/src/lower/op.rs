//! Makes the plan of one op.

use super::arguments::Signature;
use super::{Context, Mismatch, OUTGROWN};
use crate::plan::{Kind, Param, Plan, Question, Safety, Variant};
use crate::problem::suggest;
use crate::schema::{Form, Schema};
use crate::{Release, names};

/// As many as sconce has tuples for.
const MAX_RESULTS: usize = 12;

impl Context<'_> {
    /// `sconce-sys` has signatures for so many, and a library's op needs none.
    pub(super) fn max_arguments(&self) -> usize {
        if self.is_library() { 256 } else { 32 }
    }

    pub(super) fn plan(&mut self) -> Option<Plan> {
        let (schema, most) = (self.entry.signature(), self.max_arguments());
        if schema.arguments.len() > most || schema.returns.len() > MAX_RESULTS {
            let message = format!("it has over {most} arguments or {MAX_RESULTS} results");
            let fix = match self.is_library() {
                true => "have the library use a list, import it again",
                false => "raise the limit in sconce-sys and the generator",
            };
            self.report("schema", message, fix);
            return None;
        }
        if !self.is_library()
            && matches!(&*schema.symbol(), "_" | "crate" | "self" | "Self" | "super")
        {
            self.report(
                "schema",
                "Rust has no way to write this name",
                "give the op a `skip`",
            );
            return None;
        }
        if self.file.has_kernels {
            self.check_kernel();
        }
        let (topic, like, gradient) = (self.topic(), self.like(), self.gradient());
        let (rust, slots, outputs) = (self.rust_name(), self.slots(), self.outputs());
        let (slots, outputs) = (slots?, outputs?);
        let mut signature = Signature {
            schema: schema.clone(),
            slots,
        };
        let (variants, questions) = self.variants(&mut signature, &outputs);
        let Signature {
            schema: signature,
            slots,
        } = signature;
        let (policies, checks) = (self.policies(&slots), self.checks(&slots));
        let guards = self.guards(&slots, &outputs);
        if let (true, Some(Question { why, fix, .. })) = (variants.is_empty(), questions.first()) {
            let (message, fix) = match self.is_library() {
                true if fix.ends_with(self.give_up()) => {
                    (format!("{OUTGROWN}: {why}"), fix.clone())
                }
                true => (
                    format!("{OUTGROWN}: {why}"),
                    format!("{fix}; or {}", self.give_up()),
                ),
                false => (format!("the signature fits no release: {why}"), fix.clone()),
            };
            self.report("signature", message, fix);
            return None;
        }
        let (rust, policies, checks, guards) = (rust?, policies?, checks?, guards?);

        let releases = releases_of(variants.iter());
        let params = slots.into_iter().enumerate().map(|(index, slot)| {
            let taking = releases_of(variants.iter().filter(|variant| variant.takes(index)));
            let is_limited = taking != releases && self.absent(&slot.names).is_none();
            Param {
                only_in: is_limited.then_some(taking),
                ..slot.param
            }
        });
        Some(Plan {
            namespace: self.file.namespace.clone(),
            schema: self.entry.schema.clone(),
            signature,
            rust,
            doc: self.fields.doc.clone(),
            example: None,
            siblings: Vec::new(),
            topic,
            follows_functional: self.functional.is_some(),
            safety: self.safety(),
            params: params.collect(),
            outputs,
            policies,
            checks,
            guards,
            facts: self.fields.facts.clone(),
            like,
            gradient,
            variants,
            releases,
            questions,
        })
    }

    /// How each of the overload's schemas is called, or why that is not known.
    fn variants(
        &self,
        signature: &mut Signature,
        outputs: &[Kind],
    ) -> (Vec<Variant>, Vec<Question>) {
        let (mut variants, mut questions) = (Vec::new(), Vec::new());
        for (schema, releases) in self.schemas() {
            let known = signature.slots.len();
            let results = self.find_results(&signature.schema, outputs.len(), schema);
            match results.and_then(|results| Ok((self.pass(signature, schema)?, results))) {
                Ok(((arguments, assumed), results)) => {
                    variants.push(Variant {
                        schema: schema.clone(),
                        releases,
                        arguments,
                        results,
                        assumed,
                    });
                }
                Err(Mismatch { why, fix }) => {
                    signature.slots.truncate(known);
                    signature.schema.arguments.truncate(known);
                    questions.push(Question { releases, why, fix });
                }
            }
        }
        (variants, questions)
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
        let schema = self.entry.signature();
        let (message, fix) = match &self.fields.rust {
            Some(rust) if names::is_function_name(rust) => return Some(rust.clone()),
            // Its functional overload's name is at fault, or the functional overload could not be read.
            Some(_) if self.functional.is_some() => return None,
            None if self
                .functional
                .is_some_and(|functional| functional.fields.manual.is_none()) =>
            {
                return None;
            }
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
                "the op has no Rust name, and no functional overload to take one from".to_owned(),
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
}

fn releases_of<'a>(variants: impl Iterator<Item = &'a Variant>) -> Vec<Release> {
    let mut releases: Vec<Release> = variants
        .flat_map(|variant| &variant.releases)
        .copied()
        .collect();
    releases.sort();
    releases
}
