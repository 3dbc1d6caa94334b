//! A graph in the form that runs, and that the passes of `optimize` rewrite.

mod control;
mod effects;
mod fused;
mod literals;
mod meta;
mod operator;
mod print;
mod run;
mod verify;

use std::sync::Arc;

use sconce_core::{DType, Result, Tensor, Value};

use crate::builtins::Builtin;
use crate::formula::Function;
use crate::kernels::{Layer, Recurrent};
pub use control::Control;
pub use effects::Effects;
pub use fused::Fused;
use literals::Literals;
pub use meta::{Dim, Meta};
pub use operator::Operator;
pub use print::show;
pub use run::{Context, Frame, number};

/// A position in [`Graph::values`].
pub type Id = usize;

/// A value itself, if the program holds it. The graph may write to such a tensor.
pub type Constant = Option<Arc<Value>>;

#[derive(Clone, Default)]
pub struct Graph {
    pub values: Vec<Info>,
    /// One for each value. A program takes them out, so that its forks can share the rest.
    pub constants: Vec<Constant>,
    /// The constants from the file, by the storage that they lie in there.
    pub blocks: Vec<Arc<[Id]>>,
    pub inputs: Vec<Arg>,
    pub nodes: Vec<Node>,
    pub outputs: Vec<Arg>,
}

/// What is known of a value before the graph runs.
#[derive(Clone)]
pub struct Info {
    pub name: String,
    /// Every tensor has it.
    pub meta: Option<Arc<Meta>>,
}

/// An argument of a node. As a result, it says where the parts of a value go.
#[derive(Clone)]
pub enum Arg {
    Value(Id),
    /// It holds no tensor.
    Const(Value),
    List(Vec<Arg>),
}

impl Arg {
    pub const NONE: Self = Self::Const(Value::None);

    pub fn id(&self) -> Option<Id> {
        match self {
            Self::Value(id) => Some(*id),
            _ => None,
        }
    }

    pub fn constant(&self) -> Option<&Value> {
        match self {
            Self::Const(value) => Some(value),
            _ => None,
        }
    }

    pub fn int(&self) -> Option<i64> {
        self.constant()?.as_int()
    }

    pub fn float(&self) -> Option<f64> {
        self.constant()?.as_float()
    }

    pub fn is_false(&self) -> bool {
        matches!(self, Self::Const(Value::Bool(false)))
    }

    /// The items of a list, or else itself.
    pub fn into_items(self) -> Vec<Self> {
        match self {
            Self::List(items) => items,
            Self::Const(Value::List(items)) => items.into_iter().map(Self::Const).collect(),
            other => vec![other],
        }
    }
}

/// The values that these mention, in order.
pub fn ids(args: &[Arg]) -> std::vec::IntoIter<Id> {
    let mentioned = |arg: &Arg| match arg {
        Arg::List(items) => ids(items),
        other => Vec::from_iter(other.id()).into_iter(),
    };
    Vec::from_iter(args.iter().flat_map(mentioned)).into_iter()
}

/// Replaces each mention of a value.
pub fn replace(args: &mut [Arg], replacement: &impl Fn(Id) -> Arg) {
    for arg in args {
        match arg {
            Arg::Value(id) => *arg = replacement(*id),
            Arg::List(items) => replace(items, replacement),
            Arg::Const(_) => {}
        }
    }
}

#[derive(Clone)]
pub enum Callee {
    Operator(Operator),
    Builtin(&'static Builtin),
    /// With its name.
    Arithmetic(Function, String),
    Control(Control, Vec<Graph>),
    /// It takes an input, and perhaps a tensor to add.
    Layer(Layer),
    /// Lays a tensor out with its dimensions in this order, unless it is so already.
    Arrange(Vec<i64>),
    /// It takes an input, and its states.
    Recurrent(Recurrent),
    Fused(Box<Fused>),
}

impl Callee {
    pub fn layers(&self) -> &[Layer] {
        match self {
            Self::Layer(layer) => std::slice::from_ref(layer),
            Self::Recurrent(recurrent) => &recurrent.layers,
            _ => &[],
        }
    }

    pub fn layers_mut(&mut self) -> &mut [Layer] {
        match self {
            Self::Layer(layer) => std::slice::from_mut(layer),
            Self::Recurrent(recurrent) => &mut recurrent.layers,
            _ => &mut [],
        }
    }
}

#[derive(Clone)]
pub struct Node {
    pub callee: Callee,
    pub args: Vec<Arg>,
    pub results: Vec<Arg>,
    /// Why `optimize` left it as it is.
    pub note: Option<&'static str>,
    /// The values that nothing needs after it.
    frees: Vec<Id>,
    literals: Option<Arc<Literals>>,
}

impl Node {
    pub fn new(callee: Callee, args: Vec<Arg>, results: Vec<Arg>) -> Self {
        Self {
            callee,
            args,
            results,
            note: None,
            frees: Vec::new(),
            literals: None,
        }
    }

    /// A call of the named operator with its leading arguments.
    pub fn call(name: &str, args: Vec<Arg>, result: Arg) -> Result<Self> {
        let operator = Operator::find(name)?;
        let names = operator
            .parameters
            .iter()
            .map(|parameter| parameter.name.as_str());
        Ok(Self::new(
            Callee::Operator(operator),
            operator.bind(names.zip(args).collect())?,
            vec![result],
        ))
    }

    pub fn operator(&self) -> Option<Operator> {
        match self.callee {
            Callee::Operator(operator) => Some(operator),
            _ => None,
        }
    }

    /// Its operator's name after `aten::`, with the overload; or else nothing.
    pub fn aten(&self) -> &'static str {
        self.operator()
            .and_then(|it| it.name.strip_prefix("aten::"))
            .unwrap_or_default()
    }

    pub fn arg(&self, name: &str) -> Option<&Arg> {
        self.args.get(self.operator()?.position(name)?)
    }

    pub fn input(&self) -> Option<Id> {
        self.args.first()?.id()
    }

    pub fn result(&self) -> Option<Id> {
        self.results.first()?.id()
    }
}

impl Graph {
    pub fn add(&mut self, info: Info) -> Id {
        self.values.push(info);
        self.constants.push(None);
        self.values.len() - 1
    }

    /// A new value with the dtype and the sizes of `like`.
    pub fn add_like(&mut self, like: Id) -> Id {
        let Info { name, meta, .. } = &self.values[like];
        self.add(Info {
            name: format!("{name}_{}", self.values.len()),
            meta: meta.clone(),
        })
    }

    /// A new value with the sizes of `like`.
    pub fn add_as(&mut self, like: Id, dtype: DType) -> Id {
        let id = self.add_like(like);
        (self.values[id].meta.iter_mut()).for_each(|meta| Arc::make_mut(meta).dtype = dtype);
        id
    }

    /// Appends a call whose result is like `like`.
    pub fn append(&mut self, name: &str, args: Vec<Arg>, like: Id) -> Result<Arg> {
        let result = Arg::Value(self.add_like(like));
        self.nodes.push(Node::call(name, args, result.clone())?);
        Ok(result)
    }

    pub fn meta(&self, id: Id) -> Option<&Meta> {
        self.values[id].meta.as_deref()
    }

    /// The tensor, if the program holds it.
    pub fn tensor(&self, id: Id) -> Option<&Tensor> {
        self.constants[id].as_ref()?.as_tensor()
    }

    /// Whether `value` has the dtype and the fixed sizes that are known for `id`.
    pub fn describes(&self, id: Id, value: &Value) -> bool {
        match (self.meta(id), value.as_tensor()) {
            (Some(meta), Some(tensor)) => {
                meta.dtype == tensor.dtype()
                    && meta.fixed().is_some_and(|it| tensor.shape()[..] == it)
            }
            (meta, tensor) => meta.is_none() && tensor.is_none(),
        }
    }

    /// How often each value is an argument or an output.
    pub fn uses(&self) -> Vec<usize> {
        let mut uses = vec![0; self.values.len()];
        let lists = self
            .nodes
            .iter()
            .map(|node| &node.args)
            .chain([&self.outputs]);
        lists
            .flat_map(|args| ids(args))
            .for_each(|id| uses[id] += 1);
        uses
    }

    /// Converts the constant arguments, and has each value freed after its last use. Call it after every change.
    pub fn prepare(&mut self) {
        let mut is_needed = vec![false; self.values.len()];
        ids(&self.outputs).for_each(|id| is_needed[id] = true);
        for node in self.nodes.iter_mut().rev() {
            node.literals = Some(Arc::new(Literals::new(&node.args)));
            node.frees = ids(&node.results).chain(ids(&node.args)).collect();
            node.frees
                .retain(|&id| !std::mem::replace(&mut is_needed[id], true));
        }
    }
}
