//! Reads the archive that `torch.export.save` writes.

mod codes;
mod functionalized;
mod lower;
pub mod schema;
mod weights;

use std::collections::HashMap;
use std::path::Path;
use std::sync::Arc;

use sconce_core::{Device, Error, ErrorKind, Result, Tensor, Value};
use sconce_io::__private::{Archive, Content, Source, bad, within};
use sconce_io::LoadOptions;
use serde::de::DeserializeOwned;

use crate::graph::{Arg, Effects, Graph, Id};
use crate::signature::Signature;
use codes::Devices;
use lower::Lowering;
use schema::{InputSpec, OutputSpec, VERSION, Version};
use weights::Weights;

/// What a file holds.
pub struct Contents {
    pub graph: Graph,
    pub signature: Signature,
    /// The entries of the state dict.
    pub names: Vec<(String, Id)>,
    /// With the index of a GPU.
    pub device: Device,
}

pub fn read(path: &Path, device: Device) -> Result<Contents> {
    let target = Tensor::empty_with([0], |o| o.device(device))?.device();
    let options = LoadOptions::default();
    let source = Source::open(path, &options)?;
    let archive = Archive::open(&source)?;
    let (root, model) = find_model(&archive)?;
    let program = read_program(&archive, &format!("{root}/models/{model}.json"))?;
    let module = &program.graph_module;
    let (file, specs) = (&module.graph, &module.signature);

    let is_accelerated =
        |meta: &schema::TensorMeta| !matches!(&*meta.device.r#type, "cpu" | "meta");
    let devices = Devices {
        target,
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

    let mut weights = Weights::open(&archive, root, model, devices)?;
    let (mut names, mut stored, mut given) = (Vec::new(), HashMap::new(), HashMap::new());
    for (spec, input) in specs
        .input_specs
        .iter()
        .zip(std::mem::take(&mut graph.inputs))
    {
        match (spec, input.id()) {
            (InputSpec::Stored(named), Some(id)) => {
                let name = &named.name;
                let tensor = weights
                    .read(name, &graph.values[id])
                    .map_err(within(format!("`{name}`")))?;
                graph.values[id].constant = Some(Arc::new(Value::Tensor(tensor)));
                stored.insert(name.clone(), id);
                names.extend(weights.is_in_state_dict(name).then(|| (name.clone(), id)));
            }
            (InputSpec::UserInput(_) | InputSpec::ConstantInput(_), id) => {
                given.extend(id.map(|id| (graph.values[id].name.clone(), id)));
                graph.inputs.push(input);
            }
            _ => return Err(objects()),
        }
    }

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
            OutputSpec::BufferMutation(named) => (&named.name, &stored),
            OutputSpec::UserInputMutation(named) => (&named.name, &given),
        };
        let target = among
            .get(name)
            .ok_or_else(|| bad(format!("it writes to `{name}`, which it lacks")))?;
        writes.push((*target, output));
    }
    write_back(&mut graph, writes)?;
    if target != Device::Cpu || devices.keeps_cpu {
        crate::optimize::relax_views(&mut graph)?;
    }
    let signature = Signature::new(&program, &graph)?;
    Ok(Contents {
        graph,
        signature,
        names,
        device: target,
    })
}

fn objects() -> Error {
    Error::new(
        ErrorKind::Unsupported,
        "it uses an object of a custom class, which only Python can make",
    )
}

/// The archive's folder, and the name of its program.
fn find_model<'a>(archive: &'a Archive) -> Result<(&'a str, &'a str)> {
    let model = |name: &'a String| name.strip_suffix(".json")?.split_once("/models/");
    let models = Vec::from_iter(
        archive
            .names
            .iter()
            .filter_map(model)
            .filter(|it| !it.1.contains('/')),
    );
    match (
        models.iter().find(|it| it.1 == "model"),
        &models[..],
        archive.content(),
    ) {
        (Some(&only), ..) | (None, &[only], _) => Ok(only),
        (None, [], Content::Exported) => Err(bad(
            "it holds no program in the layout of today's PyTorch; export the model again",
        )),
        (None, [], other) => Err(other.refusal()),
        (None, several, _) => Err(bad(format!(
            "it holds the programs `{}`; save each with `torch.export.save`",
            Vec::from_iter(several.iter().map(|it| it.1)).join("`, `")
        ))),
    }
}

fn read_program(archive: &Archive, name: &str) -> Result<schema::Program> {
    let bytes = archive.bytes(name)?;
    let Version { major, minor } = parse::<schema::Versioned>(name, &bytes)?.schema_version;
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
    parse(name, &bytes)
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
    let overwritten = Effects::with_writes(graph, writes.iter().map(|write| write.0));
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
