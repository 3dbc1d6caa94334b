//! Lowers the arguments of an op's signature.

use std::collections::HashSet;

use super::Context;
use super::pairs::pairs;
use crate::names;
use crate::ops_file::{Absent, ArgumentFields, Mode};
use crate::plan::{Base, Count, Kind, Param, Role};
use crate::problem::suggest;
use crate::schema::Argument;

/// A parameter with every name that it has had, its own first. Fields may use any of them.
pub(super) struct Slot {
    pub param: Param,
    pub names: Vec<String>,
}

/// Why an argument cannot be a parameter: the field at fault, the mistake and its fix.
type Mistake = (&'static str, String, String);

impl<'a> Context<'a> {
    pub(super) fn slots(&mut self) -> Option<Vec<Slot>> {
        let signature = self.entry.signature();
        let mut names: Vec<_> = signature
            .arguments
            .iter()
            .map(|argument| vec![argument.name.clone()])
            .collect();
        for schema in self.entry.schemas().skip(1) {
            for (argument, pair) in
                schema
                    .arguments
                    .iter()
                    .zip(pairs(signature, schema, &self.fields))
            {
                let is_new = signature.position(&argument.name).is_none();
                if let Some(pair) = pair.filter(|pair| is_new && !pair.is_negated) {
                    names[pair.index].push(argument.name.clone());
                }
            }
        }
        self.check_references();
        let mut slots = Vec::new();
        for (index, (argument, names)) in signature.arguments.iter().zip(names).enumerate() {
            match self.slot(argument, names, index == 0, &slots) {
                Ok(slot) => slots.push(slot),
                Err((key, message, fix)) => self.report(key, message, fix),
            }
        }
        (slots.len() == signature.arguments.len()).then_some(slots)
    }

    /// `others` are those before it.
    pub(super) fn slot(
        &self,
        argument: &Argument,
        names: Vec<String>,
        is_first: bool,
        others: &[Slot],
    ) -> Result<Slot, Mistake> {
        let kind = self.kind(argument, &names)?;
        let is_positional = names
            .iter()
            .any(|name| self.fields.positional.contains(name));
        let role = match argument.implied() {
            _ if is_first
                && kind.is_tensor()
                && !argument.is_out()
                && self.fields.internal.is_none()
                && !self.is_library() =>
            {
                Role::Receiver
            }
            // A struct of options owns its values, so it cannot hold what is borrowed to be written.
            Some(default) if !is_positional && !kind.is_written => {
                self.option(argument, &kind, &names, default)?
            }
            _ => Role::Positional,
        };
        let rust = match self
            .argument_fields(&names)
            .find_map(|fields| fields.rust.clone())
        {
            _ if role == Role::Receiver => "self".to_owned(),
            Some(pinned) => pinned,
            None => names::argument(self.entry.signature(), &argument.name),
        };
        if role != Role::Receiver && !names::is_argument_name(&rust) {
            let fix = "pin a name in snake case that is no keyword of Rust or C++, under `args`";
            return Err((
                "args",
                format!("`{rust}` cannot name an argument"),
                fix.into(),
            ));
        }
        if others.iter().any(|other| other.param.rust == rust) {
            let fix = format!("add `args: {{{}: {{rust: NAME}}}}`", argument.name);
            return Err((
                "args",
                format!("two arguments are named `{rust}` in Rust"),
                fix,
            ));
        }
        let param = Param {
            name: argument.name.clone(),
            rust,
            role,
            kind,
            only_in: None,
        };
        Ok(Slot { param, names })
    }

    /// The type of an argument, with what the fields say of one that has these `names`.
    pub(super) fn kind(&self, argument: &Argument, names: &[String]) -> Result<Kind, Mistake> {
        let Argument { ty, name, .. } = argument;
        let Some(mut kind) = Kind::of(ty).filter(|kind| self.emitter.takes(kind)) else {
            let owner = if name.is_empty() {
                String::new()
            } else {
                format!(" of `{name}`")
            };
            return Err((
                self.signature_key(),
                format!("unknown type `{ty}`{owner}"),
                self.emitter.new_type_fix().into(),
            ));
        };
        let is_single = kind.count == Count::One;
        if let Some((mode_name, mode)) = self.mode(names) {
            kind.base = match (kind.concrete().base, mode.is_integer()) {
                (Base::Int, true) if is_single => Base::IntMode(mode_name.clone()),
                (Base::Str, false) if is_single => Base::StrMode(mode_name.clone()),
                _ => {
                    let message = format!("the values of `{mode_name}` do not fit `{ty} {name}`");
                    return Err((
                        "args",
                        message,
                        "use integers for an `int`, and words for a `str`".into(),
                    ));
                }
            };
        } else if names.iter().any(|name| self.fields.mutates.contains(name)) {
            kind.is_written = true;
            if !self.emitter.takes(&kind) {
                return Err((
                    "mutates",
                    format!("`{ty} {name}` cannot be written to"),
                    "list only tensors in `mutates`".into(),
                ));
            }
        } else if kind.base == Base::Int
            && is_single
            && !kind.is_optional
            && names[0] == "reduction"
            // A library may number its own in any way.
            && !self.is_library()
        {
            kind.base = Base::Reduction;
        }
        Ok(kind)
    }

    fn option(
        &self,
        argument: &Argument,
        kind: &Kind,
        names: &[String],
        written: &str,
    ) -> Result<Role, Mistake> {
        let value = kind.value(written, self.mode(names).map(|(_, mode)| mode));
        let default = value
            .filter(|_| self.emitter.stores_as_option(kind))
            .ok_or_else(|| {
                let Argument { ty, name, .. } = argument;
                let constants = if self.is_library() {
                    ""
                } else {
                    " or to the constants in generator/src/plan/kind.rs"
                };
                let fix = format!(
                    "correct it, add it to the enum{constants}, or add `positional: [{name}]`"
                );
                (
                    self.signature_key(),
                    format!("unknown default `{written}` for `{ty} {name}`"),
                    fix,
                )
            })?;
        Ok(Role::Option {
            default,
            written: written.to_owned(),
        })
    }

    fn argument_fields(&self, names: &[String]) -> impl Iterator<Item = &ArgumentFields> {
        names.iter().filter_map(|name| self.fields.args.get(name))
    }

    fn mode(&self, names: &[String]) -> Option<(&'a String, &'a Mode)> {
        let name = self
            .argument_fields(names)
            .find_map(|fields| fields.enum_.as_ref());
        self.file.enums.get_key_value(name?)
    }

    pub(super) fn absent(&self, names: &[String]) -> Option<&Absent> {
        self.argument_fields(names)
            .find_map(|fields| fields.absent.as_ref())
    }

    /// Reports the fields that name an argument or an enum that does not exist.
    fn check_references(&mut self) {
        let (entry, file, fields) = (self.entry, self.file, self.fields.clone());
        let mut known: Vec<&str> = entry
            .schemas()
            .flat_map(|schema| &schema.arguments)
            .map(|it| &*it.name)
            .collect();
        let mut seen = HashSet::new();
        known.retain(|name| seen.insert(*name));
        let counterparts = fields
            .args
            .values()
            .filter_map(|fields| Some(&fields.is.as_ref()?.name));
        let references = (fields.positional.iter().map(|name| ("positional", name)))
            .chain(fields.mutates.iter().map(|name| ("mutates", name)))
            .chain(
                fields
                    .args
                    .keys()
                    .chain(counterparts)
                    .map(|name| ("args", name)),
            );
        for (key, name) in references.filter(|(_, name)| !known.contains(&name.as_str())) {
            let message = format!("`{key}` names `{name}`, which is not an argument");
            let mut fix = suggest(name, known.iter().copied());
            if self.is_library() {
                fix += ", or delete it there if the library has dropped the argument";
            }
            self.report(key, message, fix);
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
