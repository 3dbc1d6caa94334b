//! Pairs in-place and `out` forms with their functional overloads, whose fields they inherit.

use std::collections::HashMap;

use crate::names;
use crate::ops_file::{ArgumentFields, Entry, Fact, Fields};
use crate::schema::{Argument, Form, Schema};

/// A factory takes these, and its `out` form reads them from the tensor that it fills.
const TENSOR_OPTIONS: [&str; 4] = ["dtype", "layout", "device", "pin_memory"];

/// The functional overloads, by family and argument types.
pub(crate) struct Functionals<'a> {
    entries: &'a [Entry],
    by_inputs: HashMap<(&'a str, Vec<String>), Vec<usize>>,
}

impl<'a> Functionals<'a> {
    pub fn new(entries: &'a [Entry]) -> Self {
        let mut by_inputs: HashMap<_, Vec<usize>> = HashMap::new();
        for (index, schema) in entries.iter().map(Entry::signature).enumerate() {
            if schema.form() == Form::Functional {
                by_inputs
                    .entry((schema.family(), types(schema)))
                    .or_default()
                    .push(index);
            }
        }
        Self { entries, by_inputs }
    }

    /// The index of the functional overload with the same inputs. Labels are no guide: `max.out`
    /// belongs to `max.other`.
    pub fn of(&self, schema: &Schema) -> Option<usize> {
        if schema.form() == Form::Functional {
            return None;
        }
        let candidates = self.by_inputs.get(&(schema.family(), types(schema)))?;
        candidates.iter().copied().min_by_key(|&index| {
            let functional = self.entries[index].signature();
            let differs = |(a, b): &(&Argument, &Argument)| a.name != b.name;
            (
                inputs(functional)
                    .zip(inputs(schema))
                    .filter(differs)
                    .count(),
                functional.name(),
            )
        })
    }

    /// The entry that `entry` follows, which it does unless it has a name of its own.
    pub fn followed_by(&self, entry: &Entry) -> Option<&'a Entry> {
        let functional = self
            .of(entry.signature())
            .filter(|_| entry.fields.rust.is_none())?;
        Some(&self.entries[functional])
    }

    /// The fields of `entry`, with those that it inherits.
    pub fn resolve(&self, entry: &Entry) -> Fields {
        let own = entry.fields.clone();
        let Some(functional) = self.followed_by(entry) else {
            return own;
        };
        let (schema, functional) = (entry.signature(), &functional.fields);
        let has = |name: &&String| {
            entry
                .schemas()
                .flat_map(inputs)
                .any(|argument| argument.name == **name)
        };
        let merge = |mut own: Vec<String>, inherited: &[String]| {
            own.retain(|name| !inherited.contains(name));
            own.extend(inherited.iter().filter(has).cloned());
            own
        };
        let inherit =
            |own: Option<String>, inherited: &Option<String>| own.or_else(|| inherited.clone());
        let mut args = own.args;
        for (name, fields) in functional.args.iter().filter(|(name, _)| has(name)) {
            let inherited = || ArgumentFields {
                is: fields.is.clone().filter(|is| has(&&is.name)),
                ..fields.clone()
            };
            args.entry(name.clone()).or_insert_with(inherited);
        }
        // The other facts are about the results, which a form writes to its arguments instead.
        let holds = |fact: &&Fact| {
            schema.form() == Form::InPlace
                && matches!(fact, Fact::Identity | Fact::AnyLayout | Fact::ExactLayout)
        };
        let mut facts = own.facts;
        facts.extend(functional.facts.iter().filter(holds));
        let mutates = merge(own.mutates, &functional.mutates);
        let has_switch = !mutates.is_empty() || facts.contains(&Fact::Identity);
        let active_if = functional
            .active_if
            .as_ref()
            .filter(has)
            .filter(|_| has_switch);
        Fields {
            rust: functional
                .rust
                .as_ref()
                .map(|rust| names::of_form(rust, schema.form())),
            doc: inherit(own.doc, &functional.doc),
            example: own.example,
            topic: inherit(own.topic, &functional.topic),
            positional: merge(own.positional, &functional.positional),
            signature: own.signature,
            args,
            policy: inherit(own.policy, &functional.policy),
            check: inherit(own.check, &functional.check),
            guard: inherit(own.guard, &functional.guard),
            mutates,
            active_if: own.active_if.or_else(|| active_if.cloned()),
            facts,
            optional: own.optional,
            like: own.like,
            gradient: match schema.form() {
                Form::InPlace if own.gradient.is_empty() => functional.gradient.clone(),
                _ => own.gradient,
            },
            internal: inherit(own.internal, &functional.internal),
            unsafe_: inherit(own.unsafe_, &functional.unsafe_),
            manual: own.manual,
            skip: inherit(own.skip, &functional.skip),
        }
    }
}

fn inputs(schema: &Schema) -> impl Iterator<Item = &Argument> {
    let is_tensor_option =
        |argument: &Argument| argument.keyword_only && TENSOR_OPTIONS.contains(&&*argument.name);
    let count = schema
        .arguments
        .iter()
        .filter(|argument| is_tensor_option(argument))
        .count();
    let is_factory = count == TENSOR_OPTIONS.len();
    (schema.arguments.iter())
        .filter(move |argument| !(argument.is_out() || is_factory && is_tensor_option(argument)))
}

fn types(schema: &Schema) -> Vec<String> {
    inputs(schema)
        .map(|argument| argument.ty.concrete_outline())
        .collect()
}
