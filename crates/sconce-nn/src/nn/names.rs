//! Keeps two things from having one name.

use std::collections::HashMap;

/// The names that are taken, each with the last number that was put after it.
#[derive(Clone, Default)]
pub(super) struct Names(HashMap<String, usize>);

impl Names {
    /// Takes `wanted` if it is free, and else the first free one of `wanted_1`, `wanted_2` and so on.
    pub fn take(&mut self, wanted: &str) -> String {
        let mut name = wanted.to_owned();
        while self.0.contains_key(&name) {
            let last = self.0.entry(wanted.to_owned()).or_default();
            *last += 1;
            name = format!("{wanted}_{last}");
        }
        self.0.insert(name.clone(), 0);
        name
    }
}
