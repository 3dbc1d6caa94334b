//! Turns a graph of the file into one that runs: names become numbers, and defaults are filled in.

use std::collections::HashMap;
use std::sync::Arc;

use sconce_core::{Complex, Error, ErrorKind, Result, Value};
use sconce_io::__private::bad;
use serde_json::Value as Json;

use super::codes::{self, Devices};
use super::objects;
use super::schema::{self, Argument, NamedArgument, STRIDED, SymInt};
use crate::formula::Function;
use crate::graph::{Arg, Control, Graph, Id, Info, Meta, Node, Operator, Target};

/// The operators that are looked up already, by the file's names.
type Operators = HashMap<String, &'static Operator>;

pub struct Lowering<'a> {
    file: &'a schema::Graph,
    devices: Devices,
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
            this.node(node)?;
        }
        this.graph.outputs = this.each(&file.outputs, Self::find)?;
        this.graph.plan_frees();
        Ok(this.graph)
    }

    fn define(&mut self, name: &str) -> Result<Arg> {
        let meta = self.file.tensor_values.get(name).map(|meta| -> Result<_> {
            Ok(Arc::new(Meta {
                dtype: codes::dtype(meta.dtype)?,
                device: self.devices.moved(&meta.device.r#type),
                sizes: meta.sizes.clone(),
                strides: (meta.strides.iter().map(SymInt::example))
                    .collect::<Option<Vec<_>>>()
                    .filter(|strides| meta.layout == STRIDED && strides.len() == meta.sizes.len()),
            }))
        });
        let id = self.graph.add(Info {
            name: name.into(),
            meta: meta.transpose()?,
            constant: None,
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
            Argument::Graph { .. } | Argument::Operator(_) => {
                return Err(bad("it has a graph or an operator in the place of a value"));
            }
        })
    }

    /// By a name such as `torch.ops.aten.add.Tensor`.
    pub fn operator(&mut self, target: &str) -> Result<&'static Operator> {
        if !self.operators.contains_key(target) {
            let name = target
                .strip_prefix("torch.ops.")
                .ok_or_else(|| unknown(target))?;
            let name = name.trim_end_matches(".default").replacen('.', "::", 1);
            self.operators.insert(target.into(), Operator::find(&name)?);
        }
        Ok(self.operators[target])
    }

    pub fn results(&mut self, node: &schema::Node) -> Result<Vec<Arg>> {
        self.each(&node.outputs, Self::define)
    }

    fn node(&mut self, node: &schema::Node) -> Result<()> {
        let name = node.target.as_str();
        let (target, args) = match name.strip_prefix("torch.ops.higher_order.") {
            Some("auto_functionalized_v2") => return self.functionalized(node),
            Some(control) => self.control(control, &node.inputs)?,
            None if name.starts_with("torch.ops.") => {
                let operator = self.operator(name)?;
                let given = node
                    .inputs
                    .iter()
                    .map(|it| Ok((it.name.as_str(), self.argument(&it.arg)?)));
                (
                    Target::Operator(operator),
                    operator.bind(given.collect::<Result<_>>()?)?,
                )
            }
            None => {
                let is_python = ["_operator.", "math.", "torch."]
                    .iter()
                    .any(|it| name.starts_with(it));
                let function =
                    Function::named(name).filter(|it| is_python && it.takes(node.inputs.len()));
                let target =
                    Target::Arithmetic(function.ok_or_else(|| unknown(name))?, name.into());
                (
                    target,
                    self.each(node.inputs.iter().map(|it| &it.arg), Self::find)?,
                )
            }
        };
        let mut results = self.results(node)?;
        if let Target::Control(..) = target {
            results = results.into_iter().flat_map(Arg::into_items).collect();
        }
        self.graph.nodes.push(Node::new(target, args, results));
        Ok(())
    }

    fn control(&mut self, name: &str, inputs: &[NamedArgument]) -> Result<(Target, Vec<Arg>)> {
        const KNOWN: [&str; 6] = [
            "cond",
            "while_loop",
            "map_impl",
            "scan",
            "wrap_with_set_grad_enabled",
            "wrap_with_autocast",
        ];
        if !KNOWN.contains(&name) {
            return Err(unknown(&format!("higher_order.{name}")));
        }
        let (mut graphs, mut rest) = (Vec::new(), Vec::new());
        for input in inputs {
            match &input.arg {
                Argument::Graph { graph } => {
                    graphs.push(Lowering::graph(graph, self.devices, self.operators)?)
                }
                other => rest.push(self.argument(other)?.into_items()),
            }
        }
        let malformed = || {
            bad(format!(
                "its `{name}` has arguments of a form that is not known"
            ))
        };
        let setting = |position: usize| match rest.get(position).map(Vec::as_slice) {
            Some([Arg::Const(value)]) => Ok(value),
            _ => Err(malformed()),
        };
        let is_on = |position| setting(position)?.as_bool().ok_or_else(malformed);
        // How many of the lists are settings, and how many operands the subgraphs are not given.
        let (control, settings, own) = match (name, &rest[..], graphs.len()) {
            ("cond", [test, _], 2) if test.len() == 1 => (Control::Cond, 0, 1),
            ("while_loop", [carried, _], 2) => (
                Control::While {
                    carried: carried.len(),
                },
                0,
                0,
            ),
            ("map_impl", [rows, _], 1) => (
                Control::Scan {
                    carried: 0,
                    sliced: rows.len(),
                },
                0,
                0,
            ),
            ("scan", [carried, rows, _], 1) => (
                Control::Scan {
                    carried: carried.len(),
                    sliced: rows.len(),
                },
                0,
                0,
            ),
            ("wrap_with_set_grad_enabled", _, 1) => (Control::Grad(is_on(0)?), 1, 0),
            ("wrap_with_autocast", _, 1) => {
                let kind = setting(0)?.as_str().ok_or_else(malformed)?;
                let dtype = match setting(1)? {
                    Value::DType(dtype) => *dtype,
                    _ if kind == "cpu" => sconce_core::DType::BF16,
                    _ => sconce_core::DType::F16,
                };
                // A region for a GPU had no effect on a model that was on the CPU.
                let control = match kind == "cpu" || self.devices.keeps_cpu {
                    true => Control::Autocast(self.devices.moved(kind), is_on(2)?.then_some(dtype)),
                    false => Control::Call,
                };
                (control, 4, 0)
            }
            _ => return Err(malformed()),
        };
        let operands = Vec::from_iter(rest.into_iter().skip(settings).flatten());
        if graphs
            .iter()
            .any(|graph| graph.inputs.len() + own != operands.len())
        {
            return Err(malformed());
        }
        Ok((Target::Control(control, graphs), operands))
    }
}

fn unknown(target: &str) -> Error {
    Error::new(
        ErrorKind::Unsupported,
        format!("its graph has a node `{target}`, which sconce cannot run"),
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
