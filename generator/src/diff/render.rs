//! A report as Markdown for people, and as JSON for tools.

use std::collections::BTreeMap;
use std::fmt::Write;

use serde_json::json;

use super::code::Area;
use super::{Change, Class, Report};
use crate::text::{code, prose};

/// The lines for changes in full, of which the graver classes take what they need. Further changes are
/// only named.
const LINES: usize = 30;

/// How many of those lines are kept for each later class.
const LEAST_LINES: usize = 6;

/// The skipped ops that are given with their reasons.
const SKIPPED: usize = 4;

/// The notes that are given for one change.
const NOTES: usize = 4;

/// The names that are given in one list.
const NAMED: usize = 20;

/// The definitions, files or folders that are given for one area of changed code.
const PLACES: usize = 8;

impl Class {
    const ALL: [Self; 3] = [Self::Breaking, Self::Behaviour, Self::Additive];

    /// Its name in reports.
    pub fn name(self) -> &'static str {
        match self {
            Self::Breaking => "breaking",
            Self::Behaviour => "behaviour-changing",
            Self::Additive => "additive",
        }
    }
}

impl Report {
    /// About a screen of Markdown, however large the change. `old` and `new` name the two sides.
    pub fn markdown(&self, old: &str, new: &str) -> String {
        let counts = Class::ALL.map(|class| format!("{} {}", self.count(class), class.name()));
        let mut text = format!("## API changes from {} to {}\n\n", code(old), code(new));
        let scope = if self.has_items {
            "the whole public API"
        } else {
            "the operators"
        };
        let _ = writeln!(text, "In {scope}: {}.", counts.join(", "));
        let groups: Vec<_> = self.changes.chunk_by(|a, b| a.class == b.class).collect();
        let mut lines = LINES;
        for (index, group) in groups.iter().enumerate() {
            let (first, rest) = group[0].class.name().split_at(1);
            let _ = writeln!(text, "\n### {}{rest}\n", first.to_uppercase());
            let (kept, mut named) = (LEAST_LINES * (groups.len() - index - 1), *group);
            while let [change, rest @ ..] = named {
                let item = in_full(change);
                let Some(left) = lines
                    .checked_sub(item.lines().count())
                    .filter(|left| *left >= kept)
                else {
                    break;
                };
                text += &item;
                (lines, named) = (left, rest);
            }
            let mut named = Vec::from_iter(named);
            named.sort_by_key(|change| !change.is_loss());
            write_names(
                &mut text,
                "more",
                named.iter().map(|change| &change.subject),
            );
        }
        if !self.code.is_empty() {
            text += "\n### Changed code, which may alter results\n\n";
            text.extend(self.code.iter().map(area));
        }
        let mut rest = String::new();
        for (name, reason) in self.newly_skipped.iter().take(SKIPPED) {
            let _ = writeln!(
                rest,
                "- {} is new, and skipped: {}",
                code(name),
                prose(reason)
            );
        }
        let more = self
            .newly_skipped
            .iter()
            .skip(SKIPPED)
            .map(|(name, _)| name);
        write_names(&mut rest, "more new and skipped", more);
        write_names(
            &mut rest,
            "removed that were skipped",
            self.gone_and_skipped.iter(),
        );
        write_names(
            &mut rest,
            "with another description",
            self.redocumented.iter(),
        );
        if !rest.is_empty() {
            let _ = write!(text, "\n### With no effect on programs\n\n{rest}");
        }
        text
    }

    /// Everything, as one JSON object.
    pub fn json(&self, old: &str, new: &str) -> String {
        let changes = self.changes.iter().map(|change| {
            json!({
                "class": change.class.name(),
                "subject": change.subject,
                "notes": change.notes,
                "before": change.before,
                "after": change.after,
            })
        });
        let skipped = self
            .newly_skipped
            .iter()
            .map(|(op, reason)| json!({ "op": op, "reason": reason }));
        let counts = Class::ALL.map(|class| (class.name().to_owned(), json!(self.count(class))));
        let code = self.code.iter().map(|area| {
            json!({ "area": area.folder, "generated": area.is_generated, "files": area.files })
        });
        let report = json!({
            "old": old,
            "new": new,
            "whole_api": self.has_items,
            "counts": serde_json::Map::from_iter(counts),
            "changes": changes.collect::<Vec<_>>(),
            "code": code.collect::<Vec<_>>(),
            "newly_skipped": skipped.collect::<Vec<_>>(),
            "removed_skipped": self.gone_and_skipped,
            "redocumented": self.redocumented,
        });
        format!("{report:#}\n")
    }
}

fn in_full(change: &Change) -> String {
    let mut notes = Vec::from_iter(change.notes.iter().take(NOTES).map(|note| prose(note)));
    let more = change.notes.len() - notes.len();
    notes.extend((more > 0).then(|| format!("and {more} more")));
    let mut text = format!("- {}: {}", code(&change.subject), notes.join("; "));
    let _ = match (&change.before, &change.after) {
        (Some(before), Some(after)) if before != after => {
            writeln!(
                text,
                "\n  - before: {}\n  - after: {}",
                code(before),
                code(after)
            )
        }
        (Some(only), None) | (None, Some(only)) if *only != change.subject => {
            writeln!(text, ": {}", code(only))
        }
        _ => writeln!(text),
    };
    text
}

/// One line, which names definitions if they are few, or else files, or else folders.
fn area(area: &Area) -> String {
    let (files, names) = (&area.files, Vec::from_iter(area.files.values().flatten()));
    let count = |count: usize, one: &str, many: &str| {
        format!("{count} {}", if count == 1 { one } else { many })
    };
    let file = |path: &str| code(path.strip_prefix("src/").unwrap_or(path));
    let (total, places): (_, Vec<String>) = if area.is_generated {
        let is_private = |name: &str| name.trim_start_matches("sconce_op_").starts_with('_');
        let (private, public): (Vec<&String>, _) = names.iter().partition(|it| is_private(it));
        let places = public.into_iter().chain(private).map(|name| code(name));
        (count(names.len(), "body", "bodies"), places.collect())
    } else if files.len() <= PLACES {
        let places = files
            .iter()
            .map(|(path, own)| match own.is_empty() || names.len() > PLACES {
                true => file(path),
                false => format!(
                    "{} ({})",
                    file(path),
                    Vec::from_iter(own.iter().map(|it| code(it))).join(", ")
                ),
            });
        (count(files.len(), "file", "files"), places.collect())
    } else {
        let mut folders = BTreeMap::<_, Vec<_>>::new();
        for path in files.keys().map(|it| it.strip_prefix("src/").unwrap_or(it)) {
            let folder = path.split_inclusive('/').next().unwrap_or(path);
            folders.entry(folder).or_default().push(path);
        }
        let mut folders = Vec::from_iter(folders);
        folders.sort_by_key(|(_, files)| std::cmp::Reverse(files.len()));
        let places = folders.iter().map(|(path, files)| match files[..] {
            [only] => code(only),
            _ => format!("{} in {}", files.len(), code(path)),
        });
        (count(files.len(), "file", "files"), places.collect())
    };
    let more = if places.len() > PLACES { ", ..." } else { "" };
    let places = places[..places.len().min(PLACES)].join(", ");
    format!("- {}, {total}: {places}{more}\n", code(&area.folder))
}

fn write_names<'a>(
    text: &mut String,
    what: &str,
    names: impl ExactSizeIterator<Item = &'a String>,
) {
    let count = names.len();
    let names: Vec<String> = names.take(NAMED).map(|name| code(name)).collect();
    let more = if count > NAMED {
        ", ... (`--format json` lists all)"
    } else {
        ""
    };
    if count > 0 {
        let _ = writeln!(text, "- {count} {what}: {}{more}", names.join(", "));
    }
}
