//! Lowers the `check` field: calls such as `same_length(weight, bias); positive(groups)`.

use super::Context;
use super::params::Slot;
use crate::error::suggest;
use crate::names;
use crate::plan::Check;

impl Context<'_> {
    pub(super) fn checks(&mut self, slots: &[Slot]) -> Option<Vec<Check>> {
        let text = self.fields.check.clone().unwrap_or_default();
        let checks = text
            .split_terminator(';')
            .map(|call| self.check(call.trim(), slots));
        checks.collect::<Vec<_>>().into_iter().collect()
    }

    fn check(&mut self, call: &str, slots: &[Slot]) -> Option<Check> {
        let parts = call.strip_suffix(')').and_then(|call| call.split_once('('));
        let Some((function, arguments)) = parts.filter(|(name, _)| names::is_argument_name(name))
        else {
            let fix = "write `name(argument, ..)` for a function in shim/checks.h, with `;` between calls";
            self.report("check", format!("`{call}` is not a call"), fix);
            return None;
        };
        let arguments = arguments
            .split_terminator(',')
            .map(|word| self.check_argument(word.trim(), slots));
        Some(Check {
            function: function.to_owned(),
            arguments: arguments.collect::<Option<_>>()?,
        })
    }

    fn check_argument(&mut self, word: &str, slots: &[Slot]) -> Option<String> {
        if let Ok(int) = word.parse::<i32>() {
            return Some(int.to_string());
        }
        if matches!(word, "true" | "false") {
            return Some(word.to_owned());
        }
        let slot = slots
            .iter()
            .find(|slot| slot.names.iter().any(|name| name == word));
        if slot.is_none() {
            let fix = suggest(word, slots.iter().map(|slot| slot.param.name.as_str()));
            self.report(
                "check",
                format!("`check` passes `{word}`, which is not an argument"),
                fix,
            );
        }
        slot.map(|Slot { param, .. }| param.crossing.cpp.replace('$', &param.rust))
    }
}
