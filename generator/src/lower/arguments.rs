//! Passes an op's parameters to one release, whose schema may differ from the signature.

use std::slice;

use super::pairs::{Pair, may_be_one, pairs};
use super::params::Slot;
use super::{Context, Mismatch};
use crate::ops_file::Absent;
use crate::plan::{Base, Count, Kind, Source, Value};
use crate::schema::{Argument, Schema};

/// The signature and its parameters, which grow by the options that only some schemas have.
pub(super) struct Signature {
    pub schema: Schema,
    pub slots: Vec<Slot>,
}

type Assumed = Vec<(usize, Value)>;

impl Context<'_> {
    /// What each argument of `schema` is given, and what is assumed of the parameters that it lacks.
    pub(super) fn pass(
        &self,
        signature: &mut Signature,
        schema: &Schema,
    ) -> Result<(Vec<Source>, Assumed), Mismatch> {
        let pairs = pairs(&signature.schema, schema, &self.fields);
        let is_lacking = |index: &usize| pairs.iter().flatten().all(|pair| pair.index != *index);
        let lacking: Vec<usize> = (0..signature.slots.len()).filter(is_lacking).collect();
        let mut sources = Vec::new();
        for (argument, pair) in schema.arguments.iter().zip(&pairs) {
            sources.push(match pair {
                Some(pair) => self.convert(&signature.slots[pair.index], argument, *pair)?,
                None => {
                    let mut others = lacking
                        .iter()
                        .map(|&index| &signature.schema.arguments[index]);
                    match others.find(|other| self.may_replace(argument, other)) {
                        Some(other) => return Err(replaced(other, argument)),
                        None => self.supply(signature, argument)?,
                    }
                }
            });
        }
        let assumed = lacking.iter().filter_map(|&index| {
            let value = self.assumed(&signature.slots[index]).transpose()?;
            Some(value.map(|value| (index, value)))
        });
        Ok((sources, assumed.collect::<Result<_, _>>()?))
    }

    /// Whether a release may have replaced one of these arguments with the other.
    fn may_replace(&self, a: &Argument, b: &Argument) -> bool {
        let has_both = |schema: &Schema| {
            schema
                .position(&a.name)
                .and(schema.position(&b.name))
                .is_some()
        };
        may_be_one(a, b, &self.fields) && !self.entry.schemas().any(has_both)
    }

    fn convert(&self, slot: &Slot, argument: &Argument, pair: Pair) -> Result<Source, Mismatch> {
        let given = &slot.param.kind;
        let is_flag =
            (&given.base, given.count, given.is_optional) == (&Base::Bool, Count::One, false);
        // A `&mut` tensor can be passed to a release that only reads the tensor.
        let widen = |kind: Kind| Kind {
            is_written: kind.is_written || given.is_written,
            ..kind
        };
        let kind = self.kind(argument, &slot.names).ok().map(widen);
        let name = &slot.param.name;
        let written = Kind {
            is_written: true,
            ..given.clone()
        };
        if !given.is_written && kind.as_ref().is_some_and(|kind| written.converts_to(kind)) {
            return Err(Mismatch {
                why: format!("it takes `{argument}`, and so writes to `{name}`"),
                fix: format!(
                    "set `mutates: [{name}]`; the functions then take `{name}` as `&mut`, which breaks calls"
                ),
            });
        }
        if pair.is_negated && !is_flag {
            return Err(Mismatch {
                why: format!("`{name}` is no flag, so `{argument}` cannot be its opposite"),
                fix: "remove the `not` from its `is`".to_owned(),
            });
        }
        match kind.filter(|kind| given.converts_to(kind)) {
            Some(kind) => Ok(Source::Param {
                index: pair.index,
                kind,
                is_negated: pair.is_negated,
            }),
            None => Err(Mismatch {
                why: format!("it takes `{argument}`, which `{name}` cannot be made into"),
                fix: self.give_up().to_owned(),
            }),
        }
    }

    /// For an argument that the signature lacks: a new option if it can be one, or else a constant.
    fn supply(&self, signature: &mut Signature, argument: &Argument) -> Result<Source, Mismatch> {
        let (name, index) = (&argument.name, signature.slots.len());
        let slot = self
            .slot(argument, vec![name.clone()], false, &signature.slots)
            .ok();
        if let Some(slot) =
            slot.filter(|slot| slot.param.is_option() && index < self.max_arguments())
        {
            let kind = slot.param.kind.clone();
            signature.slots.push(slot);
            signature.schema.arguments.push(Argument {
                keyword_only: true,
                ..argument.clone()
            });
            return Ok(Source::Param {
                index,
                kind,
                is_negated: false,
            });
        }
        let answer = self.absent(slice::from_ref(name));
        let given = answer.and_then(|answer| literal(answer, Kind::of(&argument.ty).as_ref()));
        let text = given.as_deref().or(argument.implied());
        let constant = text.and_then(|text| Value::untyped(text, &argument.ty));
        // An enum's variant, such as a dtype, can be given only to a parameter.
        let is_plain = |value: &Value| {
            Kind::of(&argument.ty).is_none_or(|kind| {
                let typed = kind.value(text.unwrap_or_default(), None);
                matches!(value, Value::Ints(_))
                    || typed.is_some_and(|typed| !matches!(typed, Value::Variant(_)))
            })
        };
        constant.filter(is_plain).map(Source::Constant).ok_or_else(|| Mismatch {
            why: format!("it also takes `{argument}`{}", unfit(answer)),
            fix: format!(
                "set `args: {{{name}: {{absent: VALUE}}}}` to the number, flag, list or text with which it acts as \
                 without; or add it to `signature` with that default, which makes it an option"
            ),
        })
    }

    /// The only value that a parameter may have in a release that lacks it, if there is one.
    fn assumed(&self, Slot { param, names }: &Slot) -> Result<Option<Value>, Mismatch> {
        let answer = self.absent(names);
        let value = match answer {
            Some(Absent::Ignored) => return Ok(None),
            // Setting the option is an error on that release.
            None if param.is_option() => return Ok(None),
            None => None,
            Some(answer) => {
                literal(answer, Some(&param.kind)).and_then(|text| param.kind.value(&text, None))
            }
        };
        let is_comparable = param.kind.count == Count::One
            && match param.kind.concrete().base {
                Base::Bool | Base::Int | Base::Float => true,
                Base::Str => !param.kind.is_optional,
                _ => false,
            };
        let name = &param.name;
        value.filter(|value| is_comparable || *value == Value::None).map(Some).ok_or_else(|| Mismatch {
            why: format!("it lacks `{name}`{}", unfit(answer)),
            fix: format!(
                "set `args: {{{name}: {{absent: ignored}}}}` if its value makes no difference there; or give the \
                 number, flag or `None` that the release acts as if it had; or, if it has a new name, set \
                 `args: {{NAME: {{is: {name}}}}}`"
            ),
        })
    }
}

/// The end of a question that has been answered with a value which does not help.
fn unfit(answer: Option<&Absent>) -> String {
    match answer {
        Some(Absent::Value(text)) => format!(", for which `absent: {text}` cannot be used"),
        Some(Absent::Ignored) => ", which needs a value, and not `absent: ignored`".to_owned(),
        None => String::new(),
    }
}

/// An answer's value as a schema would write it for an argument of this kind. People write YAML there:
/// `relu` for `"relu"`, and `true` for `True`.
fn literal(answer: &Absent, kind: Option<&Kind>) -> Option<String> {
    let Absent::Value(text) = answer else {
        return None;
    };
    let text_kind = kind.filter(|kind| (&kind.base, kind.count) == (&Base::Str, Count::One));
    Some(match (text_kind, &**text) {
        (Some(kind), _) if kind.value(text, None).is_none() => {
            format!("\"{}\"", text.replace('\\', "\\\\").replace('"', "\\\""))
        }
        (_, "true") => "True".to_owned(),
        (_, "false") => "False".to_owned(),
        _ => text.clone(),
    })
}

fn replaced(old: &Argument, new: &Argument) -> Mismatch {
    let (was, is) = (&old.name, &new.name);
    Mismatch {
        why: format!("it takes `{new}` and not `{old}`"),
        fix: format!(
            "set `args: {{{is}: {{is: {was}}}}}` if they mean the same, or `{{is: not {was}}}` for the opposite \
             flag; if they are unrelated, give `{was}` the field `absent`"
        ),
    }
}
