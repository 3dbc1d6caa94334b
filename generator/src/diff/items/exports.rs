//! Follows re-exports across crates, to find each path by which a program can name an item.

use std::collections::{BTreeMap, BTreeSet, HashMap, HashSet};

use rustdoc_types::{Attribute, Crate, Id, Item, ItemEnum, ItemKind, Visibility};

use super::gates::{Gates, Lacking};

/// An item, by where it is defined. That is the same in each crate's JSON.
pub(super) type Definition<'a> = (&'a [String], ItemKind);

pub(super) struct Exports<'a> {
    pub docs: &'a [Crate],
    pub gates: &'a Gates,
    /// The items that these crates define.
    pub items: HashMap<Definition<'a>, (&'a Crate, &'a Item)>,
    /// For each item that can be named, its paths without the crate.
    pub paths: HashMap<Definition<'a>, BTreeSet<String>>,
    /// The builds that lack the `use` or the definition behind each of those paths.
    pub lacking: HashMap<(Definition<'a>, String), Lacking>,
}

pub(super) fn definition(doc: &Crate, id: Id) -> Option<Definition<'_>> {
    doc.paths
        .get(&id)
        .map(|summary| (&summary.path[..], summary.kind))
}

/// A `#[doc(hidden)]` item is for sconce's own macros and crates, unless it is a `must_` form.
pub(super) fn is_api(item: &Item) -> bool {
    let is_hidden = item
        .attrs
        .iter()
        .any(|it| matches!(it, Attribute::Other(text) if text.contains("doc(hidden)")));
    !is_hidden
        || item
            .name
            .as_ref()
            .is_some_and(|name| name.starts_with("must_"))
}

impl<'a> Exports<'a> {
    pub fn of(docs: &'a [Crate], gates: &'a Gates) -> Self {
        let local = |doc: &'a Crate| {
            doc.index
                .values()
                .filter_map(move |item| Some((definition(doc, item.id)?, (doc, item))))
        };
        let items = docs
            .iter()
            .flat_map(local)
            .filter(|(_, (_, item))| item.crate_id == 0)
            .collect();
        let mut exports = Self {
            docs,
            items,
            gates,
            paths: HashMap::new(),
            lacking: HashMap::new(),
        };
        if let Some(doc) = docs.first() {
            exports.walk("", (doc, &doc.index[&doc.root]), &mut Vec::new());
        }
        exports
    }

    fn walk(
        &mut self,
        prefix: &str,
        module: (&'a Crate, &'a Item),
        above: &mut Vec<Definition<'a>>,
    ) {
        for (name, (found, lacking)) in self.members(module, &mut HashSet::new()) {
            let path = format!("{prefix}{}", name.0);
            if let Some(&inner) = self
                .items
                .get(&found)
                .filter(|_| found.1 == ItemKind::Module && !above.contains(&found))
            {
                above.push(found);
                self.walk(&format!("{path}::"), inner, above);
                above.pop();
            }
            self.lacking.insert((found, path.clone()), lacking);
            self.paths.entry(found).or_default().insert(path);
        }
    }

    /// What a module or an enum has, by name and namespace. Its own names hide those of its globs.
    fn members(
        &self,
        (doc, owner): (&'a Crate, &'a Item),
        seen: &mut HashSet<Definition<'a>>,
    ) -> BTreeMap<(&'a str, u8), (Definition<'a>, Lacking)> {
        let ids = match &owner.inner {
            ItemEnum::Module(module) => &module.items[..],
            ItemEnum::Enum(enumeration) => &enumeration.variants[..],
            _ => &[],
        };
        let (mut own, mut globbed) = (BTreeMap::new(), BTreeMap::new());
        let items = ids.iter().filter_map(|id| doc.index.get(id));
        for item in items.filter(|item| {
            matches!(item.visibility, Visibility::Public | Visibility::Default) && is_api(item)
        }) {
            let (name, found) = match &item.inner {
                ItemEnum::Use(import) => (
                    Some(&import.name),
                    import.id.and_then(|id| definition(doc, id)),
                ),
                ItemEnum::Module(module) if module.is_stripped => continue,
                _ => (item.name.as_ref(), definition(doc, item.id)),
            };
            let (Some(name), Some(found)) = (name, found) else {
                continue;
            };
            let lacking = self.gates.lacking(item);
            if !matches!(&item.inner, ItemEnum::Use(import) if import.is_glob) {
                own.insert((&**name, namespace(found.1)), (found, lacking));
            } else if let Some(&inner) = self.items.get(&found).filter(|_| seen.insert(found)) {
                let members = self.members(inner, seen).into_iter();
                globbed
                    .extend(members.map(|(name, (found, own))| (name, (found, &own | &lacking))));
            }
        }
        globbed.extend(own);
        globbed
    }

    /// The path that an item is known by: its shortest among those that the other side has too, so
    /// that a new way to name it changes nothing.
    pub fn name(&self, item: Definition<'a>, others: &HashSet<&str>) -> Option<&str> {
        let rank = |path: &&String| {
            (
                !others.contains(&path[..]),
                path.starts_with("prelude::"),
                path.matches("::").count(),
            )
        };
        self.paths
            .get(&item)?
            .iter()
            .min_by_key(rank)
            .map(String::as_str)
    }
}

/// Types, values and macros may have the same name.
fn namespace(kind: ItemKind) -> u8 {
    match kind {
        ItemKind::Function | ItemKind::Constant | ItemKind::Static => 1,
        ItemKind::Macro | ItemKind::ProcAttribute | ItemKind::ProcDerive => 2,
        _ => 0,
    }
}
