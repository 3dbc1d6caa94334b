//! The public items of `sconce` as the compiler sees them, from rustdoc's JSON for each of its crates.

mod exports;
mod facts;
mod features;
mod gates;
mod spelling;
mod versions;

use std::collections::{BTreeMap, BTreeSet};
use std::path::Path;

use rustdoc_types::FORMAT_VERSION;

use super::Class::{Additive, Behaviour, Breaking};
use super::{Change, Notes, ops};
use crate::{Error, Result};
use exports::Exports;
use facts::{Fact, SAFE};
pub use gates::Builds;
use gates::Gates;

/// The compiler whose rustdoc writes [`FORMAT_VERSION`].
pub const COMPILER: &str = "1.95.0";

/// One side of a comparison.
pub struct Crates {
    /// `sconce` first, and then the crates that it re-exports from.
    docs: Vec<rustdoc_types::Crate>,
    gates: Gates,
    manifest: Manifest,
}

/// What Cargo knows of one side.
pub struct Manifest {
    /// The features of `sconce`, each with what it turns on.
    pub features: BTreeMap<String, Vec<String>>,
    /// What each of those features builds.
    pub builds: Builds,
    /// The `rust-version` of each crate that has one.
    pub rust_versions: Vec<String>,
    /// The name of each dependency, and its requirement such as `^0.17`.
    pub dependencies: Vec<(String, String)>,
}

impl Crates {
    /// Reads rustdoc's files, `sconce`'s first, and the sources under `root` that they describe.
    ///
    /// # Errors
    /// If a file cannot be read, or is of another compiler.
    pub fn read(root: &Path, files: &[impl AsRef<Path>], manifest: Manifest) -> Result<Self> {
        let read = |path: &Path| {
            let text =
                std::fs::read_to_string(path).map_err(|error| Error::io("read", path, &error))?;
            let format = text
                .rsplit_once("\"format_version\":")
                .map(|(_, rest)| rest.trim_end_matches(['}', '\n']));
            if format != Some(&FORMAT_VERSION.to_string()) {
                return Err(Error(format!(
                    "comparing the whole API needs the rustdoc of Rust {COMPILER}, whose JSON has format \
                     {FORMAT_VERSION}, and this one's has {}; run `cargo +{COMPILER} gen diff`, or add `--ops-only`",
                    format.unwrap_or("none")
                )));
            }
            serde_json::from_str(&text).map_err(|error| Error::io("read", path, &error.into()))
        };
        let docs = files
            .iter()
            .map(|path| read(path.as_ref()))
            .collect::<Result<Vec<_>>>()?;
        let gates = Gates::read(root, &docs, &manifest.builds);
        Ok(Self {
            docs,
            gates,
            manifest,
        })
    }

    fn facts(&self, own: &Exports, other: &Exports) -> BTreeMap<String, Fact> {
        let mut facts = facts::of(own, other);
        let features = &self.manifest.features;
        for name in features.keys().filter(|name| *name != "default") {
            let is_default = features.get("default").is_some_and(|on| on.contains(name));
            let promises = is_default.then_some("on by default").into_iter().collect();
            facts.insert(
                format!("feature {name}"),
                Fact {
                    promises,
                    ..Fact::default()
                },
            );
        }
        facts
    }
}

/// Each change, with the path of the item that its subject is a part of.
pub(super) fn compare(old: &Crates, new: &Crates) -> Vec<(Option<String>, Change)> {
    let exports = [old, new].map(|side| Exports::of(&side.docs, &side.gates));
    let manifests = [&old.manifest, &new.manifest];
    let (old, new) = (
        old.facts(&exports[0], &exports[1]),
        new.facts(&exports[1], &exports[0]),
    );
    let wider = Vec::from_iter(new.values().filter_map(Fact::wider_trait));
    let change = |subject: &String| {
        let [was, is] = [&old, &new].map(|facts| facts.get(subject));
        let owner = was.or(is)?.owner.clone();
        // What comes or goes with its owner is no news.
        if owner
            .as_ref()
            .is_some_and(|owner| old.contains_key(owner) != new.contains_key(owner))
        {
            return None;
        }
        let signatures =
            || [was, is].map(|fact| Some(fact?.shown.clone()).filter(|it| !it.is_empty()));
        let mut notes = notes(was, is, &wider);
        if was.and(is).is_some() {
            let builds = manifests.map(|it| &it.builds);
            notes.extend(features::note(subject, [&old, &new], builds));
            if let Some(feature) = subject.strip_prefix("feature ") {
                let parts = manifests.map(|it| it.features[feature].clone());
                notes.extend(ops::listed("the part", parts));
            }
        }
        Some((owner, Change::new(subject.clone(), notes, signatures)?))
    };
    let subjects = BTreeSet::from_iter(old.keys().chain(new.keys()));
    let versions = versions::compare(manifests, &old).into_iter();
    let versions = versions.map(|change| (None, change));
    versions
        .chain(subjects.into_iter().filter_map(change))
        .collect()
}

/// Whether `new` is `old`, but that its arguments have the first trait of a pair in place of the second.
fn takes_more(old: &str, new: &str, wider: &[(&str, &str)]) -> bool {
    let [old_result, new_result] = [old, new].map(|it| it.rsplit_once(") -> ").map(|it| it.1));
    let narrowed = |&(wide, narrow): &(&str, &str)| {
        new.replace(&format!("impl {wide}"), &format!("impl {narrow}"))
    };
    old_result == new_result && wider.iter().any(|pair| narrowed(pair) == old)
}

fn notes(old: Option<&Fact>, new: Option<&Fact>, wider: &[(&str, &str)]) -> Notes {
    let (old, new) = match (old, new) {
        (Some(old), Some(new)) => (old, new),
        (Some(_), None) => return vec![(Breaking, "removed".to_owned())],
        (None, _) => return vec![(Additive, "added".to_owned())],
    };
    let mut notes = Notes::new();
    if old.shape != new.shape {
        notes.push(match takes_more(&old.shape, &new.shape, wider) {
            true => (Additive, "takes more types".to_owned()),
            false => (Breaking, "has another signature".to_owned()),
        });
    }
    notes.extend(
        old.promises
            .difference(&new.promises)
            .map(|it| (Breaking, format!("no longer {it}"))),
    );
    notes.extend(new.promises.difference(&old.promises).map(|it| {
        (
            if *it == SAFE { Behaviour } else { Additive },
            format!("now {it}"),
        )
    }));
    if let (Some(old), Some(new)) = (&old.demands, &new.demands) {
        notes.extend(
            new.difference(old)
                .map(|it| (Breaking, format!("code that lists its parts lacks `{it}`"))),
        );
    }
    if old
        .variants
        .iter()
        .zip(&new.variants)
        .any(|(was, is)| was != is && new.variants.contains(was))
    {
        notes.push((
            Behaviour,
            "its variants have other numbers, or another order".to_owned(),
        ));
    }
    notes.extend(
        (new.is_deprecated && !old.is_deprecated).then(|| (Behaviour, "deprecated".to_owned())),
    );
    notes
}
