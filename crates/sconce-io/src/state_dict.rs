//! Named tensors, in order.

use std::collections::{BTreeMap, HashMap, HashSet};
use std::fmt;
use std::ops::Index;

use sconce_core::{Error, ErrorKind, Result, Tensor};

use crate::{Object, Value};
use sconce_core::value::object::{Recipe, class_of, parts};

/// The key of a state dict's metadata when it is a [`Value`], and in a safetensors file.
pub(crate) const METADATA: &str = "__metadata__";

/// Tensors by name, in the order of insertion: what PyTorch's `state_dict()` returns.
///
/// `clone` copies the data, as [`Tensor`]'s does. Everything else shares it.
///
/// ```
/// # use sconce_core::Tensor;
/// # use sconce_io::StateDict;
/// let mut head = StateDict::new();
/// head.insert("weight", Tensor::ones([2, 3])?);
/// let mut model = StateDict::new();
/// model.nest("head", head);
///
/// assert_eq!(model["head.weight"].shape(), [2, 3]);
/// assert!(model.sub("head").keys().eq(["weight"]));
/// # Ok::<(), sconce_core::Error>(())
/// ```
#[derive(Clone, Default)]
pub struct StateDict {
    /// Under numbers that ascend in the order of insertion, so that a removal moves no other entry.
    entries: BTreeMap<u64, (String, Tensor)>,
    numbers: HashMap<String, u64>,
    metadata: BTreeMap<String, String>,
    /// The arrays of an `.npz` file that no tensor can hold, which go back into one.
    pub(crate) arrays: Vec<(String, Object)>,
}

impl StateDict {
    /// An empty one.
    pub fn new() -> Self {
        Self::default()
    }

    /// The number of tensors.
    pub fn len(&self) -> usize {
        self.entries.len()
    }

    /// Whether it has no tensors.
    pub fn is_empty(&self) -> bool {
        self.entries.is_empty()
    }

    /// The tensor of this name.
    pub fn get(&self, key: &str) -> Option<&Tensor> {
        self.entries
            .get(self.numbers.get(key)?)
            .map(|(_, tensor)| tensor)
    }

    /// Whether a tensor has this name.
    pub fn contains_key(&self, key: &str) -> bool {
        self.numbers.contains_key(key)
    }

    /// Adds a tensor at the end, or replaces the one of this name in its place and returns that.
    pub fn insert(&mut self, key: impl Into<String>, tensor: Tensor) -> Option<Tensor> {
        let key = key.into();
        let next = self
            .entries
            .last_key_value()
            .map_or(0, |(last, _)| last + 1);
        let number = *self.numbers.entry(key.clone()).or_insert(next);
        self.entries
            .insert(number, (key, tensor))
            .map(|(_, old)| old)
    }

    /// Takes out the tensor of this name. The others keep their order.
    pub fn remove(&mut self, key: &str) -> Option<Tensor> {
        self.entries
            .remove(&self.numbers.remove(key)?)
            .map(|(_, tensor)| tensor)
    }

    /// The names and tensors, in order.
    pub fn iter(&self) -> impl ExactSizeIterator<Item = (&str, &Tensor)> + Clone {
        self.entries
            .values()
            .map(|(key, tensor)| (key.as_str(), tensor))
    }

    /// The names, in order.
    pub fn keys(&self) -> impl ExactSizeIterator<Item = &str> + Clone {
        self.iter().map(|(key, _)| key)
    }

    /// The tensors, in order.
    pub fn values(&self) -> impl ExactSizeIterator<Item = &Tensor> + Clone {
        self.iter().map(|(_, tensor)| tensor)
    }

    /// The texts that a safetensors file has beside its tensors, as `__metadata__`. They are saved
    /// again in that format and in `torch.save`'s, and the others refuse any but `format`.
    pub fn metadata(&self) -> &BTreeMap<String, String> {
        &self.metadata
    }

    /// [`metadata`](Self::metadata), to change.
    pub fn metadata_mut(&mut self) -> &mut BTreeMap<String, String> {
        &mut self.metadata
    }

    /// No tensors, and all else.
    fn beside_tensors(&self) -> Self {
        Self {
            metadata: self.metadata.clone(),
            arrays: self.arrays.clone(),
            ..Self::default()
        }
    }

    /// The tensors under `prefix`, named without it: `sub("head")` has `head.bias` as `bias`, and
    /// nothing of `header`. The prefix may end with its dot.
    pub fn sub(&self, prefix: &str) -> Self {
        let prefix = dotted(prefix);
        self.iter()
            .filter_map(|(key, tensor)| Some((key.strip_prefix(&prefix)?, tensor.shallow_clone())))
            .collect()
    }

    /// Inserts the tensors of `child` under `prefix`: the reverse of [`sub`](Self::sub).
    pub fn nest(&mut self, prefix: &str, child: StateDict) {
        let prefix = dotted(prefix);
        let rename = |(key, tensor)| (format!("{prefix}{key}"), tensor);
        self.extend(child.into_iter().map(rename));
    }

    /// Removes a wrapper's prefix, such as `module.` or `_orig_mod.`, from the names that have it.
    /// Unlike [`sub`](Self::sub), it keeps the other tensors.
    ///
    /// # Errors
    /// If two tensors would get the same name.
    pub fn strip_prefix(&self, prefix: &str) -> Result<Self> {
        let prefix = dotted(prefix);
        let mut stripped = self.beside_tensors();
        for (key, tensor) in self.iter() {
            let key = key.strip_prefix(&prefix).unwrap_or(key);
            if stripped.insert(key, tensor.shallow_clone()).is_some() {
                let message = format!("`{prefix}{key}` and `{key}` would have the same name");
                return Err(Error::new(ErrorKind::Value, message));
            }
        }
        Ok(stripped)
    }

    /// A copy that holds handles to the same tensors.
    pub fn shallow_clone(&self) -> Self {
        let mut copy = self.beside_tensors();
        copy.extend(self.sub(""));
        copy
    }
}

fn dotted(prefix: &str) -> String {
    if prefix.is_empty() || prefix.ends_with('.') {
        prefix.to_owned()
    } else {
        format!("{prefix}.")
    }
}

/// Panics if no tensor has this name.
impl Index<&str> for StateDict {
    type Output = Tensor;

    #[track_caller]
    fn index(&self, key: &str) -> &Tensor {
        match self.get(key) {
            Some(tensor) => tensor,
            None => panic!("the state dict has no tensor named `{key}`"),
        }
    }
}

impl fmt::Debug for StateDict {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_map().entries(self.iter()).finish()
    }
}

impl<K: Into<String>> Extend<(K, Tensor)> for StateDict {
    fn extend<I: IntoIterator<Item = (K, Tensor)>>(&mut self, entries: I) {
        for (key, tensor) in entries {
            self.insert(key, tensor);
        }
    }
}

impl<K: Into<String>> FromIterator<(K, Tensor)> for StateDict {
    fn from_iter<I: IntoIterator<Item = (K, Tensor)>>(entries: I) -> Self {
        let mut dict = Self::new();
        dict.extend(entries);
        dict
    }
}

impl IntoIterator for StateDict {
    type Item = (String, Tensor);
    type IntoIter = std::vec::IntoIter<Self::Item>;

    fn into_iter(self) -> Self::IntoIter {
        Vec::from_iter(self.entries.into_values()).into_iter()
    }
}

impl<'a> IntoIterator for &'a StateDict {
    type Item = (&'a str, &'a Tensor);
    type IntoIter = std::vec::IntoIter<Self::Item>;

    fn into_iter(self) -> Self::IntoIter {
        Vec::from_iter(self.iter()).into_iter()
    }
}

impl From<StateDict> for Value {
    fn from(dict: StateDict) -> Self {
        Self::from(&dict)
    }
}

/// Its [`metadata`](StateDict::metadata), if it has any, becomes the entry `__metadata__`.
impl From<&StateDict> for Value {
    fn from(dict: &StateDict) -> Self {
        let tensors = dict.iter().map(|(key, tensor)| (key, tensor.into()));
        let arrays = (dict.arrays.iter()).map(|(key, array)| (&**key, array.clone().into()));
        let texts = dict.metadata.iter().map(|(key, text)| (key, text.into()));
        let metadata = (!dict.metadata.is_empty()).then(|| (METADATA, Self::dict(texts)));
        Self::dict(tensors.chain(arrays).chain(metadata))
    }
}

/// The texts of an entry that is a state dict's metadata.
pub(crate) fn metadata_of((key, value): &(Value, Value)) -> Option<BTreeMap<String, String>> {
    let (Some(METADATA), Value::Dict(entries)) = (key.as_str(), value) else {
        return None;
    };
    let mut texts = BTreeMap::new();
    for (key, text) in entries {
        texts.insert(key.as_str()?.into(), text.as_str()?.into());
    }
    Some(texts)
}

/// Takes a dict of tensors with strings for keys, such as the `model` entry of a checkpoint, or the
/// weights of a whole `nn.Module`.
impl TryFrom<&Value> for StateDict {
    type Error = Error;

    fn try_from(value: &Value) -> Result<Self> {
        let mut dict = Self::new();
        if let Some(module) = value.as_object().filter(|object| is_module(object)) {
            add_weights(module, "", &mut dict);
            return Ok(dict);
        }
        let unfit = |why: String| {
            let message = format!("expected a dict of named tensors, but {why}");
            Error::new(ErrorKind::Type, message)
        };
        let entries =
            (value.as_dict()).ok_or_else(|| unfit(format!("found {}", class_of(value))))?;
        for entry in entries {
            match (entry, metadata_of(entry)) {
                (_, Some(metadata)) => dict.metadata = metadata,
                ((Value::String(key), Value::Tensor(tensor)), _) => {
                    dict.insert(key, tensor.shallow_clone());
                }
                ((Value::String(key), Value::Object(array)), _)
                    if matches!(parts(array).recipe, Recipe::Array) =>
                {
                    dict.arrays.push((key.clone(), (**array).clone()));
                }
                ((Value::String(key), other), _) => {
                    return Err(unfit(format!("`{key}` has the type {}", class_of(other))));
                }
                ((key, _), _) => {
                    return Err(unfit(format!("a key has the type {}", class_of(key))));
                }
            }
        }
        Ok(dict)
    }
}

/// As for `&Value`.
impl TryFrom<Value> for StateDict {
    type Error = Error;

    fn try_from(value: Value) -> Result<Self> {
        Self::try_from(&value)
    }
}

/// Whether it is a whole `torch.nn.Module`.
fn is_module(object: &Object) -> bool {
    let has = |name| {
        object
            .state()
            .is_some_and(|state| state.get(name).is_some())
    };
    has("_parameters") && has("_buffers") && has("_modules")
}

/// Adds what a module's `state_dict()` would give.
fn add_weights(module: &Object, prefix: &str, weights: &mut StateDict) {
    let attribute = |name| module.state().and_then(|state| state.get(name));
    let named = |name| {
        let entries = attribute(name).and_then(Value::as_dict).unwrap_or_default();
        (entries.iter()).filter_map(|(key, value)| Some((key.as_str()?, value)))
    };
    let unsaved = attribute("_non_persistent_buffers_set").and_then(Value::as_slice);
    let unsaved = HashSet::<_>::from_iter(unsaved.into_iter().flatten().filter_map(Value::as_str));
    let buffers = named("_buffers").filter(|(name, _)| !unsaved.contains(name));
    for (name, value) in named("_parameters").chain(buffers) {
        if let Value::Tensor(tensor) = value {
            let detached = tensor.detach().unwrap_or_else(|_| tensor.shallow_clone());
            weights.insert(format!("{prefix}{name}"), detached);
        }
    }
    for (name, child) in named("_modules") {
        if let Value::Object(child) = child {
            add_weights(child, &format!("{prefix}{name}."), weights);
        }
    }
}
