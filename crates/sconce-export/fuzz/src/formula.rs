//! No text panics the parser of sizes and guards, and no formula panics when it is computed or printed.
#![no_main]

#[allow(dead_code, reason = "the rest is for the crate")]
#[path = "../../src/formula/mod.rs"]
mod formula;

use formula::{Formula, Number};

libfuzzer_sys::fuzz_target!(|text: &str| {
    if let Ok(formula) = Formula::parse(text) {
        for size in [0, 1, -7, i64::MAX, i64::MIN] {
            formula.value(|_| Some(Number::Int(size.into())));
        }
        formula.value(|_| None);
        formula.text();
    }
});
