//! The containers around a program's inputs and outputs.

use std::collections::HashMap;

use sconce_core::{Result, Value};
use sconce_io::error::bad;
use serde_json::Value as Json;

use super::refusal;
use crate::file::{parse, schema};
use crate::formula::Key;

#[derive(Clone, Copy, PartialEq)]
pub enum Kind {
    Leaf,
    List,
    Tuple,
    /// Also a dataclass, or the output class of a model from `transformers`.
    Dict,
}

pub struct Tree {
    pub kind: Kind,
    pub items: Vec<(Key, Tree)>,
}

impl Tree {
    pub fn parse(text: &str, named_tuples: &HashMap<String, schema::NamedTuple>) -> Result<Self> {
        match parse::<(u32, schema::Tree)>(
            "the structure of its inputs or outputs",
            text.as_bytes(),
        )? {
            (1, tree) => Ok(Self::new(&tree, named_tuples)),
            (version, _) => Err(bad(format!(
                "the structure of its inputs or outputs has the unknown version {version}"
            ))),
        }
    }

    fn new(tree: &schema::Tree, named_tuples: &HashMap<String, schema::NamedTuple>) -> Self {
        let (class, count) = (tree.r#type.as_deref(), tree.children_spec.len());
        let text = tree.context.as_str();
        let fields = text
            .and_then(|name| named_tuples.get(name))
            .map(|it| &it.field_names);
        let context = text
            .and_then(|it| serde_json::from_str(it).ok())
            .unwrap_or_else(|| tree.context.clone());
        // Where a dict, a dataclass and a `defaultdict` have their keys.
        let keys = [&context, &context[0], &context["dict_context"]]
            .into_iter()
            .find_map(|it| keys(it, count));
        let kind = match class {
            None => Kind::Leaf,
            Some("builtins.list" | "collections.deque") => Kind::List,
            Some("collections.namedtuple") => Kind::Tuple,
            _ if keys.is_some() => Kind::Dict,
            _ => Kind::Tuple,
        };
        let keys = (fields
            .map(|names| names.iter().cloned().map(Key::Name).collect())
            .or(keys))
        .filter(|keys: &Vec<_>| keys.len() == count)
        .unwrap_or_else(|| (0..count as i64).map(Key::Index).collect());
        let children = tree.children_spec.iter().filter(|_| kind != Kind::Leaf);
        Self {
            kind,
            items: keys
                .into_iter()
                .zip(children.map(|it| Self::new(it, named_tuples)))
                .collect(),
        }
    }

    /// Appends the path to each leaf.
    pub fn paths(&self, path: &mut Vec<Key>, paths: &mut Vec<Vec<Key>>) {
        if self.kind == Kind::Leaf {
            paths.push(path.clone());
        }
        for (key, item) in &self.items {
            path.push(key.clone());
            item.paths(path, paths);
            path.pop();
        }
    }

    /// Appends the leaves of `value`, which is at `path`. Those of what is missing are `None`.
    pub fn flatten(
        &self,
        value: Option<&Value>,
        path: &mut Vec<Key>,
        leaves: &mut Vec<Option<Value>>,
    ) -> Result<()> {
        if self.kind == Kind::Leaf {
            leaves.push(value.map(Value::shallow_clone));
            return Ok(());
        }
        let count = self.items.len();
        let items: Vec<Option<&Value>> = match (
            value,
            value.and_then(Value::as_dict),
            value.and_then(Value::as_slice),
        ) {
            (None, ..) => vec![None; count],
            (_, Some(entries), _) => {
                let mut entries: HashMap<_, _> = entries
                    .iter()
                    .map(|(key, value)| (key_of(key), value))
                    .collect();
                let items = self
                    .items
                    .iter()
                    .map(|item| entries.remove(&Some(item.0.clone())))
                    .collect();
                if let Some(extra) = entries.into_keys().next() {
                    path.extend(extra);
                    return Err(refusal(&name_of(path), "is not among the program's inputs"));
                }
                items
            }
            (_, _, Some(items)) if items.len() == count && self.kind != Kind::Dict => {
                items.iter().map(Some).collect()
            }
            (Some(other), _, items) => {
                let wanted = if self.kind == Kind::Dict {
                    "dict"
                } else {
                    "list or tuple"
                };
                let length = items.map_or(String::new(), |items| format!(" of {}", items.len()));
                let rule = format!(
                    "must be a {wanted} of {count} items, but is a {}{length}",
                    other.type_name()
                );
                return Err(refusal(&name_of(path), rule));
            }
        };
        for ((key, tree), item) in self.items.iter().zip(items) {
            path.push(key.clone());
            tree.flatten(item, path, leaves)?;
            path.pop();
        }
        Ok(())
    }

    pub fn build(&self, leaves: &mut impl Iterator<Item = Value>) -> Value {
        let keys = self.items.iter().map(|item| match &item.0 {
            Key::Name(name) => Value::from(name),
            Key::Index(index) => Value::Int(*index),
        });
        let items = Vec::from_iter(self.items.iter().map(|item| item.1.build(leaves)));
        match self.kind {
            Kind::Leaf => leaves.next().unwrap_or_default(),
            Kind::List => Value::List(items),
            Kind::Tuple => Value::Tuple(items),
            Kind::Dict => Value::Dict(keys.zip(items).collect()),
        }
    }
}

fn keys(context: &Json, count: usize) -> Option<Vec<Key>> {
    let key = |json: &Json| {
        json.as_i64()
            .map(Key::Index)
            .or_else(|| Some(Key::Name(json.as_str()?.into())))
    };
    context
        .as_array()
        .filter(|all| all.len() == count)?
        .iter()
        .map(key)
        .collect()
}

fn key_of(value: &Value) -> Option<Key> {
    value
        .as_int()
        .map(Key::Index)
        .or_else(|| Some(Key::Name(value.as_str()?.into())))
}

/// As in `past[0]['keys']`.
pub fn name_of(path: &[Key]) -> String {
    let part = |(position, key): (usize, &Key)| match key {
        Key::Name(name) if position == 0 => name.clone(),
        Key::Name(name) => format!("['{name}']"),
        Key::Index(index) => format!("[{index}]"),
    };
    path.iter().enumerate().map(part).collect()
}
