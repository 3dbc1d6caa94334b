//! The C++ that passes an op's parameters to a check, a guard or one release of libtorch.

use std::fmt::Write;

use super::types::{output_of, row_of};
use crate::plan::{Kind, Passed, Plan, Source, Value, Variant};

/// A check gets the values that libtorch would.
pub(super) fn to_check(plan: &Plan, passed: &Passed) -> String {
    match passed {
        Passed::Param(index) => row_of(&plan.params[*index].kind)
            .cpp
            .replace('$', &plan.params[*index].rust),
        other => to_guard(plan, other),
    }
}

/// A guard gets the shim's own parameters, which it may point elsewhere.
pub(super) fn to_guard(plan: &Plan, passed: &Passed) -> String {
    match passed {
        Passed::Param(index) => plan.params[*index].rust.clone(),
        Passed::Result => "results".to_owned(),
        Passed::Constant(value) => constant(value),
    }
}

pub(super) fn to_libtorch(plan: &Plan, source: &Source) -> String {
    let (param, kind, is_negated) = match source {
        Source::Param {
            index,
            kind,
            is_negated,
        } => (&plan.params[*index], kind, *is_negated),
        Source::Constant(value) => return constant(value),
    };
    let value = format!("{}{}", if is_negated { "!" } else { "" }, param.rust);
    let value = adapted(value, &param.rust, &param.kind, kind);
    row_of(kind).cpp.replace('$', &value)
}

/// Converts the C form of the argument `name` from one release's type to another's.
pub(super) fn adapted(value: String, name: &str, from: &Kind, to: &Kind) -> String {
    let wanted = row_of(to).c;
    if row_of(from).c == wanted {
        return value;
    }
    match to.length().max(from.length()) {
        length @ 2.. => format!("adapt<{wanted}, {length}>({value}, \"{name}\")"),
        _ => format!("adapt<{wanted}>({value}, \"{name}\")"),
    }
}

/// The statements that refuse what a release cannot be told.
pub(super) fn assumptions(plan: &Plan, variant: &Variant) -> String {
    let statement = |(index, value): &(usize, Value)| {
        let name = &plan.params[*index].rust;
        let given = to_check(plan, &Passed::Param(*index));
        let (holds, shown) = match value {
            Value::None => (format!("!{name}.present"), "None".to_owned()),
            value => (format!("{given} == {}", constant(value)), constant(value)),
        };
        let shown = constant(&Value::Str(shown));
        format!("  assume({holds}, \"{name}\", {shown});\n")
    };
    variant.assumed.iter().map(statement).collect()
}

/// The start of a call that picks the op's results from a release's, unless they are the same.
pub(super) fn picking(plan: &Plan, variant: &Variant) -> Option<String> {
    let theirs = variant
        .schema
        .returns
        .iter()
        .map(|result| Some(super::types::result(&Kind::of(&result.ty)?)?.cpp));
    let is_same = theirs.eq(plan.outputs.iter().map(|kind| Some(output_of(kind).cpp)))
        && variant.results.is_sorted();
    let positions: Vec<String> = variant.results.iter().map(usize::to_string).collect();
    (!is_same).then(|| format!("picked<{}>(results, ", positions.join(", ")))
}

pub(super) fn constant(value: &Value) -> String {
    match value {
        Value::None => "std::nullopt".to_owned(),
        Value::Bool(flag) => flag.to_string(),
        Value::Int(i64::MIN) => "INT64_MIN".to_owned(),
        Value::Int(int) => int.to_string(),
        Value::Float(float) => format!("{float:?}"),
        Value::Ints(ints) => format!(
            "{{{}}}",
            Vec::from_iter(ints.iter().map(|&int| constant(&Value::Int(int)))).join(", ")
        ),
        Value::List(items) => format!(
            "{{{}}}",
            Vec::from_iter(items.iter().map(constant)).join(", ")
        ),
        Value::Str(text) | Value::Variant(text) => {
            let escaped = text.bytes().fold(String::new(), |mut escaped, byte| {
                let _ = if byte.is_ascii_alphanumeric() {
                    write!(escaped, "{}", char::from(byte))
                } else {
                    write!(escaped, "\\{byte:03o}")
                };
                escaped
            });
            format!("\"{escaped}\"")
        }
    }
}
