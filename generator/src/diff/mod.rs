//! What a change of the ops file, of the source or of the libtorch release means to programs.

pub mod code;
pub mod items;
mod ops;
mod render;
mod tokens;

use std::collections::{BTreeMap, BTreeSet, HashMap};

use crate::plan::{Api, Omitted, Plan};
use crate::target::summary;
use crate::{Release, names};

/// Each difference with its class.
type Notes = Vec<(Class, String)>;

/// How a change affects existing programs, the gravest first.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Class {
    /// Some programs stop compiling or working.
    Breaking,
    /// Programs compile, but may give other results.
    Behaviour,
    /// No program is affected.
    Additive,
}

/// All that changed about one overload, item or release.
#[derive(Clone, Debug)]
pub struct Change {
    /// The gravest of its differences.
    pub class: Class,
    /// PyTorch's name for an overload, an item's path in `sconce`, an `impl`, or `libtorch RELEASE`.
    pub subject: String,
    /// Each difference in words, the gravest first.
    pub notes: Vec<String>,
    /// The Rust signature before.
    pub before: Option<String>,
    /// The Rust signature after.
    pub after: Option<String>,
}

/// The differences between two sides.
#[derive(Clone, Debug, Default)]
pub struct Report {
    /// The changes, the gravest first. Within a class, a few of each kind go before the rest.
    pub changes: Vec<Change>,
    /// The code that has changed, whether or not a signature has.
    pub code: Vec<code::Area>,
    /// Overloads that are new and skipped, each with the reason.
    pub newly_skipped: Vec<(String, String)>,
    /// Skipped overloads that are gone.
    pub gone_and_skipped: Vec<String>,
    /// Overloads whose description changed.
    pub redocumented: Vec<String>,
    /// Whether the compiled items were compared too.
    pub has_items: bool,
    /// The paths of the items that are generated from a changed op or enum, each with the change's class.
    explained: HashMap<String, Class>,
}

#[derive(Clone, Copy)]
enum Op<'a> {
    Generated(&'a Plan),
    Manual(&'a Omitted),
    Skipped(&'a str),
}

impl Op<'_> {
    fn signature(self) -> Option<String> {
        match self {
            Self::Generated(plan) => Some(summary(plan)),
            Self::Manual(omitted) => omitted.rust.as_ref().map(|rust| format!("Tensor::{rust}")),
            Self::Skipped(_) => None,
        }
    }

    /// The paths of its functions, and of its struct of options.
    fn items(self) -> Vec<String> {
        let Self::Generated(plan) = self else {
            return Vec::new();
        };
        let (owner, options) = if plan.is_internal() {
            ("internal", "internal")
        } else {
            ("Tensor", "options")
        };
        let functions = [plan.rust.clone(), names::with(&plan.rust)]
            .into_iter()
            .flat_map(|name| [names::must(&name), name]);
        let options = format!("{options}::{}", names::options(&plan.rust));
        functions
            .map(|name| format!("{owner}::{name}"))
            .chain([options])
            .collect()
    }
}

fn ops_of(api: &Api) -> BTreeMap<String, Op<'_>> {
    let omitted = api.omitted.iter().map(|omitted| {
        (
            omitted.name.clone(),
            if omitted.manual {
                Op::Manual(omitted)
            } else {
                Op::Skipped(&omitted.reason)
            },
        )
    });
    (api.plans
        .iter()
        .map(|plan| (plan.name(), Op::Generated(plan))))
    .chain(omitted)
    .collect()
}

/// The part of an API that works on one release. A `manual` op works on every release.
fn in_release(api: &Api, release: Release) -> Api {
    let mut api = Api {
        releases: vec![release],
        wheels: BTreeMap::new(),
        ..api.clone()
    };
    api.omitted
        .retain(|omitted| omitted.manual || omitted.releases.contains(&release));
    api.plans.retain_mut(|plan| {
        plan.variants
            .retain(|variant| variant.releases.contains(&release));
        let Some(variant) = plan.variants.first() else {
            return false;
        };
        (plan.schema, plan.releases, plan.questions) =
            (variant.schema.clone(), vec![release], Vec::new());
        plan.params.iter_mut().for_each(|param| {
            param
                .only_in
                .iter_mut()
                .for_each(|only| only.retain(|it| *it == release))
        });
        true
    });
    api
}

impl Report {
    /// Compares two versions of an ops file, in which the releases and their downloads count too.
    pub fn between_files(old: &Api, new: &Api) -> Self {
        let mut report = Self::default();
        for release in BTreeSet::from_iter(old.releases.iter().chain(&new.releases)) {
            let [was, is] =
                [old, new].map(|api| api.wheels.get(release).map_or(&[][..], Vec::as_slice));
            let notes = match [old, new].map(|api| api.releases.contains(release)) {
                [_, false] => vec![(Class::Breaking, "no longer supported".to_owned())],
                [false, _] => vec![(Class::Additive, "now supported".to_owned())],
                _ => ops::wheels(was, is),
            };
            report.push(format!("libtorch {release}"), notes, [None, None]);
        }
        report.compare(old, new)
    }

    /// Compares what works on two listed releases.
    pub fn between_releases(api: &Api, old: Release, new: Release) -> Self {
        Self::default().compare(&in_release(api, old), &in_release(api, new))
    }

    /// Adds the changes of the compiled items, but for those that a change of an op explains.
    pub fn add_items(&mut self, old: &items::Crates, new: &items::Crates) {
        for (owner, change) in items::compare(old, new) {
            let paths = [Some(&change.subject), owner.as_ref()]
                .into_iter()
                .flatten();
            if paths
                .filter_map(|path| self.explained.get(path))
                .all(|class| *class > change.class)
            {
                self.changes.push(change);
            }
        }
        self.has_items = true;
        self.sort();
    }

    /// Adds the hand-written files and the generated bodies that have changed.
    pub fn add_code(&mut self, old: &code::Sources, new: &code::Sources) {
        self.code = code::compare(old, new);
    }

    /// Adds that the new side does not compile, which breaks every program.
    pub fn add_broken_build(&mut self, error: &str) {
        let notes = vec![(
            Class::Breaking,
            format!("now fails, so no item could be compared: {error}"),
        )];
        self.changes.splice(
            ..0,
            Change::new("the build".to_owned(), notes, || [None, None]),
        );
    }

    /// How many changes are of `class`.
    pub fn count(&self, class: Class) -> usize {
        self.changes
            .iter()
            .filter(|change| change.class == class)
            .count()
    }

    fn compare(mut self, old: &Api, new: &Api) -> Self {
        let shared = Vec::from_iter(
            old.releases
                .iter()
                .copied()
                .filter(|it| new.releases.contains(it)),
        );
        for name in BTreeSet::from_iter(old.enums.keys().chain(new.enums.keys())) {
            let notes = ops::mode(old.enums.get(name), new.enums.get(name));
            let class = self.push(format!("enum {name}"), notes, [None, None]);
            self.explained
                .extend(class.map(|class| (name.clone(), class)));
        }
        let (mut before, after) = (ops_of(old), ops_of(new));
        // A function that now goes by another of PyTorch's names is still the same one.
        let gone = old
            .plans
            .iter()
            .filter(|plan| !after.contains_key(&plan.name()));
        let gone: HashMap<String, String> = gone.map(|plan| (plan.path(), plan.name())).collect();
        for plan in &new.plans {
            let name = gone
                .get(&plan.path())
                .filter(|_| !before.contains_key(&plan.name()));
            let op = name.and_then(|name| before.remove(name));
            before.extend(op.map(|op| (plan.name(), op)));
        }
        let [listed_before, listed_after]: [HashMap<_, _>; 2] =
            [old, new].map(|api| api.table.iter().map(|it| (&*it.name, it)).collect());
        for name in BTreeSet::from_iter(before.keys().chain(after.keys())) {
            let sides = [&before, &after].map(|ops| ops.get(name).copied());
            let mut notes = self.notes(name, sides, [old, new], &shared);
            let former = match sides[0] {
                Some(Op::Generated(plan)) => plan.name(),
                _ => name.clone(),
            };
            if let Some((was, is)) = listed_before.get(&*former).zip(listed_after.get(&**name)) {
                notes.extend(ops::listing(was, is));
            }
            if let Some(class) = self.push(name.clone(), notes, sides) {
                self.explained.extend(
                    sides
                        .into_iter()
                        .flatten()
                        .flat_map(Op::items)
                        .map(|path| (path, class)),
                );
            }
        }
        self.sort();
        self
    }

    fn notes(
        &mut self,
        name: &str,
        sides: [Option<Op>; 2],
        [old, new]: [&Api; 2],
        shared: &[Release],
    ) -> Notes {
        use Op::{Generated, Manual, Skipped};
        let note = |class, text: &str| vec![(class, text.to_owned())];
        match sides {
            [Some(Generated(was)), Some(Generated(is))] => {
                // As text, since an example may have a NaN, which equals nothing.
                let docs = |plan: &Plan| format!("{:?}", (&plan.doc, &plan.example));
                self.redocumented
                    .extend((docs(was) != docs(is)).then(|| name.to_owned()));
                let removed = new.removed_in(is).filter(|_| old.removed_in(was).is_none());
                let removed = removed.map(|release| {
                    (
                        Class::Behaviour,
                        format!("deprecated: libtorch {release} removed it"),
                    )
                });
                removed
                    .into_iter()
                    .chain(ops::function(was, is, shared))
                    .collect()
            }
            [None | Some(Skipped(_)), None | Some(Skipped(_))] => {
                match sides {
                    [None, Some(Skipped(reason))] => self
                        .newly_skipped
                        .push((name.to_owned(), reason.to_owned())),
                    [Some(_), None] => self.gone_and_skipped.push(name.to_owned()),
                    _ => {}
                }
                Notes::new()
            }
            [None | Some(Skipped(_)), Some(_)] => note(Class::Additive, "added"),
            [Some(_), None] => note(Class::Breaking, "removed"),
            [Some(_), Some(Skipped(reason))] => note(
                Class::Breaking,
                &format!("removed, and now skipped: {reason}"),
            ),
            [Some(Manual(was)), Some(Manual(is))] if was.rust == is.rust => Notes::new(),
            [Some(Manual(_)), Some(Manual(_))] => note(Class::Breaking, "renamed"),
            // An ops file does not know the hand-written signature, so the worst is assumed.
            [Some(Generated(_)), Some(Manual(_))] => note(Class::Breaking, "now written by hand"),
            [Some(Manual(_)), Some(Generated(_))] => {
                note(Class::Breaking, "no longer written by hand")
            }
        }
    }

    /// Gives the class of the change, if there is one.
    fn push(&mut self, subject: String, notes: Notes, sides: [Option<Op>; 2]) -> Option<Class> {
        let change = Change::new(subject, notes, || sides.map(|op| op?.signature()))?;
        self.changes.push(change);
        self.changes.last().map(|change| change.class)
    }

    /// A thousand changes of one kind must not hide one of another, nor a new check a deleted one.
    fn sort(&mut self) {
        const FEW: usize = 3;
        let is_internal = |change: &Change| {
            change.subject.starts_with('_') || change.subject.starts_with("internal::")
        };
        self.changes
            .sort_by_key(|change| (change.class, is_internal(change)));
        let mut counts = HashMap::<_, usize>::new();
        let mut ranked: Vec<_> = (self.changes.drain(..))
            .map(|change| {
                let is_must = change.subject.contains("::must_");
                let kind = String::from_iter(change.notes[0].split('`').step_by(2));
                let count = counts.entry((kind, is_must)).or_default();
                *count += 1;
                (
                    (change.class, *count > FEW, is_must, !change.is_loss()),
                    change,
                )
            })
            .collect();
        ranked.sort_by_key(|(rank, _)| *rank);
        self.changes
            .extend(ranked.into_iter().map(|(_, change)| change));
    }
}

impl Change {
    fn is_loss(&self) -> bool {
        self.notes.iter().any(|it| it.starts_with("no longer"))
    }

    /// `None` if there are no notes.
    fn new(
        subject: String,
        mut notes: Notes,
        signatures: impl FnOnce() -> [Option<String>; 2],
    ) -> Option<Self> {
        notes.sort_by_key(|(class, _)| *class);
        let class = notes.first()?.0;
        let [before, after] = signatures();
        Some(Self {
            class,
            subject,
            notes: notes.into_iter().map(|(_, note)| note).collect(),
            before,
            after,
        })
    }
}
