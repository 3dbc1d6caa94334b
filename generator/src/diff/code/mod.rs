//! Finds the code that has changed. No signature shows such a change, and it may alter any result.

mod definitions;

use std::collections::{BTreeMap, BTreeSet, HashSet};

use definitions::Definitions;

/// The text of each file for which [`is_source`] holds, by its path from the root of the checkout.
pub type Sources = BTreeMap<String, String>;

/// The changes in one crate's Rust, in one shim, or in one generated layer.
#[derive(Clone, Debug)]
pub struct Area {
    /// Its folder, from the root of the checkout.
    pub folder: String,
    /// Whether the generator writes it.
    pub is_generated: bool,
    /// The names of the changed definitions, by the path of their file from `folder`. A generated layer
    /// counts as one file, with an empty path.
    pub files: BTreeMap<String, BTreeSet<String>>,
}

/// Whether the file at this path from the root goes into users' programs, or into the generator.
pub fn is_source(path: &str) -> bool {
    let inner = match Vec::from_iter(path.splitn(4, '/'))[..] {
        ["crates", _, inner, ..] | ["generator", inner, ..] | [inner] => inner,
        _ => return false,
    };
    ["src", "shim", "build", "build.rs", "Cargo.toml"].contains(&inner) && !path.ends_with(".md")
}

/// The folder of a file's area, and the file's path from there.
fn place(path: &str) -> (&str, &str) {
    if let Some(start) = path.find("/generated/") {
        return (&path[..start + "/generated".len()], "");
    }
    let depth = usize::from(path.starts_with("crates/"))
        + usize::from(path.contains("/shim/") && !path.contains("/src/"));
    let end = path.match_indices('/').nth(depth);
    end.map_or((".", path), |(end, _)| (&path[..end], &path[end + 1..]))
}

/// The definitions in the files of `side` that `other` lacks or has otherwise, by place.
fn differing<'a>(
    side: &'a Sources,
    other: &Sources,
) -> BTreeMap<(&'a str, &'a str), Definitions<'a>> {
    let mut places = BTreeMap::<_, Definitions>::new();
    for (path, text) in side {
        if other.get(path) != Some(text) {
            definitions::add(places.entry(place(path)).or_default(), path, text);
        }
    }
    places
}

/// Comments, layout, unit tests, and a definition that only moves to another file do not count.
pub(super) fn compare(old: &Sources, new: &Sources) -> Vec<Area> {
    let sides = [differing(old, new), differing(new, old)];
    let mut changed = Vec::new();
    // For each side, the definitions whose names the other side lacks in that file.
    let mut unpaired = [Vec::new(), Vec::new()];
    for (side, places) in sides.iter().enumerate() {
        for (place, definitions) in places {
            for (name, tokens) in definitions.iter().filter(|(_, it)| !it.is_empty()) {
                match sides[1 - side].get(place).and_then(|it| it.get(name)) {
                    Some(other) => changed.extend((other != tokens).then_some((*place, name))),
                    None => unpaired[side].push((*place, name, tokens)),
                }
            }
        }
    }
    let is_generated = |folder: &str| folder.ends_with("/generated");
    // The report names the ops that come and go, which also add and remove `mod` lines.
    changed.retain(|((folder, _), name)| !is_generated(folder) || !name.is_empty());
    for (own, other) in [(0, 1), (1, 0)] {
        let moved = HashSet::<_>::from_iter(unpaired[other].iter().map(|it| (it.1, it.2)));
        for &(place, name, tokens) in &unpaired[own] {
            if !is_generated(place.0) && !moved.contains(&(name, tokens)) {
                changed.push((place, name));
            }
        }
    }
    let mut areas = BTreeMap::new();
    for ((folder, file), name) in changed {
        let area = areas.entry(folder).or_insert_with(|| Area {
            folder: folder.to_owned(),
            is_generated: is_generated(folder),
            files: BTreeMap::new(),
        });
        let names = area.files.entry(file.to_owned()).or_default();
        names.extend((!name.is_empty()).then(|| name.clone()));
    }
    areas.into_values().collect()
}
