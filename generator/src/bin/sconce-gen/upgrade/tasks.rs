//! The one list of what a person must still do after an upgrade.

use std::fmt::Write;

use sconce_gen::import::Imported;
use sconce_gen::ops_file::OpsFile;
use sconce_gen::plan::Api;
use sconce_gen::{Error, Result};

use super::trial::Verdict;
use crate::import::UNTRIED;
use crate::print;

#[derive(Default)]
pub struct Tasks {
    /// What would make a release wrong or unsafe.
    blocking: Vec<String>,
    others: Vec<String>,
    /// The overloads that have got an entry.
    added: Vec<String>,
}

impl Tasks {
    pub fn is_blocked(&self) -> bool {
        !self.blocking.is_empty()
    }

    pub fn ask(&mut self, file: &str, questions: &[String]) {
        let asked = questions
            .iter()
            .map(|it| format!("Answer in {file}, since no rule can tell: {it}"));
        self.blocking.extend(asked);
    }

    pub fn after_import(&mut self, file: &str, imported: &Imported) {
        self.ask(file, &imported.questions);
        let skipped = imported
            .skipped
            .iter()
            .map(|(op, reason)| format!("skipped {op}: {reason}"));
        let notes = imported
            .notes
            .iter()
            .map(|(op, note)| format!("confirm {op}: {note}"));
        self.others.extend(skipped.chain(notes));
        self.added.extend_from_slice(&imported.added);
    }

    pub fn after_tests(&mut self, verdict: Verdict, file: &OpsFile, api: &Api, is_quick: bool) {
        self.blocking.extend(verdict.blocking);
        self.others.extend(verdict.others);
        let untried = file
            .entries
            .iter()
            .filter(|it| it.fields.unsafe_.as_deref() == Some(UNTRIED));
        self.list(
            "These stay `unsafe` until an upgrade has seen them pass",
            untried.map(|it| it.schema.name()),
        );
        let new = api
            .plans
            .iter()
            .filter(|it| self.added.contains(&it.schema.name()));
        let public = new.filter(|it| !it.is_internal() && !it.follows_functional);
        let public = Vec::from_iter(public.map(|it| it.schema.name()));
        self.list(
            "Give these a `doc`, and check their `topic` and their name, which a release freezes",
            public.into_iter(),
        );
        if is_quick {
            let rest =
                "Run `upgrade` again, without `--quick`: the features and the ops were not tested.";
            self.others.push(rest.to_owned());
        }
    }

    fn list(&mut self, task: &str, ops: impl Iterator<Item = String>) {
        let ops = Vec::from_iter(ops.map(|it| format!("`{it}`")));
        if !ops.is_empty() {
            self.others.push(format!("{task}: {}", ops.join(", ")));
        }
    }

    /// Prints the list, and fails if any of it blocks a release.
    pub fn show(&self) -> Result<()> {
        let mut list = String::new();
        for (number, task) in (1..).zip(self.blocking.iter().chain(&self.others)) {
            let _ = writeln!(list, "{number:>3}. {}", task.replace('\n', "\n     "));
        }
        match self.blocking.len() {
            0 if list.is_empty() => print("\nNothing is left to do.\n"),
            0 => print(&format!("\nLeft to do:\n{list}")),
            count => Err(Error(format!(
                "the release is merged, but the first {count} of these must be done before it is published\n\n\
                 Left to do:\n{}",
                list.trim_end()
            ))),
        }
    }
}
