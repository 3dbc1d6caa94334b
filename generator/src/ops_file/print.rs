//! The canonical form of an ops file. It is written here, not by `serde_yaml`, so that its layout
//! is ours to keep stable: one line for each field, in a fixed order.

use std::fmt::{self, Formatter, Write};

use super::fields::{ABSENT, IGNORED};
use super::{Absent, ArgumentFields, Entry, FORMAT, OpsFile};
use crate::text::is_hidden;

const HEADER: &str = "\
# The operators of libtorch, and how each appears in Rust. See docs/ops-yaml.md.
# After an edit, run `cargo gen generate`.
";

const LIBRARY_HEADER: &str = "\
# The operators of a library, and how each appears in Rust.
# After an edit, run `sconce-gen generate`. To take a later version, run `sconce-gen import` again.
";

impl fmt::Display for OpsFile {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        let mut text = String::new();
        self.write(&mut text)?;
        let text = self.comments.put_into(&text);
        let header = match self.namespace {
            _ if text.starts_with('#') => "",
            Some(_) => LIBRARY_HEADER,
            None => HEADER,
        };
        write!(f, "{header}{text}")
    }
}

impl OpsFile {
    fn write(&self, f: &mut String) -> fmt::Result {
        let releases: Vec<String> = self
            .releases
            .iter()
            .map(|release| format!("\"{release}\""))
            .collect();
        writeln!(f, "format: {FORMAT}")?;
        if let Some(namespace) = &self.namespace {
            writeln!(f, "namespace: {}", word(namespace))?;
        }
        match self.has_kernels {
            true => writeln!(f, "kernels: rust"),
            false => writeln!(f, "releases: [{}]", releases.join(", ")),
        }?;
        if !self.wheels.is_empty() {
            writeln!(f, "wheels:")?;
        }
        for (release, wheels) in &self.wheels {
            writeln!(f, "  \"{release}\":")?;
            let mut wheels: Vec<_> = wheels
                .iter()
                .map(|wheel| (&wheel.file, &wheel.sha256))
                .collect();
            wheels.sort();
            for (file, sha256) in wheels {
                writeln!(f, "    {}: {}", sentence(file), quoted(sha256))?;
            }
        }
        if !self.enums.is_empty() {
            writeln!(f, "enums:")?;
        }
        for (name, mode) in &self.enums {
            let values = mode
                .values
                .iter()
                .map(|(variant, value)| (variant.as_str(), word(value)));
            writeln!(f, "  {}:\n    doc: {}", word(name), sentence(&mode.doc))?;
            writeln!(f, "    values: {}", flow_map(values))?;
        }
        if !self.topics.is_empty() {
            writeln!(f, "topics:")?;
        }
        for topic in &self.topics {
            writeln!(f, "  {}: {}", word(&topic.name), sentence(&topic.doc))?;
        }
        writeln!(f, "ops:")?;
        let mut entries: Vec<&Entry> = self.entries.iter().collect();
        entries.sort_by_cached_key(|entry| crate::names::sort_key(&entry.schema));
        entries
            .into_iter()
            .try_for_each(|entry| write_entry(f, entry))
    }
}

fn write_entry(f: &mut String, entry: &Entry) -> fmt::Result {
    let fields = &entry.fields;
    let text = |text: &Option<String>| text.as_deref().map(sentence);
    let list = |items: &[String]| {
        let words: Vec<String> = items.iter().map(|item| word(item)).collect();
        (!words.is_empty()).then(|| format!("[{}]", words.join(", ")))
    };
    let earlier = entry.earlier.iter().map(|(release, schema)| {
        let schema = schema
            .as_ref()
            .map_or(ABSENT.to_owned(), |schema| quoted(&schema.to_string()));
        format!("\n      \"{release}\": {schema}")
    });
    let args = fields
        .args
        .iter()
        .map(|(name, fields)| (name.as_str(), argument(fields)));
    let facts = Vec::from_iter(fields.facts.iter().map(|fact| fact.name().to_owned()));
    let gradient = (fields.gradient.iter()).map(|(names, formula)| (names.as_str(), word(formula)));
    writeln!(f, "  - schema: {}", quoted(&entry.schema.to_string()))?;
    for (key, value) in [
        ("rust", text(&fields.rust)),
        ("doc", text(&fields.doc)),
        ("example", text(&fields.example)),
        ("topic", text(&fields.topic)),
        ("since", entry.since.map(|release| format!("\"{release}\""))),
        ("until", entry.until.map(|release| format!("\"{release}\""))),
        (
            "earlier",
            (!entry.earlier.is_empty()).then(|| earlier.collect()),
        ),
        (
            "signature",
            fields
                .signature
                .as_ref()
                .map(|schema| quoted(&schema.to_string())),
        ),
        ("positional", list(&fields.positional)),
        ("args", (!fields.args.is_empty()).then(|| flow_map(args))),
        ("policy", text(&fields.policy)),
        ("check", text(&fields.check)),
        ("guard", text(&fields.guard)),
        ("mutates", list(&fields.mutates)),
        ("active_if", text(&fields.active_if)),
        ("facts", list(&facts)),
        ("optional", list(&fields.optional)),
        ("like", list(&fields.like)),
        (
            "gradient",
            (!fields.gradient.is_empty()).then(|| flow_map(gradient)),
        ),
        ("internal", text(&fields.internal)),
        ("unsafe", text(&fields.unsafe_)),
        ("manual", text(&fields.manual)),
        ("skip", text(&fields.skip)),
    ] {
        if let Some(value) = value {
            let space = if value.starts_with('\n') { "" } else { " " };
            writeln!(f, "    {key}:{space}{value}")?;
        }
    }
    Ok(())
}

fn argument(fields: &ArgumentFields) -> String {
    let is = fields.is.as_ref().map(|is| {
        if is.is_negated {
            format!("not {}", is.name)
        } else {
            word(&is.name)
        }
    });
    let absent = fields.absent.as_ref().map(|absent| match absent {
        Absent::Ignored => IGNORED.to_owned(),
        Absent::Value(text) => word(text),
    });
    let [rust, enum_] = [&fields.rust, &fields.enum_].map(|name| name.as_deref().map(word));
    let pairs = [
        ("rust", rust),
        ("enum", enum_),
        ("is", is),
        ("absent", absent),
    ];
    flow_map(
        pairs
            .into_iter()
            .filter_map(|(key, value)| Some((key, value?))),
    )
}

fn flow_map<'a>(pairs: impl Iterator<Item = (&'a str, String)>) -> String {
    let pairs: Vec<String> = pairs
        .map(|(key, value)| format!("{}: {value}", word(key)))
        .collect();
    format!("{{{}}}", pairs.join(", "))
}

/// A scalar inside brackets.
fn word(text: &str) -> String {
    if !text.is_empty() && text.bytes().all(|byte| byte.is_ascii_digit()) {
        text.to_owned()
    } else if text
        .bytes()
        .all(|byte| byte.is_ascii_alphanumeric() || byte == b'_')
    {
        sentence(text)
    } else {
        quoted(text)
    }
}

/// A scalar on a line of its own.
fn sentence(text: &str) -> String {
    const SPECIAL: &[&str] = &["null", "true", "false", "yes", "no", "on", "off"];
    let plain = text.starts_with(|c: char| c.is_ascii_alphabetic() || c == '_')
        && !text.ends_with([' ', ':'])
        && !text.contains(": ")
        && !text.contains(" #")
        && !text.contains(is_hidden)
        && !SPECIAL
            .iter()
            .any(|special| text.eq_ignore_ascii_case(special));
    if plain { text.to_owned() } else { quoted(text) }
}

fn quoted(text: &str) -> String {
    let mut quoted = String::from('"');
    for c in text.chars() {
        match c {
            '"' | '\\' => quoted.extend(['\\', c]),
            c if is_hidden(c) => quoted.push_str(&format!("\\u{:04x}", u32::from(c))),
            c => quoted.push(c),
        }
    }
    quoted + "\""
}
