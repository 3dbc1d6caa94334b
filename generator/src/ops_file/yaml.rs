//! The only module that knows `serde_yaml`. It gives a tree that keeps duplicate keys and each
//! scalar's own text, so that `2.10` is not 2.1.

use std::cell::Cell;
use std::fmt;

use serde::de::{self, DeserializeSeed, Deserializer, MapAccess, SeqAccess, Visitor};

use super::limits::{MAX_DEPTH, MAX_TEXT, too_deep};
use crate::Problem;

#[derive(Debug, PartialEq)]
pub(super) enum Node {
    Null,
    Text(String),
    List(Vec<Node>),
    Map(Vec<(String, Node)>),
}

pub(super) enum Failure {
    /// The text is not YAML.
    Syntax(Problem),
    /// It is over a limit, so no part of it should be tried again.
    Limit(Problem),
}

/// Parses `text`, whose first line is the file's line `first_line`.
pub(super) fn parse(text: &str, first_line: usize) -> Result<Node, Failure> {
    // A number's text can only be had by asking for a string, which fails on a list. So a first
    // pass finds where the scalars are.
    let outline = pass(text, first_line, None)?;
    pass(text, first_line, Some(&outline))
}

fn pass(text: &str, first_line: usize, outline: Option<&Node>) -> Result<Node, Failure> {
    let state = State {
        budget: Cell::new(4 * text.len() + 1024),
        exceeded: Cell::new(None),
    };
    let seed = Seed {
        outline,
        depth: 0,
        state: &state,
    };
    seed.deserialize(serde_yaml::Deserializer::from_str(text))
        .map_err(|error| {
            let line = first_line + error.location().map_or(0, |place| place.line() - 1);
            let message = error.to_string();
            let limit =
                |message: String, fix| Failure::Limit(Problem::new(line, None, message, fix));
            let repeats = message.contains("repetition limit").then_some(Limit::Size);
            match state.exceeded.get().or(repeats) {
                Some(Limit::Depth) => Failure::Limit(too_deep(line)),
                Some(Limit::Text) => limit(
                    format!("a value is longer than the limit of {MAX_TEXT} bytes"),
                    "shorten it",
                ),
                Some(Limit::Size) => limit(
                    "aliases expand the file past the limit of four times its size".to_owned(),
                    "write the values out",
                ),
                None => Failure::Syntax(Problem {
                    column: error.location().map(|place| place.column() - 1),
                    ..syntax_problem(line, &message)
                }),
            }
        })
}

fn syntax_problem(line: usize, message: &str) -> Problem {
    let cause = message.split(" at line ").next().unwrap_or(message);
    let fix = "indent with spaces, as the other entries are, and put double quotes around text \
               that starts with a symbol or contains `: `";
    Problem::new(line, None, format!("invalid YAML: {cause}"), fix)
}

#[derive(Clone, Copy)]
enum Limit {
    Depth,
    Text,
    Size,
}

struct State {
    /// What is left for nodes and the bytes of their text, which aliases could multiply.
    budget: Cell<usize>,
    exceeded: Cell<Option<Limit>>,
}

#[derive(Clone, Copy)]
struct Seed<'a> {
    outline: Option<&'a Node>,
    depth: usize,
    state: &'a State,
}

impl<'a> Seed<'a> {
    fn child(self, index: usize) -> Self {
        let outline = match self.outline {
            Some(Node::List(items)) => items.get(index),
            Some(Node::Map(pairs)) => pairs.get(index).map(|(_, value)| value),
            _ => None,
        };
        Self {
            outline,
            depth: self.depth + 1,
            ..self
        }
    }

    fn spend<E: de::Error>(self, text: &str) -> Result<(), E> {
        let left = self.state.budget.get().checked_sub(text.len() + 1);
        let exceeded = match left {
            _ if self.depth > MAX_DEPTH => Limit::Depth,
            _ if text.len() > MAX_TEXT => Limit::Text,
            None => Limit::Size,
            Some(left) => {
                self.state.budget.set(left);
                return Ok(());
            }
        };
        self.state.exceeded.set(Some(exceeded));
        Err(E::custom("over a limit"))
    }
}

impl<'de> DeserializeSeed<'de> for Seed<'_> {
    type Value = Node;

    fn deserialize<D: Deserializer<'de>>(self, deserializer: D) -> Result<Node, D::Error> {
        match self.outline {
            Some(Node::Text(_)) => deserializer.deserialize_str(self),
            _ => deserializer.deserialize_any(self),
        }
    }
}

macro_rules! scalars {
    ($($visit:ident($type:ty))+) => {$(
        fn $visit<E: de::Error>(self, _: $type) -> Result<Node, E> {
            self.visit_str("")
        }
    )+};
}

impl<'de> Visitor<'de> for Seed<'_> {
    type Value = Node;

    fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("a value with no tag")
    }

    scalars! {
        visit_bool(bool) visit_i64(i64) visit_u64(u64) visit_i128(i128) visit_u128(u128)
        visit_f64(f64)
    }

    fn visit_str<E: de::Error>(self, text: &str) -> Result<Node, E> {
        self.spend(text).map(|()| Node::Text(text.to_owned()))
    }

    fn visit_unit<E: de::Error>(self) -> Result<Node, E> {
        self.spend("").map(|()| Node::Null)
    }

    fn visit_none<E: de::Error>(self) -> Result<Node, E> {
        self.visit_unit()
    }

    fn visit_seq<A: SeqAccess<'de>>(self, mut access: A) -> Result<Node, A::Error> {
        self.spend("")?;
        let mut items = Vec::new();
        while let Some(item) = access.next_element_seed(self.child(items.len()))? {
            items.push(item);
        }
        Ok(Node::List(items))
    }

    fn visit_map<A: MapAccess<'de>>(self, mut access: A) -> Result<Node, A::Error> {
        self.spend("")?;
        let mut pairs = Vec::new();
        while let Some(key) = access.next_key::<String>()? {
            self.spend(&key)?;
            pairs.push((key, access.next_value_seed(self.child(pairs.len()))?));
        }
        Ok(Node::Map(pairs))
    }
}
