//! A graph that is built by running it, and the `.pt2` file that `torch.export` would write for it.

use std::io::Write;

use sconce::Value;
use sconce::prelude::*;
use serde_json::{Value as Json, json};

/// A position in [`Model::values`].
pub type Id = usize;

#[derive(Clone)]
pub enum Arg {
    Tensor(Id),
    Tensors(Vec<Id>),
    Int(i64),
    Ints(Vec<i64>),
    Float(f64),
    Bool(bool),
    Text(&'static str),
    DType(DType),
    ChannelsLast,
    None,
}

pub struct Model {
    /// Two sizes of the batch. If they differ, it is dynamic.
    pub batches: [i64; 2],
    /// Each value, for each of those.
    pub values: Vec<[Tensor; 2]>,
    pub inputs: Vec<Id>,
    pub outputs: Vec<Id>,
    /// With the position of its storage in `storages`.
    weights: Vec<(Id, usize)>,
    storages: Vec<Vec<u8>>,
    nodes: Vec<Json>,
    metas: Vec<Json>,
}

fn code(dtype: DType) -> Option<u32> {
    let codes = [
        (DType::I32, 4),
        (DType::I64, 5),
        (DType::F16, 6),
        (DType::F32, 7),
        (DType::F64, 8),
        (DType::ComplexF32, 10),
        (DType::Bool, 12),
        (DType::BF16, 13),
    ];
    Some(codes.iter().find(|it| it.0 == dtype)?.1)
}

fn named(id: Id) -> Json {
    json!({"name": format!("v{id}")})
}

fn tensor(id: Id) -> Json {
    json!({"as_tensor": named(id)})
}

impl Model {
    pub fn new(batches: [i64; 2]) -> Self {
        Self {
            batches,
            values: Vec::new(),
            inputs: Vec::new(),
            outputs: Vec::new(),
            weights: Vec::new(),
            storages: Vec::new(),
            nodes: Vec::new(),
            metas: Vec::new(),
        }
    }

    /// Nothing unless each size is fixed or a multiple of the batch.
    fn meta(&self, [a, b]: &[Tensor; 2]) -> Option<Json> {
        let size = |(&a, &b): (&i64, &i64)| {
            let times = a / self.batches[0];
            let symbol = "Symbol('s0', positive=True, integer=True)";
            let formula = match times {
                _ if a == b => return Some(json!({"as_int": a})),
                1 => symbol.to_owned(),
                _ => format!("Mul(Integer({times}), {symbol})"),
            };
            (self.batches.map(|it| it * times) == [a, b])
                .then(|| json!({"as_expr": {"expr_str": formula, "hint": {"as_int": a}}}))
        };
        let sizes: Option<Vec<_>> = a.shape().iter().zip(&b.shape()[..]).map(size).collect();
        let strides = a.strides().map_or(Vec::new(), |it| it.to_vec());
        (a.dim() == b.dim()).then_some(json!({
            "dtype": code(a.dtype())?,
            "sizes": sizes?,
            "strides": Vec::from_iter(strides.iter().map(|it| json!({"as_int": it}))),
            "storage_offset": {"as_int": a.storage_offset().unwrap_or(0)},
            "device": {"type": "cpu"},
            "layout": if a.is_sparse() { 1 } else { 7 },
            "requires_grad": false,
        }))
    }

    fn add(&mut self, pair: [Tensor; 2]) -> Option<Id> {
        self.metas.push(self.meta(&pair)?);
        self.values.push(pair);
        Some(self.values.len() - 1)
    }

    /// The first size of `shape` is replaced by the batch's.
    pub fn input(&mut self, shape: &[i64], dtype: DType) -> Id {
        let example = |batch| Tensor::must_ones([&[batch], &shape[1..]].concat()).must_to(dtype);
        let id = self.add(self.batches.map(example)).unwrap();
        self.inputs.push(id);
        id
    }

    /// Stores `whole`, which must be contiguous, and adds these views of it.
    pub fn weights(&mut self, whole: &Tensor, views: Vec<Tensor>) -> Vec<Id> {
        let bytes = whole.must_view([-1]).must_view_dtype(DType::U8);
        self.storages.push(bytes.must_to_vec());
        let add = |view: Tensor| {
            let id = self.add([view.shallow_clone(), view]).unwrap();
            self.weights.push((id, self.storages.len() - 1));
            id
        };
        views.into_iter().map(add).collect()
    }

    /// Adds a call of an operator of `aten`, unless it fails. It returns the first result.
    pub fn call(&mut self, name: &str, args: &[(&str, Arg)]) -> Option<Id> {
        let (base, overload) = name.split_once('.').unwrap_or((name, "default"));
        let run = |side: usize| {
            let value = |arg: &Arg| match arg {
                Arg::Tensor(id) => Value::from(&self.values[*id][side]),
                Arg::Tensors(ids) => Value::list(ids.iter().map(|&id| &self.values[id][side])),
                Arg::Int(it) => (*it).into(),
                Arg::Ints(it) => it.clone().into(),
                Arg::Float(it) => (*it).into(),
                Arg::Bool(it) => (*it).into(),
                Arg::Text(it) => (*it).into(),
                Arg::DType(it) => (*it).into(),
                Arg::ChannelsLast => 2.into(),
                Arg::None => Value::None,
            };
            let args = Vec::from_iter(args.iter().map(|(name, arg)| (*name, value(arg))));
            // SAFETY: the operators that the graphs are drawn from check these arguments.
            match unsafe { sconce::call_with(&format!("aten::{base}.{overload}"), &[], &args) } {
                Err(error) if error.message().contains("overload") => panic!("{error}"),
                result => result.ok(),
            }
        };
        let results = [run(0)?, run(1)?];
        let is_list = matches!(results[0], Value::List(_));
        let [first, second] = results.map(|result| match result {
            Value::List(items) | Value::Tuple(items) => items,
            one => vec![one],
        });
        let pairs = first.into_iter().zip(second);
        let ids = pairs.map(|(a, b)| self.add([a.try_into().ok()?, b.try_into().ok()?]));
        let ids = ids.collect::<Option<Vec<_>>>()?;
        let list =
            |ids: &[Id]| json!({"as_tensors": Vec::from_iter(ids.iter().copied().map(named))});
        let argument = |(name, arg): &(&str, Arg)| {
            let arg = match arg {
                Arg::Tensor(id) => tensor(*id),
                Arg::Tensors(ids) => list(ids),
                Arg::Int(it) => json!({"as_int": it}),
                Arg::Ints(it) => json!({"as_ints": it}),
                Arg::Float(it) => json!({"as_float": it.to_string()}),
                Arg::Bool(it) => json!({"as_bool": it}),
                Arg::Text(it) => json!({"as_string": it}),
                Arg::DType(it) => json!({"as_scalar_type": code(*it)}),
                Arg::ChannelsLast => json!({"as_memory_format": 2}),
                Arg::None => json!({"as_none": true}),
            };
            json!({"name": name, "arg": arg})
        };
        self.nodes.push(json!({
            "target": format!("torch.ops.aten.{base}.{overload}"),
            "inputs": Vec::from_iter(args.iter().map(argument)),
            "outputs": if is_list { vec![list(&ids)] } else { ids.iter().copied().map(tensor).collect() },
        }));
        ids.first().copied()
    }

    fn program(&self) -> Json {
        let tuple = |items: Vec<Json>| json!({"type": "builtins.tuple", "context": "null", "children_spec": items});
        let leaves = |count| {
            tuple(vec![
                json!({"type": null, "context": null, "children_spec": []});
                count
            ])
        };
        let keywords = json!({"type": "builtins.dict", "context": "[]", "children_spec": []});
        let stored = (self.weights.iter())
            .map(|it| json!({"buffer": {"buffer_name": format!("v{}", it.0)}}));
        let given = self.inputs.iter().map(|_| json!({"user_input": {}}));
        let inputs = self
            .weights
            .iter()
            .map(|it| it.0)
            .chain(self.inputs.iter().copied());
        let metas = self
            .metas
            .iter()
            .enumerate()
            .map(|(id, meta)| (format!("v{id}"), meta.clone()));
        json!({
            "schema_version": {"major": 8, "minor": 0},
            "range_constraints": {"s0": {"min_val": 2, "max_val": null}},
            "graph_module": {
                "graph": {
                    "inputs": Vec::from_iter(inputs.map(tensor)),
                    "outputs": Vec::from_iter(self.outputs.iter().copied().map(tensor)),
                    "nodes": self.nodes,
                    "tensor_values": serde_json::Map::from_iter(metas),
                    "sym_int_values": {},
                },
                "signature": {
                    "input_specs": Vec::from_iter(stored.chain(given)),
                    "output_specs": vec![json!({"user_output": {}}); self.outputs.len()],
                },
                "module_call_graph": [{"signature": {
                    "in_spec": json!([1, tuple(vec![leaves(self.inputs.len()), keywords])]).to_string(),
                    "out_spec": json!([1, leaves(self.outputs.len())]).to_string(),
                }}],
            },
        })
    }

    pub fn file(&self) -> Vec<u8> {
        let payload = |&(id, storage): &(Id, usize)| {
            let payload = json!({"path_name": storage.to_string(), "use_pickle": false, "tensor_meta": self.metas[id]});
            (format!("v{id}"), payload)
        };
        let weights = serde_json::Map::from_iter(self.weights.iter().map(payload));
        let texts = [
            ("models/model.json", self.program()),
            (
                "data/weights/model_weights_config.json",
                json!({"config": weights}),
            ),
            (
                "data/constants/model_constants_config.json",
                json!({"config": {}}),
            ),
        ];
        let texts = texts.map(|(name, json)| (name.to_owned(), json.to_string().into_bytes()));
        let storages = self.storages.iter().enumerate();
        let storages =
            storages.map(|(number, bytes)| (format!("data/weights/{number}"), bytes.clone()));

        let mut bytes = Vec::new();
        let mut zip = rawzip::ZipArchiveWriter::new(&mut bytes);
        for (name, content) in texts.into_iter().chain(storages) {
            let name = format!("model/{name}");
            let (mut member, _) = zip.new_file(&*name).start().unwrap();
            member.write_all(&content).unwrap();
            let sum =
                rawzip::DataDescriptorOutput::new(crc32fast::hash(&content), content.len() as u64);
            member.finish(sum).unwrap();
        }
        zip.finish().unwrap();
        bytes
    }
}
