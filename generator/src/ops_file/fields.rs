//! Reads the fields of one entry.

use std::collections::{BTreeMap, BTreeSet};

use super::reader::{Reader, Record};
use super::yaml::Node;
use super::{Absent, ArgumentFields, Counterpart, Entry, Fact, Fields, OpsFile};
use crate::Release;
use crate::problem::suggest;
use crate::schema::Schema;

/// The fields that an entry of this file may have.
pub(super) fn entry_fields(file: &OpsFile) -> Vec<&'static str> {
    const IMPORTED: &str = "since until earlier signature mutates optional unsafe";
    let own = match (&file.namespace, file.has_kernels) {
        (_, true) => ["", "like gradient"],
        (Some(_), _) => [IMPORTED, "gradient"],
        (None, _) => [
            IMPORTED,
            "topic example policy check guard active_if facts internal manual",
        ],
    };
    let groups = ["schema rust doc positional args skip"]
        .into_iter()
        .chain(own);
    groups.flat_map(str::split_whitespace).collect()
}

/// The word in `earlier` for releases that lack the overload.
pub(super) const ABSENT: &str = "absent";

/// The value of `absent` for an argument that makes no difference.
pub(super) const IGNORED: &str = "ignored";

pub(super) fn read_schema(reader: &mut Reader<'_>, key: &str, text: &str) -> Option<Schema> {
    let fix = "write the schema as libtorch does, without its namespace";
    (text.parse())
        .inspect_err(|error| reader.report(key, format!("invalid schema: {error}"), fix))
        .ok()
}

pub(super) fn read_fields(reader: &mut Reader<'_>, record: &Record<'_>) -> Fields {
    let mut args = BTreeMap::new();
    for (name, node) in reader.map("args", record.get_or_null("args")) {
        let record = reader.record(name, node, &["rust", "enum", "is", "absent"]);
        let counterpart = |text: String| Counterpart {
            name: text.trim_start_matches("not ").trim().to_owned(),
            is_negated: text.starts_with("not "),
        };
        let absent = |text: String| {
            if text == IGNORED {
                Absent::Ignored
            } else {
                Absent::Value(text)
            }
        };
        let fields = ArgumentFields {
            rust: reader.field(&record, "rust"),
            enum_: reader.field(&record, "enum"),
            is: reader.field(&record, "is").map(counterpart),
            absent: read_value(reader, &record, "absent").map(absent),
        };
        args.insert(name.to_owned(), fields);
    }
    let signature = reader.field(record, "signature");
    let formulas = reader.map("gradient", record.get_or_null("gradient"));
    let gradient = (formulas.into_iter())
        .filter_map(|(names, node)| Some((names.to_owned(), reader.text("gradient", node)?)))
        .collect();
    Fields {
        rust: reader.field(record, "rust"),
        doc: reader.field(record, "doc"),
        example: reader.field(record, "example"),
        topic: reader.field(record, "topic"),
        signature: signature.and_then(|text| read_schema(reader, "signature", &text)),
        positional: reader.list(record, "positional"),
        args,
        policy: reader.field(record, "policy"),
        check: reader
            .field(record, "check")
            .and_then(super::migrate::checks),
        guard: reader.field(record, "guard"),
        mutates: reader.list(record, "mutates"),
        active_if: reader.field(record, "active_if"),
        facts: read_facts(reader, record),
        optional: reader.list(record, "optional"),
        like: reader.list(record, "like"),
        gradient,
        internal: read_reason(reader, record, "internal"),
        unsafe_: read_reason(reader, record, "unsafe"),
        manual: read_reason(reader, record, "manual"),
        skip: read_reason(reader, record, "skip"),
    }
}

/// A constant, which may be a list of YAML's: `[1, 1]`.
fn read_value(reader: &mut Reader<'_>, record: &Record<'_>, key: &str) -> Option<String> {
    match record.get(key)? {
        Node::List(_) => Some(format!("[{}]", reader.list(record, key).join(", "))),
        node => reader.text(key, node),
    }
}

fn read_facts(reader: &mut Reader<'_>, record: &Record<'_>) -> BTreeSet<Fact> {
    let words = reader.list(record, "facts");
    let facts = words.iter().filter_map(|word| {
        let fact = Fact::ALL.into_iter().find(|fact| fact.name() == word);
        if fact.is_none() {
            let fix = suggest(word, Fact::ALL.map(Fact::name));
            reader.report("facts", format!("unknown fact `{word}`"), fix);
        }
        fact
    });
    facts.collect()
}

/// A field such as `skip`, which any text turns on. `skip: false` would too, and so is refused.
fn read_reason(reader: &mut Reader<'_>, record: &Record<'_>, key: &str) -> Option<String> {
    let text = reader.field(record, key)?;
    if !["false", "no", "n", "off", "none", "0"].contains(&&*text.to_lowercase()) {
        return Some(text);
    }
    let message = format!("`{key}` takes a reason, so `{text}` would turn it on");
    reader.report(key, message, "remove the line, or give the reason");
    None
}

pub(super) fn read_history(
    reader: &mut Reader<'_>,
    record: &Record<'_>,
    listed: &[Release],
    entry: &mut Entry,
) {
    [entry.since, entry.until] = ["since", "until"].map(|key| {
        let text = reader.field(record, key)?;
        reader.listed_release(key, &text, listed)
    });
    if let Some((since, until)) = entry
        .since
        .zip(entry.until)
        .filter(|(since, until)| since > until)
    {
        reader.report(
            "since",
            format!("`since` is {since}, after `until`, {until}"),
            "swap them",
        );
        (entry.since, entry.until) = (Some(until), Some(since));
    }
    let last = entry.until.or(listed.last().copied());
    for (key, node) in reader.map("earlier", record.get_or_null("earlier")) {
        let (Some(release), Some(text)) = (
            reader.listed_release("earlier", key, listed),
            reader.text(key, node),
        ) else {
            continue;
        };
        if Some(release) < entry.since || last.is_some_and(|last| release >= last) {
            let message =
                format!("`earlier` names {release}, where `schema` holds or the op is absent");
            reader.report(
                key,
                message,
                "key each older schema by the last release that had it",
            );
        } else if text == ABSENT {
            entry.earlier.insert(release, None);
        } else if let Some(schema) = read_schema(reader, key, &text) {
            entry.earlier.insert(release, Some(schema));
        }
    }
}
