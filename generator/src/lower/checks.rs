//! Lowers the fields `check` and `guard`: calls such as `same_length(weight, bias); positive(groups)`.

use super::Context;
use super::params::Slot;
use crate::error::suggest;
use crate::names;
use crate::plan::Check;
use crate::types::Output;

/// A word that a call may pass, and its C++.
type Word = (String, String);

impl Context<'_> {
    /// A check gets the values that libtorch will get.
    pub(super) fn checks(&mut self, slots: &[Slot]) -> Option<Vec<Check>> {
        let words = words(slots, |Slot { param, .. }| {
            param.crossing.cpp.replace('$', &param.rust)
        });
        self.calls("check", self.fields.check.clone(), &words)
    }

    /// A guard gets the shim's own parameters, which it may point elsewhere, and the op's `result`.
    pub(super) fn guards(&mut self, slots: &[Slot], outputs: &[Output]) -> Option<Vec<Check>> {
        let mut words = words(slots, |slot| slot.param.rust.clone());
        let written: Vec<_> = (slots.iter().map(|slot| &slot.param))
            .filter(|param| param.crossing.key == "Tensor!")
            .collect();
        match (outputs, &written[..]) {
            ([_], _) => words.push(("result".to_owned(), "results".to_owned())),
            ([], [only]) => words.push(("result".to_owned(), only.rust.clone())),
            _ => {}
        }
        self.calls("guard", self.fields.guard.clone(), &words)
    }

    fn calls(
        &mut self,
        field: &'static str,
        text: Option<String>,
        words: &[Word],
    ) -> Option<Vec<Check>> {
        let text = text.unwrap_or_default();
        let calls = (text.split_terminator(';')).map(|call| self.one(field, call.trim(), words));
        calls.collect::<Vec<_>>().into_iter().collect()
    }

    fn one(&mut self, field: &'static str, call: &str, words: &[Word]) -> Option<Check> {
        let parts = call.strip_suffix(')').and_then(|call| call.split_once('('));
        let Some((function, arguments)) = parts.filter(|(name, _)| names::is_argument_name(name))
        else {
            let fix = format!(
                "write `name(argument, ..)` for a function in shim/{field}s.h, with `;` between calls"
            );
            self.report(field, format!("`{call}` is not a call"), fix);
            return None;
        };
        let arguments =
            (arguments.split_terminator(',')).map(|word| self.passed(field, word.trim(), words));
        Some(Check {
            function: function.to_owned(),
            arguments: arguments.collect::<Option<_>>()?,
        })
    }

    fn passed(&mut self, field: &'static str, word: &str, words: &[Word]) -> Option<String> {
        if let Ok(int) = word.parse::<i32>() {
            return Some(int.to_string());
        }
        if matches!(word, "true" | "false") {
            return Some(word.to_owned());
        }
        let found = words.iter().find(|(name, _)| name == word);
        if found.is_none() {
            let fix = suggest(word, words.iter().map(|(name, _)| name.as_str()));
            let message = format!("`{field}` passes `{word}`, which is not an argument");
            self.report(field, message, fix);
        }
        found.map(|(_, cpp)| cpp.clone())
    }
}

/// Each argument under every name that it has had.
fn words(slots: &[Slot], cpp: impl Fn(&Slot) -> String) -> Vec<Word> {
    let mut words = Vec::new();
    for slot in slots {
        words.extend(slot.names.iter().map(|name| (name.clone(), cpp(slot))));
    }
    words
}
