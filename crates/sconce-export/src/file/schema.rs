//! The JSON that `torch.export.save` writes, as far as it is needed to run a program.

use std::collections::HashMap;

use serde::Deserialize;
use serde::de::IgnoredAny;

use crate::graph::Dim;

/// The newest version that is known. An earlier one with the same major number only lacks fields.
pub const VERSION: Version = Version {
    major: 8,
    minor: 20,
};

#[derive(Deserialize)]
pub struct Version {
    pub major: u32,
    pub minor: u32,
}

#[derive(Deserialize)]
pub struct Versioned {
    pub schema_version: Version,
}

#[derive(Deserialize)]
pub struct Program {
    pub graph_module: Module,
    pub range_constraints: HashMap<String, Range>,
    #[serde(default)]
    pub guards_code: Vec<String>,
}

#[derive(Clone, Copy, Default, Deserialize)]
pub struct Range {
    pub min_val: Option<i64>,
    pub max_val: Option<i64>,
}

#[derive(Deserialize)]
pub struct Module {
    pub graph: Graph,
    pub signature: Signature,
    pub module_call_graph: Vec<ModuleCall>,
    #[serde(default)]
    pub treespec_namedtuple_fields: HashMap<String, NamedTuple>,
}

#[derive(Deserialize)]
pub struct NamedTuple {
    pub field_names: Vec<String>,
}

#[derive(Deserialize)]
pub struct ModuleCall {
    pub signature: Option<CallSignature>,
}

#[derive(Deserialize)]
pub struct CallSignature {
    pub in_spec: String,
    pub out_spec: String,
    pub forward_arg_names: Option<Vec<String>>,
}

/// A container, or a leaf if it has no type.
#[derive(Deserialize)]
pub struct Tree {
    pub r#type: Option<String>,
    pub context: serde_json::Value,
    pub children_spec: Vec<Tree>,
}

#[derive(Deserialize)]
pub struct Signature {
    pub input_specs: Vec<InputSpec>,
    pub output_specs: Vec<OutputSpec>,
}

#[derive(Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum InputSpec {
    UserInput(IgnoredAny),
    ConstantInput(IgnoredAny),
    Parameter(Named),
    #[serde(alias = "buffer", alias = "tensor_constant")]
    Stored(Named),
    /// An empty tensor, which only keeps the nodes with side effects in their order.
    Token(IgnoredAny),
    CustomObj(IgnoredAny),
}

#[derive(Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum OutputSpec {
    #[serde(
        alias = "loss_output",
        alias = "gradient_to_parameter",
        alias = "gradient_to_user_input"
    )]
    UserOutput(IgnoredAny),
    #[serde(alias = "parameter_mutation")]
    BufferMutation(Named),
    UserInputMutation(Named),
    Token(IgnoredAny),
}

#[derive(Deserialize)]
pub struct Named {
    #[serde(alias = "parameter_name", alias = "buffer_name")]
    #[serde(alias = "tensor_constant_name", alias = "user_input_name")]
    pub name: String,
}

#[derive(Deserialize)]
pub struct Graph {
    pub inputs: Vec<Argument>,
    pub outputs: Vec<Argument>,
    pub nodes: Vec<Node>,
    pub tensor_values: HashMap<String, TensorMeta>,
    pub sym_int_values: HashMap<String, SymInt>,
}

#[derive(Deserialize)]
pub struct Node {
    pub target: String,
    pub inputs: Vec<NamedArgument>,
    pub outputs: Vec<Argument>,
}

#[derive(Deserialize)]
pub struct NamedArgument {
    pub name: String,
    pub arg: Argument,
}

#[derive(Deserialize)]
pub enum Argument {
    #[serde(rename = "as_none")]
    None(IgnoredAny),
    #[serde(rename = "as_tensor")]
    Tensor(Named),
    #[serde(rename = "as_tensors")]
    Tensors(Vec<Named>),
    #[serde(rename = "as_nested_tensors")]
    NestedTensors(Vec<Vec<Named>>),
    /// A number that a node computes.
    #[serde(rename = "as_name")]
    Computed(String),
    #[serde(
        rename = "as_sym_int",
        alias = "as_sym_float",
        alias = "as_sym_bool",
        alias = "as_optional_tensor"
    )]
    Either(Box<Argument>),
    #[serde(
        rename = "as_sym_ints",
        alias = "as_sym_floats",
        alias = "as_sym_bools",
        alias = "as_optional_tensors"
    )]
    List(Vec<Argument>),
    #[serde(
        rename = "as_int",
        alias = "as_ints",
        alias = "as_int_lists",
        alias = "as_bool"
    )]
    #[serde(alias = "as_bools", alias = "as_string", alias = "as_strings")]
    Plain(serde_json::Value),
    /// Those that are not finite are strings.
    #[serde(
        rename = "as_float",
        alias = "as_floats",
        alias = "as_float_lists",
        alias = "as_complex"
    )]
    Floats(serde_json::Value),
    #[serde(rename = "as_scalar_type")]
    DType(u32),
    #[serde(rename = "as_memory_format")]
    MemoryFormat(u32),
    #[serde(rename = "as_layout")]
    Layout(u32),
    #[serde(rename = "as_device")]
    Device(Device),
    #[serde(rename = "as_graph")]
    Graph { graph: Box<Graph> },
    #[serde(rename = "as_operator")]
    Operator(String),
    #[serde(rename = "as_string_to_argument")]
    Dict(HashMap<String, IgnoredAny>),
    #[serde(rename = "as_custom_obj")]
    Object(IgnoredAny),
}

#[derive(Clone, Deserialize, PartialEq)]
pub struct Device {
    pub r#type: String,
}

#[derive(Deserialize)]
pub struct TensorMeta {
    pub dtype: u32,
    pub sizes: Vec<SymInt>,
    pub strides: Vec<SymInt>,
    pub storage_offset: SymInt,
    pub device: Device,
    pub layout: u32,
    #[serde(default)]
    pub requires_grad: bool,
}

pub const STRIDED: u32 = 7;

#[derive(Deserialize)]
pub enum SymInt {
    #[serde(rename = "as_int")]
    Fixed(i64),
    #[serde(rename = "as_expr")]
    Formula {
        expr_str: String,
        hint: Option<Box<SymInt>>,
    },
}

impl SymInt {
    pub fn dim(&self) -> Dim {
        match self {
            Self::Fixed(size) => Dim::Fixed(*size),
            Self::Formula { expr_str, hint } => Dim::Dynamic {
                formula: expr_str.clone(),
                example: hint.as_ref().and_then(|hint| hint.dim().fixed()),
            },
        }
    }
}

#[derive(Deserialize)]
pub struct Payloads {
    pub config: HashMap<String, Payload>,
}

#[derive(Deserialize)]
pub struct Payload {
    pub path_name: String,
    pub use_pickle: bool,
    pub tensor_meta: Option<TensorMeta>,
}
