//! Writes one graph for the recordings of all trials, which must agree but for numbers that follow from sizes.

use std::collections::HashMap;
use std::collections::hash_map::Entry;

use sconce_core::{Device, Error, ErrorKind, Result, Tensor, Value};
use serde_json::{Map, Value as Json, json};

use super::dims::Trials;
use super::location::refusal;
use super::record::{Call, Recording, Seen, identity};
use super::sizes::{Size, Sizes, Term};
use super::{Owned, clamps};
use crate::file::write::{Packing, Role, constant, named, tensor_meta};
use crate::graph::{Arg, Id, show};

/// The same thing in each trial.
type Each<T> = Vec<T>;

/// Why the trials do not agree.
type Unlike = String;

struct Document<'a> {
    trials: &'a Trials,
    recordings: &'a [Recording],
    /// The names of the module's tensors, by their identities.
    owned: HashMap<usize, String>,
    packing: Packing,
    /// The name of each value, with what it is in the other trials.
    names: HashMap<Id, (String, Each<Id>)>,
    sizes: Sizes,
    /// The names of the numbers that nodes compute, by their terms.
    numbers: HashMap<String, String>,
    nodes: Vec<Json>,
    tensor_values: Map<String, Json>,
    sym_int_values: Map<String, Json>,
    sym_bool_values: Map<String, Json>,
}

/// The file's content, and the device of the tensors that are not on the CPU.
pub fn write(
    trials: &Trials,
    recordings: &[Recording],
    owned: &[Owned],
    examples: &[Tensor],
) -> Result<(Vec<u8>, Device)> {
    let mut document = Document {
        trials,
        recordings,
        owned: HashMap::new(),
        packing: Packing::default(),
        names: HashMap::new(),
        sizes: Sizes::default(),
        numbers: HashMap::new(),
        nodes: Vec::new(),
        tensor_values: Map::new(),
        sym_int_values: Map::new(),
        sym_bool_values: Map::new(),
    };
    for Owned {
        slot,
        is_in_state_dict,
    } in owned
    {
        let role = if slot.is_buffer {
            Role::Buffer {
                is_persistent: *is_in_state_dict,
            }
        } else {
            Role::Parameter
        };
        let name = document.store(Some(&slot.key), role, &slot.tensor)?;
        document.owned.entry(identity(&slot.tensor)).or_insert(name);
    }
    let (mut inputs, ranges) = (Vec::new(), document.symbols());
    let unlike = |why| Error::new(ErrorKind::Value, why);
    for id in 0..examples.len() {
        inputs.push(
            document
                .define(format!("input_{id}"), vec![id; recordings.len()])
                .map_err(unlike)?,
        );
    }
    let longest = recordings
        .iter()
        .map(|it| it.calls.len())
        .max()
        .unwrap_or(0);
    for position in 0..longest {
        let calls = Vec::from_iter(recordings.iter().map(|it| it.calls.get(position)));
        let call = calls.iter().flatten().next().expect("one has a call here");
        document
            .call(&calls, position)
            .map_err(|why| refusal(&call.stack, why))?;
    }
    let outputs = alike(recordings.iter().map(|it| &it.outputs[..]))
        .ok_or_else(|| unlike("the number of outputs depends on a dynamic size".into()))?;
    let outputs = outputs
        .into_iter()
        .map(|ids| document.tensor(ids.into_iter().copied().collect()));
    let outputs = outputs.collect::<Result<Vec<_>, _>>().map_err(unlike)?;

    let devices = recordings[0]
        .values
        .iter()
        .map(|it| it.device)
        .chain(owned.iter().map(|it| it.slot.tensor.device()));
    let mut devices = devices.filter(|&it| it != Device::Cpu);
    let device = devices.next().unwrap_or(Device::Cpu);
    if let Some(other) = devices.find(|&it| it != device) {
        return Err(unlike(format!(
            "a program runs on one device beside the CPU, but the trace uses {device} and {other}"
        )));
    }
    let Document {
        packing,
        nodes,
        tensor_values,
        sym_int_values,
        sym_bool_values,
        ..
    } = document;
    let graph = json!({"nodes": nodes, "tensor_values": tensor_values, "sym_int_values": sym_int_values, "sym_bool_values": sym_bool_values});
    Ok((
        packing.finish(graph, ranges, [&inputs, &outputs], examples)?,
        device,
    ))
}

/// For each position, the item of each list, if they are equally long.
fn alike<'a, T>(lists: impl Iterator<Item = &'a [T]> + Clone) -> Option<Vec<Each<&'a T>>> {
    let len = lists.clone().next()?.len();
    (lists.clone().all(|it| it.len() == len)).then(|| {
        (0..len)
            .map(|at| lists.clone().map(|it| &it[at]).collect())
            .collect()
    })
}

fn sym_int(formula: &str, hint: i64) -> Json {
    json!({"as_expr": {"expr_str": formula, "hint": {"as_int": hint}}})
}

impl Document<'_> {
    /// Makes the inputs' sizes known, and returns the ranges of their symbols.
    fn symbols(&mut self) -> Json {
        let mut ranges = Map::new();
        for (number, symbol) in self.trials.symbols.iter().enumerate() {
            let formula = format!("Symbol('s{number}', positive=True, integer=True)");
            self.sizes.add_input(Size {
                place: (format!("input_{}", symbol.dims[0].0), symbol.dims[0].1),
                formula: if symbol.step == 1 {
                    formula
                } else {
                    format!("Mul(Integer({}), {formula})", symbol.step)
                },
                values: symbol.values.iter().map(|it| it * symbol.step).collect(),
            });
            ranges.insert(
                format!("s{number}"),
                json!({"min_val": symbol.min, "max_val": symbol.max}),
            );
        }
        ranges.into()
    }

    fn store(&mut self, key: Option<&str>, role: Role, tensor: &Tensor) -> Result<String> {
        let (name, meta) = self.packing.store(key, role, tensor)?;
        self.tensor_values.insert(name.clone(), meta);
        Ok(name)
    }

    fn seen(&self, ids: &[Id]) -> Each<&Seen> {
        self.recordings
            .iter()
            .zip(ids)
            .map(|(recording, &id)| &recording.values[id])
            .collect()
    }

    /// As in "3 with `batch` = 2, but 5 with `batch` = 3".
    fn contrast(&self, texts: impl IntoIterator<Item = String>) -> String {
        let texts = Vec::from_iter(texts);
        let other = texts.iter().position(|it| *it != texts[0]).unwrap_or(0);
        format!(
            "{} with {}, but {} with {}",
            texts[0],
            self.trials.sizes(0),
            texts[other],
            self.trials.sizes(other)
        )
    }

    /// Describes a tensor that an operator or the caller gives.
    fn define(&mut self, name: String, ids: Each<Id>) -> Result<String, Unlike> {
        let all = Vec::from_iter(
            self.recordings
                .iter()
                .zip(&ids)
                .map(|(recording, &id)| &recording.values[id]),
        );
        let shapes = self.contrast(all.iter().map(|it| format!("{} {}", it.dtype, it.sizes)));
        let unlike =
            || format!("a tensor's shape does not follow from the inputs' sizes: it is {shapes}");
        let sizes = alike(all.iter().map(|it| &it.sizes[..]))
            .filter(|_| all.iter().all(|it| it.dtype == all[0].dtype));
        let mut terms = Vec::new();
        for (dim, values) in sizes.ok_or_else(unlike)?.into_iter().enumerate() {
            let values = Vec::from_iter(values.into_iter().copied());
            let term = self.sizes.explain(&values, false).ok_or_else(unlike)?;
            if !matches!(term, Term::Int(_)) {
                self.sizes.add(Size {
                    place: (name.clone(), dim),
                    formula: term.formula(),
                    values,
                });
            }
            terms.push(term);
        }
        let number = |term: &Term, hint: i64| match term {
            Term::Int(_) => json!({"as_int": hint}),
            _ => sym_int(&term.formula(), hint),
        };
        // Nothing is computed from the strides and the offset, so one that no formula gives stays the example's.
        let mut loosely = |values: Each<i64>| {
            number(
                &self.sizes.explain(&values, false).unwrap_or(Term::Int(0)),
                values[0],
            )
        };
        let strides = alike(all.iter().map(|it| &it.strides[..])).unwrap_or_default();
        let strides = strides
            .into_iter()
            .map(|it| loosely(it.into_iter().copied().collect()))
            .collect();
        let offset = loosely(all.iter().map(|it| it.offset).collect());
        let sizes = terms.iter().map(|it| number(it, it.value(0))).collect();
        let Seen {
            dtype,
            device,
            layout,
            ..
        } = *all[0];
        let meta = tensor_meta((dtype, device, layout), sizes, strides, offset)
            .map_err(|it| it.to_string())?;
        self.tensor_values.insert(name.clone(), meta);
        self.names.insert(ids[0], (name.clone(), ids));
        Ok(name)
    }

    /// The name of a tensor that is used.
    fn tensor(&mut self, ids: Each<Id>) -> Result<String, Unlike> {
        let other_tensor = || "which tensor it takes depends on a dynamic size".to_owned();
        if let Some((name, known)) = self.names.get(&ids[0]) {
            return (*known == ids)
                .then(|| name.clone())
                .ok_or_else(other_tensor);
        }
        let all: Option<Each<_>> = self
            .seen(&ids)
            .into_iter()
            .map(|it| it.captured.as_ref())
            .collect();
        let all = all.ok_or_else(other_tensor)?;
        let first = all[0].tensor.shallow_clone();
        let bytes = |it: &Tensor| it.to_bytes().ok();
        let is_same = |it: &Tensor| {
            identity(it) == identity(&first)
                || (it.dtype(), it.shape()) == (first.dtype(), first.shape())
                    && bytes(it) == bytes(&first)
        };
        if !all.iter().all(|it| is_same(&it.tensor)) {
            let shapes = self.contrast(all.iter().map(|it| it.tensor.shape().to_string()));
            return Err(match (all[0].is_made, all.iter().all(|it| it.tensor.shape() == first.shape())) {
                (true, false) => format!("it takes a tensor from host data whose size depends on a dynamic one: its shape is {shapes}; make it with an operator such as `arange`"),
                (true, true) => "it takes a tensor from host data whose values differ between the runs of the closure; make it with an operator such as `full`".into(),
                (false, _) => "it takes a tensor from outside the trace that is another in each run of the closure".into(),
            });
        }
        let name = match self.owned.get(&identity(&first)) {
            Some(name) => name.clone(),
            None => self
                .store(None, Role::Constant, &first)
                .map_err(|it| it.to_string())?,
        };
        self.names.insert(ids[0], (name.clone(), ids));
        Ok(name)
    }

    fn call(&mut self, calls: &[Option<&Call>], position: usize) -> Result<(), Unlike> {
        let names = Vec::from_iter(
            calls
                .iter()
                .map(|it| it.map_or("nothing", |it| it.operator.name)),
        );
        if names.iter().any(|&it| it != names[0]) {
            let names = self.contrast(names.iter().map(|it| format!("`{it}`")));
            return Err(format!(
                "the closure's path depends on a dynamic size: it calls {names}"
            ));
        }
        let calls = Vec::from_iter(calls.iter().flatten());
        let (
            Call {
                operator, types, ..
            },
            mut inputs,
        ) = (calls[0], Vec::new());
        let (space, name) = operator.name.split_once("::").unwrap_or_default();
        let args = alike(calls.iter().map(|it| &it.args[..])).unwrap_or_default();
        for ((parameter, kind), args) in operator.parameters.iter().zip(types).zip(args) {
            // An earlier release may lack an argument that has its default.
            let is_default = |arg: &&Arg| {
                parameter
                    .default
                    .as_ref()
                    .is_some_and(|it| constant_text(arg).is_some_and(|text| text == show(it)))
            };
            if !args.iter().all(is_default) {
                let arg = self.argument(&args, kind.trim_end_matches('?'));
                let arg = arg.map_err(|why| match operator.name {
                    // The trace adds it for host data.
                    "aten::clone" => why,
                    name => format!(
                        "`{name}` cannot be traced, for its argument `{}`: {why}",
                        parameter.name
                    ),
                })?;
                inputs.push(json!({"name": parameter.name, "arg": arg}));
            }
        }
        if operator.name == "aten::slice.Tensor" {
            self.check_slice(&calls)?;
        }
        let (mut outputs, mut count) = (Vec::new(), 0);
        let mut define = |this: &mut Self, results: &[&Arg]| {
            let ids = results.iter().map(|it| it.id()).collect::<Option<_>>();
            count += 1;
            let name = format!(
                "{}_{position}_{}",
                name.split('.').next().unwrap_or(name).trim_matches('_'),
                count - 1
            );
            this.define(
                name,
                ids.ok_or("which results it has depends on a dynamic size")?,
            )
        };
        for results in alike(calls.iter().map(|it| &it.results[..])).unwrap_or_default() {
            outputs.push(match results[0] {
                Arg::Value(_) => json!({"as_tensor": named(&define(self, &results)?)}),
                Arg::Const(Value::None) => json!({"as_none": true}),
                Arg::Const(_) => {
                    return Err(format!(
                        "`{}` gives a number, which a program would keep",
                        operator.name
                    ));
                }
                Arg::List(_) => {
                    let items = lists(&results).ok_or_else(|| {
                        format!(
                            "the number of results of `{}` depends on a dynamic size",
                            operator.name
                        )
                    })?;
                    let names = items.iter().map(|it| Ok(named(&define(self, it)?)));
                    json!({"as_tensors": names.collect::<Result<Vec<_>, Unlike>>()?})
                }
            });
        }
        let overload = if name.contains('.') { "" } else { ".default" };
        self.push(
            format!("torch.ops.{space}.{name}{overload}"),
            inputs,
            outputs,
        );
        Ok(())
    }

    /// Makes the program refuse sizes at which a slice is cut short otherwise than in the trials.
    fn check_slice(&mut self, calls: &[&&Call]) -> Result<(), Unlike> {
        let ints = |at: usize| calls.iter().map(|it| it.args[at].int()).collect();
        let size = |(call, recording): (&&&Call, &Recording)| {
            let sizes = &recording.values[call.args[0].id()?].sizes;
            Some(sizes[call.args[1].int()?.rem_euclid(sizes.len() as i64) as usize])
        };
        let size = calls
            .iter()
            .zip(self.recordings)
            .map(size)
            .collect::<Option<_>>();
        let unlike = "a slice passes its tensor's end at some sizes only; limit them with `range`";
        let orders = size.and_then(|it| clamps::orders(it, ints(2), ints(3)));
        for pair in orders.ok_or(unlike)? {
            let [a, b] = pair.map(|it| self.sizes.explain(&it, true));
            let (a, b) = a.zip(b).ok_or(unlike)?;
            if matches!((&a, &b), (Term::Int(0), Term::Size(_))) {
                continue;
            }
            let formula = format!("LessThan({}, {})", a.formula(), b.formula());
            let name = format!("holds_{}", self.sym_bool_values.len());
            let Entry::Vacant(entry) = self.numbers.entry(formula.clone()) else {
                continue;
            };
            let result = json!({"as_sym_bool": {"as_name": entry.insert(name.clone())}});
            let value = json!({"as_expr": {"expr_str": formula, "hint": {"as_bool": true}}});
            self.sym_bool_values.insert(name, value);
            let input = |name, arg| json!({"name": name, "arg": arg});
            let inputs = vec![input("a", self.number(&a)), input("b", self.number(&b))];
            self.push("_operator.le".into(), inputs, vec![result.clone()]);
            let message = json!({"as_string": "at these sizes a slice meets its tensor's end otherwise than in the trace; trace with an example of such sizes"});
            let inputs = vec![input("self", result), input("assert_msg", message)];
            self.push(
                "torch.ops.aten._assert_scalar.default".into(),
                inputs,
                Vec::new(),
            );
        }
        Ok(())
    }

    fn push(&mut self, target: String, inputs: Vec<Json>, outputs: Vec<Json>) {
        (self.nodes)
            .push(json!({"target": target, "inputs": inputs, "outputs": outputs, "metadata": {}}));
    }

    /// `kind` is its type in the schema.
    fn argument(&mut self, args: &[&Arg], kind: &str) -> Result<Json, Unlike> {
        if let Some(ids) = args.iter().map(|it| it.id()).collect() {
            return Ok(json!({"as_tensor": named(&self.tensor(ids)?)}));
        }
        if let Some(values) = args.iter().map(|it| it.int()).collect::<Option<Each<_>>>()
            && values.iter().any(|&it| it != values[0])
        {
            let term = self.sizes.explain(&values, true).ok_or_else(|| {
                format!(
                    "a size does not follow from the inputs' sizes: it is {}",
                    self.contrast(values.iter().map(i64::to_string))
                )
            })?;
            return Ok(self.number(&term));
        }
        let texts: Option<Each<_>> = args.iter().map(|it| constant_text(it)).collect();
        if let Some(value) = literal(args[0]).filter(|_| {
            texts
                .as_ref()
                .is_some_and(|all| all.iter().all(|it| *it == all[0]))
        }) {
            return constant(&value, kind).map_err(|it| it.to_string());
        }
        let items = lists(args).ok_or_else(|| {
            let texts = self.contrast(
                args.iter()
                    .map(|it| constant_text(it).unwrap_or("tensors".into())),
            );
            format!("it depends on a dynamic size, which only an integer may: it is {texts}")
        })?;
        let items = items
            .iter()
            .map(|it| self.argument(it, ""))
            .collect::<Result<Vec<_>, _>>()?;
        let inner =
            |key: &str| Vec::from_iter(items.iter().map(|it| it.get(key).unwrap_or(it).clone()));
        Ok(match kind {
            "Tensor[]" => json!({"as_tensors": inner("as_tensor")}),
            "Tensor?[]" => json!({"as_optional_tensors": items}),
            _ => json!({"as_sym_ints": inner("as_sym_int")}),
        })
    }

    /// Adds the nodes that compute a term, unless they are there.
    fn number(&mut self, term: &Term) -> Json {
        let (target, args) = match term {
            Term::Int(value) => return json!({"as_int": value}),
            Term::Size(size) => {
                let (tensor, dim) = &size.place;
                (
                    "torch.ops.aten.sym_size.int".into(),
                    [
                        ("self", json!({"as_tensor": named(tensor)})),
                        ("dim", json!({"as_int": dim})),
                    ],
                )
            }
            Term::Apply(name, terms) => (
                format!("_operator.{name}"),
                [("a", self.number(&terms[0])), ("b", self.number(&terms[1]))],
            ),
        };
        let (key, name) = (
            format!("{target}{args:?}"),
            format!("size_{}", self.numbers.len()),
        );
        let is_new = !self.numbers.contains_key(&key);
        let name = self.numbers.entry(key).or_insert(name).clone();
        let result = json!({"as_sym_int": {"as_name": name}});
        if is_new {
            self.sym_int_values
                .insert(name, sym_int(&term.formula(), term.value(0)));
            self.push(
                target,
                args.map(|(name, arg)| json!({"name": name, "arg": arg}))
                    .into(),
                vec![result.clone()],
            );
        }
        result
    }
}

/// The items of lists that are equally long.
fn lists<'a>(args: &[&'a Arg]) -> Option<Vec<Each<&'a Arg>>> {
    let items = |arg: &&'a Arg| {
        if let Arg::List(items) = arg {
            Some(&items[..])
        } else {
            None
        }
    };
    alike(
        args.iter()
            .map(items)
            .collect::<Option<Each<_>>>()?
            .into_iter(),
    )
}

/// An argument that holds no tensor.
fn literal(arg: &Arg) -> Option<Value> {
    match arg {
        Arg::Value(_) => None,
        Arg::Const(value) => Some(value.clone()),
        Arg::List(items) => items
            .iter()
            .map(literal)
            .collect::<Option<_>>()
            .map(Value::List),
    }
}

fn constant_text(arg: &Arg) -> Option<String> {
    literal(arg).as_ref().map(show)
}
