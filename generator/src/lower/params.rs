//! Lowers an op's arguments, over all the schemas that it has had.

use super::Context;
use super::op::UNKNOWN_TYPE_FIX;
use crate::error::suggest;
use crate::names;
use crate::ops_file::ArgumentFields;
use crate::plan::{Param, Role};
use crate::schema::{Argument, Schema};
use crate::types::{self, Crossing, Use};

/// A parameter with every name that it has had. Fields may use any of them.
pub(super) struct Slot {
    pub param: Param,
    pub names: Vec<String>,
}

impl<'a> Context<'a> {
    /// The newest schema's arguments, then the defaulted ones that only older schemas have.
    pub(super) fn slots(&mut self) -> Option<Vec<Slot>> {
        let newest = &self.entry.schema;
        let mut arguments: Vec<(&Argument, Vec<String>)> = newest
            .arguments
            .iter()
            .map(|argument| (argument, vec![argument.name.clone()]))
            .collect();
        for older in self.entry.earlier.values().rev().flatten() {
            for (argument, position) in older.arguments.iter().zip(older.align(newest)) {
                let name = argument.name.clone();
                if let Some(position) = position {
                    arguments[position].1.push(name);
                } else if arguments.iter().all(|(_, names)| !names.contains(&name))
                    && self.can_be_option(argument)
                {
                    arguments.push((argument, vec![name]));
                }
            }
        }
        self.check_references();
        let slots: Vec<Option<Slot>> = (arguments.into_iter().enumerate())
            .map(|(index, (argument, names))| {
                let param = self.param(argument, &names, index == 0)?;
                Some(Slot { param, names })
            })
            .collect();
        let slots: Vec<Slot> = slots.into_iter().collect::<Option<_>>()?;
        for (index, Slot { param, .. }) in slots.iter().enumerate() {
            if slots[..index]
                .iter()
                .any(|other| other.param.rust == param.rust)
            {
                let message = format!("two arguments are named `{}` in Rust", param.rust);
                self.report(
                    "args",
                    message,
                    format!("add `args: {{{}: {{rust: NAME}}}}`", param.name),
                );
                return None;
            }
        }
        Some(slots)
    }

    /// What to pass for each argument of `schema`, or `None` if the slots cannot serve it.
    pub(super) fn call(&self, schema: &Schema, slots: &[Slot]) -> Option<Vec<(usize, String)>> {
        let pass = |argument: &Argument| {
            let index = slots
                .iter()
                .position(|slot| slot.names.contains(&argument.name))?;
            let Slot { param, names } = &slots[index];
            let wanted = types::argument(argument, self.usage(names))?;
            let (name, given) = (&param.rust, &param.crossing);
            let value = if wanted.c == given.c {
                wanted.cpp.replace('$', name)
            } else if given.c == format!("Maybe<{}>", wanted.c) {
                wanted
                    .cpp
                    .replace('$', &format!("{name}.required(\"{name}\")"))
            } else if wanted.c == format!("Maybe<{}>", given.c) {
                wanted
                    .cpp
                    .replace('$', &format!("{}{{{name}, true}}", wanted.c))
            } else {
                return None;
            };
            Some((index, value))
        };
        let arguments: Vec<_> = schema.arguments.iter().map(pass).collect::<Option<_>>()?;
        // Only an option can be left out of a release, since only that can go unset.
        let is_served = |(index, slot): (usize, &Slot)| {
            slot.param.is_option() || arguments.iter().any(|(used, _)| *used == index)
        };
        slots.iter().enumerate().all(is_served).then_some(arguments)
    }

    fn can_be_option(&self, argument: &Argument) -> bool {
        let crossing = types::argument(argument, self.usage(std::slice::from_ref(&argument.name)));
        crossing
            .and_then(|crossing| crossing.kept?.default)
            .is_some()
            && !self.fields.positional.contains(&argument.name)
    }

    fn argument_fields(&self, names: &[String]) -> impl Iterator<Item = &ArgumentFields> {
        names.iter().filter_map(|name| self.fields.args.get(name))
    }

    fn usage(&self, names: &[String]) -> Use<'a> {
        let mode = self
            .argument_fields(names)
            .find_map(|fields| fields.enum_.as_ref());
        let mode = mode.and_then(|name| self.file.enums.get_key_value(name));
        Use {
            mutated: names.iter().any(|name| self.fields.mutates.contains(name)),
            mode: mode.map(|(name, mode)| (name.as_str(), mode)),
        }
    }

    fn param(&mut self, argument: &Argument, names: &[String], is_first: bool) -> Option<Param> {
        let crossing = self.crossing(argument, names)?;
        let is_tensor = matches!(&*crossing.key, "Tensor" | "Tensor!");
        let is_positional = names
            .iter()
            .any(|name| self.fields.positional.contains(name));
        let role = match argument.implied() {
            _ if is_first && is_tensor && !argument.is_out() && self.fields.internal.is_none() => {
                Role::Receiver
            }
            // A struct of options owns its values, so it cannot hold what is borrowed to be
            // written.
            Some(default) if !is_positional && !crossing.key.ends_with('!') => {
                self.option(argument, &crossing, default)?
            }
            _ => Role::Positional,
        };
        let pinned = self
            .argument_fields(names)
            .find_map(|fields| fields.rust.clone());
        let rust = match pinned {
            _ if role == Role::Receiver => "self".to_owned(),
            Some(pinned) => pinned,
            None => names::argument(&self.entry.schema, &argument.name),
        };
        if role != Role::Receiver && !names::is_argument_name(&rust) {
            let fix = "pin a name in snake case that is no keyword of Rust or C++, under `args`";
            self.report("args", format!("`{rust}` cannot name an argument"), fix);
            return None;
        }
        Some(Param {
            name: argument.name.clone(),
            rust,
            role,
            crossing,
            only_in: None,
        })
    }

    fn crossing(&mut self, argument: &Argument, names: &[String]) -> Option<Crossing> {
        let usage = self.usage(names);
        let crossing = types::argument(argument, usage);
        if crossing.is_none() {
            let Argument { ty, name, .. } = argument;
            if types::argument(argument, Use::default()).is_none() {
                self.report(
                    "schema",
                    format!("unknown type `{ty}` of `{name}`"),
                    UNKNOWN_TYPE_FIX,
                );
            } else if let Some((mode, _)) = usage.mode {
                let message = format!("the values of `{mode}` do not fit `{ty} {name}`");
                self.report(
                    "args",
                    message,
                    "use integers for an `int`, and words for a `str`",
                );
            } else {
                let message = format!("`{ty} {name}` cannot be written to");
                self.report("mutates", message, "list only tensors in `mutates`");
            }
        }
        crossing
    }

    fn option(&mut self, argument: &Argument, crossing: &Crossing, default: &str) -> Option<Role> {
        let role = crossing.kept.clone().and_then(|kept| {
            Some(Role::Option {
                default: default.to_owned(),
                initial: kept.default?,
                field: kept.ty,
                store: kept.store,
            })
        });
        if role.is_none() {
            let Argument { ty, name, .. } = argument;
            let fix = format!(
                "correct it, add it to the enum or to the type's row in generator/src/types/mod.rs, \
                 or add `positional: [{name}]`"
            );
            self.report(
                "schema",
                format!("unknown default `{default}` for `{ty} {name}`"),
                fix,
            );
        }
        role
    }

    /// Reports the fields that name an argument or an enum that does not exist.
    fn check_references(&mut self) {
        let (entry, file, fields) = (self.entry, self.file, self.fields.clone());
        let schemas = [&entry.schema]
            .into_iter()
            .chain(entry.earlier.values().flatten());
        let known: Vec<&str> = schemas
            .flat_map(|schema| &schema.arguments)
            .map(|a| &*a.name)
            .collect();
        let references = (fields.positional.iter().map(|name| ("positional", name)))
            .chain(fields.mutates.iter().map(|name| ("mutates", name)))
            .chain(fields.args.keys().map(|name| ("args", name)));
        for (key, name) in references.filter(|(_, name)| !known.contains(&name.as_str())) {
            let message = format!("`{key}` names `{name}`, which is not an argument");
            self.report(key, message, suggest(name, known.iter().copied()));
        }
        for name in fields
            .args
            .values()
            .filter_map(|fields| fields.enum_.as_ref())
        {
            if !file.enums.contains_key(name) && !file.unreadable.contains(name) {
                let near = suggest(name, file.enums.keys().map(String::as_str));
                let fix = format!("{near}, or declare it under `enums`");
                self.report("args", format!("unknown enum `{name}`"), fix);
            }
        }
    }
}
