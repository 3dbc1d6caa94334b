//! The table of ops: a row for each overload, and the boxed form of its checks and guards.

use std::collections::BTreeMap;

use super::passing::{adapted, constant};
use super::shim::{condition, wrapped};
use super::types::row_of;
use crate::Release;
use crate::plan::{
    Api, Base, Call, Count, Listing, Passed, Plan, Role, Row, Source, Value, Variant,
};

/// The body for a release on which it is not known what to pass to the checks or the guards.
const REFUSAL: &str = "  call.refuse();\n";

pub(super) fn file(api: &Api) -> String {
    let mut functions = Functions::new();
    // By name, as the shim searches them.
    let mut rows: BTreeMap<(&str, String), Vec<Release>> = BTreeMap::new();
    for listing in &api.table {
        for row in listing.rows.iter().rev() {
            let text = row_text(listing, row, &mut functions);
            rows.entry((&row.name, text)).or_default().push(row.release);
        }
    }
    let rows = rows.into_iter().map(|((_, text), mut releases)| {
        releases.sort();
        match condition(api, &releases) {
            Some(condition) => format!("#if {condition}\n{text}#endif\n"),
            None => text,
        }
    });
    // Being inline, one that this release's rows do not name is not compiled.
    let functions = (functions.iter())
        .map(|(name, body)| format!("inline void {name}(Call& call) {{\n{body}}}\n\n"));
    format!(
        "#include \"../ops.h\"\n#include \"../table.h\"\n\nnamespace sconce::table {{\n\n{}\
         constexpr Row rows[] = {{\n{}}};\n\n\
         c10::ArrayRef<Row> all() {{ return rows; }}\n\n}}  // namespace sconce::table\n",
        String::from_iter(functions),
        String::from_iter(rows),
    )
}

/// Each body by its name. Many ops pass the same positions to the same checks, and share one.
type Functions = BTreeMap<String, String>;

/// It depends on nothing but the body, so that a change of one op renames no other's function.
fn function_name(field: &str, first: &Call, body: &str) -> String {
    // FNV-1a.
    let hash = (body.bytes()).fold(0xcbf2_9ce4_8422_2325_u64, |hash, byte| {
        (hash ^ u64::from(byte)).wrapping_mul(0x100_0000_01b3)
    });
    format!("{field}_{}_{:010x}", first.function, hash >> 24)
}

fn row_text(listing: &Listing, row: &Row, functions: &mut Functions) -> String {
    let mut fields = Vec::new();
    let mut set = |field: &str, value: Option<String>| {
        fields.extend(value.map(|value| format!(".{field} = {value}")));
    };
    let union = |items: Vec<String>| (!items.is_empty()).then(|| items.join(" | "));
    let facts = listing.facts.iter().map(|fact| fact.name().to_owned());
    let mutates = row
        .mutates
        .iter()
        .map(|position| format!("1u << {position}"));
    set("facts", union(facts.collect()));
    set("active_if", row.active_if.map(|it| it.to_string()));
    set("mutates", union(mutates.collect()));
    set(
        "functional",
        row.functional.as_ref().map(|it| format!("{it:?}")),
    );
    if let Some(plan) = &listing.checked {
        let variant = (plan.variants.iter()).find(|it| it.releases.contains(&row.release));
        let mut function =
            |field: &str, calls: &[Call], body: fn(&Plan, &Variant) -> Option<String>| {
                let name = calls.first().map(|first| {
                    let body = variant.and_then(|variant| body(plan, variant));
                    let body = body.unwrap_or_else(|| REFUSAL.to_owned());
                    let name = function_name(field, first, &body);
                    functions.insert(name.clone(), body);
                    name
                });
                set(field, name);
            };
        function("check", &plan.checks, checks);
        function("guard", &plan.guards, guards);
    }
    if fields.is_empty() {
        return format!("  {{{:?}}},\n", row.name);
    }
    fields.insert(0, format!(".name = {:?}", row.name));
    wrapped("  ", "{", &fields, "},")
}

fn checks(plan: &Plan, variant: &Variant) -> Option<String> {
    let statement = |check: &Call| {
        let arguments = check.arguments.iter().map(|passed| {
            let value = boxed(plan, variant, passed, None)?;
            Some(match passed {
                Passed::Param(index) => row_of(&plan.params[*index].kind).cpp.replace('$', &value),
                _ => value,
            })
        });
        let start = format!("check::{}(", check.function);
        Some(wrapped(
            "  ",
            &start,
            &arguments.collect::<Option<Vec<_>>>()?,
            ");",
        ))
    };
    plan.checks.iter().map(statement).collect()
}

fn guards(plan: &Plan, variant: &Variant) -> Option<String> {
    let mut text = String::new();
    for (index, guard) in plan.guards.iter().enumerate() {
        let arguments =
            (guard.arguments.iter()).map(|passed| boxed(plan, variant, passed, Some(guard)));
        let start = format!("guard::{} guard_{index}{{", guard.function);
        text += &wrapped("  ", &start, &arguments.collect::<Option<Vec<_>>>()?, "};");
    }
    text += "  call.run();\n";
    for index in (0..plan.guards.len()).rev() {
        text += &format!("  guard_{index}.finish();\n");
    }
    Some(text)
}

/// The C form of what is passed, taken from a release's boxed arguments. `guard` is the one that
/// gets it, unless a check does.
fn boxed(plan: &Plan, variant: &Variant, passed: &Passed, guard: Option<&Call>) -> Option<String> {
    let index = match passed {
        Passed::Param(index) => *index,
        Passed::Result => {
            return (variant.schema.returns.len() == 1).then(|| "call.result()".to_owned());
        }
        Passed::Constant(value) => return Some(constant(value)),
    };
    let param = &plan.params[index];
    for (position, source) in variant.arguments.iter().enumerate() {
        if let Source::Param {
            index: given,
            kind,
            is_negated,
        } = source
            && *given == index
        {
            let is_single = kind.base == Base::Tensor && kind.count == Count::One;
            let method = match guard.filter(|_| is_single) {
                Some(guard) => format!("lend<guard::{}, ", guard.function),
                None => "read<".to_owned(),
            };
            let not = if *is_negated { "!" } else { "" };
            let value = format!("{not}call.{method}{}>({position})", row_of(kind).c);
            return Some(adapted(value, &param.rust, kind, &param.kind));
        }
    }
    // The release lacks the argument.
    let assumed = variant.assumed.iter().find(|(known, _)| *known == index);
    let value = match (assumed, &param.role) {
        (Some((_, value)), _) | (None, Role::Option { default: value, .. }) => value,
        _ => return None,
    };
    let form = row_of(&param.kind).c;
    match value {
        Value::None => Some(format!("{form}{{}}")),
        Value::Bool(_) | Value::Int(_) | Value::Float(_)
            if ["bool", "int64_t", "double"].contains(&&*form) =>
        {
            Some(constant(value))
        }
        _ => None,
    }
}
