//! Finds the features that an item needs. rustdoc has seen all features at once, so this reads the
//! `#[cfg]` attributes around the item's place in the source.

use std::collections::{BTreeMap, BTreeSet, HashMap};
use std::ops::RangeInclusive;
use std::path::{Path, PathBuf};

use rustdoc_types::{Crate, Item};

use crate::diff::tokens::{Language, Position, Token, group, outer, starts_with, tokens};

/// For each feature of `sconce` alone, and for none under the empty name: the crates that are built, each
/// with its own features.
pub type Builds = BTreeMap<String, BTreeMap<String, BTreeSet<String>>>;

/// The names of the [`Builds`] that lack something.
pub(super) type Lacking = BTreeSet<String>;

/// The words after which a comma does not end what an attribute applies to.
const ITEMS: [&str; 8] = [
    "const", "enum", "fn", "impl", "static", "struct", "trait", "type",
];

/// The parts of each source file that some builds lack.
#[derive(Default)]
pub(super) struct Gates(HashMap<PathBuf, Vec<(RangeInclusive<Position>, Lacking)>>);

const WHOLE_FILE: RangeInclusive<Position> = (0, 0)..=(usize::MAX, 0);

impl Gates {
    /// Reads the sources of these crates, which are under `root`.
    pub fn read(root: &Path, docs: &[Crate], builds: &Builds) -> Self {
        let mut gates = Self::default();
        for module in docs.iter().map(|doc| &doc.index[&doc.root]) {
            if let Some((name, span)) = module.name.as_ref().zip(module.span.as_ref()) {
                // The builds that lack the crate, or in which the condition is false.
                let lacking = |condition: &[Token]| {
                    let lacking = builds.iter().filter(|(_, crates)| {
                        (crates.get(name)).is_none_or(|on| holds(condition, on) == Some(false))
                    });
                    lacking.map(|(build, _)| build.clone()).collect()
                };
                gates.add_file(root, &span.filename, lacking(&[]), &lacking);
            }
        }
        gates
    }

    /// The builds that lack the source of `item`.
    pub fn lacking(&self, item: &Item) -> Lacking {
        (item.span.as_ref()).map_or_else(Lacking::new, |span| self.at(&span.filename, span.begin))
    }

    fn at(&self, file: &Path, at: Position) -> Lacking {
        let gates = self.0.get(file).into_iter().flatten();
        let gates = gates.filter(|(range, _)| range.contains(&at));
        gates.flat_map(|(_, lacking)| lacking).cloned().collect()
    }

    /// Adds a file that the builds `inherited` lack, and then the files of its modules.
    fn add_file(
        &mut self,
        root: &Path,
        file: &Path,
        inherited: Lacking,
        lacking: &dyn Fn(&[Token]) -> Lacking,
    ) {
        let Ok(text) = std::fs::read_to_string(root.join(file)) else {
            return;
        };
        let tokens = tokens(&text, Language::Rust);
        let (mut gates, mut modules) = (vec![(WHOLE_FILE, inherited)], Vec::new());
        for (index, token) in tokens.iter().enumerate() {
            let rest = &tokens[index..];
            let through = |count: usize| token.at..=rest[count - 1].at;
            if starts_with(rest, &["#", "[", "cfg", "("]) {
                gates.push((through(extent(rest)), lacking(&rest[4..])));
            } else if starts_with(rest, &["#", "[", "cfg_attr", "("]) {
                // rustdoc places a derived `impl` inside the attribute.
                gates.push((through(1 + group(&rest[1..])), lacking(&rest[4..])));
            } else if starts_with(rest, &["#", "!", "[", "cfg", "("]) {
                gates.push((WHOLE_FILE, lacking(&rest[5..])));
            } else if let [_, name, Token { text: ";", .. }, ..] = rest
                && token.text == "mod"
            {
                modules.push(name);
            }
        }
        self.0.insert(file.to_owned(), gates);
        let folder = match file.ends_with("lib.rs") || file.ends_with("mod.rs") {
            true => file.with_file_name(""),
            false => file.with_extension(""),
        };
        for name in modules {
            for path in [format!("{}.rs", name.text), format!("{}/mod.rs", name.text)] {
                self.add_file(root, &folder.join(path), self.at(file, name.at), lacking);
            }
        }
    }
}

/// How many tokens an attribute has, with the item, field or variant that it applies to.
fn extent(tokens: &[Token]) -> usize {
    let mut is_item = false;
    let last = outer(tokens).find(|(_, text)| {
        is_item |= ITEMS.contains(text);
        matches!(*text, ";" | "{" | "}" | ")") || (*text == "," && !is_item)
    });
    last.map_or(tokens.len(), |(last, _)| last + group(&tokens[last..]))
}

/// Whether the condition at the start of `tokens` holds with the features `on`, unless the platform decides.
fn holds(tokens: &[Token], on: &BTreeSet<String>) -> Option<bool> {
    // `all` is decided by one false operand, and `any` by one that is true.
    let decided_by = |decisive: bool| {
        let operands = tokens.get(2..group(&tokens[1..]))?;
        let starts =
            outer(operands).filter(|(index, _)| *index == 0 || operands[index - 1].text == ",");
        let values = Vec::from_iter(starts.map(|(start, _)| holds(&operands[start..], on)));
        match values.contains(&Some(decisive)) {
            true => Some(decisive),
            false => (!values.contains(&None)).then_some(!decisive),
        }
    };
    match tokens.first()?.text {
        "feature" => Some(on.contains(tokens.get(2)?.text.trim_matches('"'))),
        "not" => holds(tokens.get(2..)?, on).map(|holds| !holds),
        "all" => decided_by(false),
        "any" => decided_by(true),
        "doc" | "docsrs" | "test" => Some(false),
        _ => None,
    }
}
