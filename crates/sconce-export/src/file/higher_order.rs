//! Lowers the nodes that take a graph or an operator.

use sconce_core::{DType, Error, Result, Tensor, Value};
use sconce_io::error::bad;

use super::lower::{Lowering, unknown};
use super::schema::{Argument, NamedArgument};
use crate::builtins::JOIN;
use crate::graph::{Arg, Callee, Control, Info, Node, ids};

fn malformed(name: &str) -> Error {
    bad(format!(
        "its `{name}` has arguments of a form that is not known"
    ))
}

impl Lowering<'_> {
    pub fn higher_order(
        &mut self,
        name: &str,
        inputs: &[NamedArgument],
        outputs: &[Argument],
    ) -> Result<()> {
        match name {
            "auto_functionalized_v2" => self.functionalized(inputs, outputs),
            "with_effects" => self.with_effects(inputs, outputs),
            "out_dtype" => self.out_dtype(inputs, outputs),
            "print" => self.print(inputs),
            _ => self.control(name, inputs, outputs),
        }
    }

    /// A call between a token that it takes and one that it gives. Nodes run in order anyway.
    fn with_effects(&mut self, inputs: &[NamedArgument], outputs: &[Argument]) -> Result<()> {
        let (
            [
                token,
                NamedArgument {
                    arg: Argument::Operator(name),
                    ..
                },
                inputs @ ..,
            ],
            [Argument::Tensor(next), outputs @ ..],
        ) = (inputs, outputs)
        else {
            return Err(malformed("with_effects"));
        };
        let token = self.argument(&token.arg)?.id();
        self.rename(
            &next.name,
            token
                .filter(|_| !name.ends_with("with_effects"))
                .ok_or_else(|| malformed("with_effects"))?,
        );
        self.node(name, inputs, outputs)
    }

    /// A call that computes in a dtype which holds its arguments and its result.
    fn out_dtype(&mut self, inputs: &[NamedArgument], outputs: &[Argument]) -> Result<()> {
        let [
            NamedArgument {
                arg: Argument::Operator(name),
                ..
            },
            dtype,
            inputs @ ..,
        ] = inputs
        else {
            return Err(malformed("out_dtype"));
        };
        let operator = self.operator(name)?;
        let mut args = self.bind(operator, inputs)?;
        let (Arg::Const(Value::DType(dtype)), &[Arg::Value(result)]) =
            (self.argument(&dtype.arg)?, &self.results(outputs)?[..])
        else {
            return Err(malformed("out_dtype"));
        };
        // A tensor without dimensions, or a number, only decides between integers and floats.
        let metas = Vec::from_iter(ids(&args).filter_map(|id| self.graph.meta(id)));
        let mut dimensioned = metas.iter().filter(|it| !it.sizes.is_empty());
        let wide = dimensioned.try_fold(dtype, |wide, it| Tensor::promote_types(wide, it.dtype))?;
        let has_float = args
            .iter()
            .any(|it| matches!(it, Arg::Const(Value::Float(_))));
        let mut choices = [wide]
            .into_iter()
            .chain(metas.iter().map(|it| it.dtype))
            .chain(has_float.then_some(DType::F32));
        let wide = choices.find(|it| it.is_floating_point()).unwrap_or(wide);
        let wide = if wide.is_floating_point() {
            Tensor::promote_types(wide, DType::F32)?
        } else {
            wide
        };

        for arg in &mut args {
            if let Some(id) = arg.id().filter(|&id| self.graph.meta(id).is_some()) {
                let converted = Arg::Value(self.graph.add_as(id, wide));
                let args = vec![
                    std::mem::replace(arg, converted.clone()),
                    Arg::Const(wide.into()),
                ];
                self.graph
                    .nodes
                    .push(Node::call("aten::to.dtype", args, converted)?);
            }
        }
        let computed = Arg::Value(self.graph.add_as(result, wide));
        let narrowing = Node::call(
            "aten::to.dtype",
            vec![computed.clone(), Arg::Const(dtype.into())],
            Arg::Value(result),
        )?;
        self.graph.nodes.extend([
            Node::new(Callee::Operator(operator), args, vec![computed]),
            narrowing,
        ]);
        Ok(())
    }

    /// It takes a template with fields such as `{}`, `{0}` and `{name}`, and their values.
    fn print(&mut self, inputs: &[NamedArgument]) -> Result<()> {
        let values = inputs
            .iter()
            .map(|it| self.argument(&it.arg))
            .collect::<Result<Vec<_>>>()?;
        let template = values
            .first()
            .and_then(|it| it.constant()?.as_str())
            .ok_or_else(|| malformed("print"))?;
        let (mut pieces, mut unnamed) = (Vec::new(), 1..);
        for piece in template.split_inclusive('}') {
            let (text, field) = piece
                .strip_suffix('}')
                .and_then(|it| it.rsplit_once('{'))
                .unzip();
            let position = field.and_then(|field| match field.split([':', '!']).next()? {
                "" => unnamed.next(),
                name => inputs
                    .iter()
                    .position(|it| it.name == name)
                    .or(name.parse().ok().map(|it: u32| it as usize + 1)),
            });
            match text.zip(position.and_then(|it| values.get(it))) {
                Some((text, value)) => pieces.extend([Arg::Const(text.into()), value.clone()]),
                None => pieces.push(Arg::Const(piece.into())),
            }
        }
        let name = format!("text_{}", self.graph.values.len());
        let text = Arg::Value(self.graph.add(Info { name, meta: None }));
        let joining = Node::new(
            Callee::Builtin(&JOIN),
            vec![Arg::List(pieces)],
            vec![text.clone()],
        );
        self.graph
            .nodes
            .extend([joining, Node::call("aten::_print", vec![text], Arg::NONE)?]);
        Ok(())
    }

    fn control(
        &mut self,
        name: &str,
        inputs: &[NamedArgument],
        outputs: &[Argument],
    ) -> Result<()> {
        let (mut graphs, mut rest) = (Vec::new(), Vec::new());
        for input in inputs {
            match &input.arg {
                Argument::Graph { graph } => graphs.push(self.subgraph(graph)?),
                // These are for a compiler.
                Argument::Dict(entries) if entries.is_empty() || input.name == "hints" => {}
                Argument::Dict(_) | Argument::Operator(_) => {
                    return Err(unknown(&format!("higher_order.{name}")));
                }
                other => rest.push(self.argument(other)?.into_items()),
            }
        }
        let setting = |position: usize| match rest.get(position).map(Vec::as_slice) {
            Some([Arg::Const(value)]) => Ok(value),
            _ => Err(malformed(name)),
        };
        let is_on = |position| setting(position)?.as_bool().ok_or_else(|| malformed(name));
        let count = |position: usize| {
            rest.get(position)
                .map(Vec::len)
                .ok_or_else(|| malformed(name))
        };
        // With the number of its graphs, and of the first lists that are no operands.
        let (control, wanted, settings) = match name {
            "cond" => (Control::Cond, 2, 0),
            "while_loop" => (Control::While { carried: count(0)? }, 2, 0),
            "map_impl" => (
                Control::Scan {
                    carried: 0,
                    sliced: count(0)?,
                },
                1,
                0,
            ),
            "scan" => (
                Control::Scan {
                    carried: count(0)?,
                    sliced: count(1)?,
                },
                1,
                0,
            ),
            "associative_scan" => (Control::Accumulate { sliced: count(0)? }, 1, 0),
            "invoke_subgraph" => (Control::Call, 1, 1),
            "hints_wrapper" | "strict_mode" | "wrap" => (Control::Call, 1, 0),
            "wrap_with_set_grad_enabled" => (Control::Grad(is_on(0)?), 1, 1),
            "wrap_with_autocast" => {
                let kind = setting(0)?.as_str().ok_or_else(|| malformed(name))?;
                let dtype = match setting(1)? {
                    Value::DType(dtype) => *dtype,
                    _ if kind == "cpu" => DType::BF16,
                    _ => DType::F16,
                };
                // A region for a GPU had no effect on a model that was on the CPU.
                let control = match kind == "cpu" || self.devices.keeps_cpu {
                    true => Control::Autocast(self.devices.moved(kind), is_on(2)?.then_some(dtype)),
                    false => Control::Call,
                };
                (control, 1, 4)
            }
            _ => return Err(unknown(&format!("higher_order.{name}"))),
        };
        let operands = Vec::from_iter(rest.into_iter().skip(settings).flatten());
        if graphs.len() != wanted || !graphs.iter().all(|it| control.takes(operands.len(), it)) {
            return Err(malformed(name));
        }
        let results = self
            .results(outputs)?
            .into_iter()
            .flat_map(Arg::into_items)
            .collect();
        self.graph.nodes.push(Node::new(
            Callee::Control(control, graphs),
            operands,
            results,
        ));
        Ok(())
    }
}
