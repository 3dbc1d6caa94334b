//! Spells an op's example as the Rust in its documentation.

use super::Dialect;
use crate::names;
use crate::plan::{Count, Data, Datum, Example, Kind, Plan, Role, Value};

/// The statements, one to a line. They need `sconce::prelude`, and may use `?`.
pub(super) fn lines(dialect: &dyn Dialect, plan: &Plan, example: &Example) -> Vec<String> {
    let mut lines = Vec::new();
    if plan.params.iter().any(|param| param.name == "generator") {
        lines.push("sconce::manual_seed(0)?;".to_owned());
    }
    let (mut callee, mut arguments, mut options) = ("Tensor::", Vec::new(), String::new());
    for (param, datum) in plan.params.iter().zip(&example.arguments) {
        let is_receiver = param.role == Role::Receiver;
        let name = if is_receiver { "x" } else { &param.rust };
        let argument = match datum {
            None => continue,
            Some(Datum::Tensor(data)) => {
                let mutable = if param.kind.is_written { "mut " } else { "" };
                lines.push(format!("let {mutable}{name} = {};", tensor(data)));
                format!("&{name}")
            }
            Some(Datum::Tensors(list)) => {
                lines.push(format!("let {name} = [{}];", join(list.iter().map(tensor))));
                format!("&{name}")
            }
            Some(Datum::Value(given)) => value(dialect, &param.kind, given),
        };
        match param.role {
            Role::Receiver => callee = "x.",
            Role::Positional => arguments.push(argument),
            Role::Option { .. } => options += &format!(".{}({argument})", param.rust),
        }
    }
    let mut name = plan.rust.clone();
    if !options.is_empty() {
        name = names::with(&name);
        arguments.push(format!("|o| o{options}"));
    }
    let call = format!("{callee}{name}({})?", arguments.join(", "));

    let names = result_names(plan);
    lines.push(match &names[..] {
        _ if plan.returns_self() => format!("{call};"),
        [name] => format!("let {name} = {call};"),
        _ => format!("let ({}) = {call};", names.join(", ")),
    });
    for (name, result) in names.iter().zip(&example.results) {
        match result {
            Datum::Tensor(data) => lines.extend(assertions(name, data)),
            Datum::Tensors(list) => {
                let each = list.iter().enumerate();
                lines
                    .extend(each.flat_map(|(at, data)| assertions(&format!("{name}[{at}]"), data)));
            }
            Datum::Value(Value::Bool(true)) => lines.push(format!("assert!({name});")),
            Datum::Value(Value::Bool(false)) => lines.push(format!("assert!(!{name});")),
            Datum::Value(other) => lines.push(format!("assert_eq!({name}, {});", element(other))),
        }
    }
    lines
}

fn result_names(plan: &Plan) -> Vec<String> {
    match &plan.signature.returns[..] {
        _ if plan.returns_self() => vec!["x".to_owned()],
        [_] => vec!["y".to_owned()],
        results => (results.iter().enumerate())
            .map(|(at, result)| match &result.name {
                Some(name) if names::is_function_name(name) => name.clone(),
                _ => format!("y{at}"),
            })
            .collect(),
    }
}

fn assertions(name: &str, data: &Data) -> Vec<String> {
    let (ty, shape) = (element_type(data), &data.shape);
    let elements = Vec::from_iter(data.elements.iter().map(element));
    let expected = nested(shape, &elements);
    match shape.len() {
        _ if data.is_rounded => vec![
            format!("let expected = {};", tensor(data)),
            format!("assert!({name}.allclose_with(&expected, |o| o.atol(1e-4))?);"),
        ],
        0 if ty == "bool" => {
            let not = if expected == "true" { "" } else { "!" };
            vec![format!("assert!({not}{name}.item::<bool>()?);")]
        }
        0 => vec![format!("assert_eq!({name}.item::<{ty}>()?, {expected});")],
        1 => vec![format!("assert_eq!({name}.to_vec::<{ty}>()?, {expected});")],
        2 => vec![format!(
            "assert_eq!({name}.to_list::<Vec<Vec<{ty}>>>()?, {expected});"
        )],
        _ => vec![
            format!("assert_eq!({name}.shape(), {shape:?});"),
            format!(
                "assert_eq!({name}.to_vec::<{ty}>()?, [{}]);",
                elements.join(", ")
            ),
        ],
    }
}

/// Makes the tensor, with PyTorch's default dtype for its elements.
fn tensor(data: &Data) -> String {
    let mut elements = Vec::from_iter(data.elements.iter().map(element));
    if elements[0].ends_with(|c: char| c == '.' || c.is_ascii_digit()) {
        elements[0] = elements[0].trim_end_matches('.').to_owned() + element_type(data);
    }
    format!("Tensor::new({})?", nested(&data.shape, &elements))
}

fn nested(shape: &[usize], elements: &[String]) -> String {
    let Some((rows, inner)) = shape.split_first() else {
        return elements[0].clone();
    };
    let rows = elements.chunks(elements.len() / rows);
    format!("[{}]", join(rows.map(|row| nested(inner, row))))
}

fn element_type(data: &Data) -> &'static str {
    match data.elements[0] {
        Value::Bool(_) => "bool",
        Value::Int(_) => "i64",
        _ => "f32",
    }
}

/// A value whose spelling does not depend on its type.
fn element(value: &Value) -> String {
    match value {
        Value::None => "None".to_owned(),
        Value::Bool(flag) => flag.to_string(),
        Value::Int(int) => int.to_string(),
        Value::Float(float) if float.is_nan() => "f32::NAN".to_owned(),
        Value::Float(float) if float.is_infinite() => {
            float.to_string().replace("inf", "f32::INFINITY")
        }
        Value::Float(float) if float.fract() == 0. => format!("{float}."),
        Value::Float(float) => float.to_string(),
        Value::Ints(ints) => format!("{ints:?}"),
        Value::List(items) => format!("[{}]", join(items.iter().map(element))),
        Value::Str(text) => format!("{text:?}"),
        Value::Variant(name) => name.clone(),
    }
}

fn value(dialect: &dyn Dialect, kind: &Kind, value: &Value) -> String {
    // For an `int[N]`, one number stands for all.
    let is_one_number = |ints: &[i64]| {
        kind.count == Count::Exactly(ints.len() as u32) && ints.iter().all(|int| *int == ints[0])
    };
    match value {
        Value::Ints(ints) if is_one_number(ints) => ints[0].to_string(),
        Value::Variant(name) => {
            let is_optional = false;
            let ty = dialect
                .accepted(&Kind {
                    is_optional,
                    ..kind.clone()
                })
                .accepts;
            let path = if ty == "DType" { "" } else { "sconce::" };
            format!("{path}{ty}::{name}")
        }
        other => element(other),
    }
}

fn join(items: impl Iterator<Item = String>) -> String {
    Vec::from_iter(items).join(", ")
}
