//! The conditions on the inputs under which the export took its path through the model's code.

use std::collections::HashMap;

use sconce_core::{Error, ErrorKind, Result, Value};
use sconce_io::error::bad;

use super::Leaf;
use crate::formula::{Formula, Key, Number, Property, Variable};
use crate::graph::number;

pub struct Guard {
    text: String,
    formula: Formula,
    /// The leaf and the property that each of the formula's variables stands for.
    reads: Vec<(usize, Property)>,
}

impl Guard {
    /// `leaves` has the position of each leaf, by its path.
    pub fn new(text: &str, leaves: &HashMap<&[Key], usize>) -> Result<Self> {
        let unusable =
            |why: String| bad(format!("its guard `{text:.200}` cannot be checked: {why}"));
        let formula = Formula::parse(text).map_err(unusable)?;
        let read = |variable: &Variable| match variable {
            Variable::Input(path, property) => Some((find(path, leaves)?, *property)),
            Variable::Symbol(_) => None,
        };
        let reads = formula.variables.iter().map(read).collect::<Option<_>>();
        let reads = reads.ok_or_else(|| unusable("it reads what is no input".into()))?;
        Ok(Self {
            text: text.into(),
            formula,
            reads,
        })
    }

    pub fn check(&self, leaves: &[Leaf], values: &[Value]) -> Result<()> {
        let read = |position: usize| {
            let (leaf, property) = self.reads[position];
            let Value::Tensor(tensor) = &values[leaf] else {
                return number(&values[leaf]);
            };
            let int = match property {
                Property::Size(dim) => *tensor.shape().get(dim)?,
                Property::Stride(dim) => *tensor.strides().ok()?.get(dim)?,
                Property::Offset => tensor.storage_offset().ok()?,
                Property::Value if tensor.dtype().is_floating_point() => {
                    return tensor
                        .to(sconce_core::Device::Cpu)
                        .ok()?
                        .to(sconce_core::DType::F64)
                        .ok()?
                        .item()
                        .ok()
                        .map(Number::Float);
                }
                Property::Value => tensor.to(sconce_core::DType::I64).ok()?.item().ok()?,
            };
            Some(Number::Int(int.into()))
        };
        if self.formula.value(read).is_some_and(Number::is_true) {
            return Ok(());
        }
        let mut involved = Vec::from_iter(self.reads.iter().map(|read| read.0));
        involved.sort_unstable();
        involved.dedup();
        let describe = |&leaf: &usize| {
            format!(
                "\n  input `{}`: {}",
                leaves[leaf].name,
                super::show(&values[leaf])
            )
        };
        let message = format!(
            "the program holds only for inputs with {}{}\nhelp: export the model with an example like these",
            plain(&self.text),
            String::from_iter(involved.iter().map(describe)),
        );
        Err(Error::new(ErrorKind::Value, message))
    }
}

fn find(path: &[Key], leaves: &HashMap<&[Key], usize>) -> Option<usize> {
    let at = |path: &[Key]| leaves.get(path).copied();
    at(path).or_else(|| match path {
        // A strict export counts the leaves.
        [Key::Name(name), Key::Index(index)] if name == "flat_args" => usize::try_from(*index)
            .ok()
            .filter(|&index| index < leaves.len()),
        // The signature names the items of `*args` and `**kwargs` one by one.
        [Key::Name(name), Key::Index(index), rest @ ..] => {
            at(&[&[Key::Name(format!("{name}_{index}"))], rest].concat())
        }
        [_, rest @ ..] => at(rest),
        [] => None,
    })
}

/// `L['x'].size()` as `x.size()`.
fn plain(text: &str) -> String {
    let mut parts = text.split("L['");
    let first = parts.next().map(str::to_owned);
    first
        .into_iter()
        .chain(parts.map(|part| part.replacen("']", "", 1)))
        .collect()
}
