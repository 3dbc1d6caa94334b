//! The C shim: one exported function for each op, which calls libtorch and catches what it throws.

use super::passing;
use super::types::{output_of, row_of};
use crate::Release;
use crate::plan::{Api, Count, Param, Plan, Variant};
use crate::text::cpp_comment;

const WIDTH: usize = 100;

pub(super) fn file(api: &Api, plans: &[&Plan]) -> String {
    let functions: Vec<String> = plans.iter().map(|plan| function(api, plan)).collect();
    let functions = functions.join("\n");
    format!(
        "#include \"../ops.h\"\n\nnamespace sconce {{\n\n{functions}\n}}  // namespace sconce\n"
    )
}

fn function(api: &Api, plan: &Plan) -> String {
    let results: Vec<&str> = plan
        .outputs
        .iter()
        .map(|kind| output_of(kind).cpp)
        .collect();
    let name = if results.is_empty() { "" } else { " results" };
    let results = format!("Results<{}>*{name}", results.join(", "));
    let params: Vec<String> = (0..plan.params.len())
        .map(|index| declaration(plan, index))
        .chain([results])
        .collect();
    let export = match may_be_quick(plan) {
        true => "SCONCE_EXPORT",
        false => "SCONCE_EXPORT_UNOPTIMIZED",
    };
    let start = format!("{export} Status sconce_op_{}(", plan.signature.symbol());

    let mut text = cpp_comment(&plan.schema.to_string()) + "\n";
    text += &wrapped("", &start, &params, ") try {");
    for check in plan.policies.iter().chain(&plan.checks) {
        text += &wrapped(
            "  ",
            &format!("check::{}(", check.function),
            &Vec::from_iter(check.arguments.iter().map(|it| passing::to_check(plan, it))),
            ");",
        );
    }
    let guards = guards(plan);
    for Guard {
        class,
        name,
        arguments,
    } in &guards
    {
        text += &wrapped("  ", &format!("{class} {name}{{"), arguments, "};");
    }
    text += &calls(api, plan);
    for guard in guards.iter().rev() {
        text += &format!("  {}.finish();\n", guard.name);
    }
    let tensors = plan
        .params
        .iter()
        .filter(|param| param.kind.holds_tensors());
    let tensors: Vec<String> = tensors.map(|param| param.rust.clone()).collect();
    text += "  return ok;\n}\n";
    text += &wrapped("", "SCONCE_CATCH(", &tensors, ")");
    match condition(api, &plan.releases) {
        Some(condition) => format!("#if {condition}\n{text}#endif\n"),
        None => text,
    }
}

/// Whether the few nanoseconds that optimisation saves could show. The ops that take under a
/// microsecond are public ones with few arguments, and an `out` form spends longer on its guards.
fn may_be_quick(plan: &Plan) -> bool {
    let has_out = plan.signature.arguments.iter().any(|it| it.is_out());
    !plan.is_internal() && !has_out && plan.params.len() <= 4
}

/// An object of `shim/guards.h` that is made before the call, and finished after it.
struct Guard {
    class: String,
    name: String,
    arguments: Vec<String>,
}

/// From the outside in: one for each written argument, those of the entry, and one for the outputs.
fn guards(plan: &Plan) -> Vec<Guard> {
    let written = plan.params.iter().filter_map(|param| {
        let class = match param.kind.count {
            _ if !param.kind.is_written || param.kind.is_optional => return None,
            Count::One => "Written",
            _ => "WrittenList",
        };
        (!plan.is_internal()).then(|| Guard {
            class: class.to_owned(),
            name: format!("written_{}", param.rust),
            arguments: vec![format!("{:?}", plan.name()), param.rust.clone()],
        })
    });
    let own = plan.guards.iter().enumerate().map(|(index, guard)| Guard {
        class: format!("guard::{}", guard.function),
        name: format!("guard_{index}"),
        arguments: guard
            .arguments
            .iter()
            .map(|it| passing::to_guard(plan, it))
            .collect(),
    });
    written.chain(own).chain(outputs_guard(plan)).collect()
}

/// What keeps the outputs of a public `out` form apart from its other arguments.
fn outputs_guard(plan: &Plan) -> Option<Guard> {
    let (outs, inputs): (Vec<_>, Vec<_>) = (plan.params.iter().zip(&plan.signature.arguments))
        .filter(|(param, _)| param.kind.holds_tensors())
        .partition(|(param, argument)| argument.is_out() && param.kind.is_tensor());
    if outs.is_empty() || plan.is_internal() {
        return None;
    }
    let list = |prefix: &str, tensors: Vec<(&Param, _)>| {
        let names = (tensors.iter()).map(|(param, _)| format!("{prefix}{}", param.rust));
        format!("{{{}}}", names.collect::<Vec<_>>().join(", "))
    };
    let name = format!("{:?}", plan.name());
    Some(Guard {
        class: "Outputs".to_owned(),
        name: "outputs".to_owned(),
        arguments: vec![name, list("&", outs), list("", inputs)],
    })
}

fn declaration(plan: &Plan, index: usize) -> String {
    let is_used = plan.variants.iter().all(|variant| variant.takes(index));
    let (param, unused) = (
        &plan.params[index],
        if is_used { "" } else { "[[maybe_unused]] " },
    );
    format!("{unused}{} {}", row_of(&param.kind).c, param.rust)
}

/// The call of libtorch, with a branch for each release that needs other arguments.
fn calls(api: &Api, plan: &Plan) -> String {
    let calls: Vec<String> = plan
        .variants
        .iter()
        .map(|variant| call(plan, variant))
        .collect();
    if calls.iter().all(|call| *call == calls[0]) {
        return calls.into_iter().next().unwrap_or_default();
    }
    let mut text = String::new();
    for (index, (variant, call)) in plan.variants.iter().zip(&calls).enumerate() {
        let condition = condition(api, &variant.releases).unwrap_or_default();
        text += &match index {
            0 => format!("#if {condition}\n{call}"),
            _ if index + 1 == calls.len() => format!("#else\n{call}"),
            _ => format!("#elif {condition}\n{call}"),
        };
    }
    text + "#endif\n"
}

fn call(plan: &Plan, variant: &Variant) -> String {
    let arguments: Vec<String> = variant
        .arguments
        .iter()
        .map(|source| passing::to_libtorch(plan, source))
        .collect();
    let call = format!("at::_ops::{}::call(", variant.schema.symbol());
    let (start, end) = match passing::picking(plan, variant) {
        _ if plan.outputs.is_empty() => (call, ");"),
        None => (format!("put(results, {call}"), "));"),
        Some(picking) => (format!("put(results, {picking}{call}"), ")));"),
    };
    passing::assumptions(plan, variant) + &wrapped("  ", &start, &arguments, end)
}

/// The preprocessor's test for some of the listed releases, unless they are all of them.
pub(super) fn condition(api: &Api, releases: &[Release]) -> Option<String> {
    let spans = api.spans(releases)?;
    let tests = spans.iter().map(|span| {
        let bounds = [("SINCE", span.since), ("UNTIL", span.until)]
            .into_iter()
            .filter_map(|(test, release)| {
                release.map(|Release { major, minor }| format!("SCONCE_{test}({major}, {minor})"))
            });
        match &bounds.collect::<Vec<_>>()[..] {
            [since, until] if spans.len() > 1 => format!("({since} && {until})"),
            bounds => bounds.join(" && "),
        }
    });
    Some(tests.collect::<Vec<_>>().join(" || "))
}

/// A list on one line if it fits, and else filling indented lines after `start`.
pub(super) fn wrapped(indent: &str, start: &str, items: &[String], end: &str) -> String {
    let line = format!("{indent}{start}{}{end}\n", items.join(", "));
    if line.len() <= WIDTH || items.is_empty() {
        return line;
    }
    let mut lines = vec![format!("{indent}{start}")];
    for (index, item) in items.iter().enumerate() {
        let item = format!("{item}{}", if index + 1 == items.len() { end } else { "," });
        match lines
            .last_mut()
            .filter(|line| index > 0 && line.len() + item.len() < WIDTH)
        {
            Some(line) => line.extend([" ", &item]),
            None => lines.push(format!("{indent}    {item}")),
        }
    }
    lines.join("\n") + "\n"
}
