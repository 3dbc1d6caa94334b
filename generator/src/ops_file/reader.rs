//! Reads typed values out of YAML nodes, noting each mistake and going on.

use std::collections::HashSet;

use super::Place;
use super::yaml::Node;
use crate::problem::suggest;
use crate::{Problem, Release};

pub(super) struct Reader<'a> {
    pub place: &'a Place,
    pub op: Option<&'a str>,
    pub problems: &'a mut Vec<Problem>,
}

impl Reader<'_> {
    pub fn report(&mut self, key: &str, message: impl Into<String>, fix: impl Into<String>) {
        let line = self.place.line_of(key);
        self.problems
            .push(Problem::new(line, self.op, message, fix));
    }

    /// The pairs of the map under `key`, each key once.
    pub fn map<'n>(&mut self, key: &str, node: &'n Node) -> Vec<(&'n str, &'n Node)> {
        let pairs = match node {
            Node::Map(pairs) => pairs.as_slice(),
            Node::Null => &[],
            _ => {
                self.report(
                    key,
                    format!("`{key}` is not a map"),
                    "write `key: value` pairs",
                );
                &[]
            }
        };
        let mut seen = HashSet::new();
        let mut unique = Vec::new();
        for (name, value) in pairs {
            if seen.insert(name) {
                unique.push((name.as_str(), value));
            } else {
                let (line, message) = (
                    self.place.last_line_of(name),
                    format!("duplicate key `{name}`"),
                );
                self.problems
                    .push(Problem::new(line, self.op, message, "keep one of them"));
            }
        }
        unique
    }

    /// Like [`map`](Self::map), where the keys must be among `known`.
    pub fn record<'n>(&mut self, key: &str, node: &'n Node, known: &[&str]) -> Record<'n> {
        let pairs = self.map(key, node);
        for (name, _) in pairs.iter().filter(|(name, _)| !known.contains(name)) {
            let fix = suggest(name, known.iter().copied());
            self.report(name, format!("unknown field `{name}`"), fix);
        }
        Record(pairs)
    }

    pub fn text(&mut self, key: &str, node: &Node) -> Option<String> {
        match node {
            Node::Text(text) if !text.trim().is_empty() => return Some(text.trim().to_owned()),
            Node::Text(_) | Node::Null => {
                self.report(
                    key,
                    format!("`{key}` is empty"),
                    "give it a value, or remove it",
                );
            }
            _ => self.report(
                key,
                format!("`{key}` is not text"),
                "put it in double quotes",
            ),
        }
        None
    }

    /// The text under `key`, if the record has that key.
    pub fn field(&mut self, record: &Record<'_>, key: &str) -> Option<String> {
        self.text(key, record.get(key)?)
    }

    /// The items of the list under `key`. One item needs no brackets.
    pub fn list(&mut self, record: &Record<'_>, key: &str) -> Vec<String> {
        let items = match record.get(key) {
            Some(Node::List(items)) => items.as_slice(),
            Some(item) => std::slice::from_ref(item),
            None => &[],
        };
        items
            .iter()
            .filter_map(|item| self.text(key, item))
            .collect()
    }

    pub fn release(&mut self, key: &str, text: &str) -> Option<Release> {
        let release = text.parse().ok();
        if release.is_none() {
            let fix = "write its major and minor version, as in \"2.16\"";
            self.report(key, format!("`{text}` is not a release"), fix);
        }
        release
    }

    pub fn listed_release(&mut self, key: &str, text: &str, listed: &[Release]) -> Option<Release> {
        let release = self.release(key, text)?;
        // With none listed, that is the mistake.
        if listed.is_empty() || listed.binary_search(&release).is_ok() {
            return Some(release);
        }
        let fix =
            format!("name a listed release, or add this one with `cargo gen import {release}`");
        self.report(
            key,
            format!("`{key}` names {release}, which is not in `releases`"),
            fix,
        );
        None
    }
}

/// The fields of a map.
pub(super) struct Record<'n>(Vec<(&'n str, &'n Node)>);

impl<'n> Record<'n> {
    pub fn get(&self, key: &str) -> Option<&'n Node> {
        self.0
            .iter()
            .find(|(name, _)| *name == key)
            .map(|(_, node)| *node)
    }

    /// The value under `key`, or nothing, which reads as an empty map.
    pub fn get_or_null(&self, key: &str) -> &'n Node {
        self.get(key).unwrap_or(&Node::Null)
    }
}
