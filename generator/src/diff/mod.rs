//! What a change of the ops file, or of the libtorch release, means to programs.

mod compare;
mod render;
mod surface;

use std::collections::BTreeSet;

use compare::Notes;
use surface::Op;
pub use surface::Surface;

use crate::Release;

/// How a change affects existing programs, the gravest first.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Class {
    /// Some stop compiling or working.
    Breaking,
    /// They compile, but may give other results.
    Behaviour,
    /// They stay as they are.
    Additive,
}

/// All that changed about one overload, enum or release.
#[derive(Clone, Debug)]
pub struct Change {
    /// The gravest of its differences.
    pub class: Class,
    /// PyTorch's name for the overload, `enum NAME` or `libtorch RELEASE`.
    pub subject: String,
    /// Each difference in words, the gravest first.
    pub notes: Vec<String>,
    /// The Rust signature before.
    pub before: Option<String>,
    /// The Rust signature after.
    pub after: Option<String>,
}

/// The differences between two surfaces.
#[derive(Clone, Debug, Default)]
pub struct Report {
    /// The changes: the gravest first, and within a class the public ones.
    pub changes: Vec<Change>,
    /// Overloads that are new and skipped, each with the reason.
    pub newly_skipped: Vec<(String, String)>,
    /// Skipped overloads that are gone.
    pub gone_and_skipped: Vec<String>,
    /// Overloads whose description changed.
    pub redocumented: Vec<String>,
}

impl Report {
    /// Compares two versions of an ops file, in which the list of releases counts too.
    pub fn between_files(old: &Surface, new: &Surface) -> Self {
        let mut report = Self::default();
        for (from, to, class, note) in [
            (old, new, Class::Breaking, "no longer supported"),
            (new, old, Class::Additive, "now supported"),
        ] {
            for release in from
                .releases
                .iter()
                .filter(|release| !to.releases.contains(release))
            {
                report.push(
                    format!("libtorch {release}"),
                    vec![(class, note.to_owned())],
                    None,
                    None,
                );
            }
        }
        report.compare(old, new)
    }

    /// Compares what works on two releases.
    pub fn between_releases(old: &Surface, new: &Surface) -> Self {
        Self::default().compare(old, new)
    }

    /// How many changes are of `class`.
    pub fn count(&self, class: Class) -> usize {
        self.changes
            .iter()
            .filter(|change| change.class == class)
            .count()
    }

    fn compare(mut self, old: &Surface, new: &Surface) -> Self {
        let shared: Vec<Release> = old
            .releases
            .iter()
            .copied()
            .filter(|release| new.releases.contains(release))
            .collect();
        for name in old
            .enums
            .keys()
            .chain(new.enums.keys())
            .collect::<BTreeSet<_>>()
        {
            let notes = compare::mode(old.enums.get(name), new.enums.get(name));
            self.push(format!("enum {name}"), notes, None, None);
        }
        for name in old
            .ops
            .keys()
            .chain(new.ops.keys())
            .collect::<BTreeSet<_>>()
        {
            let (was, is) = (old.ops.get(name), new.ops.get(name));
            match (was, is) {
                (None, Some(Op::Skipped(reason))) => {
                    self.newly_skipped.push((name.clone(), reason.clone()))
                }
                (Some(Op::Skipped(_)), None) => self.gone_and_skipped.push(name.clone()),
                (Some(Op::Generated(was)), Some(Op::Generated(is))) if was.doc != is.doc => {
                    self.redocumented.push(name.clone());
                }
                _ => {}
            }
            self.push(name.clone(), compare::op(was, is, &shared), was, is);
        }
        self.changes
            .sort_by_key(|change| (change.class, change.subject.starts_with('_')));
        self
    }

    fn push(&mut self, subject: String, mut notes: Notes, before: Option<&Op>, after: Option<&Op>) {
        notes.sort_by_key(|(class, _)| *class);
        if let Some(&(class, _)) = notes.first() {
            self.changes.push(Change {
                class,
                subject,
                notes: notes.into_iter().map(|(_, note)| note).collect(),
                before: before.and_then(Op::signature),
                after: after.and_then(Op::signature),
            });
        }
    }
}
