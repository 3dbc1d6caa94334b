//! Writes the archive that `torch.export.load` opens.

use std::collections::HashMap;
use std::io::Write;

use sconce_core::{DType, Device, Error, ErrorKind, Layout, Result, Storage, Tensor, Value};
use sconce_io::FileFormat;
use sconce_io::files::archive::Writer;
use serde_json::{Map, Value as Json, json};

use super::codes;
use crate::graph::show;
use crate::memory::{bytes_of, view_of};

/// The members that describe a program, with `{}` for its name. The others hold storages.
pub const DESCRIPTIONS: [&str; 4] = [
    "models/{}.json",
    "data/weights/{}_weights_config.json",
    "data/constants/{}_constants_config.json",
    "data/sample_inputs/{}.pt",
];

/// The earliest version of the schema that a listed release writes.
const MINOR_VERSION: u32 = 17;

/// Writes members that are at hand, and then the whole storage of each tensor, under the name that it has.
pub fn archive<'a>(
    output: &mut dyn Write,
    members: &[(String, Vec<u8>)],
    storages: impl Iterator<Item = (&'a str, &'a Tensor)>,
) -> Result<()> {
    /// So many bytes of a storage are copied at a time.
    const CHUNK: i64 = 1 << 22;
    let mut zip = Writer::new(output);
    let fixed = [
        ("archive_format", "pt2"),
        ("archive_version", "0"),
        (".data/version", "6\n"),
        ("byteorder", "little"),
    ];
    let fixed = fixed.map(|(name, text)| (name, text.as_bytes()));
    for (name, bytes) in fixed
        .into_iter()
        .chain(members.iter().map(|it| (&*it.0, &*it.1)))
    {
        zip.add(&format!("model/{name}"), bytes)?;
    }
    for (name, tensor) in storages {
        zip.add_with(&format!("model/{name}"), |member| {
            let mut chunks = bytes_of(tensor)?.split(CHUNK, 0)?.into_iter();
            chunks.try_for_each(|chunk| Ok(member.write_all(&chunk.to_bytes()?)?))
        })?;
    }
    zip.finish()
}

/// What a stored tensor is to a program.
#[derive(Clone, Copy, PartialEq)]
pub enum Role {
    Parameter,
    Buffer { is_persistent: bool },
    Constant,
}

/// The stored tensors of a new program.
#[derive(Default)]
pub struct Packing {
    /// Each one's name in the graph, and what it is.
    inputs: Vec<(String, Json)>,
    /// The state dict, and the constants.
    lists: [Map<String, Json>; 2],
    /// The name of a storage in each list that has it.
    names: HashMap<(Storage, usize), String>,
    storages: Vec<(String, Tensor)>,
}

impl Packing {
    /// It returns the tensor's name in the graph, and its description.
    pub fn store(
        &mut self,
        key: Option<&str>,
        role: Role,
        tensor: &Tensor,
    ) -> Result<(String, Json)> {
        let number = self.inputs.len();
        let key = key.map_or(format!("lifted_tensor_{number}"), str::to_owned);
        if tensor.layout() != Layout::Strided
            || tensor.is_nested()
            || tensor.device() == Device::Meta
        {
            return Err(Error::new(
                ErrorKind::Unsupported,
                format!("`{key}` is no dense tensor with values, so a program cannot hold it"),
            ));
        }
        let word = key
            .replace(|it: char| !it.is_ascii_alphanumeric(), "_")
            .to_lowercase();
        let name = format!("w{number}_{word}");
        let (storage, arg) = (tensor.storage()?, named(&name));
        let spec = match role {
            Role::Parameter => json!({"parameter": {"arg": arg, "parameter_name": key}}),
            Role::Buffer { is_persistent } => {
                json!({"buffer": {"arg": arg, "buffer_name": key, "persistent": is_persistent}})
            }
            Role::Constant => json!({"tensor_constant": {"arg": arg, "tensor_constant_name": key}}),
        };
        let list = usize::from(matches!(
            role,
            Role::Constant
                | Role::Buffer {
                    is_persistent: false
                }
        ));
        let member = self.names.entry((storage, list)).or_insert_with(|| {
            let [folder, kind] = [["weights", "weight"], ["constants", "tensor"]][list];
            self.storages.push((
                format!("data/{folder}/{kind}_{number}"),
                tensor.shallow_clone(),
            ));
            format!("{kind}_{number}")
        });
        let (view, int) = (view_of(tensor)?, |it: &i64| json!({"as_int": it}));
        let [sizes, strides] = [&view.shape, &view.strides].map(|it| it.iter().map(int).collect());
        let mut meta = tensor_meta(
            (view.dtype, tensor.device(), Layout::Strided),
            sizes,
            strides,
            int(&view.offset),
        )?;
        meta["requires_grad"] = (role == Role::Parameter && tensor.requires_grad()).into();
        let payload = json!({"path_name": member, "is_param": role == Role::Parameter, "use_pickle": false, "tensor_meta": meta});
        self.lists[list].insert(key, payload);
        self.inputs.push((name.clone(), spec));
        Ok((name, meta))
    }

    /// The whole file, for a graph that lacks only its inputs and outputs, which have these names.
    pub fn finish(
        self,
        mut graph: Json,
        ranges: Json,
        [inputs, outputs]: [&[String]; 2],
        examples: &[Tensor],
    ) -> Result<Vec<u8>> {
        let tensor = |name: &String| json!({"as_tensor": named(name)});
        graph["inputs"] = (self.inputs.iter().map(|it| &it.0).chain(inputs).map(tensor)).collect();
        graph["outputs"] = outputs.iter().map(tensor).collect();
        for table in ["sym_float_values", "custom_obj_values"] {
            graph[table] = json!({});
        }
        graph["is_single_tensor_return"] = false.into();
        let tree = |kind: Json, context: Json, items: Vec<Json>| json!({"type": kind, "context": context, "children_spec": items});
        let tuple = |items| tree("builtins.tuple".into(), "null".into(), items);
        let leaves = |count| vec![tree(Json::Null, Json::Null, Vec::new()); count];
        let arguments = tuple(vec![
            tuple(leaves(inputs.len())),
            tree("builtins.dict".into(), "[]".into(), Vec::new()),
        ]);
        let result = if outputs.len() == 1 {
            leaves(1).remove(0)
        } else {
            tuple(leaves(outputs.len()))
        };
        let given = inputs
            .iter()
            .map(|it| json!({"user_input": {"arg": tensor(it)}}));
        let (major, minor, patch) = sconce_core::build_info()?.version;
        let program = json!({
            "graph_module": {
                "graph": graph,
                "signature": {
                    "input_specs": Vec::from_iter(self.inputs.iter().map(|it| it.1.clone()).chain(given)),
                    "output_specs": Vec::from_iter(outputs.iter().map(|it| json!({"user_output": {"arg": tensor(it)}}))),
                },
                "module_call_graph": [{"fqn": "", "signature": {
                    "inputs": [],
                    "outputs": [],
                    "in_spec": json!([1, arguments]).to_string(),
                    "out_spec": json!([1, result]).to_string(),
                    "forward_arg_names": inputs,
                }}],
                "metadata": {},
                "treespec_namedtuple_fields": {},
            },
            "opset_version": {"aten": 10},
            "range_constraints": ranges,
            "schema_version": {"major": super::schema::VERSION.major, "minor": MINOR_VERSION},
            "verifiers": ["TRAINING"],
            "torch_version": format!("{major}.{minor}.{patch}"),
            "guards_code": [],
        });
        // The examples may be private data, and PyTorch needs only their shapes.
        let zeros = examples.iter().map(|it| it.zeros_like().map(Value::Tensor));
        let (samples, mut pickled) = (
            Value::Tuple(vec![
                Value::Tuple(zeros.collect::<Result<_>>()?),
                Value::Dict(Vec::new()),
            ]),
            Vec::new(),
        );
        sconce_io::save_to(samples, &mut pickled, FileFormat::Torch)?;
        let [weights, constants] = self.lists.map(|it| json!({"config": it}));
        let contents = [program, weights, constants]
            .map(|it| it.to_string().into_bytes())
            .into_iter()
            .chain([pickled]);
        let members = Vec::from_iter(
            DESCRIPTIONS
                .iter()
                .map(|it| it.replace("{}", "model"))
                .zip(contents),
        );
        let mut file = Vec::new();
        archive(
            &mut file,
            &members,
            self.storages.iter().map(|it| (&*it.0, &it.1)),
        )?;
        Ok(file)
    }
}

pub fn named(name: &str) -> Json {
    json!({"name": name})
}

fn device(device: Device) -> Json {
    let text = device.to_string();
    let (kind, index) = text.split_once(':').unwrap_or((&text, ""));
    json!({"type": kind, "index": index.parse::<u8>().ok()})
}

pub fn tensor_meta(
    (dtype, on, layout): (DType, Device, Layout),
    sizes: Vec<Json>,
    strides: Vec<Json>,
    offset: Json,
) -> Result<Json> {
    Ok(json!({
        "dtype": codes::of_dtype(dtype)?,
        "sizes": sizes,
        "requires_grad": false,
        "device": device(on),
        "strides": strides,
        "storage_offset": offset,
        "layout": codes::number_of("layout", layout as i64, codes::layout)?,
    }))
}

/// An argument that holds no tensor, whose type in the schema is `kind`.
pub fn constant(value: &Value, kind: &str) -> Result<Json> {
    // JSON has no number for these.
    let float = |it: f64| match it {
        f64::INFINITY => json!("Infinity"),
        f64::NEG_INFINITY => json!("-Infinity"),
        _ if it.is_nan() => json!("NaN"),
        _ => json!(it),
    };
    let refusal = || {
        Error::new(
            ErrorKind::Unsupported,
            format!("a file cannot hold {} as a {kind}", show(value)),
        )
    };
    let each = |key: &str, item: &dyn Fn(&Value) -> Option<Json>| {
        let items: Option<Vec<_>> = value
            .as_slice()
            .unwrap_or_default()
            .iter()
            .map(item)
            .collect();
        items.map(|it| json!({key: it})).ok_or_else(refusal)
    };
    Ok(match (value, kind) {
        (Value::None, _) => json!({"as_none": true}),
        (&Value::Int(code), "ScalarType") => {
            json!({"as_scalar_type": codes::of_dtype(sconce_core::raw::dtype_from_code(code).ok_or_else(refusal)?)?})
        }
        (&Value::Int(code), "Layout") => {
            json!({"as_layout": codes::number_of("layout", code, codes::layout)?})
        }
        (&Value::Int(code), "MemoryFormat") => {
            json!({"as_memory_format": codes::number_of("memory format", code, codes::memory_format)?})
        }
        (Value::Bool(it), _) => json!({"as_bool": it}),
        (Value::Int(it), _) => json!({"as_int": it}),
        (Value::Float(it), _) => json!({"as_float": float(*it)}),
        (Value::Complex(it), _) => {
            json!({"as_complex": {"real": float(it.re), "imag": float(it.im)}})
        }
        (Value::String(it), _) => json!({"as_string": it}),
        (Value::Device(it), _) => json!({"as_device": device(*it)}),
        (Value::List(_), "Tensor[]") => each("as_tensors", &|_| None)?,
        (Value::List(_), "Tensor?[]") => {
            each("as_optional_tensors", &|_| Some(json!({"as_none": true})))?
        }
        (Value::List(_), "bool[]") => each("as_bools", &|it| it.as_bool().map(Json::from))?,
        (Value::List(_), "str[]") => each("as_strings", &|it| it.as_str().map(Json::from))?,
        (Value::List(items), _)
            if kind == "float[]" || items.iter().any(|it| matches!(it, Value::Float(_))) =>
        {
            each("as_floats", &|it| it.as_float().map(float))?
        }
        (Value::List(_), _) => each("as_ints", &|it| it.as_int().map(Json::from))?,
        _ => return Err(refusal()),
    })
}
