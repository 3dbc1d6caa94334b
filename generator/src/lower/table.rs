//! Lowers what the table of ops says of an entry: `facts`, `mutates` and `active_if`.

use super::Context;
use crate::ops_file::{Entry, Fact};
use crate::plan::{Listing, Plan, Row};
use crate::problem::suggest;
use crate::schema::{Argument, Form, Schema, Suffix, Type};

impl Context<'_> {
    /// `functional` is the overload with the same inputs, whether or not the entry is named after it.
    pub(super) fn listing(&mut self, plan: Option<&Plan>, functional: Option<&Entry>) -> Listing {
        self.check_facts();
        self.check_active_if();
        let is_checked = self.fields.check.is_some() || self.fields.guard.is_some();
        let checked = match plan {
            _ if !is_checked => None,
            None if self.omitted().is_some() => {
                // It has no function, and so needs no name.
                self.fields.rust = Some("omitted".to_owned());
                self.plan()
            }
            plan => plan.cloned(),
        };
        let (entry, fields) = (self.entry, &self.fields);
        let rows = self.file.releases.iter().filter_map(|&release| {
            let schema = entry.schema_in(release)?;
            let position = |name: &String| position_in(entry, schema, name);
            let functional = functional
                .and_then(|functional| functional.schema_in(release))
                .filter(|it| schema.form() == Form::InPlace && takes_the_same(it, schema));
            Some(Row {
                release,
                name: schema.name(),
                mutates: fields.mutates.iter().filter_map(position).collect(),
                active_if: fields.active_if.as_ref().and_then(position),
                functional: functional.map(Schema::name),
            })
        });
        Listing {
            name: entry.signature().name(),
            facts: fields.facts.clone(),
            mutates: fields.mutates.iter().cloned().collect(),
            active_if: fields.active_if.clone(),
            checked,
            rows: rows.collect(),
        }
    }

    fn check_facts(&mut self) {
        let (schema, facts) = (&self.entry.schema, self.fields.facts.clone());
        let is_tensor = |ty: &Type| ty.outline() == "Tensor";
        let maps_tensor = schema.arguments.first().is_some_and(|it| is_tensor(&it.ty))
            && schema.returns.first().is_some_and(|it| is_tensor(&it.ty));
        let mut suffixes = schema.returns.iter().flat_map(|it| &it.ty.suffixes);
        let aliases = suffixes.any(|suffix| matches!(suffix, Suffix::Note(_)))
            || facts.contains(&Fact::ReturnsArgument)
            || facts.contains(&Fact::Identity);
        let takes_any_layout = facts.contains(&Fact::AnyLayout);
        for fact in facts {
            let why = match fact {
                Fact::NewResults if aliases => "its schema or another fact says the opposite",
                Fact::ExactLayout if takes_any_layout => "`any_layout` says the opposite",
                Fact::Identity | Fact::Selects if !maps_tensor => {
                    "its first argument or its first result is not a tensor"
                }
                _ => continue,
            };
            let message = format!("`{}` cannot hold: {why}", fact.name());
            self.report("facts", message, format!("remove `{}`", fact.name()));
        }
    }

    fn check_active_if(&mut self) {
        let Some(name) = self.fields.active_if.clone() else {
            return;
        };
        let arguments = self.entry.schemas().flat_map(|schema| &schema.arguments);
        let is_flag = |argument: &&Argument| argument.ty.outline() == "bool";
        let mut flags = Vec::from_iter(arguments.filter(is_flag).map(|it| &*it.name));
        flags.sort_unstable();
        flags.dedup();
        if !flags.contains(&&*name) {
            let message = format!("`active_if` names `{name}`, which is not a `bool` argument");
            self.report("active_if", message, suggest(&name, flags));
        } else if self.fields.mutates.is_empty() && !self.fields.facts.contains(&Fact::Identity) {
            let fix = "add `mutates` or the fact `identity`, or remove `active_if`";
            self.report("active_if", "`active_if` has nothing to switch", fix);
        }
    }
}

/// Where `schema` has the argument that any of the entry's schemas calls `name`.
fn position_in(entry: &Entry, schema: &Schema, name: &str) -> Option<usize> {
    schema.position(name).or_else(|| {
        // A renamed argument keeps its place.
        let other = entry.schemas().find(|it| it.position(name).is_some())?;
        let position = other.position(name)?;
        let own = schema.arguments.get(position)?;
        (other.position(&own.name).is_none() && own.ty.is_like(&other.arguments[position].ty))
            .then_some(position)
    })
}

fn takes_the_same(first: &Schema, second: &Schema) -> bool {
    first.arguments.len() == second.arguments.len()
        && (first.arguments.iter().zip(&second.arguments)).all(|(a, b)| a.ty.is_like(&b.ty))
}
