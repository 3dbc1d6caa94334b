//! Lists what programs can rely on: one fact for each item, field, variant and `impl`.

use std::collections::{BTreeMap, BTreeSet, HashSet};

use rustdoc_types::{
    Attribute, Crate, GenericBound, Generics, Id, Impl, Item, ItemEnum, ItemKind, StructKind, Type,
    VariantKind, Visibility,
};

use super::exports::{Definition, Exports, definition, is_api};
use super::gates::Lacking;
use super::spelling::{Names, Speller};

/// Traits that the compiler implements, and that no stable program can name.
const UNSTABLE: [&str; 4] = [
    "Freeze",
    "StructuralPartialEq",
    "TrivialClone",
    "UnsafeUnpin",
];

/// The promise of a function that is not `unsafe`.
pub(super) const SAFE: &str = "safe";

#[derive(Default)]
pub(super) struct Fact {
    /// Its declaration, for people.
    pub shown: String,
    /// The declaration without the names of parameters. Any change of it may break a program.
    pub shape: String,
    /// What it may gain, but not lose.
    pub promises: BTreeSet<&'static str>,
    /// The fields, variants or required items, if a program may have to list them all.
    pub demands: Option<BTreeSet<String>>,
    /// An enum's variants with their numbers, if those can be seen.
    pub variants: Vec<(String, Option<String>)>,
    pub is_deprecated: bool,
    /// The builds that lack it, apart from those that lack its owner.
    pub lacking: Lacking,
    /// The path of the item that it is a part of.
    pub owner: Option<String>,
}

impl Fact {
    /// `Wide` and `Narrow`, if this is `impl<T: Narrow> Wide for T`.
    pub(super) fn wider_trait(&self) -> Option<(&str, &str)> {
        (self.shape.strip_prefix("impl ")?).split_once(" for #0 where #0: ")
    }
}

struct Facts<'n, 'a> {
    names: &'n Names<'a>,
    found: BTreeMap<String, Fact>,
}

/// The facts of one side, by subject.
pub(super) fn of<'a>(exports: &'a Exports<'a>, other: &'a Exports<'_>) -> BTreeMap<String, Fact> {
    let others = other.paths.values().flatten().map(String::as_str).collect();
    let names = Names {
        exports,
        others,
        unnamed: Default::default(),
    };
    let mut facts = Facts {
        names: &names,
        found: BTreeMap::new(),
    };
    let mut visible: HashSet<Definition> = exports.paths.keys().copied().collect();
    visible.iter().for_each(|&item| facts.export(item));
    // A type that no program can name is API all the same once a signature mentions it.
    loop {
        for doc in exports.docs {
            let impls = doc.index.values().filter_map(|item| match &item.inner {
                ItemEnum::Impl(block) if item.crate_id == 0 => Some((item, block)),
                _ => None,
            });
            impls.for_each(|(item, block)| facts.block(doc, item, block, &visible));
        }
        let is_type = |item: &Definition| {
            matches!(
                item.1,
                ItemKind::Struct | ItemKind::Enum | ItemKind::TypeAlias
            )
        };
        let new: Vec<_> = names
            .unnamed
            .take()
            .into_iter()
            .filter(|item| is_type(item) && visible.insert(*item))
            .collect();
        if new.is_empty() {
            return facts.found;
        }
        new.into_iter().for_each(|item| facts.export(item));
    }
}

impl<'n, 'a> Facts<'n, 'a> {
    fn speller(&self, doc: &'a Crate) -> Speller<'n, 'a> {
        Speller {
            names: self.names,
            doc,
            is_shape: false,
            generics: Vec::new(),
            this: None,
        }
    }

    fn export(&mut self, found: Definition<'a>) {
        let subject = |path: &str| match found.1 {
            ItemKind::Macro => format!("{path}!"),
            ItemKind::ProcDerive => format!("derive({path})"),
            ItemKind::ProcAttribute => format!("#[{path}]"),
            ItemKind::Module => format!("mod {path}"),
            _ => path.to_owned(),
        };
        let module = |path: &str| {
            path.rsplit_once("::")
                .map(|(module, _)| format!("mod {module}"))
        };
        let (name, exports) = (self.names.of(found), self.names.exports);
        let definition = exports.items.get(&found);
        if let Some(&(doc, item)) = definition {
            self.item(
                subject(&name),
                module(&name),
                item,
                &self.speller(doc),
                None,
            );
        }
        for path in exports.paths.get(&found).into_iter().flatten() {
            let shown = match *path == name {
                true => format!("pub use {}::{}", found.0[0], found.0[found.0.len() - 1]),
                false => format!("pub use {name} as {path}"),
            };
            if *path != name || definition.is_none() {
                let fact = Fact {
                    shape: shown.clone(),
                    shown,
                    owner: module(path),
                    ..Fact::default()
                };
                self.found.insert(subject(path), fact);
            }
            let lacking = &exports.lacking[&(found, path.clone())];
            (self.found.entry(subject(path)))
                .and_modify(|fact| fact.lacking.extend(lacking.clone()));
        }
    }

    /// Adds an item and its parts. `outer` is the generics of the `impl` that it is in.
    fn item(
        &mut self,
        subject: String,
        owner: Option<String>,
        item: &'a Item,
        speller: &Speller<'n, 'a>,
        outer: Option<&'a Generics>,
    ) {
        let speller = generics_of(item).map_or(speller.clone(), |generics| speller.under(generics));
        let shown = declaration(&speller, &subject, item, outer);
        let shape = declaration(
            &Speller {
                is_shape: true,
                ..speller.clone()
            },
            "",
            item,
            outer,
        );
        let mut fact = Fact {
            shown,
            shape,
            is_deprecated: item.deprecation.is_some(),
            lacking: self.names.exports.gates.lacking(item),
            owner,
            ..Fact::default()
        };
        let (ids, is_whole) = parts(item);
        let all: Vec<&Item> = ids
            .iter()
            .filter_map(|id| speller.doc.index.get(id))
            .collect();
        let name = |part: &Item| part.name.clone().unwrap_or_default();
        let mut promise = |holds: bool, what| fact.promises.extend(holds.then_some(what));
        match &item.inner {
            ItemEnum::Function(function) => {
                promise(!function.header.is_unsafe, SAFE);
                promise(function.header.is_const, "`const`");
            }
            ItemEnum::Struct(_) | ItemEnum::Enum(_) | ItemEnum::Variant(_)
                if is_whole && !item.attrs.contains(&Attribute::NonExhaustive) =>
            {
                promise(true, "exhaustive");
                fact.demands = Some(all.iter().map(|part| name(part)).collect());
            }
            ItemEnum::Trait(declared) => {
                let is_open = !self.is_sealed(speller.doc, &declared.bounds);
                promise(declared.is_dyn_compatible, "usable as `dyn`");
                promise(is_open, "open to other crates' types");
                fact.demands = is_open.then(|| {
                    all.iter()
                        .filter(|part| is_required(part))
                        .map(|part| name(part))
                        .collect()
                });
            }
            _ => {}
        }
        for part in all.into_iter().filter(|part| is_api(part)) {
            if let ItemEnum::Variant(variant) = &part.inner {
                fact.variants.push((
                    name(part),
                    variant.discriminant.as_ref().map(|it| it.value.clone()),
                ));
            }
            let separator = if matches!(part.inner, ItemEnum::StructField(_)) {
                "."
            } else {
                "::"
            };
            self.item(
                format!("{subject}{separator}{}", name(part)),
                Some(subject.clone()),
                part,
                &speller,
                None,
            );
        }
        fact.variants
            .retain(|_| !item.attrs.contains(&Attribute::NonExhaustive));
        self.found.insert(subject, fact);
    }

    /// Whether one of these supertraits, or of theirs, cannot be named.
    fn is_sealed(&self, doc: &'a Crate, bounds: &[GenericBound]) -> bool {
        let exports = self.names.exports;
        bounds.iter().any(|bound| {
            let GenericBound::TraitBound { trait_, .. } = bound else {
                return false;
            };
            let found = definition(doc, trait_.id);
            match found.and_then(|found| Some((found, exports.items.get(&found)?))) {
                Some((found, _)) if !exports.paths.contains_key(&found) => true,
                Some((
                    _,
                    (
                        doc,
                        Item {
                            inner: ItemEnum::Trait(outer),
                            ..
                        },
                    ),
                )) => self.is_sealed(doc, &outer.bounds),
                _ => false,
            }
        })
    }

    fn block(
        &mut self,
        doc: &'a Crate,
        item: &Item,
        block: &'a Impl,
        visible: &HashSet<Definition<'a>>,
    ) {
        let this = match &block.for_ {
            Type::BorrowedRef { type_, .. } => type_,
            other => other,
        };
        let this = if let Type::ResolvedPath(path) = this {
            definition(doc, path.id)
        } else {
            None
        };
        let implemented = block
            .trait_
            .as_ref()
            .and_then(|path| definition(doc, path.id));
        let is_unstable =
            implemented.is_some_and(|(path, _)| UNSTABLE.contains(&&*path[path.len() - 1]));
        let is_hidden = |item: &Definition<'a>| {
            self.names.exports.items.contains_key(item) && !visible.contains(item)
        };
        if block.is_negative
            || block.blanket_impl.is_some()
            || is_unstable
            || this.iter().chain(&implemented).any(is_hidden)
        {
            return;
        }
        let speller = Speller {
            this: Some(&block.for_),
            ..self.speller(doc)
        }
        .under(&block.generics);
        let own = |item: &Definition<'a>| visible.contains(item);
        let owner = this
            .filter(own)
            .or(implemented.filter(own))
            .map(|item| self.names.of(item));
        let members = block.items.iter().filter_map(|id| doc.index.get(id));
        let Some(path) = &block.trait_ else {
            let ty = subject_of(&speller, |speller| speller.ty(&block.for_)).replace("<_>", "");
            for member in members.filter(|it| it.visibility == Visibility::Public && is_api(it)) {
                let subject = format!("{ty}::{}", member.name.as_deref().unwrap_or_default());
                self.item(
                    subject,
                    owner.clone(),
                    member,
                    &speller,
                    Some(&block.generics),
                );
            }
            return;
        };
        // A conversion from a private type is private too.
        let known = self.names.unnamed.take();
        let header = |speller: &Speller| {
            format!(
                "impl {} for {}",
                speller.path(path),
                speller.ty(&block.for_)
            )
        };
        let subject = subject_of(&speller, header);
        if !self
            .names
            .unnamed
            .replace(known)
            .iter()
            .all(|item| visible.contains(item))
        {
            return;
        }
        let types: Vec<_> = members
            .filter(|member| matches!(member.inner, ItemEnum::AssocType { .. }))
            .collect();
        let whole = |speller: &Speller<'n, 'a>| {
            let types = types.iter().map(|it| {
                format!(
                    "; {}",
                    declaration(speller, it.name.as_deref().unwrap_or_default(), it, None)
                )
            });
            header(speller)
                + &speller.conditions(&[&block.generics])
                + &String::from_iter(BTreeSet::from_iter(types))
        };
        let (shown, shape) = (
            whole(&speller),
            whole(&Speller {
                is_shape: true,
                ..speller.clone()
            }),
        );
        self.found.insert(
            subject,
            Fact {
                shown,
                shape,
                lacking: self.names.exports.gates.lacking(item),
                owner,
                ..Fact::default()
            },
        );
    }
}

/// What `spell` gives, with `_` for each generic parameter.
fn subject_of<'n, 'a>(
    speller: &Speller<'n, 'a>,
    spell: impl Fn(&Speller<'n, 'a>) -> String,
) -> String {
    let shape = spell(&Speller {
        is_shape: true,
        ..speller.clone()
    });
    let parts = shape.split('#').enumerate();
    let parts = parts.map(|(index, part)| {
        if index == 0 {
            part
        } else {
            part.trim_start_matches(|c: char| c.is_ascii_digit())
        }
    });
    Vec::from_iter(parts)
        .join("_")
        .replace("'_", "_")
        .replace("&_ ", "&")
}

fn generics_of(item: &Item) -> Option<&Generics> {
    Some(match &item.inner {
        ItemEnum::Struct(it) => &it.generics,
        ItemEnum::Enum(it) => &it.generics,
        ItemEnum::Function(it) => &it.generics,
        ItemEnum::Trait(it) => &it.generics,
        ItemEnum::TypeAlias(it) => &it.generics,
        ItemEnum::AssocType { generics, .. } => generics,
        _ => return None,
    })
}

fn declaration(speller: &Speller, name: &str, item: &Item, outer: Option<&Generics>) -> String {
    let generics = generics_of(item);
    let name = format!(
        "{name}{}",
        generics
            .map(|it| speller.parameters(it))
            .unwrap_or_default()
    );
    let bounded = |bounds: &[GenericBound]| {
        if bounds.is_empty() {
            name.clone()
        } else {
            format!("{name}: {}", speller.bounds(bounds))
        }
    };
    let head = match &item.inner {
        ItemEnum::Function(function) => {
            let is_unsafe = function.header.is_unsafe && !speller.is_shape;
            let qualifiers = [(function.header.is_async, "async "), (is_unsafe, "unsafe ")];
            let qualifiers = String::from_iter(
                qualifiers
                    .into_iter()
                    .filter_map(|(holds, word)| holds.then_some(word)),
            );
            format!("{qualifiers}fn {name}{}", speller.signature(&function.sig))
        }
        ItemEnum::Struct(_) => format!("struct {name}"),
        ItemEnum::Enum(_) => format!("enum {name}"),
        ItemEnum::Variant(variant) => match variant.kind {
            VariantKind::Plain => name,
            VariantKind::Tuple(_) => name + "(..)",
            VariantKind::Struct { .. } => name + " { .. }",
        },
        ItemEnum::Trait(it) => format!(
            "{}trait {}",
            if it.is_unsafe { "unsafe " } else { "" },
            bounded(&it.bounds)
        ),
        ItemEnum::TypeAlias(alias) => format!("type {name} = {}", speller.ty(&alias.type_)),
        ItemEnum::AssocType {
            type_: Some(ty), ..
        } => format!("type {name} = {}", speller.ty(ty)),
        ItemEnum::AssocType { bounds, .. } => format!("type {}", bounded(bounds)),
        ItemEnum::StructField(ty) => format!("{name}: {}", speller.ty(ty)),
        ItemEnum::Constant { type_, .. } | ItemEnum::AssocConst { type_, .. } => {
            format!("const {name}: {}", speller.ty(type_))
        }
        ItemEnum::Static(it) => format!("static {name}: {}", speller.ty(&it.type_)),
        ItemEnum::ProcMacro(it) if !it.helpers.is_empty() => {
            format!("{name} with #[{}]", it.helpers.join("], #["))
        }
        _ => name,
    };
    head + &speller.conditions(&Vec::from_iter(outer.into_iter().chain(generics)))
}

/// The fields, variants or associated items, and whether those are all.
fn parts(item: &Item) -> (Vec<Id>, bool) {
    let tuple = |fields: &[Option<Id>]| {
        (
            fields.iter().flatten().copied().collect(),
            fields.iter().all(Option::is_some),
        )
    };
    match &item.inner {
        ItemEnum::Struct(it) => match &it.kind {
            StructKind::Unit => (Vec::new(), true),
            StructKind::Tuple(fields) => tuple(fields),
            StructKind::Plain {
                fields,
                has_stripped_fields,
            } => (fields.clone(), !has_stripped_fields),
        },
        ItemEnum::Variant(it) => match &it.kind {
            VariantKind::Plain => (Vec::new(), true),
            VariantKind::Tuple(fields) => tuple(fields),
            VariantKind::Struct {
                fields,
                has_stripped_fields,
            } => (fields.clone(), !has_stripped_fields),
        },
        ItemEnum::Enum(it) => (it.variants.clone(), !it.has_stripped_variants),
        ItemEnum::Trait(it) => (it.items.clone(), true),
        _ => (Vec::new(), false),
    }
}

fn is_required(item: &Item) -> bool {
    match &item.inner {
        ItemEnum::Function(function) => !function.has_body,
        ItemEnum::AssocType { type_, .. } => type_.is_none(),
        ItemEnum::AssocConst { value, .. } => value.is_none(),
        _ => false,
    }
}
