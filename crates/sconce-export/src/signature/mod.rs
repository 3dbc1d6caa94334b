//! What a program takes and returns, and the check of a call against that.

mod guards;
mod sizes;
mod tensors;
mod tree;

use std::collections::HashMap;
use std::fmt;

use sconce_core::{DType, Device, Error, ErrorKind, Layout, Result, Tensor, Value};
use sconce_io::error::bad;

use crate::file::schema;
use crate::formula::Key;
use crate::graph::{Arg, Dim, Graph, show};
use crate::memory::arranged;
use guards::Guard;
use sizes::Rule;
pub use sizes::Size;
pub use tensors::{Input, Output};
use tree::{Kind, Tree, name_of};

enum Expected {
    Tensor {
        dtype: DType,
        device: Device,
        sizes: Vec<Rule>,
        order: Option<Vec<i64>>,
    },
    Int(Rule),
    /// A float or a boolean that may vary.
    Number,
    /// The graph was made for this value alone.
    Constant(Value),
}

/// One input of the graph.
pub struct Leaf {
    name: String,
    expected: Expected,
}

pub struct Signature {
    /// The arguments by name. The first `positional` may be given without theirs.
    arguments: Tree,
    positional: usize,
    leaves: Vec<Leaf>,
    guards: Vec<Guard>,
    /// Whether the graph reads positions in storages, so that each input must start its own.
    reads_offsets: bool,
    pub tensors: Vec<Input>,
    pub outputs: Vec<Output>,
    pub result: Tree,
}

fn refusal(input: &str, rule: impl fmt::Display) -> Error {
    Error::new(ErrorKind::Value, format!("the input `{input}` {rule}"))
}

impl Signature {
    pub fn new(program: &schema::Program, graph: &Graph) -> Result<Self> {
        let module = &program.graph_module;
        let call = module
            .module_call_graph
            .first()
            .and_then(|root| root.signature.as_ref());
        let call = call.ok_or_else(|| bad("it does not say how it is called"))?;
        let parse = |text| Tree::parse(text, &module.treespec_namedtuple_fields);
        let (inputs, result) = (parse(&call.in_spec)?, parse(&call.out_spec)?);
        let Ok([(_, mut arguments), (_, named)]) = <[_; 2]>::try_from(inputs.items) else {
            return Err(bad(
                "its inputs are not a pair of positional and named arguments",
            ));
        };
        let (positional, names) = (
            arguments.items.len(),
            call.forward_arg_names.as_deref().unwrap_or_default(),
        );
        for (position, item) in arguments.items.iter_mut().enumerate() {
            item.0 = Key::Name(
                names
                    .get(position)
                    .cloned()
                    .unwrap_or_else(|| format!("args_{position}")),
            );
        }
        arguments.items.extend(named.items);
        arguments.kind = Kind::Dict;

        let (mut paths, mut outputs) = (Vec::new(), Vec::new());
        arguments.paths(&mut Vec::new(), &mut paths);
        result.paths(&mut vec![Key::Name("output".into())], &mut outputs);
        if (paths.len(), outputs.len()) != (graph.inputs.len(), graph.outputs.len()) {
            return Err(bad(
                "its graph has other inputs or outputs than its signature",
            ));
        }
        let (mut leaves, mut tensors) = (Vec::new(), Vec::new());
        for (path, input) in paths.iter().zip(&graph.inputs) {
            let name = name_of(path);
            let rule = |size: &Dim, dim| Rule::new(size, &program.range_constraints, &name, dim);
            let expected = match input {
                Arg::Value(id) => match (
                    graph.meta(*id),
                    module.graph.sym_int_values.get(&graph.values[*id].name),
                ) {
                    (Some(meta), _) => {
                        let sizes = meta
                            .sizes
                            .iter()
                            .enumerate()
                            .map(|(dim, size)| rule(size, Some(dim)));
                        let (dtype, sizes) = (meta.dtype, sizes.collect::<Result<Vec<_>>>()?);
                        tensors.push(Input {
                            name: name.clone(),
                            dtype,
                            sizes: sizes.iter().map(|it| it.size.clone()).collect(),
                        });
                        Expected::Tensor {
                            dtype,
                            device: meta.device,
                            sizes,
                            order: meta.order(),
                        }
                    }
                    (None, Some(size)) => Expected::Int(rule(&size.dim(), None)?),
                    (None, None) => Expected::Number,
                },
                Arg::Const(value) => Expected::Constant(value.clone()),
                Arg::List(_) => {
                    return Err(bad(format!(
                        "its graph takes a list for the input `{name}`"
                    )));
                }
            };
            leaves.push(Leaf { name, expected });
        }
        let output = |(path, output): (&Vec<Key>, &Arg)| {
            let meta = graph.meta(output.id()?)?;
            let sizes = meta
                .sizes
                .iter()
                .map(|size| Size::of_output(size, &program.range_constraints));
            Some(Output {
                name: name_of(path),
                dtype: meta.dtype,
                sizes: sizes.collect(),
            })
        };
        let outputs = outputs
            .iter()
            .zip(&graph.outputs)
            .filter_map(output)
            .collect();
        let positions: HashMap<&[Key], usize> = paths.iter().map(Vec::as_slice).zip(0..).collect();
        let guards = program
            .guards_code
            .iter()
            .map(|text| Guard::new(text, &positions))
            .collect::<Result<_>>()?;
        let reads_offsets = graph.nodes.iter().any(|node| {
            node.arg("storage_offset")
                .is_some_and(|it| !matches!(it, Arg::Const(Value::None)))
        });
        Ok(Self {
            arguments,
            positional,
            leaves,
            guards,
            reads_offsets,
            tensors,
            outputs,
            result,
        })
    }

    /// The leaves of a call with these arguments.
    pub fn bind(
        &self,
        positional: &[Value],
        keywords: &[(&str, Value)],
    ) -> Result<Vec<Option<Value>>> {
        let names = || {
            Vec::from_iter(
                self.arguments
                    .items
                    .iter()
                    .map(|item| name_of(std::slice::from_ref(&item.0))),
            )
        };
        if positional.len() > self.positional {
            let (given, most, names) = (positional.len(), self.positional, names().join("`, `"));
            let message = format!(
                "{given} arguments were given by position, but the export gave {most} so; its arguments are `{names}`"
            );
            return Err(Error::new(ErrorKind::Value, message));
        }
        let mut given: Vec<_> = names().into_iter().zip(positional).collect();
        for (name, value) in keywords {
            if given.iter().any(|earlier| earlier.0 == *name) {
                return Err(refusal(name, "is given twice"));
            }
            given.push((name.to_string(), value));
        }
        let given = Value::dict(given.into_iter().map(|(name, value)| (name, value.into())));
        let mut leaves = Vec::new();
        self.arguments
            .flatten(Some(&given), &mut Vec::new(), &mut leaves)?;
        Ok(leaves)
    }

    /// The leaves of a call with these tensors alone.
    pub fn spread(&self, tensors: Vec<Tensor>) -> Result<Vec<Option<Value>>> {
        if tensors.len() != self.tensors.len() {
            let (wanted, given) = (self.tensors.len(), tensors.len());
            let names = String::from_iter(self.tensors.iter().map(|input| format!("\n  {input}")));
            return Err(Error::new(
                ErrorKind::Value,
                format!("the program takes {wanted} tensors, but {given} were given{names}"),
            ));
        }
        let mut tensors = tensors.into_iter().map(Value::Tensor);
        let leaf = |leaf: &Leaf| match leaf.expected {
            Expected::Tensor { .. } => Ok(tensors.next()),
            Expected::Constant(_) => Ok(None),
            _ => Err(refusal(
                &leaf.name,
                "is a number, so the program needs `call` and not `run`",
            )),
        };
        self.leaves.iter().map(leaf).collect()
    }

    pub fn name(&self, leaf: usize) -> &str {
        &self.leaves[leaf].name
    }

    /// The graph's inputs. A tensor that is laid out otherwise than the example is replaced by a copy.
    pub fn check(&self, given: &[Option<Value>]) -> Result<Vec<Value>> {
        let (mut values, mut numbers) = (Vec::with_capacity(given.len()), Vec::new());
        for (Leaf { name, expected }, given) in self.leaves.iter().zip(given) {
            let wrong = |wanted: &str, found: &Value| {
                Err(refusal(
                    name,
                    format!("must be {wanted}, but is {}", show(found)),
                ))
            };
            values.push(match (expected, given) {
                (Expected::Constant(value), None) => value.clone(),
                (_, None) => return Err(refusal(name, "is missing")),
                (
                    Expected::Tensor {
                        dtype,
                        device,
                        sizes,
                        order,
                    },
                    Some(found @ Value::Tensor(tensor)),
                ) => {
                    // Another thread may reshape the caller's tensor, but not this one.
                    let is_dense = tensor.layout() == Layout::Strided && !tensor.is_nested();
                    let tensor = if is_dense {
                        tensor.alias()?
                    } else {
                        tensor.shallow_clone()
                    };
                    let shape = tensor.shape();
                    if (tensor.dtype(), shape.len()) != (*dtype, sizes.len()) {
                        let sizes = Vec::from_iter(sizes.iter().map(|rule| rule.size.to_string()))
                            .join(", ");
                        return wrong(&format!("{dtype} [{sizes}]"), found);
                    }
                    if tensor.device() != *device {
                        return Err(refusal(
                            name,
                            format!("must be on {device}, but is on {}", tensor.device()),
                        ));
                    }
                    numbers.extend(sizes.iter().zip(shape.iter().copied()));
                    match order {
                        None => tensor.into(),
                        Some(_) if !is_dense => {
                            return Err(refusal(name, "must be a dense tensor"));
                        }
                        Some(order) => match arranged(&tensor, order)? {
                            Some(copy) => copy.into(),
                            None if self.reads_offsets && tensor.storage_offset()? != 0 => {
                                tensor.try_clone()?.into()
                            }
                            None => tensor.into(),
                        },
                    }
                }
                (Expected::Tensor { .. }, Some(found)) => return wrong("a tensor", found),
                (Expected::Int(rule), Some(Value::Int(found))) => {
                    numbers.push((rule, *found));
                    Value::Int(*found)
                }
                (Expected::Int(_), Some(found)) => return wrong("an integer", found),
                (Expected::Number, Some(found @ (Value::Float(_) | Value::Bool(_)))) => {
                    found.clone()
                }
                (Expected::Number, Some(found)) => return wrong("a float or a boolean", found),
                (Expected::Constant(value), Some(found)) if show(value) == show(found) => {
                    value.clone()
                }
                (Expected::Constant(value), Some(found)) => {
                    return wrong(&format!("{}, as in the export", show(value)), found);
                }
            });
        }
        sizes::check(&numbers)?;
        self.guards
            .iter()
            .try_for_each(|guard| guard.check(&self.leaves, &values))?;
        Ok(values)
    }
}
