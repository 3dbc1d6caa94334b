//! Reads an entry's `example`: the arguments of a call in Python, `->`, and PyTorch's results.

use std::mem::discriminant;

use super::Context;
use crate::plan::{Base, Count, Data, Datum, Example, Kind, Plan, Safety, Value};
use crate::schema::Literal;

const MAX_DIMENSIONS: usize = 6;

impl Context<'_> {
    pub(super) fn example(&mut self, plan: &Plan) -> Option<Example> {
        let text = self.fields.example.clone()?;
        let fix = "write it like `[1., 2.], [3., 4.], alpha=2 -> [7., 10.]`, or remove it";
        (self.read_example(plan, &text))
            .inspect_err(|message| self.report("example", message, fix))
            .ok()
    }

    fn read_example(&self, plan: &Plan, text: &str) -> Result<Example, String> {
        let writes = plan.params.iter().filter(|param| param.kind.is_written);
        if plan.safety != Safety::Safe || writes.count() != usize::from(plan.returns_self()) {
            return Err(
                "only a safe op that writes to nothing but `self` can have an example".into(),
            );
        }
        let (given, results) = text.rsplit_once("->").ok_or("the example has no `->`")?;

        let mut arguments = vec![None; plan.params.len()];
        for (position, item) in items(given).into_iter().enumerate() {
            let keyword = item.split_once('=').filter(|_| !item.starts_with('\''));
            let index = match keyword {
                Some((name, _)) => plan.params.iter().position(|param| param.name == name),
                None => (position < arguments.len()).then_some(position),
            };
            let index = index
                .filter(|&index| arguments[index].is_none())
                .ok_or_else(|| format!("no argument is left for `{item}`"))?;
            let text = keyword.map_or(item, |(_, text)| text);
            arguments[index] = Some(self.datum(&plan.params[index].kind, text)?);
        }
        let mut pairs = plan.params.iter().zip(&arguments);
        if let Some((param, _)) = pairs.find(|(param, given)| !param.is_option() && given.is_none())
        {
            return Err(format!("the example must give `{}`", param.name));
        }

        let kinds = match plan.returns_self() {
            true => std::slice::from_ref(&plan.params[0].kind),
            false => &plan.outputs,
        };
        let results = items(results);
        if results.len() != kinds.len() {
            let (has, wanted) = (results.len(), kinds.len());
            return Err(format!(
                "the example has {has} results, and the op {wanted}"
            ));
        }
        let results = kinds.iter().zip(results);
        let results = results.map(|(kind, text)| self.datum(kind, text));
        Ok(Example {
            arguments,
            results: results.collect::<Result<_, _>>()?,
        })
    }

    fn datum(&self, kind: &Kind, text: &str) -> Result<Datum, String> {
        let datum = match (&kind.base, kind.count) {
            _ if text == "None" => kind.is_optional.then_some(Datum::Value(Value::None)),
            (Base::Tensor, Count::One) => data(text, 0).map(Datum::Tensor),
            (Base::Tensor, _) => list(text)
                .and_then(|items| items.iter().map(|item| data(item, 0)).collect())
                .map(Datum::Tensors),
            (Base::IntMode(name) | Base::StrMode(name), _) => kind
                .value(text, self.file.enums.get(name))
                .map(Datum::Value),
            _ => kind.value(text, None).map(Datum::Value),
        };
        datum.ok_or_else(|| format!("`{text}` is not a value of its type"))
    }
}

/// The parts between those commas that are outside brackets and quotes.
fn items(text: &str) -> Vec<&str> {
    let (mut depth, mut is_quoted) = (0, false);
    let is_separator = |c: char| {
        match c {
            '\'' => is_quoted = !is_quoted,
            '[' if !is_quoted => depth += 1,
            ']' if !is_quoted => depth -= 1,
            _ => {}
        }
        c == ',' && depth == 0 && !is_quoted
    };
    text.split_terminator(is_separator).map(str::trim).collect()
}

fn list(text: &str) -> Option<Vec<&str>> {
    Some(items(text.strip_prefix('[')?.strip_suffix(']')?))
}

/// A number, or a list of tensors with one shape and one type of element.
fn data(text: &str, depth: usize) -> Option<Data> {
    let Some(rows) = list(text).filter(|_| depth < MAX_DIMENSIONS) else {
        let element = match Literal::parse(text) {
            Literal::Bool(flag) => Value::Bool(flag),
            Literal::Int(int) => Value::Int(int),
            _ => Value::Float(text.parse().ok()?),
        };
        return Some(Data {
            shape: Vec::new(),
            elements: vec![element],
            is_rounded: text
                .split_once('.')
                .is_some_and(|(_, decimals)| decimals.len() >= 4),
        });
    };
    let mut each = rows.iter().map(|row| data(row, depth + 1));
    let mut all = each.next()??;
    for row in each {
        let row = row.filter(|row| {
            row.shape == all.shape
                && discriminant(&row.elements[0]) == discriminant(&all.elements[0])
        })?;
        all.elements.extend(row.elements);
        all.is_rounded |= row.is_rounded;
    }
    all.shape.insert(0, rows.len());
    Some(all)
}
