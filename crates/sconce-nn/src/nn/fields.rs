//! The tree of a module's parameters, buffers and children, and the types that a field may have.

use std::collections::{BTreeMap, HashMap};
use std::fmt;
use std::marker::PhantomData;
use std::sync::Arc;

use sconce_core::{DType, Device, Reduction, Shape};

use super::load::Loading;
use super::recurrent::stack::Stack;
use super::{Buffer, Module, Parameter, Training};

/// Modules that are numbered from 0 in state-dict keys. For several types, hold `Box<dyn ..>`.
pub type ModuleList<M> = Vec<M>;

/// Parameters that are numbered from 0 in state-dict keys.
pub type ParameterList = Vec<Parameter>;

/// Modules under their own names in state-dict keys, in the order of those names. A `HashMap` can be a field too.
pub type ModuleDict<M> = BTreeMap<String, M>;

/// The same for parameters.
pub type ParameterDict = BTreeMap<String, Parameter>;

/// Collects what one module holds. See [`Module::fields`].
#[derive(Default)]
pub struct Fields<'a> {
    /// The module's type; `None` for a list or a tuple.
    pub(super) type_name: Option<&'static str>,
    pub(super) parameters: Vec<(String, &'a Parameter)>,
    pub(super) buffers: Vec<(String, &'a Buffer)>,
    pub(super) modes: Vec<&'a Training>,
    /// Recurrent layers, which rearrange their parameters after a move.
    pub(super) stacks: Vec<&'a Stack>,
    /// Weights that are computed, each with its name, its original and its parametrization.
    pub(super) parametrized: Vec<(&'a str, &'a Parameter, &'a dyn Loading)>,
    /// The dimension of the module's weight along which its outputs lie.
    pub(super) output_dim: i64,
    /// Whether the module itself is behind an `Arc` that has other handles.
    pub(super) is_shared: bool,
    pub(super) children: Vec<(String, Fields<'a>)>,
}

impl<'a> Fields<'a> {
    /// Adds a field under the name that it has in state-dict keys.
    pub fn add<F: Field + ?Sized>(&mut self, name: &str, field: &'a F) {
        field.add_to(name, self);
    }

    pub(super) fn of<M: Module + ?Sized>(module: &'a M) -> Self {
        let mut fields = Self {
            type_name: module.type_name(),
            ..Self::default()
        };
        module.fields(&mut fields);
        fields
    }

    /// Visits this module and then each descendant, with the prefix of its keys, as PyTorch does.
    pub(super) fn walk(&self, visit: &mut impl FnMut(&str, &Self)) {
        self.walk_from("", visit);
    }

    fn walk_from(&self, prefix: &str, visit: &mut impl FnMut(&str, &Self)) {
        visit(prefix, self);
        for (name, child) in &self.children {
            child.walk_from(&format!("{prefix}{name}."), visit);
        }
    }

    /// In an order that is the same in every run.
    fn add_sorted<F: Field + 'a>(
        &mut self,
        items: impl IntoIterator<Item = (impl fmt::Display, &'a F)>,
    ) {
        let mut items =
            Vec::from_iter(items.into_iter().map(|(key, item)| (key.to_string(), item)));
        items.sort_by(|a, b| a.0.cmp(&b.0));
        items
            .into_iter()
            .for_each(|(key, item)| self.add(&key, item));
    }

    fn add_numbered<F: Field + 'a>(&mut self, items: impl IntoIterator<Item = &'a F>) {
        for (index, item) in items.into_iter().enumerate() {
            self.add(&index.to_string(), item);
        }
    }
}

impl fmt::Debug for Fields<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Fields").finish_non_exhaustive()
    }
}

/// A type that a field of a [`Module`] may have.
///
/// That is a [`Parameter`], a [`Buffer`], a [`Training`] or a module; an `Option`, a list, a map or a
/// tuple of those; or a plain setting such as a number, which is passed over. Implement it with an
/// empty body to have a type of your own passed over too.
#[diagnostic::on_unimplemented(
    message = "`{Self}` cannot be a field of a module",
    note = "wrap a tensor in `nn::Parameter` or `nn::Buffer`, derive `Module` for a struct of \
            layers, or mark the field `#[module(skip)]`"
)]
pub trait Field {
    /// Adds what it holds to its module's `fields`.
    fn add_to<'a>(&'a self, _name: &str, _fields: &mut Fields<'a>) {}

    /// For the only field of an enum's variant. A module's own fields become the enum's.
    #[doc(hidden)]
    fn merge_into<'a>(&'a self, fields: &mut Fields<'a>) {
        self.add_to("0", fields);
    }
}

#[diagnostic::do_not_recommend]
impl<M: Module + ?Sized> Field for M {
    fn add_to<'a>(&'a self, name: &str, fields: &mut Fields<'a>) {
        let child = Fields::of(self);
        let holds_nothing = child.parameters.is_empty()
            && child.buffers.is_empty()
            && child.modes.is_empty()
            && child.children.is_empty();
        // A list of numbers is a setting, and not a child.
        if child.type_name.is_some() || !holds_nothing {
            fields.children.push((name.to_owned(), child));
        }
    }

    fn merge_into<'a>(&'a self, fields: &mut Fields<'a>) {
        let is_shared = fields.is_shared;
        self.fields(fields);
        fields.is_shared = is_shared;
    }
}

impl Field for Parameter {
    fn add_to<'a>(&'a self, name: &str, fields: &mut Fields<'a>) {
        fields.parameters.push((name.to_owned(), self));
    }
}

impl Field for Buffer {
    fn add_to<'a>(&'a self, name: &str, fields: &mut Fields<'a>) {
        fields.buffers.push((name.to_owned(), self));
    }
}

impl Field for Training {
    fn add_to<'a>(&'a self, _name: &str, fields: &mut Fields<'a>) {
        fields.modes.push(self);
    }
}

impl<F: Field> Field for Option<F> {
    fn add_to<'a>(&'a self, name: &str, fields: &mut Fields<'a>) {
        self.iter().for_each(|field| fields.add(name, field));
    }
}

macro_rules! settings {
    ($($type:ty),+) => { $(impl Field for $type {})+ };
}

settings!(
    bool, i8, i16, i32, i64, isize, u8, u16, u32, u64, usize, f32, f64, String
);
settings!(DType, Device, Reduction, Shape, super::parameter::WriteLock);

impl<T: ?Sized> Field for PhantomData<T> {}

macro_rules! pointers {
    ($($pointer:ident: $is_shared:expr;)+) => {$(
        impl<M: Module + ?Sized> Module for $pointer<M> {
            fn fields<'a>(&'a self, fields: &mut Fields<'a>) {
                fields.is_shared |= $is_shared(self);
                M::fields(self, fields);
            }

            fn type_name(&self) -> Option<&'static str> {
                M::type_name(self)
            }
        }
    )+};
}

pointers! {
    Box: |_| false;
    Arc: |arc| Arc::strong_count(arc) > 1;
}

macro_rules! containers {
    ($([$($generics:tt)*] $type:ty => |$items:pat_param, $fields:ident| $add:expr;)+) => {$(
        impl<$($generics)*> Module for $type {
            fn fields<'a>(&'a self, $fields: &mut Fields<'a>) {
                let $items = self;
                $add;
            }

            fn type_name(&self) -> Option<&'static str> {
                None
            }
        }
    )+};
}

containers! {
    [F: Field] Vec<F> => |items, fields| fields.add_numbered(items);
    [F: Field, const N: usize] [F; N] => |items, fields| fields.add_numbered(items);
    [K: fmt::Display, F: Field] BTreeMap<K, F> => |items, fields| items.iter().for_each(|(key, item)| fields.add(&key.to_string(), item));
    [K: fmt::Display, F: Field, S] HashMap<K, F, S> => |items, fields| fields.add_sorted(items);
}

macro_rules! tuples {
    ($(($($index:tt $type:ident),+))+) => {
        containers! {$(
            [$($type: Field),+] ($($type,)+) => |items, fields| {
                $(fields.add(stringify!($index), &items.$index);)+
            };
        )+}
    };
}

tuples! {
    (0 A)
    (0 A, 1 B)
    (0 A, 1 B, 2 C)
    (0 A, 1 B, 2 C, 3 D)
    (0 A, 1 B, 2 C, 3 D, 4 E)
    (0 A, 1 B, 2 C, 3 D, 4 E, 5 F)
    (0 A, 1 B, 2 C, 3 D, 4 E, 5 F, 6 G)
    (0 A, 1 B, 2 C, 3 D, 4 E, 5 F, 6 G, 7 H)
}
