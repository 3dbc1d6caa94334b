//! The archive that `torch.export.save` writes.

mod codes;
mod functionalized;
mod higher_order;
mod lower;
pub mod schema;
mod weights;
pub mod write;

use std::collections::HashMap;
use std::sync::Arc;

use sconce_core::{Device, Error, ErrorKind, Result, Tensor, Value};
use sconce_io::error::{bad, within};
use sconce_io::files::archive::{Archive, Content};
use sconce_io::files::source::Source;
use serde::de::DeserializeOwned;

use crate::graph::{Arg, Effects, Graph, Id};
use crate::pool::WeightPool;
use codes::Devices;
use lower::Lowering;
use schema::{InputSpec, OutputSpec, VERSION, Version};
use weights::Weights;

/// The options of [`Program::load_with`](crate::export::Program::load_with).
#[derive(Clone, Debug, Default)]
#[must_use]
pub struct LoadOptions {
    model: Option<String>,
    pub(crate) pool: Option<WeightPool>,
}

impl LoadOptions {
    /// Chooses one of several programs in the archive, by the name that `package_pt2` was given for it.
    pub fn model(mut self, name: impl Into<String>) -> Self {
        self.model = Some(name.into());
        self
    }

    /// Shares each weight with the other programs of `pool` that have an equal one.
    pub fn pool(mut self, pool: &WeightPool) -> Self {
        self.pool = Some(pool.clone());
        self
    }
}

/// What a file holds.
pub struct Contents {
    pub graph: Graph,
    pub entries: Vec<Entry>,
    /// With the index of a GPU.
    pub device: Device,
    pub members: Option<Members>,
}

/// The members of one program in an archive, by the names that they have in one of its own.
pub struct Members {
    /// Each with a constant that lies in it.
    pub storages: Vec<(String, Id)>,
    pub others: Vec<(String, Vec<u8>)>,
}

/// An entry of the state dict.
#[derive(Clone)]
pub struct Entry {
    pub key: String,
    pub id: Id,
    pub is_parameter: bool,
    pub requires_grad: bool,
}

/// The contents, and the JSON that they were read from.
pub fn read(
    source: &Source,
    device: Device,
    options: &LoadOptions,
) -> Result<(Contents, schema::Program)> {
    let device = Tensor::empty_with([0], |o| o.device(device))?.device();
    let archive = Archive::open(source)?;
    let (root, model) = find_model(&archive, options.model.as_deref())?;
    let mut others = Vec::new();
    for name in write::DESCRIPTIONS {
        let member = format!("{root}/{}", name.replace("{}", model));
        // Only PyTorch needs the sample inputs.
        if !name.ends_with(".pt") || archive.names.contains(&member) {
            others.push((name.replace("{}", "model"), archive.bytes(&member)?));
        }
    }
    let program = read_program(&format!("{root}/models/{model}.json"), &others[0].1)?;
    let module = &program.graph_module;
    let (file, specs) = (&module.graph, &module.signature);

    let is_accelerated =
        |meta: &schema::TensorMeta| !matches!(&*meta.device.r#type, "cpu" | "meta");
    let devices = Devices {
        target: device,
        keeps_cpu: file.tensor_values.values().any(is_accelerated),
    };
    let mut graph = Lowering::graph(file, devices, &mut HashMap::new())?;
    if specs.input_specs.len() != graph.inputs.len()
        || specs.output_specs.len() != graph.outputs.len()
    {
        return Err(bad(
            "its signature and its graph differ in their numbers of inputs or outputs",
        ));
    }

    let mut weights = Weights::open(&archive, root, model, devices, options.pool.as_ref())?;
    let (mut entries, mut stored, mut given) = (Vec::new(), HashMap::new(), HashMap::new());
    for (spec, input) in specs
        .input_specs
        .iter()
        .zip(std::mem::take(&mut graph.inputs))
    {
        match (spec, input.id()) {
            (InputSpec::Parameter(named) | InputSpec::Stored(named), Some(id)) => {
                let key = &named.name;
                let found = weights
                    .read(key, &mut graph, id)
                    .map_err(within(format!("`{key}`")))?;
                stored.insert(key.clone(), id);
                entries.extend(found.is_in_state_dict.then(|| Entry {
                    key: key.clone(),
                    id,
                    is_parameter: matches!(spec, InputSpec::Parameter(_)),
                    requires_grad: found.requires_grad,
                }));
            }
            (InputSpec::Token(_), Some(id)) => {
                graph.values[id].meta = None;
                graph.constants[id] = Some(Arc::new(Value::None));
            }
            (InputSpec::UserInput(_) | InputSpec::ConstantInput(_), id) => {
                given.extend(id.map(|id| (graph.values[id].name.clone(), id)));
                graph.inputs.push(input);
            }
            _ => return Err(objects()),
        }
    }

    let members = weights.members(root, others)?;
    graph.blocks = weights.into_blocks();

    let mut writes = Vec::new();
    for (spec, output) in specs
        .output_specs
        .iter()
        .zip(std::mem::take(&mut graph.outputs))
    {
        let (name, among) = match spec {
            OutputSpec::UserOutput(_) => {
                graph.outputs.push(output);
                continue;
            }
            OutputSpec::Token(_) => continue,
            OutputSpec::BufferMutation(named) => (&named.name, &stored),
            OutputSpec::UserInputMutation(named) => (&named.name, &given),
        };
        let target = among
            .get(name)
            .ok_or_else(|| bad(format!("it writes to `{name}`, which it lacks")))?;
        writes.push((*target, output));
    }
    write_back(&mut graph, writes)?;
    if device != Device::Cpu || devices.keeps_cpu {
        crate::optimize::relax_views(&mut graph)?;
    }
    graph
        .verify()
        .map_err(|why| bad(format!("its graph is not valid: {why}")))?;
    Ok((
        Contents {
            graph,
            entries,
            device,
            members: Some(members),
        },
        program,
    ))
}

fn objects() -> Error {
    Error::new(
        ErrorKind::Unsupported,
        "it uses an object of a custom class, which only Python can make",
    )
}

/// The archive's folder, and the name of its program.
fn find_model<'a>(archive: &'a Archive, wanted: Option<&str>) -> Result<(&'a str, &'a str)> {
    let model = |name: &'a String| name.strip_suffix(".json")?.split_once("/models/");
    let models = Vec::from_iter(
        archive
            .names
            .iter()
            .filter_map(model)
            .filter(|it| !it.1.contains('/')),
    );
    match (
        models.iter().find(|it| it.1 == wanted.unwrap_or("model")),
        &models[..],
        archive.content(),
    ) {
        (Some(&found), ..) => Ok(found),
        (None, &[only], _) if wanted.is_none() => Ok(only),
        (None, [], Content::Exported) => Err(bad(
            "it holds no program in the layout of today's PyTorch; export the model again",
        )),
        (None, [], other) => Err(other.refusal()),
        (None, others, _) => {
            let names = Vec::from_iter(others.iter().map(|it| it.1)).join("`, `");
            let message = match wanted {
                Some(wanted) => format!("it has no program `{wanted}`, but `{names}`"),
                None => format!(
                    "it holds the programs `{names}`; choose one with the option `model` of `load_with`"
                ),
            };
            Err(Error::new(ErrorKind::Value, message))
        }
    }
}

fn read_program(name: &str, bytes: &[u8]) -> Result<schema::Program> {
    let Version { major, minor } = parse::<schema::Versioned>(name, bytes)?.schema_version;
    if major != VERSION.major || minor > VERSION.minor {
        let remedy = if major < VERSION.major {
            "export the model again"
        } else {
            "update sconce"
        };
        let known = format!("{0}.0 to {0}.{1}", VERSION.major, VERSION.minor);
        let message =
            format!("its schema has version {major}.{minor}, and sconce reads {known}; {remedy}");
        return Err(Error::new(ErrorKind::Unsupported, message));
    }
    parse(name, bytes)
}

/// `serde_json` refuses what is nested more than 128 levels deep.
pub fn parse<T: DeserializeOwned>(name: &str, bytes: &[u8]) -> Result<T> {
    serde_json::from_slice(bytes).map_err(|error| {
        let why = error.to_string().replace(
            "recursion limit exceeded",
            "it is nested more than 128 levels deep",
        );
        bad(format!("`{name}` cannot be read: {why:.400}"))
    })
}

/// After `run_decompositions` a graph returns what it would have written. This has it write again.
fn write_back(graph: &mut Graph, mut writes: Vec<(Id, Arg)>) -> Result<()> {
    if writes.is_empty() {
        return Ok(());
    }
    // A result that shares memory with a target stands for the target's old value.
    let overwritten = Effects::with_writes(graph, writes.iter().map(|write| write.0).collect());
    let mut outputs = std::mem::take(&mut graph.outputs);
    for result in outputs
        .iter_mut()
        .chain(writes.iter_mut().map(|write| &mut write.1))
    {
        if let Some(id) = result.id().filter(|&id| overwritten.is_written(id)) {
            *result = graph.append("aten::clone", vec![Arg::Value(id)], id)?;
        }
    }
    graph.outputs = outputs;
    for (target, value) in writes {
        graph.append("aten::copy_", vec![Arg::Value(target), value], target)?;
    }
    Ok(())
}
