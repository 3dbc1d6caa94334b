//! What a checkpoint holds of classes that only Python has.

use crate::Value;

/// A Python object that no other [`Value`] stands for, as inert data: the name of its class, and what
/// Python would rebuild it from. Nothing is imported or run.
///
/// [`Value::get`] and indexing find its attributes, entries and items, as in `checkpoint["args"]["lr"]`.
/// `StateDict::try_from` takes the weights out of a whole `nn.Module`.
///
/// Saving it writes the same object again, or fails if its data would not give that.
#[derive(Clone, Debug)]
pub struct Object(pub(crate) Parts);

/// What an [`Object`] is made of.
#[derive(Clone, Debug)]
#[allow(missing_docs)]
pub struct Parts {
    pub class: String,
    pub recipe: Recipe,
    pub arguments: Vec<Value>,
    pub keywords: Value,
    pub items: Vec<Value>,
    pub entries: Vec<(Value, Value)>,
    pub state: Option<Value>,
}

/// How an [`Object`] is saved again.
#[derive(Clone, Debug)]
pub enum Recipe {
    /// It is the class or function itself. This is the length of its module's name.
    Global(usize),
    /// By calling this, which is an object too.
    Called(Value),
    /// By `__new__` of this class.
    New(Value),
    /// As a `.npy` file, which is its one argument.
    Array,
    /// Not at all, since something in it was changed or left out in loading.
    Lost,
}

impl Object {
    /// The full name of its class, such as `argparse.Namespace`; for a class or a function, its own.
    ///
    /// A name in angle brackets stands for what was left out: `<cycle>` for a reference to something
    /// around it, and `<too deep>` or `<repeated>` at a limit.
    pub fn class(&self) -> &str {
        &self.0.class
    }

    /// What Python would pass to make it, such as the fields of a named tuple or the parts of a path.
    pub fn arguments(&self) -> &[Value] {
        &self.0.arguments
    }

    /// What Python would then give it, which for most classes is a dict of the attributes.
    pub fn state(&self) -> Option<&Value> {
        self.0.state.as_ref()
    }

    /// The items of a kind of list, or else the arguments.
    pub(crate) fn sequence(&self) -> &[Value] {
        if self.0.items.is_empty() {
            &self.0.arguments
        } else {
            &self.0.items
        }
    }

    /// The entries of a kind of dict, or else the attributes.
    pub(crate) fn mapping(&self) -> Option<&[(Value, Value)]> {
        match &self.0.state {
            _ if !self.0.entries.is_empty() => Some(&self.0.entries),
            // A class with `__slots__` has those in a second dict.
            Some(Value::Tuple(parts)) => parts.iter().find_map(Value::as_dict),
            state => state.as_ref()?.as_dict(),
        }
    }

    pub(crate) fn shallow_clone(&self) -> Self {
        let each = |items: &[Value]| items.iter().map(Value::shallow_clone).collect();
        let entry = |(key, value): &(Value, Value)| (key.shallow_clone(), value.shallow_clone());
        Self(Parts {
            arguments: each(&self.0.arguments),
            keywords: self.0.keywords.shallow_clone(),
            items: each(&self.0.items),
            entries: self.0.entries.iter().map(entry).collect(),
            state: self.0.state.as_ref().map(Value::shallow_clone),
            ..Parts::new(&*self.0.class, self.0.recipe.clone())
        })
    }
}

impl From<Object> for Value {
    fn from(object: Object) -> Self {
        Self::Object(Box::new(object))
    }
}

impl Parts {
    /// One with no content.
    pub fn new(class: impl Into<String>, recipe: Recipe) -> Self {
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

    /// The object.
    pub fn whole(self) -> Object {
        Object(self)
    }
}

/// What it is made of.
pub fn parts(object: &Object) -> &Parts {
    &object.0
}

/// [`Value::type_name`], but with an object's class.
pub fn class_of(value: &Value) -> &str {
    value.as_object().map_or(value.type_name(), Object::class)
}
