//! One run of the closure: the operators that it calls, and the tensors that they take and give.

use std::backtrace::Backtrace;
use std::collections::hash_map::Entry;
use std::collections::{HashMap, HashSet};
use std::sync::Mutex;

use sconce_core::modes::is_grad_turned_off;
use sconce_core::threads::lock;
use sconce_core::trace::{Event, trace};
use sconce_core::weak::Weak;
use sconce_core::{DType, Device, Error, ErrorKind, Layout, Result, Shape, Tensor, Value};

use super::location::refusal_here;
use super::{Forward, Owned};
use crate::graph::{Arg, Id, Operator, ids};
use crate::memory::bytes_of;

pub fn identity(tensor: &Tensor) -> usize {
    sconce_core::raw::handle(tensor).addr().get()
}

/// The identity of its storage, if it has one.
pub fn storage_of(tensor: &Tensor) -> Option<usize> {
    tensor.storage().ok().map(|it| it.identity())
}

/// A tensor, as it was when it came to be.
pub struct Seen {
    pub dtype: DType,
    pub device: Device,
    pub layout: Layout,
    pub sizes: Shape,
    pub strides: Shape,
    pub offset: i64,
    /// Whether no operator has made it and it is no input. One that the closure has made from host data is a copy.
    pub captured: Option<Captured>,
    /// Whether a gradient could reach an input or a parameter through it.
    is_differentiable: bool,
}

pub struct Captured {
    pub tensor: Tensor,
    pub is_made: bool,
}

impl Seen {
    pub fn of(tensor: &Tensor) -> Self {
        Self {
            dtype: tensor.dtype(),
            device: tensor.device(),
            layout: tensor.layout(),
            sizes: tensor.shape(),
            strides: tensor.strides().unwrap_or_default(),
            offset: tensor.storage_offset().unwrap_or(0),
            captured: None,
            is_differentiable: false,
        }
    }
}

pub struct Call {
    pub operator: Operator,
    /// One for each argument, as in a schema.
    pub types: Vec<String>,
    pub args: Vec<Arg>,
    pub results: Vec<Arg>,
    pub stack: Backtrace,
    /// Whether it matters though nothing uses its results.
    has_effect: bool,
}

/// The inputs are its first values.
#[derive(Default)]
pub struct Recording {
    pub values: Vec<Seen>,
    pub calls: Vec<Call>,
    pub outputs: Vec<Id>,
}

#[derive(Default)]
struct Recorder {
    recording: Recording,
    /// The present value of each tensor. Keeping the tensors keeps their addresses from being used again.
    ids: HashMap<usize, (Id, Tensor)>,
    /// The call that is running, and whether one of its arguments varies.
    running: Option<(Call, bool)>,
    /// The storages of its arguments.
    arguments: Vec<usize>,
    storages: Storages,
}

/// By their identities.
#[derive(Default)]
struct Storages {
    /// Those whose values may differ in a call of the program: they depend on an input, are random or are a state.
    varying: HashSet<usize>,
    /// Those of the inputs and the results.
    own: HashSet<usize>,
    captured: HashSet<usize>,
    read: HashSet<usize>,
    /// For one that does not vary and has not been read, those that it was computed from.
    sources: HashMap<usize, Vec<usize>>,
    made: HashSet<usize>,
    /// The bytes of the captured ones that are written, with a copy from before that.
    saved: HashMap<usize, [Tensor; 2]>,
}

impl Recording {
    /// It leaves the tensors that the closure has captured as they were.
    pub fn of(forward: Forward, inputs: Vec<Tensor>, owned: &[Owned]) -> Result<Self> {
        let mut recorder = Recorder::default();
        for input in &inputs {
            recorder.define(input, true);
            recorder.storages.varying.extend(storage_of(input));
        }
        let (recorder, varying) = (Mutex::new(recorder), Mutex::new(HashSet::new()));
        lock(&varying).extend(inputs.iter().filter_map(storage_of));
        let parameters = HashSet::from_iter(
            owned
                .iter()
                .filter(|it| !it.slot.is_buffer)
                .map(|it| identity(&it.slot.tensor)),
        );
        // Other threads do not wait for the recorder, which may be waiting for them.
        let listener = |event| match event {
            Event::OtherThread(storage) if lock(&varying).contains(&storage) => Err(refusal_here(
                "another thread uses a tensor of the trace, which records only its own thread",
            )),
            Event::OtherThread(_) => Ok(()),
            event => lock(&recorder).hear(event, &parameters, &varying),
        };
        let outputs = trace(&listener, || forward(&inputs))?;
        let mut recorder = lock(&recorder);
        for output in &outputs {
            let id = recorder.find(output, &parameters)?;
            recorder.recording.outputs.push(id);
        }
        let mut recording = std::mem::take(&mut recorder.recording);
        recording.prune();
        let (ids, storages) = (std::mem::take(&mut recorder.ids), &recorder.storages);
        let varies = |it: usize| storages.varying.contains(&it) && storages.own.contains(&it);
        let tensors = ids.into_values().map(|it| it.1);
        let tensors = tensors.filter(|it| storage_of(it).is_some_and(varies));
        let tensors = Vec::from_iter(tensors.map(|it| Weak::new(&it)));
        drop((inputs, outputs));
        if tensors.iter().any(Weak::is_alive) {
            let message = "the closure keeps a tensor for a later call, which a program cannot do; return it, or write it to a buffer with `copy_`";
            return Err(Error::new(ErrorKind::Value, message));
        }
        Ok(recording)
    }

    /// Drops the calls that nothing depends on, such as those of sconce's checks.
    fn prune(&mut self) {
        let mut is_needed = vec![false; self.values.len()];
        self.outputs.iter().for_each(|&id| is_needed[id] = true);
        self.calls.reverse();
        self.calls.retain(|call| {
            let stays = call.has_effect || ids(&call.results).any(|id| is_needed[id]);
            ids(&call.args).for_each(|id| is_needed[id] |= stays);
            stays
        });
        self.calls.reverse();
    }
}

impl Drop for Storages {
    fn drop(&mut self) {
        for [bytes, before] in self.saved.values_mut() {
            // Nothing is left to do if they have been resized.
            let _ = bytes.copy_(before);
        }
    }
}

impl Recorder {
    /// `shared` gets the storages that vary, for other threads to ask about.
    fn hear(
        &mut self,
        event: Event,
        parameters: &HashSet<usize>,
        shared: &Mutex<HashSet<usize>>,
    ) -> Result<()> {
        match event {
            Event::Call(call) => self.start(&call, parameters)?,
            Event::Return(results) => {
                let (mut call, varies) = self
                    .running
                    .take()
                    .expect("a call comes before its results");
                let is_differentiable =
                    ids(&call.args).any(|id| self.recording.values[id].is_differentiable);
                let results = results.as_slice().unwrap_or_default();
                for result in results {
                    call.results.push(argument(result, &mut |tensor| {
                        let storage = storage_of(tensor).filter(|_| varies);
                        self.storages.varying.extend(storage);
                        lock(shared).extend(storage);
                        if let Some(storage) = storage_of(tensor).filter(|_| !varies) {
                            self.storages
                                .sources
                                .entry(storage)
                                .or_default()
                                .extend(&self.arguments);
                        }
                        Ok(self.define(tensor, is_differentiable))
                    })?);
                }
                let name = call.operator.name;
                self.recording.calls.push(call);
                // sconce gives zeros for these, and PyTorch does not.
                if let [Value::Tensor(tensor)] = results
                    && (name.starts_with("aten::empty") || name.starts_with("aten::new_empty"))
                {
                    let id = self.unary("aten::zero_", self.ids[&identity(tensor)].0)?;
                    self.ids
                        .insert(identity(tensor), (id, tensor.shallow_clone()));
                }
            }
            Event::SizedByData => {
                if let Some((call, true)) = self.running.as_ref().filter(|it| !it.0.has_effect) {
                    let name = call.operator.name;
                    return Err(refusal_here(format!(
                        "the size of the result of `{name}` depends on values, and does not follow from the inputs' sizes; use `where_cond` or `masked_fill`"
                    )));
                }
            }
            Event::Read(storage) => self.storages.read(storage)?,
            Event::Made(storage) => {
                // A tensor that has been read and dropped may have had the address.
                self.storages.read.remove(&storage);
                self.storages.made.insert(storage);
            }
            Event::OtherThread(_) => {}
        }
        Ok(())
    }

    fn start(&mut self, call: &Value, parameters: &HashSet<usize>) -> Result<()> {
        let [types, values] = [1, 2].map(|it| call[it].as_slice().unwrap_or_default());
        let operator = Operator::find(call[0].as_str().unwrap_or_default())?;
        let types = Vec::from_iter(types.iter().filter_map(|it| it.as_str().map(str::to_owned)));
        if (types.iter().zip(values))
            .any(|it| it.0.starts_with("Generator") && !matches!(it.1, Value::None))
        {
            return Err(refusal_here(
                "a program cannot hold a generator; leave it out, and seed the global one",
            ));
        }
        self.arguments.clear();
        let is_inactive = operator
            .active_if
            .is_some_and(|it| values[it].as_bool() == Some(false));
        let (mut args, mut written, mut varies) =
            (Vec::new(), Vec::new(), operator.is_random && !is_inactive);
        for (parameter, value) in operator.parameters.iter().zip(values) {
            args.push(argument(value, &mut |tensor| {
                let id = self.find(tensor, parameters)?;
                self.arguments.extend(storage_of(tensor));
                varies |= storage_of(tensor).is_none_or(|it| self.storages.varying.contains(&it));
                if parameter.is_written || (parameter.is_mutated && !is_inactive) {
                    let is_captured = self.recording.values[id].captured.is_some();
                    if is_captured && parameter.may_be_reshaped {
                        return Err(refusal_here(format!(
                            "`{}` may change the shape of a tensor that outlives the call",
                            operator.name
                        )));
                    }
                    written.push(tensor.shallow_clone());
                }
                Ok(if is_grad_turned_off() {
                    self.detached(id)?
                } else {
                    id
                })
            })?);
        }
        for tensor in &written {
            varies |= self.storages.write(tensor)?;
        }
        (self.storages.varying).extend(written.iter().filter_map(storage_of).filter(|_| varies));
        let has_effect = !written.is_empty()
            || !operator.is_known
            || operator.schema.ends_with("-> ()")
            || operator.is_random && !is_inactive;
        let stack = Backtrace::force_capture();
        self.running = Some((
            Call {
                operator,
                types,
                args,
                results: Vec::new(),
                stack,
                has_effect,
            },
            varies,
        ));
        Ok(())
    }

    fn push(&mut self, seen: Seen) -> Id {
        self.recording.values.push(seen);
        self.recording.values.len() - 1
    }

    fn define(&mut self, tensor: &Tensor, is_differentiable: bool) -> Id {
        let dtype = tensor.dtype();
        let is_differentiable =
            is_differentiable && (dtype.is_floating_point() || dtype.is_complex());
        // A write without gradients gives its target a new value, through which they must still pass to the old one.
        if let Some(&(old, _)) = self
            .ids
            .get(&identity(tensor))
            .filter(|_| is_grad_turned_off())
            && self.recording.values[old].is_differentiable
            && self.recording.values[old].sizes == tensor.shape()
        {
            return self.push(Seen::of(tensor));
        }
        let id = self.push(Seen {
            is_differentiable,
            ..Seen::of(tensor)
        });
        let is_view_of_captured =
            storage_of(tensor).is_some_and(|it| self.storages.captured.contains(&it));
        self.storages
            .own
            .extend(storage_of(tensor).filter(|_| !is_view_of_captured));
        self.ids
            .insert(identity(tensor), (id, tensor.shallow_clone()));
        id
    }

    /// The value that a tensor is. One that is not known yet has been captured.
    fn find(&mut self, tensor: &Tensor, parameters: &HashSet<usize>) -> Result<Id> {
        if let Some(known) = self.ids.get(&identity(tensor)) {
            return Ok(known.0);
        }
        let is_plain = tensor.layout() == Layout::Strided
            && !tensor.is_nested()
            && !tensor.is_quantized()
            && !tensor.is_neg()?
            && !tensor.is_conj()?;
        let Some(storage) = storage_of(tensor).filter(|_| is_plain) else {
            return Err(refusal_here(
                "a program cannot hold a tensor that is sparse, nested, quantized or lazily negated, or one of a function transform",
            ));
        };
        if self.storages.own.contains(&storage) {
            return Err(refusal_here(
                "it uses an alias of a traced tensor that no operator has made",
            ));
        }
        let is_made = self.storages.made.contains(&storage);
        let captured = Captured {
            tensor: if is_made {
                tensor.try_clone()?
            } else {
                tensor.shallow_clone()
            },
            is_made,
        };
        let mut id = self.push(Seen {
            is_differentiable: parameters.contains(&identity(tensor)),
            ..Seen::of(&captured.tensor)
        });
        self.recording.values[id].captured = Some(captured);
        if is_made {
            // Each call of the closure makes it anew, and may write to it.
            id = self.unary("aten::clone", id)?;
            self.storages.own.insert(storage);
        } else {
            self.storages.captured.insert(storage);
        }
        self.ids
            .insert(identity(tensor), (id, tensor.shallow_clone()));
        Ok(id)
    }

    /// The value as `no_grad` sees it.
    fn detached(&mut self, id: Id) -> Result<Id> {
        match self.recording.values[id].is_differentiable {
            true => self.unary("aten::detach", id),
            false => Ok(id),
        }
    }

    /// Adds a call that gives a tensor like its argument, and has defaults for the rest.
    fn unary(&mut self, name: &str, id: Id) -> Result<Id> {
        let like = &self.recording.values[id];
        let (sizes, strides) = (like.sizes.clone(), like.strides.clone());
        let result = self.push(Seen {
            sizes,
            strides,
            captured: None,
            is_differentiable: false,
            ..*like
        });
        self.recording.calls.push(Call {
            operator: Operator::find(name)?,
            types: vec!["Tensor".into()],
            args: vec![Arg::Value(id)],
            results: vec![Arg::Value(result)],
            stack: Backtrace::force_capture(),
            has_effect: false,
        });
        Ok(result)
    }
}

impl Storages {
    /// Notes that its values become numbers in Rust, and with them those that they come from.
    fn read(&mut self, storage: usize) -> Result<()> {
        let (mut varies, mut open) = (self.varying.contains(&storage), vec![storage]);
        while let Some(storage) = open.pop() {
            varies |= self.saved.contains_key(&storage);
            self.read.insert(storage);
            open.extend(self.sources.remove(&storage).unwrap_or_default());
        }
        match varies {
            true => Err(refusal_here(
                "it reads a value that depends on an input, on random numbers or on a state, and a program would keep this one",
            )),
            false => Ok(()),
        }
    }

    /// Notes that an operator is about to write to the tensor, and returns whether that outlives the closure.
    fn write(&mut self, tensor: &Tensor) -> Result<bool> {
        let Some(storage) = storage_of(tensor).filter(|it| self.captured.contains(it)) else {
            return Ok(false);
        };
        if self.read.contains(&storage) {
            return Err(refusal_here(
                "it writes to a state whose value it has read, and a program would keep that value",
            ));
        }
        if let Entry::Vacant(entry) = self.saved.entry(storage) {
            let bytes = bytes_of(tensor)?;
            let before = bytes.try_clone()?;
            entry.insert([bytes, before]);
        }
        Ok(true)
    }
}

fn argument(value: &Value, id: &mut dyn FnMut(&Tensor) -> Result<Id>) -> Result<Arg> {
    Ok(match value {
        Value::Tensor(tensor) => Arg::Value(id(tensor)?),
        Value::List(items) => Arg::List(
            items
                .iter()
                .map(|it| argument(it, id))
                .collect::<Result<_>>()?,
        ),
        other => Arg::Const(other.clone()),
    })
}
