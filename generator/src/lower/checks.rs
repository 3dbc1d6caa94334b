//! Lowers the fields `policy`, `check` and `guard`: calls such as `same_length(weight, bias); positive(groups)`.

use super::Context;
use super::params::Slot;
use crate::names;
use crate::plan::{Call, Kind, Passed, Value};
use crate::problem::suggest;
use crate::target::Helper;

/// A word that a call may pass, and what it stands for.
type Word<'a> = (&'a str, Passed);

impl Context<'_> {
    pub(super) fn policies(&mut self, slots: &[Slot]) -> Option<Vec<Call>> {
        self.calls(Helper::Policy, self.fields.policy.clone(), &words(slots))
    }

    pub(super) fn checks(&mut self, slots: &[Slot]) -> Option<Vec<Call>> {
        self.calls(Helper::Check, self.fields.check.clone(), &words(slots))
    }

    /// A guard may be given the op's `result` too.
    pub(super) fn guards(&mut self, slots: &[Slot], outputs: &[Kind]) -> Option<Vec<Call>> {
        let mut words = words(slots);
        let is_written = |index: &usize| {
            slots[*index].param.kind.is_tensor() && slots[*index].param.kind.is_written
        };
        match (
            outputs,
            &Vec::from_iter((0..slots.len()).filter(is_written))[..],
        ) {
            ([_], _) => words.push(("result", Passed::Result)),
            ([], &[only]) => words.push(("result", Passed::Param(only))),
            _ => {}
        }
        self.calls(Helper::Guard, self.fields.guard.clone(), &words)
    }

    fn calls(&mut self, helper: Helper, text: Option<String>, words: &[Word]) -> Option<Vec<Call>> {
        let text = text.unwrap_or_default();
        let calls = (text.split_terminator(';')).map(|call| self.one(helper, call.trim(), words));
        calls.collect::<Vec<_>>().into_iter().collect()
    }

    fn one(&mut self, helper: Helper, call: &str, words: &[Word]) -> Option<Call> {
        let (field, header) = (helper.field(), helper.header());
        let parts = call.strip_suffix(')').and_then(|call| call.split_once('('));
        let Some((function, arguments)) = parts.filter(|(name, _)| names::is_argument_name(name))
        else {
            let fix = format!(
                "write `name(argument, ..)` for a function in {header}, with `;` between calls"
            );
            self.report(field, format!("`{call}` is not a call"), fix);
            return None;
        };
        let arguments: Vec<_> = (arguments.split_terminator(','))
            .map(|word| self.passed(field, word.trim(), words))
            .collect();
        if let Some(declared) = self.emitter.declared(helper) {
            match declared.get(function) {
                None => {
                    let fix = suggest(function, declared.keys().map(String::as_str));
                    self.report(
                        field,
                        format!("{header} does not declare `{function}`"),
                        fix,
                    );
                }
                Some(counts) if !counts.is_empty() && !counts.contains(&arguments.len()) => {
                    let counts = Vec::from_iter(counts.iter().map(usize::to_string)).join(" or ");
                    let message = format!("`{function}` is given {} arguments", arguments.len());
                    self.report(
                        field,
                        message,
                        format!("give it {counts}, as {header} declares"),
                    );
                }
                Some(_) => {}
            }
        }
        Some(Call {
            function: function.to_owned(),
            arguments: arguments.into_iter().collect::<Option<_>>()?,
        })
    }

    fn passed(&mut self, field: &str, word: &str, words: &[Word]) -> Option<Passed> {
        let int = word.parse::<i32>().map(|int| Value::Int(int.into())).ok();
        if let Some(constant) = int.or(word.parse().map(Value::Bool).ok()) {
            return Some(Passed::Constant(constant));
        }
        let found = words.iter().find(|(name, _)| *name == word);
        if found.is_none() {
            let fix = suggest(word, words.iter().map(|(name, _)| *name));
            self.report(
                field,
                format!("`{field}` passes `{word}`, which is not an argument"),
                fix,
            );
        }
        found.map(|(_, passed)| passed.clone())
    }
}

/// Each argument under every name that it has had with the same meaning.
fn words(slots: &[Slot]) -> Vec<Word<'_>> {
    let mut words = Vec::new();
    for (index, slot) in slots.iter().enumerate() {
        words.extend(
            slot.names
                .iter()
                .map(|name| (&**name, Passed::Param(index))),
        );
    }
    words
}
