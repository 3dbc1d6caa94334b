//! A report as Markdown for people, and as JSON for tools.

use std::fmt::Write;

use serde_json::json;

use super::{Change, Class, Report};
use crate::text::{code, prose};

/// The changes of one class that get a line each. Further ones are only named.
const IN_FULL: usize = 12;

/// The names that are given in one list.
const NAMED: usize = 40;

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
        let _ = writeln!(text, "{}.", counts.join(", "));
        for group in self.changes.chunk_by(|a, b| a.class == b.class) {
            let (first, rest) = group[0].class.name().split_at(1);
            let _ = writeln!(text, "\n### {}{rest}\n", first.to_uppercase());
            let (in_full, named) = group.split_at(group.len().min(IN_FULL));
            in_full
                .iter()
                .for_each(|change| write_change(&mut text, change));
            write_names(
                &mut text,
                "more",
                named.iter().map(|change| &change.subject),
            );
        }
        let mut rest = String::new();
        for (name, reason) in self.newly_skipped.iter().take(IN_FULL) {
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
            .skip(IN_FULL)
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
        let report = json!({
            "old": old,
            "new": new,
            "counts": serde_json::Map::from_iter(counts),
            "changes": changes.collect::<Vec<_>>(),
            "newly_skipped": skipped.collect::<Vec<_>>(),
            "removed_skipped": self.gone_and_skipped,
            "redocumented": self.redocumented,
        });
        format!("{report:#}\n")
    }
}

fn write_change(text: &mut String, change: &Change) {
    let notes: Vec<String> = change.notes.iter().map(|note| prose(note)).collect();
    let _ = write!(text, "- {}: {}", code(&change.subject), notes.join("; "));
    let _ = match (&change.before, &change.after) {
        (Some(before), Some(after)) if before != after => {
            writeln!(
                text,
                "\n  - before: {}\n  - after: {}",
                code(before),
                code(after)
            )
        }
        (Some(only), _) | (_, Some(only)) => writeln!(text, ": {}", code(only)),
        (None, None) => writeln!(text),
    };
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
