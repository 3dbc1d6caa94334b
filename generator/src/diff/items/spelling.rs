//! Spells types and signatures with the paths that programs use, wherever the items are defined.

use std::cell::RefCell;
use std::collections::{BTreeSet, HashSet};

use rustdoc_types::{
    AssocItemConstraintKind, Crate, FunctionSignature, GenericArg, GenericArgs, GenericBound,
    GenericParamDefKind, Generics, Path, Term, TraitBoundModifier, Type, WherePredicate,
};

use super::exports::{Definition, Exports, definition};

/// What every program has in scope.
const PRELUDE: &str = "AsMut AsRef Box Clone Copy Default Drop Eq Fn FnMut FnOnce From FromIterator Into \
                       IntoIterator Iterator Option Ord PartialEq PartialOrd Send Sized String Sync TryFrom Unpin Vec";

/// The names of items on one side.
pub(super) struct Names<'a> {
    pub exports: &'a Exports<'a>,
    /// The paths that the other side has.
    pub others: HashSet<&'a str>,
    /// The items of these crates that have been mentioned, and that no program can name.
    pub unnamed: RefCell<HashSet<Definition<'a>>>,
}

impl<'a> Names<'a> {
    pub fn of(&self, item: Definition<'a>) -> String {
        let (first, last) = (item.0[0].as_str(), item.0[item.0.len() - 1].as_str());
        if let Some(path) = self.exports.name(item, &self.others) {
            return path.to_owned();
        }
        if self.exports.items.contains_key(&item) {
            self.unnamed.borrow_mut().insert(item);
            return last.to_owned();
        }
        match first {
            "core" | "alloc" | "std" if PRELUDE.split(' ').any(|known| known == last) => {
                last.to_owned()
            }
            "core" | "alloc" | "std" => format!("std::{}::{last}", item.0[1.min(item.0.len() - 1)]),
            _ => format!("{first}::{last}"),
        }
    }
}

#[derive(Clone)]
pub(super) struct Speller<'n, 'a> {
    pub names: &'n Names<'a>,
    pub doc: &'a Crate,
    /// Whether to leave out what no caller depends on: the names of parameters, and `Self`.
    pub is_shape: bool,
    pub generics: Vec<&'a str>,
    pub this: Option<&'a Type>,
}

fn join(items: impl IntoIterator<Item = String>, separator: &str) -> String {
    Vec::from_iter(items).join(separator)
}

fn within(open: &str, text: String, close: &str) -> String {
    if text.is_empty() {
        text
    } else {
        format!("{open}{text}{close}")
    }
}

impl<'a> Speller<'_, 'a> {
    /// One that also knows these parameters.
    pub fn under(&self, generics: &'a Generics) -> Self {
        let mut inner = self.clone();
        inner
            .generics
            .extend(generics.params.iter().map(|param| &*param.name));
        inner
    }

    fn generic(&self, name: &str) -> String {
        let position = self
            .generics
            .iter()
            .position(|known| *known == name)
            .filter(|_| self.is_shape);
        position.map_or(name.to_owned(), |position| format!("#{position}"))
    }

    pub fn ty(&self, ty: &Type) -> String {
        let mutable = |is_mutable: &bool, otherwise| if *is_mutable { "mut " } else { otherwise };
        match ty {
            Type::ResolvedPath(path) => self.path(path),
            Type::Generic(name) => match self.this.filter(|_| self.is_shape && name == "Self") {
                Some(this) => self.ty(this),
                None => self.generic(name),
            },
            Type::Primitive(name) => name.replace("never", "!"),
            Type::DynTrait(object) => {
                let traits = object.traits.iter().map(|it| self.path(&it.trait_));
                format!(
                    "dyn {}",
                    join(
                        traits.chain(object.lifetime.iter().map(|it| self.generic(it))),
                        " + "
                    )
                )
            }
            Type::FunctionPointer(pointer) => format!(
                "{}fn{}",
                if pointer.header.is_unsafe {
                    "unsafe "
                } else {
                    ""
                },
                self.signature(&pointer.sig)
            ),
            Type::Tuple(types) => format!(
                "({}{})",
                self.types(types),
                if types.len() == 1 { "," } else { "" }
            ),
            Type::Slice(ty) => format!("[{}]", self.ty(ty)),
            Type::Array { type_, len } => format!("[{}; {}]", self.ty(type_), self.generic(len)),
            Type::Pat { type_, .. } => self.ty(type_),
            Type::ImplTrait(bounds) => format!("impl {}", self.bounds(bounds)),
            Type::Infer => "_".to_owned(),
            Type::RawPointer { is_mutable, type_ } => {
                format!("*{}{}", mutable(is_mutable, "const "), self.ty(type_))
            }
            Type::BorrowedRef {
                lifetime,
                is_mutable,
                type_,
            } => {
                let lifetime = lifetime.as_ref().map(|it| self.generic(it) + " ");
                format!(
                    "&{}{}{}",
                    lifetime.unwrap_or_default(),
                    mutable(is_mutable, ""),
                    self.ty(type_)
                )
            }
            Type::QualifiedPath {
                name,
                args,
                self_type,
                ..
            } => format!(
                "{}::{name}{}",
                self.ty(self_type),
                self.arguments(args.as_deref())
            ),
        }
    }

    fn types(&self, types: &[Type]) -> String {
        join(types.iter().map(|ty| self.ty(ty)), ", ")
    }

    pub fn path(&self, path: &Path) -> String {
        let name =
            definition(self.doc, path.id).map_or(path.path.clone(), |item| self.names.of(item));
        name + &self.arguments(path.args.as_deref())
    }

    fn arguments(&self, arguments: Option<&GenericArgs>) -> String {
        match arguments {
            Some(GenericArgs::AngleBracketed { args, constraints }) => {
                let args = args.iter().map(|argument| match argument {
                    GenericArg::Lifetime(name) => self.generic(name),
                    GenericArg::Type(ty) => self.ty(ty),
                    GenericArg::Const(constant) => self.generic(&constant.expr),
                    GenericArg::Infer => "_".to_owned(),
                });
                let constraints = constraints.iter().map(|it| match &it.binding {
                    AssocItemConstraintKind::Equality(term) => {
                        format!("{} = {}", it.name, self.term(term))
                    }
                    AssocItemConstraintKind::Constraint(bounds) => {
                        format!("{}: {}", it.name, self.bounds(bounds))
                    }
                });
                within("<", join(args.chain(constraints), ", "), ">")
            }
            Some(GenericArgs::Parenthesized { inputs, output }) => {
                format!("({}){}", self.types(inputs), self.output(output))
            }
            Some(GenericArgs::ReturnTypeNotation) => "(..)".to_owned(),
            None => String::new(),
        }
    }

    fn term(&self, term: &Term) -> String {
        match term {
            Term::Type(ty) => self.ty(ty),
            Term::Constant(constant) => self.generic(&constant.expr),
        }
    }

    fn output(&self, output: &Option<Type>) -> String {
        output
            .as_ref()
            .map(|ty| format!(" -> {}", self.ty(ty)))
            .unwrap_or_default()
    }

    fn bound(&self, bound: &GenericBound) -> String {
        match bound {
            GenericBound::TraitBound {
                trait_,
                modifier: TraitBoundModifier::Maybe,
                ..
            } => format!("?{}", self.path(trait_)),
            GenericBound::TraitBound { trait_, .. } => self.path(trait_),
            GenericBound::Outlives(lifetime) => self.generic(lifetime),
            GenericBound::Use(captured) => format!(
                "use<{}>",
                join(captured.iter().map(|_| "_".to_owned()), ", ")
            ),
        }
    }

    pub fn bounds(&self, bounds: &[GenericBound]) -> String {
        join(
            BTreeSet::from_iter(bounds.iter().map(|bound| self.bound(bound))),
            " + ",
        )
    }

    /// The parameters and the result.
    pub fn signature(&self, signature: &FunctionSignature) -> String {
        let input = |(name, ty): &(String, Type)| match (&**name, self.ty(ty)) {
            ("self", ty) if ty.ends_with("Self") => ty.replace("Self", "self"),
            (name, ty) if name == "self" || !self.is_shape => format!("{name}: {ty}"),
            (_, ty) => ty,
        };
        format!(
            "({}){}",
            join(signature.inputs.iter().map(input), ", "),
            self.output(&signature.output)
        )
    }

    /// The list of generic parameters, without their bounds.
    pub fn parameters(&self, generics: &Generics) -> String {
        let parameters = generics.params.iter().filter_map(|param| {
            let name = self.generic(&param.name);
            Some(match &param.kind {
                GenericParamDefKind::Type {
                    is_synthetic: true, ..
                } => return None,
                GenericParamDefKind::Type {
                    default: Some(default),
                    ..
                } => format!("{name} = {}", self.ty(default)),
                GenericParamDefKind::Const { type_, default } => {
                    format!(
                        "const {name}: {}{}",
                        self.ty(type_),
                        within(" = ", default.clone().unwrap_or_default(), "")
                    )
                }
                _ => name,
            })
        });
        within("<", join(parameters, ", "), ">")
    }

    /// All their bounds as one `where`, in one order wherever they were written.
    pub fn conditions(&self, generics: &[&Generics]) -> String {
        let mut conditions = BTreeSet::new();
        let mut add = |subject: String, bounds: &[GenericBound], outlives: &[String]| {
            let bounds = bounds
                .iter()
                .map(|it| self.bound(it))
                .chain(outlives.iter().map(|it| self.generic(it)));
            conditions.extend(bounds.map(|bound| format!("{subject}: {bound}")));
        };
        for param in generics.iter().flat_map(|it| &it.params) {
            match &param.kind {
                GenericParamDefKind::Type {
                    bounds,
                    is_synthetic: false,
                    ..
                } => add(self.generic(&param.name), bounds, &[]),
                GenericParamDefKind::Lifetime { outlives } => {
                    add(self.generic(&param.name), &[], outlives)
                }
                _ => {}
            }
        }
        for predicate in generics.iter().flat_map(|it| &it.where_predicates) {
            match predicate {
                WherePredicate::BoundPredicate { type_, bounds, .. } => {
                    add(self.ty(type_), bounds, &[])
                }
                WherePredicate::LifetimePredicate { lifetime, outlives } => {
                    add(self.generic(lifetime), &[], outlives)
                }
                WherePredicate::EqPredicate { lhs, rhs } => {
                    add(self.ty(lhs), &[], &[self.term(rhs)])
                }
            }
        }
        within(" where ", join(conditions, ", "), "")
    }
}
