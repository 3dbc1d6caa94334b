//! What a checkpoint holds of classes that only Python has.

use std::collections::HashSet;

use crate::pickle::How;
use crate::{StateDict, Value};

/// A Python object that no other [`Value`] stands for, as inert data: the name of its class, and what
/// Python would rebuild it from. Nothing is imported or run.
///
/// [`Value::get`] and indexing find its attributes, entries and items, as in `checkpoint["args"]["lr"]`.
/// [`StateDict::try_from`] takes the weights out of a whole `nn.Module`.
///
/// Saving it writes the same object again, or fails if its data would not give that.
#[derive(Clone, Debug)]
pub struct Object {
    pub(crate) class: String,
    pub(crate) recipe: Recipe,
    pub(crate) arguments: Vec<Value>,
    pub(crate) keywords: Value,
    pub(crate) items: Vec<Value>,
    pub(crate) entries: Vec<(Value, Value)>,
    pub(crate) state: Option<Value>,
}

/// How an [`Object`] is saved again.
#[derive(Clone, Debug)]
pub(crate) enum Recipe {
    /// It is the class or function itself. This is the length of its module's name.
    Global(usize),
    /// By calling this, which is an object too.
    Made(How, Value),
    /// As a `.npy` file, which is its one argument.
    Array,
    /// Not at all, since something in it was changed or left out in loading.
    Lost,
}

impl Object {
    pub(crate) fn new(class: impl Into<String>, recipe: Recipe) -> Self {
        Self {
            class: class.into(),
            recipe,
            arguments: Vec::new(),
            keywords: Value::None,
            items: Vec::new(),
            entries: Vec::new(),
            state: None,
        }
    }

    /// The full name of its class, such as `argparse.Namespace`; for a class or a function, its own.
    ///
    /// A name in angle brackets stands for what was left out: `<cycle>` for a reference to something
    /// around it, and `<too deep>` or `<repeated>` at a limit.
    pub fn class(&self) -> &str {
        &self.class
    }

    /// What Python would pass to make it, such as the fields of a named tuple or the parts of a path.
    pub fn arguments(&self) -> &[Value] {
        &self.arguments
    }

    /// What Python would then give it, which for most classes is a dict of the attributes.
    pub fn state(&self) -> Option<&Value> {
        self.state.as_ref()
    }

    /// The items of a kind of list, or else the arguments.
    pub(crate) fn sequence(&self) -> &[Value] {
        if self.items.is_empty() {
            &self.arguments
        } else {
            &self.items
        }
    }

    /// The entries of a kind of dict, or else the attributes.
    pub(crate) fn mapping(&self) -> Option<&[(Value, Value)]> {
        match &self.state {
            _ if !self.entries.is_empty() => Some(&self.entries),
            // A class with `__slots__` has those in a second dict.
            Some(Value::Tuple(parts)) => parts.iter().find_map(Value::as_dict),
            state => state.as_ref()?.as_dict(),
        }
    }

    pub(crate) fn is_module(&self) -> bool {
        let has = |name| {
            self.state
                .as_ref()
                .is_some_and(|state| state.get(name).is_some())
        };
        has("_parameters") && has("_buffers") && has("_modules")
    }

    /// Adds what `state_dict()` gives for an `nn.Module`.
    pub(crate) fn add_weights(&self, prefix: &str, weights: &mut StateDict) {
        let attribute = |name| self.state.as_ref().and_then(|state| state.get(name));
        let named = |name| {
            let entries = attribute(name).and_then(Value::as_dict).unwrap_or_default();
            (entries.iter()).filter_map(|(key, value)| Some((key.as_str()?, value)))
        };
        let unsaved = attribute("_non_persistent_buffers_set").and_then(Value::as_slice);
        let unsaved: HashSet<_> = unsaved
            .into_iter()
            .flatten()
            .filter_map(Value::as_str)
            .collect();
        let buffers = named("_buffers").filter(|(name, _)| !unsaved.contains(name));
        for (name, value) in named("_parameters").chain(buffers) {
            if let Value::Tensor(tensor) = value {
                let detached = tensor.detach().unwrap_or_else(|_| tensor.shallow_clone());
                weights.insert(format!("{prefix}{name}"), detached);
            }
        }
        for (name, child) in named("_modules") {
            if let Value::Object(child) = child {
                child.add_weights(&format!("{prefix}{name}."), weights);
            }
        }
    }

    pub(crate) fn shallow_clone(&self) -> Self {
        let each = |items: &[Value]| items.iter().map(Value::shallow_clone).collect();
        let entry = |(key, value): &(Value, Value)| (key.shallow_clone(), value.shallow_clone());
        Self {
            arguments: each(&self.arguments),
            keywords: self.keywords.shallow_clone(),
            items: each(&self.items),
            entries: self.entries.iter().map(entry).collect(),
            state: self.state.as_ref().map(Value::shallow_clone),
            ..Self::new(&*self.class, self.recipe.clone())
        }
    }
}

impl From<Object> for Value {
    fn from(object: Object) -> Self {
        Self::Object(Box::new(object))
    }
}
