//! Finds the lines of entries and keys in the text, since the YAML parser keeps no positions.

use std::collections::HashMap;

/// Where an entry, or the top level of the file, and its keys are.
#[derive(Clone, Debug, Default)]
pub struct Place {
    /// The first line, counted from 1.
    pub line: usize,
    /// The first and the last line that start with each key.
    keys: HashMap<String, (usize, usize)>,
}

impl Place {
    /// The line that starts with `key`, or else the first line.
    pub fn line_of(&self, key: &str) -> usize {
        self.keys.get(key).map_or(self.line, |&(first, _)| first)
    }

    pub(super) fn last_line_of(&self, key: &str) -> usize {
        self.keys.get(key).map_or(self.line, |&(_, last)| last)
    }

    pub(super) fn at(line: usize) -> Self {
        Self {
            line,
            keys: HashMap::new(),
        }
    }
}

/// A part of the file that is YAML by itself.
pub(super) struct Part {
    pub place: Place,
    pub text: String,
}

impl Part {
    fn at(line: usize) -> Self {
        Self {
            place: Place::at(line),
            text: String::new(),
        }
    }

    fn push(&mut self, number: usize, line: &str) {
        if let Some(key) = key_of(line) {
            self.place
                .keys
                .entry(key.to_owned())
                .or_insert((number, number))
                .1 = number;
        }
        self.text.extend([line, "\n"]);
    }

    /// The overload's name, as far as it can be made out without parsing.
    pub fn op(&self) -> Option<&str> {
        op_of(self.text.split_once("schema:")?.1)
    }
}

/// The name at the start of a schema that may be damaged.
pub(crate) fn op_of(schema: &str) -> Option<&str> {
    let schema = schema.trim_start_matches([' ', '"', '\'']);
    let mut words = schema.split(|c: char| !c.is_ascii_alphanumeric() && c != '_' && c != '.');
    words.next().filter(|name| !name.is_empty())
}

/// Splits the text into the entries of `ops`, and the rest with blank lines in their place.
pub(super) fn split(text: &str) -> (Part, Vec<Part>) {
    let (mut head, mut entries) = (Part::at(1), Vec::new());
    let (mut in_ops, mut in_entry) = (false, false);
    for (line, number) in text.lines().zip(1..) {
        let key = key_of(line);
        let is_item = line.trim_start().starts_with('-');
        if key.is_some_and(|key| !is_item && line.starts_with(key)) {
            (in_ops, in_entry) = (key == Some("ops"), false);
        } else if in_ops && is_item && key.is_some() {
            entries.push(Part::at(number));
            in_entry = true;
        }
        match entries.last_mut().filter(|_| in_entry) {
            Some(entry) => {
                entry.push(number, line);
                head.push(number, "");
            }
            None => head.push(number, line),
        }
    }
    (head, entries)
}

pub(super) fn key_of(line: &str) -> Option<&str> {
    let (key, _) = line
        .trim_start_matches([' ', '\t', '-', '{'])
        .split_once(':')?;
    let key = key.trim_matches(['"', '\'', ' ']);
    // With a character that only looks like a space, a key is still found for its message.
    let is_word = |c: char| !c.is_ascii() || c.is_ascii_alphanumeric() || "_.-".contains(c);
    (!key.is_empty() && key.chars().all(is_word)).then_some(key)
}
