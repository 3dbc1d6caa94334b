//! Builds an [`OpsFile`] from text. Whatever can be read is kept, so later checks run on it too.

use sconce_libtorch::Wheel;

use super::comments::Comments;
use super::fields::{entry_fields, read_fields, read_history, read_schema};
use super::lines::{self, Part};
use super::reader::Reader;
use super::yaml::{self, Failure, Node};
use super::{Entry, FORMAT, Mode, OpsFile, Place, Topic};
use crate::problem::stray_character;
use crate::{Problem, names};

const TOP_FIELDS: &[&str] = &["format", "releases", "wheels", "enums", "topics", "ops"];
const LIBRARY_TOP_FIELDS: &[&str] = &["format", "namespace", "releases", "enums", "ops"];
const KERNEL_TOP_FIELDS: &[&str] = &["format", "namespace", "kernels", "enums", "ops"];

impl OpsFile {
    /// Reads a file's text, adding each mistake to `problems`.
    pub(crate) fn read(text: &str, problems: &mut Vec<Problem>) -> Self {
        let mut file = Self::default();
        if let Err(problem) = file.read_text(text, problems) {
            problems.push(problem);
        }
        file
    }

    fn read_text(&mut self, text: &str, problems: &mut Vec<Problem>) -> Result<(), Problem> {
        let (head, parts) = lines::split(text);
        let whole = match yaml::parse(text, 1) {
            Ok(whole) => whole,
            Err(Failure::Limit(problem)) => return Err(problem),
            Err(Failure::Syntax(problem)) => {
                return self.read_parts(&head, &parts, problem, problems);
            }
        };
        let items = self.read_head(&whole, &head.place, problems)?;
        self.comments = Comments::find(&head, &parts);
        // The count differs only for an unusual layout, such as all entries on one line.
        let unplaced = Place::at(head.place.line_of("ops"));
        for (index, item) in items.iter().enumerate() {
            let part = parts.get(index).filter(|_| parts.len() == items.len());
            self.read_entry(item, part.map_or(&unplaced, |part| &part.place), problems);
        }
        Ok(())
    }

    /// The YAML parser stops at its first error, so each entry is parsed alone to find the others.
    fn read_parts(
        &mut self,
        head: &Part,
        parts: &[Part],
        mut first: Problem,
        problems: &mut Vec<Problem>,
    ) -> Result<(), Problem> {
        match yaml::parse(&head.text, 1) {
            Ok(node) => drop(self.read_head(&node, &head.place, problems)?),
            Err(_) => return Err(first),
        }
        let mut first_is_reported = false;
        for part in parts {
            let last_line = part.place.line + part.text.lines().count() - 1;
            if (part.place.line..=last_line).contains(&first.line) {
                first.op = part.op().map(str::to_owned);
            }
            match yaml::parse(&part.text, part.place.line) {
                Ok(Node::List(items)) => {
                    items
                        .iter()
                        .for_each(|item| self.read_entry(item, &part.place, problems));
                }
                Ok(_) => self.give_up_on(part.op()),
                Err(Failure::Syntax(mut problem) | Failure::Limit(mut problem)) => {
                    // An unclosed quote or bracket is noticed only after the entry's end.
                    if problem.line > last_line {
                        // So is a last key whose colon is not followed by a space.
                        let stray = part.text.lines().last().and_then(stray_character);
                        (problem.line, problem.column) = stray
                            .map_or((part.place.line, None), |(column, _)| {
                                (last_line, Some(column))
                            });
                    }
                    problem.op = part.op().map(str::to_owned);
                    problems.push(problem);
                    self.give_up_on(part.op());
                    first_is_reported |= part.place.line <= first.line;
                }
            }
        }
        if first_is_reported {
            Ok(())
        } else {
            Err(first)
        }
    }

    /// Reads all but the entries, and returns those.
    fn read_head<'n>(
        &mut self,
        node: &'n Node,
        place: &Place,
        problems: &mut Vec<Problem>,
    ) -> Result<&'n [Node], Problem> {
        check_format(node, place)?;
        let mut reader = Reader {
            place,
            op: None,
            problems,
        };
        self.has_kernels = lookup(node, "kernels").is_some();
        let known = match lookup(node, "namespace") {
            _ if self.has_kernels => KERNEL_TOP_FIELDS,
            Some(_) => LIBRARY_TOP_FIELDS,
            None => TOP_FIELDS,
        };
        let top = reader.record("the file", node, known);
        self.namespace = reader.field(&top, "namespace");
        if reader.field(&top, "kernels").is_some_and(|it| it != "rust") {
            let fix = "write `kernels: rust`, or remove the line for a library's kernels";
            reader.report("kernels", "kernels can only be written in Rust", fix);
        }
        let is_taken = |name: &str| ["aten", "prim", "prims", "_"].contains(&name);
        if self.has_kernels && self.namespace.as_deref().is_none_or(is_taken) {
            let fix = "give it a name of your own, as in `namespace: signal`";
            reader.report("namespace", "the kernels need a namespace", fix);
            self.namespace.get_or_insert_with(|| "_".to_owned());
        }
        if let Some(name) = self
            .namespace
            .as_ref()
            .filter(|name| !names::is_namespace(name))
        {
            let fix = "write what stands before `::` in the operators' names";
            reader.report(
                "namespace",
                format!("`{name}` cannot name a namespace"),
                fix,
            );
        }
        let releases = match self.has_kernels {
            true => vec!["2.11".to_owned()],
            false => reader.list(&top, "releases"),
        };
        if releases.is_empty() {
            let fix = "list one, as in `releases: [\"2.16\"]`";
            reader.report("releases", "no release is listed", fix);
        }
        self.releases = releases
            .iter()
            .filter_map(|text| reader.release("releases", text))
            .collect();
        self.releases.sort();
        self.releases.dedup();
        self.read_wheels(&mut reader, top.get_or_null("wheels"));
        self.read_enums(&mut reader, top.get_or_null("enums"));
        self.read_topics(&mut reader, top.get_or_null("topics"));
        match top.get("ops") {
            Some(Node::List(items)) => return Ok(items),
            Some(Node::Null) => {}
            _ => reader.report(
                "ops",
                "there is no list `ops`",
                "start each entry with `- schema:`",
            ),
        }
        Ok(&[])
    }

    fn read_wheels(&mut self, reader: &mut Reader<'_>, node: &Node) {
        for (release, files) in reader.map("wheels", node) {
            let mut wheels = Vec::new();
            for (file, sha256) in reader.map(release, files) {
                let wheel = Wheel {
                    file: file.to_owned(),
                    sha256: reader.text(file, sha256).unwrap_or_default(),
                };
                let is_sum = wheel.sha256.len() == 64
                    && wheel.sha256.bytes().all(|byte| byte.is_ascii_hexdigit());
                if !is_sum || !file.ends_with(".whl") {
                    let message = format!("`{file}` is not a wheel's name with its SHA-256");
                    let fix = "remove the release from `wheels`, and import it by its version";
                    reader.report(file, message, fix);
                }
                wheels.push(wheel);
            }
            wheels.sort_by(|a, b| a.file.cmp(&b.file));
            if let Some(release) = reader.listed_release("wheels", release, &self.releases) {
                self.wheels.insert(release, wheels);
            }
        }
    }

    fn read_enums(&mut self, reader: &mut Reader<'_>, node: &Node) {
        for (name, node) in reader.map("enums", node) {
            let record = reader.record(name, node, &["doc", "values"]);
            let values: Vec<_> = (reader
                .map("values", record.get_or_null("values"))
                .into_iter())
            .filter_map(|(variant, value)| Some((variant.to_owned(), reader.text(name, value)?)))
            .collect();
            match reader.field(&record, "doc").filter(|_| !values.is_empty()) {
                Some(doc) => {
                    let line = reader.place.line_of(name);
                    self.enums
                        .insert(name.to_owned(), Mode { doc, values, line });
                }
                None => {
                    let fix = "give it a `doc` and, as in `{Floor: floor}`, its `values`";
                    reader.report(name, format!("the enum `{name}` is incomplete"), fix);
                    self.unreadable.insert(name.to_owned());
                }
            }
        }
    }

    fn read_topics(&mut self, reader: &mut Reader<'_>, node: &Node) {
        for (name, doc) in reader.map("topics", node) {
            if !names::is_topic_name(name) {
                let fix = "write its heading in snake case, and do not start it with `other`";
                reader.report(name, format!("`{name}` cannot name a topic"), fix);
            }
            self.topics.push(Topic {
                name: name.to_owned(),
                doc: reader.text(name, doc).unwrap_or_default(),
            });
        }
    }

    fn read_entry(&mut self, node: &Node, place: &Place, problems: &mut Vec<Problem>) {
        let op = match lookup(node, "schema") {
            Some(Node::Text(schema)) => lines::op_of(schema),
            _ => None,
        };
        let mut reader = Reader {
            place,
            op,
            problems,
        };
        let known = reader.problems.len();
        let record = reader.record("an entry", node, &entry_fields(self));
        if record.get("schema").is_none() {
            reader.report(
                "schema",
                "the entry has no `schema`",
                "start it with `- schema:`",
            );
        }
        let text = reader.field(&record, "schema");
        let schema = text.and_then(|text| read_schema(&mut reader, "schema", &text));
        let fields = read_fields(&mut reader, &record);
        if let Some(schema) = schema {
            let mut entry = Entry {
                fields,
                place: place.clone(),
                ..Entry::new(schema)
            };
            read_history(&mut reader, &record, &self.releases, &mut entry);
            self.entries.push(entry);
        }
        if problems.len() > known {
            self.give_up_on(op);
        }
    }

    fn give_up_on(&mut self, op: Option<&str>) {
        let family = op.and_then(|op| op.split('.').next());
        self.unreadable
            .extend(family.map(|family| family.trim_matches('_').to_owned()));
    }
}

fn lookup<'n>(node: &'n Node, key: &str) -> Option<&'n Node> {
    let Node::Map(pairs) = node else { return None };
    pairs
        .iter()
        .find(|(name, _)| name == key)
        .map(|(_, value)| value)
}

/// A later format may mean anything by its other fields, so nothing else is reported about it.
fn check_format(top: &Node, place: &Place) -> Result<(), Problem> {
    let format = match lookup(top, "format") {
        Some(Node::Text(text)) => text.parse::<u32>().ok(),
        _ => None,
    };
    let (message, fix) = match format {
        Some(FORMAT) => return Ok(()),
        Some(later) if later > FORMAT => (
            format!("the file has format {later}, and this generator reads up to format {FORMAT}"),
            "use a newer sconce-gen".to_owned(),
        ),
        _ => (
            "the file does not give its format".to_owned(),
            format!("if it is an ops file, start it with `format: {FORMAT}`"),
        ),
    };
    Err(Problem::new(place.line_of("format"), None, message, fix))
}
