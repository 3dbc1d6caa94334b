//! Turns a graph of the file into one that runs: names become numbers, and defaults are filled in.

use std::collections::HashMap;
use std::sync::Arc;

use sconce_core::{Complex, Error, ErrorKind, Result, Value};
use sconce_io::error::bad;
use serde_json::Value as Json;

use super::codes::{self, Devices};
use super::objects;
use super::schema::{self, Argument, NamedArgument, STRIDED, SymInt};
use crate::builtins::Builtin;
use crate::formula::Function;
use crate::graph::{Arg, Callee, Graph, Id, Info, Meta, Node, Operator};

/// The operators that are looked up already, by the file's names.
type Operators = HashMap<String, Operator>;

pub struct Lowering<'a> {
    file: &'a schema::Graph,
    pub devices: Devices,
    operators: &'a mut Operators,
    ids: HashMap<String, Id>,
    pub graph: Graph,
}

impl<'a> Lowering<'a> {
    pub fn graph(
        file: &'a schema::Graph,
        devices: Devices,
        operators: &'a mut Operators,
    ) -> Result<Graph> {
        let mut this = Self {
            file,
            devices,
            operators,
            ids: HashMap::new(),
            graph: Graph::default(),
        };
        this.graph.inputs = this.each(&file.inputs, Self::define)?;
        for node in &file.nodes {
            this.node(&node.target, &node.inputs, &node.outputs)?;
        }
        this.graph.outputs = this.each(&file.outputs, Self::find)?;
        this.graph.prepare();
        Ok(this.graph)
    }

    pub fn subgraph(&mut self, file: &schema::Graph) -> Result<Graph> {
        Lowering::graph(file, self.devices, self.operators)
    }

    /// Has `name` stand for a value that there is already.
    pub fn rename(&mut self, name: &str, id: Id) {
        self.ids.insert(name.into(), id);
    }

    fn define(&mut self, name: &str) -> Result<Arg> {
        let meta = self.file.tensor_values.get(name).map(|meta| -> Result<_> {
            Ok(Arc::new(Meta {
                dtype: codes::dtype(meta.dtype)?,
                device: self.devices.moved(&meta.device.r#type),
                sizes: meta.sizes.iter().map(SymInt::dim).collect(),
                is_strided: meta.layout == STRIDED,
                strides: (meta.strides.iter().map(|it| it.dim().example()))
                    .collect::<Option<Vec<_>>>()
                    .filter(|strides| meta.layout == STRIDED && strides.len() == meta.sizes.len()),
            }))
        });
        let id = self.graph.add(Info {
            name: name.into(),
            meta: meta.transpose()?,
        });
        self.ids.insert(name.into(), id);
        Ok(Arg::Value(id))
    }

    fn find(&mut self, name: &str) -> Result<Arg> {
        let id = self.ids.get(name).copied().map(Arg::Value);
        id.ok_or_else(|| bad(format!("its graph uses `{name}` before it is computed")))
    }

    fn each<'f>(
        &mut self,
        arguments: impl IntoIterator<Item = &'f Argument>,
        name: fn(&mut Self, &str) -> Result<Arg>,
    ) -> Result<Vec<Arg>> {
        arguments
            .into_iter()
            .map(|argument| self.convert(argument, name))
            .collect()
    }

    pub fn argument(&mut self, argument: &Argument) -> Result<Arg> {
        self.convert(argument, Self::find)
    }

    fn convert(
        &mut self,
        argument: &Argument,
        name: fn(&mut Self, &str) -> Result<Arg>,
    ) -> Result<Arg> {
        let mut tensors = |list: &[schema::Named]| {
            list.iter()
                .map(|it| name(self, &it.name))
                .collect::<Result<_>>()
                .map(Arg::List)
        };
        Ok(match argument {
            Argument::None(_) => Arg::NONE,
            Argument::Tensors(list) => tensors(list)?,
            Argument::NestedTensors(lists) => {
                Arg::List(lists.iter().map(|it| tensors(it)).collect::<Result<_>>()?)
            }
            Argument::Tensor(named) if !self.file.tensor_values.contains_key(&named.name) => {
                return Err(bad(format!(
                    "its graph does not describe the tensor `{}`",
                    named.name
                )));
            }
            Argument::Tensor(named) => name(self, &named.name)?,
            Argument::Computed(text) => name(self, text)?,
            Argument::Either(inner) => self.convert(inner, name)?,
            Argument::List(items) => Arg::List(self.each(items, name)?),
            Argument::Plain(json) => Arg::Const(constant(json, false)?),
            Argument::Floats(json) => Arg::Const(constant(json, true)?),
            Argument::DType(code) => Arg::Const(codes::dtype(*code)?.into()),
            Argument::MemoryFormat(code) => Arg::Const(codes::memory_format(*code)?),
            Argument::Layout(code) => Arg::Const(codes::layout(*code)?),
            Argument::Device(device) => Arg::Const(self.devices.moved(&device.r#type).into()),
            Argument::Object(_) => return Err(objects()),
            Argument::Graph { .. } | Argument::Operator(_) | Argument::Dict(_) => {
                return Err(bad(
                    "it has a graph, an operator or a dict in the place of a value",
                ));
            }
        })
    }

    /// By a name such as `torch.ops.aten.add.Tensor`.
    pub fn operator(&mut self, target: &str) -> Result<Operator> {
        if !self.operators.contains_key(target) {
            let name = qualified(target).ok_or_else(|| unknown(target))?;
            self.operators.insert(target.into(), Operator::find(&name)?);
        }
        Ok(self.operators[target])
    }

    pub fn results(&mut self, outputs: &[Argument]) -> Result<Vec<Arg>> {
        self.each(outputs, Self::define)
    }

    /// Gives the inputs that have no name those of `parameters`, by their positions.
    pub fn named<'f>(
        &mut self,
        inputs: &'f [NamedArgument],
        parameters: impl Iterator<Item = &'f str>,
    ) -> Result<HashMap<&'f str, Arg>> {
        let pairs = inputs.iter().zip(parameters.chain(std::iter::repeat("")));
        let name = |input: &'f NamedArgument, own| {
            if input.name.is_empty() {
                own
            } else {
                &*input.name
            }
        };
        pairs
            .map(|(input, own)| Ok((name(input, own), self.argument(&input.arg)?)))
            .collect()
    }

    /// All the arguments of a call.
    pub fn bind(&mut self, operator: Operator, inputs: &[NamedArgument]) -> Result<Vec<Arg>> {
        operator.bind(self.named(inputs, operator.parameters.iter().map(|it| &*it.name))?)
    }

    pub fn node(
        &mut self,
        name: &str,
        inputs: &[NamedArgument],
        outputs: &[Argument],
    ) -> Result<()> {
        if let Some(name) = name.strip_prefix("torch.ops.higher_order.") {
            return self.higher_order(name, inputs, outputs);
        }
        let (callee, args) = match qualified(name).map(|it| Builtin::find(&it)) {
            Some(Some(builtin)) => {
                let mut given = self.named(inputs, builtin.parameters.iter().copied())?;
                let args = builtin
                    .parameters
                    .iter()
                    .map(|it| given.remove(it).unwrap_or(Arg::NONE));
                (Callee::Builtin(builtin), args.collect())
            }
            Some(None) => {
                let operator = self.operator(name)?;
                (Callee::Operator(operator), self.bind(operator, inputs)?)
            }
            None => {
                let is_python = ["_operator.", "math.", "torch."]
                    .iter()
                    .any(|it| name.starts_with(it));
                let function =
                    Function::named(name).filter(|it| is_python && it.takes(inputs.len()));
                let callee =
                    Callee::Arithmetic(function.ok_or_else(|| unknown(name))?, name.into());
                (
                    callee,
                    self.each(inputs.iter().map(|it| &it.arg), Self::find)?,
                )
            }
        };
        let results = self.results(outputs)?;
        self.graph.nodes.push(Node::new(callee, args, results));
        Ok(())
    }
}

/// `aten::relu` for `torch.ops.aten.relu.default`.
fn qualified(target: &str) -> Option<String> {
    let name = target.strip_prefix("torch.ops.")?;
    Some(name.trim_end_matches(".default").replacen('.', "::", 1))
}

pub fn unknown(target: &str) -> Error {
    let remedy = match target.contains("functorch") {
        true => {
            "; it is a part of `vmap` or another function transform, which `run_decompositions({})` removes from the exported program"
        }
        false => "",
    };
    Error::new(
        ErrorKind::Unsupported,
        format!("its graph has a node `{target}`, which sconce cannot run{remedy}"),
    )
}

fn constant(json: &Json, is_float: bool) -> Result<Value> {
    let float = |json: &Json| json.as_f64().or_else(|| json.as_str()?.parse().ok());
    let value = match json {
        Json::Array(items) => Some(Value::List(
            items
                .iter()
                .map(|it| constant(it, is_float))
                .collect::<Result<_>>()?,
        )),
        Json::Object(_) => (float(&json["real"]).zip(float(&json["imag"])))
            .map(|(re, im)| Complex::new(re, im).into()),
        _ if is_float => float(json).map(Value::Float),
        Json::Bool(value) => Some((*value).into()),
        Json::String(text) => Some(text.into()),
        _ => json.as_i64().map(Value::Int),
    };
    value.ok_or_else(|| {
        bad(format!(
            "it has the constant `{:.60}`, which libtorch cannot take",
            json.to_string()
        ))
    })
}
